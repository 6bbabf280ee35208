//! `tiltyard` with no report to print: it opens the sandbox.

use super::args::{Args, Command};
use super::context::{CommandError, Context, Done};
use super::output::has_terminal;
use super::setup::open;
use super::{learn, replay};
use crate::actor::BySide;
use crate::engine::Watch;
use crate::games::GAMES;
use crate::message::msg;
use crate::session::{Session, fresh_seed};
use crate::tui::{self, Launch, Opening};

pub fn launch(args: &Args, context: &Context) -> Result<Launch, CommandError> {
    match &args.command {
        Some(Command::Replay(own)) => replay::launch(own, context),
        Some(Command::Lesson(own)) => learn::lesson(own, of_matchup(args, context)?, context),
        Some(Command::Drill(own)) => learn::drill(own, of_matchup(args, context)?),
        _ => match args.shared() {
            Some(replay) => {
                Ok(Launch::of_replay(replay?, None, context.library.clone(), context.voice.lang)?)
            }
            None => of_matchup(args, context),
        },
    }
}

pub fn run_sandbox(launch: Launch) -> Done {
    if !has_terminal() {
        return Err(CommandError::Usage(msg!("error-no-terminal")));
    }
    tui::run(launch).map_err(|error| msg!("error-terminal", cause = error.to_string()).into())
}

fn of_matchup(args: &Args, context: &Context) -> Result<Launch, CommandError> {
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
