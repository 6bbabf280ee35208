//! What the app lends to a view.

use std::sync::Arc;

use ratatui::layout::Size;

use ratatui::layout::Position;

use super::canvas::Painted;
use super::keymap::Keymap;
use super::keys::{KeyAction, ViewName};
use crate::games::Game;
use crate::session::{ParkedSessions, SandboxKeeper, Session};
use crate::store::{Error, KeptSession, Library};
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
    pub screen: Size,
    /// The view that is on screen.
    pub showing: ViewName,
    /// Where the mouse is, if it has moved since the last key.
    pub mouse: Option<Position>,
    /// Only a sandbox in a terminal is kept.
    pub keeper: Option<SandboxKeeper>,
    /// Whether a real fight has been written down that could not be saved.
    pub has_unsaved_record: bool,
    /// Whether the game's file had a fault when it was last read.
    pub game_file_has_fault: bool,
}

impl ViewContext {
    /// The one in hand comes first.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        [&self.session].into_iter().chain(self.parked.iter())
    }

    pub fn kept_sessions(&self) -> Vec<KeptSession> {
        self.sessions().map(Session::kept).collect()
    }

    /// The key that shows a view.
    pub fn view_key(&self, view: ViewName) -> &'static str {
        self.keymap.key(KeyAction::Show(view))
    }

    pub fn refresh_names(&mut self) {
        self.voice = self.voice.facing(self.session.matchup());
    }

    pub fn switch_to(&mut self, game: &Arc<Game>) -> Result<(), Error> {
        self.parked.switch(&mut self.session, game, &self.library)?;
        self.refresh_names();
        Ok(())
    }
}
