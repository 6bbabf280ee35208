//! The declared formulas, as the program knows them when it runs.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use internment::Intern;

use super::kinds::{Gives, Input, Unit};
use crate::expression::parse;
use crate::message::{Arg, Id, Message, Source, msg};

pub(super) static ALL: &[Declared] = &include!(concat!(env!("OUT_DIR"), "/declared.rs"));

/// As `build/declaration.rs` has read it.
#[derive(Debug)]
pub struct Declared {
    /// Its place among the formulas of all sets. A game file's come after those.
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
    /// Those of a game file's formula. The others' are in the catalogs.
    pub words: Option<&'static OwnWords>,
}

#[derive(Debug)]
pub struct OwnWords {
    pub title: Message,
    pub help: Message,
    /// One for each input.
    pub inputs: Vec<Message>,
}

impl PartialEq for Declared {
    fn eq(&self, other: &Declared) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Declared {
    /// By the constant that its compiled form has.
    pub fn numbered(number: usize) -> &'static Declared {
        &ALL[number]
    }

    /// The formula at this `place` among a game file's. Each different one is kept once, for good,
    /// so a file that is read again and again costs no more.
    pub fn of_game_file(
        place: usize,
        [name, text]: [&str; 2],
        source: Source,
        inputs: Vec<Input<Id>>,
        words: OwnWords,
    ) -> &'static Declared {
        static KNOWN: Mutex<BTreeMap<String, &Declared>> = Mutex::new(BTreeMap::new());
        let key = format!("{:?}", (place, name, text, source, &inputs, &words));
        let lasting = |text: &str| Intern::<str>::from(text).as_ref();
        let input = |input: Input<Id>| match input {
            Input::Whole(name, low, usual, high) => Input::Whole(lasting(&name), low, usual, high),
            Input::Real(name, low, usual, high) => Input::Real(lasting(&name), low, usual, high),
            Input::Share(name, usual) => Input::Share(lasting(&name), usual),
            Input::Flag(name) => Input::Flag(lasting(&name)),
        };
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key).or_insert_with(|| {
            Box::leak(Box::new(Declared {
                number: ALL.len() + place,
                set: "",
                name: lasting(name),
                source,
                gives: if parse(text).is_ok_and(|it| it.is_condition()) {
                    Gives::Truth
                } else {
                    Gives::Number
                },
                unit: None,
                least: None,
                most: None,
                inputs: Vec::from_iter(inputs.into_iter().map(input)).leak(),
                quiet: &[],
                text: lasting(text),
                words: Some(Box::leak(words.into())),
            }))
        })
    }

    pub fn in_sets(sets: &[&str]) -> Vec<&'static Declared> {
        sets.iter().flat_map(|set| ALL.iter().filter(move |it| it.set == *set)).collect()
    }

    /// What people call it.
    pub fn title(&self) -> Message {
        let listed = || msg!(format!("scalar-{}-{}", self.set, self.name));
        self.words.map_or_else(listed, |own| own.title.clone())
    }

    /// A sentence on what it gives.
    pub fn help(&self) -> Message {
        let listed = || msg!(format!("scalar-{}-{}-help", self.set, self.name));
        self.words.map_or_else(listed, |own| own.help.clone())
    }

    /// What a working calls one of its inputs.
    pub fn word_for(&self, input: &Input) -> Message {
        let mut own = self.inputs.iter().zip(self.words.into_iter().flat_map(|own| &own.inputs));
        if let Some((_, word)) = own.find(|(it, _)| it.name() == input.name()) {
            return word.clone();
        }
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
