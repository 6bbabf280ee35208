//! Every value of an expression with dice, and its chance.

use std::collections::BTreeMap;

use ordered_float::OrderedFloat;
use strum::VariantArray;

use crate::engine::{ChanceTable, Unit};
use crate::expression::{DICE, Expression, Name, Operator, Scope};
use crate::form::{Problem, Range, read_game_formula};
use crate::message::{Message, msg};
use crate::rules::game_file::{Query, answers_of_pool};
use crate::store::NamedRolls;

const MOST_DICE: f64 = 60.0;
const MOST_SIDES: f64 = 100.0;
/// Values that may be combined in working out one question.
const MOST_WORK: usize = 2_000_000;

/// Each value with its chance, from the lowest up.
pub type Spread = Vec<(f64, f64)>;

#[derive(Clone)]
pub struct DiceQuestion {
    pub text: String,
    pub rolls: NamedRolls,
    expression: Expression,
    /// Of the expression. A condition's values are 0 and 1.
    pub spread: Spread,
    /// Of what a comparison looks at, or else of the expression again.
    pub looked_at: Spread,
    /// How many equally likely ways all its dice can fall.
    pub ways: f64,
}

struct NoNames;

impl Scope<Name> for NoNames {
    fn number(&self, _: &Name) -> f64 {
        f64::NAN
    }
}

#[derive(Default)]
struct Counter {
    /// The named rolls, as they have fallen for the moment.
    named: Vec<(String, f64)>,
    work: usize,
}

fn merged(all: impl IntoIterator<Item = (f64, f64)>) -> Spread {
    let mut chances = BTreeMap::new();
    for (value, chance) in all.into_iter().filter(|(_, chance)| *chance > 0.0) {
        *chances.entry(OrderedFloat(Range::tidy(value))).or_default() += chance;
    }
    chances.into_iter().map(|(value, chance)| (value.0, chance)).collect()
}

/// The count and the sides, if it is dice.
fn size(expression: &Expression) -> Option<Result<[f64; 2], Message>> {
    let Expression::Apply(name, values) = expression else { return None };
    (name.text == DICE).then(|| {
        let fits = |number: f64, most| number.fract() == 0.0 && (1.0..=most).contains(&number);
        match values[..] {
            [Expression::Number(count), Expression::Number(sides)]
                if fits(count, MOST_DICE) && fits(sides, MOST_SIDES) =>
            {
                Ok([count, sides])
            }
            _ => Err(msg!("problem-dice-size", dice = MOST_DICE, sides = MOST_SIDES)),
        }
    })
}

fn ways(expression: &Expression) -> f64 {
    match size(expression) {
        Some(Ok([count, sides])) => sides.powf(count),
        _ => expression.operands().iter().map(ways).product(),
    }
}

impl Counter {
    fn spend(&mut self, work: usize) -> Result<(), Message> {
        self.work = self.work.saturating_add(work);
        (self.work <= MOST_WORK).then_some(()).ok_or_else(|| msg!("problem-dice-work"))
    }

    fn query(&mut self, name: &Name, values: &[Expression]) -> Result<Spread, Message> {
        let names = Vec::from_iter(Query::VARIANTS.iter().map(|&it| <&str>::from(it)));
        let place = names
            .iter()
            .position(|it| *it == name.text)
            .ok_or_else(|| Problem::unknown_name(&name.text, &names))?;
        let misused = || msg!("problem-dice-query", name = &name.text);
        let [dice, Expression::Number(figure)] = values else { return Err(misused()) };
        let [count, sides] = size(dice).ok_or_else(misused)??;
        self.spend((count * count * sides * sides) as usize / 10)?;
        let answers =
            answers_of_pool(count as usize, sides as u8, Query::VARIANTS[place], *figure as i32);
        Ok(merged(
            answers
                .ok_or_else(|| msg!("problem-dice-work"))?
                .into_iter()
                .map(|(it, chance)| (it.into(), chance)),
        ))
    }

    /// No two operands share a die, so every value of one meets every value of the others.
    fn spread(&mut self, expression: &Expression) -> Result<Spread, Message> {
        if let Some([count, sides]) = size(expression).transpose()? {
            self.spend((count * count * sides * sides) as usize / 100)?;
            let table = ChanceTable::sum_of(count as usize, 1, sides as i32);
            return Ok((table.lowest()..)
                .map(f64::from)
                .zip(table.chances().iter().copied())
                .collect());
        }
        let operands: Vec<Spread> = match expression {
            Expression::Apply(name, values) => return self.query(name, values),
            Expression::Name(name) => {
                let known = Vec::from_iter(self.named.iter().map(|(name, _)| name));
                let found = self.named.iter().find(|(it, _)| it.to_lowercase() == name.text);
                return found
                    .map(|(_, value)| vec![(*value, 1.0)])
                    .ok_or_else(|| Problem::unknown_name(&name.text, &known));
            }
            _ => {
                expression.operands().iter().map(|it| self.spread(it)).collect::<Result<_, _>>()?
            }
        };
        let count = operands.iter().map(Vec::len).fold(1, usize::saturating_mul);
        self.spend(count.saturating_mul(operands.len().max(1)))?;
        let outcome = |mut number: usize| {
            let (mut spreads, mut chance) = (operands.iter(), 1.0);
            let filled = expression.with_operands(|_| {
                let own = spreads.next().map_or(&[(0.0, 1.0)][..], Vec::as_slice);
                let (value, share) = own[number % own.len()];
                (number, chance) = (number / own.len(), chance * share);
                Expression::Number(value)
            });
            Ok((filled.map_or(Ok(0.0), |it| it.value(&NoNames))?, chance))
        };
        (0..count).map(outcome).collect::<Result<Vec<_>, Message>>().map(merged)
    }

