//! `fallout3`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::edition::{CriticalInputs, Edition, Shared, WeaponUse, as_chance};
use super::fighter::{Fighter, condition_field, vats_field};
use super::gear::{Armor, Bonuses, Gear, multiplier_field};
use super::round::fallen_stop_field;
use crate::engine::{Formula, Trace, Unit, round, tell};
use crate::form::{Field, choice, field, flag, percent, real, whole};
use crate::formula::{Failure, Worked, compiled_formulas, holds_formulas};
use crate::message::Source::{Published, Reading};
use crate::message::msg;
use crate::rules::fallout::catalog::parse;
use crate::rules::fallout::special;
use crate::rules::round_limit_field;

pub struct Fallout3;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    shared: Shared,
    vats: Vats,
}

compiled_formulas!(fallout3 for Settings);
holds_formulas!(Settings in shared Shared);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
enum Vats {
    AfterMultiplier,
    BeforeMultiplier,
}

impl Edition for Fallout3 {
    const NAME: &'static str = "fallout3";
    const TAG: &'static str = "Fallout3";
    const HAS_DT: bool = false;
    const FORMULA_SETS: &'static [&'static str] = &["fallout3", "fallout_modern"];
    const HIT_POINTS: usize = Settings::HIT_POINTS;
    type Settings = Settings;

    fn gear() -> &'static Gear {
        static GEAR: LazyLock<Gear> =
            LazyLock::new(|| parse(include_str!("../../../../assets/catalogs/fallout3.ron")));
        &GEAR
    }

    fn fighter_fields() -> Vec<Field> {
        Fighter::fields::<Self>(special("strength"), None)
    }

    fn settings_fields() -> Vec<Field> {
        vec![
            round_limit_field(),
            fallen_stop_field(),
            field("vats", choice::<Vats>()).sourced(Reading),
            field("vats_bonus", percent(real(0.0, 100.0, 1.0))).sourced(Published),
            field("most_dr", percent(whole(0, 100))).sourced(Published),
        ]
    }

    fn formulas() -> Vec<Formula<Settings>> {
        vec![
            Formula::new(
                "fallout3-crit",
                Published,
                Unit::Chance,
                vec![
                    field("luck", whole(1, 10)).required(5),
                    field("perks", percent(real(0.0, 100.0, 1.0))),
                    multiplier_field(),
                    condition_field(),
                    vats_field(),
                ],
                |rules: &Settings, given, t| {
                    let odds = CriticalInputs {
                        luck: given.get("luck")?,
                        bonuses: Bonuses { standing: given.get("perks")?, ..Bonuses::default() },
                        multiplier: given.get("multiplier")?,
                        condition: given.get::<f64>("condition")? / 100.0,
                        vats: given.get("vats")?,
                    };
                    Ok(as_chance(Fallout3::critical_chance(rules, odds, t)?, t))
                },
            ),
            Formula::new(
                "fallout3-weapon",
                Published,
                Unit::Number,
                [WeaponUse::fields(), vec![field("melee", flag()), special("strength")]].concat(),
                |rules: &Settings, given, t| {
                    let wield = WeaponUse {
                        melee: given.get("melee")?,
                        strength: given.get("strength")?,
                        ..WeaponUse::given(given)?
                    };
                    Ok(Fallout3::weapon_damage(rules, wield, t)?)
                },
            ),
            Formula::new(
                "fallout3-damage",
                Reading,
                Unit::Number,
                vec![
                    field("damage", real(0.0, 100_000.0, 1.0)).required(30),
                    field("dr", percent(whole(0, 100))),
                ],
                |rules: &Settings, given, t| {
                    let armor = Armor { dr: given.get("dr")?, ..Armor::default() };
                    Ok(rules
                        .rounded(Fallout3::after_armor(rules, given.get("damage")?, &armor, t)?, t)?
                        .into())
                },
            ),
        ]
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
            luck,
            bonuses: Bonuses { standing: perks, .. },
            multiplier,
            condition,
            vats,
        } = odds;
        t.formula(|| {
            msg!(
                "fallout3-crit",
                luck,
                perks,
                multiplier,
                condition = round(condition * 100.0),
                vats
            )
        });
        let id = match rules.vats {
            _ if multiplier == 0.0 => "step-never-critical",
            Vats::BeforeMultiplier if vats => "step-vats-first",
            _ => "step-fallout3-critical",
        };
        Ok(
            tell!(t, rules.critical_chance(luck, perks, multiplier, condition, vats)? => id, luck, bonus = if vats { rules.vats_bonus } else { 0.0 };
            as if vats && multiplier != 0.0 { Reading } else { Published }),
        )
    }

    fn weapon_damage(
        rules: &Settings,
        wield: WeaponUse,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let WeaponUse { base, skill, condition, strength, melee } = wield;
        t.formula(|| msg!("fallout3-weapon", base, skill, condition, melee, strength));
        let damage =
            rules.weapon_damage(base, skill, f64::from(condition) / 100.0, melee, strength)?;
        Ok(
            tell!(t, damage => if melee { "step-fallout3-melee" } else { "step-fallout3-gun" }, base),
        )
    }

    fn after_armor(
        rules: &Settings,
        damage: f64,
        armor: &Armor,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        t.formula(|| msg!("fallout3-damage", damage, dr = armor.dr));
        Ok(rules.resisted(rules.after_resistance(armor.dr, damage)?, armor.dr, t))
    }
}
