//! A table on screen, and that of the weights.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{TUNE_LIST, TuneView};
use crate::analysis::Odds;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, Pane, cut, fit, pointer};
use crate::tui::context::ViewContext;
use crate::tui::theme;
use crate::tui::widgets::plot::highest;
use crate::tune::StatWeight;

/// A heading, the rows that are in view, and closing notes.
pub fn draw_table(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (pane, cursor): (Pane, usize),
    (heading, notes): (String, Vec<String>),
    rows: usize,
    row: impl Fn(usize) -> Vec<Span<'static>>,
) {
    let heights =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(notes.len() as u16)];
    let [top, list, foot] = Layout::vertical(heights).areas(area);
    for (area, text) in [(top, heading)].into_iter().chain(foot.rows().zip(notes)) {
        canvas.line(area, Span::styled(cut(&format!(" {text}"), area.width.into()), theme::DIM));
    }
    for (area, index) in list.rows().zip(canvas.window(pane, list, rows, &[cursor])) {
        let selected = index == cursor;
        let line = Line::from_iter([pointer(selected)].into_iter().chain(row(index)));
        canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
        canvas.clickable(area, ClickTarget::Row { pane, row: index, column: 0, then: None });
    }
}

impl TuneView {
    pub fn draw_weights(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        odds: &Odds,
        weights: &[StatWeight],
        context: &ViewContext,
    ) {
        let (voice, side) = (&context.voice, self.owner.scorer());
        let (width, top) =
            (usize::from(area.width), highest(weights.iter().map(|it| it.gain.value.abs())));
        let matchup = context.session.matchup();
        let names = Vec::from_iter(weights.iter().map(|it| voice.tunable(matchup, &it.tunable)));
        let texts = Vec::from_iter(weights.iter().map(|weight| voice.weight(weight)));
        let [steps, gains, doubts] = [0, 1, 2]
            .map(|column| texts.iter().map(|it| it[column].width() + 1).max().unwrap_or(0));
        let left = width.saturating_sub(steps + gains + doubts + 2);
        let name = names.iter().map(|it| it.width()).max().unwrap_or(0).min(left.saturating_sub(1));
        let room = (left - name).min(30);
        let row = |index: usize| {
            let weight = &weights[index];
            let ([step, gain, doubt], clear) = (texts[index].clone(), weight.gain.is_clear());
            let bar = if clear {
                (weight.gain.value.abs() / top * room as f64).ceil() as usize
            } else {
                0
            };
            let tone = if weight.gain.value > 0.0 { theme::GOOD } else { theme::ERROR.not_bold() };
            vec![
                fit(&names[index], name).into(),
                Span::styled(format!(" {}", fit(&step, steps)), theme::DIM),
                Span::styled(fit(&gain, gains), if clear { tone } else { theme::DIM }),
                Span::styled("█".repeat(bar) + if clear { " " } else { "" }, tone),
                Span::styled(doubt, theme::DIM),
            ]
        };
        let heading = tr!(voice, "weights-title", side, score = voice.score(odds.score(side), 1));
        let words = (heading, vec![voice.method([odds], false)]);
        draw_table(canvas, area, (TUNE_LIST, self.row), words, weights.len(), row);
    }
}
