//! The arena's rules, as formulas.

use super::costs::Item;
use super::fighter::{MOST_ENERGY, level, od, skill};
use super::settings::Settings;
use super::strike::Aim;
use crate::engine::{Formula, Gauge, Inputs, Mark, Recorder, Trace, Unit, explain, list, msg};
use crate::form::{Field, Problem, choice, field, flag, list_of, optional, real, whole};
use crate::rules::layers::zone::{Zone, ZoneSet};

fn energy_inputs() -> Vec<Field> {
    vec![
        field("energy", optional(whole(0, MOST_ENERGY))).up_to("max_energy"),
        field("max_energy", whole(1, MOST_ENERGY)).or(100),
        skill("second_wind"),
    ]
}

pub fn formulas() -> Vec<Formula<Settings>> {
    let published = |name, inputs, work| Formula {
        name,
        mark: Mark::Published,
        unit: Unit::Number,
        inputs,
        work,
    };
    let defenses = |key| field(key, list_of(whole(0, 50_000), 12));
    let influence_input = |key| field(key, real(0.1, 1.0, 0.01)).or(1);
    let ladder_inputs = vec![
        field("base", whole(0, 100_000)).required(50),
        field("zones", list_of(choice::<Zone>(), 5)).required(["Head", "Torso", "RightArm"]),
        skill("swift_strikes"),
    ];
    vec![
        published("energy-influence", energy_inputs(), influence),
        published("strike-od", vec![field("weapons", list_of(od(), 2))], |rules, given, t| {
            Ok(rules.base_strike(&given.get::<Vec<i32>>("weapons")?, t).into())
        }),
        published(
            "block-od",
            vec![
                defenses("items"),
                defenses("artifacts"),
                field("shield_and_weapon", flag()),
                skill("defense_master"),
            ],
            block_od,
        ),
        published("zones-od", [ladder_inputs, energy_inputs()].concat(), zones_od),
        published(
            "ability-od",
            vec![field("od", od()).required(60), skill("unseen_techniques")],
            |rules, given, t| {
                Ok(rules.ability_od(given.get("od")?, given.get("unseen_techniques")?, t).into())
            },
        ),
        published("arrow-energy", vec![level()], |rules, given, t| {
            Ok(rules.arrow_energy(given.get("level")?, t).into())
        }),
        published(
            "exhaustion",
            vec![field("damage", whole(0, 1_000_000)).required(75), skill("exhausting_technique")],
            |rules, given, t| {
                let skill = given.get("exhausting_technique")?;
                Ok(rules.exhaustion(given.get("damage")?, skill, t).into())
            },
        ),
        Formula {
            name: "hit-chance",
            mark: Mark::House,
            unit: Unit::Chance,
            inputs: vec![
                field("accuracy", whole(0, 1000)),
                field("evasion", whole(0, 1000)),
                influence_input("influence"),
                influence_input("target_influence"),
                field("off_balance", flag()),
            ],
            work: |rules, given, t| {
                let aim = Aim {
                    accuracy: given.get("accuracy")?,
                    influence: given.get("influence")?,
                    evasion: given.get("evasion")?,
                    target_influence: given.get("target_influence")?,
                    off_balance: given.get("off_balance")?,
                };
                Ok(*rules.odds(aim, t).hit)
            },
        },
    ]
}

fn influence(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let max = given.get("max_energy")?;
    let now = given.get::<Option<i32>>("energy")?.unwrap_or(max);
    Ok(rules.energy_influence(Gauge { now, max }, given.get("second_wind")?, None, t))
}

fn block_od(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let mut items = Vec::new();
    for (key, artifact) in [("items", false), ("artifacts", true)] {
        for defense in given.get::<Vec<i32>>(key)? {
            items.push(Item { name: format!("#{}", items.len() + 1).into(), defense, artifact });
        }
    }
    let (shielded, skill) = (given.get("shield_and_weapon")?, given.get("defense_master")?);
    Ok(rules.base_block(&items, shielded, skill, t).into())
}

fn zones_od(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let listed: Vec<Zone> = given.get("zones")?;
    let zones = ZoneSet::from_iter(listed.iter().copied());
    if zones.iter().count() < listed.len() {
        return Err(Problem::at("zones", msg!("problem-zone-twice")));
    }
    let influence = influence(rules, given, t)?;
    let ladder = rules.ladder(given.get("base")?, influence, given.get("swift_strikes")?, t);
    let terms = Vec::from_iter(zones.iter().map(|zone| ladder.rung(zone, zones, t)));
    let cost: i32 = terms.iter().sum();
    if terms.len() > 1 {
        explain!(t, Published, "step-sum", terms = list(terms) => cost);
    }
    Ok(cost.into())
}
