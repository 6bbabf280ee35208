//! The builds that a budget of points and some choices allow.

use serde_json::Value;

use super::TunableField;
use crate::actor::Side;
use crate::form::{Form, Path, Problem, Range, Shape, thousands_or_fraction, typed_number};
use crate::games::{Matchup, Owner};
use crate::message::{Message, msg};

const MOST_POINTS: f64 = 1e6;
const MOST_FIELDS: usize = 20;
/// Sums of prices such as 0.1 must not miss the budget by the floats' error.
const SLACK: f64 = 1e-9;

/// As the command line has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Allowance {
    pub points: f64,
    /// Each is `FIELD` or `FIELD=PRICE`.
    pub spend: Vec<String>,
    /// Each is `FIELD` or `FIELD=ONE,ANOTHER`.
    pub choose: Vec<String>,
}

impl Allowance {
    pub fn price(field: &str, typed: &str) -> Result<f64, Message> {
        typed_number(typed)
            .filter(|it| (1e-6..=MOST_POINTS).contains(&it.abs()))
            .ok_or_else(|| msg!("error-price", field, found = typed))
    }

    pub fn points(typed: &str) -> Result<f64, Message> {
        thousands_or_fraction(typed).map_or(Ok(()), Err)?;
        typed_number(typed)
            .filter(|it| (0.0..=MOST_POINTS).contains(it))
            .ok_or_else(|| msg!("error-points", found = typed, most = MOST_POINTS))
    }
}

/// What `--set` is told, to make one change.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub owner: Owner,
    pub path: Path,
    pub text: String,
}

impl Change {
    pub fn as_set(&self) -> String {
        format!("{}.{}={}", self.owner.key(), self.path, self.text)
    }
}

struct Purchase {
    owner: Owner,
    path: Path,
    /// What one step adds to the field, and what it costs.
    step: f64,
    cost: f64,
    most_steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Build {
    /// For each choice, the alternative that is taken, or none for what the fighter has.
    pub picks: Vec<Option<usize>>,
    /// For each purchase.
    pub steps: Vec<u32>,
}

pub(super) struct BuildSpace<'a> {
    base: &'a Matchup,
    pub points: f64,
    purchases: Vec<Purchase>,
    choices: Vec<Vec<Change>>,
}

/// The `a.` may be left out.
fn own_field<'m>(matchup: &'m Matchup, typed: &str) -> Result<(Owner, Path, &'m Form), Message> {
    let (owner, path) = Owner::locate(typed)
        .or_else(|| Owner::locate(&format!("a.{typed}")))
        .filter(|(owner, _)| owner.side() == Some(Side::A))
        .ok_or_else(|| msg!("error-not-own-field", found = typed))?;
    let form = matchup.form(owner.forms(matchup).map_err(Problem::describe)?[0]);
    Ok((owner, form.spelt(&path), form))
}

/// Those of a field, other than what it holds. Gear that has a like in the bag has only those.
pub fn alternatives(form: &Form, path: &Path) -> Vec<String> {
    if form.in_use(path).contains(path) && !form.bagged(path).is_empty() {
        return form.bagged(path).iter().map(|item| form.gear_id(item)).collect();
    }
    let Ok(node) = form.node(path) else { return Vec::new() };
    let text = |option: Value| match option {
        _ if option == *node.value => None,
        Value::Null => Some("none".into()),
        Value::Bool(flag) => Some(flag.to_string()),
        // The Master's table would take seconds for each build.
        Value::String(name) => Some(name).filter(|name| name != "Master"),
        _ => None,
    };
    form.options(node.shape).into_iter().filter_map(text).collect()
}

