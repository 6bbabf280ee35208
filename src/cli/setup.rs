//! From `A B --rules … --set …` to a matchup.

use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;

use super::context::{CommandError, Context};
use crate::actor::BySide;
use crate::form::typed_number;
use crate::games::{Game, Matchup, Part, Rules};
use crate::message::msg;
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
    Ok(TunableField::at(matchup, part, matchup.form(part).spelt(&path))?)
}

/// A chance, typed as `0.6` or as `60%`.
pub fn fraction(flag: &str, typed: &str, least: f64, most: f64) -> Result<f64, CommandError> {
    let (digits, scale) =
        typed.trim().strip_suffix('%').map_or((typed, 1.0), |digits| (digits, 100.0));
    let number = typed_number(digits).map(|number| number / scale);
    let refusal = || CommandError::Usage(msg!("usage-fraction", flag, found = typed, least, most));
    number.filter(|number| (least..=most).contains(number)).ok_or_else(refusal)
}

/// The matchup before any `--set`, and where its parts came from, in the order of [`Part::ALL`].
pub fn open(
    names: BySide<&FilePath>,
    changes: &Changes,
    context: &Context,
) -> Result<(Matchup, [Option<Origin>; 3]), Error> {
    let BySide([(from_a, a), (from_b, b)]) = context.pair(names, changes.rules.as_deref())?;
    let (from_rules, rules) = changes.rules_for(&a.game, context)?;
    Ok((Matchup::new(BySide([a, b]), Some(rules))?, [Some(from_a), Some(from_b), from_rules]))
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
