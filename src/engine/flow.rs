//! Where a fight stands, and how it ends.

use crate::actor::{BySide, Members, Side};
use crate::message::{Message, msg};

/// Where a step leaves the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    Continue,
    EndOfRound,
    Won(Side),
    BothFell,
}

impl Flow {
    /// The end of a round, given whether anyone on each side still stands.
    #[inline]
    pub fn after_round(standing: BySide<bool>) -> Flow {
        match standing.0 {
            [true, true] => Flow::EndOfRound,
            [true, false] => Flow::Won(Side::A),
            [false, true] => Flow::Won(Side::B),
            [false, false] => Flow::BothFell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    BothFell,
    OutOfRounds,
}

impl Outcome {
    /// Of a fight that runs out of rounds. Some rules name a winner for that.
    pub fn at_limit(winner: Option<Side>) -> Outcome {
        winner.map_or(Outcome::OutOfRounds, Outcome::Won)
    }

    #[inline]
    pub fn of(flow: Flow) -> Option<Outcome> {
        match flow {
            Flow::Continue | Flow::EndOfRound => None,
            Flow::Won(side) => Some(Outcome::Won(side)),
            Flow::BothFell => Some(Outcome::BothFell),
        }
    }

    pub fn describe(self, rounds: u32) -> Message {
        match self {
            Outcome::Won(winner) => msg!("event-won", winner, rounds),
            Outcome::BothFell => msg!("event-both-fell", rounds),
            Outcome::OutOfRounds => msg!("event-out-of-rounds", rounds),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Won(side) => Some(side),
            Outcome::BothFell | Outcome::OutOfRounds => None,
        }
    }
}

/// What became of the members, once a fight is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fates {
    /// Those who were down at some time.
    pub drops: BySide<Members>,
    /// Those who are down at the end.
    pub falls: BySide<Members>,
    pub dies: BySide<Members>,
}

impl Fates {
    /// Where nobody gets up again.
    #[inline]
    pub fn of_dead(dead: BySide<Members>) -> Fates {
        Fates { drops: dead, falls: dead, dies: dead }
    }
}

/// A place in a fight: so many actions into a round. A fight that is over stands at the start
/// of the round after its last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Point {
    pub round: u32,
    pub action: u32,
}

impl Point {
    pub const START: Point = Point { round: 1, action: 0 };
    pub const END: Point = Point { round: u32::MAX, action: 0 };

    pub fn next_action(self) -> Point {
        Point { action: self.action + 1, ..self }
    }

    pub fn next_round(self) -> Point {
        Point { round: self.round.saturating_add(1), action: 0 }
    }
}

/// A ruleset's own state, and what all rulesets share.
#[derive(Clone, Debug, PartialEq)]
pub struct FightState<State> {
    pub state: State,
    /// The round being played, or the one in which the fight ended.
    pub round: u32,
    pub outcome: Option<Outcome>,
}
