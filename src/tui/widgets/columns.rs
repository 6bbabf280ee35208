//! Rows with a label, and a column for each side.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::{BySide, Side};
use crate::tui::canvas::{cut, fit};
use crate::tui::theme;

const WIDEST_COLUMN: usize = 24;

/// The labels take what they need. A cell that is too wide for its column pushes the one before it
/// to the left, into whatever room the row's own label leaves.
pub fn side_by_side(rows: &[(String, BySide<String>)], width: usize) -> Vec<Line<'static>> {
    let labels = rows.iter().map(|(label, _)| label.width() + 1).max().unwrap_or(0);
    let column = (width.saturating_sub(labels) / 2).min(WIDEST_COLUMN);
    let line = |(label, cells): &(String, BySide<String>)| {
        let room = (labels + 2 * column).saturating_sub(label.width() + 1);
        let [a, b] = Side::BOTH.map(|side| cells[side].width() + 1);
        let second = column.max(b.min(room.saturating_sub(a).max(room / 2)));
        let cell = |side: Side, width: usize| {
            let text = cut(&cells[side], width.saturating_sub(1));
            Span::styled(fit("", width.saturating_sub(text.width())) + &text, theme::side(side))
        };
        let first = room.saturating_sub(second);
        Line::from(vec![format!(" {label}").into(), cell(Side::A, first), cell(Side::B, second)])
    };
    rows.iter().map(line).collect()
}
