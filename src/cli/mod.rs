//! The command line: a file for each command.

mod args;
mod balance;
mod calc;
mod check;
mod effort;
mod encounter;
mod fight;
mod help;
mod import;
mod learn;
mod list;
mod log;
mod manual;
mod odds;
mod output;
mod plan;
mod rate;
mod replay;
mod roster;
mod setup;
mod share;
mod sweep;
mod weights;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use self::args::{Args, Command};
use self::help::EarlyExit;
use crate::games::Loadout;
use crate::message::{Message, msg};
use crate::store::{Error, Library, Listed, Origin};
use crate::text::{Lang, Voice};
use crate::tui::{self, Launch};

/// What every command works with.
struct Context {
    voice: Voice,
    library: Library,
}

enum CommandError {
    Data(Error),
    Usage(Message),
    /// Bad data, of which the command has already told.
    Reported,
}

impl<E: Into<Error>> From<E> for CommandError {
    fn from(error: E) -> CommandError {
        CommandError::Data(error.into())
    }
}

type Done = Result<(), CommandError>;

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    // Past a limit on the size of files, a write then fails as on a full disk, and does not kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    );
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
        Some(Command::Replay(args)) => replay::run(args, &context),
        Some(Command::Plan(args)) => plan::run(args, &context),
        Some(Command::Odds(args)) => odds::run(args, &context),
        Some(Command::Sweep(args)) => sweep::run(args, &context),
        Some(Command::Weights(args)) => weights::run(args, &context),
        Some(Command::Balance(args)) => balance::run(args, &context),
        Some(Command::Roster(args)) => roster::run(args, &context),
        Some(Command::Calc(args)) => calc::run(args, &context),
        Some(Command::Check(args)) => check::run(args, &context),
        Some(Command::List(args)) => list::run(args, &context),
        Some(Command::Rate(args)) => rate::run(args, &context),
        Some(Command::Encounter(args)) => encounter::run(args, &context),
        Some(Command::Import(args)) => import::run(args, &context),
        Some(Command::Share(args)) => share::run(args, &context),
        Some(Command::Completions(args)) => manual::completions(args, &context),
        Some(Command::Man) => manual::man(&context),
        Some(Command::Lesson(_) | Command::Drill(_)) | None => {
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
    let (args, voice) = Args::read(arguments)?;
    let library = Library::new(args.saves.clone());
    Ok((args, Context { voice, library }))
}

impl Context {
    /// A built-in fighter also answers to its Russian name.
    fn loadout(&self, name: &Path) -> Result<(Origin, Loadout), Error> {
        self.library.loadout(name).or_else(|error| {
            let wanted = name.to_string_lossy().to_lowercase();
            let is_it = |it: &&Loadout| {
                Lang::Ru.built_in(it.name()).is_some_and(|ru| ru.to_lowercase() == wanted)
            };
            let found = Library::built_ins().into_iter().find_map(|Listed { origin, contents }| {
                Some((origin, contents.ok()?.loadout().filter(is_it)?.clone()))
            });
            found.ok_or(error)
        })
    }

    fn warn(&self, message: &Message) {
        let _ = writeln!(
            io::stderr(),
            "{}: {}",
            self.voice.word("warning-level"),
            self.voice.say(message)
        );
    }

    fn complain(&self, error: &Error) {
        let _ = writeln!(io::stderr(), "{}", self.voice.report(error));
    }
}

fn launch(args: &Args, context: &Context) -> Result<Launch, CommandError> {
    match &args.command {
        Some(Command::Replay(own)) => replay::launch(own, context),
        Some(Command::Lesson(own)) => learn::lesson(own, setup::launch(args, context)?, context),
        Some(Command::Drill(own)) => learn::drill(own, setup::launch(args, context)?),
        _ => match args.shared() {
            Some(replay) => {
                Ok(Launch::of_replay(replay?, context.library.clone(), context.voice.lang)?)
            }
            None => setup::launch(args, context),
        },
    }
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn run_sandbox(launch: Launch) -> Done {
    if !has_terminal() {
        return Err(CommandError::Usage(msg!("error-no-terminal")));
    }
    tui::run(launch).map_err(|error| msg!("error-terminal", cause = error.to_string()).into())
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
