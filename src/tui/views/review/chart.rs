//! The chance to win after each round.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::study::LineStudy;
use crate::actor::Side;
use crate::text::tr;
use crate::tui::canvas::{Canvas, Pane, cut};
use crate::tui::theme;
use crate::tui::widgets::plot::{Plot, Scale, Series, Stroke};

/// The other line comes with the id of its name.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    this: &LineStudy,
    other: Option<(&LineStudy, &str)>,
    round: usize,
) {
    let (voice, all) = (canvas.voice, &this.chances.0);
    if all.is_empty() {
        canvas.titled(area, &tr!(voice, "review-chart", method = voice.word("odds-working")), true);
        return;
    }
    let method = voice.method(all, true);
    let inner = canvas.titled(area, &tr!(voice, "review-chart", method), true);
    let series = |study: &LineStudy, side: Side, style, stroke| {
        let points = study
            .chances
            .0
            .iter()
            .zip(0..)
            .map(|(odds, round)| (f64::from(round), odds.wins[side]));
        Series { points: points.collect(), style, stroke }
    };
    let (behind, behind_name) = match other {
        Some((other, title)) => {
            (series(other, Side::A, theme::PLAIN, Stroke::Dotted), voice.word(title))
        }
        None => (
            series(this, Side::B, theme::side(Side::B), Stroke::Dotted),
            voice.names[Side::B].clone(),
        ),
    };
    let ahead = series(this, Side::A, theme::side(Side::A), Stroke::Solid);

    let turning_point = this.chances.turning_point();
    let mut legend =
        Vec::from([(&ahead, &voice.names[Side::A]), (&behind, &behind_name)].map(|(it, name)| {
            Span::styled(format!(" {}{} ", it.stroke.sample(), cut(name, 16)), it.style)
        }));
    legend.extend(turning_point.map(|round| {
        Span::styled(format!(" ▲ {} ", tr!(voice, "review-turning-point", round)), theme::WARNING)
    }));
    canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, Line::from(legend));

    let [reading, rest] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
    let share = |round: usize, side: Side| voice.share(all[round].wins[side], &all[round], 0);
    let change = |side: Side| {
        let before =
            round.checked_sub(1).map(|before| share(before, side) + " → ").unwrap_or_default();
        Span::styled(
            format!("   {} {before}{}", cut(&voice.names[side], 16), share(round, side)),
            theme::side(side),
        )
    };
    let when = Span::styled(format!(" ● {}", tr!(voice, "review-after", round)), theme::BOLD);
    canvas.line(reading, vec![when, change(Side::A), change(Side::B)]);

    let last = ahead.points.len().max(behind.points.len()) - 1;
    let mut marks = Vec::from_iter(
        turning_point.map(|round| (round as f64, 0.0, Span::styled("▲", theme::WARNING))),
    );
    marks.push((round as f64, all[round].wins[Side::A], Span::styled("●", theme::BOLD)));
    let plot = Plot {
        x: Scale::new(0.0, last as f64, |round| voice.number(round)).ends_only(),
        y: Scale::new(0.0, 1.0, |chance| voice.percent(chance)),
        series: vec![behind, ahead],
        marks,
    };
    let field = plot.draw(canvas, rest);
    plot.offer(
        canvas,
        field,
        Pane("chances"),
        &Vec::from_iter((0..all.len()).map(|round| round as f64)),
    );
}
