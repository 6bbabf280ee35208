//! From terminal events to actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::App;
use super::canvas::Hit;
use super::keys::Action;

impl App {
    /// False if the event changed nothing, so that no frame need be drawn.
    pub fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.notice = None;
                if self.modal.is_some() {
                    self.key_in_modal(key);
                } else if let Some(field) = self.answer_field().filter(|_| is_part_of_a_number(key))
                {
                    field.key(key);
                } else if let Some(action) = Action::of(key) {
                    self.act(action);
                }
            }
            // A paste is text or a shared line, and its letters never fire as keys.
            Event::Paste(text) => self.paste(&text),
            Event::Mouse(mouse) if !self.mouse(mouse) => return false,
            Event::Mouse(_) | Event::Resize(..) => {}
            _ => return false,
        }
        self.settle();
        true
    }

    fn mouse(&mut self, mouse: MouseEvent) -> bool {
        let hits = Vec::from_iter(self.painted.hits_at(Position::new(mouse.column, mouse.row)));
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::Down(MouseButton::Left) => None,
            _ => return false,
        };
        self.notice = None;
        let pane =
            hits.iter().find_map(|hit| if let Hit::Pane(pane) = hit { Some(*pane) } else { None });
        match (self.modal.is_some(), wheel, hits.first().copied()) {
            (true, Some(action), _) => self.scroll_modal(action),
            (true, None, hit) => self.click_in_modal(hit),
            (false, _, hit) => {
                if let Some(pane) = pane {
                    self.fight.focus(pane);
                }
                match (wheel, hit) {
                    (Some(action), _) | (None, Some(Hit::Action(action))) => self.act(action),
                    (None, Some(Hit::Row { pane, row, column, then })) => {
                        self.point_at(pane, row, column);
                        then.into_iter().for_each(|action| self.act(action));
                    }
                    _ => {}
                }
            }
        }
        true
    }
}

fn is_part_of_a_number(key: KeyEvent) -> bool {
    use KeyCode::{Backspace, Char, Delete, Left, Right};
    matches!(
        key.code,
        Char('0'..='9' | '.' | ',' | '-' | '/' | '%') | Backspace | Delete | Left | Right
    )
}
