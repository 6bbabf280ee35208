//! What the app lends to a view.

use std::sync::Arc;

use super::canvas::Painted;
use super::keymap::Keymap;
use super::keys::{KeyAction, ViewName};
use crate::games::Game;
use crate::session::{EditKeeper, ParkedSessions, Session};
use crate::store::{Error, Library};
use crate::text::Voice;

pub struct ViewContext {
    pub session: Session,
    /// The sessions of the other rulesets that have been used.
    pub parked: ParkedSessions,
    pub library: Library,
    /// The language, and the names of the session's fighters.
    pub voice: Voice,
    pub keymap: Keymap,
    /// Where things landed in the last frame.
    pub painted: Painted,
    /// The view that is on screen.
    pub showing: ViewName,
    /// Only a sandbox in a terminal keeps unsaved edits.
    pub keeper: Option<EditKeeper>,
}

impl ViewContext {
    /// The one in hand comes first.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        [&self.session].into_iter().chain(self.parked.iter())
    }

    /// The key that shows a view.
    pub fn view_key(&self, view: ViewName) -> &'static str {
        self.keymap.key(KeyAction::Show(view))
    }

    pub fn refresh_names(&mut self) {
        self.voice = self.voice.facing(self.session.matchup());
    }

    pub fn switch_to(&mut self, game: &Arc<Game>) -> Result<(), Error> {
        self.parked.switch(&mut self.session, game)?;
        self.refresh_names();
        Ok(())
    }
}
