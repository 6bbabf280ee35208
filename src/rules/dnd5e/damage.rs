//! The damage that follows an attack roll or a saving throw.

use std::sync::Arc;

use super::actions::MOST_PARTS;
use super::dice_tables::table_of;
use super::fighter::Fighter;
use super::settings::Settings;
use super::strike::{Roll as StrikeRoll, Strike};
use super::terms::{DamageKind, WeaponDefense};
use crate::actor::Side;
use crate::engine::{
    ChanceTable, Dice, EveryOutcome, Memo, Purpose, RollKey, Silent, Stopped, Trace, Watch,
    explain, tell,
};
use crate::form::DiceSum;
use crate::formula::Failure;
use crate::message::{list, msg, term};

pub static DAMAGE: Purpose = Purpose::new("damage");

/// How much of the damage is rolled and dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageShare {
    Nothing,
    Half,
    Full,
    Critical,
}

/// What a strike's dice have shown, by part. An area rolls them once for all its targets.
pub type Rolled = [Option<i32>; MOST_PARTS];

struct Roll {
    pool: DiceSum,
    table: Arc<ChanceTable>,
    /// What the target takes, by the roll and by whether a save halves it.
    taken: Memo,
}

/// One kind of an attack's damage, and how the target takes it.
pub struct DamagePart {
    pub kind: DamageKind,
    /// Plain, then critical.
    rolls: [Roll; 2],
    immune: bool,
    resistant: bool,
    vulnerable: bool,
    /// With several kinds, that a save halves each apart is our reading.
    alone: bool,
}

impl DamagePart {
    fn rolls(dice: &DiceSum, critical_dice: &DiceSum, watch: &Watch) -> Result<[Roll; 2], Stopped> {
        let with_table = |pool: DiceSum| {
            table_of(&pool, watch).map(|table| Roll {
                taken: Memo::new(2 * table.chances().len()),
                pool,
                table,
            })
        };
        let mut critical = dice.doubled();
        critical.merge(critical_dice);
        Ok([with_table(dice.clone())?, with_table(critical)?])
    }

    /// Of no kind in particular.
    pub fn plain(
        pool: &DiceSum,
        resistant: bool,
        vulnerable: bool,
        watch: &Watch,
    ) -> Result<DamagePart, Stopped> {
        Ok(DamagePart {
            kind: DamageKind::Force,
            rolls: DamagePart::rolls(pool, &DiceSum::default(), watch)?,
            immune: false,
            resistant,
            vulnerable,
            alone: true,
        })
    }

    /// `added` joins the strike's main damage. A power is no weapon, so a defense against
    /// nonmagical weapons does not meet it.
    pub fn all(
        strike: &Strike,
        added: &DiceSum,
        target: &Fighter,
        watch: &Watch,
    ) -> Result<Vec<DamagePart>, Stopped> {
        let mut all = Vec::new();
        for (index, part) in strike.parts.iter().enumerate() {
            let (kind, mut pool, mut critical_dice) =
                (part.kind, part.damage.clone(), DiceSum::default());
            if let (0, StrikeRoll::Attack(attack)) = (index, &strike.roll) {
                pool.merge(added);
                critical_dice.merge(&attack.critical_dice);
            }
            let is_mundane = strike.is_weapon && !strike.magical;
            let has = |kinds: &[DamageKind], defense| {
                kinds.contains(&kind) || is_mundane && target.against_plain_weapons(kind) == defense
            };
            all.push(DamagePart {
                kind,
                rolls: DamagePart::rolls(&pool, &critical_dice, watch)?,
                immune: has(&target.immunities, WeaponDefense::Immune),
                resistant: has(&target.resistances, WeaponDefense::Resistant),
                vulnerable: target.vulnerabilities.contains(&kind),
                alone: strike.parts.len() == 1,
            });
        }
        Ok(all)
    }

    pub fn mean(&self, rules: &Settings, force: DamageShare) -> Result<f64, Failure> {
        let key = DAMAGE.by(Side::A.first(), 0);
        EveryOutcome::mean(|dice| {
            self.roll(rules, force, (key, &mut None), dice, &mut Silent).map(f64::from)
        })
    }

