//! The rolls, the rating and the budget, as formulas.

use super::attack::d20;
use super::damage::{DamagePart, DamageShare};
use super::encounter::{Difficulty, Magic, multiplier, thresholds_at};
use super::rating::Profile;
use super::settings::Settings;
use super::terms::RollMode;

use crate::engine::{Formula, Inputs, NoAnswer, Recorder, Tone, Trace, Unit, Watch, explain, work};
use crate::form::{DiceSum, Problem, Shape, choice, field, flag, real, variant, whole};
use crate::message::{Source, chance, list, msg, term};

pub fn formulas() -> Vec<Formula<Settings>> {
    let hp = || field("hp", real(0.0, 100_000.0, 5.0)).required(135);
    let ac = || field("ac", real(0.0, 60.0, 1.0)).required(15);
    let dpr = || field("dpr", real(0.0, 100_000.0, 1.0)).required(31);
    let attack = || field("attack", real(-40.0, 60.0, 1.0)).or(0);
    let difficulties =
        Shape::Choice(Difficulty::BUDGETED.map(|it| variant(<&str>::from(it), None)).into());
    let magic = |key| field(key, whole(0, 3));
    let edge = || field("edge", choice::<RollMode>());
    let bonus = || field("bonus", whole(-20, 40)).required(5);
    vec![
        Formula::new(
            "attack-roll",
            Source::Published,
            Unit::Chance,
            vec![bonus(), field("armor_class", whole(0, 40)).required(15), edge()],
            attack_roll,
        ),
        Formula::new(
            "saving-throw",
            Source::Published,
            Unit::Chance,
            vec![bonus(), field("dc", whole(1, 40)).required(14), edge()],
            saving_throw,
        ),
        Formula::new(
            "mean-damage",
            Source::Published,
            Unit::Number,
            [field("dice", Shape::Dice).required("2d6+3")]
                .into_iter()
                .chain(
                    ["critical", "halved", "resistant", "vulnerable"].map(|key| field(key, flag())),
                )
                .collect(),
            mean_damage,
        ),
        Formula::new(
            "monster-xp",
            Source::Published,
            Unit::Number,
            vec![hp(), dpr(), ac(), attack()],
            |rules: &Settings, given, t| {
                let profile = Profile {
                    hp: given.get("hp")?,
                    ac: given.get("ac")?,
                    dpr: given.get("dpr")?,
                    attack: given.get("attack")?,
                };
                Ok(rules.xp_of(profile, t)?)
            },
        ),
        Formula::new(
            "fractional-cr",
            Source::Reading,
            Unit::Number,
            vec![field("xp", real(0.0, 1e9, 50.0)).required(1610)],
            |rules: &Settings, given, t| Ok(rules.fractional_cr(given.get("xp")?, t)?),
        ),
        Formula::new(
            "effective-hp",
            Source::Published,
            Unit::Number,
            vec![hp(), ac()],
            |rules: &Settings, given, t| {
                Ok(rules.rated_hp(given.get("hp")?, given.get("ac")?, t)?)
            },
        ),
        Formula::new(
            "effective-damage",
            Source::Reading,
            Unit::Number,
            vec![dpr(), attack()],
            |rules: &Settings, given, t| {
                Ok(rules.rated_damage(given.get("dpr")?, given.get("attack")?, t)?)
            },
        ),
        Formula::new(
            "party-budget",
            Source::Published,
            Unit::Number,
            vec![
                field("level", whole(1, 20)).required(5),
                field("party", whole(1, 20)).or(4),
                field("difficulty", difficulties).or("Medium"),
            ],
            party_budget,
        ),
        Formula::new(
            "adjusted-budget",
            Source::Published,
            Unit::Number,
            vec![
                field("budget", real(0.0, 1e7, 50.0)).required(1000),
                magic("attack"),
                magic("defense"),
                magic("damage"),
                field("encounters", whole(1, 20)).or(3),
            ],
            |rules: &Settings, given, t| {
                let magic = Magic {
                    attack: given.get("attack")?,
                    defense: given.get("defense")?,
                    damage: given.get("damage")?,
                };
                let (budget, magic) =
                    (given.get::<f64>("budget")?, rules.worth_of_magic(magic, t)?);
                let day = rules.worth_of_day(given.get("encounters")?, t)?;
                Ok(
                    work!(t, budget * magic * day => Published, "step-adjusted-budget", budget, magic, day),
                )
            },
        ),
        Formula::new(
            "encounter-multiplier",
            Source::Published,
            Unit::Number,
            vec![field("monsters", whole(1, 1000)).required(3), field("party", whole(1, 20)).or(4)],
            |_, given, t| Ok(multiplier(given.get("monsters")?, given.get("party")?, t)),
        ),
    ]
}

