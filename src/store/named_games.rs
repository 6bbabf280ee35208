//! The games of the user's own that a file carries, or names.

use std::sync::Arc;

use super::{DecodedFile, Error};
use crate::form::{Field, Problem, Shape, field, optional};
use crate::games::{GAMES, Game, LONGEST_GAME};
use crate::message::{list, msg};
use crate::notation::ScannedText;

/// Gives the game that goes by this name in files, if there is one.
pub type FindGame<'a> = &'a dyn Fn(&str) -> Result<Option<Arc<Game>>, Error>;

pub const CARRIED: &str = "game";

/// It holds the text of a game file.
pub fn carried_field() -> Field {
    field(CARRIED, optional(Shape::Text(LONGEST_GAME)))
}

/// The paths of a field at the top of a file, and in each item of a list.
fn paths<'a>(
    document: &'a ScannedText<'_>,
    top: &[&str],
    [list, inner]: [&'a str; 2],
) -> Vec<String> {
    let items = (0..)
        .map(|place| format!("{list}.{place}"))
        .take_while(|item| document.peek(item).is_some());
    top.iter().map(|&it| it.into()).chain(items.map(|item| format!("{item}.{inner}"))).collect()
}

pub fn games_of(
    source: &DecodedFile,
    document: &ScannedText<'_>,
    find: FindGame<'_>,
) -> Result<Vec<Arc<Game>>, Error> {
    let mut own: Vec<Arc<Game>> = Vec::new();
    for path in paths(document, &[CARRIED], ["sessions", "line.game"]) {
        let Some(text) = document.text_at(&path) else { continue };
        let inner = |faults| {
            Error::InFile(
                DecodedFile { name: format!("{} ({path})", source.name), text: text.clone() },
                faults,
            )
        };
        own.push(Game::from_text(&text).map_err(inner)?);
    }
    for path in paths(document, &["fighter", "rules", "fight"], ["members", "fighter"]) {
        let Some(tag) = document.peek(&path).filter(|it| it.starts_with(char::is_alphabetic))
        else {
            continue;
        };
        if Game::tagged(tag, &own).is_some() {
            continue;
        }
        let built_in = Vec::from_iter(GAMES.entries().iter().map(|it| it.tag));
        let located = |message| {
            Error::InFile(source.clone(), vec![document.locate(Problem::at(&path, message))])
        };
        let is_slip = |known: &&str| {
            strsim::damerau_levenshtein(&known.to_lowercase(), &tag.to_lowercase()) <= 1
        };
        match find(tag) {
            Ok(Some(game)) => own.push(game),
            // The reader will say what was meant.
            Ok(None) if built_in.iter().any(is_slip) => {}
            Ok(None) => return Err(located(msg!("problem-no-game", tag, known = list(built_in)))),
            Err(Error::Plain(message)) => return Err(located(message)),
            Err(in_game) => return Err(in_game),
        }
    }
    Ok(own)
}
