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
use crate::store::TextEncoding;
use crate::tui::{self, Launch, Opening};

pub fn launch(args: &Args, context: &Context) -> Result<Launch, CommandError> {
    let mut launch = match &args.command {
        Some(Command::Replay(own)) => replay::launch(own, context),
        Some(Command::Lesson(own)) => learn::lesson(own, of_matchup(args, context)?, context),
        Some(Command::Drill(own)) => learn::drill(own, of_matchup(args, context)?, context),
        _ => match args.shared() {
            Some(replay) if args.seed.is_none() && !args.changes.any() => {
                Ok(Launch::of_replay(replay?, None, context.library.clone(), context.voice.lang)?)
            }
            _ => of_matchup(args, context),
        },
    }?;
    // The sandbox must read back what it saves.
    launch.library.encoding = TextEncoding::UTF_8;
    Ok(launch)
}

pub fn run_sandbox(launch: Launch) -> Done {
    if !has_terminal() {
        return Err(CommandError::Usage(msg!("error-no-terminal")));
    }
    tui::run(launch).map_err(|error| msg!("error-terminal", cause = error.to_string()).into())
}

fn of_matchup(args: &Args, context: &Context) -> Result<Launch, CommandError> {
    let shared_seed = args.shared().transpose()?.map(|replay| replay.fight.script.seed);
    let seed = args.seed.or(shared_seed).unwrap_or_else(fresh_seed);
    // Only a shared line comes without a B.
    let mut session = match (&args.a, args.b.as_ref().or(args.a.as_ref())) {
        (Some(a), Some(b)) => {
            let (matchup, origins) = open(BySide([a, b]), &args.changes, context)?;
            Session::new(matchup, origins, seed)?
        }
        _ => {
            let (origin, rules) = args.changes.rules_for(&GAMES[0], context)?;
            Session::first(rules, origin, seed, &context.library)?
        }
    };
    let mut changed = session.matchup().clone();
    args.changes.apply(&mut changed, context)?;
    session.change_to(changed)?;
    session.catch_up(&Watch::default())?;
    let (library, lang) = (context.library.clone(), context.voice.lang);
    let opening = match (args.names_a_matchup(), args.fresh) {
        (true, _) => Opening::Fight,
        (false, true) => Opening::FreshFight,
        (false, false) => Opening::LastFight,
    };
    Ok(Launch { session, library, lang, opening })
}
