//! Dialogs. While one is open, it has every key.

mod pager;
mod picker;
mod prompt;
mod question;

use crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

pub use self::pager::Pager;
pub use self::picker::{Item, Pick, Picker};
pub use self::prompt::{Prompt, Purpose, TextField};
pub use self::question::{Answer, Question};
use super::app::{App, Request};
use super::canvas::{Canvas, Hit, cut};
use super::keyboard::{name_of, parse_key};
use super::keys::Action;
use super::theme;
use crate::tui::views::Offer;

pub enum Modal {
    Prompt(Prompt),
    Picker(Picker),
    Question(Question),
    Pager(Pager),
}

impl Modal {
    /// Whether it is drawn inside the view, and not over it.
    pub fn is_in_place(&self) -> bool {
        matches!(self, Modal::Prompt(Prompt { purpose: Purpose::Field(..), .. }))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self {
            _ if self.is_in_place() => {}
            Modal::Prompt(prompt) => prompt.draw(canvas, area),
            Modal::Picker(picker) => picker.draw(canvas, area),
            Modal::Question(question) => question.draw(canvas, area),
            Modal::Pager(pager) => pager.draw(canvas, area),
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        match self {
            Modal::Pager(_) => {
                vec![(Action::Down, "offer-scroll"), (Action::Cancel, "offer-close")]
            }
            Modal::Prompt(_) => {
                vec![(Action::Activate, "offer-accept"), (Action::Cancel, "offer-cancel")]
            }
            _ => vec![(Action::Activate, "offer-choose"), (Action::Cancel, "offer-cancel")],
        }
    }
}

/// Clears and frames a dialog of about this inner size, and gives the area inside its margins.
fn dialog(canvas: &mut Canvas<'_>, within: Rect, title: &str, width: u16, height: usize) -> Rect {
    let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
    let area = within.centered(Constraint::Max(width.saturating_add(2)), Constraint::Max(height));
    canvas.clear(area);
    canvas.hit(area, Hit::Dialog);
    let title =
        Line::styled(format!(" {} ", cut(title, area.width.saturating_sub(4).into())), theme::BOLD);
    canvas.frame(area, title, theme::PLAIN, true)
}

impl App {
    pub(super) fn key_in_modal(&mut self, key: KeyEvent) {
        let Some(modal) = self.modal.take() else { return };
        let asks_to_quit =
            matches!(&modal, Modal::Question(question) if question.is_about_quitting());
        match (name_of(key).as_deref(), modal) {
            (Some("esc"), _) => {}
            (Some("^C"), _) if asks_to_quit => self.request = Some(Request::Quit),
            (Some("^C"), _) => self.quit(),
            (Some("^Z"), modal) => {
                (self.modal, self.request) = (Some(modal), Some(Request::Suspend))
            }
            (_, Modal::Prompt(prompt)) => self.key_in_prompt(prompt, key),
            (_, Modal::Picker(picker)) => self.key_in_picker(picker, key),
            (_, Modal::Question(question)) => self.key_in_question(question, key),
            (_, Modal::Pager(pager)) => self.key_in_pager(pager, key),
        }
    }

    fn press_in_modal(&mut self, action: Action) {
        parse_key(action.key()).into_iter().for_each(|key| self.key_in_modal(key));
    }

    pub(super) fn scroll_modal(&mut self, action: Action) {
        if !matches!(self.modal, Some(Modal::Prompt(_))) {
            self.press_in_modal(action);
        }
    }

    pub(super) fn click_in_modal(&mut self, hit: Option<Hit>) {
        match (&mut self.modal, hit) {
            (
                Some(
                    Modal::Picker(Picker { cursor, .. }) | Modal::Question(Question { cursor, .. }),
                ),
                Some(Hit::Item(item)),
            ) => {
                *cursor = item;
                self.press_in_modal(Action::Activate);
            }
            (_, Some(Hit::Action(action @ (Action::Activate | Action::Cancel | Action::Down)))) => {
                self.press_in_modal(action);
            }
            (_, Some(Hit::Dialog)) => {}
            // A click elsewhere accepts a typed value, since dropping it would lose an edit.
            (Some(modal), _) if modal.is_in_place() => self.press_in_modal(Action::Activate),
            (Some(Modal::Picker(_) | Modal::Pager(_)), _) => self.modal = None,
            _ => {}
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if matches!(self.modal, None | Some(Modal::Picker(_) | Modal::Pager(_)))
            && self.open_pasted(text)
        {
            return;
        }
        match &mut self.modal {
            Some(Modal::Prompt(prompt)) => prompt.field.paste(text),
            Some(Modal::Picker(picker)) => picker.edit_query(|query| query.paste(text)),
            None => self.answer_field().into_iter().for_each(|field| field.paste(text)),
            _ => {}
        }
    }
}
