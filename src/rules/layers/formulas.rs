//! The check and the damage, as formulas.

use std::ops::Deref;

use super::check::Degree;
use super::damage::{Body, Impact, SWINGS, SwingRoll, armor_case};
use super::gear::{self, ByKind, DamageKind, Delivery, Layer, LayerOrigin};
use super::settings::Shared;
use super::zone::{ByZone, Zone};
use crate::engine::{
    Bar, ChanceTable, Check, Formula, Inputs, Picture, Recorder, Trace, Unit, explain, tell,
};
use crate::form::{Problem, field, flag, list_of, percent, real, whole};
use crate::message::{Source, chance, msg};

pub fn formulas<S: Deref<Target = Shared>>() -> Vec<Formula<S>> {
    let skill = || field("skill", real(-400.0, 600.0, 1.0)).required(62);
    vec![
        Formula::new(
            "success-chance",
            Source::Published,
            Unit::Chance,
            vec![skill()],
            |rules: &S, given, t| Ok(rules.chance_on_curve(given.get("skill")?, t)?),
        ),
        Formula::new(
            "check-degree",
            Source::Published,
            Unit::Number,
            vec![
                skill(),
                field("roll", real(0.0, 1.0, 0.01)).required(0.216),
                field("critical", flag()),
                field("talent", real(0.0, 10.0, 0.5)),
            ],
            |rules: &S, given, t| check_degree(rules, given, t),
        ),
        Formula::new(
            "armor-factor",
            Source::Published,
            Unit::Number,
            vec![field("penetration", gear::penetration()), field("hardness", gear::hardness())],
            |rules: &S, given, t| {
                let (penetration, hardness) = (given.get("penetration")?, given.get("hardness")?);
                let factor = rules.armor_factor(penetration, hardness)?;
                Ok(
                    tell!(t, factor => "step-armor-factor", reason = armor_case(penetration, hardness, factor.value)),
                )
            },
        ),
        Formula::new(
            "resist-factor",
            Source::House,
            Unit::Number,
            vec![field("resistance", gear::resistance()), field("intensity", gear::hardness())],
            |rules: &S, given, t| {
                Ok(rules.resisted_share(given.get("resistance")?, given.get("intensity")?, t)?)
            },
        ),
        Formula::new(
            "swing",
            Source::House,
            Unit::Number,
            vec![
                field("drawn", whole(0, 100)).required(60),
                field("good_strike", flag()),
                field("critical", flag()),
            ],
            |rules: &S, given, t| swing(rules, given, t),
        )
        .drawn_by(|rules, given| swing_picture(rules, given)),
        Formula::new(
            "damage",
            Source::Published,
            Unit::Number,
            vec![
                field("power", gear::power()).required(88),
                field("swing", real(0.0, 5.0, 0.01)).or(1),
                field("penetration", gear::penetration()),
                field("armor", list_of(gear::protection(), 12)),
                field("hardness", list_of(gear::hardness(), 12)),
                field("versus", list_of(real(0.0, 10.0, 0.25), 12)),
                field("armor_counts", percent(real(0.0, 100.0, 1.0))).or(100),
                field("resistance", gear::resistance()),
                field("intensity", gear::hardness()),
                field("zone_factor", real(0.0, 10.0, 0.1)).or(1),
            ],
            |rules: &S, given, t| damage(rules, given, t),
        )
        .drawn_by(|rules, given| damage_picture(rules, given)),
    ]
}

fn check_degree(rules: &Shared, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (skill, roll) = (given.get("skill")?, given.get("roll")?);
    let chance = rules.chance_on_curve(skill, t)?;
    // A typed roll can equal the chance, and then must pass, whichever way the floats fall.
    let check = Check::of(roll, chance + 1e-12);
    explain!(t, Published, "step-roll", what = msg!("roll-check"), roll, chance, uncut = chance,
        cut = false => check.passed);
    let result = Degree { check, critical: given.get("critical")?, talent: given.get("talent")? };
    Ok(rules.degree(skill, result, t)?)
}