/// A list of gear is a choice for each of its items.
fn choices(matchup: &Matchup, typed: &str) -> Result<Vec<Vec<Change>>, Message> {
    let (field, listed) = typed.split_once('=').map_or((typed, None), |(a, b)| (a, Some(b)));
    let (owner, path, form) = own_field(matchup, field)?;
    let shape = form.shape_at(&path).map_err(Problem::describe)?;
    let is_gear_list =
        matches!(shape, Shape::List { .. }) && path.0.len() == 1 && !form.in_use(&path).is_empty();
    let choice = |path: Path| {
        let texts = match listed {
            Some(listed) => listed.split(',').map(|it| it.trim().to_owned()).collect(),
            None => alternatives(form, &path),
        };
        let mut changes = Vec::new();
        for text in texts {
            let mut changed = matchup.clone();
            changed.assign(owner, &path, &text).map_err(Problem::describe)?;
            changes.extend((changed != *matchup).then(|| Change {
                owner,
                path: path.clone(),
                text,
            }));
        }
        let none = || {
            msg!(
                "error-no-alternatives",
                field,
                is_gear = form.gear_around(&path).as_ref() == Some(&path)
            )
        };
        Some(changes).filter(|it| !it.is_empty()).ok_or_else(none)
    };
    if is_gear_list { form.in_use(&path) } else { vec![path.clone()] }
        .into_iter()
        .map(choice)
        .collect()
}

fn purchase(
    matchup: &Matchup,
    typed: &str,
    points: f64,
    choices: &[Vec<Change>],
) -> Result<Purchase, Message> {
    let (field, price) = typed.split_once('=').unwrap_or((typed, "1"));
    let price = Allowance::price(field, price)?;
    let (owner, path, _) = own_field(matchup, field)?;
    let tunable = TunableField::at(matchup, owner, &path).map_err(Problem::describe)?;
    if tunable.value.is_none() && tunable.mean.is_some() {
        return Err(msg!("error-several-values", field));
    }
    let Range { min, max, whole, step, .. } = tunable.range;
    let size = if whole { 1.0 } else { step.min(1.0) };
    let room = match price > 0.0 {
        // Another item has another number to start from.
        _ if choices.iter().any(|it| path.0.starts_with(&it[0].path.0)) => max - min,
        true => max - tunable.start(),
        false => tunable.start() - min,
    };
    let cost = price.abs() * size;
    let most_steps = ((room / size).min(points / cost) + SLACK) as u32;
    Ok(Purchase { owner, path, step: size.copysign(price), cost, most_steps })
}

impl<'a> BuildSpace<'a> {
    pub fn new(
        base: &'a Matchup,
        Allowance { points, spend, choose }: &Allowance,
    ) -> Result<Self, Message> {
        if !(1..=MOST_FIELDS).contains(&(spend.len() + choose.len())) {
            return Err(msg!("error-nothing-to-optimize", most = MOST_FIELDS));
        }
        let choices =
            choose.iter().map(|it| choices(base, it)).collect::<Result<Vec<_>, _>>()?.concat();
        let purchases: Vec<_> = spend
            .iter()
            .map(|it| purchase(base, it, *points, &choices))
            .collect::<Result<_, _>>()?;
        let bought = Vec::from_iter(purchases.iter().map(|it| (it.owner, &it.path)));
        let chosen = Vec::from_iter(choices.iter().map(|it| (it[0].owner, &it[0].path)));
        for fields in [bought, chosen] {
            if let Some(again) = (1..fields.len()).find(|&it| fields[..it].contains(&fields[it])) {
                return Err(msg!("problem-repeated", key = fields[again].1.to_string()));
            }
        }
        Ok(BuildSpace { base, points: *points, purchases, choices })
    }

    pub fn unchanged(&self) -> Build {
        Build { picks: vec![None; self.choices.len()], steps: vec![0; self.purchases.len()] }
    }

    pub fn spent(&self, build: &Build) -> f64 {
        let costs =
            self.purchases.iter().zip(&build.steps).map(|(it, &steps)| it.cost * f64::from(steps));
        Range::tidy(costs.sum())
    }

