//! The `Solver` tactic, which plays each round's equilibrium.

use std::sync::Arc;

use super::Arena;
use super::plan::Plan;
use super::solution::Solution;
use super::state::RoundStart;
use crate::actor::Side;
use crate::engine::{Dice, NoAnswer, Watch};

/// About 30 MiB.
const MOST_REMEMBERED: usize = 60_000;

impl Arena {
    pub(super) fn solution(
        &self,
        start: RoundStart,
        watch: &Watch,
    ) -> Result<Arc<Solution>, NoAnswer> {
        let solutions = &self.memory.solutions;
        if let Some(known) = solutions.read().ok().and_then(|all| all.get(&start).cloned()) {
            return Ok(known);
        }
        let solution = Arc::new(Solution::of(&self.round_game(start, watch)?, watch)?);
        if let Ok(mut all) = solutions.write()
            && all.len() < MOST_REMEMBERED
        {
            all.insert(start, solution.clone());
        }
        Ok(solution)
    }

    /// Out of line, so that the other tactics pay nothing for it.
    #[inline(never)]
    pub(super) fn solver_plan(
        &self,
        start: RoundStart,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Plan, NoAnswer> {
        Ok(self.solution(start, watch)?.draw(side, dice))
    }
}
