//! A game from the text of its file.

use std::sync::Arc;

use super::game::{Game, GameFile};
use crate::form::{Problem, Shape};
use crate::message::{Source, msg};
use crate::notation::{Fault, ScannedText};
use crate::rules::game_file::{self, FileRules};

/// In characters.
pub const LONGEST_GAME: usize = 64_000;
/// One slip can be the cause of many more.
const MOST_FAULTS: usize = 20;

impl Game {
    /// Only a built-in game has a first pair.
    pub(super) fn compiled(text: &str, first_pair: Option<[&str; 2]>) -> Result<Game, Vec<Fault>> {
        let unplaced = |message| vec![Fault { span: None, message }];
        if text.chars().nth(LONGEST_GAME).is_some() {
            return Err(unplaced(msg!("problem-game-too-long", longest = LONGEST_GAME)));
        }
        // A replay must be able to carry it.
        Shape::Text(LONGEST_GAME).admit_text(text).map_err(unplaced)?;
        let document = ScannedText::scan(text).map_err(|fault| vec![fault])?;
        document.refuse_newer_than(game_file::VERSION).map_err(|fault| vec![fault])?;
        let source = if first_pair.is_some() { Source::House } else { Source::Yours };
        let rules = FileRules::of(&document.read(&game_file::shape())?, source)
            .map_err(|problems| located(&document, problems))?;
        let file = GameFile {
            text: Arc::from(text),
            is_built_in: first_pair.is_some(),
            rules: rules.clone(),
        };
        Ok(Game { file: Some(file), ..Game::new(rules, first_pair.unwrap_or_default()) })
    }

    /// The actions that can never be taken, each with its place in the file.
    pub fn unreachable(&self) -> Vec<Fault> {
        let faults = |file: &GameFile| {
            Some(located(&ScannedText::scan(&file.text).ok()?, file.rules.unreachable()))
        };
        self.file.as_ref().and_then(faults).unwrap_or_default()
    }
}

/// In the order of the text.
fn located(document: &ScannedText<'_>, problems: Vec<Problem>) -> Vec<Fault> {
    let mut faults =
        Vec::from_iter(problems.into_iter().take(MOST_FAULTS).map(|it| document.locate(it)));
    faults.sort_by_key(|fault| fault.span.as_ref().map(|span| span.start));
    faults.dedup();
    faults
}
