//! From `A B --rules … --set …` to a matchup.

use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;

use super::context::{CommandError, Context};
use super::names::{is_shared_line, shared_fight};
use crate::actor::{BySide, Side};
use crate::form::typed_number;
use crate::games::{Game, Matchup, Owner, Rules};
use crate::message::{Message, msg};
use crate::notation;
use crate::store::{Error, Origin};
use crate::text::Voice;
use crate::tune::TunableField;

#[derive(clap::Args)]
pub struct Changes {
    #[arg(long, value_name = "FILE_OR_PRESET")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_name = "FIELD=VALUE")]
    pub set: Vec<String>,
}

#[derive(clap::Args)]
pub struct Pair {
    pub a: PathBuf,
    pub b: PathBuf,
    #[command(flatten)]
    pub changes: Changes,
}

impl Pair {
    pub fn matchup(&self, context: &Context) -> Result<Matchup, CommandError> {
        let (mut matchup, _) = open(BySide([&self.a, &self.b]), &self.changes, context)?;
        self.changes.apply(&mut matchup, context)?;
        Ok(matchup)
    }

    /// That of the shared line, if one stands for the fighters.
    pub fn shared_seed(&self) -> Option<u64> {
        Some(shared_fight(&self.a)?.ok()?.script.seed)
    }

    /// With a voice that knows the fighters' names.
    pub fn voiced(&self, context: &Context) -> Result<(Matchup, Voice), CommandError> {
        let matchup = self.matchup(context)?;
        let voice = context.voice.facing(&matchup);
        Ok((matchup, voice))
    }
}

/// The numeric field that `a.health` names.
pub fn tunable(matchup: &Matchup, field: &str) -> Result<TunableField, CommandError> {
    let (owner, path) = Owner::locate(field)
        .ok_or_else(|| CommandError::Usage(msg!("usage-field", found = field)))?;
    Ok(TunableField::at(matchup, owner, &path)?)
}

/// `misuse` words the complaint that there is no such game.
pub fn game_named(
    name: &str,
    context: &Context,
    misuse: fn(Message) -> Message,
) -> Result<Arc<Game>, CommandError> {
    let unknown = || CommandError::Usage(misuse(context.library.unknown_game(name)));
    context.library.find_game(name, None)?.ok_or_else(unknown)
}

/// A chance, typed as `0.6` or as `60%`.
pub fn fraction(flag: &str, typed: &str, least: f64, most: f64) -> Result<f64, CommandError> {
    let (digits, scale) =
        typed.trim().strip_suffix('%').map_or((typed, 1.0), |digits| (digits, 100.0));
    let number = typed_number(digits).map(|number| number / scale);
    let refusal = || CommandError::Usage(msg!("usage-fraction", flag, found = typed, least, most));
    number.filter(|number| (least..=most).contains(number)).ok_or_else(refusal)
}

/// The matchup before any `--set`, and where its parts came from, A's first and the rules' last.
pub fn open(
    names: BySide<&FilePath>,
    changes: &Changes,
    context: &Context,
) -> Result<(Matchup, [Option<Origin>; 3]), Error> {
    if let Some(fight) = shared_fight(names[Side::A]).filter(|_| names[Side::A] == names[Side::B]) {
        let Matchup { sides, rules } = fight?.matchup;
        let (origin, rules) = match changes.rules {
            Some(_) => changes.rules_for(&rules.game, context)?,
            None => (None, rules),
        };
        return Ok((Matchup::new(sides, Some(rules))?, [None, None, origin]));
    }
    if names.0.iter().any(|name| is_shared_line(name)) {
        return Err(msg!("error-line-and-fighter").into());
    }
    let BySide([a, b]) = context.pair(names, changes.rules.as_deref())?;
    let (from_rules, rules) = changes.rules_for(a.team.game(), context)?;
    Ok((Matchup::new(BySide([a.team, b.team]), Some(rules))?, [a.origin, b.origin, from_rules]))
}

impl Changes {
    pub fn any(&self) -> bool {
        self.rules.is_some() || !self.set.is_empty()
    }

    pub fn rules_for(
        &self,
        game: &Arc<Game>,
        context: &Context,
    ) -> Result<(Option<Origin>, Rules), Error> {
        match &self.rules {
            Some(name) => context.rules(name, game),
            None => Ok((None, Rules::default_for(game))),
        }
    }

    /// For a command that is about one game: its rules, with every change made.
    pub fn rules_of(&self, game: &Arc<Game>, context: &Context) -> Result<Rules, CommandError> {
        let (_, mut rules) = self.rules_for(game, context)?;
        if rules.game != *game {
            return Err(
                msg!("error-foreign-rules", rules = &rules.game.name, game = &game.name).into()
            );
        }
        self.apply_to_rules(&mut rules)?;
        Ok(rules)
    }

    /// The parts are checked only afterwards, so that the order of the changes does not matter.
    pub fn apply(&self, matchup: &mut Matchup, context: &Context) -> Result<(), CommandError> {
        let before = matchup.clone();
        for assignment in &self.set {
            let (owner, path, value) =
                Owner::locate_change(assignment).map_err(CommandError::Usage)?;
            matchup.assign(owner, &path, value)?;
        }
        // A formula with a fault reads nothing, and the fault is the news.
        let unread = Some(matchup.unread_stats(&before))
            .filter(|it| !it.is_empty() && matchup.check().is_ok());
        unread.iter().flatten().for_each(|warning| context.warn(warning));
        Ok(())
    }

    /// For a command that has rules but no fighters.
    pub fn apply_to_rules(&self, rules: &mut Rules) -> Result<(), CommandError> {
        for assignment in &self.set {
            let (Owner::Rules, path, value) =
                Owner::locate_change(assignment).map_err(CommandError::Usage)?
            else {
                return Err(CommandError::Usage(msg!("usage-rules-only", found = assignment)));
            };
            notation::assign(&mut rules.form, &path, value)
                .map_err(|problem| problem.under("rules"))?;
        }
        rules
            .problems()
            .into_iter()
            .next()
            .map_or(Ok(()), |problem| Err(problem.under("rules").into()))
    }
}
