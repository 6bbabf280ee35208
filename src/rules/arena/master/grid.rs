//! The table's values, and the situations that they are for.

use super::axis::{Axis, Reading};
use crate::actor::{BySide, Side};
use crate::rules::arena::state::{RoundStart, Situation};

/// How far a table can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Nobody can tire, and it has a value for every situation.
    Exact,
    /// The same, but it does not count the rounds, and some fights come near the round limit.
    Untimed,
    /// It has values at so many levels of each side's health and energy, and estimates between.
    Coarse { health: BySide<usize>, energy: BySide<usize> },
}

#[derive(Clone, Debug)]
pub struct Scale {
    pub health: BySide<Axis>,
    pub energy: BySide<Axis>,
    /// The rounds that can be left after a round, from 0. There is none if the limit is far off.
    pub rounds: Option<Axis>,
    pub round_limit: u32,
    /// Whether it knows that a critical failure leaves a fighter off balance.
    pub has_balance: bool,
    /// Whether a round can end with more energy than it began with.
    pub energy_rises: bool,
    /// Whether nobody can tire, and every point of health has its level.
    pub is_whole: bool,
}

/// A place on the slow axes. The table is filled a block at a time.
#[derive(Clone, Copy)]
pub struct Block {
    pub rounds: usize,
    pub health: BySide<usize>,
}

impl Scale {
    pub fn coarseness(&self) -> Precision {
        let levels = |axes: &BySide<Axis>| BySide::from_fn(|side| axes[side].len());
        Precision::Coarse { health: levels(&self.health), energy: levels(&self.energy) }
    }

    /// How many ways a fighter can stand.
    pub fn stances(&self) -> usize {
        1 + usize::from(self.has_balance)
    }

    pub fn blocks(&self) -> usize {
        let rounds = self.rounds.as_ref().map_or(1, Axis::len);
        rounds * self.health[Side::A].len() * self.health[Side::B].len()
    }

    pub fn block_size(&self) -> usize {
        self.energy[Side::A].len() * self.energy[Side::B].len() * self.stances().pow(2)
    }

    pub fn block(&self, number: usize) -> Block {
        let [a, b] = Side::BOTH.map(|side| self.health[side].len());
        Block { rounds: number / (a * b), health: BySide([number / b % a, number % b]) }
    }

    /// An index into the values is the sum of this, [`Scale::by_health`] and [`Scale::by_stance`].
    pub fn by_rounds_and_energy(&self, rounds: usize, BySide([a, b]): BySide<usize>) -> usize {
        let layer = self.health[Side::A].len() * self.health[Side::B].len() * self.block_size();
        rounds * layer + (a * self.energy[Side::B].len() + b) * self.stances().pow(2)
    }

    pub fn by_health(&self, side: Side, level: usize) -> usize {
        level * self.block_size() * if side == Side::A { self.health[Side::B].len() } else { 1 }
    }

    pub fn by_stance(&self, side: Side, stance: usize) -> usize {
        stance * if side == Side::A { self.stances() } else { 1 }
    }

    /// Of a place in any block.
    pub fn round_start(&self, place: usize) -> RoundStart {
        let (stances, b) = (self.stances(), self.energy[Side::B].len());
        let (energy, stance) = (place / stances.pow(2), place % stances.pow(2));
        let levels = BySide([energy / b, energy % b]);
        RoundStart {
            energy: BySide::from_fn(|side| self.energy[side].level(levels[side])),
            off_balance: BySide([stance / stances == 1, stance % stances == 1]),
        }
    }

    pub fn situation(&self, block: Block, place: usize) -> Situation {
        let played = |left: &Axis| self.round_limit - left.level(block.rounds) as u32;
        Situation {
            start: self.round_start(place),
            health: BySide::from_fn(|side| self.health[side].level(block.health[side])),
            rounds_played: self.rounds.as_ref().map_or(0, played),
        }
    }

    /// The levels of the rounds that are left after this one, each with its share.
    pub fn rounds_after(&self, now: &Situation, reading: Reading) -> [(usize, f64); 3] {
        let left = f64::from(self.round_limit) - f64::from(now.rounds_played + 1);
        self.rounds
            .as_ref()
            .map_or([(0, 0.0), (0, 0.0), (0, 1.0)], |axis| axis.around(left, reading))
    }
}
