//! Asks the rule code what one step can do.

use std::ops::ControlFlow;

use super::budget::GaveUp;
use super::work::ExactOdds;
use crate::actor::{BySide, Side};
use crate::analysis::runner::{RunState, UNHURT};
use crate::engine::{
    Blow, ChanceTable, Check, Dice, EveryOutcome, Flow, NoAnswer, RollKey, Simulator, Trace,
};
use crate::message::Message;

/// It keeps the order of insertion, so that chances are always added in the same order.
pub type OrderedMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::FixedState>;

/// The chance of each way that a step can end.
pub type StepOutcomes<State> = OrderedMap<(RunState<State>, Flow), f64>;

/// The chance of each damage.
pub type Damages = Vec<(usize, f64)>;

/// A step's outcomes with life left out, and the damage that comes with each.
pub struct StepDamages<State> {
    pub damages: OrderedMap<(RunState<State>, Flow), Damages>,
    /// Whom the step attacks, if it is an attack.
    pub target: Option<Side>,
}

struct TargetSeen(Option<Side>);

impl Trace for TargetSeen {
    #[inline]
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        self.0 = Some(blow.target.side);
    }
}

/// Visits every outcome, except that the `idle` side always rolls the same.
struct OneSidedDice<'a> {
    every: &'a mut EveryOutcome,
    idle: Option<Side>,
}

impl Dice for OneSidedDice<'_> {
    const VISIT_ALL: bool = true;

    #[inline]
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        self.every.check(key, if Some(key.actor.side) == self.idle { 0.0 } else { chance })
    }

    #[inline]
    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize {
        if Some(key.actor.side) == self.idle { 0 } else { self.every.pick(key, count) }
    }

    #[inline]
    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32 {
        if Some(key.actor.side) == self.idle { table.lowest() } else { self.every.draw(key, table) }
    }

    #[inline]
    fn banded<Band: PartialEq>(
        &mut self,
        key: RollKey<'_>,
        table: &ChanceTable,
        band: impl Fn(i32) -> Band,
    ) -> i32 {
        if Some(key.actor.side) == self.idle {
            table.lowest()
        } else {
            self.every.banded(key, table, band)
        }
    }
}

fn blank<S: Simulator>(rules: &S, run: &mut RunState<S::State>) -> BySide<i32> {
    BySide::from_fn(|side| rules.swap_life(&mut run.state, side.first(), UNHURT))
}

impl<S: Simulator> ExactOdds<'_, S> {
    /// Sets both duellists' lives out of harm's way, and gives what they were.
    pub(super) fn blank(&self, run: &mut RunState<S::State>) -> BySide<i32> {
        blank(self.runner.rules, run)
    }

    /// Tells `each` of every way that a step can go, and gives whom it attacks.
    fn visit_step(
        &mut self,
        from: &RunState<S::State>,
        idle: Option<Side>,
        mut each: impl FnMut((RunState<S::State>, Flow), f64),
    ) -> Result<Option<Side>, GaveUp> {
        let mut target = TargetSeen(None);
        let play = |every: &mut EveryOutcome| {
            let mut run = from.clone();
            let flow =
                self.runner.step(&mut run, &mut OneSidedDice { every, idle }, &mut target)?;
            Ok((run, flow))
        };
        let visited = EveryOutcome::default().visit(play, |result: Result<_, NoAnswer>, chance| {
            let counted = result.map_err(GaveUp::from).and_then(|result| {
                each(result, chance);
                self.budget.spend_outcome()
            });
            counted.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        visited.break_value().map_or(Ok(target.0), Err)
    }

    pub(super) fn outcomes(
        &mut self,
        from: &RunState<S::State>,
        idle: Option<Side>,
    ) -> Result<StepOutcomes<S::State>, GaveUp> {
        let mut chances = OrderedMap::default();
        self.visit_step(from, idle, |result, chance| {
            *chances.entry(result).or_default() += chance
        })?;
        Ok(chances)
    }

    /// `from` must be [`ExactOdds::blank`].
    pub(super) fn step_damages(
        &mut self,
        from: &RunState<S::State>,
        idle: Option<Side>,
    ) -> Result<StepDamages<S::State>, GaveUp> {
        let (rules, mut last) = (self.runner.rules, 0);
        let mut by_end = OrderedMap::<_, OrderedMap<BySide<i32>, f64>>::default();
        let target = self.visit_step(from, idle, |mut end, chance| {
            let left = blank(rules, &mut end.0);
            // Most outcomes differ from the last only in damage, and comparing is cheaper than hashing.
            if by_end.get_index(last).is_none_or(|(known, _)| *known != end) {
                let entry = by_end.entry(end);
                last = entry.index();
                entry.or_default();
            }
            *by_end[last].entry(left).or_default() += chance;
        })?;
        let damage = |(left, chance): (BySide<i32>, f64)| {
            (target.map_or(0, |side| UNHURT - left[side]) as usize, chance)
        };
        let damages =
            by_end.into_iter().map(|(end, lives)| (end, lives.into_iter().map(damage).collect()));
        Ok(StepDamages { damages: damages.collect(), target })
    }
}
