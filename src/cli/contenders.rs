//! Many fighters on one command line, and the `--set` that changes them.

use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::{CommandError, Context};
use super::names::is_shared_line;
use super::setup::{Changes, game_named};
use crate::actor::Side;
use crate::form::{Path, Problem};
use crate::games::{GAMES, Game, Owner, Rules};
use crate::message::{list, msg};
use crate::report::Contender;
use crate::store::{Library, Listed};
use crate::tune::{assign_to, check_fighter};

/// The fighters and teams among some files.
#[derive(Default)]
pub struct Gathered {
    pub fighters: Vec<Contender>,
    /// For JSON, the files that could not be read.
    pub skipped: Vec<Value>,
}

impl Gathered {
    pub fn among(listed: &[Listed], context: &Context) -> Gathered {
        let mut gathered = Gathered::default();
        for Listed { origin, contents } in listed {
            let id = origin.stem();
            match contents {
                Ok(contents) => {
                    gathered.fighters.extend(contents.team().map(|team| Contender { id, team }))
                }
                Err(error) => {
                    context.complain(error);
                    gathered.skipped.push(json!({"id": id, "reason": context.voice.brief(error)}));
                }
            }
        }
        gathered
    }

    /// The only ruleset that has fighters here, if any has.
    pub fn only_game(&self) -> Result<Option<Arc<Game>>, CommandError> {
        let mut present = Vec::new();
        for game in GAMES.iter().chain(self.fighters.iter().map(|it| it.team.game())) {
            if !present.contains(&game) && self.fighters.iter().any(|it| it.team.game() == game) {
                present.push(game);
            }
        }
        match present[..] {
            [] | [_] => Ok(present.pop().cloned()),
            _ => Err(CommandError::Usage(msg!(
                "usage-roster-ruleset",
                names = list(present.iter().map(|it| &it.name))
            ))),
        }
    }

    pub fn keep_to(&mut self, game: &Arc<Game>, context: &Context) {
        self.fighters.retain(|it| it.team.game() == game);
        self.fighters.iter().flat_map(|it| it.team.notices()).for_each(|it| context.warn(it));
    }
}

/// `--ruleset`, which picks among the fighters of a folder.
#[derive(clap::Args)]
pub struct RulesetName {
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
}

impl RulesetName {
    pub fn game(&self, context: &Context) -> Result<Option<Arc<Game>>, CommandError> {
        self.ruleset.as_ref().map(|name| game_named(name, context, |problem| problem)).transpose()
    }
}

impl Context {
    /// A folder stands for its fighters of `game`, or of its only ruleset. The first fighter
    /// decides the ruleset for those after it.
    pub fn contenders(
        &self,
        names: &[PathBuf],
        mut game: Option<Arc<Game>>,
    ) -> Result<Vec<Contender>, CommandError> {
        let mut all = Vec::new();
        for name in names {
            if name.is_dir() {
                let mut inside = Gathered::among(&self.library.folder(name)?, self);
                let own = if game.is_some() { game.clone() } else { inside.only_game()? };
                own.iter().for_each(|game| inside.keep_to(game, self));
                inside.fighters.first().ok_or_else(|| {
                    msg!("error-no-fighters", folder = name.display().to_string())
                })?;
                all.extend(inside.fighters);
            } else {
                let team = self.team(name, game.as_ref())?;
                all.push(Contender { id: id_of(name, &team.name()), team });
            }
            game = game.or_else(|| Some(all.first()?.team.game().clone()));
        }
        Contender::tell_ids_apart(&mut all);
        Ok(all)
    }
}

fn id_of(name: &FilePath, own_name: &str) -> String {
    let text = name.file_name().unwrap_or_default().to_string_lossy();
    match is_shared_line(name) {
        true => Library::stem_for(own_name),
        false => text.strip_suffix(".ron").unwrap_or(&text).into(),
    }
}

impl Changes {
    /// Gives the rules. `--set` names `all`, `rules`, a fighter's id, or the side that a group takes.
    pub fn apply_among(
        &self,
        groups: &mut [(Option<Side>, &mut [Contender])],
        game: &Arc<Game>,
        context: &Context,
    ) -> Result<Rules, CommandError> {
        let is_of_rules = |it: &&String| matches!(Owner::locate_change(it), Ok((Owner::Rules, ..)));
        let (of_rules, of_fighters): (Vec<_>, Vec<_>) = self.set.iter().partition(is_of_rules);
        for change in of_fighters {
            apply_to_some(change, groups)?;
        }
        groups.iter().flat_map(|(_, all)| all.iter()).try_for_each(|it| check_fighter(&it.team))?;
        Changes { rules: self.rules.clone(), set: of_rules.into_iter().cloned().collect() }
            .rules_of(game, context)
    }
}

fn apply_to_some(
    change: &str,
    groups: &mut [(Option<Side>, &mut [Contender])],
) -> Result<(), CommandError> {
    let malformed = || CommandError::Usage(msg!("usage-set", found = change));
    let (field, value) = change.split_once('=').ok_or_else(malformed)?;
    let has_side = |side| groups.iter().any(|(own, _)| *own == side);
    let owner =
        Owner::locate(field).filter(|(owner, _)| owner.side().is_none_or(|it| has_side(Some(it))));
    // An id may have dots of its own.
    let ids = Vec::from_iter(groups.iter().flat_map(|(_, all)| all.iter()).map(|it| it.id.clone()));
    let rest_after = |id: &String| {
        Some((
            id.clone(),
            field
                .get(id.len()..)?
                .strip_prefix('.')
                .filter(|_| field[..id.len()].to_lowercase() == id.to_lowercase())?,
        ))
    };
    let by_id = ids
        .iter()
        .filter_map(rest_after)
        .max_by_key(|(id, _)| id.len())
        .filter(|_| owner.is_none());
    let (owner, path): (Owner, Path) = match (owner, &by_id) {
        (Some(found), _) => found,
        (_, Some((_, rest))) => Owner::locate(&format!("all.{rest}")).ok_or_else(malformed)?,
        _ => {
            let (found, _) = field.split_once('.').ok_or_else(malformed)?;
            return Err(CommandError::Usage(msg!(
                "usage-set-id",
                problem = Problem::unknown_name(found, &ids)
            )));
        }
    };
    for (_, all) in
        groups.iter_mut().filter(|(side, _)| owner.side().is_none() || owner.side() == *side)
    {
        for it in all.iter_mut().filter(|it| by_id.as_ref().is_none_or(|(id, _)| *id == it.id)) {
            let member = if let Owner::Member(actor) = owner { Some(actor.member) } else { None };
            it.team = assign_to(&it.team, member, &path, value)?;
        }
    }
    Ok(())
}
