//! The search for values that even out a roster: the fighter who is furthest off moves next.

use rayon::prelude::*;

use super::roster::pair_score;
use super::{Evaluator, OwnField};
use crate::engine::NoAnswer;
use crate::form::Range;
use crate::formula::Failure;
use crate::games::{Rules, Team};

/// Values for one fighter in one move.
const MOST_TRIES: usize = 14;

/// One value of one fighter's field.
#[derive(Clone)]
pub(super) struct Standing {
    pub value: f64,
    pub team: Team,
    /// Against each fighter. Its own place holds one half.
    scores: Vec<f64>,
}

impl Standing {
    /// How far its mean is above 50%.
    fn miss(&self) -> f64 {
        self.scores.iter().map(|it| it - 0.5).sum::<f64>() / (self.scores.len() - 1) as f64
    }
}

#[derive(Clone)]
pub(super) struct Evening<'a> {
    fields: &'a [OwnField],
    rules: &'a Rules,
    pub standings: Vec<Standing>,
    /// What one more of each fighter's field was last seen to add to its mean.
    slopes: Vec<Option<f64>>,
}

impl<'a> Evening<'a> {
    pub fn new(fields: &'a [OwnField], rules: &'a Rules) -> Result<Self, NoAnswer> {
        let standing = |field: &OwnField| {
            let value = field.tunable.start();
            Ok(Standing { value, team: field.turned(value)?, scores: vec![0.5; fields.len()] })
        };
        let standings = fields.iter().map(standing).collect::<Result<_, NoAnswer>>()?;
        Ok(Evening { fields, rules, standings, slopes: vec![None; fields.len()] })
    }

    pub fn widest_miss(&self) -> f64 {
        self.standings.iter().map(|it| it.miss().abs()).fold(0.0, f64::max)
    }

    /// With every value so many times as large, where the rules allow it. It has yet to settle.
    pub fn scaled(&self, scale: f64) -> Self {
        let mut scaled = self.clone();
        for (standing, field) in scaled.standings.iter_mut().zip(self.fields) {
            let value = field.tunable.range.rounded(standing.value * scale);
            if let Ok(team) = field.turned(value) {
                (standing.value, standing.team) = (value, team);
            }
        }
        scaled
    }

    /// Moves fighters until all are within `tolerance`, or no move helps, or `rounds` moves have
    /// been made for each.
    pub fn settle(
        &mut self,
        tolerance: f64,
        rounds: usize,
        evaluator: Evaluator<'_>,
    ) -> Result<(), NoAnswer> {
        let count = self.fields.len();
        for own in 1..count {
            let scores = self.scores(own, &self.standings[own].team, own, evaluator)?;
            scores.into_iter().enumerate().for_each(|(foe, score)| self.note(own, foe, score));
        }
        let mut is_stuck = vec![false; count];
        for done in 0..rounds * count {
            evaluator.watch.progress(done, rounds * count);
            let miss = |own: &usize| self.standings[*own].miss().abs();
            let free =
                (0..count).filter(|&own| !is_stuck[own]).max_by(|a, b| miss(a).total_cmp(&miss(b)));
            let Some(own) = free.filter(|own| miss(own) > tolerance) else { break };
            if self.improve(own, tolerance / 2.0, evaluator)? {
                is_stuck.fill(false);
            }
            is_stuck[own] = true;
        }
        Ok(())
    }

    fn note(&mut self, own: usize, foe: usize, score: f64) {
        (self.standings[own].scores[foe], self.standings[foe].scores[own]) = (score, 1.0 - score);
    }

    /// Against the first `foes` fighters.
    fn scores(
        &self,
        own: usize,
        team: &Team,
        foes: usize,
        evaluator: Evaluator<'_>,
    ) -> Result<Vec<f64>, NoAnswer> {
        let against = |foe: usize| match foe == own {
            true => Ok(0.5),
            false => pair_score([team, &self.standings[foe].team], self.rules, evaluator),
        };
        (0..foes).into_par_iter().map(against).collect()
    }

