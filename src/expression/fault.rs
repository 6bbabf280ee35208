//! Why a text is no expression.

use std::ops::Range;

use super::function::Function;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// In characters, from 0. It is empty where something is missing.
    pub span: Range<usize>,
    pub mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Empty,
    TooLong,
    TooDeep,
    StrayCharacter,
    BadNumber,
    Dice,
    /// A comma between digits that may be a decimal one.
    AmbiguousComma,
    MissingValue,
    MissingOperator,
    /// `a % b`, which other languages have for a remainder.
    Remainder,
    Unclosed,
    Unopened,
    StrayComma,
    ChainedComparison,
    UnknownFunction,
    WrongCount(Function, usize),
}

impl Mistake {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault { span, mistake: self }
    }
}
