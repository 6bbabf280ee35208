//! The damage that follows an attack roll or a saving throw.

use std::sync::Arc;

use super::dice_tables::table_of;
use super::fighter::{Damage, DamageKind, Fighter, MOST_PARTS, OnSave, Power, WeaponDefense};
use super::settings::Settings;
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Memo, Purpose, Stopped, Tone, Trace, Watch, explain, tell};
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

impl DamageShare {
    pub fn of_attack(tone: Tone) -> DamageShare {
        match tone {
            Tone::Critical => DamageShare::Critical,
            Tone::Hit => DamageShare::Full,
            _ => DamageShare::Nothing,
        }
    }

    pub fn of_power(power: &Power, saved: bool) -> DamageShare {
        match (saved, power.on_save) {
            (false, _) => DamageShare::Full,
            (true, OnSave::Half) => DamageShare::Half,
            (true, OnSave::Negated) => DamageShare::Nothing,
        }
    }
}

struct Roll {
    pool: DiceSum,
    table: Arc<ChanceTable>,
    /// What the target takes, by the roll and by whether a save halves it.
    taken: Memo,
}

/// One kind of an attack's damage, and how the target takes it.
pub struct DamagePart {
    kind: DamageKind,
    /// Plain, then critical.
    rolls: [Roll; 2],
    immune: bool,
    resistant: bool,
    vulnerable: bool,
    /// With several kinds, that a save halves each apart is our reading.
    alone: bool,
}

impl DamagePart {
    fn rolls(dice: &DiceSum, watch: &Watch) -> Result<[Roll; 2], Stopped> {
        let with_table = |pool: DiceSum| {
            table_of(&pool, watch).map(|table| Roll {
                taken: Memo::new(2 * table.chances().len()),
                pool,
                table,
            })
        };
        Ok([with_table(dice.clone())?, with_table(dice.doubled())?])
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
            rolls: DamagePart::rolls(pool, watch)?,
            immune: false,
            resistant,
            vulnerable,
            alone: true,
        })
    }

    /// A power is no weapon, so a defense against nonmagical weapons does not meet it.
    pub fn all(
        damage: &Damage,
        is_weapon: bool,
        target: &Fighter,
        watch: &Watch,
    ) -> Result<Vec<DamagePart>, Stopped> {
        let parts = damage.parts();
        let alone = parts.len() == 1;
        let harm = |kind: DamageKind, pool: DiceSum| {
            let is_mundane = is_weapon && !damage.magical && kind.is_physical();
            let has = |kinds: &[DamageKind], against| {
                kinds.contains(&kind) || is_mundane && target.nonmagical_weapons == against
            };
            Ok(DamagePart {
                kind,
                rolls: DamagePart::rolls(&pool, watch)?,
                immune: has(&target.immunities, WeaponDefense::Immune),
                resistant: has(&target.resistances, WeaponDefense::Resistant),
                vulnerable: target.vulnerabilities.contains(&kind),
                alone,
            })
        };
        parts.into_iter().map(|part| harm(part.kind, part.damage)).collect()
    }

    #[inline(always)]
    pub fn roll(
        &self,
        rules: &Settings,
        force: DamageShare,
        (actor, slot): (Actor, usize),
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
        let rolled = dice.draw(DAMAGE.by(actor, slot), table);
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

#[inline(always)]
pub fn roll_damage(
    rules: &Settings,
    harms: &[DamagePart],
    force: DamageShare,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Result<i32, Failure> {
    let mut parts = [0; MOST_PARTS];
    for (index, (harm, part)) in harms.iter().zip(&mut parts).enumerate() {
        *part = harm.roll(rules, force, (actor, slot * MOST_PARTS + index), dice, t)?;
    }
    let damage: i32 = parts.iter().sum();
    if harms.len() > 1 && force != DamageShare::Nothing {
        explain!(t, Published, "step-sum", terms = list(parts.into_iter().take(harms.len())) => damage);
    }
    Ok(damage)
}
