//! Works an expression out.

use super::arithmetic as does;
use super::function::Function;
use super::tree::{Expression, Operator};

/// What the names stand for.
pub trait Scope<N> {
    fn number(&self, name: &N) -> f64;

    /// If the name is a list's.
    fn list<'a>(&'a self, _name: &'a N) -> Option<&'a [f64]> {
        None
    }

    /// The value of a function that the scope supplies.
    fn apply(&self, _function: &N, _values: &[Expression<N>]) -> Result<f64, Undefined> {
        Err(Undefined::NotFinite)
    }
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    DivisionByZero,
    NotFinite,
    TableDoesNotRise,
}

fn finite(number: f64) -> Result<f64, Undefined> {
    if number.is_finite() { Ok(number) } else { Err(Undefined::NotFinite) }
}

impl Operator {
    #[inline(always)]
    fn apply(self, a: f64, b: f64) -> Result<f64, Undefined> {
        finite(match self {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide if b == 0.0 => return Err(Undefined::DivisionByZero),
            Operator::Divide => a / b,
            Operator::Power => does::power(a, b),
            Operator::Below => does::below(a, b).into(),
            Operator::AtMost => (!does::below(b, a)).into(),
            Operator::Equal => does::equal(a, b).into(),
            Operator::Unequal => (!does::equal(a, b)).into(),
            Operator::AtLeast => (!does::below(a, b)).into(),
            Operator::Above => does::below(b, a).into(),
            Operator::And => (a != 0.0 && b != 0.0).into(),
            Operator::Or => (a != 0.0 || b != 0.0).into(),
        })
    }
}

impl<N> Expression<N> {
    /// Every part of it must be a finite number, but for those that `if`, `and` and `or` pass over.
    #[inline(always)]
    pub fn value(&self, scope: &impl Scope<N>) -> Result<f64, Undefined> {
        match self {
            Expression::Number(number) => Ok(*number),
            Expression::Name(name) => Ok(scope.number(name)),
            _ => self.value_of_operation(scope),
        }
    }

    fn value_of_operation(&self, scope: &impl Scope<N>) -> Result<f64, Undefined> {
        match self {
            Expression::Number(_) | Expression::Name(_) => self.value(scope),
            Expression::Negative(inner) => Ok(-inner.value(scope)?),
            Expression::Not(inner) => Ok((inner.value(scope)? == 0.0).into()),
            Expression::Percent(inner) => Ok(inner.value(scope)? / 100.0),
            Expression::Binary(operator, operands) => match (operator, operands[0].value(scope)?) {
                (Operator::And, 0.0) => Ok(0.0),
                (Operator::Or, left) if left != 0.0 => Ok(1.0),
                (_, left) => operator.apply(left, operands[1].value(scope)?),
            },
            Expression::Call(function, values) => finite(call(*function, values, scope)?),
            Expression::Apply(function, values) => scope.apply(function, values),
        }
    }

    /// The value of an `if` that counts, and the condition that chose it, unless it is the last.
    pub fn branch<'a>(
        values: &'a [Self],
        scope: &impl Scope<N>,
    ) -> Result<(&'a Self, Option<&'a Self>), Undefined> {
        for [condition, value] in values.as_chunks::<2>().0 {
            if condition.value(scope)? != 0.0 {
                return Ok((value, Some(condition)));
            }
        }
        Ok((&values[values.len() - 1], None))
    }
}

/// The parser has checked the count of the values.
fn call<N>(
    function: Function,
    values: &[Expression<N>],
    scope: &impl Scope<N>,
) -> Result<f64, Undefined> {
    let nth = |index: usize| values[index].value(scope);
    let fold = |pick: fn(f64, f64) -> f64| {
        (1..values.len()).try_fold(nth(0)?, |best, index| Ok(pick(best, nth(index)?)))
    };
    let look_up = |read: fn(f64, &[f64]) -> f64, keys_every: Option<usize>| {
        let table = match values {
            [_, Expression::Name(name)] if scope.list(name).is_some() => {
                scope.list(name).unwrap_or_default().to_vec()
            }
            _ => (1..values.len()).map(nth).collect::<Result<_, _>>()?,
        };
        if keys_every.is_some_and(|every| !table.iter().step_by(every).is_sorted_by(|a, b| a < b)) {
            return Err(Undefined::TableDoesNotRise);
        }
        Ok(read(nth(0)?, &table))
    };
    Ok(match function {
        Function::If => Expression::branch(values, scope)?.0.value(scope)?,
        Function::Min => fold(does::min)?,
        Function::Max => fold(does::max)?,
        Function::Clamp => does::clamp(nth(0)?, nth(1)?, nth(2)?),
        Function::Abs => nth(0)?.abs(),
        Function::Round if values.len() == 2 => does::round_to(nth(0)?, nth(1)?),
        Function::Round => does::round(nth(0)?),
        Function::Floor => does::floor(nth(0)?),
        Function::Ceil => does::ceil(nth(0)?),
        Function::Trunc => does::trunc(nth(0)?),
        Function::Mod => {
            let (number, by) = (nth(0)?, nth(1)?);
            number - by * does::floor(Operator::Divide.apply(number, by)?)
        }
        Function::Sqrt => nth(0)?.sqrt(),
        Function::Exp => does::exp(nth(0)?),
        Function::Ln => does::ln(nth(0)?),
        Function::Steps => look_up(does::steps, Some(2))?,
        Function::Lines => look_up(does::lines, Some(2))?,
        Function::Item => look_up(does::item, None)?,
        Function::Position => look_up(does::position, Some(1))?,
    })
}
