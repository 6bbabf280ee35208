//! The chance to hit, the critical chance and the damage, as formulas.

use super::attack::{CriticalInputs, DamageInputs, HitInputs};
use super::fighter::{Perks, aim_field, more_criticals_field, player_field};
use super::gear::{Armor, Weapon, WeaponClass};
use super::settings::Settings;
use crate::engine::{Formula, Inputs, Recorder, Unit};
use crate::form::{Problem, choice, field, flag, optional, percent, whole};
use crate::message::{Source, msg};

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
                field("accurate", flag()),
                player_field(),
                field("target_ap", whole(0, 10)),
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
                    armor: &Armor {
                        dt: given.get("dt")?,
                        dr: given.get("dr")?,
                        ..Armor::default()
                    },
                };
                Ok(rules.wound(wound, t)?.into())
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
            accurate: given.get("accurate")?,
            ..Weapon::default()
        },
        aim: given.get("aim")?,
        blind: given.get("blind")?,
        player: given.get("player")?,
        target_agility: given.get("agility")?,
        target_ap: given.get("target_ap")?,
        armor: &Armor { ac: given.get("ac")?, ..Armor::default() },
        prone: given.get("prone")?,
    };
    Ok(f64::from(rules.chance_to_hit(&shot, t)?.max(0)) / 100.0)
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
    Ok(rules.chance_by_either_check(luck, t)?)
}
