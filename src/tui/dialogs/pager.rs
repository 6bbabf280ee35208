//! A page to read.

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::dialog::{Dialog, GivesValue, Response, draw_box};
use crate::tui::canvas::{Canvas, Painted, Pane};
use crate::tui::keys::{KeyAction, Offer};

/// It fits the smallest screen, so a page never needs wrapping again.
pub const PAGE_WIDTH: usize = 78;

pub struct Pager {
    title: String,
    lines: Vec<Line<'static>>,
    top: usize,
    /// A line that Tab goes to and back from, and the id of its word in the footer.
    jump: Option<(usize, &'static str)>,
}

impl Pager {
    pub fn new(title: String, lines: Vec<Line<'static>>) -> Pager {
        Pager { title, lines, top: 0, jump: None }
    }

    pub fn with_jump(self, line: usize, offer: &'static str) -> Pager {
        Pager { jump: Some((line, offer)), ..self }
    }
}

impl Dialog for Pager {
    fn key(&mut self, key: KeyEvent, painted: &Painted) -> Response {
        let page = painted.height_of(Pane::DIALOG);
        let top = match KeyAction::of(key) {
            Some(KeyAction::Activate | KeyAction::Quit | KeyAction::Help | KeyAction::Explain) => {
                return Response::Dismissed;
            }
            Some(KeyAction::NextPane | KeyAction::PreviousPane) => match self.jump {
                Some((line, _)) if self.top < line.min(self.lines.len().saturating_sub(page)) => {
                    line
                }
                Some(_) => 0,
                None => self.top,
            },
            Some(KeyAction::Step) => self.top + page,
            Some(action) => action.moved(self.top, self.lines.len(), page).unwrap_or(self.top),
            None => self.top,
        };
        self.top = top.min(self.lines.len().saturating_sub(page));
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let count = self.lines.len();
        let inner = draw_box(canvas, within, &self.title, PAGE_WIDTH as u16, count);
        let shown = canvas.window(Pane::DIALOG, inner, count, &[count, self.top]);
        canvas.lines(inner, self.lines[shown].iter().cloned());
    }

    fn offers(&self) -> Vec<Offer> {
        let jump = self.jump.map(|(_, offer)| (KeyAction::NextPane, offer));
        let always = [(KeyAction::Down, "offer-scroll"), (KeyAction::Cancel, "offer-close")];
        jump.into_iter().chain(always).collect()
    }

    fn is_dismissed_easily(&self) -> bool {
        true
    }
}

impl GivesValue for Pager {
    type Output = ();

    fn value(&self) -> Option<()> {
        None
    }
}
