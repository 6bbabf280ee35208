//! The lab's plot and its pictures.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;

use crate::engine::{Bar, NoAnswer, Picture, Unit, Watch};
use crate::form::Path;
use crate::lab::{Experiment, Slider};
use crate::message::Arg;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, cut, fit};
use crate::tui::theme;
use crate::tui::widgets::plot::{Plot, Scale, Series, Stroke, highest, lowest};

fn pen(index: usize) -> (Style, Stroke) {
    if index == 0 {
        (theme::side(Side::A), Stroke::Solid)
    } else {
        (theme::side(Side::B), Stroke::Dotted)
    }
}

/// A formula's result at each stop of one slider. It takes a run of the formula for each.
pub struct Curves {
    experiment: Experiment,
    slider: Slider,
    /// The setting that the formula's origin leaves open, if there is one.
    setting: Option<Path>,
    /// The experiment under each reading of that setting, or else alone.
    readings: Vec<Experiment>,
    /// For each reading.
    points: Vec<Vec<(f64, f64)>>,
}

impl Curves {
    pub fn of(experiment: Experiment, slider: Slider, watch: &Watch) -> Result<Curves, NoAnswer> {
        let (setting, readings) = experiment.readings().unzip();
        let readings = readings.unwrap_or_else(|| vec![experiment.clone()]);
        let curve = |reading: &Experiment| watch.go_on().map(|()| reading.curve(&slider));
        let points = readings.iter().map(curve).collect::<Result<_, _>>()?;
        Ok(Curves { experiment, slider, setting, readings, points })
    }

    /// Each reading's name and its result.
    fn legend(&self, voice: &Voice) -> Vec<(String, String)> {
        let entry = |reading: &Experiment| {
            let node = reading.rules.form.node(self.setting.as_ref()?).ok()?;
            let value = voice.value(node.shape, node.value);
            let name = if node.value.is_number() {
                format!("{} {value}", voice.label(&node))
            } else {
                value
            };
            let result = reading.value().map(|result| voice.quantity(result, reading.formula.unit));
            Some((name, result.unwrap_or_default()))
        };
        self.readings.iter().filter_map(entry).collect()
    }
}

pub fn draw_plot(canvas: &mut Canvas<'_>, area: Rect, all: &Curves) {
    let Curves { experiment, slider, points: curves, .. } = all;
    let (voice, unit) = (canvas.voice, experiment.formula.unit);
    let area = draw_legend(canvas, area, all.legend(voice), slider.is_numeric());
    if !slider.is_numeric() {
        let mut bars = Vec::new();
        for (place, value) in &slider.stops {
            for (index, curve) in curves.iter().enumerate() {
                let Some(&(_, result)) = curve.iter().find(|(at, _)| at == place) else { continue };
                let label =
                    if index == 0 { voice.value(&slider.shape, value) } else { String::new() };
                let figure =
                    if unit == Unit::Chance { Arg::Chance(result) } else { Arg::Real(result) };
                bars.push((
                    Bar { figure, ..Bar::new(label, result, *place == slider.place) },
                    index,
                ));
            }
        }
        return draw_bars(canvas, area, &bars, None);
    }
    let stop = |place: f64| {
        slider
            .stops
            .iter()
            .find(|(at, _)| *at == place)
            .map(|(_, it)| voice.value(&slider.shape, it))
    };
    let x = Scale::new(slider.stops[0].0, slider.stops[slider.stops.len() - 1].0, |it| {
        stop(it).unwrap_or_default()
    });
    let here =
        experiment.value().map(|value| (slider.place, value, Span::styled("●", theme::BOLD)));
    draw_curves(canvas, area, curves.clone(), x, unit, here);
}

pub fn draw_picture(canvas: &mut Canvas<'_>, area: Rect, picture: Picture) {
    let voice = canvas.voice;
    match picture {
        Picture::Bars { bars, limit } => {
            draw_bars(canvas, area, &Vec::from_iter(bars.into_iter().map(|bar| (bar, 0))), limit)
        }
        Picture::Distributions(all, here) => {
            let (names, curves): (Vec<_>, Vec<_>) = all
                .into_iter()
                .map(|(name, curve)| ((voice.say(&name), String::new()), curve))
                .unzip();
            let area = draw_legend(canvas, area, names, true);
            let places = || curves.iter().flatten().map(|(place, _)| *place);
            let x = Scale::new(lowest(places()), highest(places()), |it| voice.number(it));
            draw_curves(
                canvas,
                area,
                curves,
                x,
                Unit::Chance,
                Some((here, 0.0, Span::styled("▲", theme::BOLD))),
            );
        }
    }
}

