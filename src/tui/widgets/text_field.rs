//! A line that is being typed.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;
use crate::tui::canvas::{Canvas, ClickTarget, fit};
use crate::tui::keyboard::{is_alt_gr, is_chord};
use crate::tui::theme;

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// The first text is selected, so that typing replaces it.
    selected: bool,
    /// Otherwise pasted line breaks become spaces.
    keeps_breaks: bool,
}

impl TextField {
    pub fn selected(text: String) -> TextField {
        TextField { input: Input::new(text), selected: true, keeps_breaks: false }
    }

    pub fn keeping_breaks(self, keeps_breaks: bool) -> TextField {
        TextField { keeps_breaks, ..self }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn select(&mut self) {
        self.selected = true;
    }

    pub fn key(&mut self, key: KeyEvent) {
        let request = match (key.code, to_input_request(&Event::Key(key))) {
            (KeyCode::Char(c), _) if is_alt_gr(key) => InputRequest::InsertChar(c),
            (_, Some(InputRequest::InsertChar(_))) if is_chord(key) => return,
            (_, Some(request)) => request,
            (_, None) => return,
        };
        let overwrites = matches!(
            request,
            InputRequest::InsertChar(_)
                | InputRequest::DeletePrevChar
                | InputRequest::DeleteNextChar
        );
        if std::mem::take(&mut self.selected) && overwrites {
            self.input.reset();
        }
        self.input.handle(request);
    }

    pub fn paste(&mut self, text: &str) {
        let kept = if std::mem::take(&mut self.selected) { "" } else { self.input.value() };
        let (before, after) = kept.split_at(
            kept.char_indices().nth(self.input.cursor()).map_or(kept.len(), |(at, _)| at),
        );
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let pasted = if self.keeps_breaks {
            Vec::from_iter(text.split('\n').map(printable)).join("\n")
        } else {
            printable(text.trim_matches('\n'))
        };
        let before = format!("{before}{pasted}");
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = printable(&self.text().replace('\n', "↵"));
        let room = usize::from(area.width).saturating_sub(1);
        let cursor = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let mut used = 0;
        let fitting = text[..cursor].char_indices().rev().take_while(|(_, c)| {
            used += c.width().unwrap_or(0);
            used <= room
        });
        let start = fitting.last().map_or(cursor, |(at, _)| at);
        canvas.clear(area);
        canvas.line(area, Span::styled(fit("", area.width.into()), theme::PLAIN.underlined()));
        let style = if self.selected { theme::SELECTED } else { theme::PLAIN };
        canvas.line(area, Span::styled(&text[start..], style));
        canvas.clickable(area, ClickTarget::Dialog);
        canvas.painted.cursor =
            Some(Position::new(area.x + text[start..cursor].width() as u16, area.y));
    }
}
