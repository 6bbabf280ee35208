//! A formula written out: with its numbers put in as a working, or with words as a heading.

use super::declaration::{Gives, Input, Unit};
use super::declared::Declared;
use super::failure::Failure;
use super::in_force::{Formulas, Outcome};
use super::names::{Given, Slot};
use crate::expression::{Expression, Function, Operator, Piece, arithmetic};
use crate::message::{Arg, Id, Message, chance, msg};

/// Free of any language: its operands are numbers, and messages for the words.
type Phrase = Vec<Piece<Arg>>;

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

fn said(message: Message) -> Piece<Arg> {
    Piece::Name(message.into())
}

fn bracketed(inner: Phrase) -> Phrase {
    [vec![Piece::Sign(" (")], inner, vec![Piece::Sign(")")]].concat()
}

fn flattened(expression: &Expression<Phrase>) -> Phrase {
    let flat = |piece| match piece {
        Piece::Name(phrase) => phrase,
        Piece::Sign(sign) => vec![Piece::Sign(sign)],
        Piece::Word(word) => vec![Piece::Word(word)],
        Piece::Comma => vec![Piece::Comma],
        Piece::Number(number) => vec![Piece::Number(number)],
    };
    expression.pieces().into_iter().flat_map(flat).collect()
}

/// In brackets if it is negative, or "armor −5" would read as a subtraction.
fn figure(number: Arg) -> Phrase {
    match number.number() {
        Some(..0.0) => vec![Piece::Sign("("), Piece::Name(number), Piece::Sign(")")],
        _ => vec![Piece::Name(number)],
    }
}

/// How a built-in formula ends, if by rounding.
enum Rounding {
    Nearest,
    Down,
    ToMultipleOf(f64),
}

/// Writes an expression out. A user's own is kept as they wrote it. A built-in one loses the
/// branches that were not taken and the terms that do nothing.
struct Writer<'a> {
    formula: &'a Declared,
    /// A heading has none.
    inputs: Option<&'a [f64]>,
    is_own: bool,
    /// Why the branches were taken that are too long for a reason to stand beside them.
    reasons: Phrase,
}

