//! The commands and their flags. Their help comes from the catalog.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::setup::Changes;
use super::{
    balance, calc, check, encounter, fight, import, list, odds, plan, rate, replay, roster, sweep,
    weights,
};
use crate::text::{Lang, Voice};

#[derive(Parser)]
#[command(name = "tiltyard", version, disable_help_subcommand = true)]
#[command(override_usage = "tiltyard [A B] [OPTIONS]\n       tiltyard <COMMAND>")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    pub a: Option<PathBuf>,
    pub b: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub changes: Changes,
    #[arg(long, global = true, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    Fight(fight::Args),
    Replay(replay::Args),
    Plan(plan::Args),
    Odds(odds::Args),
    Sweep(sweep::Args),
    Weights(weights::Args),
    Balance(balance::Args),
    Roster(roster::Args),
    Calc(calc::Args),
    Check(check::Args),
    List(list::Args),
    Rate(rate::Args),
    Encounter(encounter::Args),
    Import(import::Args),
}

impl Args {
    pub fn read(arguments: Vec<OsString>) -> Result<(Args, Voice), clap::Error> {
        let voice = Voice::new(Lang::default());
        let mut command = described(Args::command(), &voice);
        let args = Args::from_arg_matches(&command.try_get_matches_from_mut(arguments)?)?;
        if let Some(message) = args.misuse(&command, &voice) {
            return Err(command.error(clap::error::ErrorKind::ArgumentConflict, message));
        }
        Ok((args, voice))
    }

    /// The sandbox's own arguments would otherwise be dropped without a word, or a misspelt
    /// command be taken for a fighter.
    fn misuse(&self, command: &clap::Command, voice: &Voice) -> Option<String> {
        use crate::form::Problem;
        use crate::text::tr;
        if self.command.is_some() {
            let stray = self.a.is_some() || self.seed.is_some() || self.changes.any();
            return stray.then(|| tr!(voice, "usage-before-command"));
        }
        let found = self.a.as_ref().filter(|_| self.b.is_none())?.to_string_lossy();
        let commands = Vec::from_iter(command.get_subcommands().map(clap::Command::get_name));
        Some(match Problem::probably_meant(&found, &commands) {
            Some(meant) => tr!(voice, "problem-misspelt", found = &*found, meant),
            None => tr!(voice, "usage-one-fighter", found = &*found),
        })
    }
}

fn described(command: clap::Command, voice: &Voice) -> clap::Command {
    let name = command.get_name().to_owned();
    let help = |arg: clap::Arg| {
        let own = format!("arg-{name}-{}", arg.get_id());
        let id = if voice.has(&own) { own } else { format!("arg-{}", arg.get_id()) };
        arg.help(voice.word(&id))
    };
    let command = command.about(voice.word(&format!("command-{name}"))).long_about(None);
    command.mut_args(help).mut_subcommands(|command| described(command, voice))
}
