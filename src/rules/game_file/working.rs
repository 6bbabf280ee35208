//! An expression's value, with its working or with why it has none.

use super::limits::LARGEST;
use super::program::{Calc, Program, Quantity, Slot, Whose};
use super::reading::Reading;
use crate::engine::{NoAnswer, Step, Trace, explain, round};
use crate::expression::{Expression, Piece, Scope};
use crate::formula::{Phrase, figure, flattened};
use crate::message::{Arg, Message, list, msg};

impl Program {
    pub fn label_of(&self, quantity: Quantity) -> Message {
        match quantity {
            Quantity::Stat(stat) => self.stats[stat].words.label.clone(),
            Quantity::Figure(place) => self.figures[place].formula.title(),
            Quantity::Pool(pool) => self.pools[pool].words.label.clone(),
            Quantity::PoolMax(pool) => {
                msg!("game-pool-max", pool = self.pools[pool].words.label.clone())
            }
            Quantity::Stacks(effect) => self.effects[effect].words.label.clone(),
            Quantity::TurnsLeft(effect) => {
                msg!("game-turns-left", effect = self.effects[effect].words.label.clone())
            }
            Quantity::Planned(action) => {
                msg!("game-planned", action = self.actions[action].words.label.clone())
            }
            Quantity::Allies => msg!("game-allies"),
            Quantity::Opponents => msg!("game-opponents"),
            Quantity::Round => msg!("game-round"),
        }
    }
}

fn bracketed(inner: Arg) -> Phrase {
    vec![Piece::Sign("("), Piece::Name(inner), Piece::Sign(")")]
}

