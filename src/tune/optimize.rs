//! The best builds for a budget of points and some choices.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::builds::{Allowance, Build, BuildSpace, Change};
use super::contest::{Against, Contest, Results, TIE, exact_scores, mean, trailing};
use super::{Evaluator, Method, Sampler};
use crate::actor::Side;
use crate::analysis::Estimate;
use crate::engine::NoAnswer;
use crate::games::Team;

/// For the last round of a sampled search, and for the fresh dice after it.
pub const FIGHTS_TO_OPTIMIZE: u64 = 40_000;
const SHOWN: usize = 10;
/// Up to so many builds are all tried: on exact odds, where the user insists on them, and sampled.
const MOST_EXACT: usize = 20_000;
const MOST_IF_INSISTED: usize = 200_000;
const MOST_SAMPLED: usize = 2000;
/// A search climbs from so many of its starts, and stops when it has tried so many builds.
const CLIMBS: usize = 3;
const MOST_SEARCHED: usize = 2000;
/// So many of a sampled search's builds go on to more fights.
const SHORTLIST: usize = 40;

#[derive(Clone, Debug)]
pub struct FoundBuild {
    pub team: Team,
    pub changes: Vec<Change>,
    pub spent: f64,
    pub score: Estimate,
    /// Whether it cannot be told from the first.
    pub is_close: bool,
}

#[derive(Clone, Debug)]
pub struct Optimum {
    /// The best first.
    pub best: Vec<FoundBuild>,
    /// That of the fighter as it stands.
    pub start: Estimate,
    pub tried: usize,
    /// Whether every build was tried.
    pub is_exhaustive: bool,
    /// Behind each score, against each opponent. Exact scores have none.
    pub fights: Option<u64>,
}

struct Search<'a> {
    space: &'a BuildSpace<'a>,
    contest: Contest<'a>,
    evaluator: Evaluator<'a>,
    /// A build that the rules refuse has none.
    scores: BTreeMap<Build, Option<f64>>,
}

pub fn optimize(
    fighter: &Team,
    allowance: &Allowance,
    contest: Contest<'_>,
    evaluator: Evaluator<'_>,
) -> Result<Optimum, NoAnswer> {
    contest.check()?;
    let base = contest.matchup(fighter, &contest.opponents[0])?;
    let (space, start) =
        (&BuildSpace::new(&base, allowance)?, contest.samplers(fighter, evaluator.watch)?);
    let search = |method| Search {
        space,
        contest,
        evaluator: Evaluator { method, ..evaluator },
        scores: BTreeMap::new(),
    };
    if let Some(start) = exact_scores(&start, evaluator)? {
        let most = if evaluator.method == Method::Exact { MOST_IF_INSISTED } else { MOST_EXACT };
        match search(Method::Exact).exactly(most, mean(&start)) {
            // A stronger build may be too large for exact odds.
            Err(NoAnswer::Failed(it))
                if it.id == "error-not-exact" && evaluator.method == Method::Best => {}
            found => return found,
        }
    }
    search(Method::Sampled).by_sampling(&start)
}

