//! The value of a field that gives side A a target score.

use super::{Evaluator, TunableField};
use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::NoAnswer;
use crate::formula::Failure;
use crate::games::Matchup;

/// A score this near the target, or within its own margin of it, has reached it.
const NEAR_ENOUGH: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TriedValue {
    pub value: f64,
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BalanceVerdict {
    Reached,
    /// The score leaps over the target between the best value and this neighbor of it.
    JumpedOver(TriedValue),
    /// No value that was tried, from one end of the range to the other, comes near.
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub tunable: TunableField,
    pub target: f64,
    pub start: TriedValue,
    pub best: TriedValue,
    pub verdict: BalanceVerdict,
}

struct Search<'a> {
    matchup: &'a Matchup,
    tunable: &'a TunableField,
    target: f64,
    evaluator: Evaluator<'a>,
    tried: Vec<TriedValue>,
}

impl Search<'_> {
    fn miss(&self, point: &TriedValue) -> f64 {
        point.odds.score(Side::A).value - self.target
    }

    fn straddle(&self, a: &TriedValue, b: &TriedValue) -> bool {
        self.miss(a) * self.miss(b) <= 0.0
    }

    fn try_value(&mut self, value: f64) -> Result<Option<TriedValue>, NoAnswer> {
        let Some(turned) = self.tunable.try_turned(self.matchup, value) else { return Ok(None) };
        let point = match self.evaluator.measure_next(&turned) {
            // Nobody asked for this value, so a formula that fails at it only bounds the search.
            Err(NoAnswer::Failed(reason)) if reason.id == Failure::ID => return Ok(None),
            measured => TriedValue { value, odds: measured?.odds },
        };
        self.tried.push(point);
        // How many tries it will take is not known, so the bar only nears its end.
        self.evaluator.watch.progress(self.tried.len(), self.tried.len() + 6);
        Ok(Some(point))
    }

    /// Strides out both ways, further each time, so that the nearest crossing is found first.
    fn bracket(&mut self, start: TriedValue) -> Result<Option<[TriedValue; 2]>, NoAnswer> {
        let least = if self.tunable.is_extra_stat() { 1.0 / 64.0 } else { 1.0 };
        let mut ends = [(1.0, start, 1.0), (-1.0, start, 1.0)];
        while ends.iter().any(|(.., stride)| *stride >= least) {
            for (way, end, stride) in ends.iter_mut().filter(|(.., stride)| *stride >= least) {
                let value = self.tunable.moved(end.value, *way * *stride);
                if value == end.value {
                    *stride = 0.0;
                    continue;
                }
                match self.try_value(value)? {
                    Some(next) if self.straddle(end, &next) => return Ok(Some([*end, next])),
                    Some(next) => (*end, *stride) = (next, *stride * 2.0),
                    // Another field bounds this one, so creep up to that bound.
                    None => *stride = (*stride / least / 2.0).floor() * least,
                }
            }
        }
        Ok(None)
    }

    fn bisect(
        &mut self,
        [mut near, mut far]: [TriedValue; 2],
    ) -> Result<[TriedValue; 2], NoAnswer> {
        let grain = self.tunable.grain();
        loop {
            let grains = (far.value - near.value) / (self.tunable.range.step * grain);
            let value = self.tunable.moved(near.value, (grains.round() / 2.0).trunc() * grain);
            if value == near.value || (far.value - value).abs() < 1e-9 {
                return Ok([near, far]);
            }
            match self.try_value(value)? {
                Some(middle) if self.straddle(&near, &middle) => far = middle,
                Some(middle) => near = middle,
                None => return Ok([near, far]),
            }
        }
    }
}

pub fn balance(
    matchup: &Matchup,
    tunable: TunableField,
    target: f64,
    mut evaluator: Evaluator<'_>,
) -> Result<Balance, NoAnswer> {
    let start = TriedValue {
        value: tunable.start(),
        odds: evaluator.measure_next(&tunable.turned(matchup, tunable.start())?)?.odds,
    };
    let mut search = Search { matchup, tunable: &tunable, target, evaluator, tried: vec![start] };
    let bracket = search.bracket(start)?.map(|ends| search.bisect(ends)).transpose()?;
    let mut nearest = bracket.map_or(search.tried.clone(), Vec::from);
    // In whole billionths, so that float noise does not pass over a value nearer to the start.
    nearest.sort_by_key(|point| (search.miss(point).abs() * 1e9).round() as u64);
    let best = nearest[0];
    let verdict = match bracket {
        _ if search.miss(&best).abs() <= NEAR_ENOUGH.max(best.odds.score(Side::A).margin) => {
            BalanceVerdict::Reached
        }
        Some(_) => BalanceVerdict::JumpedOver(nearest[1]),
        None => BalanceVerdict::OutOfReach,
    };
    Ok(Balance { tunable, target, start, best, verdict })
}