    /// Nothing, if the rules refuse the value.
    fn try_value(
        &self,
        own: usize,
        value: f64,
        evaluator: Evaluator<'_>,
    ) -> Result<Option<Standing>, NoAnswer> {
        let Ok(team) = self.fields[own].turned(value) else { return Ok(None) };
        match self.scores(own, &team, self.fields.len(), evaluator) {
            Err(NoAnswer::Failed(reason)) if reason.id == Failure::ID => Ok(None),
            scores => Ok(Some(Standing { value, team, scores: scores? })),
        }
    }

    /// The sum of everyone's squared misses, if one fighter stood so.
    fn unevenness(&self, own: usize, standing: &Standing) -> f64 {
        let others = (self.fields.len() - 1) as f64;
        let miss = |(foe, theirs): (usize, &Standing)| match foe == own {
            true => standing.miss(),
            false => theirs.miss() + (1.0 - standing.scores[foe] - theirs.scores[own]) / others,
        };
        self.standings.iter().enumerate().map(|it| miss(it).powi(2)).sum()
    }

    /// Whether it found a better value.
    fn improve(
        &mut self,
        own: usize,
        tolerance: f64,
        evaluator: Evaluator<'_>,
    ) -> Result<bool, NoAnswer> {
        let field = &self.fields[own].tunable;
        let grain = if field.range.whole { 1.0 } else { field.grain() * field.range.step };
        let start = self.standings[own].value;
        let (mut tried, mut reach) =
            (vec![self.standings[own].clone()], (start.abs() / 8.0).max(field.range.step));
        let mut bounds = [field.range.min, field.range.max];
        for turn in 0..MOST_TRIES {
            let (from, wanted) = self.aim(own, &tried, if turn % 2 == 0 { reach } else { -reach });
            let grains = ((wanted - from) / grain).abs().round().max(1.0).copysign(wanted - from);
            let value = Range::tidy(from + grains * grain).clamp(bounds[0], bounds[1]);
            reach *= 2.0;
            if tried.iter().any(|it| it.value == value) {
                // With no slope yet, the other way may still have room.
                if self.slopes[own].is_some() { break } else { continue }
            }
            let Some(standing) = self.try_value(own, value, evaluator)? else {
                bounds[usize::from(value > from)] =
                    Range::tidy(from + ((value - from) / grain / 2.0).trunc() * grain);
                continue;
            };
            let (change, is_near) =
                (standing.miss() - tried[0].miss(), standing.miss().abs() <= tolerance);
            // A change within the sample's noise says nothing of the slope.
            if change.abs() > tolerance {
                self.slopes[own] = Some(change / (value - start));
            }
            tried.push(standing);
            if is_near {
                break;
            }
        }
        let unevenness = |it: &Standing| (self.unevenness(own, it) * 1e12).round() as u64;
        let Some(best) = tried.into_iter().min_by_key(unevenness) else { return Ok(false) };
        best.scores.iter().enumerate().for_each(|(foe, &score)| self.note(own, foe, score));
        self.standings[own] = best;
        Ok(self.standings[own].value != start)
    }

    /// The value to go on from, and the one that would seem to give 50%.
    fn aim(&self, own: usize, tried: &[Standing], reach: f64) -> (f64, f64) {
        let (start, last) = (&tried[0], &tried[tried.len() - 1]);
        let distance = |it: &&Standing| ordered_float::OrderedFloat((it.value - last.value).abs());
        match (
            tried.iter().filter(|it| it.miss() * last.miss() < 0.0).min_by_key(distance),
            self.slopes[own],
        ) {
            (Some(across), _) => {
                let share = (last.miss() / (last.miss() - across.miss())).clamp(0.1, 0.9);
                (last.value, last.value + share * (across.value - last.value))
            }
            (None, Some(slope)) => {
                // Each try that falls short makes the next bolder, to get off a plateau.
                let step = -last.miss() / slope * tried.len() as f64;
                (last.value, last.value + step.clamp(-4.0 * reach.abs(), 4.0 * reach.abs()))
            }
            (None, None) => (start.value, start.value + reach),
        }
    }
}