/// The chance that a d20 shows one of the faces that succeed. Under a formula of the user's own
/// they need not be the highest, so then they are only listed.
fn on_a_d20(succeeds: impl Fn(i32) -> bool, edge: RollMode, is_own: bool, t: &mut Recorder) -> f64 {
    let faces = Vec::from_iter((1..=20).filter(|&face| succeeds(face)));
    let odds = faces.iter().fold(0.0, |sum, &face| sum + d20(edge).chances()[face as usize - 1]);
    if is_own {
        explain!(t, Yours, "step-own-faces", faces = list(faces) => chance(odds));
        return odds;
    }
    explain!(t, Published, "step-faces", lowest = faces.first().copied().unwrap_or(21) => faces.len());
    explain!(t, Published, "step-d20-odds", faces = faces.len(), edge = <&str>::from(edge) => chance(odds));
    odds
}

fn attack_roll(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (bonus, armor_class): (i32, i32) = (given.get("bonus")?, given.get("armor_class")?);
    let is_own =
        rules.formulas.is_own(Settings::HITS) || rules.formulas.is_own(Settings::IS_CRITICAL);
    explain!(t, Published, "step-needs", target = armor_class, bonus, natural = true => armor_class - bonus, if !is_own);
    let faces = rules.attack_faces(bonus, armor_class, 20)?;
    Ok(on_a_d20(|roll| faces.at(roll) != Tone::Miss, given.get("edge")?, is_own, t))
}

fn saving_throw(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (bonus, dc): (i32, i32) = (given.get("bonus")?, given.get("dc")?);
    let is_own = rules.formulas.is_own(Settings::SAVES);
    explain!(t, Published, "step-needs", target = dc, bonus, natural = false => dc - bonus, if !is_own);
    let faces = rules.save_faces(bonus, dc)?;
    Ok(on_a_d20(|roll| faces.at(roll), given.get("edge")?, is_own, t))
}

fn mean_damage(rules: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (pool, critical, halved): (DiceSum, _, _) =
        (given.get("dice")?, given.get("critical")?, given.get("halved")?);
    let (resistant, vulnerable): (bool, bool) = (given.get("resistant")?, given.get("vulnerable")?);
    let force = match (critical, halved) {
        (true, true) => return Err(Problem::at("halved", msg!("problem-critical-and-saved"))),
        (true, _) => DamageShare::Critical,
        (_, true) => DamageShare::Half,
        _ => DamageShare::Full,
    };
    let harm = DamagePart::plain(&pool, resistant, vulnerable, &Watch::default())
        .map_err(NoAnswer::from)?;
    let rolled = if critical { pool.doubled() } else { pool };
    explain!(t, Published, "step-dice-mean", pool = rolled.to_string(), critical => rolled.mean());
    let mean = harm.mean(rules, force)?;
    let used = [
        (Settings::ROLLED_DAMAGE, true),
        (Settings::SAVED_DAMAGE, halved),
        (Settings::RESISTED_DAMAGE, resistant),
        (Settings::VULNERABLE_DAMAGE, vulnerable),
    ];
    if used.into_iter().any(|(formula, applies)| applies && rules.formulas.is_own(formula)) {
        explain!(t, Yours, "step-own-mean" => mean);
    } else if (mean - rolled.mean()).abs() > 1e-9 {
        explain!(t, Published, "step-taken-mean", halved, resistant, vulnerable => mean);
    }
    Ok(mean)
}

fn party_budget(_: &Settings, given: &Inputs<'_>, t: &mut Recorder) -> Result<f64, Problem> {
    let (level, party, difficulty): (usize, i32, String) =
        (given.get("level")?, given.get("party")?, given.get("difficulty")?);
    let column =
        Difficulty::BUDGETED.iter().position(|&it| <&str>::from(it) == difficulty).unwrap_or(0);
    let each = thresholds_at(level)[column];
    explain!(t, Published, "step-party-budget", party, each, level, difficulty = term(Difficulty::BUDGETED[column]) => party * each);
    Ok((party * each).into())
}
