//! A question with a few answers, of which the last is always to cancel.

use crossterm::event::KeyEvent;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, GivesValue, Response, draw_box};
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Painted, fit, pointer, wrap};
use crate::tui::keyboard::name_of;
use crate::tui::keys::KeyAction;
use crate::tui::theme;

pub struct OfferedAnswer<T> {
    key: &'static str,
    /// The id of its words.
    words: &'static str,
    /// Cancelling gives none.
    value: Option<T>,
    is_risky: bool,
}

impl<T> OfferedAnswer<T> {
    pub fn safe(key: &'static str, words: &'static str, value: T) -> OfferedAnswer<T> {
        OfferedAnswer { key, words, value: Some(value), is_risky: false }
    }

    /// One that loses something, so that the cursor does not start on it.
    pub fn risky(key: &'static str, words: &'static str, value: T) -> OfferedAnswer<T> {
        OfferedAnswer { is_risky: true, ..OfferedAnswer::safe(key, words, value) }
    }
}

pub struct Question<T> {
    text: String,
    answers: Vec<OfferedAnswer<T>>,
    cursor: usize,
    /// The key of the answer that Ctrl+C gives too.
    on_interrupt: Option<&'static str>,
}

impl<T> Question<T> {
    pub fn new(text: String, answers: impl Into<Vec<OfferedAnswer<T>>>) -> Question<T> {
        let mut answers = answers.into();
        answers.push(OfferedAnswer {
            key: "n",
            words: "answer-cancel",
            value: None,
            is_risky: false,
        });
        let cursor = answers.iter().position(|answer| !answer.is_risky).unwrap_or(0);
        Question { text, answers, cursor, on_interrupt: None }
    }

    /// Gives the last answer other words.
    pub fn or_else(mut self, words: &'static str) -> Question<T> {
        if let Some(cancel) = self.answers.last_mut() {
            cancel.words = words;
        }
        self
    }

    pub fn on_interrupt(self, key: &'static str) -> Question<T> {
        Question { on_interrupt: Some(key), ..self }
    }

    /// False if no answer has this key.
    fn choose(&mut self, key: Option<&str>) -> bool {
        let chosen = self.answers.iter().position(|answer| Some(answer.key) == key);
        self.cursor = chosen.unwrap_or(self.cursor);
        chosen.is_some()
    }
}

impl<T> Dialog for Question<T> {
    fn key(&mut self, key: KeyEvent, _: &Painted) -> Response {
        if self.choose(name_of(key).map(|name| name.to_lowercase()).as_deref()) {
            return Response::Accepted;
        }
        let count = self.answers.len();
        match KeyAction::of(key) {
            Some(KeyAction::Activate) => return Response::Accepted,
            Some(KeyAction::Up | KeyAction::Left) => {
                self.cursor = (self.cursor + count - 1) % count
            }
            Some(KeyAction::Down | KeyAction::Right | KeyAction::NextPane) => {
                self.cursor = (self.cursor + 1) % count
            }
            _ => {}
        }
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let lines = wrap(&self.text, 56);
        let title = tr!(canvas.voice, "ask-title");
        let inner = draw_box(canvas, within, &title, 58, lines.len() + 1 + self.answers.len());
        let rows = inner.rows().skip(lines.len() + 1);
        canvas.lines(inner.inner(Margin::new(1, 0)), lines);
        for (index, (row, OfferedAnswer { key, words, .. })) in rows.zip(&self.answers).enumerate()
        {
            let selected = index == self.cursor;
            let line = Line::from(vec![
                pointer(selected),
                Span::styled(format!("{key}  "), theme::BOLD),
                fit(&canvas.voice.word(words), row.width.into()).into(),
            ]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.clickable(row, ClickTarget::Item(index));
        }
    }

    fn point_at(&mut self, item: usize) {
        self.cursor = item;
    }

    fn answer_interrupt(&mut self) -> bool {
        self.choose(self.on_interrupt)
    }

    fn as_text(&self, voice: &Voice) -> Option<String> {
        let answers =
            self.answers.iter().map(|it| format!("\n{} {}", it.key, voice.word(it.words)));
        Some(self.text.clone() + &String::from_iter(answers))
    }
}

impl<T: Clone + Send + 'static> GivesValue for Question<T> {
    type Output = T;

    fn value(&self) -> Option<T> {
        self.answers.get(self.cursor)?.value.clone()
    }
}
