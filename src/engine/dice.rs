//! Where rule code gets its randomness.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::ChanceTable;
use crate::actor::Actor;
use crate::message::Id;

/// What a roll decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purpose {
    pub name: Id,
    salt: u64,
    /// Such a roll is part of a choice, and so cannot be forced.
    pub is_tactics: bool,
}

impl Purpose {
    /// The name picks the dice, so renaming a purpose changes every seed's fight.
    pub const fn new(name: &'static str) -> Purpose {
        Purpose { name: Id::new_static(name), salt: salt(name), is_tactics: false }
    }

    pub const fn of_tactic(name: &'static str) -> Purpose {
        Purpose { name: Id::new_static(name), salt: salt(name), is_tactics: true }
    }

    #[inline]
    pub fn by(&self, actor: Actor, slot: usize) -> RollKey<'_> {
        RollKey { actor, slot, purpose: self }
    }
}

/// A purpose that is named at run time.
impl From<&str> for Purpose {
    fn from(name: &str) -> Purpose {
        Purpose { name: name.into(), salt: salt(name), is_tactics: false }
    }
}

/// FNV-1a, by hand because it must run at compile time.
const fn salt(name: &str) -> u64 {
    let (mut salt, mut index) = (0xcbf2_9ce4_8422_2325_u64, 0);
    while index < name.len() {
        salt = (salt ^ name.as_bytes()[index] as u64).wrapping_mul(0x100_0000_01b3);
        index += 1;
    }
    salt
}

/// Names one roll of a round. The same key meets the same die, whatever else was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollKey<'a> {
    pub actor: Actor,
    /// The zone, ability or attack number.
    pub slot: usize,
    pub purpose: &'a Purpose,
}

/// A yes or a no.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub passed: bool,
    /// For the trace only: no rule may depend on it, or its outcomes could not be enumerated.
    pub roll: f64,
}

impl Check {
    #[inline]
    pub fn of(roll: f64, chance: f64) -> Check {
        Check { passed: roll <= chance, roll }
    }
}

pub trait Dice {
    /// Whether they visit every outcome, so that rules should merge those that they treat alike.
    const VISIT_ALL: bool = false;

    fn begin_round(&mut self, _round: u32) {}

    /// Passes with this chance, cut to 0–1.
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check;

    /// A fair pick from `0..count`.
    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize;

    /// A fair die with these faces.
    #[inline]
    fn die(&mut self, key: RollKey<'_>, low: i32, high: i32) -> i32 {
        low + self.pick(key, (high - low + 1) as usize) as i32
    }

    /// A fair pick among an enum's variants.
    #[inline]
    fn among(&mut self, key: RollKey<'_>, variants: &[impl AsRef<str>]) -> usize {
        self.pick(key, variants.len())
    }

    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32;

    /// A draw of which only the `band` matters to the rules. The value itself is for the trace,
    /// so that exact odds need visit each band only once.
    #[inline]
    fn banded<Band: PartialEq>(
        &mut self,
        key: RollKey<'_>,
        table: &ChanceTable,
        _band: impl Fn(i32) -> Band,
    ) -> i32 {
        self.draw(key, table)
    }
}

/// Dice that are a pure function of seed, fight, round and key.
#[derive(Clone, Copy, Debug)]
pub struct SeededDice {
    fight: u64,
    round: u64,
}

/// The `index`th number of the SplitMix64 stream that starts at `state`.
#[inline]
fn nth(state: u64, index: u64) -> u64 {
    const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
    SplitMix64::seed_from_u64(state.wrapping_add(index.wrapping_mul(STRIDE))).next_u64()
}

impl SeededDice {
    /// The fight that is played for a seed is number 0.
    pub fn new(seed: u64, fight: u64) -> SeededDice {
        let fight = nth(nth(seed, 0), fight);
        SeededDice { fight, round: fight }
    }

    #[inline]
    fn bits(&self, key: RollKey<'_>) -> u64 {
        let RollKey { actor: Actor { side, member }, slot, purpose } = key;
        // The member is in the high bits, so that a side's first has the dice of a duel.
        let index = (u64::from(member) << 32) + 2 * slot as u64 + side as u64;
        nth(self.round ^ purpose.salt, index)
    }

    /// Which of `2^digits` equal parts of 0–1 a check's roll lies in.
    #[inline(always)]
    pub fn rough_roll(&self, key: RollKey<'_>, digits: u32) -> u64 {
        self.bits(key) >> (u64::BITS - digits)
    }

    /// A number strictly between 0 and 1, so that neither a chance of 0 nor of 1 can surprise.
    #[inline]
    fn unit(&self, key: RollKey<'_>) -> f64 {
        (self.bits(key) >> 11 | 1) as i64 as f64 / (1_u64 << 53) as f64
    }
}

impl Dice for SeededDice {
    #[inline]
    fn begin_round(&mut self, round: u32) {
        self.round = nth(self.fight, round.into());
    }

    #[inline]
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        Check::of(self.unit(key), chance)
    }

    #[inline]
    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize {
        (((self.bits(key) >> 32) * count as u64) >> 32) as usize
    }

    #[inline]
    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32 {
        table.at(self.unit(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::actor::Side;

    static HIT: Purpose = Purpose::new("hit");

    /// Worked out in Python from the published SplitMix64 and FNV-1a.
    #[test]
    fn a_seed_means_the_same_rolls_forever() {
        let mut dice = SeededDice::new(7, 0);
        dice.begin_round(3);
        assert_eq!(dice.bits(HIT.by(Side::A.first(), 0)), 0x831e_fed9_b01f_a943);
        assert_eq!(dice.bits(HIT.by(Side::B.first(), 4)), 0x29be_514a_a74a_edaa);
    }

    #[test]
    fn neighboring_keys_are_independent() {
        let mut cells = [0_u32; 16];
        for fight in 0..32_000 {
            let mut dice = SeededDice::new(1, fight);
            dice.begin_round(1);
            let mut cell = dice.pick(HIT.by(Side::A.first(), 0), 2);
            cell = cell * 2 + dice.pick(HIT.by(Side::B.first(), 0), 2);
            cell = cell * 2 + dice.pick(Purpose::new("block").by(Side::A.first(), 0), 2);
            dice.begin_round(2);
            cells[cell * 2 + dice.pick(HIT.by(Side::A.first(), 0), 2)] += 1;
        }
        // 2,000 expected in each, with a standard deviation of 43.
        assert!(cells.iter().all(|count| count.abs_diff(2000) < 175), "{cells:?}");
    }
}