    /// The most steps of one purchase that the build has room for, beside its others.
    fn affordable(&self, build: &Build, field: usize) -> u32 {
        let Purchase { cost, most_steps, .. } = self.purchases[field];
        let more = ((self.points - self.spent(build)) / cost + SLACK).floor();
        ((f64::from(build.steps[field]) + more) as u32).min(most_steps)
    }

    /// Nothing, if there are more than `most`.
    pub fn all(&self, most: usize) -> Option<Vec<Build>> {
        let within = |all: Vec<Build>| Some(all).filter(|all| all.len() <= most);
        let mut all = vec![self.unchanged()];
        for choice in 0..self.choices.len() {
            let picked = all.iter().flat_map(|build| self.with_each_pick(build, choice));
            all = within(picked.take(most + 1).collect())?;
        }
        for field in 0..self.purchases.len() {
            let bought = all.iter().flat_map(|build| {
                (0..=self.affordable(build, field)).map(move |steps| build.with_steps(field, steps))
            });
            all = within(bought.take(most + 1).collect())?;
        }
        Some(all)
    }

    fn with_each_pick(&self, build: &Build, choice: usize) -> impl Iterator<Item = Build> {
        [None].into_iter().chain((0..self.choices[choice].len()).map(Some)).map(move |pick| {
            let mut build = build.clone();
            build.picks[choice] = pick;
            build
        })
    }

    /// Where a search begins: the points spread evenly, and all of them on each field in turn.
    pub fn starts(&self) -> Vec<Build> {
        let (none, count) = (self.unchanged(), self.purchases.len());
        let share =
            |it: &Purchase| ((self.points / count as f64 / it.cost) as u32).min(it.most_steps);
        let even = Build { steps: self.purchases.iter().map(share).collect(), ..none.clone() };
        let all_on = (0..count).map(|field| none.with_steps(field, self.affordable(&none, field)));
        [even].into_iter().chain(all_on).chain([none.clone()]).collect()
    }

    /// The fewest points that it is worth moving.
    pub fn cheapest_step(&self) -> f64 {
        self.purchases.iter().map(|it| it.cost).fold(f64::INFINITY, f64::min)
    }

    /// With one choice changed, or about so many points taken from a field and given to another.
    pub fn near(&self, build: &Build, points: f64) -> Vec<Build> {
        let mut near =
            Vec::from_iter((0..self.choices.len()).flat_map(|it| self.with_each_pick(build, it)));
        for (from, purchase) in self.purchases.iter().enumerate() {
            let sold = (points / purchase.cost).ceil() as u32;
            let poorer = build.with_steps(from, build.steps[from].saturating_sub(sold));
            let richer = |to| poorer.with_steps(to, self.affordable(&poorer, to));
            near.extend((0..self.purchases.len()).map(richer).chain([poorer.clone()]));
        }
        near
    }

    /// The choices come first, so that points go to the item that was chosen. Nothing, if the
    /// rules refuse the build.
    pub fn made(&self, build: &Build) -> Option<(Matchup, Vec<Change>)> {
        let (mut matchup, mut changes) = (self.base.clone(), Vec::new());
        for change in
            self.choices.iter().zip(&build.picks).filter_map(|(all, &pick)| all.get(pick?))
        {
            matchup.assign(change.owner, &change.path, &change.text).ok()?;
            changes.push(change.clone());
        }
        for (purchase, &steps) in
            self.purchases.iter().zip(&build.steps).filter(|(_, steps)| **steps > 0)
        {
            let field = TunableField::at(&matchup, purchase.owner, &purchase.path).ok()?;
            let value = Range::tidy(field.start() + purchase.step * f64::from(steps));
            let text =
                field.stored(value).ok()?.as_str().map_or_else(|| value.to_string(), String::from);
            matchup = field.turned(&matchup, value).ok()?;
            changes.push(Change { owner: field.owner, path: field.path, text });
        }
        matchup.check().ok().map(|()| (matchup, changes))
    }
}

impl Build {
    fn with_steps(&self, field: usize, steps: u32) -> Build {
        let mut build = self.clone();
        build.steps[field] = steps;
        build
    }
}
