//! A numeric field of a matchup, to be turned.

use serde_json::{Value, json};

use crate::actor::Side;
use crate::form::{DiceSum, EXTRA, Form, Path, Problem, Range, Shape};
use crate::games::{FormKey, Matchup, Owner};
use crate::message::msg;

/// Dice are turned by their flat number.
#[derive(Clone, Debug, PartialEq)]
pub struct TunableField {
    pub owner: Owner,
    pub path: Path,
    pub range: Range,
    /// An unset field has none, unless another stands in for it. Nor do fighters who differ in it.
    pub value: Option<f64>,
    pub dice: Option<DiceSum>,
    /// If it is a shorthand for several fields, or the fighters differ in it, the mean.
    pub mean: Option<f64>,
    /// What side B gets beyond side A, when all fighters are turned.
    gap: f64,
}

fn is_extra(path: &Path) -> bool {
    path.0.first().is_some_and(|first| first == EXTRA)
}

impl TunableField {
    /// For all fighters, only their extra stats are listed. A mixed team's are listed by member.
    pub fn all(matchup: &Matchup, owner: Owner) -> Vec<TunableField> {
        if let Owner::Team(side) = owner
            && matchup.sides[side].distinct().nth(1).is_some()
        {
            let members = matchup.sides[side].distinct().map(|it| Owner::Member(side.member(it)));
            return members.flat_map(|member| TunableField::all(matchup, member)).collect();
        }
        let Ok(forms) = owner.forms(matchup) else { return Vec::new() };
        let nodes = matchup.form(forms[0]).nodes().into_iter();
        let numeric =
            nodes.filter(|node| matches!(node.shape.when_set(), Shape::Number(_) | Shape::Dice));
        let in_use = numeric.filter(|node| !node.path.is_in_bag());
        let listed = in_use.filter(|node| owner != Owner::AllFighters || is_extra(&node.path));
        listed.filter_map(|node| TunableField::at(matchup, owner, &node.path).ok()).collect()
    }

    pub fn at(matchup: &Matchup, owner: Owner, path: &Path) -> Result<TunableField, Problem> {
        let of = |key: FormKey| {
            let form = matchup.form(key);
            TunableField::of(form, owner, form.spelt(path)).map_err(|it| it.under(&key.key()))
        };
        let each = owner.forms(matchup)?.into_iter().map(of).collect::<Result<Vec<_>, _>>()?;
        let mut field = each[0].clone();
        if each.iter().any(|it| it.value != field.value) {
            let steps = each.iter().map(TunableField::start).sum::<f64>() / field.range.step;
            let mean = Range::tidy((steps / each.len() as f64).round() * field.range.step);
            (field.value, field.mean) = (None, Some(mean));
        }
        Ok(field)
    }

    fn of(form: &Form, owner: Owner, path: Path) -> Result<TunableField, Problem> {
        form.refuse_if_derived(&path)?;
        // Turning a stat that the fighter lacks would add it, and show that it changes nothing.
        let shape = if is_extra(&path) { form.node(&path)?.shape } else { form.shape_at(&path)? };
        let node = form.node(&path).ok();
        let dice = node.as_ref().and_then(|node| DiceSum::parse(node.value.as_str()?));
        match (shape.when_set(), dice) {
            (Shape::Number(range), _) => {
                let ceiling = node.as_ref().and_then(|node| form.ceiling(node));
                let mean = node.as_ref().and_then(|node| form.mean_of_siblings(node));
                let value = node.and_then(|node| node.value.as_f64()).or(ceiling);
                let range = Range { max: ceiling.unwrap_or(range.max), ..*range };
                Ok(TunableField { owner, path, range, value, dice: None, mean, gap: 0.0 })
            }
            (Shape::Dice, Some(dice)) => {
                let (most, value) = (f64::from(DiceSum::MOST_FLAT), Some(dice.flat.into()));
                let range = Range { min: -most, max: most, step: 1.0, whole: true, percent: false };
                Ok(TunableField {
                    owner,
                    path,
                    range,
                    value,
                    dice: Some(dice),
                    mean: None,
                    gap: 0.0,
                })
            }
            _ => Err(Problem::new(&path, msg!("problem-not-numeric"))),
        }
    }

    /// Turned so, fighters who differ in the field keep their difference. Its value is side A's.
    pub(super) fn keeping_gap(self, matchup: &Matchup) -> TunableField {
        if self.owner != Owner::AllFighters {
            return self;
        }
        let of = |side| TunableField::at(matchup, Owner::Team(side), &self.path).ok()?.value;
        match (of(Side::A), of(Side::B)) {
            (Some(a), Some(b)) => TunableField { value: Some(a), mean: None, gap: b - a, ..self },
            _ => self,
        }
    }

    pub fn is_extra_stat(&self) -> bool {
        is_extra(&self.path)
    }

    /// The finest part of a step that a search tries. One step of an extra stat may be a great deal.
    pub(super) fn grain(&self) -> f64 {
        match self {
            field if field.is_extra_stat() => 0.001,
            field if field.range.whole => 1.0,
            _ => 0.1,
        }
    }

    /// As `--set` names it.
    pub fn name(&self) -> String {
        format!("{}.{}", self.owner.key(), self.path)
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
        let refusal = |message| Problem::new(&self.path, message).under(&self.owner.key());
        let value = self.range.admit(number).map_err(refusal)?;
        Ok(self
            .dice
            .as_ref()
            .map_or(value, |dice| json!(dice.with_flat(number as i32).to_string())))
    }

    /// The result is checked only when it is made ready to fight.
    pub fn turned(&self, matchup: &Matchup, number: f64) -> Result<Matchup, Problem> {
        let mut turned = matchup.clone();
        for key in self.owner.forms(matchup)? {
            let (owner, number) = match key {
                FormKey::Fighter(actor) => (
                    Owner::Member(actor),
                    number + if actor.side == Side::B { self.gap } else { 0.0 },
                ),
                FormKey::Rules => (Owner::Rules, number),
            };
            // Each fighter has its own dice, and its own spelling of an extra stat.
            let own = TunableField::at(matchup, owner, &self.path)?;
            let stored = TunableField { range: self.range, owner: self.owner, ..own.clone() }
                .stored(number)?;
            turned.form_mut(key).set(&own.path, stored)?;
        }
        Ok(turned)
    }

    /// Nothing, if the rules refuse that value.
    pub(super) fn try_turned(&self, matchup: &Matchup, number: f64) -> Option<Matchup> {
        self.turned(matchup, number).ok().filter(|turned| turned.check().is_ok())
    }
}
