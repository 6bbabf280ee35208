//! Exact odds in the making.

use super::budget::Budget;
use crate::analysis::runner::Runner;
use crate::analysis::{Odds, Position};
use crate::engine::{Outcome, Simulator, Watch};

/// Fights less likely than this, all together, are not followed further. A float near 1 cannot
/// hold so small a difference.
pub const NEGLIGIBLE: f64 = 1e-17;

pub struct ExactOdds<'a, S: Simulator> {
    pub runner: Runner<'a, S>,
    pub budget: Budget<'a>,
    pub odds: Odds,
}

impl<'a, S: Simulator> ExactOdds<'a, S> {
    pub fn new(rules: &'a S, position: &Position, watch: &'a Watch) -> Self {
        let runner = Runner::new(rules, position, watch);
        ExactOdds { runner, budget: Budget::new(watch), odds: Odds::default() }
    }

    pub fn rounds(&self) -> std::ops::RangeInclusive<u32> {
        self.runner.fight.round..=self.runner.rules.round_limit()
    }

    pub fn reach_limit(&mut self, chance: f64) {
        let rules = self.runner.rules;
        self.odds.add(Outcome::at_limit(rules.winner_at_limit()), rules.round_limit(), chance);
    }
}
