//! An arena matchup, made ready.

use std::sync::{Arc, OnceLock, RwLock};

use foldhash::HashMap;

use super::combatant::Combatant;
use super::plan::MOVES;
use super::solution::Solution;
use super::state::RoundStart;
use crate::actor::BySide;
use crate::formula::Failure;

pub struct Arena {
    pub(super) sides: BySide<Combatant>,
    pub(super) memory: SolverMemory,
}

/// Fights pass through the same energies again and again.
#[derive(Default)]
pub struct SolverMemory {
    pub mean_damages: BySide<OnceLock<MeanDamages>>,
    pub solutions: RwLock<HashMap<RoundStart, Arc<Solution>>>,
}

/// The mean damage of an attack that gets through, by the attacker's abilities, the action, and
/// whether it is critical and has pierced. Energy has no say in it.
pub type MeanDamages = Vec<[MeanDamage; MOVES]>;

pub type MeanDamage = [[Result<f64, Failure>; 2]; 2];
