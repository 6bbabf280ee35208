//! The order of a round's attacks.

use std::cmp::Ordering;

use crate::actor::{BySide, Side};
use crate::form::{Field, field, flag};
use crate::message::Source;

pub fn fallen_stop_field() -> Field {
    field("fallen_stop", flag()).sourced(Source::House)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Tossing,
    Choosing(Side),
    /// Who attacks next, and how many attacks each has made in this round.
    Attacking(Side, BySide<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub health: BySide<i32>,
    pub vats: BySide<bool>,
    /// Who is first when two attacks land at the same moment. It is set only where the fallen
    /// stop, since otherwise the order decides nothing.
    pub quicker: Option<Side>,
}

impl State {
    pub fn new_round(health: BySide<i32>, quicker: Option<Side>) -> State {
        State { phase: Phase::Choosing(Side::A), health, vats: BySide::default(), quicker }
    }

    /// Where the order matters, each side's attacks are spread evenly: the second of three lands
    /// two thirds of the way through the round.
    #[inline]
    pub fn next_attack(&self, made: BySide<u8>, attacks: BySide<u8>) -> Option<Phase> {
        // Over the common denominator of the two sides' moments.
        let moment = |side: Side| (u32::from(made[side]) + 1) * u32::from(attacks[side.other()]);
        let side = match (Side::BOTH.map(|side| made[side] < attacks[side]), self.quicker) {
            ([false, false], _) => return None,
            ([false, true], _) => Side::B,
            ([true, false], _) | (_, None) => Side::A,
            (_, Some(quicker)) => match moment(Side::A).cmp(&moment(Side::B)) {
                Ordering::Less => Side::A,
                Ordering::Greater => Side::B,
                Ordering::Equal => quicker,
            },
        };
        Some(Phase::Attacking(side, made))
    }
}
