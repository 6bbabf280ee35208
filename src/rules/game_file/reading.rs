//! Works a game's expressions out, as a fight stands.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::dice_pool::Faces;
use super::program::{Calc, Quantity, Query, Slot};
use super::ready::Ready;
use super::state::State;
use crate::actor::Actor;
use crate::engine::round;
use crate::expression::{Expression, Scope, Undefined, arithmetic};
use crate::formula::{Declared, Failure, Working};

/// What one run of some steps keeps to itself.
pub struct Frame<'a> {
    /// By [`Whose`](super::program::Whose). Without a target, both are the same.
    pub cast: [Actor; 2],
    fixed: &'a [f64],
    cells: SmallVec<[f64; 8]>,
    /// By roll, those that are asked more than their sum.
    pub faces: Vec<(usize, Faces)>,
    pub scores: [f64; 2],
    /// How many passes of any `Repeat` have begun, which gives each its own dice.
    pub passes: usize,
}

impl<'a> Frame<'a> {
    /// It cannot read the fixed parts.
    #[inline]
    pub fn bare(cast: [Actor; 2]) -> Frame<'a> {
        Frame {
            cast,
            fixed: &[],
            cells: SmallVec::from_buf([0.0; 8]),
            faces: Vec::new(),
            scores: [0.0; 2],
            passes: 0,
        }
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, value: f64) {
        match self.cells.get_mut(cell) {
            Some(own) => *own = value,
            None => self.grow(cell, value),
        }
    }

    #[cold]
    fn grow(&mut self, cell: usize, value: f64) {
        self.cells.resize(cell + 1, value);
    }

    /// The value of an expression that takes no working out, which is most of them.
    #[inline(always)]
    pub fn at_hand(&self, calc: &Calc) -> Option<f64> {
        match calc.quick {
            Expression::Number(number) => Some(number),
            Expression::Name(Slot::Fixed(place)) => {
                Some(self.fixed[place]).filter(|it| !it.is_nan())
            }
            _ => None,
        }
    }

    /// As it last fell.
    pub fn faces_of(&self, roll: usize) -> &[u8] {
        self.faces.iter().rfind(|(it, _)| *it == roll).map_or(&[], |(_, faces)| faces)
    }
}

impl Query {
    /// A die reaches 4.2 only with a 5.
    pub fn whole_figure(self, figure: f64) -> i32 {
        if self == Query::CountAtLeast { arithmetic::ceil(figure) as i32 } else { round(figure) }
    }
}

/// What an explanation needs to know of the formulas that were used.
#[derive(Default)]
pub struct Notes {
    pub workings: Vec<Working>,
    pub failure: Option<Failure>,
}

pub struct Reading<'a> {
    pub game: &'a Ready,
    pub state: &'a State,
    pub frame: &'a Frame<'a>,
    pub notes: Option<&'a RefCell<Notes>>,
    /// A name cannot return an error, so one without a value says so here.
    has_failed: Cell<bool>,
}

impl Ready {
    #[inline]
    pub fn reading<'a>(&'a self, state: &'a State, frame: &'a Frame<'a>) -> Reading<'a> {
        Reading { game: self, state, frame, notes: None, has_failed: Cell::new(false) }
    }

    #[inline]
    pub fn frame(&self, own: Actor, target: Actor) -> Frame<'_> {
        let (lineup, cast) = (&self.start.lineup, [own, target]);
        let table = &self.fixed[lineup.place(own) * lineup.count() + lineup.place(target)];
        Frame { fixed: table.get_or_init(|| self.fixed_values(cast)), ..Frame::bare(cast) }
    }

    /// What the steps so far have named stays, for another target.
    #[inline]
    pub fn aim<'a>(&'a self, frame: &mut Frame<'a>, target: Actor) {
        let aimed = self.frame(frame.cast[0], target);
        (frame.cast, frame.fixed) = (aimed.cast, aimed.fixed);
    }

    #[cold]
    fn fixed_values(&self, cast: [Actor; 2]) -> Vec<f64> {
        let mut values = Vec::new();
        for part in &self.program.fixed {
            let frame = Frame { fixed: &values, ..Frame::bare(cast) };
            let value = self.reading(&self.start, &frame).of(part);
            drop(frame);
            values.push(value.unwrap_or(f64::NAN));
        }
        values
    }
}