impl Writer<'_> {
    fn given(&self) -> Given<'_> {
        Given(self.inputs.unwrap_or_default())
    }

    fn leaf(&self, slot: &Slot) -> Phrase {
        let named = |name: Arg, number: Option<Arg>| match number {
            None => vec![Piece::Name(name)],
            Some(Arg::Flag(flag)) => {
                let answer = said(msg!(if flag { "value-yes" } else { "value-no" }));
                [vec![Piece::Name(name)], bracketed(vec![answer])].concat()
            }
            Some(number) => [vec![Piece::Name(name), Piece::Sign(" ")], figure(number)].concat(),
        };
        match slot {
            Slot::Input(place) => {
                let input = &self.formula.inputs[*place];
                named(
                    self.formula.word_for(input).into(),
                    self.inputs.map(|all| input.operand(all[*place])),
                )
            }
            Slot::Constant(_, number) => figure((*number).into()),
            Slot::OfFighter(name, number) => {
                named(name.into(), self.inputs.map(|_| (*number).into()))
            }
            Slot::List(name, _) => named(name.into(), None),
        }
    }

    /// The branch of an `if` that counts, and its condition, where the writer leaves the rest out.
    fn branch<'e>(
        &self,
        expression: &'e Expression<Slot>,
    ) -> Option<(&'e Expression<Slot>, Option<&'e Expression<Slot>>)> {
        let Expression::Call(Function::If, values) = expression else { return None };
        let reads_inputs =
            |it: &Expression<Slot>| it.names().iter().any(|it| matches!(it, Slot::Input(_)));
        let is_open =
            self.inputs.is_none() && values.chunks_exact(2).any(|it| reads_inputs(&it[0]));
        if self.is_own || is_open {
            return None;
        }
        let (value, condition) = Expression::branch(values, &self.given()).ok()?;
        Some((value, condition.filter(|it| reads_inputs(it))))
    }

    fn reason(&mut self, condition: &Expression<Slot>) -> Phrase {
        bracketed(match condition {
            Expression::Name(Slot::Input(place)) => {
                vec![said(self.formula.word_for(&self.formula.inputs[*place]))]
            }
            _ => flattened(&self.write(condition)),
        })
    }

    /// Whether it only adds 0 or multiplies by 1, as `idle` says, and need not be seen to.
    fn does_nothing(&self, term: &Expression<Slot>, idle: f64) -> bool {
        let is_quiet = |name: &str| self.formula.quiet.iter().any(|quiet| quiet == name);
        let may_go = self.branch(term).is_some_and(|(it, _)| matches!(it, Expression::Number(_)))
            || term.names().iter().any(|slot| match slot {
                Slot::Input(place) => is_quiet(self.formula.inputs[*place].name()),
                Slot::Constant(name, _) => is_quiet(name),
                _ => false,
            });
        !self.is_own && self.inputs.is_some() && may_go && term.value(&self.given()) == Ok(idle)
    }

    fn write(&mut self, expression: &Expression<Slot>) -> Expression<Phrase> {
        if let Some((value, condition)) = self.branch(expression) {
            let (value, reason) = (self.write(value), condition.map(|it| self.reason(it)));
            if value.operands().is_empty() {
                return Expression::Name([flattened(&value), reason.unwrap_or_default()].concat());
            }
            self.reasons.extend(reason.into_iter().flatten());
            return value;
        }
        match expression {
            Expression::Number(number) => Expression::Number(*number),
            Expression::Name(slot) => Expression::Name(self.leaf(slot)),
            Expression::Negative(inner) => Expression::Negative(self.write(inner).into()),
            Expression::Not(inner) => Expression::Not(self.write(inner).into()),
            Expression::Percent(inner) => Expression::Percent(self.write(inner).into()),
            Expression::Binary(operator, operands) => match (operator, &**operands) {
                (Operator::Add | Operator::Subtract, [left, right])
                    if self.does_nothing(right, 0.0) =>
                {
                    self.write(left)
                }
                (Operator::Multiply, [left, right]) if self.does_nothing(right, 1.0) => {
                    self.write(left)
                }
                (_, [left, right]) => {
                    Expression::binary(*operator, self.write(left), self.write(right))
                }
            },
            Expression::Call(function, values) => {
                Expression::Call(*function, values.iter().map(|it| self.write(it)).collect())
            }
        }
    }

    /// The sum before its last rounding, which a built-in formula's working puts in words.
    fn before_rounding<'e>(
        &mut self,
        mut expression: &'e Expression<Slot>,
    ) -> (&'e Expression<Slot>, Option<Rounding>) {
        use Expression::{Binary, Call, Number};
        while let Some((value, condition)) = self.branch(expression) {
            let reason = condition.map(|it| self.reason(it));
            self.reasons.extend(reason.into_iter().flatten());
            expression = value;
        }
        match expression {
            _ if self.is_own => (expression, None),
            Call(Function::Round, values) => (&values[0], Some(Rounding::Nearest)),
            Call(Function::Floor, values) => (&values[0], Some(Rounding::Down)),
            Binary(Operator::Multiply, product) => match &**product {
                [Number(step), Call(Function::Round, values)]
                    if values[0].operands().get(1) == Some(&Number(*step)) =>
                {
                    (&values[0].operands()[0], Some(Rounding::ToMultipleOf(*step)))
                }
                _ => (expression, None),
            },
            _ => (expression, None),
        }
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
        self.writer().is_own || self.aside.as_ref().is_some_and(|aside| aside.is_own())
    }

    fn writer(&self) -> Writer<'_> {
        let (formula, is_own) = (self.formula, self.formulas.is_own(self.formula.number));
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
    /// `force = power × swing`, with the constants in force.
    pub fn heading(&self, formula: &Declared) -> Result<Phrase, Failure> {
        let is_own = self.is_own(formula.number);
        let mut writer = Writer { formula, inputs: None, is_own, reasons: Vec::new() };
        let written = flattened(&writer.write(&self.resolved(formula)?.expression));
        let sign = if formula.gives == Gives::Truth { ": " } else { " = " };
        Ok([vec![said(formula.title()), Piece::Sign(sign)], written].concat())
    }
}
