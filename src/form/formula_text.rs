//! What is wrong with the text of a formula, and where.

use std::ops::Range;

use crate::expression::{
    DEEPEST, Expression, Fault, Function, LONGEST, Mistake, Undefined, parse, parse_in_game,
};
use crate::message::{Message, msg};

pub fn read_formula(text: &str) -> Result<Expression, TextFault> {
    parse(text).map_err(|fault| TextFault::of(fault, text))
}

pub fn read_game_formula(text: &str) -> Result<Expression, TextFault> {
    parse_in_game(text).map_err(|fault| match fault.mistake {
        Mistake::Dice => TextFault { span: fault.span, cause: msg!("problem-game-dice-spelling") },
        _ => TextFault::of(fault, text),
    })
}

impl From<Undefined> for Message {
    fn from(cause: Undefined) -> Message {
        msg!(match cause {
            Undefined::DivisionByZero => "problem-formula-divides-by-zero",
            Undefined::NotFinite => "problem-formula-not-finite",
            Undefined::TableDoesNotRise => "problem-formula-table-falls",
        })
    }
}

/// What is wrong at one place in a formula's text.
#[derive(Clone, Debug, PartialEq)]
pub struct TextFault {
    /// In characters, from 0.
    pub span: Range<usize>,
    pub cause: Message,
}

impl TextFault {
    fn of(Fault { span, mistake }: Fault, text: &str) -> TextFault {
        let found = String::from_iter(text.chars().skip(span.start).take(span.len().min(40)));
        let cause = match mistake {
            Mistake::Empty => msg!("problem-formula-empty"),
            Mistake::TooLong => msg!("problem-formula-too-long", longest = LONGEST),
            Mistake::TooDeep => msg!("problem-formula-too-deep", deepest = DEEPEST),
            Mistake::StrayCharacter => msg!("problem-formula-stray", found),
            Mistake::BadNumber => msg!("problem-formula-bad-number", found),
            Mistake::Dice => msg!("problem-formula-dice", found),
            Mistake::AmbiguousComma => msg!("problem-formula-ambiguous-comma", found),
            Mistake::MissingValue => msg!("problem-formula-missing-value"),
            Mistake::MissingOperator => msg!("problem-formula-missing-operator", found),
            Mistake::Remainder => msg!("problem-formula-remainder"),
            Mistake::Unclosed => msg!("problem-formula-unclosed"),
            Mistake::Unopened => msg!("problem-formula-unopened"),
            Mistake::StrayComma => msg!("problem-formula-stray-comma", found),
            Mistake::ChainedComparison => msg!("problem-formula-chained"),
            Mistake::UnknownFunction => {
                let known = Function::ALL.map(|(function, _)| function.name()).join(", ");
                msg!("problem-formula-unknown-function", found, known)
            }
            Mistake::WrongCount(function, count) => {
                let usage = msg!("problem-formula-usage", function = function.name());
                msg!("problem-formula-wrong-count", found, count, usage)
            }
        };
        TextFault { span, cause }
    }

    /// Where the result is itself in percent, `10%` would be taken for 0.1%.
    pub fn of_percent_sign(text: &str) -> Result<(), TextFault> {
        let fault =
            |place| TextFault { span: place..place + 1, cause: msg!("problem-formula-in-percent") };
        text.chars().position(|c| c == '%').map(fault).map_or(Ok(()), Err)
    }

    /// The cause, led by its place and by the text that starts there.
    pub fn describe(self, text: &str) -> Message {
        const QUOTED: usize = 24;
        let mut rest = text.chars().skip(self.span.start);
        let mut quoted = String::from_iter(rest.by_ref().take(QUOTED));
        quoted.extend(rest.next().map(|_| '…'));
        match (text.trim().is_empty(), quoted.is_empty()) {
            (true, _) => self.cause,
            (_, true) => msg!("problem-formula-at-end", cause = self.cause),
            _ => {
                msg!("problem-formula-at", place = self.span.start + 1, quoted, cause = self.cause)
            }
        }
    }
}
