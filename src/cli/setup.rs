//! From `A B --rules … --set …` to a matchup.

use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;

use super::args::Args;
use super::{CommandError, Context};
use crate::actor::BySide;
use crate::engine::Watch;
use crate::games::{GAMES, Game, Matchup, Part, Rules};
use crate::message::msg;
use crate::notation;
use crate::session::{Session, fresh_seed};
use crate::store::{Error, Origin};
use crate::text::Voice;
use crate::tui::{Launch, Opening};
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
        self.changes.apply(&mut matchup)?;
        Ok(matchup)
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
    let (part, path) = Part::locate(field)
        .ok_or_else(|| CommandError::Usage(msg!("usage-field", found = field)))?;
    Ok(TunableField::at(matchup, part, path)?)
}

/// A chance, typed as `0.6` or as `60%`.
pub fn fraction(flag: &str, typed: &str, least: f64, most: f64) -> Result<f64, CommandError> {
    let (digits, scale) =
        typed.trim().strip_suffix('%').map_or((typed, 1.0), |digits| (digits, 100.0));
    let number = digits.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / scale);
    let refusal = || CommandError::Usage(msg!("usage-fraction", flag, found = typed, least, most));
    number.filter(|number| (least..=most).contains(number)).ok_or_else(refusal)
}

/// The matchup before any `--set`, and where its parts came from, in the order of [`Part::ALL`].
fn open(
    names: BySide<&FilePath>,
    changes: &Changes,
    context: &Context,
) -> Result<(Matchup, [Option<Origin>; 3]), Error> {
    let BySide([(from_a, a), (from_b, b)]) =
        BySide::try_from_fn(|side| context.loadout(names[side]))?;
    let (from_rules, rules) = changes.rules_for(&a.game, context)?;
    Ok((Matchup::new(BySide([a, b]), Some(rules))?, [Some(from_a), Some(from_b), from_rules]))
}

pub fn launch(args: &Args, context: &Context) -> Result<Launch, CommandError> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut session = match (&args.a, &args.b) {
        (Some(a), Some(b)) => {
            let (matchup, origins) = open(BySide([a, b]), &args.changes, context)?;
            Session::new(matchup, origins, seed)?
        }
        _ => {
            let (origin, rules) = args.changes.rules_for(&GAMES[0], context)?;
            Session::first(rules, origin, seed)?
        }
    };
    let mut changed = session.matchup().clone();
    args.changes.apply(&mut changed)?;
    session.change_to(changed)?;
    session.catch_up(&Watch::default())?;
    let (library, lang) = (context.library.clone(), context.voice.lang);
    Ok(Launch { session, library, lang, opening: Opening::Fight })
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
            Some(name) => context.library.rules(name, game),
            None => Ok((None, Rules::default_for(game))),
        }
    }

    /// The parts are checked only afterwards, so that the order of the changes does not matter.
    pub fn apply(&self, matchup: &mut Matchup) -> Result<(), CommandError> {
        for assignment in &self.set {
            let (part, path, value) =
                Part::locate_change(assignment).map_err(CommandError::Usage)?;
            notation::assign(matchup.form_mut(part), &path, value)
                .map_err(|problem| problem.under(part.key()))?;
        }
        Ok(())
    }

    /// For a command that has rules but no fighters.
    pub fn apply_to_rules(&self, rules: &mut Rules) -> Result<(), CommandError> {
        for assignment in &self.set {
            let (Part::Rules, path, value) =
                Part::locate_change(assignment).map_err(CommandError::Usage)?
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
