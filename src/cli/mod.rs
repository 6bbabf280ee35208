//! The command line: a file for each command.

mod args;
mod balance;
mod calc;
mod check;
mod class;
mod compare;
mod completions;
mod contenders;
mod context;
mod effort;
mod encounter;
mod export;
mod fight;
mod formulas;
mod guesses;
mod help;
mod history;
mod html;
mod import;
mod import_sheet;
mod learn;
mod list;
mod log;
mod manual;
mod members;
mod names;
mod new_game;
mod odds;
mod optimize;
mod output;
mod plan;
mod rate;
mod replay;
mod roster;
mod roster_tools;
mod sandbox;
mod scout;
mod setup;
mod share;
mod sweep;
mod team;
mod weights;
mod why;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use self::args::{Args, Command};
use self::context::{CommandError, Context};
use self::help::EarlyExit;
use self::sandbox::{launch, run_sandbox};
use crate::report::command_line;
use crate::store::Library;
use crate::tui::Launch;

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    // Past a limit on the size of files, a write then fails as on a full disk, and does not kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    );
    if let Some(is_answered) = completions::answer_shell(&arguments, Args::described) {
        return ExitCode::from(u8::from(!is_answered));
    }
    let (args, context) = match parse(arguments) {
        Ok(parsed) => parsed,
        Err(EarlyExit::Answer(text)) => {
            return ExitCode::from(u8::from(output::print(&text).is_err()));
        }
        Err(EarlyExit::Misuse(text)) => {
            let _ = writeln!(io::stderr(), "{text}");
            return ExitCode::from(2);
        }
    };
    let done = match &args.command {
        Some(Command::Fight(args)) => fight::run(args, &context),
        Some(Command::Replay(args)) if !args.opens_sandbox() => replay::run(args, &context),
        Some(Command::Plan(args)) => plan::run(args, &context),
        Some(Command::Scout(args)) => scout::run(args, &context),
        Some(Command::Odds(args)) => odds::run(args, &context),
        Some(Command::Sweep(args)) => sweep::run(args, &context),
        Some(Command::Weights(args)) => weights::run(args, &context),
        Some(Command::Balance(args)) => balance::run(args, &context),
        Some(Command::Roster(args)) => roster::run(args, &context),
        Some(Command::Compare(args)) => compare::run(args, &context),
        Some(Command::Optimize(args)) => optimize::run(args, &context),
        Some(Command::Why(args)) => why::run(args, &context),
        Some(Command::History(args)) => history::run(args, &context),
        Some(Command::Export(args)) => export::run(args, &context),
        Some(Command::Guesses(args)) => guesses::run(args, &context),
        Some(Command::Formulas(args)) => formulas::run(args, &context),
        Some(Command::Calc(args)) => calc::run(args, &context),
        Some(Command::Class(args)) => class::run(args, &context),
        Some(Command::Worksheet(args)) => worksheet::run(args, &context),
        Some(Command::NewGame(args)) => new_game::run(args, &context),
        Some(Command::Check(args)) => check::run(args, &context),
        Some(Command::List(args)) => list::run(args, &context),
        Some(Command::Rate(args)) => rate::run(args, &context),
        Some(Command::Encounter(args)) => encounter::run(args, &context),
        Some(Command::Import(args)) => import::run(args, &context),
        Some(Command::Team(args)) => team::run(args, &context),
        Some(Command::Share(args)) => share::run(args, &context),
        Some(Command::Completions(args)) => completions::run(args, &context),
        Some(Command::Man) => manual::man(Args::described(&context.voice), &context),
        Some(Command::Replay(_) | Command::Lesson(_) | Command::Drill(_)) | None => {
            launch(&args, &context).and_then(run_sandbox)
        }
    };
    let (error, code) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(CommandError::Reported) => return ExitCode::FAILURE,
        Err(CommandError::Data(error)) => (error, 1),
        Err(CommandError::Usage(message)) => (message.into(), 2),
    };
    context.complain(&error);
    ExitCode::from(code)
}

fn parse(arguments: Vec<OsString>) -> Result<(Args, Context), EarlyExit> {
    let command = command_line(arguments.iter().skip(1).map(|it| it.to_string_lossy()));
    let (args, voice) = Args::read(arguments)?;
    let mut library = Library::new(args.saves.clone());
    if let Some(name) = &args.encoding {
        library.encoding = name.parse().map_err(|it| help::misuse(&voice.say(&it), &voice))?;
    }
    Ok((args, Context { voice, library, command }))
}

/// The sandbox that these arguments would open, or the error that they would print.
pub fn open_sandbox(arguments: Vec<OsString>) -> Result<Launch, String> {
    let (args, context) =
        parse(arguments).map_err(|(EarlyExit::Answer(text) | EarlyExit::Misuse(text))| text)?;
    launch(&args, &context).map_err(|failure| match failure {
        CommandError::Data(error) => context.voice.report(&error),
        CommandError::Usage(message) => context.voice.say(&message),
        CommandError::Reported => String::new(),
    })
}
