//! Writes an expression out, with only the brackets that it needs.

use super::tree::{Binding, Expression, Operator};

/// One piece of a written expression. Numbers, names and words are left to the reader's language.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece<N> {
    /// With the spaces around it.
    Sign(&'static str),
    /// `and`, `or`, `not`, or a function's name.
    Word(&'static str),
    /// It parts a function's values.
    Comma,
    Number(f64),
    Name(N),
}

impl Operator {
    fn write<N>(self, pieces: &mut Vec<Piece<N>>) {
        let word = |word| vec![Piece::Sign(" "), Piece::Word(word), Piece::Sign(" ")];
        let sign = |sign| vec![Piece::Sign(sign)];
        pieces.extend(match self {
            Operator::Or => word("or"),
            Operator::And => word("and"),
            Operator::Below => sign(" < "),
            Operator::AtMost => sign(" ≤ "),
            Operator::Equal => sign(" = "),
            Operator::Unequal => sign(" ≠ "),
            Operator::AtLeast => sign(" ≥ "),
            Operator::Above => sign(" > "),
            Operator::Add => sign(" + "),
            Operator::Subtract => sign(" − "),
            Operator::Multiply => sign(" × "),
            Operator::Divide => sign(" / "),
            Operator::Power => sign("^"),
        });
    }
}

impl<N: Clone> Expression<N> {
    pub fn pieces(&self) -> Vec<Piece<N>> {
        let mut pieces = Vec::new();
        self.write(Binding::Or, &mut pieces);
        pieces
    }

    fn write(&self, needed: Binding, pieces: &mut Vec<Piece<N>>) {
        if self.binding() < needed {
            pieces.push(Piece::Sign("("));
            self.write(Binding::Or, pieces);
            pieces.push(Piece::Sign(")"));
            return;
        }
        match self {
            Expression::Number(number) => pieces.push(Piece::Number(*number)),
            Expression::Name(name) => pieces.push(Piece::Name(name.clone())),
            Expression::Negative(inner) => {
                pieces.push(Piece::Sign("−"));
                inner.write(Binding::Power, pieces);
            }
            Expression::Not(inner) => {
                pieces.extend([Piece::Word("not"), Piece::Sign(" ")]);
                inner.write(Binding::Atom, pieces);
            }
            Expression::Percent(inner) => {
                inner.write(Binding::Atom, pieces);
                pieces.push(Piece::Sign("%"));
            }
            Expression::Binary(operator, operands) => {
                let [left, right] = operator.operand_bindings();
                operands[0].write(left, pieces);
                operator.write(pieces);
                let is_exponent = *operator == Operator::Power;
                operands[1].write(if is_exponent { Binding::Atom } else { right }, pieces);
            }
            Expression::Call(function, _) => self.write_call(Piece::Word(function.name()), pieces),
            Expression::Apply(name, _) => self.write_call(Piece::Name(name.clone()), pieces),
        }
    }

    fn write_call(&self, function: Piece<N>, pieces: &mut Vec<Piece<N>>) {
        pieces.extend([function, Piece::Sign("(")]);
        for (index, value) in self.operands().iter().enumerate() {
            pieces.extend((index > 0).then_some(Piece::Comma));
            value.write(Binding::Or, pieces);
        }
        pieces.push(Piece::Sign(")"));
    }
}
