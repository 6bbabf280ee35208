//! `tiltyard encounter`: a 5e party's XP budgets, and an encounter's difficulty.

use std::path::Path;

use clap::value_parser;
use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::output::{calculation, print, print_json, steps_json};
use super::rate;
use super::setup::Changes;
use crate::engine::{Recorder, Silent};
use crate::form::{Problem, Shape, real, thousands_or_fraction, typed_number, whole};
use crate::games::{Game, Rules};
use crate::message::{msg, term};
use crate::rules::dnd5e::encounter::{Character, Encounter, Magic, Threat};
use crate::rules::dnd5e::rating::xp_of_cr;
use crate::rules::dnd5e::{Fighter, Settings};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "MONSTER")]
    monsters: Vec<String>,
    #[arg(long, required = true, value_name = "LEVELS", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=20))]
    party: Vec<u8>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    attack: Vec<u8>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    defense: Vec<u8>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    damage: Vec<u8>,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..))]
    encounters: u8,
    #[arg(long)]
    rated: bool,
    #[command(flatten)]
    changes: Changes,
    #[arg(long)]
    json: bool,
}

struct MonsterGroup {
    name: String,
    xp: f64,
    count: u32,
    rated: bool,
}

impl Args {
    fn party(&self) -> Result<Vec<Character>, CommandError> {
        let party = self.party.len();
        let bonus = |flag: &str, bonuses: &[u8], index: usize| match bonuses {
            [] => Ok(0),
            [for_all] => Ok(usize::from(*for_all)),
            each if each.len() == party => Ok(each[index].into()),
            _ => Err(CommandError::Usage(msg!("usage-in-step", flag, party))),
        };
        let member = |(index, &level): (usize, &u8)| {
            let magic = Magic {
                attack: bonus("attack", &self.attack, index)?,
                defense: bonus("defense", &self.defense, index)?,
                damage: bonus("damage", &self.damage, index)?,
            };
            Ok(Character { level: level.into(), magic })
        };
        self.party.iter().enumerate().map(member).collect()
    }

    fn group(
        &self,
        text: &str,
        rules: &Rules,
        context: &Context,
    ) -> Result<MonsterGroup, CommandError> {
        let number = |shape: Shape, digits: &str| {
            let number = shape
                .parse(digits)
                .map_err(|message| Problem { path: crate::form::Path(vec![text.into()]), message });
            number.map(|number| number.as_f64().unwrap_or_default())
        };
        let counted = text.rsplit_once(':').filter(|(_, count)| typed_number(count).is_some());
        let (name, count) = counted.unwrap_or((text, "1"));
        let count = number(whole(1, 1000), count)? as u32;
        let plain = |xp| MonsterGroup { name: name.into(), xp, count, rated: false };
        Ok(match name.split_once('=') {
            Some(("xp", xp)) => {
                // The books print 1,800 XP.
                thousands_or_fraction(xp).map_or(Ok(()), Err)?;
                plain(number(real(0.0, 1e7, 1.0), xp)?)
            }
            Some(("cr", cr)) => plain(xp_of_cr(number(real(0.0, 30.0, 1.0), cr)?)),
            _ => {
                let loadout = rate::monster(Path::new(name), context)?;
                let monster: Fighter = loadout.sheet.typed()?;
                let listed = monster.challenge_rating.filter(|_| !self.rated).map(xp_of_cr);
                let rated = || {
                    Ok::<_, Problem>(
                        rate::settings_for(rules, Some(&loadout))?.rate(&monster, &mut Silent)?.xp,
                    )
                };
                let xp = listed.map_or_else(rated, Ok)?;
                MonsterGroup { name: loadout.name().into(), xp, count, rated: listed.is_none() }
            }
        })
    }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, game) = (&context.voice, Game::dnd5e());
    let rules = args.changes.rules_of(game, context)?;
    let (settings, party): (Settings, _) = (rate::settings_for(&rules, None)?, args.party()?);
    let groups = args
        .monsters
        .iter()
        .map(|text| args.group(text, &rules, context))
        .collect::<Result<Vec<_>, _>>()?;
    let monsters = Vec::from_iter(groups.iter().map(|group| (group.xp, group.count)));
    let (encounter, steps) =
        Recorder::working(|t| settings.encounter(&party, args.encounters.into(), &monsters, t));
    let Encounter { budgets: [easy, medium, hard, deadly], threat, weak_monsters, recounted } =
        encounter.map_err(Problem::from)?;
    let difficulty_key = |threat: Threat| <&str>::from(threat.difficulty).to_lowercase();
    if args.json {
        let group = |MonsterGroup { name, xp, count, rated }: &MonsterGroup| json!({"name": name, "xp": xp, "count": count, "rated": rated});
        return print_json(&json!({
            "budgets": {"easy": easy, "medium": medium, "hard": hard, "deadly": deadly},
            "monsters": Value::from_iter(groups.iter().map(group)),
            "xp": threat.map(|it| it.xp),
            "multiplier": threat.map(|it| it.multiplier),
            "adjusted_xp": threat.map(|it| it.adjusted_xp),
            "difficulty": threat.map(difficulty_key),
            "weak_monsters": weak_monsters,
            "recounted": recounted.map(|it| json!({
                "counts_weak_monsters": settings.skip_weak_monsters,
                "multiplier": it.multiplier,
                "adjusted_xp": it.adjusted_xp,
                "difficulty": difficulty_key(it),
            })),
            "rules_changed": !rules.is_default(),
            "steps": steps_json(voice, &steps),
        }));
    }
    let mut lines = vec![tr!(voice, "encounter-budgets", easy, medium, hard, deadly)];
    for MonsterGroup { name, xp, count, rated } in &groups {
        lines.push(tr!(voice, "encounter-monster", name, xp = *xp, count = *count, rated = *rated));
    }
    let is_own = settings.formulas.is_own(Settings::ENCOUNTER_XP);
    if let Some(Threat { xp, multiplier, adjusted_xp, difficulty }) = threat {
        lines.push(tr!(
            voice,
            "encounter-title",
            is_own,
            difficulty = term(difficulty),
            xp,
            multiplier,
            adjusted = adjusted_xp
        ));
        lines.extend(recounted.filter(|other| other.difficulty != difficulty).map(|other| {
            tr!(
                voice,
                "encounter-recounted",
                counted = settings.skip_weak_monsters,
                weak = weak_monsters,
                difficulty = term(other.difficulty),
                xp,
                is_own,
                multiplier = other.multiplier,
                adjusted = other.adjusted_xp,
                share = settings.weak_monster_share
            )
        }));
    }
    lines.push(String::new());
    lines.extend(calculation(voice, &steps, 2));
    lines.extend((!rules.is_default()).then(|| tr!(voice, "rules-changed-note")));
    print(&lines.join("\n"))
}
