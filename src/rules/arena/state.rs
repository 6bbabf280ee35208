//! What changes during an arena fight.

use super::memory::Memory;
use super::plan::Plan;
use super::strike::HitChance;
use crate::actor::{Actor, BySide, Side};
use crate::engine::{Flow, Scene};

/// Who stands for each side of a duel. In a team fight, each attacker and its target are one.
pub type Cast = BySide<Actor>;

pub const DUEL: Cast =
    BySide([Actor { side: Side::A, member: 0 }, Actor { side: Side::B, member: 0 }]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Planning(Side),
    Resolving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub health: BySide<i32>,
    /// As it stood when the round began.
    pub energy: BySide<i32>,
    pub off_balance: BySide<bool>,
    pub plans: BySide<Plan>,
    /// The attacks still to fall.
    pub(super) pending: BySide<Plan>,
    /// It follows from the rest. Working it out once a round makes sampling much faster.
    pub(super) odds: BySide<HitChance>,
    pub(super) drained: BySide<i32>,
    pub(super) fumbled: BySide<bool>,
    pub(super) memory: Memory,
}

impl State {
    /// Puts both sides' blocks on the stage.
    pub fn show_blocks(&self, cast: Cast, scene: &mut Scene) {
        for side in Side::BOTH {
            scene
                .blocked
                .extend(self.plans[side].blocks().iter().map(|zone| (cast[side], zone.id())));
        }
    }

    #[inline]
    pub fn new_round(health: BySide<i32>, energy: BySide<i32>, off_balance: BySide<bool>) -> State {
        State {
            phase: Phase::Planning(Side::A),
            health,
            energy,
            off_balance,
            plans: BySide::default(),
            pending: BySide::default(),
            odds: BySide::default(),
            drained: BySide::default(),
            fumbled: BySide::default(),
            memory: Memory::default(),
        }
    }

    /// Ends the round, with this energy left.
    #[inline]
    pub(super) fn turn_round(&mut self, energy: BySide<i32>) -> Flow {
        let off_balance = std::mem::take(&mut self.fumbled);
        (self.phase, self.energy, self.off_balance) =
            (Phase::Planning(Side::A), energy, off_balance);
        (self.plans, self.odds, self.drained) = Default::default();
        Flow::after_round(self.health.map(|left| left > 0))
    }
}

/// All that both sides know when they plan, and that the round's game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundStart {
    pub energy: BySide<i32>,
    pub off_balance: BySide<bool>,
}

impl RoundStart {
    #[inline]
    pub fn of(state: &State) -> RoundStart {
        RoundStart { energy: state.energy, off_balance: state.off_balance }
    }

    pub fn with_plans(self, side: Side, own: Plan, foe: Plan) -> State {
        let mut state = State::new_round(BySide::default(), self.energy, self.off_balance);
        (state.plans[side], state.plans[side.other()]) = (own, foe);
        state
    }
}

/// All that the rest of a fight depends on, when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub start: RoundStart,
    pub health: BySide<i32>,
    pub rounds_played: u32,
}

impl Situation {
    /// `round` counts from 1.
    pub fn of(state: &State, round: u32) -> Situation {
        Situation { start: RoundStart::of(state), health: state.health, rounds_played: round - 1 }
    }
}
