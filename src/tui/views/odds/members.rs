//! Each member's chance to drop and to die, in a table for each side.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;
use crate::analysis::Prospects;
use crate::games::Matchup;
use crate::tui::canvas::{Canvas, Pane, below, fit, shortened};
use crate::tui::theme;

const MEMBERS: [Pane; 2] = [Pane("members A"), Pane("members B")];
/// The frame, the heading, and the two rows about the whole side.
const OTHER_ROWS: u16 = 5;
const COLUMN: usize = 7;

pub fn longer_side(matchup: &Matchup) -> u8 {
    matchup.sizes().0.into_iter().max().unwrap_or(1)
}

/// With every member in view.
pub fn height(matchup: &Matchup) -> u16 {
    u16::from(longer_side(matchup)) + OTHER_ROWS
}

/// `top` is the first member in view, where not all of them fit.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    top: usize,
    matchup: &Matchup,
    prospects: &Prospects,
) {
    let (voice, halves) = (canvas.voice, Layout::horizontal([Constraint::Fill(1); 2]).split(area));
    for (side, &half) in Side::BOTH.into_iter().zip(halves.iter()) {
        let inner = canvas.titled(half, &voice.names[side], false);
        let rows = voice.risk_rows(side, matchup, prospects);
        let [first, second, column] = [1, 2, 3].map(|place| COLUMN.max(rows[0][place].width() + 1));
        let names = usize::from(inner.width).saturating_sub(first + second + column + 1).min(30);
        let line = |[name, drops, falls, dies]: &[String; 4]| {
            format!(
                " {}{drops:>first$}{falls:>second$}{dies:>column$}",
                fit(&shortened(name, names), names)
            )
        };
        canvas.line(inner, Line::styled(line(&rows[0]), theme::DIM));
        let (members, room) = (&rows[1..], inner.height.saturating_sub(3));
        let list = Rect { height: room.min(members.len() as u16), ..below(inner, 1) };
        let shown = canvas.window(
            MEMBERS[side as usize],
            list,
            members.len(),
            &[members.len(), top.min(members.len())],
        );
        canvas.lines(list, members[shown].iter().map(line));
        let danger = |[label, chance]: [String; 2]| {
            Line::styled(
                format!(" {}{chance:>column$}", fit(&label, names + first + second)),
                theme::side(side).bold(),
            )
        };
        let dangers =
            voice.dangers(side, matchup, prospects).into_iter().filter(|_| members.len() > 1);
        canvas.lines(below(inner, 1 + usize::from(list.height)), dangers.map(danger));
    }
}
