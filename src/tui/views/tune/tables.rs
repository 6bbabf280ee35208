//! The weights and the roster on screen.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{TUNE_LIST, TuneView};
use super::tools::FIGHTS;
use crate::actor::Side;
use crate::analysis::Odds;
use crate::games::{Loadout, Part};
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, cut, fit, pointer};
use crate::tui::context::ViewContext;
use crate::tui::theme;
use crate::tui::widgets::plot::highest;
use crate::tune::{Roster, StatWeight};

impl TuneView {
    /// A heading, the rows that are in view, and a closing note.
    fn draw_table(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        [heading, note]: [String; 2],
        rows: usize,
        row: impl Fn(usize) -> Vec<Span<'static>>,
    ) {
        let one = Constraint::Length(1);
        let [top, list, foot] = Layout::vertical([one, Constraint::Fill(1), one]).areas(area);
        for (area, text) in [(top, heading), (foot, note)] {
            canvas
                .line(area, Span::styled(cut(&format!(" {text}"), area.width.into()), theme::DIM));
        }
        for (area, index) in list.rows().zip(canvas.window(TUNE_LIST, list, rows, &[self.row])) {
            let selected = index == self.row;
            let line = Line::from_iter([pointer(selected)].into_iter().chain(row(index)));
            canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
            canvas.clickable(
                area,
                ClickTarget::Row { pane: TUNE_LIST, row: index, column: 0, then: None },
            );
        }
    }

    pub fn draw_weights(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        odds: &Odds,
        weights: &[StatWeight],
        context: &ViewContext,
    ) {
        let (voice, side) = (&context.voice, Part::ALL[self.part].scorer());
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
        self.draw_table(canvas, area, [heading, voice.method([odds], false)], weights.len(), row);
    }

    pub fn draw_roster(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        roster: &Roster,
        fighters: &[Loadout],
        context: &ViewContext,
    ) {
        const CELL: usize = 5;
        let (voice, width) = (&context.voice, usize::from(area.width));
        let name = width.saturating_sub(12 + CELL * fighters.len()).clamp(12, 24);
        let columns = fighters.len().min((width - 12 - name) / CELL);
        let ranks: String = (1..=columns).map(|rank| format!("{rank:>CELL$}")).collect();
        let row = |rank: usize| {
            let playing = Side::BOTH
                .into_iter()
                .find(|&side| context.session.matchup().sides[side] == fighters[rank]);
            let label =
                format!("{:>3} {}", rank + 1, fit(&voice.name(fighters[rank].name()), name));
            let cell = |score: &Option<_>| match *score {
                Some(score) => Span::styled(
                    format!("{:>CELL$}", voice.score(score, 0)),
                    if score.value > 0.5 { theme::GOOD } else { theme::DIM },
                ),
                None => Span::styled(format!("{:>CELL$}", "·"), theme::DIM),
            };
            let mean =
                Span::styled(format!("{:>7}", voice.score(roster.means[rank], 1)), theme::BOLD);
            let lead = [Span::styled(label, playing.map_or(theme::PLAIN, theme::side)), mean];
            lead.into_iter().chain(roster.scores[rank].iter().take(columns).map(cell)).collect()
        };
        let heading = format!("{:>lead$}{ranks}", tr!(voice, "roster-mean"), lead = name + 11);
        self.draw_table(
            canvas,
            area,
            [heading, voice.roster_method(roster, FIGHTS)],
            fighters.len(),
            row,
        );
    }
}
