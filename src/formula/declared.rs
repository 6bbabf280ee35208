//! The built-in formulas, as the program knows them when it runs.

use super::kinds::{Gives, Input, Unit};
use crate::message::{Arg, Message, Source, msg};

pub(super) static ALL: &[Declared] = &include!(concat!(env!("OUT_DIR"), "/declared.rs"));

/// As `build/declaration.rs` has read it.
#[derive(Debug)]
pub struct Declared {
    /// Its place among the formulas of all sets.
    pub(super) number: usize,
    /// The name of its file.
    pub set: &'static str,
    pub name: &'static str,
    pub source: Source,
    pub gives: Gives,
    pub(super) unit: Option<Unit>,
    pub least: Option<&'static str>,
    pub most: Option<&'static str>,
    pub inputs: &'static [Input],
    pub(super) quiet: &'static [&'static str],
    /// The built-in expression.
    pub text: &'static str,
}

impl PartialEq for Declared {
    fn eq(&self, other: &Declared) -> bool {
        self.number == other.number
    }
}

impl Declared {
    /// By the constant that its compiled form has.
    pub fn numbered(number: usize) -> &'static Declared {
        &ALL[number]
    }

    pub fn in_sets(sets: &[&str]) -> Vec<&'static Declared> {
        sets.iter().flat_map(|set| ALL.iter().filter(move |it| it.set == *set)).collect()
    }

    /// What people call it.
    pub fn title(&self) -> Message {
        msg!(format!("scalar-{}-{}", self.set, self.name))
    }

    /// A sentence on what it gives.
    pub fn help(&self) -> Message {
        msg!(format!("scalar-{}-{}-help", self.set, self.name))
    }

    /// What a working calls one of its inputs.
    pub fn word_for(&self, input: &Input) -> Message {
        Message::first_of([
            format!("input-{}-{}", self.set, input.name()),
            format!("input-{}", input.name()),
        ])
    }
}

impl Input {
    /// The part of its range that is worth a plot. A flag has none.
    pub fn span(&self) -> Option<(f64, f64)> {
        match *self {
            Input::Whole(_, low, _, high) | Input::Real(_, low, _, high) => Some((low, high)),
            Input::Share(..) => Some((0.0, 1.0)),
            Input::Flag(_) => None,
        }
    }

    pub fn usual(&self) -> f64 {
        match *self {
            Input::Whole(_, _, usual, _) | Input::Real(_, _, usual, _) | Input::Share(_, usual) => {
                usual
            }
            Input::Flag(_) => 0.0,
        }
    }

    pub fn operand(&self, number: f64) -> Arg {
        match self {
            Input::Whole(..) if number.fract() == 0.0 => Arg::Whole(number as i64),
            Input::Whole(..) | Input::Real(..) => Arg::Real(number),
            Input::Share(..) => Arg::Chance(number),
            Input::Flag(_) => Arg::Flag(number != 0.0),
        }
    }
}