/// A line for each name and figure. Gives the area below them.
fn draw_legend(
    canvas: &mut Canvas<'_>,
    area: Rect,
    entries: Vec<(String, String)>,
    for_lines: bool,
) -> Rect {
    let [upper, rest] =
        Layout::vertical([Constraint::Length(entries.len() as u16), Constraint::Fill(1)])
            .areas(area);
    for (index, (row, (name, figure))) in upper.rows().zip(entries).enumerate() {
        let (style, stroke) = pen(index);
        let sample = if for_lines { stroke.sample() } else { FILLS[index] };
        let figure = if figure.is_empty() { figure } else { format!("→ {figure}") };
        let name = cut(&name, usize::from(row.width).saturating_sub(figure.width() + 6));
        canvas.line(
            row,
            vec![
                Span::styled(format!(" {sample} {name} "), style),
                Span::styled(figure, theme::BOLD),
            ],
        );
    }
    rest
}

fn draw_curves(
    canvas: &mut Canvas<'_>,
    area: Rect,
    curves: Vec<Vec<(f64, f64)>>,
    x: Scale,
    unit: Unit,
    mark: Option<(f64, f64, Span<'static>)>,
) {
    let voice = canvas.voice;
    let results = curves.iter().flatten().map(|(_, result)| *result);
    let results = Vec::from_iter(results.chain(mark.as_ref().map(|it| it.1)));
    let y = Scale::around(&results, |it| voice.quantity(it, unit));
    let series = curves.into_iter().enumerate().map(|(index, points)| Series {
        points,
        style: pen(index).0,
        stroke: pen(index).1,
    });
    Plot { x, y, series: series.rev().collect(), marks: Vec::from_iter(mark) }.draw(canvas, area);
}

const FILLS: [&str; 2] = ["█", "▒"];

/// Each bar comes with the index of its pen. If they do not all fit, a lit one stays in view.
fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, bars: &[(Bar, usize)], limit: Option<f64>) {
    let (voice, width) = (canvas.voice, usize::from(area.width));
    let texts = Vec::from_iter(
        bars.iter().map(|(bar, _)| (voice.show(&bar.label), voice.show(&bar.figure))),
    );
    let labels = texts.iter().map(|(label, _)| label.width()).max().unwrap_or(0).min(width / 2 - 2);
    let figures = texts.iter().map(|(_, figure)| figure.width()).max().unwrap_or(0);
    let room = width.saturating_sub(labels + figures + 5);
    let top = highest(bars.iter().map(|(bar, _)| bar.span[1]).chain(limit)).max(1e-9);
    let cells = |length: f64| (length.max(0.0) / top * room as f64).round() as usize;
    let line = limit.map(cells);
    let first_lit = bars.iter().position(|(bar, _)| bar.lit).unwrap_or(0);
    let skipped = (first_lit + 2).min(bars.len()).saturating_sub(area.height.into());
    for (row, ((bar, index), (label, figure))) in
        area.rows().zip(bars.iter().zip(texts).skip(skipped))
    {
        // However little it overruns the limit, it is seen to.
        let past_the_line =
            limit.filter(|&limit| bar.span[1] > limit).map_or(0, |limit| cells(limit) + 2);
        let filled = cells(bar.span[0])..cells(bar.span[1]).max(past_the_line);
        let cell = |at: usize| match at {
            _ if Some(at) == line => Span::styled("┃", theme::WARNING),
            _ if !filled.contains(&at) => Span::raw(" "),
            _ if bar.lit => Span::styled(FILLS[*index], pen(*index).0),
            _ => Span::styled("░", theme::DIM),
        };
        let style = if bar.lit { theme::BOLD } else { theme::DIM };
        let lead = Span::styled(format!(" {} {figure:>figures$} ", fit(&label, labels)), style);
        canvas.line(row, Line::from_iter([lead].into_iter().chain((0..room + 2).map(cell))));
    }
    if let (Some(limit), Some(row)) = (limit, area.rows().nth(bars.len())) {
        let text = format!("{} ┛", tr!(voice, "picture-limit", limit));
        let end = labels + figures + 4 + cells(limit);
        canvas.line(row, Span::styled(format!("{text:>end$}"), theme::WARNING));
    }
}
