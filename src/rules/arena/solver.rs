//! The equilibrium of a round, and the `Solver` tactic that plays it.

use std::sync::{Arc, OnceLock, RwLock};

use foldhash::HashMap;

use super::Arena;
use super::payoff::{Outset, RoundGame, Wounds};
use super::plan::{Action, Plan};
use crate::engine::{BySide, Dice, Purpose, Side, equilibrium};

const MIX: Purpose = Purpose::of_tactic("mix");

/// About 30 MiB.
const MOST_REMEMBERED: usize = 60_000;

/// Fights pass through the same energies again and again.
#[derive(Default)]
pub struct Memory {
    pub wounds: BySide<OnceLock<Wounds>>,
    solutions: RwLock<HashMap<Outset, Arc<Solution>>>,
}

#[derive(Debug)]
pub struct Solution {
    /// The likeliest plan first.
    pub mixes: BySide<Vec<(Plan, f64)>>,
    pub values: BySide<f64>,
    pub exploitability: f64,
}

impl Solution {
    fn of(game: &RoundGame) -> Solution {
        let leader = game.leader();
        let found = equilibrium(game, leader.unwrap_or(Side::A));
        let mix = |side: Side| {
            // Two who are alike play alike.
            let mix = found.mixes[if leader.is_some() { side } else { Side::A }].iter();
            let mut mix = Vec::from_iter(mix.map(|&(at, chance)| (game.plans[side][at], chance)));
            mix.sort_by(|a, b| b.1.total_cmp(&a.1));
            mix
        };
        let value = if leader.is_some() { found.value } else { 0.0 };
        Solution {
            mixes: BySide::from_fn(mix),
            values: BySide([value, 0.0 - value]),
            exploitability: found.exploitability,
        }
    }

    /// How often a side's mix has this mark.
    pub fn frequency(&self, side: Side, action: Action) -> f64 {
        let marked = self.mixes[side].iter().filter(|(plan, _)| plan.contains(action));
        marked.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub fn draw(&self, side: Side, dice: &mut impl Dice) -> Plan {
        let (mut left, mix) = (1.0, &self.mixes[side]);
        let taken = mix.iter().enumerate().find(|&(slot, &(_, chance))| {
            let share = chance / left;
            left -= chance;
            slot + 1 == mix.len() || dice.check(MIX.by(side, slot), share).passed
        });
        taken.map(|(_, (plan, _))| *plan).unwrap_or_default()
    }
}

impl Arena {
    pub(super) fn solution(&self, outset: Outset) -> Arc<Solution> {
        let solutions = &self.solver.solutions;
        if let Some(known) = solutions.read().ok().and_then(|all| all.get(&outset).cloned()) {
            return known;
        }
        let solution = Arc::new(Solution::of(&self.round_game(outset)));
        if let Ok(mut all) = solutions.write()
            && all.len() < MOST_REMEMBERED
        {
            all.insert(outset, solution.clone());
        }
        solution
    }

    /// Out of line, so that the other tactics pay nothing for it.
    #[inline(never)]
    pub(super) fn solver_plan(&self, outset: Outset, side: Side, dice: &mut impl Dice) -> Plan {
        self.solution(outset).draw(side, dice)
    }
}
