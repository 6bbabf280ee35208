//! A formula in words: its working, and its heading.

use super::{Voice, capitalized, tr};
use crate::expression::Piece;
use crate::formula::{Declared, Formulas, Gives};
use crate::message::Arg;

impl Voice {
    pub(super) fn phrase(&self, pieces: &[Piece<Arg>]) -> String {
        let piece = |piece: &Piece<Arg>| match piece {
            Piece::Sign(sign) => (*sign).into(),
            Piece::Word(word) if self.has(&format!("sign-{word}")) => {
                self.word(&format!("sign-{word}"))
            }
            Piece::Word(word) => (*word).into(),
            Piece::Comma => self.separator(true).into(),
            Piece::Number(number) => self.localized(&number.to_string()),
            Piece::Name(operand) => self.show(operand),
        };
        pieces.iter().map(piece).collect()
    }

    /// What it gives, and what is done with its result.
    pub fn formula_help(&self, formula: &Declared) -> String {
        let limits = match (formula.least, formula.most) {
            (Some(least), Some(most)) => Some(tr!(self, "result-between", least, most)),
            (Some(least), None) => Some(tr!(self, "result-at-least", least)),
            (None, most) => most.map(|most| tr!(self, "result-at-most", most)),
        };
        let kind = match formula.gives {
            Gives::Whole => Some(tr!(self, "result-is-rounded")),
            Gives::Truth => Some(tr!(self, "result-is-truth")),
            Gives::Number | Gives::Chance => None,
        };
        let sentences = [Some(capitalized(&self.say(&formula.help()))), kind, limits];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// `force = power × swing`, under these formulas and their constants.
    pub fn formula_heading(&self, formulas: &Formulas, formula: &Declared) -> String {
        formulas
            .heading(formula)
            .map_or_else(|failure| self.say(&failure.into()), |it| self.phrase(&it))
    }
}
