//! The value of a field that gives side A a target score.

use super::{Judge, Knob};
use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::NoAnswer;
use crate::games::Matchup;

/// A score this near the target, or within its own margin of it, has reached it.
const NEAR_ENOUGH: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub value: f64,
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Reached,
    /// The score leaps over the target between the best value and this neighbor of it.
    JumpedOver(Point),
    /// No value that was tried, from one end of the range to the other, comes near.
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub knob: Knob,
    pub target: f64,
    pub start: Point,
    pub best: Point,
    pub verdict: Verdict,
}

struct Search<'a> {
    matchup: &'a Matchup,
    knob: &'a Knob,
    target: f64,
    judge: Judge<'a>,
    tried: Vec<Point>,
}

impl Search<'_> {
    fn miss(&self, point: &Point) -> f64 {
        point.odds.score(Side::A).value - self.target
    }

    fn straddle(&self, a: &Point, b: &Point) -> bool {
        self.miss(a) * self.miss(b) <= 0.0
    }

    fn try_value(&mut self, value: f64) -> Result<Option<Point>, NoAnswer> {
        let Some(turned) = self.knob.try_turned(self.matchup, value) else { return Ok(None) };
        let point = Point { value, odds: self.judge.measure_next(&turned)?.odds };
        self.tried.push(point);
        // How many tries it will take is not known, so the bar only nears its end.
        self.judge.watch.progress(self.tried.len(), self.tried.len() + 6);
        Ok(Some(point))
    }

    /// Strides out both ways, further each time, so that the nearest crossing is found first.
    fn bracket(&mut self, start: Point) -> Result<Option<[Point; 2]>, NoAnswer> {
        let mut ends = [(1.0, start, 1.0), (-1.0, start, 1.0)];
        while ends.iter().any(|(.., stride)| *stride >= 1.0) {
            for (way, end, stride) in ends.iter_mut().filter(|(.., stride)| *stride >= 1.0) {
                let value = self.knob.moved(end.value, *way * *stride);
                if value == end.value {
                    *stride = 0.0;
                    continue;
                }
                match self.try_value(value)? {
                    Some(next) if self.straddle(end, &next) => return Ok(Some([*end, next])),
                    Some(next) => (*end, *stride) = (next, *stride * 2.0),
                    // Another field bounds this one, so creep up to that bound.
                    None => *stride = (*stride / 2.0).floor(),
                }
            }
        }
        Ok(None)
    }

    fn bisect(&mut self, [mut near, mut far]: [Point; 2]) -> Result<[Point; 2], NoAnswer> {
        let grain = if self.knob.range.whole { 1.0 } else { 0.1 };
        loop {
            let grains = (far.value - near.value) / (self.knob.range.step * grain);
            let value = self.knob.moved(near.value, (grains.round() / 2.0).trunc() * grain);
            if value == near.value {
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
    knob: Knob,
    target: f64,
    mut judge: Judge<'_>,
) -> Result<Balance, NoAnswer> {
    let start = Point {
        value: knob.start(),
        odds: judge.measure_next(&knob.turned(matchup, knob.start())?)?.odds,
    };
    let mut search = Search { matchup, knob: &knob, target, judge, tried: vec![start] };
    let bracket = search.bracket(start)?.map(|ends| search.bisect(ends)).transpose()?;
    let mut nearest = bracket.map_or(search.tried.clone(), Vec::from);
    // In whole billionths, so that float noise does not pass over a value nearer to the start.
    nearest.sort_by_key(|point| (search.miss(point).abs() * 1e9).round() as u64);
    let best = nearest[0];
    let verdict = match bracket {
        _ if search.miss(&best).abs() <= NEAR_ENOUGH.max(best.odds.score(Side::A).margin) => {
            Verdict::Reached
        }
        Some(_) => Verdict::JumpedOver(nearest[1]),
        None => Verdict::OutOfReach,
    };
    Ok(Balance { knob, target, start, best, verdict })
}
