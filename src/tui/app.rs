//! The sandbox's state, and what each action does to it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Painted};
use super::editing::Subject;
use super::editor::Editor;
use super::fight::FightView;
use super::keys::Action;
use super::modal::{Modal, Pager, Picker};
use super::session::Session;
use crate::form::Path;
use crate::games::Part;
use crate::store::Library;
use crate::text::{Lang, Voice, fighter_names, tr};

/// A line of news, shown until the next key.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    pub fn info(text: String) -> Notice {
        Notice { text, is_error: false }
    }

    pub fn error(text: String) -> Notice {
        Notice { text, is_error: true }
    }
}

/// What the app asks of the event loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

pub struct App {
    pub(super) session: Session,
    pub(super) library: Library,
    pub(super) voice: Voice,
    pub(super) fight: FightView,
    pub(super) modal: Option<Modal>,
    pub(super) notice: Option<Notice>,
    pub(super) painted: Painted,
    pub request: Option<Request>,
}

impl App {
    pub fn new(session: Session, library: Library, lang: Lang) -> App {
        let mut app = App {
            session,
            library,
            voice: Voice::new(lang),
            fight: FightView::default(),
            modal: None,
            notice: None,
            painted: Painted::default(),
            request: None,
        };
        app.settle();
        app
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Help => self.modal = Some(Modal::Pager(Pager::help(&self.voice))),
            Action::Palette => self.modal = Some(Modal::Picker(Picker::palette(&self.voice))),
            Action::Undo | Action::Redo => self.undo_or_redo(action),
            Action::Open | Action::Save | Action::SaveAs => self.file_action(action),
            Action::FightView => {}
            _ => self.act_in_fight(action),
        }
    }

    fn undo_or_redo(&mut self, action: Action) {
        let undo = action == Action::Undo;
        let done = if undo { self.session.undo() } else { self.session.redo() };
        self.notice = Some(Notice::info(tr!(self.voice, "notice-history", undo, done)));
        self.after_edit();
    }

    /// Brings whatever points into the session back in step with it.
    pub(super) fn settle(&mut self) {
        self.voice.names = fighter_names(self.session.matchup());
        self.settle_fight();
    }

    /// How long auto-play waits before its next action, if it is on.
    pub fn pause(&self) -> Option<Duration> {
        self.fight.auto_play.pause().filter(|_| self.modal.is_none())
    }

    pub(super) fn editor(&self, subject: Subject) -> &Editor {
        match subject {
            Subject::Part(Part::Fighter(side)) => &self.fight.panels[side].sheet,
            Subject::Order(side) => &self.fight.panels[side].order,
            Subject::Part(Part::Rules) => &self.fight.panels[crate::engine::Side::A].sheet,
        }
    }

    pub(super) fn editor_mut(&mut self, subject: Subject) -> &mut Editor {
        match subject {
            Subject::Part(Part::Fighter(side)) => &mut self.fight.panels[side].sheet,
            Subject::Order(side) => &mut self.fight.panels[side].order,
            Subject::Part(Part::Rules) => &mut self.fight.panels[crate::engine::Side::A].sheet,
        }
    }

    /// Moves a form's cursor to a row.
    pub(super) fn select(&mut self, subject: Subject, id: Path) {
        if let Subject::Part(Part::Fighter(side)) | Subject::Order(side) = subject {
            self.fight.panels[side].select(subject, id);
        }
    }

    /// Draws a frame, remembers where things landed, and gives the place of the text cursor.
    pub fn paint(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let mut canvas = Canvas::new(buffer, &self.voice, &self.painted);
        self.draw(&mut canvas);
        self.painted = canvas.painted;
        self.painted.cursor
    }
}

#[cfg(test)]
impl App {
    pub fn session(&self) -> &Session {
        &self.session
    }
}
