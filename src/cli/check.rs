//! `tiltyard check`: says what is wrong with files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::output::{print, print_json};
use crate::engine::Watch;
use crate::lessons::ListedLesson;
use crate::message::{Message, msg};
use crate::store::{Contents, Error};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, mut reports, mut all_good) = (&context.voice, Vec::new(), true);
    for path in &args.files {
        let (file, mut warnings) = (path.display().to_string(), Vec::new());
        let contents = load(path, context, &mut warnings);
        all_good &= contents.is_ok();
        reports.push(json!({
            "file": file,
            "ok": contents.is_ok(),
            "kind": contents.as_ref().ok().map(Contents::kind),
            "ruleset": contents.as_ref().ok().and_then(Contents::game).map(|game| &game.name),
            "errors": contents.as_ref().err().map_or(json!([]), |error| errors(error, context)),
            "warnings": Value::from_iter(warnings.iter().map(|warning| voice.say(warning))),
        }));
        for problem in warnings {
            context.warn(&msg!("problem-in-field", path = &file, problem));
        }
        match &contents {
            Err(error) => context.complain(error),
            Ok(_) if args.json => {}
            Ok(contents) => {
                print(&tr!(
                    voice,
                    "check-good",
                    file,
                    kind = contents.kind(),
                    game = contents.game().map_or("", |game| &game.name)
                ))?;
            }
        }
    }
    if args.json {
        print_json(&json!({"ok": all_good, "files": reports}))?;
    }
    if all_good { Ok(()) } else { Err(CommandError::Reported) }
}

/// A replay must still come out as it was recorded, and each task of a lesson must have an answer.
/// A real fight's facts stand, so those that the rules do not allow are only warned of.
fn load(path: &Path, context: &Context, warnings: &mut Vec<Message>) -> Result<Contents, Error> {
    let contents = Contents::load(path, context.library.encoding)?;
    if let Contents::Lesson(_) = contents {
        warnings.extend(ListedLesson::load(path, &context.library)?.check()?);
    }
    if let Contents::Record(record) = &contents {
        let audit = record.matchup.arena(&Watch::default())?.audit(&record.facts);
        let voice = context.voice.facing(&record.matchup);
        warnings.extend(
            audit.map_err(Message::from)?.flags().map(|it| Message::literal(&voice.say(&it))),
        );
    }
    if let Contents::Replay(replay) = &contents
        && let Some(problem) = replay.discrepancy(&Watch::default())
    {
        return Err(msg!("problem-in-field", path = path.display().to_string(), problem).into());
    }
    Ok(contents)
}

fn errors(error: &Error, context: &Context) -> Value {
    let entry = |place: Option<(usize, usize)>, message| {
        let (line, column) = place.unzip();
        json!({"line": line, "column": column, "message": context.voice.say(message)})
    };
    match error {
        Error::Plain(message) => json!([entry(None, message)]),
        Error::InFile(source, faults) => {
            faults.iter().map(|fault| entry(source.place_of(fault), &fault.message)).collect()
        }
    }
}
