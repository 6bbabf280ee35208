//! The equilibrium of a round.

use super::plan::{Move, Plan};
use super::round_game::RoundGame;
use crate::actor::{BySide, Side};
use crate::engine::{Dice, Purpose, Stopped, Watch, equilibrium};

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
        let found = equilibrium(game, leader.unwrap_or(Side::A), watch)?;
        let mix = |side: Side| {
            // Two who are alike play alike.
            let mix = found.mixes[if leader.is_some() { side } else { Side::A }].iter();
            let mut mix = Vec::from_iter(mix.map(|&(at, chance)| (game.plans[side][at], chance)));
            mix.sort_by(|a, b| b.1.total_cmp(&a.1));
            mix
        };
        let value = if leader.is_some() { found.value } else { 0.0 };
        Ok(Solution {
            mixes: BySide::from_fn(mix),
            values: BySide([value, 0.0 - value]),
            exploitability: found.exploitability,
        })
    }

    /// How often a side's mix has this mark.
    pub fn frequency(&self, side: Side, action: Move) -> f64 {
        let marked = self.mixes[side].iter().filter(|(plan, _)| plan.contains(action));
        marked.fold(0.0, |sum, (_, chance)| sum + chance)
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
