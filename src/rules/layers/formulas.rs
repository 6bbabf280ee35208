//! The check and the damage, as formulas.

use super::check::Degree;
use super::damage::{Body, Impact, armor_factor, resist_factor, wound};
use super::gear::{self, ByKind, Edge, Kind, Layer, Source};
use super::settings::Shared;
use super::zone::{ByZone, Zone};
use crate::engine::{Check, Formula, Inputs, Mark, Recorder, Trace, Unit, explain, msg};
use crate::form::{Problem, field, flag, list_of, real};

pub fn formulas<S: AsRef<Shared>>() -> Vec<Formula<S>> {
    let skill = || field("skill", real(-400.0, 600.0, 1.0)).required(62);
    vec![
        Formula {
            name: "success-chance",
            mark: Mark::Published,
            unit: Unit::Chance,
            inputs: vec![skill()],
            work: |rules, given, t| Ok(rules.as_ref().success_chance(given.get("skill")?, t)),
        },
        Formula {
            name: "check-degree",
            mark: Mark::Published,
            unit: Unit::Number,
            inputs: vec![
                skill(),
                field("roll", real(0.0, 1.0, 0.01)).required(0.216),
                field("critical", flag()),
                field("talent", real(0.0, 10.0, 0.5)),
            ],
            work: |rules, given, t| check_degree(rules.as_ref(), given, t),
        },
        Formula {
            name: "armor-factor",
            mark: Mark::Published,
            unit: Unit::Number,
            inputs: vec![
                field("penetration", gear::penetration()),
                field("hardness", gear::hardness()),
            ],
            work: |_, given, t| {
                let (factor, reason) =
                    armor_factor(given.get("penetration")?, given.get("hardness")?);
                explain!(t, Published, "step-armor-factor", reason = reason() => factor);
                Ok(factor)
            },
        },
        Formula {
            name: "resist-factor",
            mark: Mark::House,
            unit: Unit::Number,
            inputs: vec![
                field("resistance", gear::resistance()),
                field("intensity", gear::hardness()),
            ],
            work: |_, given, t| {
                Ok(resist_factor(given.get("resistance")?, given.get("intensity")?, t))
            },
        },
        Formula {
            name: "damage",
            mark: Mark::Published,
            unit: Unit::Number,
            inputs: vec![
                field("power", gear::power()).required(88),
                field("swing", real(0.0, 5.0, 0.01)).or(1),
                field("penetration", gear::penetration()),
                field("armor", list_of(gear::protection(), 12)),
                field("hardness", list_of(gear::hardness(), 12)),
                field("resistance", gear::resistance()),
                field("intensity", gear::hardness()),
                field("zone_factor", real(0.0, 10.0, 0.1)).or(1),
            ],
            work: |_, given, t| damage(given, t),
        },
    ]
}

fn check_degree(rules: &Shared, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (skill, roll) = (given.get("skill")?, given.get("roll")?);
    let chance = rules.success_chance(skill, t);
    // A typed roll can equal the chance, and then must pass, whichever way the floats fall.
    let check = Check::of(roll, chance + 1e-12);
    explain!(t, Published, "step-roll", what = msg!("roll-check"), roll, chance, uncut = chance,
        cut = false => check.passed);
    let result = Degree { check, critical: given.get("critical")?, talent: given.get("talent")? };
    Ok(rules.degree(skill, result, t))
}

fn damage(given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (armor, hardness): (Vec<i32>, Vec<f64>) = (given.get("armor")?, given.get("hardness")?);
    if !hardness.is_empty() && hardness.len() != armor.len() {
        let message = msg!("problem-out-of-step", found = hardness.len(), layers = armor.len());
        return Err(Problem::at("hardness", message));
    }
    let layer = |(index, &protection): (usize, &i32)| Layer {
        name: format!("#{}", index + 1).into(),
        source: Source::Worn,
        hardness: hardness.get(index).copied().unwrap_or(0.0),
        protection: ByZone([protection; 5]),
        versus: ByKind::default(),
    };
    let (kind, zone, resistance) = (Kind::Slash, Zone::Torso, given.get::<f64>("resistance")?);
    let body = &Body {
        layers: armor.iter().enumerate().map(layer).collect(),
        resistances: ByKind(Vec::from_iter((resistance != 0.0).then_some((kind, resistance)))),
    };
    let edge = &Edge {
        power: given.get("power")?,
        penetration: given.get("penetration")?,
        intensity: given.get("intensity")?,
        kind,
    };
    let (guard, swing) = (body.guard(edge, zone), given.get("swing")?);
    let impact = Impact { edge, body, zone, guard, swing, extra_power: 0, pierced: None };
    let passed = impact.passes(|| msg!("weapon-any"), t);
    Ok(wound(passed, given.get("zone_factor")?, t).into())
}
