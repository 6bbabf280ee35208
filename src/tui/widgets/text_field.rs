//! A line that is being typed.

use std::ops::Range;

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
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

    /// The run of such characters that ends at the cursor. A selected text has no cursor.
    pub fn word_at_cursor(&self, is_in_word: fn(char) -> bool) -> Option<String> {
        let before = Vec::from_iter(self.text().chars().take(self.input.cursor()));
        let length = before.iter().rev().take_while(|&&c| is_in_word(c)).count();
        (!self.selected).then(|| before[before.len() - length..].iter().collect())
    }

    pub fn replace_before_cursor(&mut self, old: &str, new: &str) {
        for _ in old.chars() {
            self.input.handle(InputRequest::DeletePrevChar);
        }
        self.paste(new);
    }

    /// Over all the rows of the area, with the characters that are `faulty` marked.
    pub fn draw_wrapped(&self, canvas: &mut Canvas<'_>, area: Rect, faulty: Range<usize>) {
        let (mut rows, mut cursor) = (vec![Line::default()], (0, 0));
        let plain = if self.selected { theme::SELECTED } else { theme::PLAIN };
        let length = self.text().chars().count();
        for (place, c) in printable(self.text()).chars().chain([' ']).enumerate() {
            if rows[rows.len() - 1].width() + c.width().unwrap_or(0) > area.width.into() {
                rows.push(Line::default());
            }
            let last = rows.len() - 1;
            if place == self.input.cursor() {
                cursor = (rows[last].width(), last);
            }
            let style = match place {
                _ if faulty.contains(&place) => theme::ERROR.reversed(),
                _ if place == length => theme::PLAIN,
                _ => plain,
            };
            rows[last].push_span(Span::styled(c.to_string(), style));
        }
        let skipped = (cursor.1 + 1).saturating_sub(area.height.into());
        canvas.lines(area, rows.into_iter().skip(skipped));
        canvas.painted.cursor =
            Some(Position::new(area.x + cursor.0 as u16, area.y + (cursor.1 - skipped) as u16));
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
