//! What whole rounds look up, in place of running the rule code again.

use super::attack_table::AttackTable;
use super::chance_table::ChancesByRound;
use super::combatant::Combatant;
use crate::actor::{BySide, Side};
use crate::engine::{Memo, Silent};

/// A round that drains more, or a fighter with more energy, is settled without the table.
const DRAINS: usize = 64;
const ENERGIES: usize = 512;

pub struct SamplingTables {
    pub chances: ChancesByRound,
    pub attacks: AttackTable,
    /// By the energy before a round, and what it drained.
    energy_left: BySide<Memo>,
}

impl SamplingTables {
    pub fn new(sides: &BySide<Combatant>) -> SamplingTables {
        let energy_left =
            |side: Side| Memo::new(ENERGIES.min(sides[side].fighter.energy as usize + 1) * DRAINS);
        SamplingTables {
            chances: ChancesByRound::new(sides),
            attacks: AttackTable::new(sides),
            energy_left: BySide::from_fn(energy_left),
        }
    }

    /// Nothing, if the formula fails.
    #[inline(always)]
    pub fn energy_after(
        &self,
        who: &Combatant,
        side: Side,
        energy: i32,
        drained: i32,
    ) -> Option<i32> {
        let (row, column) = (energy as usize, drained as usize);
        match row < ENERGIES && column < DRAINS {
            true => self.energy_left[side].recall(row * DRAINS + column, &mut Silent, move |_| {
                who.energy_after(energy, drained)
            }),
            false => who.energy_after(energy, drained),
        }
        .ok()
    }
}
