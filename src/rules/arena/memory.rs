//! What tactics remember. It is part of the fight's state, so rewinding takes it back too.

use ordered_float::OrderedFloat;

use super::plan::Plan;
use crate::actor::{BySide, Side};
use crate::engine::Tone;
use crate::rules::layers::zone::{Zone, ZoneSet};

/// Each part is kept only while a tactic needs it, so that exact odds can merge more states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    pub aftermath: Aftermath,
    /// What each side has noted of the other.
    pub notes: BySide<Notes>,
    pub rounds_played: u32,
}

/// What came of each side's strikes in the last round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aftermath {
    pub landed: BySide<ZoneSet>,
    pub stopped: BySide<ZoneSet>,
}

impl Aftermath {
    pub fn note_strike(&mut self, side: Side, zone: Zone, tone: Tone) {
        match tone {
            Tone::Hit | Tone::Critical => self.landed[side].0 |= 1 << zone as u8,
            Tone::Blocked => self.stopped[side].0 |= 1 << zone as u8,
            _ => {}
        }
    }
}

/// So many of the opponent's plans are remembered.
pub const REMEMBERED: usize = 12;
pub const PATTERNS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    /// The latest first.
    plans: [Plan; REMEMBERED],
    count: u8,
    /// For each pattern, the logarithm of how much better it has foretold the plans than no
    /// pattern has.
    pub evidence: [OrderedFloat<f32>; PATTERNS],
}

impl Notes {
    /// The latest first.
    pub fn plans(&self) -> &[Plan] {
        &self.plans[..self.count.into()]
    }

    pub fn add(&mut self, plan: Plan) {
        self.plans.rotate_right(1);
        self.plans[0] = plan;
        self.count = (self.count + 1).min(REMEMBERED as u8);
    }
}
