//! What each of the two games must provide, and the sums that they share.

use super::fighter::{Fighter, condition_field};
use super::gear::{AppliedBonus, Armor, BonusEffect, Bonuses, Gear, Weapon, WeaponClass};
use crate::engine::{Formula, Inputs, Trace, explain, round, work};
use crate::form::{Field, Problem, field, whole};
use crate::message::{Source, chance, msg};
use serde::de::DeserializeOwned;

/// What the chance of a critical depends on.
#[derive(Clone, Copy)]
pub struct CriticalInputs {
    pub luck: f64,
    pub bonuses: Bonuses,
    pub multiplier: f64,
    /// From 0 to 1.
    pub condition: f64,
    pub vats: bool,
}

/// What a weapon's damage depends on.
#[derive(Clone, Copy)]
pub struct WeaponUse {
    pub base: i32,
    pub skill: i32,
    /// In percent.
    pub condition: i32,
    pub strength: i32,
    pub melee: bool,
}

impl WeaponUse {
    pub fn of(&Fighter { skill, condition, strength, .. }: &Fighter, weapon: &Weapon) -> WeaponUse {
        WeaponUse {
            base: weapon.damage,
            skill,
            condition,
            strength,
            melee: weapon.class == WeaponClass::HandToHand,
        }
    }

    pub fn fields() -> Vec<Field> {
        vec![
            field("base", whole(0, 10_000)).required(30),
            field("skill", whole(0, 100)).or(100),
            condition_field(),
        ]
    }

    pub fn given(given: &Inputs<'_>) -> Result<WeaponUse, Problem> {
        Ok(WeaponUse {
            base: given.get("base")?,
            skill: given.get("skill")?,
            condition: given.get("condition")?,
            strength: 0,
            melee: false,
        })
    }
}

/// Where the two games differ.
pub trait Edition: Send + Sync + 'static {
    const NAME: &'static str;
    const TAG: &'static str;
    const HAS_DT: bool;
    type Settings: DeserializeOwned + Send + Sync + 'static;

    fn gear() -> &'static Gear;
    fn fighter_fields() -> Vec<Field>;
    fn settings_fields() -> Vec<Field>;
    fn formulas() -> Vec<Formula<Self::Settings>>;
    fn round_limit(rules: &Self::Settings) -> u32;
    /// Whether one who falls loses the rest of the round's attacks.
    fn fallen_stop(rules: &Self::Settings) -> bool;

    fn resolve(_rules: &Self::Settings, effect: BonusEffect) -> AppliedBonus {
        effect.into()
    }

    fn hit_points(fighter: &Fighter, t: &mut impl Trace) -> i32;
    fn action_points(fighter: &Fighter, t: &mut impl Trace) -> i32;
    /// A fraction, not yet cut to 1.
    fn critical_chance(rules: &Self::Settings, odds: CriticalInputs, t: &mut impl Trace) -> f64;
    fn weapon_damage(wield: WeaponUse, t: &mut impl Trace) -> f64;
    fn after_armor(rules: &Self::Settings, damage: f64, armor: &Armor, t: &mut impl Trace) -> f64;
}

/// The share of a weapon's damage that skill gives.
pub fn skill_factor(skill: i32) -> f64 {
    0.5 + f64::from(skill) / 200.0
}

/// Both games take DR off before anything else.
pub fn resisted(damage: f64, dr: i32, most_dr: i32, source: Source, t: &mut impl Trace) -> f64 {
    let left = damage * (1.0 - f64::from(dr.min(most_dr)) / 100.0);
    explain!(t, source, "step-dr", damage, dr = dr.min(most_dr), capped = dr > most_dr => left);
    t.scene(|scene| scene.leaves(msg!("way-dr", dr = dr.min(most_dr)), left));
    left
}

pub fn rounded(exact: f64, t: &mut impl Trace) -> i32 {
    work!(t, round(exact) => House, "step-rounding", exact)
}

/// Cuts a figure that is shown, not rolled, to a chance.
pub fn as_chance(uncut: f64, t: &mut impl Trace) -> f64 {
    explain!(t, Published, "step-cut", uncut = chance(uncut) => chance(1.0), if uncut > 1.0);
    uncut.min(1.0)
}
