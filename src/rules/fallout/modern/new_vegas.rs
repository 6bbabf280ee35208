//! `new_vegas`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::edition::{
    CriticalInputs, Edition, WeaponUse, as_chance, resisted, rounded, skill_factor,
};
use super::fighter::{Fighter, vats_field};
use super::gear::{AppliedBonus, Armor, BonusEffect, Bonuses, Gear, multiplier_field};
use super::round::fallen_stop_field;
use crate::engine::{Formula, Trace, Unit, explain, work};
use crate::form::{Field, choice, field, flag, optional, percent, real, whole};
use crate::message::Source::{Published, Reading};
use crate::message::{chance, msg};
use crate::rules::fallout::catalog::parse;
use crate::rules::round_limit_field;

const MOST_LUCK: f64 = 10.0;
/// Above this condition, a weapon does its full damage.
const GOOD_REPAIR: f64 = 0.75;

pub struct NewVegas;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    round_limit: u32,
    fallen_stop: bool,
    vats_bonus: f64,
    ninja: Ninja,
    certified_tech: f64,
    most_dr: i32,
    least_damage: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
enum Ninja {
    Adds,
    Multiplies,
}

impl Edition for NewVegas {
    const NAME: &'static str = "new_vegas";
    const TAG: &'static str = "NewVegas";
    const HAS_DT: bool = true;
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
                |rules, given, t| {
                    let bonuses = Bonuses {
                        standing: given.get("standing")?,
                        conditional: given.get("conditional")?,
                        ..Bonuses::default()
                    };
                    let (luck, multiplier, vats) =
                        (given.get("luck")?, given.get("multiplier")?, given.get("vats")?);
                    let odds = CriticalInputs { luck, bonuses, multiplier, condition: 1.0, vats };
                    Ok(as_chance(NewVegas::critical_chance(rules, odds, t), t))
                },
            ),
            Formula::new(
                "new-vegas-weapon",
                Published,
                Unit::Number,
                WeaponUse::fields(),
                |_, given, t| Ok(NewVegas::weapon_damage(WeaponUse::given(given)?, t)),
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
                |rules, given, t| {
                    let armor =
                        Armor { dr: given.get("dr")?, dt: given.get("dt")?, ..Armor::default() };
                    Ok(rounded(NewVegas::after_armor(rules, given.get("damage")?, &armor, t), t)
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

    fn resolve(rules: &Settings, effect: BonusEffect) -> AppliedBonus {
        match effect {
            BonusEffect::Ninja(points) if rules.ninja == Ninja::Multiplies => {
                AppliedBonus::Factor(1.0 + points / 100.0)
            }
            BonusEffect::CertifiedTech => AppliedBonus::Conditional(rules.certified_tech),
            other => other.into(),
        }
    }

    fn hit_points(&Fighter { endurance, level, .. }: &Fighter, t: &mut impl Trace) -> i32 {
        let points = 95 + 20 * endurance + 5 * level;
        explain!(t, Published, "step-modern-hp", base = 95, endurance, each = 5, level => points);
        points
    }

    fn action_points(&Fighter { agility, .. }: &Fighter, t: &mut impl Trace) -> i32 {
        work!(t, 65 + 3 * agility => Published, "step-modern-ap", each = 3, agility)
    }

    fn critical_chance(rules: &Settings, odds: CriticalInputs, t: &mut impl Trace) -> f64 {
        let CriticalInputs {
            bonuses: Bonuses { luck: added, standing, conditional, factor, .. },
            multiplier,
            ..
        } = odds;
        let luck = (odds.luck + added).min(MOST_LUCK);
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
        if luck != odds.luck || added != 0.0 {
            explain!(t, Published, "step-luck", luck = odds.luck, added, most = MOST_LUCK => luck);
        }
        let vats = if odds.vats { rules.vats_bonus } else { 0.0 };
        let total = ((luck + standing) * multiplier + conditional + vats) / 100.0;
        explain!(t, Published, "step-new-vegas-critical", luck, standing, multiplier, conditional,
            vats = odds.vats, bonus = vats => chance(total));
        let Some(factor) = factor else { return total };
        explain!(t, Published, "step-ninja", total = chance(total), factor => chance(total * factor));
        total * factor
    }

    fn weapon_damage(
        WeaponUse { base, skill, condition, .. }: WeaponUse,
        t: &mut impl Trace,
    ) -> f64 {
        t.formula(|| msg!("new-vegas-weapon", base, skill, condition));
        let condition = f64::from(condition) / 100.0;
        let wear = 1.0 - 0.67 * (GOOD_REPAIR - condition).max(0.0);
        if condition < GOOD_REPAIR {
            explain!(t, Published, "step-wear", condition => wear);
        }
        let damage = f64::from(base) * skill_factor(skill) * wear;
        explain!(t, Published, "step-new-vegas-weapon", base, skill, wear => damage);
        damage
    }

    fn after_armor(rules: &Settings, damage: f64, armor: &Armor, t: &mut impl Trace) -> f64 {
        t.formula(|| msg!("new-vegas-damage", damage, dr = armor.dr, dt = armor.dt));
        let left = if armor.dr > 0 {
            resisted(damage, armor.dr, rules.most_dr, Published, t)
        } else {
            damage
        };
        let kept = (left - f64::from(armor.dt)).max(damage * rules.least_damage / 100.0);
        explain!(t, Published, "step-dt", left, dt = armor.dt, least = rules.least_damage, damage => kept);
        t.scene(|scene| scene.leaves(msg!("way-threshold", dt = armor.dt), kept));
        kept
    }
}
