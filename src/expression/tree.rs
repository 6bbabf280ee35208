//! An expression, once it has been read.

use std::ops::Range;

use super::function::Function;

/// `N` is what stands for a name: its text at first, and later where its number comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression<N = Name> {
    Number(f64),
    Name(N),
    Negative(Box<Expression<N>>),
    Not(Box<Expression<N>>),
    /// A hundredth of it.
    Percent(Box<Expression<N>>),
    Binary(Operator, Box<[Expression<N>; 2]>),
    Call(Function, Vec<Expression<N>>),
    /// A function that the scope supplies. Only a game file's expressions have them.
    Apply(N, Vec<Expression<N>>),
}

/// In lower case, with its parts joined by dots: `attacker.weapons.0.power`.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Range<usize>,
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.text == other.text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

/// How tightly an operator holds its operands, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negative,
    Power,
    Percent,
    Atom,
}

impl Operator {
    pub(super) fn binding(self) -> Binding {
        match self {
            Operator::Or => Binding::Or,
            Operator::And => Binding::And,
            Operator::Add | Operator::Subtract => Binding::Sum,
            Operator::Multiply | Operator::Divide => Binding::Product,
            Operator::Power => Binding::Power,
            _ => Binding::Comparison,
        }
    }

    /// How tightly its left and its right operand must hold together, to need no brackets.
    pub(super) fn operand_bindings(self) -> [Binding; 2] {
        match self.binding() {
            Binding::Or => [Binding::Or, Binding::And],
            Binding::And => [Binding::And, Binding::Not],
            Binding::Sum => [Binding::Sum, Binding::Product],
            Binding::Product => [Binding::Product, Binding::Negative],
            Binding::Power => [Binding::Percent, Binding::Negative],
            _ => [Binding::Sum, Binding::Sum],
        }
    }
}

impl<N> Expression<N> {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Expression::Binary(operator, Box::new([left, right]))
    }

    pub(super) fn binding(&self) -> Binding {
        match self {
            Expression::Negative(_) => Binding::Negative,
            Expression::Not(_) => Binding::Not,
            Expression::Percent(_) => Binding::Percent,
            Expression::Binary(operator, _) => operator.binding(),
            _ => Binding::Atom,
        }
    }

    /// Whether its last operation gives a yes or a no.
    pub fn is_condition(&self) -> bool {
        self.binding() <= Binding::Comparison
    }

    pub fn operands(&self) -> &[Self] {
        match self {
            Expression::Number(_) | Expression::Name(_) => &[],
            Expression::Negative(inner) | Expression::Not(inner) | Expression::Percent(inner) => {
                std::slice::from_ref(inner)
            }
            Expression::Binary(_, operands) => &**operands,
            Expression::Call(_, values) | Expression::Apply(_, values) => values,
        }
    }

    /// From left to right.
    pub fn names(&self) -> Vec<&N> {
        match self {
            Expression::Name(name) => vec![name],
            Expression::Apply(name, values) => {
                [name].into_iter().chain(values.iter().flat_map(Expression::names)).collect()
            }
            _ => self.operands().iter().flat_map(Expression::names).collect(),
        }
    }

    /// The same expression with other names. `rename` is told whether a list may stand there.
    pub fn try_map<M, E>(
        &self,
        rename: &mut impl FnMut(&N, bool) -> Result<M, E>,
    ) -> Result<Expression<M>, E> {
        Ok(match self {
            Expression::Number(number) => Expression::Number(*number),
            Expression::Name(name) => Expression::Name(rename(name, false)?),
            Expression::Negative(inner) => Expression::Negative(inner.try_map(rename)?.into()),
            Expression::Not(inner) => Expression::Not(inner.try_map(rename)?.into()),
            Expression::Percent(inner) => Expression::Percent(inner.try_map(rename)?.into()),
            Expression::Binary(operator, operands) => {
                let [left, right] = &**operands;
                Expression::binary(*operator, left.try_map(rename)?, right.try_map(rename)?)
            }
            Expression::Call(function, values) => {
                let values = match &values[..] {
                    [first, Expression::Name(list)] if function.reads_a_table() => {
                        vec![first.try_map(rename)?, Expression::Name(rename(list, true)?)]
                    }
                    _ => values.iter().map(|it| it.try_map(rename)).collect::<Result<_, _>>()?,
                };
                Expression::Call(*function, values)
            }
            Expression::Apply(name, values) => {
                let name = rename(name, false)?;
                Expression::Apply(
                    name,
                    values.iter().map(|it| it.try_map(rename)).collect::<Result<_, _>>()?,
                )
            }
        })
    }

    /// The same operation on other operands. Nothing, for a name or a function of the scope's.
    pub fn with_operands<M>(
        &self,
        mut change: impl FnMut(&Self) -> Expression<M>,
    ) -> Option<Expression<M>> {
        Some(match self {
            Expression::Name(_) | Expression::Apply(..) => return None,
            Expression::Number(number) => Expression::Number(*number),
            Expression::Negative(inner) => Expression::Negative(change(inner).into()),
            Expression::Not(inner) => Expression::Not(change(inner).into()),
            Expression::Percent(inner) => Expression::Percent(change(inner).into()),
            Expression::Binary(operator, operands) => {
                Expression::Binary(*operator, operands.each_ref().map(change).into())
            }
            Expression::Call(function, values) => {
                Expression::Call(*function, values.iter().map(change).collect())
            }
        })
    }
}
