//! A question with a few answers, of which the last is always to cancel.

use std::path::PathBuf;

use crossterm::event::KeyEvent;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Modal, dialog};
use crate::games::Part;
use crate::text::{Voice, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, fit, pointer, wrap};
use crate::tui::files::Then;
use crate::tui::keyboard::name_of;
use crate::tui::keys::Action;
use crate::tui::replays::Record;
use crate::tui::theme;

pub enum Answer {
    Save(Part, Then),
    Discard(Then),
    Replace(Part, PathBuf, Then),
    ReplaceRecord(Record, PathBuf),
    /// These two are about the edits of a sandbox that did not quit.
    Restore,
    Forget,
    Cancel,
}

pub struct Question {
    text: String,
    /// A key, a message and what the answer does.
    answers: Vec<(&'static str, &'static str, Answer)>,
    pub cursor: usize,
}

impl Question {
    /// The cursor starts on an answer that loses nothing.
    pub fn new(text: String, mut answers: Vec<(&'static str, &'static str, Answer)>) -> Question {
        answers.push(("n", "answer-cancel", Answer::Cancel));
        let is_safe = |(_, _, answer): &(_, _, Answer)| {
            !matches!(answer, Answer::Discard(_) | Answer::Replace(..) | Answer::ReplaceRecord(..))
        };
        Question { text, cursor: answers.iter().position(is_safe).unwrap_or(0), answers }
    }

    /// Gives the last answer other words.
    pub fn or_else(mut self, id: &'static str) -> Question {
        self.answers.last_mut().into_iter().for_each(|answer| answer.1 = id);
        self
    }

    pub fn is_about_quitting(&self) -> bool {
        self.answers.iter().any(|(_, _, answer)| matches!(answer, Answer::Discard(Then::Quit)))
    }

    /// For a screen too small for the dialog.
    pub fn as_text(&self, voice: &Voice) -> String {
        self.answers.iter().fold(self.text.clone(), |text, (key, id, _)| {
            format!("{text}\n{key} {}", voice.word(id))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let lines = wrap(&self.text, 56);
        let title = tr!(canvas.voice, "ask-title");
        let inner = dialog(canvas, within, &title, 58, lines.len() + 1 + self.answers.len());
        let rows = inner.rows().skip(lines.len() + 1);
        inner
            .inner(Margin::new(1, 0))
            .rows()
            .zip(lines)
            .for_each(|(row, line)| canvas.line(row, line));
        for (index, (row, (key, id, _))) in rows.zip(&self.answers).enumerate() {
            let (selected, text) =
                (index == self.cursor, fit(&canvas.voice.word(id), row.width.into()));
            let line = Line::from(vec![
                pointer(selected),
                Span::styled(format!("{key}  "), theme::BOLD),
                text.into(),
            ]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.hit(row, Hit::Item(index));
        }
    }
}

impl App {
    pub(super) fn key_in_question(&mut self, mut question: Question, key: KeyEvent) {
        let (name, count) = (name_of(key).map(|name| name.to_lowercase()), question.answers.len());
        let by_key = question.answers.iter().position(|(key, ..)| Some(*key) == name.as_deref());
        match (by_key, Action::of(key)) {
            (Some(index), _) => return self.answer(question.answers.swap_remove(index).2),
            (_, Some(Action::Activate)) => {
                return self.answer(question.answers.swap_remove(question.cursor).2);
            }
            (_, Some(Action::Up | Action::Left)) => {
                question.cursor = (question.cursor + count - 1) % count
            }
            (_, Some(Action::Down | Action::Right | Action::NextPane)) => {
                question.cursor = (question.cursor + 1) % count
            }
            _ => {}
        }
        self.modal = Some(Modal::Question(question));
    }
}
