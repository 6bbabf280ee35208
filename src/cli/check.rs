//! `tiltyard check`: says what is wrong with files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::output::{print, print_json};
use crate::actor::BySide;
use crate::engine::Watch;
use crate::games::{Game, Matchup};
use crate::lessons::ListedLesson;
use crate::message::{Message, msg};
use crate::store::{Contents, DecodedFile, Error, Library};
use crate::text::tr;
use crate::tune::{SEED, Sampler};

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
    let contents = context.library.contents(path)?;
    warnings.extend(contents.team().iter().flat_map(|team| team.notices()).cloned());
    if let Contents::Game(game) = &contents {
        warnings.extend(try_game(game, path)?);
    }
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

/// Every action must be one that can be taken. It warns if fighters with every default meet a fault.
fn try_game(game: &Arc<Game>, path: &Path) -> Result<Option<Message>, Error> {
    const FIGHTS: u64 = 200;
    let (faults, text) = (game.unreachable(), game.own_text().unwrap_or_default().into());
    if !faults.is_empty() {
        return Err(Error::InFile(DecodedFile { name: path.display().to_string(), text }, faults));
    }
    let (plain, watch) = (Library::new_fighter(game)?, &Watch::default());
    let matchup = Matchup::new(BySide([plain.clone(), plain]), None)?;
    let played =
        matchup.simulator(watch).and_then(|it| Sampler::at_start(it).sample(SEED, FIGHTS, watch));
    Ok(match played {
        Ok(odds) => {
            (odds.out_of_rounds == 1.0).then(|| msg!("game-never-ends", fights = FIGHTS as i64))
        }
        Err(error) => Some(msg!("game-trial-fails", cause = error.reason())),
    })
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
