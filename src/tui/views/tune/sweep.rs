//! A sweep on screen: a line with its interval, or a heat map.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::state::{SWEEP_PLOT, TuneView, present};
use crate::actor::Side;
use crate::analysis::Odds;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, cut, wrap};
use crate::tui::context::ViewContext;
use crate::tui::theme;
use crate::tui::widgets::plot::{Plot, Scale, Series, Stroke, highest, lowest};
use crate::tune::{Axis, Sweep};

impl TuneView {
    pub fn draw_sweep(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        sweep: &Sweep,
        context: &ViewContext,
    ) {
        let (voice, area, (row, column)) =
            (&context.voice, area.inner(Margin::new(1, 0)), self.sweep_cursor(sweep));
        let setting = |Axis { tunable, values }: &Axis, index: usize| {
            format!(
                "{} {}",
                voice.tunable(context.session.matchup(), tunable),
                voice.tunable_value(tunable, values[index])
            )
        };
        let settings = [setting(&sweep.across, column)]
            .into_iter()
            .chain(sweep.down.iter().map(|down| setting(down, row)));
        let reading = match &sweep.rows[row][column] {
            Some(odds) => tr!(
                voice,
                "sweep-reading",
                wins = voice.share(odds.wins[Side::A], odds, 1),
                draws = voice.share(odds.draws(), odds, 1),
                method = voice.method([odds], true)
            ),
            None => tr!(voice, "sweep-refused"),
        };
        let jumps = Vec::from_iter(
            sweep.jumps[0].iter().map(|jump| voice.jump(&sweep.across.tunable, jump)),
        );
        let jumps = match (&sweep.down, jumps.is_empty()) {
            (Some(_), _) => tr!(voice, "sweep-legend"),
            (None, true) => tr!(voice, "sweep-smooth"),
            (None, false) => format!("▲ {}", jumps.join("; ")),
        };
        let width = usize::from(area.width);
        let mut lines = vec![
            Line::styled(cut(&Vec::from_iter(settings).join(", "), width), theme::BOLD),
            reading.into(),
        ];
        let mut jumps = wrap(&jumps, width);
        let rest = jumps.split_off(jumps.len().min(2));
        jumps.extend((!rest.is_empty()).then(|| cut(&rest.join(" "), width)));
        lines.extend(jumps.into_iter().map(|line| Line::styled(line, theme::DIM)));
        let [plot, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(lines.len() as u16)])
                .areas(area);
        canvas.lines(foot, lines);
        match &sweep.down {
            Some(down) => draw_heat(canvas, plot, sweep, down, (row, column)),
            None => draw_line(canvas, plot, sweep, column),
        }
    }
}

fn draw_line(canvas: &mut Canvas<'_>, area: Rect, sweep: &Sweep, cursor: usize) {
    let (voice, Axis { tunable, values }, row) = (canvas.voice, &sweep.across, &sweep.rows[0]);
    let line = |of: &dyn Fn(&Odds) -> f64, style, stroke| {
        let points = values.iter().zip(row).filter_map(|(&x, odds)| Some((x, of(odds.as_ref()?))));
        Series { points: points.collect(), style, stroke }
    };
    let end = |end: usize| {
        line(&|odds| odds.interval(odds.wins[Side::A])[end], theme::PLAIN, Stroke::Dotted)
    };
    let series =
        vec![end(0), end(1), line(&|odds| odds.wins[Side::A], theme::side(Side::A), Stroke::Solid)];
    let chances = || series.iter().flat_map(|it| &it.points).map(|(_, chance)| *chance * 10.0);
    let low = lowest(chances()).floor().min(9.0);
    let y = Scale::new(low / 10.0, highest(chances()).ceil().max(low + 1.0) / 10.0, |chance| {
        voice.percent(chance)
    });
    let x = Scale::new(values[0], values[values.len() - 1], |value| {
        voice.tunable_value(tunable, value)
    })
    .ends_only();
    let mut marks = Vec::from_iter(
        sweep.jumps[0]
            .iter()
            .map(|jump| (jump.from.midpoint(jump.to), 0.0, Span::styled("▲", theme::WARNING))),
    );
    for (index, sign) in [(present(&sweep.across), "o"), (cursor, "●")] {
        marks.extend(
            row[index]
                .map(|odds| (values[index], odds.wins[Side::A], Span::styled(sign, theme::BOLD))),
        );
    }
    let plot = Plot { x, y, series, marks };
    let field = plot.draw(canvas, area);
    plot.offer(canvas, field, SWEEP_PLOT, values);
}

fn draw_heat(
    canvas: &mut Canvas<'_>,
    area: Rect,
    sweep: &Sweep,
    down: &Axis,
    cursor: (usize, usize),
) {
    const SHADES: [&str; 5] = ["·", "░", "▒", "▓", "█"];
    const GUTTER: u16 = 6;
    let (voice, across) = (canvas.voice, &sweep.across);
    let width = area.width.saturating_sub(GUTTER) / across.values.len() as u16;
    let height = (area.height.saturating_sub(1) / down.values.len() as u16).clamp(1, 3);
    let label = |axis: &Axis, index: usize, room: u16| {
        Line::styled(
            cut(&voice.tunable_value(&axis.tunable, axis.values[index]), room.into()),
            theme::DIM,
        )
        .right_aligned()
    };
    for (row, cells) in sweep.rows.iter().enumerate() {
        let y = area.y + 1 + row as u16 * height;
        canvas.line(
            Rect::new(area.x, y, GUTTER - 1, 1).intersection(area),
            label(down, row, GUTTER - 1),
        );
        for (column, odds) in cells.iter().enumerate() {
            let cell = Rect::new(area.x + GUTTER + column as u16 * width, y, width, height)
                .intersection(area);
            canvas.line(Rect { y: area.y, height: 1, ..cell }, label(across, column, width));
            canvas.clickable(cell, ClickTarget::Row { pane: SWEEP_PLOT, row, column, then: None });
            let Some(odds) = odds else { continue };
            let (wins, losses) = (odds.wins[Side::A], odds.wins[Side::B]);
            let style = theme::side(if wins >= losses { Side::A } else { Side::B });
            let shade = SHADES[((wins * 5.0) as usize).min(4)].repeat(width.into());
            cell.rows().for_each(|line| canvas.line(line, Span::styled(shade.clone(), style)));
            let sign = Voice::jump_sign(sweep.jumps_into(row, column));
            let figure = format!("{sign}{}", voice.share(wins, odds, 0));
            let style = if (row, column) == cursor { theme::SELECTED.bold() } else { theme::BOLD };
            canvas.line(
                Rect { height: 1, ..cell },
                Line::from(Span::styled(figure, style)).right_aligned(),
            );
        }
    }
}
