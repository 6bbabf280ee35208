//! A real arena fight that was written down, with the sheets that it is read by.

use std::any::Any;
use std::sync::Arc;

use super::{Game, Matchup};
use crate::engine::{NoAnswer, Watch};
use crate::message::msg;
use crate::rules::arena::{Arena, RealFight};

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedFight {
    /// As far as the player knows or guesses it.
    pub matchup: Matchup,
    pub facts: RealFight,
}

impl Game {
    pub fn is_arena(&self) -> bool {
        self.name == "arena"
    }
}

impl Matchup {
    pub fn is_arena(&self) -> bool {
        self.game().is_arena()
    }

    /// Whether it has a coach, and can be scouted.
    pub fn is_arena_duel(&self) -> bool {
        self.is_arena() && self.is_duel()
    }

    /// For what only the arena has: plans, a coach and scouting.
    pub fn arena(&self, watch: &Watch) -> Result<Arc<Arena>, NoAnswer> {
        if self.is_arena() && !self.is_duel() {
            return Err(msg!("error-duels-only").into());
        }
        let simulator: Arc<dyn Any + Send + Sync> = self.simulator(watch)?;
        simulator.downcast().map_err(|_| msg!("error-only-arena", game = &self.game().name).into())
    }
}

/// Fights in a row often have the same matchup, and can share what its arena has worked out.
#[derive(Default)]
pub struct LastArena(Option<(Matchup, Arc<Arena>)>);

impl LastArena {
    pub fn of(&mut self, matchup: Matchup, watch: &Watch) -> Result<&Arena, NoAnswer> {
        let known = self.0.take().filter(|(known, _)| *known == matchup);
        let arena = known.map_or_else(|| matchup.arena(watch), |(_, arena)| Ok(arena))?;
        Ok(&self.0.insert((matchup, arena)).1)
    }
}
