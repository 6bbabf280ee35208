//! Characters that are typed on Windows by holding Alt and giving their number.

use crossterm::event::{Event, KeyCode, KeyEventKind};

use crate::tui::keyboard::is_chord;

/// Such a character arrives as the release of a key that was never pressed.
#[derive(Default)]
pub struct AltCodes {
    pressed: Vec<char>,
}

impl AltCodes {
    /// An Alt code becomes a paste, so that a stray release can never run a command.
    pub fn translate(&mut self, event: Event) -> Event {
        let Event::Key(key) = event else { return event };
        let KeyCode::Char(c) = key.code else { return event };
        let place = self.pressed.iter().position(|&pressed| pressed == c);
        match (key.kind, place) {
            (KeyEventKind::Release, Some(place)) => {
                self.pressed.remove(place);
            }
            (KeyEventKind::Release, None) if self.pressed.is_empty() && !is_chord(key) => {
                return Event::Paste(c.into());
            }
            // A key that outlasts Shift is released as another character.
            (KeyEventKind::Release, None) => {
                self.pressed.pop();
            }
            // A character of two UTF-16 units is never reported as released.
            (_, None) if c.len_utf16() == 1 => self.pressed.push(c),
            _ => {}
        }
        event
    }
}
