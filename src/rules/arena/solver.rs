//! The `Solver` tactic, which plays each round's equilibrium.

use std::sync::Arc;

use super::Arena;

use super::solution::Solution;
use super::state::RoundStart;

use crate::engine::{NoAnswer, Watch};

impl Arena {
    pub(super) fn solution(
        &self,
        start: RoundStart,
        watch: &Watch,
    ) -> Result<Arc<Solution>, NoAnswer> {
        let solve = || Ok(Solution::of(&self.round_game(start, watch)?, watch)?);
        self.worked_out.solutions.recall(start, solve)
    }
}