    /// For each way that the named rolls can fall.
    fn under(
        &mut self,
        rolls: &[(String, Expression)],
        expression: &Expression,
    ) -> Result<Spread, Message> {
        let Some(((name, roll), later)) = rolls.split_first() else {
            return self.spread(expression);
        };
        let mut all = Vec::new();
        for (value, chance) in self.spread(roll)? {
            self.named.push((name.clone(), value));
            all.extend(
                self.under(later, expression)?.into_iter().map(|(it, share)| (it, chance * share)),
            );
            self.named.pop();
            self.spend(1)?;
        }
        Ok(merged(all))
    }
}

fn read(text: &str) -> Result<Expression, Message> {
    read_game_formula(text).map_err(|fault| fault.describe(text))
}

fn mean(spread: &Spread) -> f64 {
    spread.iter().map(|(value, chance)| value * chance).sum()
}

impl DiceQuestion {
    pub fn new(text: &str, rolls: &NamedRolls) -> Result<DiceQuestion, Problem> {
        let fault = |message| Problem::at("is", message);
        let expression = read(text).map_err(fault)?;
        let named = DiceQuestion::named(rolls).map_err(|it| Problem::at("rolls", it))?;
        let spread = Counter::default().under(&named, &expression).map_err(fault)?;
        let looked_at = match DiceQuestion::comparison(&expression) {
            Some((_, left, _)) => Counter::default().under(&named, left).map_err(fault)?,
            None => spread.clone(),
        };
        let ways = named.iter().map(|(_, roll)| roll).chain([&expression]).map(ways).product();
        Ok(DiceQuestion {
            text: text.trim().into(),
            rolls: rolls.clone(),
            expression,
            spread,
            looked_at,
            ways,
        })
    }

    fn named(rolls: &NamedRolls) -> Result<Vec<(String, Expression)>, Message> {
        rolls.iter().map(|(name, roll)| Ok((name.clone(), read(roll)?))).collect()
    }

    /// If it compares something with a plain number.
    fn comparison(expression: &Expression) -> Option<(Operator, &Expression, f64)> {
        match expression {
            Expression::Binary(Operator::And | Operator::Or, _) => None,
            Expression::Binary(operator, operands) if expression.is_condition() => {
                match &**operands {
                    [left, Expression::Number(number)] => Some((*operator, left, *number)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn unit(&self) -> Unit {
        if self.expression.is_condition() { Unit::Chance } else { Unit::Number }
    }

    pub fn answer(&self) -> f64 {
        mean(&self.spread)
    }

    /// The values that meet its comparison, with their chances. Nothing, if it has none.
    pub fn passing(&self) -> Option<Spread> {
        let (operator, _, number) = DiceQuestion::comparison(&self.expression)?;
        let passes = |(value, _): &(f64, f64)| {
            Expression::binary(operator, Expression::Number(*value), Expression::Number(number))
                .value(&NoNames)
                == Ok(1.0)
        };
        Some(self.looked_at.iter().copied().filter(passes).collect())
    }

    /// What it would be, were the number that it compares with counted on the other side.
    pub fn with_boundary_mistaken(&self) -> Option<f64> {
        let (operator, _, number) = DiceQuestion::comparison(&self.expression)?;
        let (_, at_boundary) = self.looked_at.iter().find(|(value, _)| *value == number)?;
        match operator {
            Operator::Above | Operator::Below => Some(self.answer() + at_boundary),
            Operator::AtLeast | Operator::AtMost => Some(self.answer() - at_boundary),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(text: &str) -> Result<f64, String> {
        let rolls = vec![("Total".into(), "2d6".into())];
        DiceQuestion::new(text, &rolls).map(|it| it.answer()).map_err(|it| it.message.id.into())
    }

    #[test]
    fn answers_are_those_of_counting() {
        for (text, expected) in [
            ("2d6 = 7", 6.0 / 36.0),
            ("d6 = d6", 1.0 / 6.0),
            ("total = 7 or total = 11", 8.0 / 36.0),
            ("total - total", 0.0),
            ("max(d20, d20) >= 11", 0.75),
            ("highest(4d6, 3)", 15869.0 / 1296.0),
            ("count_at_least(3d6, 6) >= 1", 91.0 / 216.0),
            ("if(d20 > 5, 1d8 + 2, 0)", 0.75 * 6.5),
        ] {
            assert!((answer(text).unwrap() - expected).abs() < 1e-9, "{text}");
        }
    }

    #[test]
    fn too_much_is_refused() {
        assert_eq!(answer("1000d6"), Err("problem-dice-size".into()));
        assert_eq!(answer("60d100 * 60d100"), Err("problem-dice-work".into()));
        assert_eq!(answer("6 / (d6 - 1)"), Err("problem-formula-divides-by-zero".into()));
    }
}
