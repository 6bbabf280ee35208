//! `fallout3`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::edition::{
    CriticalInputs, Edition, WeaponUse, as_chance, resisted, rounded, skill_factor,
};
use super::fighter::{Fighter, condition_field, vats_field};
use super::gear::{Armor, Bonuses, Gear, multiplier_field};
use super::round::fallen_stop_field;
use crate::engine::{Formula, Trace, Unit, explain, round, work};
use crate::form::{Field, choice, field, flag, percent, real, whole};
use crate::message::Source::{Published, Reading};
use crate::message::{chance, msg};
use crate::rules::fallout::catalog::parse;
use crate::rules::fallout::special;
use crate::rules::round_limit_field;

pub struct Fallout3;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    round_limit: u32,
    fallen_stop: bool,
    vats: Vats,
    vats_bonus: f64,
    most_dr: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
enum Vats {
    AfterMultiplier,
    BeforeMultiplier,
}

impl Edition for Fallout3 {
    const NAME: &'static str = "fallout3";
    const TAG: &'static str = "Fallout3";
    const HAS_DT: bool = false;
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
                |rules, given, t| {
                    let odds = CriticalInputs {
                        luck: given.get("luck")?,
                        bonuses: Bonuses { standing: given.get("perks")?, ..Bonuses::default() },
                        multiplier: given.get("multiplier")?,
                        condition: given.get::<f64>("condition")? / 100.0,
                        vats: given.get("vats")?,
                    };
                    Ok(as_chance(Fallout3::critical_chance(rules, odds, t), t))
                },
            ),
            Formula::new(
                "fallout3-weapon",
                Published,
                Unit::Number,
                [WeaponUse::fields(), vec![field("melee", flag()), special("strength")]].concat(),
                |_, given, t| {
                    let wield = WeaponUse {
                        melee: given.get("melee")?,
                        strength: given.get("strength")?,
                        ..WeaponUse::given(given)?
                    };
                    Ok(Fallout3::weapon_damage(wield, t))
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
                |rules, given, t| {
                    let armor = Armor { dr: given.get("dr")?, ..Armor::default() };
                    Ok(rounded(Fallout3::after_armor(rules, given.get("damage")?, &armor, t), t)
                        .into())
                },
            ),
        ]
    }

    fn round_limit(rules: &Settings) -> u32 {
        rules.round_limit
    }

    fn fallen_stop(rules: &Settings) -> bool {
        rules.fallen_stop
    }

    fn hit_points(&Fighter { endurance, level, .. }: &Fighter, t: &mut impl Trace) -> i32 {
        let points = 90 + 20 * endurance + 10 * level;
        explain!(t, Published, "step-modern-hp", base = 90, endurance, each = 10, level => points);
        points
    }

    fn action_points(&Fighter { agility, .. }: &Fighter, t: &mut impl Trace) -> i32 {
        work!(t, 65 + 2 * agility => Published, "step-modern-ap", each = 2, agility)
    }

    fn critical_chance(rules: &Settings, odds: CriticalInputs, t: &mut impl Trace) -> f64 {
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
        if multiplier == 0.0 {
            explain!(t, Published, "step-never-critical" => chance(0.0));
            return 0.0;
        }
        let bonus = if vats { rules.vats_bonus } else { 0.0 };
        let (id, percent) = match rules.vats {
            Vats::BeforeMultiplier if vats => {
                ("step-vats-first", (luck + perks + bonus) * multiplier * condition)
            }
            _ => ("step-fallout3-critical", (luck + perks) * multiplier * condition + bonus),
        };
        explain!(t, if vats { Reading } else { Published }, id, luck, perks, multiplier, condition, vats, bonus => chance(percent / 100.0));
        percent / 100.0
    }

    fn weapon_damage(
        WeaponUse { base, skill, condition, strength, melee }: WeaponUse,
        t: &mut impl Trace,
    ) -> f64 {
        t.formula(|| msg!("fallout3-weapon", base, skill, condition, melee, strength));
        let (skilled, condition) =
            (f64::from(base) * skill_factor(skill), f64::from(condition) / 100.0);
        let (id, damage) = match melee {
            true => (
                "step-fallout3-melee",
                skilled * (0.5 + 0.5 * condition) + f64::from(strength) / 2.0,
            ),
            false => ("step-fallout3-gun", skilled * (0.66 + 0.34 * condition)),
        };
        explain!(t, Published, id, base, skill, condition, strength => damage);
        damage
    }

    /// That DR reduces critical damage too is our reading.
    fn after_armor(rules: &Settings, damage: f64, armor: &Armor, t: &mut impl Trace) -> f64 {
        t.formula(|| msg!("fallout3-damage", damage, dr = armor.dr));
        resisted(damage, armor.dr, rules.most_dr, Reading, t)
    }
}
