//! The rating and the budget, as formulas.

use super::encounter::{Magic, multiplier};
use super::rating::{Profile, effective_damage, effective_hp, fractional_cr, monster_xp};
use super::settings::Settings;
use crate::engine::{Formula, Mark, Trace, Unit, explain};
use crate::form::{field, real, whole};

pub fn formulas() -> Vec<Formula<Settings>> {
    let hp = || field("hp", real(0.0, 100_000.0, 5.0)).required(135);
    let ac = || field("ac", real(0.0, 60.0, 1.0)).required(15);
    let dpr = || field("dpr", real(0.0, 100_000.0, 1.0)).required(31);
    let attack = || field("attack", real(-40.0, 60.0, 1.0)).or(0);
    let formula =
        |name, mark, inputs, work| Formula { name, mark, unit: Unit::Number, inputs, work };
    let magic = |key| field(key, whole(0, 3));
    vec![
        formula(
            "monster-xp",
            Mark::Published,
            vec![hp(), dpr(), ac(), attack()],
            |rules: &Settings, given, t| {
                let profile = Profile {
                    hp: given.get("hp")?,
                    ac: given.get("ac")?,
                    dpr: given.get("dpr")?,
                    attack: given.get("attack")?,
                };
                Ok(monster_xp(profile, rules.xp_formula, t))
            },
        ),
        formula(
            "fractional-cr",
            Mark::Reading,
            vec![field("xp", real(0.0, 1e9, 50.0)).required(1610)],
            |_, given, t| Ok(fractional_cr(given.get("xp")?, t)),
        ),
        formula("effective-hp", Mark::Published, vec![hp(), ac()], |_, given, t| {
            Ok(effective_hp(given.get("hp")?, given.get("ac")?, t))
        }),
        formula("effective-damage", Mark::Reading, vec![dpr(), attack()], |_, given, t| {
            Ok(effective_damage(given.get("dpr")?, given.get("attack")?, t))
        }),
        formula(
            "adjusted-budget",
            Mark::Published,
            vec![
                field("budget", real(0.0, 1e7, 50.0)).required(1000),
                magic("attack"),
                magic("defense"),
                magic("damage"),
                field("encounters", whole(1, 20)).or(3),
            ],
            |rules, given, t| {
                let magic = Magic {
                    attack: given.get("attack")?,
                    defense: given.get("defense")?,
                    damage: given.get("damage")?,
                };
                let (budget, magic) = (given.get::<f64>("budget")?, rules.magic_factor(magic, t));
                let day = rules.day_factor(given.get("encounters")?, t);
                explain!(t, Published, "step-adjusted-budget", budget, magic, day => budget * magic * day);
                Ok(budget * magic * day)
            },
        ),
        formula(
            "encounter-multiplier",
            Mark::Published,
            vec![field("monsters", whole(1, 1000)).required(3), field("party", whole(1, 20)).or(4)],
            |_, given, t| Ok(multiplier(given.get("monsters")?, given.get("party")?, t)),
        ),
    ]
}
