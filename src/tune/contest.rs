//! A build's results against its opponents, kept fight by fight so that builds can be compared.

use rayon::prelude::*;

use super::{Evaluator, Measure, Sampler, endings};
use crate::actor::{BySide, Side};
use crate::analysis::Estimate;
use crate::engine::{NoAnswer, Watch};
use crate::games::{Matchup, Rules, Team};
use crate::message::{Message, msg};

/// Exact scores that are closer differ only by the floats' error.
pub(super) const TIE: f64 = 1e-10;
const MOST_OPPONENTS: usize = 100;

/// What every build meets. A build always takes side A.
#[derive(Clone, Copy)]
pub struct Contest<'a> {
    pub opponents: &'a [Team],
    pub rules: &'a Rules,
}

impl Contest<'_> {
    pub(super) fn check(&self) -> Result<(), Message> {
        let count = self.opponents.len();
        (1..=MOST_OPPONENTS)
            .contains(&count)
            .then_some(())
            .ok_or_else(|| msg!("error-opponents", count, most = MOST_OPPONENTS))
    }

    pub(super) fn matchup(&self, build: &Team, opponent: &Team) -> Result<Matchup, Message> {
        Matchup::new(BySide([build.clone(), opponent.clone()]), Some(self.rules.clone()))
    }

    /// One for each opponent.
    pub(super) fn samplers(&self, build: &Team, watch: &Watch) -> Result<Vec<Sampler>, NoAnswer> {
        let against =
            |opponent| Ok(Sampler::at_start(self.matchup(build, opponent)?.simulator(watch)?));
        self.opponents.iter().map(against).collect()
    }
}

/// The score against each opponent. Nothing, if any is to be sampled.
pub(super) fn exact_scores(
    samplers: &[Sampler],
    evaluator: Evaluator<'_>,
) -> Result<Option<Vec<f64>>, NoAnswer> {
    let score = |sampler| Ok(evaluator.exact(sampler)?.map(|it| it.odds.score(Side::A).value));
    samplers.iter().map(score).collect()
}

pub(super) fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}

/// Whom a score is against.
#[derive(Clone, Copy)]
pub(super) enum Against {
    All,
    One(usize),
}

/// By opponent and then by the fight's number, the half points that the build earned.
#[derive(Clone, Default)]
pub(super) struct Results(Vec<Vec<u8>>);

impl Results {
    pub fn opponents(&self) -> usize {
        self.0.len()
    }

    /// Against each opponent.
    pub fn fights(&self) -> u64 {
        self.0.first().map_or(0, |halves| halves.len() as u64)
    }

    /// Plays on, until there are the evaluator's number of fights.
    pub fn extend(
        &mut self,
        samplers: &[Sampler],
        evaluator: Evaluator<'_>,
    ) -> Result<(), NoAnswer> {
        let fights = self.fights()..evaluator.fights.max(self.fights());
        self.0.resize(samplers.len(), Vec::new());
        self.0.par_iter_mut().zip(samplers).try_for_each(|(halves, sampler)| {
            let endings = endings(sampler, evaluator.seed, fights.clone(), evaluator.watch)?;
            halves
                .extend(endings.iter().map(|it| Measure::Score(Side::A).halves(it.outcome) as u8));
            Ok(())
        })
    }

    fn earned(&self, against: Against, fight: u64) -> f64 {
        let rows = match against {
            Against::All => &self.0[..],
            Against::One(opponent) => &self.0[opponent..=opponent],
        };
        rows.iter().map(|row| f64::from(row[fight as usize])).sum::<f64>() / (2 * rows.len()) as f64
    }

    pub fn score(&self, against: Against) -> Estimate {
        Estimate::of_all((0..self.fights()).map(|fight| self.earned(against, fight)))
    }

    /// Over the fights that both have played.
    pub fn lead_over(&self, other: &Results, against: Against) -> Estimate {
        let shared = 0..self.fights().min(other.fights());
        Estimate::of_all(shared.map(|it| self.earned(against, it) - other.earned(against, it)))
    }
}

/// A score that is known by how far it lies behind another.
pub(super) fn trailing(ahead: Estimate, lead: Estimate) -> Estimate {
    Estimate {
        value: (ahead.value - lead.value).clamp(0.0, 1.0),
        margin: ahead.margin.hypot(lead.margin),
    }
}
