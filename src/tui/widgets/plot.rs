//! Plots: lines over two axes, and columns.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Points};
use ratatui::widgets::{Sparkline, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::canvas::{Canvas, ClickTarget, Pane};
use crate::tui::theme;

/// Tells lines apart where there is no color.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    Dotted,
}

impl Stroke {
    pub fn sample(self) -> &'static str {
        if self == Stroke::Solid { "⠒⠒" } else { "⠂⠂" }
    }
}

pub struct Series {
    /// From left to right.
    pub points: Vec<(f64, f64)>,
    pub style: Style,
    pub stroke: Stroke,
}

pub struct Scale {
    pub bounds: [f64; 2],
    /// For the low end, the middle and the high end.
    labels: [String; 3],
}

impl Scale {
    pub fn new(low: f64, high: f64, label: impl Fn(f64) -> String) -> Scale {
        let high = if high > low { high } else { low + 1.0 };
        Scale { bounds: [low, high], labels: [low, low.midpoint(high), high].map(label) }
    }

    /// From 0, or from below it, with round ends so that the labels are short.
    pub fn around(values: &[f64], label: impl Fn(f64) -> String) -> Scale {
        let values = || values.iter().copied().chain([0.0]);
        let (low, high) = (lowest(values()), highest(values()));
        let grain = 10_f64.powf((high - low).max(1e-3).log10().floor()) / 5.0;
        Scale::new(
            (low / grain + 1e-9).floor() * grain,
            (high / grain - 1e-9).ceil() * grain,
            label,
        )
        .ends_only()
    }

    /// For where the middle may fall between two values.
    pub fn ends_only(mut self) -> Scale {
        self.labels[1].clear();
        self
    }

    fn share(&self, value: f64) -> f64 {
        ((value - self.bounds[0]) / (self.bounds[1] - self.bounds[0])).clamp(0.0, 1.0)
    }

    fn draw_across(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let [low, middle, high] = self.labels.clone().map(|label| Line::styled(label, theme::DIM));
        if low.width().max(high.width()) * 2 + middle.width() + 4 <= row.width.into() {
            canvas.line(row, middle.centered());
        }
        canvas.line(row, low);
        canvas.line(row, high.right_aligned());
    }
}

pub struct Plot {
    pub x: Scale,
    pub y: Scale,
    /// Later ones lie on top.
    pub series: Vec<Series>,
    pub marks: Vec<(f64, f64, Span<'static>)>,
}

impl Plot {
    /// Gives the area inside the axes.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let gutter = self.y.labels.iter().map(|label| label.width()).max().unwrap_or(0) as u16 + 1;
        let [upper, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let [side, field] =
            Layout::horizontal([Constraint::Length(gutter), Constraint::Fill(1)]).areas(upper);
        if field.is_empty() {
            return field;
        }
        let last = field.height - 1;
        for (row, index) in side.rows().zip(0..) {
            let label = match index {
                0 => Some(2),
                _ if index == last => Some(0),
                _ => (index == last.div_ceil(2) && last >= 4).then_some(1),
            };
            let label = label.map(|at| &self.y.labels[at]).filter(|label| !label.is_empty());
            let text = label.map_or("│".into(), |label| format!("{label}┤"));
            canvas.line(row, Line::styled(text, theme::DIM).right_aligned());
        }
        self.x.draw_across(canvas, Rect { x: field.x, width: field.width, ..foot });
        let lines = canvas::Canvas::default().x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
        lines
            .paint(|pen| self.series.iter().for_each(|series| self.trace(pen, series, field)))
            .render(field, canvas.buffer);
        for (x, y, mark) in &self.marks {
            let down =
                ((1.0 - self.y.share(*y)) * f64::from(4 * field.height - 1)).round() as u16 / 4;
            canvas.line(Rect::new(self.column(field, *x), field.y + down, 1, 1), mark.clone());
        }
        field
    }

    fn column(&self, field: Rect, x: f64) -> u16 {
        field.x + (self.x.share(x) * f64::from(2 * field.width - 1)).round() as u16 / 2
    }

    /// Makes a click anywhere in the field choose the nearest of `xs`.
    pub fn offer(&self, canvas: &mut Canvas<'_>, field: Rect, pane: Pane, xs: &[f64]) {
        for strip in field.columns() {
            let nearest =
                (0..xs.len()).min_by_key(|&index| self.column(field, xs[index]).abs_diff(strip.x));
            canvas.clickable(
                strip,
                ClickTarget::Row { pane, row: 0, column: nearest.unwrap_or(0), then: None },
            );
        }
    }

    fn trace(&self, pen: &mut canvas::Context<'_>, series: &Series, field: Rect) {
        let color = series.style.fg.unwrap_or_default();
        let points =
            Vec::from_iter(series.points.iter().map(|&(x, y)| (self.x.share(x), self.y.share(y))));
        for pair in points.windows(2) {
            let [(x1, y1), (x2, y2)] = [pair[0], pair[1]];
            if series.stroke == Stroke::Solid {
                pen.draw(&canvas::Line { x1, y1, x2, y2, color });
                continue;
            }
            let xs =
                (0..field.width).map(|cell| f64::from(2 * cell) / f64::from(2 * field.width - 1));
            let dots = xs
                .filter(|x| (x1..x2).contains(x))
                .map(|x| (x, y1 + (y2 - y1) * (x - x1) / (x2 - x1)));
            pen.draw(&Points { coords: &Vec::from_iter(dots), color });
        }
    }
}

/// Equal bins of whole numbers, as many as fit a width.
#[derive(Clone, Copy)]
pub struct Bins {
    low: i64,
    size: i64,
    count: usize,
    /// The columns of the screen that each takes.
    width: usize,
}

impl Bins {
    pub fn new(low: i64, high: i64, width: u16) -> Bins {
        let (span, width) = ((high - low + 1).max(1) as usize, usize::from(width.max(1)));
        let size = span.div_ceil(width);
        let count = span.div_ceil(size);
        Bins { low, size: size as i64, count, width: (width / count).min(8) }
    }

    /// What lies beyond an end counts in that end's bin.
    pub fn fill(self, weights: impl IntoIterator<Item = (i64, f64)>) -> Vec<f64> {
        let mut bins = vec![0.0; self.count];
        for (value, weight) in weights {
            bins[(((value - self.low) / self.size).max(0) as usize).min(self.count - 1)] += weight;
        }
        bins
    }

    /// `top` is the weight that fills the height. Any weight at all shows.
    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, bins: &[f64], top: f64, style: Style) {
        let eighths = u64::from(area.height) * 8;
        let height = |weight: &f64| (weight / top * eighths as f64).ceil() as u64;
        let data = bins.iter().flat_map(|weight| std::iter::repeat_n(height(weight), self.width));
        Sparkline::default().data(data).max(eighths).style(style).render(area, canvas.buffer);
    }

    pub fn draw_scale(self, canvas: &mut Canvas<'_>, row: Rect, label: impl Fn(f64) -> String) {
        let high = self.low + self.size * self.count as i64 - 1;
        let row = Rect { width: row.width.min((self.count * self.width) as u16), ..row };
        let labels = [self.low, self.low.midpoint(high), high].map(|value| label(value as f64));
        match high - self.low {
            0 => canvas.line(row, Line::styled(labels[0].clone(), theme::DIM)),
            1 => Scale { bounds: [0.0; 2], labels }.ends_only().draw_across(canvas, row),
            _ => Scale { bounds: [0.0; 2], labels }.draw_across(canvas, row),
        }
    }
}

pub fn highest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MIN, f64::max)
}

pub fn lowest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MAX, f64::min)
}
