//! The damage of one roll, as a formula.

use super::damage::{BANDS, BAR, Band, Fighter, Rank, Settings, bonus, crit_bonus};
use crate::engine::{Bar, Formula, Inputs, Picture, Silent, Unit};
use crate::form::{Problem, choice, field, whole};
use crate::message::{Message, Source, msg, term};

pub fn damage() -> Formula<Settings> {
    let rank = |key| field(key, choice::<Rank>()).required("Young");
    Formula::new(
        "d12-damage",
        Source::Published,
        Unit::Number,
        vec![
            field("roll", whole(1, 12)).required(9),
            rank("rank"),
            rank("target_rank"),
            bonus("attack_bonus"),
            bonus("defense_bonus"),
            crit_bonus(),
        ],
        |rules: &Settings, given, t| {
            let (attacker, target) = fighters(given)?;
            Ok(rules.damage(Band::of(given.get("roll")?), &attacker, &target, t)?.into())
        },
    )
}

pub fn of_roll(roll: i32, attacker: &Fighter, target: &Fighter) -> Message {
    let Fighter { rank, attack_bonus, crit_bonus, .. } = *attacker;
    msg!(
        "d12-damage",
        roll,
        rank = term(rank),
        target_rank = term(target.rank),
        attack_bonus,
        defense_bonus = target.defense_bonus,
        crit_bonus
    )
}

fn fighters(given: &Inputs<'_>) -> Result<(Fighter, Fighter), Problem> {
    let attacker = Fighter {
        rank: given.get("rank")?,
        health: BAR,
        attack_bonus: given.get("attack_bonus")?,
        defense_bonus: given.get("defense_bonus")?,
        crit_bonus: given.get("crit_bonus")?,
    };
    attacker.problems().into_iter().try_for_each(Err)?;
    Ok((attacker, Fighter { rank: given.get("target_rank")?, ..attacker }))
}

pub fn bands(rules: &Settings, given: &Inputs<'_>) -> Result<Picture, Problem> {
    let ((attacker, target), rolled) = (fighters(given)?, Band::of(given.get("roll")?));
    let bar = |band: Band| {
        let faces = Vec::from_iter((1..=12).filter(|&face| Band::of(face) == band));
        let label = msg!(
            "picture-band",
            low = faces[0],
            high = faces[faces.len() - 1],
            faces = faces.len()
        );
        Ok(Bar::new(
            label,
            rules.damage(band, &attacker, &target, &mut Silent)?.into(),
            band == rolled,
        ))
    };
    Ok(Picture::Bars {
        bars: BANDS.into_iter().map(bar).collect::<Result<_, Problem>>()?,
        limit: None,
    })
}
