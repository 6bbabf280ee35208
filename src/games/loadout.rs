//! One fighter's form.

use std::sync::Arc;

use serde_json::Value;

use super::Game;
use crate::form::{Form, Problem};
use crate::message::Message;

#[derive(Clone, Debug)]
pub struct Loadout {
    pub game: Arc<Game>,
    pub sheet: Form,
    /// What had to be changed for it to fit its game, whose file has changed since it was saved.
    pub notices: Vec<Message>,
}

impl PartialEq for Loadout {
    fn eq(&self, other: &Loadout) -> bool {
        self.game == other.game && self.sheet == other.sheet
    }
}

impl Loadout {
    /// For a value that has been read, whose derived numbers may be stale or left out.
    pub fn from_value(game: &Arc<Game>, value: Value) -> Loadout {
        let mut sheet = Form { shape: game.sheet.clone(), value };
        sheet.derive();
        Loadout { game: game.clone(), sheet, notices: Vec::new() }
    }

    pub fn name(&self) -> &str {
        self.sheet.value["name"].as_str().unwrap_or_default()
    }

    pub fn notes(&self) -> &str {
        self.sheet.value["notes"].as_str().unwrap_or_default()
    }

    /// What it has that its fights leave out.
    pub fn unplayed(&self) -> Vec<Message> {
        self.game.ruleset.unplayed(&self.sheet)
    }

    pub fn problems(&self) -> Vec<Problem> {
        [self.sheet.problems(), self.game.ruleset.fighter_problems(&self.sheet)].concat()
    }
}