impl Search<'_> {
    fn samplers(&self, build: &Build) -> Result<Option<Vec<Sampler>>, NoAnswer> {
        self.evaluator.watch.go_on()?;
        let made = self.space.made(build);
        made.map(|(it, _)| self.contest.samplers(&it.sides[Side::A], self.evaluator.watch))
            .transpose()
    }

    /// Scores those that are new. `expected` is how many there may be in the end.
    fn try_all(
        &mut self,
        mut builds: Vec<Build>,
        fights: u64,
        expected: usize,
    ) -> Result<(), NoAnswer> {
        builds.sort();
        builds.dedup();
        builds.retain(|it| !self.scores.contains_key(it));
        let (evaluator, done) =
            (Evaluator { fights, ..self.evaluator }, AtomicUsize::new(self.scores.len()));
        let score = |build: &Build| {
            evaluator.watch.progress(done.fetch_add(1, Ordering::Relaxed), expected);
            let Some(samplers) = self.samplers(build)? else { return Ok(None) };
            if let Some(scores) = exact_scores(&samplers, evaluator)? {
                return Ok(Some(mean(&scores)));
            }
            let mut results = Results::default();
            results.extend(&samplers, evaluator)?;
            Ok(Some(results.score(Against::All).value))
        };
        let scores: Vec<_> = builds.par_iter().map(score).collect::<Result<_, NoAnswer>>()?;
        self.scores.extend(builds.into_iter().zip(scores));
        Ok(())
    }

    /// To sort by. Of equal builds the cheaper comes first, and then the one that changes less.
    fn rank(&self, build: &Build, score: f64) -> (i64, i64, usize) {
        let changed = build.picks.iter().flatten().count();
        ((-score / TIE).round() as i64, (self.space.spent(build) * 1e6) as i64, changed)
    }

    fn ranked<'b>(&self, builds: impl IntoIterator<Item = &'b Build>) -> Vec<(Build, f64)> {
        let scored =
            builds.into_iter().filter_map(|it| Some((it.clone(), (*self.scores.get(it)?)?)));
        let mut ranked = Vec::from_iter(scored);
        ranked.sort_by_cached_key(|(build, score)| self.rank(build, *score));
        ranked
    }

    /// Moves points between fields, ever fewer at a time, for as long as that helps.
    fn climb(&mut self, fights: u64) -> Result<(), NoAnswer> {
        let starts = self.space.starts();
        self.try_all(starts.clone(), fights, MOST_SEARCHED)?;
        for (mut here, mut score) in self.ranked(&starts).into_iter().take(CLIMBS) {
            let mut points = self.space.points / 2.0;
            while self.scores.len() < MOST_SEARCHED {
                let near = self.space.near(&here, points);
                self.try_all(near.clone(), fights, self.scores.len() + 100)?;
                match self.ranked(&near).into_iter().next() {
                    Some(better) if better.1 > score + TIE => (here, score) = better,
                    _ if points > self.space.cheapest_step() => points /= 2.0,
                    _ => break,
                }
            }
        }
        Ok(())
    }

    fn found(&self, build: &Build, score: Estimate, is_close: bool) -> Option<FoundBuild> {
        let (matchup, changes) = self.space.made(build)?;
        Some(FoundBuild {
            team: matchup.sides[Side::A].clone(),
            changes,
            spent: self.space.spent(build),
            score,
            is_close,
        })
    }

    fn tried(&self) -> usize {
        self.scores.values().flatten().count()
    }

    /// Tries every build if there are at most `most`, and says whether it did.
    fn explore(&mut self, most: usize, [each, climbing]: [u64; 2]) -> Result<bool, NoAnswer> {
        match self.space.all(most) {
            Some(all) => {
                let count = all.len();
                self.try_all(all, each, count).map(|()| true)
            }
            None => self.climb(climbing).map(|()| false),
        }
    }

    fn exactly(mut self, most: usize, start: f64) -> Result<Optimum, NoAnswer> {
        let is_exhaustive = self.explore(most, [0; 2])?;
        let ranked = self.ranked(self.scores.keys());
        let found = |(build, score): &(Build, f64)| {
            self.found(build, Estimate::exact(*score), ranked[0].1 - score < TIE)
        };
        let best = ranked.iter().take(SHOWN).filter_map(found).collect();
        Ok(Optimum {
            best,
            start: Estimate::exact(start),
            tried: self.tried(),
            is_exhaustive,
            fights: None,
        })
    }

    /// The better half plays on with twice the fights, until few are left.
    fn narrow(
        &self,
        builds: Vec<Build>,
        mut fights: u64,
    ) -> Result<Vec<(Build, Results)>, NoAnswer> {
        let mut running = Vec::from_iter(builds.into_iter().map(|it| (it, Results::default())));
        for round in 1.. {
            let is_last = running.len() <= SHOWN;
            fights =
                if is_last { self.evaluator.fights } else { self.evaluator.fights.min(2 * fights) };
            running.par_iter_mut().try_for_each(|(build, results)| {
                results.extend(
                    &self.samplers(build)?.unwrap_or_default(),
                    Evaluator { fights, ..self.evaluator },
                )
            })?;
            running.sort_by_cached_key(|(build, results)| {
                self.rank(build, results.score(Against::All).value)
            });
            self.evaluator.watch.progress(
                round,
                round + (running.len() / SHOWN).max(1).ilog2() as usize + usize::from(!is_last),
            );
            if is_last {
                break;
            }
            running.truncate((running.len() / 2).max(SHOWN));
        }
        Ok(running)
    }

    fn by_sampling(mut self, start: &[Sampler]) -> Result<Optimum, NoAnswer> {
        let Evaluator { fights, watch, .. } = self.evaluator;
        let [each, climbing] = [100, 10].map(|part| (fights / part).max(fights.min(200)));
        watch.begin_part(0.0..0.3);
        let is_exhaustive = self.explore(MOST_SAMPLED, [each, climbing])?;
        let (kept, played) = if is_exhaustive {
            ((self.tried() / 3).max(SHORTLIST), each)
        } else {
            (SHORTLIST, climbing)
        };
        let shortlist =
            self.ranked(self.scores.keys()).into_iter().take(kept).map(|(build, _)| build);
        watch.begin_part(0.3..0.95);
        let finalists = self.narrow(shortlist.collect(), played)?;

        // The winner won partly by luck, so its score is taken from dice that had no say in that.
        let afresh = |samplers: &[Sampler]| {
            let mut results = Results::default();
            results.extend(samplers, self.evaluator.fresh()).map(|()| results.score(Against::All))
        };
        let (start, mut best) = (afresh(start)?, Vec::new());
        if let Some(((winner, ahead), others)) = finalists.split_first() {
            let top = afresh(&self.samplers(winner)?.unwrap_or_default())?;
            let widening = Estimate::widening(finalists.len());
            best.extend(self.found(winner, top, true));
            best.extend(others.iter().filter_map(|(build, results)| {
                let lead = ahead.lead_over(results, Against::All);
                self.found(build, trailing(top, lead), lead.value <= widening * lead.margin)
            }));
        }
        Ok(Optimum { best, start, tried: self.tried(), is_exhaustive, fights: Some(fights) })
    }
}
