//! What each of the two games must provide, and the sums that they share.

use std::ops::Deref;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::fighter::{Fighter, condition_field};
use super::gear::{AppliedBonus, Armor, BonusEffect, Bonuses, Gear, Weapon, WeaponClass};
use crate::engine::{Formula, Inputs, Trace, explain, tell};
use crate::form::{Field, Problem, field, whole};
use crate::formula::{Failure, Formulas, Worked, compiled_formulas};
use crate::message::{chance, msg};

/// The settings that both games have.
#[derive(Clone, Debug, Deserialize)]
pub struct Shared {
    pub round_limit: u32,
    /// Whether one who falls loses the rest of the round's attacks.
    pub fallen_stop: bool,
    pub vats_bonus: f64,
    pub most_dr: i32,
    #[serde(skip)]
    pub formulas: Formulas,
}

compiled_formulas!(fallout_modern for Shared);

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
    const FORMULA_SETS: &'static [&'static str];
    /// The number of its formula for hit points, which takes the level and Endurance.
    const HIT_POINTS: usize;
    type Settings: Clone
        + DeserializeOwned
        + Deref<Target = Shared>
        + AsMut<Formulas>
        + Send
        + Sync
        + 'static;

    fn gear() -> &'static Gear;
    fn fighter_fields() -> Vec<Field>;
    fn settings_fields() -> Vec<Field>;
    fn formulas() -> Vec<Formula<Self::Settings>>;

    fn resolve(_rules: &Self::Settings, effect: BonusEffect) -> AppliedBonus {
        effect.into()
    }

    fn hit_points_formula(
        rules: &Self::Settings,
        level: i32,
        endurance: i32,
    ) -> Result<Worked<'_, i32, 2>, Failure>;
    fn action_points_formula(
        rules: &Self::Settings,
        agility: i32,
    ) -> Result<Worked<'_, i32, 1>, Failure>;

    fn hit_points(
        rules: &Self::Settings,
        fighter: &Fighter,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (base, each) = base_and_rise(|level| Self::hit_points_formula(rules, level, 0));
        let worked = Self::hit_points_formula(rules, fighter.level, fighter.endurance)?;
        Ok(tell!(t, worked => "step-modern-hp", base, each))
    }

    fn action_points(
        rules: &Self::Settings,
        fighter: &Fighter,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (_, each) = base_and_rise(|agility| Self::action_points_formula(rules, agility));
        Ok(tell!(t, Self::action_points_formula(rules, fighter.agility)? => "step-modern-ap", each))
    }

    /// A fraction, not yet cut to 1.
    fn critical_chance(
        rules: &Self::Settings,
        odds: CriticalInputs,
        t: &mut impl Trace,
    ) -> Result<f64, Failure>;
    fn weapon_damage(
        rules: &Self::Settings,
        wield: WeaponUse,
        t: &mut impl Trace,
    ) -> Result<f64, Failure>;
    fn after_armor(
        rules: &Self::Settings,
        damage: f64,
        armor: &Armor,
        t: &mut impl Trace,
    ) -> Result<f64, Failure>;
}

/// What a formula gives where its inputs are 0, and what one more of the first adds. A step's JSON
/// names these.
fn base_and_rise<'a, const N: usize>(
    at: impl Fn(i32) -> Result<Worked<'a, i32, N>, Failure>,
) -> (i32, i32) {
    let [base, next] = [0, 1].map(|first| at(first).map_or(0, |it| it.value));
    (base, next - base)
}

impl Shared {
    /// Both games take DR off before anything else.
    pub fn resisted(&self, left: Worked<'_, f64, 2>, dr: i32, t: &mut impl Trace) -> f64 {
        let held = if left.is_own() { dr } else { dr.min(self.most_dr) };
        t.scene(|scene| scene.leaves(msg!("way-dr", dr = held), left.value));
        tell!(t, left => "step-dr", dr = held, capped = dr > held)
    }

    pub fn rounded(&self, exact: f64, t: &mut impl Trace) -> Result<i32, Failure> {
        let damage = self.damage(exact)?;
        if damage.is_own() {
            t.scene(|scene| scene.leaves(msg!("way-own"), damage.value));
        }
        Ok(tell!(t, damage => "step-rounding"))
    }
}

/// Cuts a figure that is shown, not rolled, to a chance.
pub fn as_chance(uncut: f64, t: &mut impl Trace) -> f64 {
    explain!(t, Published, "step-cut", uncut = chance(uncut) => chance(1.0), if uncut > 1.0);
    uncut.min(1.0)
}
