//! The sandbox's state, and what each action does to it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Painted};
use super::editing::Subject;
use super::editor::Editor;
use super::fight::FightView;
use super::keys::Action;
use super::lab::LabView;
use super::lessons::LessonsView;
use super::modal::{Modal, Pager, Pick, Picker};
use super::odds::OddsView;
use super::recovery::Keeping;
use super::review::ReviewView;
use super::session::Session;
use super::settings::RulesView;
use super::switching::Parked;
use super::tune::TuneView;
use super::views::View;
use super::work::Work;
use crate::form::Path;
use crate::games::Part;
use crate::store::Library;
use crate::text::{Lang, Voice, tr};
use strum::VariantArray;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Quit,
    Suspend,
}

pub struct App {
    pub(super) session: Session,
    pub(super) library: Library,
    pub(super) voice: Voice,
    pub(super) view: View,
    pub(super) fight: FightView,
    pub(super) odds: OddsView,
    pub(super) tune: TuneView,
    pub(super) rules: RulesView,
    pub(super) review: ReviewView,
    pub(super) lab: LabView,
    pub(super) lessons: LessonsView,
    /// The other rulesets that have been used.
    pub(super) parked: Vec<Parked>,
    pub(super) keeping: Keeping,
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
            view: View::default(),
            fight: FightView::default(),
            odds: OddsView::default(),
            tune: TuneView::default(),
            rules: RulesView::default(),
            review: ReviewView::default(),
            lab: LabView::default(),
            lessons: LessonsView::default(),
            parked: Vec::new(),
            keeping: Keeping::default(),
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
            Action::Open | Action::Save | Action::SaveAs if self.view == View::Review => {
                self.replay_action(action)
            }
            Action::Open if self.view == View::Lessons => self.ask_lesson_path(),
            Action::Open | Action::Save | Action::SaveAs => self.file_action(action),
            Action::Language => self.voice.lang = self.voice.lang.other(),
            Action::Drill if self.view != View::Lab => self.pick_formula(Pick::Drill),
            Action::Share => self.share(),
            Action::Export => self.ask_export(),
            Action::SwapLines => self.swap_lines(),
            Action::Ruleset => self.ask_ruleset(),
            _ => match View::VARIANTS.iter().find(|view| view.action() == action) {
                Some(&view) => self.view = view,
                None => self.act_in_view(action),
            },
        }
    }

    fn undo_or_redo(&mut self, action: Action) {
        let undo = action == Action::Undo;
        let before = self.session.matchup().clone();
        let done = if undo { self.session.undo() } else { self.session.redo() };
        let change = self.voice.change(&before, self.session.matchup()).unwrap_or_default();
        self.notice = Some(Notice::info(format!(
            "{} {change}",
            tr!(self.voice, "notice-history", undo, done)
        )));
        self.after_edit();
    }

    /// Not every terminal lets a program copy, so the text is shown too.
    pub(super) fn copy(&mut self, text: String) {
        self.notice = Some(Notice::info(tr!(self.voice, "notice-copied", text = &text)));
        self.request = Some(Request::Copy(text));
    }

    /// Brings whatever points into the session back in step with it.
    pub(super) fn settle(&mut self) {
        self.voice = self.voice.facing(self.session.matchup());
        self.settle_fight();
        self.settle_odds();
        self.settle_tune();
        self.settle_rules();
        self.settle_review();
        self.settle_lab();
        self.settle_lessons();
    }

    pub(super) fn tasks(&mut self) -> Vec<&mut dyn Work> {
        vec![
            &mut self.fight.forecast.task,
            &mut self.fight.coach.task,
            &mut self.odds.task,
            &mut self.review.task,
            &mut self.tune.task,
        ]
    }

    /// How long auto-play waits before its next action, if it is on.
    pub fn pause(&self) -> Option<Duration> {
        self.fight.auto_play.pause().filter(|_| self.modal.is_none() && self.view == View::Fight)
    }

    pub(super) fn editor(&self, subject: Subject) -> &Editor {
        match subject {
            Subject::Part(Part::Fighter(side)) => &self.fight.panels[side].sheet,
            Subject::Order(side) => &self.fight.panels[side].order,
            Subject::Part(Part::Rules) => &self.rules.editor,
        }
    }

    pub(super) fn editor_mut(&mut self, subject: Subject) -> &mut Editor {
        match subject {
            Subject::Part(Part::Fighter(side)) => &mut self.fight.panels[side].sheet,
            Subject::Order(side) => &mut self.fight.panels[side].order,
            Subject::Part(Part::Rules) => &mut self.rules.editor,
        }
    }

    /// Moves a form's cursor to a row.
    pub(super) fn select(&mut self, subject: Subject, id: Path) {
        match subject {
            Subject::Part(Part::Fighter(side)) | Subject::Order(side) => {
                self.fight.panels[side].select(subject, id)
            }
            Subject::Part(Part::Rules) => self.select_rule(&id),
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
