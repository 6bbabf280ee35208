//! A formula written out: with its numbers put in as a working, or with words as a heading.

use super::declared::Declared;
use super::failure::Failure;
use super::in_force::{Formulas, Outcome};
use super::kinds::{Gives, Input, Unit};
use super::names::Given;
use super::writer::{Phrase, Rounding, Writer, cases, flattened, said};
use crate::expression::{Expression, Function, Piece, arithmetic};
use crate::message::{Arg, Id, chance, msg};

/// One use of a formula.
#[derive(Clone, Debug)]
pub struct Working {
    pub formula: &'static Declared,
    pub inputs: Vec<f64>,
    /// The use of another formula that gave one of the inputs, and has no step of its own.
    pub aside: Option<Box<Working>>,
    formulas: Formulas,
}

impl PartialEq for Working {
    fn eq(&self, other: &Working) -> bool {
        (self.formula, &self.inputs, self.line()) == (other.formula, &other.inputs, other.line())
    }
}

impl Working {
    pub(super) fn new(formula: &'static Declared, inputs: Vec<f64>, formulas: Formulas) -> Working {
        Working { formula, inputs, aside: None, formulas }
    }

    pub fn with_aside(self, aside: Working) -> Working {
        Working { aside: Some(aside.into()), ..self }
    }

    /// Whether it or its aside is by a formula of the user's own.
    pub fn is_own(&self) -> bool {
        self.formulas.is_own(self.formula.number)
            || self.aside.as_ref().is_some_and(|aside| aside.is_own())
    }

    fn writer(&self) -> Writer<'_> {
        let (formula, is_own) = (self.formula, self.formulas.is_as_written(self.formula));
        Writer { formula, inputs: Some(&self.inputs), is_own, reasons: Vec::new() }
    }

    fn as_result(&self, number: f64) -> Arg {
        if self.formula.gives == Gives::Chance { chance(number) } else { number.into() }
    }

    pub fn value(&self) -> f64 {
        self.formulas.outcome(self.formula, &self.inputs).map_or(f64::NAN, |it| it.value)
    }

    pub fn result(&self) -> Arg {
        match self.formula.gives {
            Gives::Whole => Arg::Whole(self.value() as i64),
            Gives::Truth => Arg::Flag(self.value() != 0.0),
            Gives::Number | Gives::Chance => self.as_result(self.value()),
        }
    }

    /// What it came to before it was rounded.
    pub fn exact(&self) -> f64 {
        let exact = self.formulas.resolved(self.formula).ok().and_then(|resolved| {
            self.writer().before_rounding(&resolved.expression).0.value(&Given(&self.inputs)).ok()
        });
        exact.unwrap_or(f64::NAN)
    }

    /// Its inputs, by name.
    pub fn operands(&self) -> impl Iterator<Item = (Id, Arg)> {
        let operand = |(input, &number): (&Input, _)| (input.name().into(), input.operand(number));
        self.formula.inputs.iter().zip(&self.inputs).map(operand)
    }

    /// `power 88 × swing 1.1 = 96.8`, and then its aside.
    pub fn line(&self) -> Phrase {
        let mut line = self.own_line().unwrap_or_else(|failure| vec![said(failure.into())]);
        if let Some(aside) = &self.aside {
            line.extend([Piece::Sign("; "), said(aside.formula.title()), Piece::Sign(": ")]);
            line.extend(aside.line());
        }
        line
    }

    fn own_line(&self) -> Result<Phrase, Failure> {
        let Outcome { raw, rounded, value } = self.formulas.outcome(self.formula, &self.inputs)?;
        let mut writer = self.writer();
        let (sum, rounding) =
            writer.before_rounding(&self.formulas.resolved(self.formula)?.expression);
        let sum = writer.write(sum);
        let (mut line, exact) =
            (flattened(&sum), if rounding.is_some() { self.exact() } else { raw });
        if self.formula.gives == Gives::Truth {
            line.extend([
                Piece::Sign(": "),
                said(msg!(if value != 0.0 { "value-yes" } else { "value-no" })),
            ]);
            return Ok([line, writer.reasons].concat());
        }
        let is_bare = sum.operands().is_empty() && self.formula.gives != Gives::Chance;
        if !is_bare {
            line.extend([Piece::Sign(" = "), Piece::Name(self.as_result(exact))]);
        }
        if (exact - rounded).abs() > arithmetic::SLACK {
            line.push(said(match rounding {
                Some(Rounding::Down) => msg!("working-rounds-down", rounded),
                Some(Rounding::ToMultipleOf(step)) => msg!("working-to-multiple", step, rounded),
                Some(Rounding::Nearest) | None => msg!("working-rounds", rounded),
            }));
        }
        if value != rounded {
            line.push(said(msg!("working-stops-at", limit = self.as_result(value))));
        }
        line.extend(self.formula.unit.map(|unit| match unit {
            Unit::Od => said(msg!("working-od")),
            Unit::Percent => Piece::Sign("%"),
        }));
        Ok([line, writer.reasons].concat())
    }
}

impl Formulas {
    /// Whether it is shown whole, as someone typed it.
    fn is_as_written(&self, formula: &Declared) -> bool {
        formula.words.is_some() || self.is_own(formula.number)
    }

    /// `force = power × swing`, with the constants in force.
    pub fn heading(&self, formula: &Declared) -> Result<Phrase, Failure> {
        let is_own = self.is_as_written(formula);
        let mut writer = Writer { formula, inputs: None, is_own, reasons: Vec::new() };
        let written = match writer.write(&self.resolved(formula)?.expression) {
            Expression::Call(Function::If, values) if !is_own && formula.gives != Gives::Truth => {
                cases(&values)
            }
            other => flattened(&other),
        };
        let sign = if formula.gives == Gives::Truth { ": " } else { " = " };
        Ok([vec![said(formula.title()), Piece::Sign(sign)], written].concat())
    }
}
