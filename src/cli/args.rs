//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::names::is_shared_line;
use super::setup::Changes;
use super::{
    balance, calc, check, class, compare, completions, encounter, export, fight, formulas, guesses,
    help, history, import, learn, list, new_game, odds, optimize, plan, rate, replay, roster,
    scout, share, sweep, team, weights, why, worksheet,
};
use crate::form::Problem;
use crate::store::{Error, Replay, open_shared};
use crate::text::{Lang, Voice, tr};

#[derive(Parser)]
#[command(name = "tiltyard", version, disable_help_subcommand = true)]
#[command(override_usage = "tiltyard [A B] [OPTIONS]\n  tiltyard <COMMAND>")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    pub a: Option<PathBuf>,
    pub b: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long)]
    pub fresh: bool,
    #[command(flatten)]
    pub changes: Changes,
    #[arg(long, global = true, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    Fight(fight::Args),
    Replay(replay::Args),
    Plan(plan::Args),
    Scout(scout::Args),
    Odds(odds::Args),
    Sweep(sweep::Args),
    Weights(weights::Args),
    Balance(balance::Args),
    Roster(roster::Args),
    Compare(compare::Args),
    Optimize(optimize::Args),
    Why(why::Args),
    History(history::Args),
    Guesses(guesses::Args),
    Formulas(formulas::Args),
    Calc(calc::Args),
    Lesson(learn::LessonArgs),
    Drill(learn::DrillArgs),
    Worksheet(worksheet::Args),
    Class(class::Args),
    NewGame(new_game::Args),
    Check(check::Args),
    List(list::Args),
    Team(team::Args),
    Rate(rate::Args),
    Encounter(encounter::Args),
    Import(import::Args),
    Export(export::Args),
    Share(share::Args),
    Completions(completions::Args),
    Man,
}

impl Args {
    pub fn described(voice: &Voice) -> clap::Command {
        help::described(Args::command(), voice)
    }

    pub fn read(arguments: Vec<OsString>) -> Result<(Args, Voice), help::EarlyExit> {
        let voice = Voice::new(help::language(&arguments));
        let mut command = Args::command();
        let arguments = with_line_for_both(arguments, &command);
        let read = |command: &mut clap::Command| {
            command.try_get_matches_from_mut(&arguments).and_then(|it| Args::from_arg_matches(&it))
        };
        // Putting all the help into words takes longer than many commands do.
        let args = read(&mut command)
            .or_else(|_| read(&mut Args::described(&voice)))
            .map_err(|error| help::translated(error, &voice))?;
        if let Some(message) = args.misuse(&command, &voice) {
            return Err(help::misuse(&message, &voice));
        }
        Ok((args, voice))
    }

    pub fn names_a_matchup(&self) -> bool {
        self.a.is_some() || self.seed.is_some() || self.changes.any()
    }

    /// A shared line stands in the place of both fighters.
    pub fn shared(&self) -> Option<Result<Replay, Error>> {
        open_shared(self.a.as_ref().filter(|_| self.b.is_none())?.to_str()?)
    }

    /// The sandbox's own arguments would otherwise be dropped without a word, or a misspelt
    /// command be taken for a fighter.
    fn misuse(&self, command: &clap::Command, voice: &Voice) -> Option<String> {
        if self.command.is_some() {
            let stray = self.names_a_matchup().then(|| tr!(voice, "usage-before-command"));
            return stray.or(self.fresh.then(|| tr!(voice, "usage-unknown", argument = "--fresh")));
        }
        let found = self.a.as_ref().filter(|_| self.b.is_none())?.to_string_lossy();
        if self.shared().is_some() {
            return None;
        }
        let commands = Vec::from_iter(command.get_subcommands().map(clap::Command::get_name));
        Some(match Problem::probably_meant(&found, &commands) {
            Some(meant) => tr!(voice, "problem-misspelt", found = &*found, meant),
            None => tr!(voice, "usage-one-fighter", found = &*found),
        })
    }
}

/// A command's shared line is given again as B, so that the arguments after it keep their places.
fn with_line_for_both(mut arguments: Vec<OsString>, command: &clap::Command) -> Vec<OsString> {
    let place_of_line = || {
        let place = arguments.iter().position(|it| is_shared_line(it.as_ref()))?;
        let so_far = command.clone().ignore_errors(true).try_get_matches_from(&arguments[..=place]);
        let (name, own) = so_far.ok()?.remove_subcommand()?;
        command.find_subcommand(name)?.get_positionals().find(|it| it.get_id() == "b")?;
        (own.get_raw("a")?.next()? == arguments[place]).then_some(place)
    };
    if let Some(place) = place_of_line() {
        arguments.insert(place, arguments[place].clone());
    }
    arguments
}
