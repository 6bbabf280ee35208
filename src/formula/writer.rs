//! Writes an expression out, with words and numbers in the place of its names.

use super::declared::Declared;
use super::names::{Given, Slot};
use crate::expression::{Expression, Function, Operator, Piece};
use crate::message::{Arg, Message, msg};

/// Free of any language: its operands are numbers, and messages for the words.
pub type Phrase = Vec<Piece<Arg>>;

/// The values of an `if`, in words: "1, if a < b; otherwise 2".
pub(super) fn cases(values: &[Expression<Phrase>]) -> Phrase {
    let (pairs, last) = values.as_chunks::<2>();
    let case = |[condition, value]: &[Expression<Phrase>; 2]| {
        let when = vec![said(msg!("working-when")), Piece::Sign(" ")];
        [flattened(value), when, flattened(condition), vec![Piece::Sign("; ")]].concat()
    };
    let otherwise = [said(msg!("working-otherwise")), Piece::Sign(" ")];
    pairs.iter().flat_map(case).chain(otherwise).chain(last.iter().flat_map(flattened)).collect()
}

pub(super) fn said(message: Message) -> Piece<Arg> {
    Piece::Name(message.into())
}

fn bracketed(inner: Phrase) -> Phrase {
    [vec![Piece::Sign(" (")], inner, vec![Piece::Sign(")")]].concat()
}

pub fn flattened(expression: &Expression<Phrase>) -> Phrase {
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
pub fn figure(number: Arg) -> Phrase {
    match number.number() {
        Some(..0.0) => vec![Piece::Sign("("), Piece::Name(number), Piece::Sign(")")],
        _ => vec![Piece::Name(number)],
    }
}

/// How a built-in formula ends, if by rounding.
pub(super) enum Rounding {
    Nearest,
    Down,
    ToMultipleOf(f64),
}

/// Writes an expression out. A user's own is kept as they wrote it. A built-in one loses the
/// branches that were not taken and the terms that do nothing.
pub(super) struct Writer<'a> {
    pub(super) formula: &'a Declared,
    /// A heading has none.
    pub(super) inputs: Option<&'a [f64]>,
    pub(super) is_own: bool,
    /// Why the branches were taken that are too long for a reason to stand beside them.
    pub(super) reasons: Phrase,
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
        let is_quiet = |name: &str| self.formula.quiet.contains(&name);
        let may_go = self.branch(term).is_some_and(|(it, _)| matches!(it, Expression::Number(_)))
            || term.names().iter().any(|slot| match slot {
                Slot::Input(place) => is_quiet(self.formula.inputs[*place].name()),
                Slot::Constant(name, _) => is_quiet(name),
                _ => false,
            });
        !self.is_own && self.inputs.is_some() && may_go && term.value(&self.given()) == Ok(idle)
    }

    pub(super) fn write(&mut self, expression: &Expression<Slot>) -> Expression<Phrase> {
        if let Some((value, condition)) = self.branch(expression) {
            let (value, reason) = (self.write(value), condition.map(|it| self.reason(it)));
            if value.operands().is_empty() {
                return Expression::Name([flattened(&value), reason.unwrap_or_default()].concat());
            }
            self.reasons.extend(reason.into_iter().flatten());
            return value;
        }
        match expression {
            Expression::Name(slot) => Expression::Name(self.leaf(slot)),
            Expression::Binary(Operator::Add | Operator::Subtract, terms)
                if self.does_nothing(&terms[1], 0.0) =>
            {
                self.write(&terms[0])
            }
            Expression::Binary(Operator::Multiply, factors)
                if self.does_nothing(&factors[1], 1.0) =>
            {
                self.write(&factors[0])
            }
            other => {
                other.with_operands(|it| self.write(it)).unwrap_or(Expression::Name(Vec::new()))
            }
        }
    }

    /// The sum before its last rounding, which a built-in formula's working puts in words.
    pub(super) fn before_rounding<'e>(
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
