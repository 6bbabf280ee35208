//! Everyone against everyone.

use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering};

use rayon::prelude::*;

use super::contest::TIE;
use super::{Evaluator, Measure, Method};
use crate::actor::{BySide, Side};
use crate::analysis::Estimate;
use crate::engine::NoAnswer;
use crate::games::{Matchup, Rules, Team};
use crate::message::{Message, msg};

/// For each side of a pair, unless the user says otherwise.
pub const ROSTER_FIGHTS: u64 = 20_000;
const MOST_FIGHTERS: usize = 500;
/// For each matchup, before its real figure is worked out.
const ROUGH_FIGHTS: u64 = 50;

/// In the order of rank, the strongest first. Those who tie are in the order of their names.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    /// Each fighter's place in the list that was given.
    pub ranking: Vec<usize>,
    /// From 1. A tie shares the best of its ranks, as in 1, 2, 2, 4.
    pub ranks: Vec<usize>,
    /// The row's score against the column. Nobody fights themselves.
    pub scores: Vec<Vec<Option<Estimate>>>,
    /// Over the opponents met so far. Their margins are known only at the end.
    pub means: Vec<Estimate>,
    pub stage: RosterStage,
    /// How many pairs were sampled, and how many there are.
    pub sampled: usize,
    pub pairs: usize,
    /// For each side of a sampled pair.
    pub fights: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterStage {
    /// So many pairs have a rough score, and the others have none.
    Rough(usize),
    /// So many pairs have their real score, and the others a rough one.
    Sharpening(usize),
    Done,
}

impl Roster {
    pub fn check_size(count: usize) -> Result<(), Message> {
        let fits = (2..=MOST_FIGHTERS).contains(&count);
        fits.then_some(()).ok_or_else(|| msg!("error-roster-size", count, most = MOST_FIGHTERS))
    }

    /// In the order in which the fighters were given.
    pub fn given_means(&self) -> Vec<Estimate> {
        let mut means = self.means.clone();
        self.ranking.iter().zip(&self.means).for_each(|(&index, &mean)| means[index] = mean);
        means
    }

    /// The pair that is furthest from even, by their places as given, and the first one's score.
    pub fn most_lopsided(&self) -> Option<([usize; 2], Estimate)> {
        let pairs = self.scores.iter().zip(&self.ranking).flat_map(|(row, &own)| {
            row.iter()
                .zip(&self.ranking)
                .filter_map(move |(score, &foe)| Some(([own, foe], (*score)?)))
        });
        pairs.max_by(|a, b| a.1.value.total_cmp(&b.1.value))
    }
}

pub fn roster(
    fighters: &[&Team],
    rules: &Rules,
    evaluator: Evaluator<'_>,
) -> Result<Roster, NoAnswer> {
    let mut tournament = Tournament::new(fighters, rules)?;
    let points = tournament.play(evaluator, |_, _| {})?;
    Ok(tournament.standings(RosterStage::Done, &points))
}

/// One roster under two sets of rules.
#[derive(Clone, Debug)]
pub struct RulesChange {
    pub before: Roster,
    pub after: Roster,
    /// Of each fighter's mean, in the order in which they were given.
    pub gains: Vec<Estimate>,
}

impl RulesChange {
    /// The fighters' places, from the one who gains most.
    pub fn by_gain(&self) -> Vec<usize> {
        let mut ranked = Vec::from_iter(0..self.gains.len());
        ranked.sort_by(|&a, &b| self.gains[b].value.total_cmp(&self.gains[a].value));
        ranked
    }
}

pub fn rules_change(
    fighters: &[&Team],
    [before, after]: [&Rules; 2],
    evaluator: Evaluator<'_>,
) -> Result<RulesChange, NoAnswer> {
    let play = |rules, part| {
        evaluator.watch.begin_part(part);
        let mut tournament = Tournament::new(fighters, rules)?;
        let points = tournament.play(evaluator, |_, _| {})?;
        Ok::<_, NoAnswer>((tournament.standings(RosterStage::Done, &points), points))
    };
    let ((before, earlier), (after, later)) = (play(before, 0.0..0.5)?, play(after, 0.5..1.0)?);
    let (old, new, all) = (before.given_means(), after.given_means(), 2 * (fighters.len() - 1));
    let gain = |own: usize| {
        let paired = earlier[own].scores(all).zip(later[own].scores(all));
        let margin = match paired {
            Some((old, new)) => Estimate::of_all(new.zip(old).map(|(new, old)| new - old)).margin,
            None => old[own].margin + new[own].margin,
        };
        Estimate { value: new[own].value - old[own].value, margin }.without_noise(TIE)
    };
    Ok(RulesChange { gains: (0..fighters.len()).map(gain).collect(), before, after })
}

