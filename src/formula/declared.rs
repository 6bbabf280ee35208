//! The built-in formulas, as the program knows them when it runs.

use std::ops::Deref;
use std::sync::LazyLock;

use super::declaration::{Declaration, Input};
use crate::expression::{Expression, parse};
use crate::message::{Arg, Message, Source, msg};

/// Each set's name and text, in the order in which the build script numbered their formulas.
const SETS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/sets.rs"));

pub(super) static ALL: LazyLock<Vec<Declared>> = LazyLock::new(|| {
    const CHECKED: &str = "the build script has read it";
    let mut all = Vec::new();
    for &(set, text) in SETS {
        for declaration in ron::from_str::<Vec<Declaration<Source>>>(text).expect(CHECKED) {
            let read = |text: &String| parse(text).expect(CHECKED);
            all.push(Declared {
                number: all.len(),
                set,
                expression: read(&declaration.is),
                limits: [&declaration.least, &declaration.most].map(|it| it.as_ref().map(read)),
                declaration,
            });
        }
    }
    all
});

#[derive(Debug)]
pub struct Declared {
    /// Its place among the formulas of all sets.
    pub(super) number: usize,
    pub set: &'static str,
    pub(super) expression: Expression,
    /// The least and the most that it gives.
    pub(super) limits: [Option<Expression>; 2],
    declaration: Declaration<Source>,
}

impl Deref for Declared {
    type Target = Declaration<Source>;

    fn deref(&self) -> &Declaration<Source> {
        &self.declaration
    }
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

    /// The built-in expression, on one line.
    pub fn text(&self) -> String {
        Vec::from_iter(self.is.split_whitespace()).join(" ")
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
