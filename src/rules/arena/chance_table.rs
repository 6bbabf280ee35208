//! An attack's chances to a few binary digits, which settle nearly every roll with no arithmetic.

use std::num::NonZeroU8;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::combatant::Combatant;
use super::plan::Plan;
use super::state::RoundStart;
use super::strike::{Attack, CHECKS};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{ChanceTable, Check, Dice, RollKey, SeededDice};
use crate::rules::layers::damage::{SWING, SWINGS};

/// Each check has a lane of one word: its chance to so many binary digits, and a bit above them.
const DIGITS: u32 = 11;
const LANE: u32 = DIGITS + 1;
const LOWEST_BITS: u64 = ((1 << (LANE * CHECKS.len() as u32)) - 1) / ((1 << LANE) - 1);
const TOP_BITS: u64 = LOWEST_BITS << DIGITS;
/// Fighters with more energies and abilities than this has room for go without a table.
const MOST_PLACES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct RoughChances(u64);

/// Dice that only note the chance of each check.
impl Dice for RoughChances {
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        let digits = ((chance * f64::from(1 << DIGITS)) as u64).min((1 << DIGITS) - 1);
        let lane =
            (0..).step_by(LANE as usize).zip(CHECKS).find(|(_, it)| std::ptr::eq(*it, key.purpose));
        self.0 |= lane.map_or(0, |(shift, _): (u32, _)| digits << shift);
        Check { passed: false, roll: 0.5 }
    }

    fn pick(&mut self, key: RollKey<'_>, _: usize) -> usize {
        unreachable!("{key:?} is no check")
    }

    fn draw(&mut self, key: RollKey<'_>, _: &ChanceTable) -> i32 {
        unreachable!("{key:?} is no check")
    }
}

impl RoughChances {
    /// Nothing, if a formula fails.
    pub fn of(attack: &Attack<'_>) -> Option<RoughChances> {
        let mut chances = RoughChances(TOP_BITS);
        attack.every_check(&mut chances).ok().map(|_| chances)
    }

    /// A bit for each of [`CHECKS`] that passes. Nothing, if a roll is too near its chance to tell.
    #[inline(always)]
    pub fn roll(self, (actor, slot): (Actor, usize), dice: SeededDice) -> Option<usize> {
        let rolls = CHECKS
            .iter()
            .rfold(0, |all, it| all << LANE | dice.rough_roll(it.by(actor, slot), DIGITS));
        // A lane keeps its top bit unless more is taken from it than its chance.
        let [at_most, below] = [0, LOWEST_BITS].map(|more| (self.0 - rolls - more) & TOP_BITS);
        // Each lane is shifted one place less than the one before, which brings the bits together.
        const GATHER: u64 = ((1 << (DIGITS * CHECKS.len() as u32)) - 1) / ((1 << DIGITS) - 1);
        let gathered =
            (below >> DIGITS).wrapping_mul(GATHER) >> (DIGITS * (CHECKS.len() as u32 - 1));
        (at_most == below).then_some(gathered as usize % (1 << CHECKS.len()))
    }
}

/// For each equal part of 0–1, the swing that all its rolls give, if they give the same.
pub struct RoughSwings([Option<NonZeroU8>; 1 << RoughSwings::DIGITS]);

impl RoughSwings {
    const DIGITS: u32 = 12;

    pub fn of(good_strike: bool) -> &'static RoughSwings {
        static BOTH: LazyLock<[RoughSwings; 2]> = LazyLock::new(|| {
            SWINGS.each_ref().map(|table| {
                let start = |part: usize| part as f64 / f64::from(1 << RoughSwings::DIGITS);
                RoughSwings(std::array::from_fn(|part| {
                    let [low, high] =
                        [start(part), start(part + 1).next_down()].map(|it| table.at(it));
                    NonZeroU8::new(low as u8).filter(|_| low == high)
                }))
            })
        });
        &BOTH[usize::from(good_strike)]
    }

    #[inline(always)]
    pub fn roll(&self, (actor, slot): (Actor, usize), dice: SeededDice) -> Option<i32> {
        self.0[dice.rough_roll(SWING.by(actor, slot), RoughSwings::DIGITS) as usize]
            .map(|it| it.get().into())
    }
}

/// It is filled as fights come to it. Threads that race store the same.
pub struct ChancesByRound {
    /// How many energies each side can have.
    energies: BySide<usize>,
    abilities: BySide<usize>,
    chances: Box<[BySide<AtomicU64>]>,
    pub swings: BySide<&'static RoughSwings>,
}

impl ChancesByRound {
    pub fn new(sides: &BySide<Combatant>) -> ChancesByRound {
        let energies = BySide::from_fn(|side| sides[side].fighter.energy as usize + 1);
        let abilities = BySide::from_fn(|side| sides[side].fighter.abilities.len());
        let places =
            (4 * energies.0.iter().product::<usize>()) << abilities.0.iter().sum::<usize>();
        let places = if places <= MOST_PLACES { places } else { 0 };
        let swings =
            BySide::from_fn(|side| RoughSwings::of(sides[side].fighter.skills.good_strike));
        ChancesByRound {
            energies,
            abilities,
            swings,
            chances: (0..places).map(|_| BySide::default()).collect(),
        }
    }

    #[inline(always)]
    fn place(
        &self,
        RoundStart { energy, off_balance }: RoundStart,
        plans: BySide<Plan>,
    ) -> Option<&BySide<AtomicU64>> {
        let used = plans[Side::A].ability_bits() << self.abilities[Side::B]
            | plans[Side::B].ability_bits();
        let mut place =
            4 * used + 2 * usize::from(off_balance[Side::A]) + usize::from(off_balance[Side::B]);
        for side in Side::BOTH {
            place = place * self.energies[side] + energy[side] as usize;
        }
        self.chances.get(place)
    }

    #[inline(always)]
    pub fn known(&self, start: RoundStart, plans: BySide<Plan>) -> Option<BySide<RoughChances>> {
        let [a, b] = self.place(start, plans)?.0.each_ref().map(|it| it.load(Relaxed));
        (a & b != 0).then_some(BySide([a, b].map(RoughChances)))
    }

    pub fn keep(&self, start: RoundStart, plans: BySide<Plan>, chances: BySide<RoughChances>) {
        for (place, RoughChances(word)) in
            self.place(start, plans).into_iter().flat_map(|it| &it.0).zip(chances.0)
        {
            place.store(word, Relaxed);
        }
    }
}
