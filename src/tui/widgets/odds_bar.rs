//! Wins, draws and losses on one line.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;
use crate::analysis::Odds;
use crate::text::{Voice, tr};
use crate::tui::canvas::{cut, fit};
use crate::tui::theme;

/// The columns that the two chances take, with their spaces, and the shortest bar.
const FIGURES_AND_STUB: usize = 19 + 5;

/// Odds that are not `current` give only the bar's shape, dimmed.
pub fn odds_bar(voice: &Voice, odds: Option<&Odds>, current: bool, width: usize) -> Line<'static> {
    let known = odds.filter(|_| current);
    let figure = |chance: &dyn Fn(&Odds) -> f64| {
        known.map_or("…".into(), |odds| voice.share(chance(odds), odds, 1))
    };

    let method =
        known.map_or_else(|| tr!(voice, "odds-working"), |odds| voice.method([odds], true));
    let tail = tr!(voice, "odds-tail", draws = figure(&Odds::draws), method);

    // The tail has a fixed room, so that the bar keeps its length as the figures come and go.
    let tail = fit(&tail, tail.width().max(27));
    // The bar gives way to the names, down to a stub.
    let for_names = width.saturating_sub(tail.width() + FIGURES_AND_STUB);
    let name = |side: Side| {
        let other = voice.names[side.other()].width().min(for_names / 2);
        cut(&voice.names[side], for_names - other)
    };
    let [a, b] = Side::BOTH.map(|side| (name(side), figure(&|odds| odds.wins[side])));
    let (left, right) = (format!(" {} {:>6} ", a.0, a.1), format!(" {:<6} {}  ", b.1, b.0));
    let room = width.saturating_sub(left.width() + right.width() + tail.width());
    let edge = |chance: f64| ((chance * room as f64).round() as usize).min(room);
    let (won, not_lost) = odds.map_or((0, room), |odds| {
        (edge(odds.wins[Side::A]), edge(odds.wins[Side::A] + odds.draws()))
    });
    let style = |side| if current { theme::side(side) } else { theme::DIM };
    Line::from(vec![
        Span::styled(left, theme::side(Side::A).bold()),
        Span::styled("█".repeat(won), style(Side::A)),
        Span::styled("·".repeat(not_lost - won), theme::DIM),
        Span::styled("▒".repeat(room - not_lost), style(Side::B)),
        Span::styled(right, theme::side(Side::B).bold()),
        Span::styled(tail, theme::DIM),
    ])
}