/// Comes to the same roster, and posts rougher ones on the way.
pub fn roster_in_stages(
    fighters: &[&Team],
    rules: &Rules,
    evaluator: Evaluator<'_>,
    post: impl Fn(Roster),
) -> Result<Roster, NoAnswer> {
    let mut tournament = Tournament::new(fighters, rules)?;
    let rough = Evaluator { method: Method::Sampled, fights: ROUGH_FIGHTS, ..evaluator };
    tournament.play(rough, |so_far, done| {
        let stage = if done < so_far.pairs.len() {
            RosterStage::Rough(done)
        } else {
            RosterStage::Sharpening(0)
        };
        post(so_far.standings(stage, &[]));
    })?;
    let points = tournament.play(evaluator, |so_far, done| {
        post(so_far.standings(RosterStage::Sharpening(done), &[]))
    })?;
    Ok(tournament.standings(RosterStage::Done, &points))
}

/// A fighter's score in half points, summed over some sampled matchups, for each fight's number.
/// The matchups share their dice, so only the spread of these sums tells how their errors add up.
struct Points {
    by_fight: Vec<AtomicU16>,
    matchups: AtomicUsize,
}

impl Points {
    fn new(fights: u64) -> Points {
        Points { by_fight: (0..fights).map(|_| AtomicU16::new(0)).collect(), matchups: 0.into() }
    }

    fn add(&self, halves: impl Iterator<Item = i64>) {
        self.matchups.fetch_add(1, Ordering::Relaxed);
        for (sum, halves) in self.by_fight.iter().zip(halves) {
            sum.fetch_add(halves as u16, Ordering::Relaxed);
        }
    }

    /// The mean score in each fight, if `all` the matchups were sampled.
    fn scores(&self, all: usize) -> Option<impl Iterator<Item = f64>> {
        let score =
            move |sum: &AtomicU16| f64::from(sum.load(Ordering::Relaxed)) / (2 * all) as f64;
        (self.matchups.load(Ordering::Relaxed) == all).then(|| self.by_fight.iter().map(score))
    }

    /// Of the mean over `all` matchups, of which the others are exact.
    fn margin(&self, all: usize) -> f64 {
        // At this scale, the allowance for one unseen fight is made once for each matchup.
        let scale = (self.matchups.load(Ordering::Relaxed) as f64).sqrt();
        if scale == 0.0 {
            return 0.0;
        }
        let fights = self.by_fight.len();
        let mean_power = |power| {
            let scores =
                self.by_fight.iter().map(|sum| f64::from(sum.load(Ordering::Relaxed)) / 2.0);
            scores.map(|score| (score / scale).powi(power)).sum::<f64>() / fights as f64
        };
        Estimate::of_mean(mean_power(1), mean_power(2), fights as u64).margin * scale / all as f64
    }
}

/// The first one's score, as a roster has it.
pub(super) fn pair_score(
    pair: [&Team; 2],
    rules: &Rules,
    evaluator: Evaluator<'_>,
) -> Result<f64, NoAnswer> {
    Ok(score_of_pair(pair, rules, evaluator, &[])?.value)
}

/// It adds to the `points` of each of the two, if they are kept.
fn score_of_pair(
    [a, b]: [&Team; 2],
    rules: &Rules,
    evaluator: Evaluator<'_>,
    points: &[&Points],
) -> Result<Estimate, NoAnswer> {
    let measure = |pair: [&Team; 2]| {
        evaluator.measure(&Matchup::new(BySide(pair.map(Team::clone)), Some(rules.clone()))?)
    };
    let first = measure([a, b])?;
    // A changed setting may favor a side, and so may a sample's dice. Each fighter then takes both.
    if rules.is_default() && first.odds.fights.is_none() {
        return Ok(first.odds.score(Side::A));
    }
    let (back, in_pair) = (measure([b, a])?, Points::new(evaluator.fights));
    for (measured, side) in [(&first, Side::A), (&back, Side::B)] {
        if measured.odds.fights.is_some() {
            in_pair.add(measured.halves(Measure::Score(side)));
            for (own, side) in points.iter().zip([side, side.other()]) {
                own.add(measured.halves(Measure::Score(side)));
            }
        }
    }
    let value = first.odds.score(Side::A).value.midpoint(back.odds.score(Side::B).value);
    Ok(Estimate { value, margin: in_pair.margin(2) })
}

