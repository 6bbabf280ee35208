//! `tiltyard encounter`: how hard a 5e encounter is by the book, and how it goes when it is played.

mod args;
mod book;
mod played;

pub use self::args::Args;

use self::args::{Party, monsters};
use self::book::Book;
use super::context::{CommandError, Context, Done};
use super::output::{Report, print, print_json};
use crate::games::Game;
use crate::message::msg;

pub fn run(args: &Args, context: &Context) -> Done {
    let report = match args.party(context)? {
        Party::Characters(party) => played::report(args, party, context)?,
        Party::Levels(_) if args.find.is_some() => {
            return Err(CommandError::Usage(msg!("usage-find-needs-characters")));
        }
        Party::Levels(levels) => by_the_book(args, &levels, context)?,
    };
    if args.json { print_json(&report.json) } else { print(&report.text.join("\n")) }
}

fn by_the_book(args: &Args, levels: &[usize], context: &Context) -> Result<Report, CommandError> {
    let (voice, rules, mut all) =
        (&context.voice, args.changes.rules_of(Game::dnd5e(), context)?, Vec::new());
    for text in &args.monsters {
        all.extend(monsters(text, context)?);
    }
    let book = Book::of(args, &rules, levels, &all)?;
    let text = [book.verdict(voice), book.working(voice)].concat();
    Ok(Report { text, json: book.json(voice), rows: Vec::new() }.under(&rules, voice))
}
