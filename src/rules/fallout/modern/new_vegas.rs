//! `new_vegas`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::edition::{CriticalInputs, Edition, Shared, WeaponUse, as_chance};
use super::fighter::{Fighter, vats_field};
use super::gear::{AppliedBonus, Armor, BonusEffect, Bonuses, Gear, multiplier_field};
use super::round::fallen_stop_field;
use crate::engine::{Formula, Trace, Unit, tell};
use crate::form::{Field, choice, field, flag, optional, percent, real, whole};
use crate::formula::{Failure, Worked, compiled_formulas, holds_formulas};
use crate::message::Source::{Published, Reading};
use crate::message::{chance, msg};
use crate::rules::fallout::catalog::parse;
use crate::rules::round_limit_field;

const MOST_LUCK: f64 = 10.0;

pub struct NewVegas;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    shared: Shared,

    ninja: Ninja,
    certified_tech: f64,

    least_damage: f64,
}

compiled_formulas!(new_vegas for Settings);
holds_formulas!(Settings in shared Shared);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
enum Ninja {
    Adds,
    Multiplies,
}

impl Edition for NewVegas {
    const NAME: &'static str = "new_vegas";
    const TAG: &'static str = "NewVegas";
    const HAS_DT: bool = true;
    const FORMULA_SETS: &'static [&'static str] = &["new_vegas", "fallout_modern"];
    const HIT_POINTS: usize = Settings::HIT_POINTS;
    type Settings = Settings;

    fn gear() -> &'static Gear {
        static GEAR: LazyLock<Gear> =
            LazyLock::new(|| parse(include_str!("../../../../assets/catalogs/new_vegas.ron")));
        &GEAR
    }

    fn fighter_fields() -> Vec<Field> {
        let headgear =
            field("headgear", optional(Self::gear().bonus_shape(&Self::gear().headgear)));
        Fighter::fields::<Self>(field("robot", flag()), Some(headgear))
    }

    fn settings_fields() -> Vec<Field> {
        let points = |key| field(key, percent(real(0.0, 100.0, 1.0))).sourced(Published);
        vec![
            round_limit_field(),
            fallen_stop_field(),
            points("vats_bonus"),
            field("ninja", choice::<Ninja>()).sourced(Reading),
            points("certified_tech"),
            field("most_dr", percent(whole(0, 100))).sourced(Published),
            points("least_damage"),
        ]
    }

    fn formulas() -> Vec<Formula<Settings>> {
        let points = |key| field(key, percent(real(0.0, 200.0, 1.0)));
        vec![
            Formula::new(
                "new-vegas-crit",
                Published,
                Unit::Chance,
                vec![
                    field("luck", whole(1, 20)).required(5),
                    points("standing"),
                    multiplier_field(),
                    points("conditional"),
                    vats_field(),
                ],
                |rules: &Settings, given, t| {
                    let bonuses = Bonuses {
                        standing: given.get("standing")?,
                        conditional: given.get("conditional")?,
                        ..Bonuses::default()
                    };
                    let (luck, multiplier, vats) =
                        (given.get("luck")?, given.get("multiplier")?, given.get("vats")?);
                    let odds = CriticalInputs { luck, bonuses, multiplier, condition: 1.0, vats };
                    Ok(as_chance(NewVegas::critical_chance(rules, odds, t)?, t))
                },
            ),
            Formula::new(
                "new-vegas-weapon",
                Published,
                Unit::Number,
                WeaponUse::fields(),
                |rules: &Settings, given, t| {
                    Ok(NewVegas::weapon_damage(rules, WeaponUse::given(given)?, t)?)
                },
            ),
            Formula::new(
                "new-vegas-damage",
                Published,
                Unit::Number,
                vec![
                    field("damage", real(0.0, 100_000.0, 1.0)).required(30),
                    field("dr", percent(whole(0, 100))),
                    field("dt", whole(0, 200)),
                ],
                |rules: &Settings, given, t| {
                    let armor =
                        Armor { dr: given.get("dr")?, dt: given.get("dt")?, ..Armor::default() };
                    Ok(rules
                        .rounded(NewVegas::after_armor(rules, given.get("damage")?, &armor, t)?, t)?
                        .into())
                },
            ),
        ]
    }

    fn resolve(rules: &Settings, effect: BonusEffect) -> AppliedBonus {
        match effect {
            BonusEffect::Ninja(points) if rules.ninja == Ninja::Multiplies => {
                AppliedBonus::Factor(1.0 + points / 100.0)
            }
            BonusEffect::CertifiedTech => AppliedBonus::Conditional(rules.certified_tech),
            other => other.into(),
        }
    }

    fn hit_points_formula(
        rules: &Settings,
        level: i32,
        endurance: i32,
    ) -> Result<Worked<'_, i32, 2>, Failure> {
        rules.hit_points(level, endurance)
    }

    fn action_points_formula(
        rules: &Settings,
        agility: i32,
    ) -> Result<Worked<'_, i32, 1>, Failure> {
        rules.action_points(agility)
    }

    fn critical_chance(
        rules: &Settings,
        odds: CriticalInputs,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let CriticalInputs {
            bonuses: Bonuses { luck: added, standing, conditional, factor, .. },
            multiplier,
            ..
        } = odds;

        t.formula(|| {
            msg!(
                "new-vegas-crit",
                luck = odds.luck + added,
                standing,
                multiplier,
                conditional,
                vats = odds.vats
            )
        });
        let luck = rules.luck(odds.luck, added, MOST_LUCK)?;
        let luck = tell!(t, luck => "step-luck", added; if luck.value != odds.luck || added != 0.0);
        let total = tell!(t, rules.critical_chance(luck, standing, multiplier, conditional, odds.vats)?
            => "step-new-vegas-critical", bonus = if odds.vats { rules.vats_bonus } else { 0.0 });
        let Some(factor) = factor else { return Ok(total) };
        Ok(tell!(t, rules.ninja_chance(total, factor)? => "step-ninja", total = chance(total)))
    }

    fn weapon_damage(
        rules: &Settings,
        wield: WeaponUse,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let WeaponUse { base, skill, condition, .. } = wield;
        t.formula(|| msg!("new-vegas-weapon", base, skill, condition));
        let wear = rules.wear(f64::from(condition) / 100.0)?;
        let wear = tell!(t, wear => "step-wear"; if wear.value != 1.0);
        Ok(tell!(t, rules.weapon_damage(base, skill, wear)? => "step-new-vegas-weapon", base))
    }

    fn after_armor(
        rules: &Settings,
        damage: f64,
        armor: &Armor,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let &Armor { dr, dt, .. } = armor;
        t.formula(|| msg!("new-vegas-damage", damage, dr, dt));
        let left = rules.after_resistance(dr, damage)?;
        let left = if dr > 0 || left.is_own() { rules.resisted(left, dr, t) } else { damage };
        let kept = tell!(t, rules.after_threshold(dt, left, damage)? => "step-dt", left, dt, least = rules.least_damage);
        t.scene(|scene| scene.leaves(msg!("way-threshold", dt), kept));
        Ok(kept)
    }
}
