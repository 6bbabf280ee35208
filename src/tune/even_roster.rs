//! A roster that is evened out by one field, and how well that holds.

use super::evening::Evening;
use super::{Evaluator, Method, OwnField, Roster, assign_to, roster};
use crate::analysis::Estimate;
use crate::engine::NoAnswer;
use crate::form::{Path, Shape};
use crate::games::{Rules, Team};
use crate::message::{Message, msg};

/// A mean this near to 50% is even.
const NEAR_ENOUGH: f64 = 0.01;
/// Each stage of a sampled search: the part of the fights that it takes, how near it brings every
/// mean, and the most moves for each fighter.
const STAGES: [(u64, f64, usize); 3] = [(25, 0.025, 8), (5, 0.007, 3), (1, 0.004, 2)];
const EXACT_STAGE: (u64, f64, usize) = (1, 0.002, 12);
const RESCALINGS: [f64; 8] = [1.05, 0.95, 1.1, 0.9, 1.15, 0.85, 1.25, 0.75];
/// Other tactics are tried on this part of the fights, since a solver's are slow.
const TRIAL_PART: u64 = 64;

/// Its lists are in the order in which the fighters were given.
#[derive(Clone, Debug)]
pub struct EvenRoster {
    pub fields: Vec<OwnField>,
    pub values: Vec<f64>,
    pub teams: Vec<Team>,
    pub before: Roster,
    /// On fresh dice.
    pub after: Roster,
    pub trials: Vec<TacticTrial>,
}

/// The evened roster, with everyone on one tactic.
#[derive(Clone, Debug)]
pub struct TacticTrial {
    pub label: Message,
    /// As `--set` takes it.
    pub tactic: String,
    pub means: Vec<Estimate>,
}

impl EvenRoster {
    /// Those who are still more than a point from 50%.
    pub fn missed(&self) -> Vec<usize> {
        let means = self.after.given_means().into_iter().enumerate();
        means
            .filter(|(_, mean)| (mean.value - 0.5).abs() > NEAR_ENOUGH)
            .map(|(own, _)| own)
            .collect()
    }
}

pub fn even_roster(
    fighters: &[&Team],
    rules: &Rules,
    field: &str,
    mut evaluator: Evaluator<'_>,
) -> Result<EvenRoster, NoAnswer> {
    let fields: Vec<_> =
        fighters.iter().map(|it| OwnField::new(it, rules, field)).collect::<Result<_, _>>()?;
    let watch = evaluator.watch;
    watch.begin_part(0.0..0.1);
    let before = roster(fighters, rules, evaluator)?;
    let stages = if before.sampled == 0 { &[EXACT_STAGE][..] } else { &STAGES };
    if before.sampled == before.pairs {
        evaluator.method = Method::Sampled;
    }
    let mut search = Evening::new(&fields, rules)?;
    for (done, &(part, tolerance, rounds)) in stages.iter().enumerate() {
        let point = |done: usize| 0.1 + 0.6 * done as f64 / stages.len() as f64;
        watch.begin_part(point(done)..point(done + 1));
        search.settle(tolerance, rounds, with_part_of_fights(evaluator, part))?;
    }
    // A few whole numbers may not even out where larger or smaller ones do.
    let (_, tolerance, rounds) = EXACT_STAGE;
    for scale in RESCALINGS.into_iter().filter(|_| before.sampled == 0) {
        if search.widest_miss() > NEAR_ENOUGH {
            let mut other = search.scaled(scale);
            other.settle(tolerance, rounds, evaluator)?;
            search = if other.widest_miss() < search.widest_miss() - 1e-9 { other } else { search };
        }
    }
    let (values, teams): (_, Vec<_>) =
        search.standings.into_iter().map(|it| (it.value, it.team)).unzip();
    watch.begin_part(0.7..0.8);
    let after = roster(&Vec::from_iter(&teams), rules, evaluator.fresh())?;
    let trials = trials(&teams, rules, with_part_of_fights(evaluator.fresh(), TRIAL_PART))?;
    Ok(EvenRoster { fields, values, teams, before, after, trials })
}

fn with_part_of_fights(evaluator: Evaluator<'_>, part: u64) -> Evaluator<'_> {
    Evaluator { fights: (evaluator.fights / part).max(evaluator.fights.min(300)), ..evaluator }
}

fn trials(
    teams: &[Team],
    rules: &Rules,
    evaluator: Evaluator<'_>,
) -> Result<Vec<TacticTrial>, NoAnswer> {
    let (path, game) = (Path::parse("tactic"), &rules.game);
    let Ok(Shape::Choice(variants)) = teams[0].first().sheet.shape_at(&path) else {
        return Ok(Vec::new());
    };
    // A solver can take minutes, so it is tried only where the ruleset asks for it.
    let plain = variants
        .iter()
        .filter(|it| it.payload.is_none() && !matches!(&*it.name, "Solver" | "Master"));
    let plain = plain.map(|it| {
        (it.label.clone().unwrap_or_else(|| msg!(format!("term-{}", it.name))), &*it.name)
    });
    let tactics = Vec::from_iter(plain.chain(game.trial_tactics.iter().cloned()));
    let mut trials = Vec::new();
    for (done, (label, tactic)) in tactics.iter().enumerate() {
        let point = |done: usize| 0.8 + 0.2 * done as f64 / tactics.len() as f64;
        evaluator.watch.begin_part(point(done)..point(done + 1));
        let switched: Vec<_> =
            teams.iter().map(|it| assign_to(it, None, &path, tactic)).collect::<Result<_, _>>()?;
        if switched != teams {
            let method =
                if evaluator.method == Method::Exact { Method::Best } else { evaluator.method };
            let means =
                roster(&Vec::from_iter(&switched), rules, Evaluator { method, ..evaluator })?
                    .given_means();
            trials.push(TacticTrial { label: label.clone(), tactic: (*tactic).into(), means });
        }
    }
    Ok(trials)
}
