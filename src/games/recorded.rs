//! A real arena fight that was written down, with the sheets that it is read by.

use std::any::Any;
use std::sync::Arc;

use super::Matchup;
use crate::engine::{NoAnswer, Watch};
use crate::message::msg;
use crate::rules::arena::{Arena, RealFight};

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedFight {
    /// As far as the player knows or guesses it.
    pub matchup: Matchup,
    pub facts: RealFight,
}

impl Matchup {
    pub fn is_arena(&self) -> bool {
        self.game().name == "arena"
    }

    /// For what only the arena has: plans, a coach and scouting.
    pub fn arena(&self, watch: &Watch) -> Result<Arc<Arena>, NoAnswer> {
        let simulator: Arc<dyn Any + Send + Sync> = self.simulator(watch)?;
        simulator.downcast().map_err(|_| msg!("error-only-arena", game = &self.game().name).into())
    }
}