fn damage(rules: &Shared, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (armor, hardness): (Vec<i32>, Vec<f64>) = (given.get("armor")?, given.get("hardness")?);
    let versus: Vec<f64> = given.get("versus")?;
    for (key, found) in [("hardness", hardness.len()), ("versus", versus.len())] {
        if found != 0 && found != armor.len() {
            return Err(Problem::at(key, msg!("problem-out-of-step", found, layers = armor.len())));
        }
    }
    let (kind, zone, resistance) =
        (DamageKind::Slash, Zone::Torso, given.get::<f64>("resistance")?);
    let layer = |(index, &protection): (usize, &i32)| Layer {
        name: format!("#{}", index + 1).into(),
        source: LayerOrigin::Worn,
        hardness: hardness.get(index).copied().unwrap_or(0.0),
        protection: ByZone([protection; 5]),
        versus: ByKind(Vec::from_iter(
            versus.get(index).filter(|&&it| it != 1.0).map(|&it| (kind, it)),
        )),
    };
    let body = &Body {
        layers: armor.iter().enumerate().map(layer).collect(),
        resistances: ByKind(Vec::from_iter((resistance != 0.0).then_some((kind, resistance)))),
    };
    let delivery = &Delivery {
        power: given.get("power")?,
        penetration: given.get("penetration")?,
        intensity: given.get("intensity")?,
        kind,
    };
    let swing = given.get("swing")?;
    let pierced = Some(given.get::<f64>("armor_counts")? / 100.0).filter(|&share| share < 1.0);
    let zone_factor = given.get("zone_factor")?;
    let impact =
        Impact { rules, delivery, body, zone, swing, extra_power: 0, pierced, zone_factor };
    let passed = impact.passes(|| msg!("weapon-any"), t)?;
    Ok(rules.wound(passed, zone_factor, t)?.into())
}

fn swing(rules: &Shared, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (critical, good_strike): (bool, bool) = (given.get("critical")?, given.get("good_strike")?);
    let drawn = Some(given.get::<i32>("drawn")?).filter(|_| !critical);
    let swing = rules.swing_from(SwingRoll(drawn), good_strike, t)?;
    if drawn.is_some() {
        let swings = swings(rules, &SWINGS[usize::from(good_strike)])?;
        let at_least: f64 = swings.iter().filter(|it| it.0 >= swing).map(|it| it.1).sum();
        explain!(t, House, "step-swing-odds", swing => chance(at_least));
    }
    Ok(swing)
}

/// Each swing that the dice can give, from the least, with its chance.
fn swings(rules: &Shared, dice: &ChanceTable) -> Result<Vec<(f64, f64)>, Problem> {
    let mut swings = Vec::new();
    for (&chance, drawn) in dice.chances().iter().zip(0..) {
        swings.push((rules.swing(drawn, false)?.value, chance));
    }
    swings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let alike = swings.chunk_by(|a, b| a.0 == b.0);
    Ok(alike.map(|same| (same[0].0, same.iter().map(|it| it.1).sum())).collect())
}

fn swing_picture(rules: &Shared, given: &Inputs<'_>) -> Result<Picture, Problem> {
    let [plain, good] = &*SWINGS;
    let curves = vec![
        (msg!("picture-plain"), swings(rules, plain)?),
        (msg!("field-good_strike"), swings(rules, good)?),
    ];
    Ok(Picture::Distributions(curves, swing(rules, given, &mut Recorder::default())?))
}

/// What is left of the blow after each thing in its way, read from the working.
fn damage_picture(rules: &Shared, given: &Inputs<'_>) -> Result<Picture, Problem> {
    let counts = given.get::<f64>("armor_counts")? / 100.0;
    let has_own_way = [Shared::AFTER_ARMOR, Shared::ARMOR_WHEN_PIERCED]
        .iter()
        .any(|&it| rules.formulas.is_own(it));
    let (mut bars, mut left, mut layer) = (Vec::new(), 0.0, 0);
    for step in Recorder::working(|t| damage(rules, given, t)).1 {
        let result = step.result.number().unwrap_or_default();
        let label = match step.rule.id.as_str() {
            "step-force" => msg!("picture-force"),
            "step-through" if has_own_way => msg!("picture-past-armor"),
            "step-layer" | "step-layer-versus" if !has_own_way => {
                layer += 1;
                left = f64::max(left - result * counts, 0.0);
                bars.push(Bar::new(msg!("picture-layer", layer), left, true));
                continue;
            }
            "step-resisted" => msg!("picture-resisted"),
            "step-wound" => msg!("picture-wound"),
            _ => continue,
        };
        left = result;
        bars.push(Bar::new(label, left, true));
    }
    Ok(Picture::Bars { bars, limit: None })
}
