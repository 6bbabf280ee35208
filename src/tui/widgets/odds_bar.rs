//! Wins, draws and losses on one line.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;
use crate::analysis::Odds;
use crate::text::{Voice, tr};
use crate::tui::canvas::{cut, fit};
use crate::tui::theme;

/// Odds that are not `current` give only the bar's shape, dimmed.
pub fn odds_bar(voice: &Voice, odds: Option<&Odds>, current: bool, width: usize) -> Line<'static> {
    let known = odds.filter(|_| current);
    let figure = |chance: &dyn Fn(&Odds) -> f64| {
        known.map_or("…".into(), |odds| voice.share(chance(odds), odds, 1))
    };
    let [a, b] = Side::BOTH
        .map(|side| (cut(&voice.names[side], width / 7), figure(&|odds| odds.wins[side])));
    let method =
        known.map_or_else(|| tr!(voice, "odds-working"), |odds| voice.method([odds], true));
    let tail = tr!(voice, "odds-tail", draws = figure(&Odds::draws), method);
    let (left, right) = (format!(" {} {:>6} ", a.0, a.1), format!(" {:<6} {}  ", b.1, b.0));
    // The tail has a fixed room, so that the bar keeps its length as the figures come and go.
    let tail = fit(&tail, tail.width().max(27));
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
