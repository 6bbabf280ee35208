//! Styles.

use ratatui::style::{Color, Style};

use crate::actor::Side;
use crate::engine::Tone;
use crate::message::Source;

// Middle tones, which read on light and dark alike. The basic yellow and cyan fade on white.
const RED: Color = Color::Indexed(160);
const AMBER: Color = Color::Indexed(130);
const GREEN: Color = Color::Indexed(28);
const TEAL: Color = Color::Indexed(30);
const BLUE: Color = Color::Indexed(32);
const MAGENTA: Color = Color::Indexed(163);

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dim();
pub const SELECTED: Style = Style::new().reversed();
pub const ERROR: Style = Style::new().fg(RED).bold();
pub const GOOD: Style = Style::new().fg(GREEN);
pub const WARNING: Style = Style::new().fg(AMBER);
pub const FORMULA: Style = Style::new().fg(TEAL);
pub const ENERGY: Style = Style::new().fg(BLUE);

pub fn side(side: Side) -> Style {
    match side {
        Side::A => Style::new().fg(TEAL),
        Side::B => Style::new().fg(MAGENTA),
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

pub fn source(source: Source) -> Style {
    match source {
        Source::Published => GOOD,
        Source::Reading => WARNING,
        Source::House => Style::new().fg(MAGENTA),
        Source::Yours => Style::new().fg(BLUE).bold(),
    }
}

pub fn health(share: f64) -> Style {
    match share {
        ..=0.25 => Style::new().fg(RED),
        ..=0.5 => WARNING,
        _ => GOOD,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it, for xterm's cube of 6 × 6 × 6 colors.
    fn luminance(color: Color) -> f64 {
        let Color::Indexed(index @ 16..=231) = color else { panic!("{color:?}") };
        let linear = |part: u8| match (index - 16) / part % 6 {
            0 => 0.0,
            level => (((55.0 + 40.0 * f64::from(level)) / 255.0 + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(36) + 0.7152 * linear(6) + 0.0722 * linear(1)
    }

    #[test]
    fn every_color_reads_on_black_and_on_white() {
        for own in [RED, AMBER, GREEN, TEAL, BLUE, MAGENTA].map(luminance) {
            assert!(f64::min((own + 0.05) / 0.05, 1.05 / (own + 0.05)) > 3.8, "{own}");
        }
    }
}
