//! The arena's rules, as formulas.

use super::costs::{Ladder, WornItem};
use super::energy::StrikeResult;
use super::fighter::{MOST_ENERGY, level, od, skill};
use super::settings::Settings;
use super::strike::{HitInputs, RatioCheck};
use crate::engine::{Bar, Formula, Inputs, Picture, Recorder, Trace, Unit, explain};
use crate::form::{Field, Problem, choice, field, flag, list_of, optional, percent, real, whole};
use crate::message::{Source, list, msg, term};
use crate::rules::layers::zone::{Zone, ZoneSet};

fn energy_inputs() -> Vec<Field> {
    vec![
        field("energy", optional(whole(0, MOST_ENERGY))).up_to("max_energy"),
        field("max_energy", whole(1, MOST_ENERGY)).or(100),
        skill("second_wind"),
    ]
}

pub fn formulas() -> Vec<Formula<Settings>> {
    let defenses = |key| field(key, list_of(whole(0, 50_000), 12));
    let influence_input = |key| field(key, real(0.1, 1.0, 0.01)).or(1);
    let ladder_inputs = vec![
        field("base", whole(0, 100_000)).required(50),
        field("zones", list_of(choice::<Zone>(), 5)).required(["Head", "Torso", "RightArm"]),
        skill("swift_strikes"),
    ];
    vec![
        Formula::new(
            "energy-influence",
            Source::Published,
            Unit::Number,
            energy_inputs(),
            influence,
        ),
        Formula::new(
            "strike-od",
            Source::Published,
            Unit::Number,
            vec![field("weapons", list_of(od(), 2))],
            |rules: &Settings, given, t| {
                Ok(rules.strike_od(&given.get::<Vec<i32>>("weapons")?, t)?.into())
            },
        ),
        Formula::new(
            "block-od",
            Source::Published,
            Unit::Number,
            vec![
                defenses("items"),
                defenses("artifacts"),
                field("shield_and_weapon", flag()),
                skill("defense_master"),
            ],
            block_od,
        ),
        Formula::new(
            "zones-od",
            Source::Published,
            Unit::Number,
            [ladder_inputs, energy_inputs(), vec![field("od", optional(od()))]].concat(),
            zones_od,
        )
        .drawn_by(ladder_picture),
        Formula::new(
            "ability-od",
            Source::Published,
            Unit::Number,
            vec![field("od", od()).required(60), skill("unseen_techniques")],
            |rules: &Settings, given, t| {
                Ok(rules
                    .od_of_ability(given.get("od")?, given.get("unseen_techniques")?, t)?
                    .into())
            },
        ),
        Formula::new(
            "arrow-energy",
            Source::Published,
            Unit::Number,
            vec![level()],
            |rules: &Settings, given, t| Ok(rules.energy_of_arrow(given.get("level")?, t)?.into()),
        ),
        Formula::new(
            "exhaustion",
            Source::Published,
            Unit::Number,
            vec![field("damage", whole(0, 1_000_000)).required(75), skill("exhausting_technique")],
            |rules: &Settings, given, t| {
                let skill = given.get("exhausting_technique")?;
                Ok(rules.energy_exhausted(given.get("damage")?, skill, t)?.into())
            },
        ),
        Formula::new(
            "strike-energy",
            Source::Published,
            Unit::Number,
            vec![
                field("outcome", choice::<ResultInput>()).required("Landed"),
                field("critical", flag()),
                field("pierced", flag()),
                field("damage", whole(0, 1_000_000)),
                skill("exhausting_technique"),
            ],
            strike_energy,
        ),
        Formula::new(
            "ratio-chance",
            Source::Published,
            Unit::Chance,
            vec![
                field("percent", percent(real(0.0, 500.0, 1.0))).required(15),
                field("ratio", real(0.1, 10.0, 0.01)).or(1),
                field("check", choice::<RatioCheck>()),
            ],
            |rules: &Settings, given, t| {
                let (check, percent) = (given.get("check")?, given.get("percent")?);
                Ok(rules.by_ratio(check, percent, given.get("ratio")?, t)?.clamp(0.0, 1.0))
            },
        ),
        Formula::new(
            "hit-chance",
            Source::House,
            Unit::Chance,
            vec![
                field("accuracy", whole(0, 1000)),
                field("evasion", whole(0, 1000)),
                influence_input("influence"),
                influence_input("target_influence"),
                field("off_balance", flag()),
            ],
            |rules: &Settings, given, t| {
                let aim = HitInputs {
                    accuracy: given.get("accuracy")?,
                    influence: given.get("influence")?,
                    evasion: given.get("evasion")?,
                    target_influence: given.get("target_influence")?,
                    off_balance: given.get("off_balance")?,
                };
                Ok(*rules.odds(aim, t)?.hit)
            },
        ),
    ]
}

