//! The least and the most that an expression can come to. A span may be too wide, and is never
//! too narrow, so whatever it rules out cannot happen.

use crate::expression::{Expression, Function, Operator, arithmetic};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub const ANY: Span = Span { low: f64::NEG_INFINITY, high: f64::INFINITY };

    pub fn new(low: f64, high: f64) -> Span {
        Span { low, high }
    }

    fn around(values: impl IntoIterator<Item = f64>) -> Span {
        let widen = |span: Span, it: f64| {
            if it.is_nan() { Span::ANY } else { Span::new(span.low.min(it), span.high.max(it)) }
        };
        values.into_iter().fold(Span::new(f64::INFINITY, f64::NEG_INFINITY), widen)
    }

    fn of_truth(may_fail: bool, may_hold: bool) -> Span {
        Span::new((!may_fail).into(), may_hold.into())
    }

    pub fn may_hold(self) -> bool {
        self != Span::new(0.0, 0.0)
    }

    fn may_fail(self) -> bool {
        self.low <= 0.0 && self.high >= 0.0
    }

    /// For a function that never falls.
    pub fn map(self, rising: impl Fn(f64) -> f64) -> Span {
        Span::new(rising(self.low), rising(self.high))
    }

    fn not(self) -> Span {
        Span::of_truth(self.may_hold(), self.may_fail())
    }

    /// For an operation whose extremes are at the corners.
    fn corners(self, other: Span, operation: impl Fn(f64, f64) -> f64) -> Span {
        Span::around(
            [self.low, self.high]
                .into_iter()
                .flat_map(|a| [operation(a, other.low), operation(a, other.high)]),
        )
    }

    fn below(self, other: Span) -> Span {
        let is_below =
            |a: f64, b: f64| if (a - b).is_finite() { arithmetic::below(a, b) } else { a < b };
        Span::of_truth(!is_below(self.high, other.low), is_below(self.low, other.high))
    }

    fn apply(self, operator: Operator, other: Span) -> Span {
        match operator {
            Operator::Add => self.corners(other, |a, b| a + b),
            Operator::Subtract => self.corners(other, |a, b| a - b),
            Operator::Multiply => self.corners(other, |a, b| a * b),
            Operator::Divide if !other.may_fail() => self.corners(other, |a, b| a / b),
            Operator::Divide | Operator::Power => Span::ANY,
            Operator::Below => self.below(other),
            Operator::Above => other.below(self),
            Operator::AtLeast => self.below(other).not(),
            Operator::AtMost => other.below(self).not(),
            Operator::Unequal => self.below(other).apply(Operator::Or, other.below(self)),
            Operator::Equal => self.apply(Operator::Unequal, other).not(),
            Operator::And => Span::of_truth(
                self.may_fail() || other.may_fail(),
                self.may_hold() && other.may_hold(),
            ),
            Operator::Or => self.not().apply(Operator::And, other.not()).not(),
        }
    }

    pub fn of<N>(expression: &Expression<N>, name: &impl Fn(&N) -> Span) -> Span {
        let all = Vec::from_iter(expression.operands().iter().map(|it| Span::of(it, name)));
        let fold = |pick: fn(f64, f64) -> f64| {
            all[1..].iter().fold(all[0], |best, &next| best.corners(next, pick))
        };
        match expression {
            Expression::Number(number) => Span::new(*number, *number),
            Expression::Name(own) => name(own),
            Expression::Negative(_) => Span::new(-all[0].high, -all[0].low),
            Expression::Not(_) => all[0].not(),
            Expression::Percent(_) => all[0].map(|it| it / 100.0),
            Expression::Binary(operator, _) => all[0].apply(*operator, all[1]),
            Expression::Call(Function::Min, _) => fold(f64::min),
            Expression::Call(Function::Max, _) => fold(f64::max),
            Expression::Call(Function::Round, _) if all.len() == 1 => all[0].map(arithmetic::round),
            Expression::Call(Function::Floor, _) => all[0].map(arithmetic::floor),
            Expression::Call(Function::Ceil, _) => all[0].map(arithmetic::ceil),
            Expression::Call(Function::If, _) => Span::around(
                all.iter().skip(1).step_by(2).chain(all.last()).flat_map(|it| [it.low, it.high]),
            ),
            Expression::Call(..) | Expression::Apply(..) => Span::ANY,
        }
    }
}