    #[inline(always)]
    pub fn roll(
        &self,
        rules: &Settings,
        force: DamageShare,
        (key, rolled): (RollKey<'_>, &mut Option<i32>),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let kind = self.kind;
        if force == DamageShare::Nothing {
            return Ok(0);
        }
        if self.immune {
            explain!(t, Published, "step-immune", kind = term(kind) => 0);
            t.scene(|scene| scene.deals(msg!("way-immune", kind = term(kind)), 0));
            return Ok(0);
        }
        let critical = force == DamageShare::Critical;
        t.formula(|| {
            msg!(
                "mean-damage",
                dice = self.rolls[0].pool.to_string(),
                critical,
                halved = force == DamageShare::Half,
                resistant = self.resistant,
                vulnerable = self.vulnerable
            )
        });
        let Roll { table, taken, .. } = &self.rolls[usize::from(critical)];
        let rolled = *rolled.get_or_insert_with(|| dice.draw(key, table));
        let place =
            2 * (rolled - table.lowest()) as usize + usize::from(force == DamageShare::Half);
        taken.recall(place, t, move |t| self.taken(rules, force, rolled, t))
    }

    fn taken(
        &self,
        rules: &Settings,
        force: DamageShare,
        rolled: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (kind, critical) = (self.kind, force == DamageShare::Critical);
        let pool = &self.rolls[usize::from(critical)].pool;
        let flat = pool.flat;
        let mut damage = tell!(t, rules.rolled_damage(rolled, flat, critical)? => "step-dice", kind = term(kind),
            pool = pool.to_string(), rolled, flat, floored = rolled + flat < 0);
        t.scene(|scene| {
            scene.deals(msg!("way-dice", dice = pool.to_string(), kind = term(kind)), damage)
        });
        if force == DamageShare::Half {
            damage = tell!(t, rules.saved_damage(damage)? => "step-saved-half", kind = term(kind);
                as if self.alone { Published } else { Reading });
            t.scene(|scene| scene.leaves(msg!("way-saved"), damage));
        }
        if self.resistant {
            damage =
                tell!(t, rules.resisted_damage(damage)? => "step-resistant", kind = term(kind));
            t.scene(|scene| scene.leaves(msg!("way-resistant"), damage));
        }
        if self.vulnerable {
            damage =
                tell!(t, rules.vulnerable_damage(damage)? => "step-doubled", kind = term(kind));
            t.scene(|scene| scene.leaves(msg!("way-vulnerable"), damage));
        }
        Ok(damage)
    }
}

/// A blow's damage so far.
#[derive(Clone, Copy, Default)]
pub struct Wound {
    /// By part, and last the rider's.
    parts: [i32; MOST_PARTS + 1],
    count: usize,
    /// A bit for each kind that has done any damage.
    kinds: u16,
}

impl Wound {
    #[inline(always)]
    pub fn add(
        &mut self,
        (rules, parts): (&Settings, &[DamagePart]),
        force: DamageShare,
        (key, rolled): (RollKey<'_>, &mut Rolled),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        for (index, (part, rolled)) in
            parts.iter().zip(rolled).enumerate().filter(|_| force != DamageShare::Nothing)
        {
            let key = RollKey { slot: key.slot * MOST_PARTS + index, ..key };
            let damage = part.roll(rules, force, (key, rolled), dice, t)?;
            self.parts[self.count] = damage;
            self.count += 1;
            self.kinds |= u16::from(damage > 0) << part.kind as u8;
        }
        Ok(())
    }

    #[inline]
    pub fn total(&self, t: &mut impl Trace) -> i32 {
        let damage: i32 = self.parts.iter().sum();
        explain!(t, Published, "step-sum", terms = list(self.parts.into_iter().take(self.count)) => damage, if self.count > 1);
        damage
    }

    #[inline]
    pub fn has(&self, kind: DamageKind) -> bool {
        self.kinds >> kind as u8 & 1 == 1
    }
}