impl Reading<'_> {
    /// Its dice must have been rolled.
    #[inline(always)]
    pub fn value(&self, calc: &Calc) -> Result<f64, NoAnswer> {
        self.frame
            .at_hand(calc)
            .map_or_else(|| self.of(&calc.quick).map_err(|_| self.failure(calc, None)), Ok)
    }

    /// It is rounded, and stops at 0.
    #[inline(always)]
    pub fn whole(&self, calc: &Calc, most: i32) -> Result<i32, NoAnswer> {
        let whole = round(self.value(calc)?).max(0);
        if whole <= most { Ok(whole) } else { Err(self.too_large(calc, most)) }
    }

    #[cold]
    fn too_large(&self, calc: &Calc, most: i32) -> NoAnswer {
        self.failure(
            calc,
            Some(msg!(
                "problem-game-too-large",
                found = self.of(&calc.quick).unwrap_or_default(),
                most
            )),
        )
    }

    #[cold]
    pub fn failure(&self, calc: &Calc, cause: Option<Message>) -> NoAnswer {
        let (value, notes) = self.noted(calc);
        let cause = cause.or(notes.failure.map(Message::from)).or(value.err().map(Message::from));
        let mut inputs = Vec::new();
        for slot in calc
            .written
            .names()
            .into_iter()
            .filter(|it| !matches!(it, Slot::Formula(_) | Slot::Query(..)))
        {
            let input =
                self.of(&Expression::Name(slot.clone())).ok().map(|_| Arg::Phrase(self.leaf(slot)));
            inputs.extend(input.filter(|it| !inputs.contains(it)));
        }
        let (actor, cause) = (self.frame.cast[0], cause.unwrap_or(Message::literal("")));
        let fighter = actor.key().to_uppercase();
        msg!(
            "game-fails",
            text = &calc.text,
            fighter,
            has_inputs = !inputs.is_empty(),
            inputs = list(inputs),
            cause
        )
        .into()
    }

    fn leaf(&self, slot: &Slot) -> Phrase {
        let program = &self.game.program;
        let owned = |whose, label: Message| {
            if whose == Whose::Own { label } else { msg!("game-of-target", label) }
        };
        let label = match *slot {
            Slot::Of(whose, quantity) => owned(whose, program.label_of(quantity)),
            Slot::Constant(place) => program.constants[place].words.label.clone(),
            Slot::Score(whose) => owned(whose, msg!("game-score")),
            Slot::Margin => msg!("game-margin"),
            Slot::Local { label, .. } => program.local_labels[label].clone(),
            Slot::Sum { roll, .. } => {
                program.rolls[roll].label.clone().unwrap_or(msg!("game-roll"))
            }
            Slot::Formula(place) => {
                return vec![Piece::Name(program.formulas[place].title().into())];
            }
            Slot::Query(query, _) => return vec![Piece::Word(query.into())],
            Slot::Fixed(_) => return Vec::new(),
        };
        let number = self.number(slot);
        let value = match *slot {
            Slot::Of(_, Quantity::Stacks(effect)) if program.effects[effect].max_stacks > 1 => {
                figure(number.into())
            }
            Slot::Of(_, Quantity::Stacks(_) | Quantity::Planned(_)) => {
                bracketed(msg!(if number == 0.0 { "value-no" } else { "value-yes" }).into())
            }
            _ if number.is_nan() => bracketed(msg!("value-unset").into()),
            _ => figure(number.into()),
        };
        [vec![Piece::Name(label.into()), Piece::Sign(" ")], value].concat()
    }

    fn written(&self, expression: &Expression<Slot>) -> Expression<Phrase> {
        match expression {
            Expression::Name(slot) => Expression::Name(self.leaf(slot)),
            Expression::Apply(function, values) => {
                let faces = match *function {
                    Slot::Query(_, roll) => {
                        Some(self.frame.faces_of(roll).iter().map(|&it| i32::from(it)))
                    }
                    _ => None,
                };
                let dice = faces.map(|faces| {
                    Expression::Name(vec![
                        Piece::Sign("["),
                        Piece::Name(list(faces)),
                        Piece::Sign("]"),
                    ])
                });
                Expression::Apply(
                    self.leaf(function),
                    dice.into_iter().chain(values.iter().map(|it| self.written(it))).collect(),
                )
            }
            other => {
                other.with_operands(|it| self.written(it)).unwrap_or(Expression::Name(Vec::new()))
            }
        }
    }

    /// Reports the formulas that it uses, and gives it with its numbers put in.
    fn working(&self, calc: &Calc, t: &mut impl Trace) -> Phrase {
        for working in self.noted(calc).1.workings {
            let rule = msg!("step-formula", title = working.formula.title());
            t.apart_from_roll(|t| t.step(|| Step::of_formula(working, rule, None)));
        }
        flattened(&self.written(&calc.written))
    }

    /// `result` is what the rules made of its value.
    pub fn explain(
        &self,
        id: &'static str,
        what: Message,
        calc: &Calc,
        result: f64,
        t: &mut impl Trace,
    ) {
        let (mut sum, exact) = (self.working(calc, t), self.of(&calc.quick).unwrap_or(result));
        if !matches!(calc.written, Expression::Number(_) | Expression::Name(_)) {
            sum.extend([Piece::Sign(" = "), Piece::Name(exact.into())]);
        }
        if (exact - result).abs() > 1e-9 {
            let is_rounded = f64::from(round(exact)) == result;
            let change = if is_rounded {
                msg!("working-rounds", rounded = result)
            } else {
                msg!("working-stops-at", limit = result)
            };
            sum.push(Piece::Name(change.into()));
        }
        explain!(t, self.game.program.source, id, what, sum = Arg::Phrase(sum) => result);
    }

    #[inline(always)]
    pub fn figure(
        &self,
        what: impl FnOnce() -> Message,
        calc: &Calc,
        t: &mut impl Trace,
    ) -> Result<f64, NoAnswer> {
        let value = self.value(calc)?;
        t.show(|t| self.explain("step-game-figure", what(), calc, value, t));
        Ok(value)
    }

    /// A whole number from 0 up. A plain one needs no step of its own.
    #[inline(always)]
    pub fn count(
        &self,
        what: impl FnOnce() -> Message,
        calc: &Calc,
        most: i32,
        t: &mut impl Trace,
    ) -> Result<i32, NoAnswer> {
        let count = self.whole(calc, most)?;
        if t.explains() && calc.as_number() != Some(count.into()) {
            self.explain("step-game-amount", what(), calc, count.into(), t);
        }
        Ok(count)
    }

    /// So many points of a pool.
    #[inline]
    pub fn amount(
        &self,
        what: impl FnOnce() -> Message,
        calc: &Calc,
        t: &mut impl Trace,
    ) -> Result<i32, NoAnswer> {
        self.count(what, calc, LARGEST, t)
    }

    #[inline(always)]
    pub fn holds(
        &self,
        what: impl FnOnce() -> Message,
        calc: &Calc,
        t: &mut impl Trace,
    ) -> Result<bool, NoAnswer> {
        let holds = self.value(calc)? != 0.0;
        t.show(|t| {
            let sum = Arg::Phrase(self.working(calc, t));
            explain!(t, self.game.program.source, "step-game-condition", what = what(), sum => holds);
        });
        Ok(holds)
    }
}