struct Tournament<'a> {
    fighters: &'a [&'a Team],
    rules: &'a Rules,
    /// Neighbors first, then those two apart, and so on, so that all meet opponents at one pace.
    pairs: Vec<[usize; 2]>,
    /// By pair, the score of its first fighter.
    scores: Vec<Option<Estimate>>,
    fights: u64,
}

impl<'a> Tournament<'a> {
    fn new(fighters: &'a [&'a Team], rules: &'a Rules) -> Result<Self, Message> {
        let count = fighters.len();
        Roster::check_size(count)?;
        let mut pairs =
            Vec::from_iter((0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])));
        pairs.sort_by_key(|[a, b]| (b - a).min(count + a - b));
        Ok(Tournament { fighters, rules, scores: vec![None; pairs.len()], pairs, fights: 0 })
    }

    /// Scores every pair anew, and gives each fighter's points. Between batches,
    /// `tell` hears how many pairs are done.
    fn play(
        &mut self,
        evaluator: Evaluator<'_>,
        tell: impl Fn(&Self, usize),
    ) -> Result<Vec<Points>, NoAnswer> {
        self.fights = evaluator.fights;
        let (count, total) = (self.fighters.len(), self.pairs.len());
        let points = Vec::from_iter((0..count).map(|_| Points::new(evaluator.fights)));
        let (mut start, done) = (0, AtomicUsize::new(0));
        while start < total {
            let batch = start..total.min(start + start.min(total / 50).max(count));
            let score = |&pair: &[usize; 2]| {
                let teams = pair.map(|it| self.fighters[it]);
                let score =
                    score_of_pair(teams, self.rules, evaluator, &pair.map(|it| &points[it]))?;
                evaluator.watch.progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
                Ok(Some(score))
            };
            let scores: Vec<_> =
                self.pairs[batch.clone()].par_iter().map(score).collect::<Result<_, NoAnswer>>()?;
            start = batch.end;
            self.scores[batch].copy_from_slice(&scores);
            tell(self, start);
        }
        Ok(points)
    }

    fn standings(&self, stage: RosterStage, points: &[Points]) -> Roster {
        let count = self.fighters.len();
        let mut scores = vec![vec![None; count]; count];
        for (&[a, b], &score) in self.pairs.iter().zip(&self.scores) {
            scores[a][b] = score;
            scores[b][a] = score.map(|score| Estimate { value: 1.0 - score.value, ..score });
        }
        let mean = |index: usize| {
            let met = scores[index].iter().flatten().map(|score| score.value);
            let value = met.clone().sum::<f64>() / met.count() as f64;
            Estimate {
                value,
                margin: points.get(index).map_or(0.0, |own| own.margin(2 * (count - 1))),
            }
        };
        let means = Vec::from_iter((0..count).map(mean));
        let (mut ranking, mut ranks) = (Vec::from_iter(0..count), Vec::new());
        ranking.sort_by(|&a, &b| means[b].value.total_cmp(&means[a].value));
        for tied in ranking.chunk_by_mut(|&a, &b| means[a].value - means[b].value < TIE) {
            tied.sort_by_cached_key(|&index| (self.fighters[index].name().to_lowercase(), index));
            ranks.extend(vec![ranks.len() + 1; tied.len()]);
        }
        Roster {
            scores: ranking
                .iter()
                .map(|&a| ranking.iter().map(|&b| scores[a][b]).collect())
                .collect(),
            means: ranking.iter().map(|&index| means[index]).collect(),
            ranking,
            ranks,
            stage,
            sampled: self.scores.iter().flatten().filter(|score| score.margin > 0.0).count(),
            pairs: self.pairs.len(),
            fights: self.fights,
        }
    }
}
