//! What an attack comes to for each way that its dice can fall, as the rule code finds it.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::combatant::Combatant;
use super::deck::PLACES;
use super::energy::StrikeResult;
use super::plan::{MOVES, Move};
use super::settings::Drain;
use super::strike::{Attack, CHECKS};
use crate::actor::{BySide, Side};
use crate::engine::{ChanceTable, Check, Dice, RollKey, Silent, Tone};
use crate::rules::layers::damage::SwingRoll;

/// Whether it meets a block, and then each check.
const FALLS: usize = 2 << CHECKS.len();
/// Unknown, a miss, a fumble, a held block, and a hit with each mix of its three flags.
const RESULTS: usize = 12;
/// Marks a result whose damage depends on the swing.
const SWINGS: u8 = 1 << 7;

/// An attack, and how its dice fell. With that, neither energy nor any chance has a say.
#[derive(Clone, Copy)]
pub struct Fall {
    pub side: Side,
    /// By [`Move::index`].
    pub action: usize,
    pub ability_bits: usize,
    pub meets_block: bool,
    /// A bit for each of [`CHECKS`] that passed.
    pub checks: usize,
    pub swing: i32,
}

impl Dice for Fall {
    fn check(&mut self, key: RollKey<'_>, _: f64) -> Check {
        let place = CHECKS.iter().position(|&it| it == key.purpose);
        debug_assert!(place.is_some(), "{key:?} is not among the checks");
        Check { passed: place.is_some_and(|it| self.checks >> it & 1 == 1), roll: 0.5 }
    }

    fn pick(&mut self, key: RollKey<'_>, _: usize) -> usize {
        unreachable!("an attack has no {key:?}")
    }

    fn draw(&mut self, _: RollKey<'_>, _: &ChanceTable) -> i32 {
        self.swing
    }
}

/// What some attacks come to. It is one word, so that threads can share it and one addition sums
/// two. Each figure's bits have room for a whole round's.
#[derive(Clone, Copy, Default)]
pub struct Aftermath(pub u64);

impl Aftermath {
    const SPENT: Range<u32> = 0..16;
    const LOST: Range<u32> = 16..32;
    const DAMAGE: Range<u32> = 32..56;
    const FUMBLES: Range<u32> = 56..60;
    /// So that no attack's word is 0.
    const ONE_ATTACK: u64 = 1 << 60;

    /// Nothing, if a figure is too large.
    fn new(damage: i32, Drain { attacker, target }: Drain, is_fumble: bool) -> Option<Aftermath> {
        let packed = |figure: i32, bits: Range<u32>| {
            u64::try_from(figure)
                .ok()
                .filter(|it| it * (MOVES as u64) < 1 << bits.len())
                .map(|it| it << bits.start)
        };
        let fumbles = packed(is_fumble.into(), Aftermath::FUMBLES)?;
        let drain = packed(attacker, Aftermath::SPENT)? | packed(target, Aftermath::LOST)?;
        Some(Aftermath(
            drain | packed(damage, Aftermath::DAMAGE)? | fumbles | Aftermath::ONE_ATTACK,
        ))
    }

    #[inline(always)]
    fn figure(self, bits: Range<u32>) -> i32 {
        ((self.0 >> bits.start) % (1 << bits.len())) as i32
    }

    #[inline(always)]
    pub fn drain(self) -> Drain {
        Drain { attacker: self.figure(Aftermath::SPENT), target: self.figure(Aftermath::LOST) }
    }

    #[inline(always)]
    pub fn damage(self) -> i32 {
        self.figure(Aftermath::DAMAGE)
    }

    #[inline(always)]
    pub fn has_fumble(self) -> bool {
        self.figure(Aftermath::FUMBLES) > 0
    }
}

/// It is filled as fights come to it. Threads that race store the same.
pub struct AttackTable {
    /// By the action and the fall of its checks: its result, or 0 for one that is not known and
    /// whose row stays empty. Most falls end alike, so this keeps the rows in use few enough to cache.
    results: [[AtomicU8; FALLS]; PLACES],
    /// By the abilities in use, the side, the action, the result and the swing.
    aftermaths: Box<[AtomicU64]>,
}

impl AttackTable {
    pub fn new(sides: &BySide<Combatant>) -> AttackTable {
        let abilities = sides.0.iter().map(|it| it.fighter.abilities.len()).max().unwrap_or(0);
        let places = (2 * MOVES * RESULTS * SwingRoll::WAYS) << abilities;
        AttackTable {
            results: std::array::from_fn(|_| std::array::from_fn(|_| AtomicU8::new(0))),
            aftermaths: (0..places).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    #[inline(always)]
    fn result(&self, fall: Fall) -> &AtomicU8 {
        &self.results[fall.action % PLACES]
            [(2 * fall.checks + usize::from(fall.meets_block)) % FALLS]
    }

    #[inline(always)]
    fn aftermath(&self, result: u8, fall: Fall) -> Option<&AtomicU64> {
        let swing = fall.swing as usize * usize::from(result / SWINGS);
        let row = (2 * fall.ability_bits + fall.side as usize) * MOVES + fall.action;
        self.aftermaths
            .get((row * RESULTS + usize::from(result % SWINGS)) * SwingRoll::WAYS + swing)
    }

    /// Nothing, until it has been learnt.
    #[inline(always)]
    pub fn known(&self, fall: Fall) -> Option<Aftermath> {
        let packed = self.aftermath(self.result(fall).load(Relaxed), fall)?.load(Relaxed);
        (packed != 0).then_some(Aftermath(packed))
    }

    /// Nothing, if the rules fail on it.
    pub fn learn(&self, attack: &Attack<'_>, mut fall: Fall) -> Option<Aftermath> {
        let landing = attack.resolve(&mut fall, &mut Silent).ok()?;
        let result = match landing {
            StrikeResult::Missed { fumbled } => 1 + u8::from(fumbled),
            StrikeResult::Blocked => 3,
            StrikeResult::Hit { broke_block, critical, pierced, .. } => {
                4 + u8::from(broke_block)
                    + 2 * u8::from(pierced)
                    + if critical { 4 } else { SWINGS }
            }
        };
        let (tone, damage) = landing.tone_and_damage();
        let drain = attack.attacker.drain_of(Move::at(fall.action), landing, &mut Silent).ok()?;
        let aftermath = Aftermath::new(damage, drain, tone == Tone::Fumble)?;
        self.aftermath(result, fall)?.store(aftermath.0, Relaxed);
        self.result(fall).store(result, Relaxed);
        Some(aftermath)
    }
}
