//! How a fight ends, and how sure the figures are.

use std::ops::RangeInclusive;

use super::Casualties;
use crate::actor::{BySide, Side};
use crate::engine::Outcome;

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub wins: BySide<f64>,
    pub both_fell: f64,
    pub out_of_rounds: f64,
    pub mean_rounds: f64,
    /// How many fights were sampled. Exact odds have none.
    pub fights: Option<u64>,
    /// Whether exact odds left some very rare fights unfinished. An outcome with no chance may
    /// then still happen.
    pub has_unfinished: bool,
}

/// The odds, with what becomes of each member.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospects {
    pub odds: Odds,
    pub casualties: Casualties,
}

/// A figure, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

impl Estimate {
    /// From the mean of some values, and the mean of their squares.
    pub fn of_mean(mean: f64, mean_square: f64, count: u64) -> Estimate {
        // One more fight, in which anything might happen, keeps a margin from ever being 0.
        let variance = (mean_square - mean * mean).max(0.0) + 1.0 / count as f64;
        Estimate { value: mean, margin: Z * (variance / count as f64).sqrt() }
    }

    pub fn exact(value: f64) -> Estimate {
        Estimate { value, margin: 0.0 }
    }

    pub fn of_all(values: impl Iterator<Item = f64>) -> Estimate {
        let (sum, squares, count) = values.fold((0.0, 0.0, 0), |(sum, squares, count), it| {
            (sum + it, squares + it * it, count + 1)
        });
        Estimate::of_mean(sum / count as f64, squares / count as f64, count)
    }

    /// By how much margins must be widened for so many of them to hold at once, 95 times in 100.
    pub fn widening(claims: usize) -> f64 {
        let is_enough = |z: &f64| libm::erfc(z / std::f64::consts::SQRT_2) <= 0.05 / claims as f64;
        (0..1000).map(|step| Z + f64::from(step) / 100.0).find(is_enough).unwrap_or(Z + 10.0) / Z
    }

    /// Whether it can be told from 0.
    pub fn is_clear(self) -> bool {
        self.value.abs() > self.margin.max(1e-12)
    }

    /// A value smaller than `noise` counts as 0.
    pub fn without_noise(self, noise: f64) -> Estimate {
        if self.value.abs() < noise { Estimate { value: 0.0, ..self } } else { self }
    }

    /// To sort by: the clear above the unclear, and then by size, in steps of `noise`.
    pub fn rank(self, noise: f64) -> (bool, u64) {
        (self.is_clear(), (self.value.abs() / noise).round() as u64)
    }
}

impl Odds {
    pub fn certain(outcome: Outcome, rounds: u32) -> Odds {
        let mut odds = Odds::default();
        odds.add(outcome, rounds, 1.0);
        odds
    }

    pub fn add(&mut self, outcome: Outcome, rounds: u32, chance: f64) {
        match outcome {
            Outcome::Won(side) => self.wins[side] += chance,
            Outcome::BothFell => self.both_fell += chance,
            Outcome::OutOfRounds => self.out_of_rounds += chance,
        }
        self.mean_rounds += f64::from(rounds) * chance;
    }

    pub fn draws(&self) -> f64 {
        (self.both_fell + self.out_of_rounds).min(1.0)
    }

    /// Takes off the floats' error, where it has carried a figure beyond what can be.
    pub fn within(self, rounds: &RangeInclusive<u32>) -> Odds {
        let chance = |chance: f64| chance.clamp(0.0, 1.0);
        let [first, last] = [*rounds.start(), *rounds.end()].map(f64::from);
        Odds {
            wins: BySide(self.wins.0.map(chance)),
            both_fell: chance(self.both_fell),
            out_of_rounds: chance(self.out_of_rounds),
            mean_rounds: self.mean_rounds.max(first).min(last),
            ..self
        }
    }

    /// Whether every fight that can happen is counted, so that a chance of 0 means never.
    pub fn is_complete(&self) -> bool {
        self.fights.is_none() && !self.has_unfinished
    }

    /// Whether the fight can end only one way: in a draw, or in one side's win.
    pub fn is_foregone(&self) -> bool {
        let chances = [self.wins[Side::A], self.wins[Side::B], self.draws()];
        self.is_complete() && chances.iter().filter(|&&chance| chance > 0.0).count() == 1
    }

    /// It is 1, give or take the floats' error.
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.wins[Side::A] + self.wins[Side::B] + self.draws()
    }

    /// The chance to win, with a draw counted as half.
    pub fn score(&self, side: Side) -> Estimate {
        let (wins, draws) = (self.wins[side], self.draws());
        let value = (wins + draws / 2.0).min(1.0);
        let sampled = |fights| Estimate::of_mean(value, wins + draws / 4.0, fights);
        self.fights.map_or(Estimate { value, margin: 0.0 }, sampled)
    }

    /// Wilson's 95% interval around one of these chances.
    pub fn interval(&self, chance: f64) -> [f64; 2] {
        let Some(fights) = self.fights else { return [chance; 2] };
        let prior = Z * Z / fights as f64;
        let middle = (chance + prior / 2.0) / (1.0 + prior);
        let half = (prior * chance * (1.0 - chance) + prior * prior / 4.0).sqrt() / (1.0 + prior);
        [(middle - half).clamp(0.0, chance), (middle + half).clamp(chance, 1.0)]
    }

    /// Each side's chance and that of a draw lie within this of the truth, 95 times in 100.
    pub fn margin(&self) -> f64 {
        let reach = |chance: f64| {
            let [low, high] = self.interval(chance);
            (chance - low).max(high - chance)
        };
        [self.wins[Side::A], self.wins[Side::B], self.draws()]
            .map(reach)
            .into_iter()
            .fold(0.0, f64::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Newcombe's worked examples (Statistics in Medicine, 1998).
    #[test]
    fn the_interval_is_wilsons() {
        for (hits, fights, expected) in [(81.0, 263, [0.2553, 0.3662]), (0.0, 20, [0.0, 0.1611])] {
            let odds = Odds { fights: Some(fights), ..Odds::default() };
            let found = odds.interval(hits / fights as f64);
            assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 5e-5), "{found:?}");
        }
    }
}
