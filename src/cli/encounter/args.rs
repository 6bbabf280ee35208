//! What `encounter` is asked: the party and the monsters.

use std::path::Path;

use clap::value_parser;

use crate::cli::context::{CommandError, Context};
use crate::cli::effort::Effort;
use crate::cli::names::with_count;
use crate::cli::setup::Changes;
use crate::form::{Problem, Shape, real, thousands_or_fraction, typed_number, whole};
use crate::games::{Game, Loadout, Team};
use crate::message::msg;
use crate::rules::dnd5e::encounter::{Character, Magic};
use crate::rules::dnd5e::rating::xp_of_cr;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "MONSTER")]
    pub monsters: Vec<String>,
    #[arg(long, required = true, value_name = "LEVELS_OR_CHARACTERS")]
    party: Vec<String>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    attack: Vec<u8>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    defense: Vec<u8>,
    #[arg(long, value_name = "BONUSES", value_delimiter = ',', value_parser = value_parser!(u8).range(0..=3))]
    damage: Vec<u8>,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..))]
    pub encounters: u8,
    #[arg(long)]
    pub rated: bool,
    #[arg(long, value_name = "MONSTER", requires = "risk")]
    pub find: Option<String>,
    #[arg(long, value_name = "CHANCE", requires = "find")]
    pub risk: Option<String>,
    #[arg(long, requires = "find")]
    pub everyone: bool,
    #[command(flatten)]
    pub changes: Changes,
    #[command(flatten)]
    pub effort: Effort,
    #[arg(long)]
    pub json: bool,
}

pub enum Party {
    Levels(Vec<usize>),
    /// They can be played.
    Characters(Team),
}

pub enum Monster {
    /// By its XP alone, under the name that was typed.
    Worth(String, f64),
    Loadout(Loadout),
}

fn in_5e(team: Team) -> Result<Team, CommandError> {
    match team.game() {
        game if game == Game::dnd5e() => Ok(team),
        game => Err(msg!("error-not-5e", name = team.first().name(), game = &game.name).into()),
    }
}

impl Args {
    pub fn party(&self, context: &Context) -> Result<Party, CommandError> {
        let mut entries = Vec::new();
        for given in &self.party {
            if Path::new(given).is_file() {
                entries.push(given.as_str())
            } else {
                entries.extend(given.split(',').map(str::trim))
            }
        }
        let numbers =
            entries.iter().filter(|it| it.is_empty() || typed_number(it).is_some()).count();
        if numbers == entries.len() {
            let level = |found: &&str| {
                let level = found.parse().ok().filter(|level| (1..=20).contains(level));
                level.ok_or_else(|| CommandError::Usage(msg!("usage-level", found = *found)))
            };
            return entries.iter().map(level).collect::<Result<_, _>>().map(Party::Levels);
        }
        if numbers > 0 {
            return Err(CommandError::Usage(msg!("usage-party-mixed")));
        }
        Team::check_size(entries.len())?;
        let mut teams = entries
            .into_iter()
            .map(|name| in_5e(context.team(Path::new(name), Some(Game::dnd5e()))?));
        let mut party =
            teams.next().ok_or_else(|| CommandError::Usage(msg!("usage-party-mixed")))??;
        for others in teams {
            party.insert(party.size(), &others?)?;
            party.title = None;
        }
        Ok(Party::Characters(party))
    }

    pub fn has_magic_items(&self) -> bool {
        [&self.attack, &self.defense, &self.damage].into_iter().flatten().any(|&bonus| bonus > 0)
    }

    pub fn characters(&self, levels: &[usize]) -> Result<Vec<Character>, CommandError> {
        let party = levels.len();
        let bonus = |flag: &str, bonuses: &[u8], index: usize| match bonuses {
            [] => Ok(0),
            [for_all] => Ok(usize::from(*for_all)),
            each if each.len() == party => Ok(each[index].into()),
            _ => Err(CommandError::Usage(msg!("usage-in-step", flag, party))),
        };
        let member = |(index, &level): (usize, &usize)| {
            let magic = Magic {
                attack: bonus("attack", &self.attack, index)?,
                defense: bonus("defense", &self.defense, index)?,
                damage: bonus("damage", &self.damage, index)?,
            };
            Ok(Character { level, magic })
        };
        levels.iter().enumerate().map(member).collect()
    }
}

/// The monsters that one argument names, each with its count.
pub fn monsters(text: &str, context: &Context) -> Result<Vec<(Monster, u32)>, CommandError> {
    let number = |shape: Shape, digits: &str| {
        let number = shape
            .parse(digits)
            .map_err(|message| Problem { path: crate::form::Path(vec![text.into()]), message });
        number.map(|number| number.as_f64().unwrap_or_default())
    };
    // The book's count has no limit of thirty, so a lone name's count is read here.
    let is_list = text.contains('+') && !context.library.has_file(Path::new(with_count(text).0));
    let (name, count) = if is_list { (text, None) } else { with_count(text) };
    let count = number(whole(1, 1000), count.unwrap_or("1"))? as u32;
    let worth = |xp| vec![(Monster::Worth(name.into(), xp), count)];
    Ok(match name.split_once('=') {
        Some(("xp", xp)) => {
            // The books print 1,800 XP.
            thousands_or_fraction(xp).map_or(Ok(()), Err)?;
            worth(number(real(0.0, 1e7, 1.0), xp)?)
        }
        Some(("cr", cr)) => worth(xp_of_cr(number(real(0.0, 30.0, 1.0), cr)?)),
        _ => {
            let team = in_5e(context.team(Path::new(name), Some(Game::dnd5e()))?)?;
            team.runs()
                .map(|(it, alike)| (Monster::Loadout(it.clone()), count * alike as u32))
                .collect()
        }
    })
}
