//! Styles. They use the terminal's own palette, so that they suit light and dark backgrounds.

use ratatui::style::{Color, Style};

use crate::engine::{Mark, Side, Tone};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dim();
pub const SELECTED: Style = Style::new().reversed();
pub const ERROR: Style = Style::new().fg(Color::Red).bold();
pub const GOOD: Style = Style::new().fg(Color::Green);
pub const WARNING: Style = Style::new().fg(Color::Yellow);
pub const FORMULA: Style = Style::new().fg(Color::Cyan);
pub const ENERGY: Style = Style::new().fg(Color::Blue);

pub fn side(side: Side) -> Style {
    match side {
        Side::A => Style::new().fg(Color::Cyan),
        Side::B => Style::new().fg(Color::Magenta),
    }
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Note => DIM,
        Tone::Miss => PLAIN,
        Tone::Fumble => WARNING,
        Tone::Blocked => ENERGY.bold(),
        Tone::Hit => GOOD,
        Tone::Critical => ERROR,
        Tone::Result => BOLD,
    }
}

pub fn mark(mark: Mark) -> Style {
    match mark {
        Mark::Published => GOOD,
        Mark::Reading => WARNING,
        Mark::House => Style::new().fg(Color::Magenta),
    }
}

pub fn health(share: f64) -> Style {
    match share {
        ..=0.25 => Style::new().fg(Color::Red),
        ..=0.5 => WARNING,
        _ => GOOD,
    }
}