fn influence(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let max = given.get("max_energy")?;
    let now = given.get::<Option<i32>>("energy")?.unwrap_or(max);
    Ok(rules.energy_influence(now, max, given.get("second_wind")?, None, t)?)
}

fn block_od(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let mut items = Vec::new();
    for (key, artifact) in [("items", false), ("artifacts", true)] {
        for defense in given.get::<Vec<i32>>(key)? {
            items.push(WornItem {
                name: format!("#{}", items.len() + 1).into(),
                defense,
                artifact,
            });
        }
    }
    let (shielded, skill) = (given.get("shield_and_weapon")?, given.get("defense_master")?);
    Ok(rules.block_od(&items, shielded, skill, t)?.into())
}

#[derive(Clone, Copy, PartialEq, serde::Deserialize, strum::VariantNames)]
enum ResultInput {
    Missed,
    BlockHeld,
    Landed,
    BlockBroken,
}

fn strike_energy(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let landing = match given.get("outcome")? {
        ResultInput::Missed => StrikeResult::Missed { fumbled: false },
        ResultInput::BlockHeld => StrikeResult::Blocked,
        outcome => StrikeResult::Hit {
            broke_block: outcome == ResultInput::BlockBroken,
            critical: given.get("critical")?,
            pierced: given.get("pierced")?,
            damage: given.get("damage")?,
        },
    };
    Ok(rules.drain(landing, given.get("exhausting_technique")?, t)?.target.into())
}

fn ladder(
    rules: &Settings,
    given: &Inputs<'_>,
    t: &mut Recorder,
) -> Result<(Ladder, ZoneSet), Problem> {
    let listed: Vec<Zone> = given.get("zones")?;
    let zones = ZoneSet::from_iter(listed.iter().copied());
    if zones.iter().count() < listed.len() {
        return Err(Problem::at("zones", msg!("problem-zone-twice")));
    }
    let influence = influence(rules, given, t)?;
    Ok((rules.ladder(given.get("base")?, influence, given.get("swift_strikes")?, t)?, zones))
}

fn zones_od(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (ladder, zones) = ladder(rules, given, t)?;
    let terms = rules.rungs(&ladder, zones, t)?;
    let cost: i32 = terms.iter().sum();
    if let Some(od) = given.get::<Option<i32>>("od")? {
        explain!(t, Published, "step-plan", count = terms.len(), terms = list(terms), od => cost);
    } else if terms.len() > 1 {
        explain!(t, Published, "step-sum", terms = list(terms) => cost);
    }
    Ok(cost.into())
}

/// The marked rungs end to end, against the budget. An unmarked one shows what it would cost.
fn ladder_picture(rules: &Settings, given: &Inputs<'_>) -> Result<Picture, Problem> {
    let ((ladder, zones), mut spent) = (ladder(rules, given, &mut Recorder::default())?, 0.0);
    let mut bars = Vec::from(Zone::ALL.map(|zone| {
        let with_it = zones.iter().chain([zone]).collect();
        let (cost, lit) = (f64::from(ladder.rung(zone, with_it)), zones.contains(zone));
        let span = [spent, spent + cost];
        spent += if lit { cost } else { 0.0 };
        Bar { span, ..Bar::new(term(zone), cost, lit) }
    }));
    bars.push(Bar::new(msg!("picture-total"), spent, true));
    Ok(Picture::Bars { bars, limit: given.get("od")? })
}
