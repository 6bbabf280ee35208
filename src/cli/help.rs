//! Help and usage errors, from the catalog in place of clap's English.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, ValueEnum};

use crate::message::msg;
use crate::text::{Lang, Voice, tr};

/// Why the arguments give nothing to run.
pub enum EarlyExit {
    /// The help or the version.
    Answer(String),
    Misuse(String),
}

/// It must be known before the arguments can be read in it.
pub fn language(arguments: &[OsString]) -> Lang {
    let words =
        Vec::from_iter(arguments.iter().filter_map(|it| it.to_str()).take_while(|it| *it != "--"));
    let named = words.iter().enumerate().rev().find_map(|(at, word)| {
        match word.strip_prefix("--lang")? {
            "" => words.get(at + 1).copied(),
            rest => rest.strip_prefix('='),
        }
    });
    named.and_then(|name| Lang::from_str(name, false).ok()).unwrap_or_else(Lang::of_locale)
}

pub fn described(command: Command, voice: &Voice) -> Command {
    let name = command.get_name().to_owned();
    let mut places = 0_usize..;
    let describe = |arg: Arg| {
        // Under a heading of our own, clap would list them by name.
        let arg = if arg.is_positional() {
            arg.display_order(places.next().unwrap_or_default())
        } else {
            arg
        };
        let own = format!("arg-{name}-{}", arg.get_id());
        let mut help =
            voice.word(&if voice.has(&own) { own } else { format!("arg-{}", arg.get_id()) });
        if arg.get_action().takes_values() {
            let values =
                Vec::from_iter(arg.get_possible_values().iter().map(|it| it.get_name().to_owned()));
            help.extend((!values.is_empty()).then(|| format!(": {}", values.join(", "))));
            let default =
                arg.get_default_values().first().map(|it| it.to_string_lossy().into_owned());
            help.extend(default.map(|default| format!(" {}", tr!(voice, "calc-default", default))));
        }
        let heading =
            voice.word(if arg.is_positional() { "help-arguments" } else { "help-options" });
        let hides = arg.get_action().takes_values();
        arg.help(help).help_heading(heading).hide_default_value(hides).hide_possible_values(hides)
    };
    let flag = |id: &'static str, short, action| Arg::new(id).short(short).long(id).action(action);
    let version = command.get_version().map(|_| flag("version", 'V', ArgAction::Version));
    command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help))
        .args(version)
        .about(voice.word(&format!("command-{name}")))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{}\n  {{usage}}\n\n{{all-args}}",
            voice.word("help-usage")
        ))
        .subcommand_help_heading(voice.word("help-commands"))
        .mut_args(describe)
        .mut_subcommands(|command| described(command, voice))
}

pub fn misuse(message: &str, voice: &Voice) -> EarlyExit {
    EarlyExit::Misuse(format!(
        "{}: {message}\n{}",
        voice.word("error-level"),
        voice.word("help-more-usage")
    ))
}

pub fn translated(error: clap::Error, voice: &Voice) -> EarlyExit {
    if !error.use_stderr() {
        return EarlyExit::Answer(error.to_string().trim_end().into());
    }
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let meant =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue]
            .into_iter()
            .find_map(part);
    let message = match (error.kind(), part(ContextKind::InvalidValue), meant) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _, Some(meant)) => {
            msg!("problem-misspelt", found = argument, meant)
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            msg!("usage-unknown", argument)
        }
        (ErrorKind::MissingRequiredArgument, ..) => msg!("usage-missing", argument),
        (ErrorKind::ArgumentConflict, ..) => {
            match part(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => msg!("usage-conflict", argument, other),
                None => msg!("problem-repeated", key = argument),
            }
        }
        (ErrorKind::InvalidValue, None, _) => msg!("usage-no-value", argument),
        (_, Some(found), _) => {
            let allowed = part(ContextKind::ValidValue).or_else(|| range(&error));
            msg!(
                "usage-value",
                argument,
                found,
                is_known = allowed.is_some(),
                allowed = allowed.unwrap_or_default()
            )
        }
        _ => msg!("usage-other", cause = error.kind().to_string()),
    };
    misuse(&voice.say(&message), voice)
}

/// clap gives a number's range only inside a sentence.
fn range(error: &clap::Error) -> Option<String> {
    let cause = std::error::Error::source(error)?.to_string();
    Some(cause.split_once(" is not in ")?.1.replace("..=", "–"))
}
