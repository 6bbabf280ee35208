//! The critical chance and the damage, as formulas.

use super::attack::{CriticalInputs, DamageInputs, HitInputs};
use super::fighter::{Perks, aim_field, more_criticals_field};
use super::gear::{Armor, Weapon, WeaponClass};
use super::settings::Settings;
use crate::engine::{Formula, Inputs, Recorder, Trace, Unit, explain};
use crate::form::{Problem, choice, field, flag, optional, percent, whole};
use crate::message::{Source, chance, msg};

pub fn formulas() -> Vec<Formula<Settings>> {
    let stat = |key| field(key, whole(1, 10)).or(5);
    vec![
        Formula::new(
            "fallout-classic-hit",
            Source::Published,
            Unit::Chance,
            vec![
                field("skill", percent(whole(0, 300))).required(90),
                field("class", choice::<WeaponClass>()),
                stat("perception"),
                aim_field(),
                stat("agility"),
                field("ac", whole(0, 100)),
                field("ammo_ac", whole(-100, 100)),
                stat("strength"),
                field("min_strength", whole(1, 10)),
                field("blind", flag()),
                field("prone", flag()),
            ],
            hit,
        ),
        Formula::new(
            "fallout-classic-crit",
            Source::Published,
            Unit::Chance,
            vec![
                field("luck", whole(1, 10)).required(6),
                field("hit_chance", percent(whole(1, 100))).or(95),
                field("roll", optional(whole(1, 100))).up_to("hit_chance"),
                field("finesse", flag()),
                more_criticals_field(),
                aim_field(),
                field("sniper", flag()),
                field("slayer", flag()),
            ],
            critical,
        ),
        Formula::new(
            "fallout-classic-damage",
            Source::Published,
            Unit::Number,
            vec![
                field("roll", whole(0, 1000)).required(20),
                field("m", whole(1, 20)).or(2),
                field("dt", whole(0, 100)),
                field("dr", percent(whole(0, 100))),
                field("ammo_dr", percent(whole(-100, 100))),
                field("ammo_multiplier", whole(1, 10)),
                field("ammo_divisor", whole(1, 10)),
                field("bypassed", flag()),
                field("finesse", flag()),
            ],
            |rules: &Settings, given, t| {
                let wound = DamageInputs {
                    roll: given.get("roll")?,
                    m: given.get("m")?,
                    bypassed: given.get("bypassed")?,
                    finesse: given.get("finesse")?,
                    weapon: &Weapon {
                        ammo_dr: given.get("ammo_dr")?,
                        ammo_multiplier: given.get("ammo_multiplier")?,
                        ammo_divisor: given.get("ammo_divisor")?,
                        ..Weapon::default()
                    },
                    armor: &Armor { ac: 0, dt: given.get("dt")?, dr: given.get("dr")? },
                };
                Ok(rules.damage(wound, t).into())
            },
        ),
    ]
}

fn hit(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let shot = HitInputs {
        skill: given.get("skill")?,
        strength: given.get("strength")?,
        perception: given.get("perception")?,
        weapon: &Weapon {
            class: given.get("class")?,
            ammo_ac: given.get("ammo_ac")?,
            min_strength: given.get("min_strength")?,
            ..Weapon::default()
        },
        aim: given.get("aim")?,
        blind: given.get("blind")?,
        target_agility: given.get("agility")?,
        armor: &Armor { ac: given.get("ac")?, dt: 0, dr: 0 },
        prone: given.get("prone")?,
    };
    Ok(f64::from(rules.hit_chance(&shot, t).max(0)) / 100.0)
}

fn critical(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let perks = Perks {
        finesse: given.get("finesse")?,
        more_criticals: given.get("more_criticals")?,
        better_criticals: false,
        sniper: given.get("sniper")?,
        slayer: given.get("slayer")?,
    };
    if perks.sniper && perks.slayer {
        return Err(Problem::at("slayer", msg!("problem-sniper-and-slayer")));
    }
    let hit_chance = given.get("hit_chance")?;
    let roll = given.get::<Option<i32>>("roll")?.unwrap_or(hit_chance);
    let luck = CriticalInputs {
        luck: given.get("luck")?,
        perks,
        melee: perks.slayer,
        aim: given.get("aim")?,
        hit_chance,
        roll,
    };
    let (first, second) = rules.critical_chances(luck, t);
    let [first, either] =
        [first, second.unwrap_or(0)].map(|percent| (f64::from(percent) / 100.0).min(1.0));
    let total = first + (1.0 - first) * either;
    explain!(t, Published, "step-either-check", first = chance(first), second = chance(either), twice = second.is_some() => chance(total));
    Ok(total)
}
