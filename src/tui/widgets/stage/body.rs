//! A fighter's figure, with its zones.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::message::Id;
use crate::tui::theme;

/// It faces the viewer, so its right arm is on the left.
const STANDING: [&str; 4] = ["    ▄█▄    ", " ▗▄▄███▄▄▖ ", " █  ███  █ ", "    █ █    "];
const FALLEN: [&str; 4] = ["           ", "           ", "           ", "▄█▄▄███▄▄▄▄"];

pub const BODY_WIDTH: u16 = 11;
pub const BODY_HEIGHT: u16 = STANDING.len() as u16;
/// Where a blow without a zone is aimed.
pub const CHEST_ROW: usize = 1;

/// The row, and the first and last columns, of the zones that rulesets name.
pub fn place_of(zone: &str) -> Option<(usize, usize, usize)> {
    Some(match zone {
        "Head" => (0, 4, 6),
        "Eyes" => (0, 5, 5),
        "RightArm" => (2, 1, 1),
        "Torso" => (2, 4, 6),
        "LeftArm" => (2, 9, 9),
        "Groin" => (3, 5, 5),
        "Legs" => (3, 4, 6),
        _ => return None,
    })
}

pub struct BodyPicture<'a> {
    pub style: Style,
    pub has_fallen: bool,
    pub struck: Vec<&'a Id>,
    pub struck_style: Style,
    pub blocked: Vec<&'a Id>,
}

impl BodyPicture<'_> {
    /// A zone that is struck at is crossed out, and one that is blocked stands in brackets.
    pub fn lines(&self) -> Vec<Line<'static>> {
        // One who falls to a blow at a zone is still drawn standing, to show where.
        let outline = if self.has_fallen && self.struck.is_empty() { FALLEN } else { STANDING };
        let cells = |row: &str| Vec::from_iter(row.chars().map(|glyph| (glyph, self.style)));
        let mut rows = outline.map(cells);
        for (row, first, last) in self.struck.iter().filter_map(|zone| place_of(zone)) {
            rows[row][first..=last].fill(('X', self.struck_style.bold().not_dim()));
        }
        for (row, first, last) in self.blocked.iter().filter_map(|zone| place_of(zone)) {
            (rows[row][first - 1], rows[row][last + 1]) = (('[', theme::BOLD), (']', theme::BOLD));
        }
        let span = |(glyph, style): (char, Style)| Span::styled(glyph.to_string(), style);
        rows.into_iter().map(|row| Line::from_iter(row.into_iter().map(span))).collect()
    }
}
