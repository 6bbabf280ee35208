//! An arena matchup, made ready.

use std::sync::OnceLock;

use super::combatant::Combatant;
use super::fighter::Tactic;
use super::master::MasterMemory;
use super::plan::MOVES;
use super::sampling_tables::SamplingTables;
use super::solution::Solutions;
use super::state::{RoundStart, State};
use crate::actor::{BySide, Side};
use crate::formula::Failure;

pub struct Arena {
    pub(super) sides: BySide<Combatant>,
    /// Whether either tactic needs the state's memory.
    pub(super) remembers: bool,
    pub(super) has_habits: bool,
    pub(super) worked_out: WorkedOut,
}

/// Fights pass through the same energies again and again.
#[derive(Default)]
pub struct WorkedOut {
    pub mean_damages: BySide<OnceLock<MeanDamages>>,
    pub solutions: Solutions<RoundStart>,
    pub master: MasterMemory,
    pub for_sampling: OnceLock<SamplingTables>,
}

/// The mean damage of an attack that gets through, by the attacker's abilities, the action, and
/// whether it is critical and has pierced. Energy has no say in it.
pub type MeanDamages = Vec<[MeanDamage; MOVES]>;

pub type MeanDamage = [[Result<f64, Failure>; 2]; 2];

impl Arena {
    pub(super) fn new(sides: BySide<Combatant>) -> Arena {
        let either = |is: fn(&Tactic) -> bool| sides.0.iter().any(|who| is(&who.fighter.tactic));
        Arena {
            remembers: either(|it| {
                matches!(it, Tactic::Habits(_) | Tactic::Adaptive | Tactic::Master)
            }),
            has_habits: either(|it| matches!(it, Tactic::Habits(_))),
            sides,
            worked_out: WorkedOut::default(),
        }
    }

    pub fn tactic_name(&self, side: Side) -> &'static str {
        (&self.sides[side].fighter.tactic).into()
    }

    pub(super) fn first_state(&self) -> State {
        let fighter = |side: Side| &self.sides[side].fighter;
        State::new_round(
            BySide::from_fn(|side| fighter(side).start_health.unwrap_or(fighter(side).health)),
            BySide::from_fn(|side| fighter(side).start_energy.unwrap_or(fighter(side).energy)),
            BySide::default(),
        )
    }
}