impl<'a> Reading<'a> {
    #[inline]
    pub fn of(&self, expression: &Expression<Slot>) -> Result<f64, Undefined> {
        let value = expression.value(self);
        if self.has_failed.take() { Err(Undefined::NotFinite) } else { value }
    }

    /// Works it out as it was written, so that every formula in it is noted.
    pub fn noted(&self, calc: &Calc) -> (Result<f64, Undefined>, Notes) {
        let notes = RefCell::default();
        (
            Reading { notes: Some(&notes), ..self.game.reading(self.state, self.frame) }
                .of(&calc.written),
            notes.take(),
        )
    }

    fn fail(&self) -> f64 {
        self.has_failed.set(true);
        f64::NAN
    }

    /// `whose` is a place in the cast.
    fn formula(&self, formula: &'static Declared, whose: usize, inputs: &[f64]) -> f64 {
        let formulas = self.game.formulas(self.frame.cast[whose], self.frame.cast[1 - whose]);
        if let Some(mut notes) = self.notes.map(RefCell::borrow_mut) {
            match formulas.work(formula, inputs.into()) {
                Ok(working) if notes.workings.contains(&working) => {}
                Ok(working) => notes.workings.push(working),
                Err(failure) => drop(notes.failure.get_or_insert(failure)),
            }
        }
        formulas.value(formula, inputs).unwrap_or_else(|_| self.fail())
    }

    #[inline(never)]
    fn quantity(&self, whose: usize, quantity: Quantity) -> f64 {
        let (actor, Ready { program, layout, sheets, .. }) = (self.frame.cast[whose], self.game);
        let (row, standing) = (&self.state[actor], self.state.lineup.standing());
        match quantity {
            Quantity::Stat(stat) => {
                let changes = sheets[actor].changes.iter().filter(|(changed, ..)| *changed == stat);
                changes.fold(sheets[actor].stats[stat], |sum, &(_, stacks, by)| {
                    sum + by * f64::from(row[stacks])
                })
            }
            Quantity::Figure(place) => {
                let figure = &program.figures[place];
                let inputs = SmallVec::<[f64; 8]>::from_iter(
                    figure.inputs.iter().map(|&it| self.quantity(whose, it)),
                );
                self.formula(figure.formula, whose, &inputs)
            }
            Quantity::Pool(pool) => row[pool].into(),
            Quantity::PoolMax(pool) => sheets[actor].maxima[pool].into(),
            Quantity::Stacks(effect) => row[layout.stacks(effect)].into(),
            Quantity::TurnsLeft(effect) => row[layout.turns(effect)].max(0).into(),
            Quantity::Planned(action) => (layout.plan_in(row).actions >> action & 1).into(),
            Quantity::Allies => standing[actor.side].without(actor.member).len() as f64,
            Quantity::Opponents => standing[actor.side.other()].len() as f64,
            Quantity::Round => self.state.round.into(),
        }
    }
}

impl Scope<Slot> for Reading<'_> {
    #[inline(always)]
    fn number(&self, slot: &Slot) -> f64 {
        let Frame { fixed, cells, scores, .. } = self.frame;
        match *slot {
            Slot::Fixed(place) if !fixed[place].is_nan() => fixed[place],
            Slot::Local { cell, .. } | Slot::Sum { cell, .. } => cells[cell],
            Slot::Of(whose, quantity) => self.quantity(whose as usize, quantity),
            Slot::Constant(place) => self.game.constants[place],
            Slot::Score(whose) => scores[whose as usize],
            Slot::Margin => scores[0] - scores[1],
            Slot::Fixed(_) | Slot::Formula(_) | Slot::Query(..) => self.fail(),
        }
    }

    fn apply(&self, function: &Slot, values: &[Expression<Slot>]) -> Result<f64, Undefined> {
        let values =
            values.iter().map(|it| it.value(self)).collect::<Result<SmallVec<[f64; 4]>, _>>()?;
        Ok(match *function {
            Slot::Formula(place) => self.formula(self.game.program.formulas[place], 0, &values),
            Slot::Query(query, roll) => {
                query.answer(query.whole_figure(values[0]), self.frame.faces_of(roll)).into()
            }
            _ => self.fail(),
        })
    }
}
