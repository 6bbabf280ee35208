//! One fighter's number, turned apart from any opponent, and a roster along one.

use super::{Axis, Evaluator, Roster, Span, TunableField, roster};
use crate::actor::{BySide, Side};
use crate::engine::NoAnswer;
use crate::form::{Path, Problem};
use crate::games::{Matchup, Owner, Rules, Team};
use crate::message::{Message, msg};

/// For each side of a pair, at each value.
pub const FIGHTS_ALONG: u64 = 5000;
const USUAL_LEVELS: usize = 11;
const MOST_LEVELS: usize = 100;

#[derive(Clone, Debug)]
pub struct OwnField {
    /// The fighter against itself, since fields are turned in a matchup.
    mirror: Matchup,
    pub tunable: TunableField,
}

impl OwnField {
    /// `typed` may begin with `all.`.
    pub fn new(fighter: &Team, rules: &Rules, typed: &str) -> Result<OwnField, Message> {
        let path = match Owner::locate(typed) {
            Some((Owner::AllFighters, path)) => path,
            _ => Owner::locate(&format!("a.{typed}"))
                .map_or_else(|| Path::parse(typed), |(_, path)| path),
        };
        let mirror = Matchup::new(BySide::from_fn(|_| fighter.clone()), Some(rules.clone()))?;
        let tunable = TunableField::at(&mirror, Owner::Team(Side::A), &path)
            .map_err(|it| of_fighter(fighter, it))?;
        Ok(OwnField { mirror, tunable })
    }

    pub fn matchup(&self) -> &Matchup {
        &self.mirror
    }

    pub(super) fn turned(&self, value: f64) -> Result<Team, Message> {
        let turned =
            self.tunable.turned(&self.mirror, value).and_then(|it| it.check().map(|()| it));
        turned
            .map(|it| it.sides[Side::A].clone())
            .map_err(|it| of_fighter(&self.mirror.sides[Side::A], it))
    }
}

/// Names the fighter, in place of the side that it stood on.
fn of_fighter(fighter: &Team, mut problem: Problem) -> Message {
    if problem.path.0.first().and_then(|it| Owner::named(it)).is_some_and(|it| it.side().is_some())
    {
        problem.path.0.remove(0);
    }
    msg!("problem-in-field", path = fighter.name(), problem = problem.describe())
}

/// Changes a fighter, a whole team or one member, as `--set` would.
pub fn assign_to(
    fighter: &Team,
    member: Option<u8>,
    path: &Path,
    text: &str,
) -> Result<Team, Message> {
    let mut mirror = Matchup::new(BySide::from_fn(|_| fighter.clone()), None)?;
    let owner = member.map_or(Owner::Team(Side::A), |it| Owner::Member(Side::A.member(it)));
    mirror.assign(owner, path, text).map_err(|it| of_fighter(fighter, it))?;
    Ok(mirror.sides[Side::A].clone())
}

/// Says which fighter has a fault, as a roster's sides could not.
pub fn check_fighter(fighter: &Team) -> Result<(), Message> {
    let problem = fighter.members().flat_map(|it| it.problems()).next();
    problem.map_or(Ok(()), |it| Err(of_fighter(fighter, it)))
}

/// A roster at each value of a field, which all the fighters are given.
#[derive(Clone, Debug)]
pub struct RosterAlong {
    /// The first fighter's.
    pub field: OwnField,
    pub rosters: Vec<(f64, Roster)>,
}

/// `typed` is `FIELD`, or `FIELD=FROM..TO` with or without a step.
pub fn roster_along(
    fighters: &[&Team],
    rules: &Rules,
    typed: &str,
    evaluator: Evaluator<'_>,
) -> Result<RosterAlong, NoAnswer> {
    Roster::check_size(fighters.len())?;
    let (field, span) =
        typed.split_once('=').map_or((typed, None), |(field, span)| (field, Some(span)));
    let mut fields: Vec<_> =
        fighters.iter().map(|it| OwnField::new(it, rules, field)).collect::<Result<_, _>>()?;
    let span = span.map(|it| Span::parse(it, &fields[0].tunable)).transpose()?;
    let Axis { values, .. } = Axis::over(fields[0].tunable.clone(), span, USUAL_LEVELS)?;
    if values.len() > MOST_LEVELS {
        return Err(msg!("error-sweep-size", points = values.len(), most = MOST_LEVELS).into());
    }

    let at = |&value: &f64| fields.iter().map(|it| it.turned(value)).collect();
    let levels: Vec<Vec<Team>> = values.iter().map(at).collect::<Result<_, _>>()?;
    let mut rosters = Vec::new();
    for (done, (&value, teams)) in values.iter().zip(&levels).enumerate() {
        evaluator
            .watch
            .begin_part(done as f64 / values.len() as f64..(done + 1) as f64 / values.len() as f64);
        rosters.push((value, roster(&Vec::from_iter(teams), rules, evaluator)?));
    }
    Ok(RosterAlong { field: fields.swap_remove(0), rosters })
}
