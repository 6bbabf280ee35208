//! A numeric field of a matchup, to be turned.

use serde_json::{Value, json};

use crate::form::{DiceSum, Path, Problem, Range, Shape};
use crate::games::{Matchup, Part};
use crate::message::msg;

/// Dice are turned by their flat number.
#[derive(Clone, Debug, PartialEq)]
pub struct TunableField {
    pub part: Part,
    pub path: Path,
    pub range: Range,
    /// An unset field has none, unless another stands in for it.
    pub value: Option<f64>,
    pub dice: Option<DiceSum>,
    /// If it is a shorthand for several fields, their mean.
    pub mean: Option<f64>,
}

impl TunableField {
    pub fn all(matchup: &Matchup, part: Part) -> Vec<TunableField> {
        let nodes = matchup.form(part).nodes().into_iter();
        let numeric =
            nodes.filter(|node| matches!(node.shape.when_set(), Shape::Number(_) | Shape::Dice));
        numeric.filter_map(|node| TunableField::at(matchup, part, node.path).ok()).collect()
    }

    pub fn at(matchup: &Matchup, part: Part, path: Path) -> Result<TunableField, Problem> {
        let form = matchup.form(part);
        let shape = form.shape_at(&path).map_err(|problem| problem.under(part.key()))?;
        let node = form.node(&path).ok();
        let dice = node.as_ref().and_then(|node| DiceSum::parse(node.value.as_str()?));
        match (shape.when_set(), dice) {
            (Shape::Number(range), _) => {
                let ceiling = node.as_ref().and_then(|node| form.ceiling(node));
                let mean = node.as_ref().and_then(|node| form.mean_of_siblings(node));
                let value = node.and_then(|node| node.value.as_f64()).or(ceiling);
                let range = Range { max: ceiling.unwrap_or(range.max), ..*range };
                Ok(TunableField { part, path, range, value, dice: None, mean })
            }
            (Shape::Dice, Some(dice)) => {
                let most = f64::from(DiceSum::MOST_FLAT);
                let range = Range { min: -most, max: most, step: 1.0, whole: true, percent: false };
                Ok(TunableField {
                    part,
                    path,
                    range,
                    value: Some(dice.flat.into()),
                    dice: Some(dice),
                    mean: None,
                })
            }
            _ => Err(Problem::new(&path, msg!("problem-not-numeric")).under(part.key())),
        }
    }

    /// As `--set` names it.
    pub fn name(&self) -> String {
        format!("{}.{}", self.part.key(), self.path)
    }

    /// Where a search begins.
    pub fn start(&self) -> f64 {
        self.value.or(self.mean).unwrap_or(0_f64.clamp(self.range.min, self.range.max))
    }

    /// The value so many steps from `from`, held to the range.
    pub fn moved(&self, from: f64, steps: f64) -> f64 {
        Range::tidy(from + steps * self.range.step).clamp(self.range.min, self.range.max)
    }

    /// What the field holds when turned to `number`.
    pub fn stored(&self, number: f64) -> Result<Value, Problem> {
        let refusal = |message| Problem::new(&self.path, message).under(self.part.key());
        let value = self.range.admit(number).map_err(refusal)?;
        Ok(self
            .dice
            .as_ref()
            .map_or(value, |dice| json!(dice.with_flat(number as i32).to_string())))
    }

    /// The result is checked only when it is made ready to fight.
    pub fn turned(&self, matchup: &Matchup, number: f64) -> Result<Matchup, Problem> {
        let mut turned = matchup.clone();
        turned.form_mut(self.part).set(&self.path, self.stored(number)?)?;
        Ok(turned)
    }

    /// Nothing, if the rules refuse that value.
    pub(super) fn try_turned(&self, matchup: &Matchup, number: f64) -> Option<Matchup> {
        self.turned(matchup, number).ok().filter(|turned| turned.problems(self.part).is_empty())
    }
}
