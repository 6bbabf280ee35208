//! The list of lessons.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::LessonsView;
use crate::lessons::ListedLesson;
use crate::text::{printable, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, fit, pointer};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Pane;

impl LessonsView {
    pub(super) fn passed(&self, shelved: &ListedLesson) -> usize {
        self.progress.0.get(&shelved.name).copied().unwrap_or(0)
    }
}

impl App {
    pub(super) fn draw_lesson_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, view) = (&self.voice, &self.lessons);
        let inner = canvas.titled(area, &voice.word("view-lessons"), true);
        let shown =
            canvas.window(List::Pane(Pane::Body), inner, view.shelf.len() + 1, &[view.cursor]);
        for (area, row) in inner.rows().zip(shown) {
            let (title, standing) = match view.shelf.get(row) {
                Some(shelved) => {
                    let (passed, steps) = (view.passed(shelved), shelved.lesson.steps.len());
                    let standing = match passed {
                        0 => Span::styled(tr!(voice, "lesson-new", steps), theme::DIM),
                        _ if passed < steps => Span::raw(tr!(voice, "lesson-begun", passed, steps)),
                        _ => Span::styled(tr!(voice, "lesson-done"), theme::GOOD),
                    };
                    (
                        format!(
                            "{:>3}. {}",
                            row + 1,
                            printable(voice.words(&shelved.lesson.title))
                        ),
                        standing,
                    )
                }
                None => (format!("     {}", tr!(voice, "lesson-drill")), Span::default()),
            };
            let line =
                Line::from(vec![pointer(row == view.cursor), fit(&title, 58).into(), standing]);
            canvas.line(area, if row == view.cursor { line.style(theme::SELECTED) } else { line });
            canvas.hit(
                area,
                Hit::Row { pane: Pane::Body, row, column: 0, then: Some(Action::Activate) },
            );
        }
    }
}
