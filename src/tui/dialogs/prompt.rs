//! A line of typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::dialog::{Dialog, GivesValue, Response, draw_box};
use crate::tui::canvas::{Canvas, Painted, wrap};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;
use crate::tui::widgets::text_field::TextField;

pub struct Prompt {
    field: TextField,
    /// A title and an explanation. Without them, it is drawn where the view left room for typing.
    heading: Option<(String, String)>,
}

impl Prompt {
    pub fn new(title: String, about: String, text: String) -> Prompt {
        Prompt { field: TextField::selected(text), heading: Some((title, about)) }
    }

    pub fn in_place(text: String) -> Prompt {
        Prompt { field: TextField::selected(text), heading: None }
    }

    pub fn keeping_breaks(self, keeps_breaks: bool) -> Prompt {
        Prompt { field: self.field.keeping_breaks(keeps_breaks), ..self }
    }
}

impl Dialog for Prompt {
    fn key(&mut self, key: KeyEvent, _: &Painted) -> Response {
        if key.code == KeyCode::Enter {
            return Response::Accepted;
        }
        self.field.key(key);
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let Some((title, about)) = &self.heading else {
            if let Some(area) = canvas.typing_area {
                self.field.draw(canvas, area);
            }
            return;
        };
        let about = wrap(about, 58);
        let inner = draw_box(canvas, within, title, 60, about.len() + 2).inner(Margin::new(1, 0));
        self.field.draw(canvas, Rect { height: 1, ..inner });
        for (row, line) in inner.rows().skip(2).zip(about) {
            canvas.line(row, Span::styled(line, theme::DIM));
        }
    }

    fn offers(&self) -> Vec<Offer> {
        vec![(KeyAction::Activate, "offer-accept"), (KeyAction::Cancel, "offer-cancel")]
    }

    fn paste(&mut self, text: &str) {
        self.field.paste(text);
    }

    fn is_in_place(&self) -> bool {
        self.heading.is_none()
    }
}

impl GivesValue for Prompt {
    type Output = String;

    fn value(&self) -> Option<String> {
        Some(self.field.text().into())
    }
}
