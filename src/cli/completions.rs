//! `tiltyard completions`: a script by which a shell asks Tiltyard itself what may come next.
//! Only so can it offer the fighters that have been saved since.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, PathBuf};

use clap::{Arg, Command, ValueEnum};
use clap_complete::engine::{ArgValueCompleter, PathCompleter, ValueCompleter};
use clap_complete::env::Shells;
use clap_complete::{CompleteEnv, CompletionCandidate, Shell};

use super::context::{Context, Done};
use super::output::print;
use crate::message::msg;
use crate::store::{Library, Listed};
use crate::text::{Lang, Voice};

const PROGRAM: &str = "tiltyard";
/// The ids of the arguments that name a fighter.
const FIGHTER_ARGUMENTS: [&str; 4] = ["a", "b", "monster", "monsters"];

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

/// The script sets it when it asks. Its name carries the language that the script was made in.
fn variable(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "TILTYARD_COMPLETE_EN",
        Lang::Ru => "TILTYARD_COMPLETE_RU",
    }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (shells, shell) = (Shells::builtins(), args.shell.to_string());
    let completer = shells.completer(&shell).ok_or(msg!("usage-unknown", argument = &shell))?;
    // A program that was called by a path may not be found by its name.
    let called = env::args_os().next().map(PathBuf::from).filter(|it| it.components().count() > 1);
    let program = called.and_then(|it| path::absolute(it).ok()).unwrap_or(PROGRAM.into());
    let (variable, mut script) = (variable(context.voice.lang), Vec::new());
    completer
        .write_registration(variable, PROGRAM, PROGRAM, &program.to_string_lossy(), &mut script)
        .map_err(|error| msg!("error-output", cause = error.to_string()))?;
    print(String::from_utf8_lossy(&script).trim())
}

/// Nothing, unless it is the script that asks. Otherwise, whether it has been answered.
pub fn answer_shell(arguments: &[OsString], described: fn(&Voice) -> Command) -> Option<bool> {
    let is_asked_in = |lang: &&Lang| env::var_os(variable(**lang)).is_some_and(|it| !it.is_empty());
    let lang = *Lang::value_variants().iter().find(is_asked_in)?;
    let saves = arguments.windows(2).rfind(|pair| pair[0] == "--saves");
    let library = Library::new(saves.map(|pair| pair[1].clone().into()));
    let voice = Voice::new(lang);
    let command = || offering_fighters(described(&voice), &library, &voice);
    let completion = CompleteEnv::with_factory(command).var(variable(lang));
    Some(completion.try_complete(arguments, env::current_dir().ok().as_deref()).is_ok())
}

fn offering_fighters(command: Command, library: &Library, voice: &Voice) -> Command {
    let offer = |arg: Arg| {
        if !FIGHTER_ARGUMENTS.contains(&arg.get_id().as_str()) {
            return arg;
        }
        let (library, voice) = (library.clone(), voice.clone());
        arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
            let mut offers = fighters(&typed.to_string_lossy(), &library, &voice);
            offers.extend(PathCompleter::any().complete(typed));
            offers
        }))
    };
    command.mut_args(offer).mut_subcommands(|own| offering_fighters(own, library, voice))
}

fn fighters(typed: &str, library: &Library, voice: &Voice) -> Vec<CompletionCandidate> {
    let offer = |Listed { origin, contents }: Listed| {
        let stem = Some(origin.stem()).filter(|stem| stem.starts_with(typed))?;
        let contents = contents.ok()?;
        let loadout = contents.loadout()?;
        let about = format!("{} · {}", voice.name(loadout.name()), loadout.game.name);
        Some(CompletionCandidate::new(stem).help(Some(about.into())))
    };
    library.list().filter_map(offer).collect()
}
