//! Actions that can never be taken, whatever the fighters and the constants.

use super::limits::MOST_COUNT;
use super::program::{Action, Calc, Program, Quantity, Round, Slot};
use super::spans::Span;
use crate::expression::{Name, arithmetic, parse};
use crate::form::Problem;
use crate::message::msg;

/// How often the names' ranges are halved, for one condition.
const MOST_HALVINGS: usize = 300;

impl Program {
    fn span_of(&self, calc: &Calc) -> Span {
        Span::of(&calc.written, &|slot| self.span_of_slot(slot))
    }

    fn whole_span(&self, calc: &Calc) -> Span {
        self.span_of(calc).map(|it| arithmetic::round(it).max(0.0))
    }

    fn span_of_slot(&self, slot: &Slot) -> Span {
        match *slot {
            Slot::Of(_, quantity) => self.span_of_quantity(quantity),
            Slot::Constant(place) => {
                Span::new(self.constants[place].range.min, self.constants[place].range.max)
            }
            _ => Span::ANY,
        }
    }

    fn span_of_quantity(&self, quantity: Quantity) -> Span {
        let up_to = |most: f64| Span::new(0.0, most);
        match quantity {
            Quantity::Stat(stat)
                if self.effects.iter().flat_map(|it| &it.changes).any(|(it, _)| *it == stat) =>
            {
                Span::ANY
            }
            Quantity::Stat(stat) => {
                Span::new(self.stats[stat].range.min, self.stats[stat].range.max)
            }
            Quantity::Figure(place) => {
                let figure = &self.figures[place];
                let input = |name: &Name| {
                    let place = figure.formula.inputs.iter().position(|it| it.name() == name.text);
                    place.map_or(Span::ANY, |it| self.span_of_quantity(figure.inputs[it]))
                };
                parse(figure.formula.text).map_or(Span::ANY, |it| Span::of(&it, &input))
            }
            Quantity::PoolMax(pool) => self.whole_span(&self.pools[pool].max),
            Quantity::Pool(pool) => {
                let start =
                    self.pools[pool].start.as_ref().filter(|_| !self.may_rise.contains(&quantity));
                up_to(
                    self.whole_span(&self.pools[pool].max)
                        .high
                        .min(start.map_or(f64::INFINITY, |it| self.whole_span(it).high)),
                )
            }
            Quantity::Stacks(effect) if self.may_rise.contains(&quantity) => {
                up_to(self.effects[effect].max_stacks.into())
            }
            Quantity::Stacks(_) => up_to(0.0),
            Quantity::Round => Span::new(1.0, MOST_COUNT.into()),
            _ => up_to(MOST_COUNT.into()),
        }
    }

    /// Halving the ranges finds what contradicts itself, as `hp > 9 and hp < 3` does.
    fn never_holds(&self, when: &Calc) -> bool {
        let mut slots: Vec<&Slot> = Vec::new();
        for slot in when.written.names() {
            if !slots.contains(&slot) {
                slots.push(slot);
            }
        }
        let mut open = vec![Vec::from_iter(slots.iter().map(|slot| self.span_of_slot(slot)))];
        for _ in 0..MOST_HALVINGS {
            let Some(spans) = open.pop() else { break };
            let span_of = |slot: &Slot| {
                slots.iter().position(|it| *it == slot).map_or(Span::ANY, |it| spans[it])
            };
            if !Span::of(&when.written, &span_of).may_hold() {
                continue;
            }
            let widths = spans
                .iter()
                .map(|it| it.high - it.low)
                .enumerate()
                .filter(|(_, it)| it.is_finite() && *it > 1e-3);
            let Some((widest, width)) = widths.max_by(|a, b| a.1.total_cmp(&b.1)) else {
                return false;
            };
            let Span { low, high } = spans[widest];
            for half in [Span::new(low, low + width / 2.0), Span::new(low + width / 2.0, high)] {
                open.push(
                    spans
                        .iter()
                        .enumerate()
                        .map(|(place, &it)| if place == widest { half } else { it })
                        .collect(),
                );
            }
        }
        open.is_empty()
    }

    fn why_never(&self, action: &Action) -> Option<Problem> {
        let name = &action.words.name;
        if action.when.as_ref().is_some_and(|when| self.never_holds(when)) {
            return Some(Problem::at("when", msg!("problem-game-never-holds", name)));
        }
        if action.uses.as_ref().is_some_and(|uses| self.whole_span(uses).high < 1.0) {
            return Some(Problem::at("uses", msg!("problem-game-no-uses", name)));
        }
        for (place, cost) in &action.costs {
            let (least, most, pool) = (
                self.whole_span(cost).low,
                self.span_of_quantity(Quantity::Pool(*place)).high,
                &self.pools[*place].words.name,
            );
            if least > most {
                return Some(Problem::at(
                    &format!("costs.{pool}"),
                    msg!("problem-game-never-paid", name, least, most, pool),
                ));
            }
        }
        let (Some(price), Round::Plans { budget }) = (&action.price, &self.round) else {
            return None;
        };
        let (least, most) = (self.span_of(price).low, self.span_of(budget).high.max(0.0));
        (least > most)
            .then(|| Problem::at("price", msg!("problem-game-never-afforded", name, least, most)))
    }

    /// Whether it can be taken whenever any action can.
    fn is_always_open(&self, place: usize) -> bool {
        let is_denied =
            self.effects.iter().any(|it| it.denies != u32::MAX && it.denies >> place & 1 == 1);
        self.actions[place].is_free() && !is_denied
    }

    /// The game can be played all the same.
    pub fn unreachable(&self) -> Vec<Problem> {
        let placed = |(place, action): (usize, &Action)| {
            Some(self.why_never(action)?.under(&place.to_string()).under("actions"))
        };
        let mut all = Vec::from_iter(self.actions.iter().enumerate().filter_map(placed));
        for (place, tactic) in self.tactics.iter().enumerate() {
            let mut hider = None;
            for (entry, (action, when)) in tactic.takes.iter().enumerate() {
                let (name, path) =
                    (&self.actions[*action].words.name, format!("tactics.{place}.takes.{entry}"));
                if let Some(other) = hider {
                    all.push(Problem::at(
                        &format!("{path}.action"),
                        msg!("problem-game-hidden", name, other),
                    ));
                } else if when.as_ref().is_some_and(|when| self.never_holds(when)) {
                    all.push(Problem::at(
                        &format!("{path}.when"),
                        msg!("problem-game-never-holds", name),
                    ));
                }
                hider = hider
                    .or((!tactic.at_random && when.is_none() && self.is_always_open(*action))
                        .then_some(name));
            }
        }
        all
    }
}
