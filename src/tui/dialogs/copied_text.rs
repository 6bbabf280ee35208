//! Text that was copied, shown for a terminal that lets no program copy. It has no frame and
//! leaves the mouse alone, so that a selection takes the text and nothing else.

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dialog::{Dialog, GivesValue, Response};
use crate::text::tr;
use crate::tui::canvas::{Canvas, Painted, Pane, below, wrap};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;

pub struct CopiedText {
    heading: String,
    text: String,
    top: usize,
    passes_keys_on: bool,
}

impl CopiedText {
    pub fn new(heading: String, text: String) -> CopiedText {
        CopiedText { heading, text, top: 0, passes_keys_on: false }
    }

    /// Like a notice, it gives way to the next command.
    pub fn until_next_command(self) -> CopiedText {
        CopiedText { passes_keys_on: true, ..self }
    }
}

impl Dialog for CopiedText {
    fn key(&mut self, key: KeyEvent, painted: &Painted) -> Response {
        let (top, page) = (painted.offset_of(Pane::DIALOG), painted.height_of(Pane::DIALOG));
        let action = KeyAction::of(key);
        // Drawing holds it to the lines that there are.
        if let Some(top) = action.and_then(|action| action.moved(top, self.text.len(), page)) {
            self.top = top;
            return Response::StaysOpen;
        }
        match action {
            Some(KeyAction::Activate) => Response::Dismissed,
            _ if self.passes_keys_on => Response::PassedOn,
            Some(KeyAction::Quit) => Response::Dismissed,
            _ => Response::StaysOpen,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let [heading, lines] = [&self.heading, &self.text].map(|it| wrap(it, within.width.into()));
        let (gap, area) = (below(within, heading.len()), below(within, heading.len() + 1));
        canvas.clear(within);
        canvas.lines(within, heading.into_iter().map(|line| Span::styled(line, theme::BOLD)));
        // Whole pages, so that selecting one after another takes no line twice.
        let count = lines.len();
        let padded = count.next_multiple_of(area.height.max(1).into());
        let window = canvas.window(Pane::DIALOG, area, padded, &[padded, self.top]);
        let shown = window.start..window.end.min(count);
        if shown.len() < count {
            let (first, last) = (shown.start + 1, shown.end);
            let (up, down) = (KeyAction::PageUp.key(), KeyAction::PageDown.key());
            let place = tr!(canvas.voice, "copied-lines", first, last, count, up, down);
            canvas.line(gap, Span::styled(place, theme::DIM));
        }
        canvas.lines(area, lines[shown].iter().map(String::as_str));
    }

    fn offers(&self) -> Vec<Offer> {
        vec![(KeyAction::Down, "offer-scroll"), (KeyAction::Cancel, "offer-close")]
    }

    fn is_dismissed_easily(&self) -> bool {
        true
    }

    fn takes_mouse(&self) -> bool {
        false
    }
}

impl GivesValue for CopiedText {
    type Output = ();

    fn value(&self) -> Option<()> {
        None
    }
}
