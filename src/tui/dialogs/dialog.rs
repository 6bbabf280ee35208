//! What all dialogs have in common.

use crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Rect};

use crate::text::Voice;
use crate::tui::canvas::{Canvas, ClickTarget, Painted};
use crate::tui::keys::{KeyAction, Offer};
use crate::workers::AnyTask;

/// What a key did to a dialog.
pub enum Response {
    StaysOpen,
    Dismissed,
    /// It closes, and the key does what it would have done without it.
    PassedOn,
    /// It closes, and its value goes to whoever opened it.
    Accepted,
}

pub trait Dialog {
    /// Esc, Ctrl+C and Ctrl+Z never come here.
    fn key(&mut self, key: KeyEvent, painted: &Painted) -> Response;

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect);

    fn offers(&self) -> Vec<Offer> {
        vec![(KeyAction::Activate, "offer-choose"), (KeyAction::Cancel, "offer-cancel")]
    }

    fn paste(&mut self, _text: &str) {}

    /// Moves the cursor to an item that was clicked.
    fn point_at(&mut self, _item: usize) {}

    /// Whether it is drawn inside the view, and not over it.
    fn is_in_place(&self) -> bool {
        false
    }

    /// Whether it holds nothing that would be missed, so that a click elsewhere closes it.
    fn is_dismissed_easily(&self) -> bool {
        false
    }

    /// False if it leaves the mouse to the terminal, so that its text can be selected.
    fn takes_mouse(&self) -> bool {
        true
    }

    /// Takes Ctrl+C as an answer, if it has one for it.
    fn answer_interrupt(&mut self) -> bool {
        false
    }

    /// For a screen too small for it, if its keys could lose work.
    fn as_text(&self, _voice: &Voice) -> Option<String> {
        None
    }

    /// False while the key has to wait for one of its tasks.
    fn is_ready_for(&self, _key: KeyEvent) -> bool {
        true
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    /// Takes in its tasks' answers.
    fn keep_in_step(&mut self) {}
}

pub trait GivesValue: Dialog + 'static {
    type Output: Send + 'static;

    /// What it gives, once it is accepted.
    fn value(&self) -> Option<Self::Output>;
}

/// Clears and frames a dialog of about this inner size, and gives the area inside its margins.
pub fn draw_box(
    canvas: &mut Canvas<'_>,
    within: Rect,
    title: &str,
    width: u16,
    height: usize,
) -> Rect {
    let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
    let area = within.centered(Constraint::Max(width.saturating_add(2)), Constraint::Max(height));
    canvas.clear(area);
    canvas.clickable(area, ClickTarget::Dialog);
    canvas.titled(area, title, true)
}
