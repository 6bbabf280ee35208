//! The equilibrium of a round.

use std::hash::Hash;
use std::sync::{Arc, RwLock};

use foldhash::HashMap;

use super::plan::{Move, Plan};
use super::plan_game::{PlanGame, frequency};
use super::round_game::RoundGame;
use crate::actor::{BySide, Side};
use crate::engine::{Dice, Equilibrium, NoAnswer, Purpose, Stopped, Watch, equilibrium};

static MIX: Purpose = Purpose::of_tactic("mix");

#[derive(Debug)]
pub struct Solution {
    /// The likeliest plan first.
    pub mixes: BySide<Vec<(Plan, f64)>>,
    pub values: BySide<f64>,
    pub exploitability: f64,
}

impl Solution {
    pub fn of(game: &RoundGame, watch: &Watch) -> Result<Solution, Stopped> {
        let leader = game.leader();
        let mut found = equilibrium(game, leader.unwrap_or(Side::A), watch)?;
        if leader.is_none() {
            // Two who are alike play alike.
            (found.mixes[Side::B], found.value) = (found.mixes[Side::A].clone(), 0.0);
        }
        Ok(Solution::found_for(game, &found))
    }

    pub fn found_for(game: &impl PlanGame, found: &Equilibrium) -> Solution {
        let mix = |side: Side| {
            let mix = found.mixes[side].iter();
            let mut mix = Vec::from_iter(mix.map(|&(at, chance)| (game.plans(side)[at], chance)));
            mix.sort_by(|a, b| b.1.total_cmp(&a.1));
            mix
        };
        Solution {
            mixes: BySide::from_fn(mix),
            values: BySide([found.value, 0.0 - found.value]),
            exploitability: found.exploitability,
        }
    }

    /// How often a side's mix has this mark.
    pub fn frequency(&self, side: Side, action: Move) -> f64 {
        frequency(&self.mixes[side], action)
    }

    pub fn draw(&self, side: Side, dice: &mut impl Dice) -> Plan {
        let (mut left, mix) = (1.0, &self.mixes[side]);
        let taken = mix.iter().enumerate().find(|&(slot, &(_, chance))| {
            let share = chance / left;
            left -= chance;
            slot + 1 == mix.len() || dice.check(MIX.by(side.first(), slot), share).passed
        });
        taken.map(|(_, (plan, _))| *plan).unwrap_or_default()
    }
}

/// The solutions found so far, by what each is for.
pub struct Solutions<Key>(RwLock<HashMap<Key, Arc<Solution>>>);

impl<Key> Default for Solutions<Key> {
    fn default() -> Self {
        Solutions(RwLock::default())
    }
}

impl<Key: Eq + Hash> Solutions<Key> {
    /// About 30 MiB.
    const MOST: usize = 60_000;

    pub fn recall(
        &self,
        key: Key,
        solve: impl FnOnce() -> Result<Solution, NoAnswer>,
    ) -> Result<Arc<Solution>, NoAnswer> {
        if let Some(known) = self.0.read().ok().and_then(|all| all.get(&key).cloned()) {
            return Ok(known);
        }
        let solution = Arc::new(solve()?);
        if let Ok(mut all) = self.0.write()
            && all.len() < Self::MOST
        {
            all.insert(key, solution.clone());
        }
        Ok(solution)
    }
}
