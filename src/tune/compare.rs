//! Several builds on the same dice. One that is clearly behind plays no further.

use rayon::prelude::*;

use super::contest::{Against, Contest, Results, TIE, exact_scores, mean, trailing};
use super::{Evaluator, Sampler};
use crate::analysis::Estimate;
use crate::engine::NoAnswer;
use crate::games::Team;
use crate::message::msg;

/// The most fights of one matchup, unless the user says otherwise.
pub const FIGHTS_TO_COMPARE: u64 = 512_000;
const FIRST_FIGHTS: u64 = 500;
/// However soon the race is over, those who are left in it get a score this precise.
const FIGHTS_TO_SCORE: u64 = 8000;
const MOST_BUILDS: usize = 100;
/// Builds that are known to be nearer than this are not worth telling apart.
const NEGLIGIBLE: f64 = 0.001;

#[derive(Clone, Debug)]
pub struct ComparedBuild {
    /// Its place in the list that was given.
    pub index: usize,
    /// The mean over the opponents.
    pub score: Estimate,
    pub by_opponent: Vec<Estimate>,
    /// How far the first is ahead of it.
    pub behind: Estimate,
    /// Whether it may yet be the best.
    pub is_in_the_running: bool,
    /// Against each opponent. Exact scores have none.
    pub fights: Option<u64>,
}

/// The best first.
#[derive(Clone, Debug)]
pub struct Comparison(pub Vec<ComparedBuild>);

impl Comparison {
    /// Nothing, if it is too close to call.
    pub fn leader(&self) -> Option<&ComparedBuild> {
        self.0.first().filter(|_| self.0.iter().filter(|it| it.is_in_the_running).count() == 1)
    }

    /// Of all the matchups together.
    pub fn fights(&self) -> Option<u64> {
        self.0.iter().map(|it| Some(it.fights? * it.by_opponent.len() as u64)).sum()
    }
}

pub fn compare(
    builds: &[Team],
    contest: Contest<'_>,
    evaluator: Evaluator<'_>,
) -> Result<Comparison, NoAnswer> {
    contest.check()?;
    if !(1..=MOST_BUILDS).contains(&builds.len()) {
        return Err(msg!("error-builds", count = builds.len(), most = MOST_BUILDS).into());
    }
    let samplers: Vec<_> =
        builds.iter().map(|it| contest.samplers(it, evaluator.watch)).collect::<Result<_, _>>()?;
    let exact = samplers.iter().enumerate().map(|(done, own)| {
        evaluator.watch.progress(done, builds.len());
        exact_scores(own, evaluator)
    });
    let mut compared = match exact.collect::<Result<Option<Vec<_>>, _>>()? {
        Some(scores) => ranked_exactly(&scores),
        None => race(&samplers, evaluator)?,
    };
    // Equal builds keep their order.
    compared.sort_by_key(|it| {
        (!it.is_in_the_running, (-it.score.value / TIE).round() as i64, it.index)
    });
    Ok(Comparison(compared))
}

fn ranked_exactly(scores: &[Vec<f64>]) -> Vec<ComparedBuild> {
    let best = scores.iter().map(|it| mean(it)).fold(0.0, f64::max);
    let build = |(index, own): (usize, &Vec<f64>)| ComparedBuild {
        index,
        score: Estimate::exact(mean(own)),
        by_opponent: own.iter().copied().map(Estimate::exact).collect(),
        behind: Estimate::exact(best - mean(own)).without_noise(TIE),
        is_in_the_running: best - mean(own) < TIE,
        fights: None,
    };
    scores.iter().enumerate().map(build).collect()
}

fn race(
    samplers: &[Vec<Sampler>],
    evaluator: Evaluator<'_>,
) -> Result<Vec<ComparedBuild>, NoAnswer> {
    let weight = samplers.iter().flatten().map(|it| it.simulator.round_weight()).max().unwrap_or(1);
    let most = evaluator.fights.min((Evaluator::MOST_FIGHTS / weight as u64).max(FIRST_FIGHTS));
    let doubled = |&fights: &u64| (fights < most).then_some(most.min(2 * fights));
    let looks = Vec::from_iter(std::iter::successors(Some(FIRST_FIGHTS.min(most)), doubled));
    // Every look at every rival is one more chance to be misled.
    let widening = Estimate::widening(looks.len() * (samplers.len() - 1).max(1));
    let (mut results, mut best) = (vec![Results::default(); samplers.len()], 0);
    // Each build that has dropped out, with the one that it lost to.
    let mut beaten: Vec<(usize, usize)> = Vec::new();
    for (look, &fights) in looks.iter().enumerate() {
        let running = Vec::from_iter(
            (0..samplers.len()).filter(|own| beaten.iter().all(|(it, _)| it != own)),
        );
        results.par_iter_mut().enumerate().filter(|(own, _)| running.contains(own)).try_for_each(
            |(own, results)| results.extend(&samplers[own], Evaluator { fights, ..evaluator }),
        )?;
        evaluator.watch.progress(look + 1, looks.len());
        let scores = running.iter().rev().map(|&own| (own, results[own].score(Against::All).value));
        best = scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(best, |(own, _)| own);
        let mut is_settled = true;
        for own in running.into_iter().filter(|&own| own != best) {
            let lead = results[best].lead_over(&results[own], Against::All);
            if lead.value > widening * lead.margin {
                beaten.push((own, best));
            } else {
                is_settled &= lead.value + widening * lead.margin < NEGLIGIBLE;
            }
        }
        if is_settled {
            break;
        }
    }
    for own in (0..samplers.len()).filter(|own| beaten.iter().all(|(it, _)| it != own)) {
        results[own]
            .extend(&samplers[own], Evaluator { fights: most.min(FIGHTS_TO_SCORE), ..evaluator })?;
    }
    Ok(scored(&results, best, &beaten))
}

/// A build that dropped out early has had few fights. Where it is the more precise, its score is
/// taken from how far it fell behind on those.
fn scored(results: &[Results], best: usize, beaten: &[(usize, usize)]) -> Vec<ComparedBuild> {
    let opponents = 0..results[best].opponents();
    let build = |(index, own): (usize, &Results)| ComparedBuild {
        index,
        score: own.score(Against::All),
        by_opponent: opponents.clone().map(|it| own.score(Against::One(it))).collect(),
        behind: if index == best {
            Estimate::default()
        } else {
            results[best].lead_over(own, Against::All)
        },
        is_in_the_running: beaten.iter().all(|(it, _)| *it != index),
        fights: Some(own.fights()),
    };
    let mut all = Vec::from_iter(results.iter().enumerate().map(build));
    for &(own, winner) in beaten.iter().rev() {
        let lead = |against| results[winner].lead_over(&results[own], against);
        let (ahead, counted) = (all[winner].clone(), all[own].score);
        let score = trailing(ahead.score, lead(Against::All));
        if score.margin < counted.margin || counted.value >= ahead.score.value {
            let against = |it: usize| trailing(ahead.by_opponent[it], lead(Against::One(it)));
            (all[own].score, all[own].by_opponent) =
                (score, opponents.clone().map(against).collect());
        }
    }
    all
}
