//! Charts as SVG. The plotting crate escapes their text.

use std::error::Error;
use std::ops::Range;

use maud::{Markup, PreEscaped, html};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::page::{Bar, Chart, Curve, Figure};
use crate::text::Voice;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

const WIDTH: u32 = 800;
const BAR_HEIGHT: u32 = 26;
/// A table has the rest.
const MOST_BARS: usize = 30;
const LONGEST_LABEL: usize = 34;
const FONT: (&str, i32) = ("sans-serif", 17);
const GRID: RGBColor = RGBColor(225, 229, 233);
/// Okabe and Ito's, which people who confuse red and green can tell apart.
const COLORS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

/// One that cannot be drawn is left out, since its figures are in a table.
pub fn chart(chart: &Chart, voice: &Voice) -> Markup {
    let height = match &chart.figure {
        Figure::Bars(bars) => 70 + BAR_HEIGHT * bars.len().min(MOST_BARS) as u32,
        Figure::Lines { .. } => 420,
    };
    let mut svg = String::new();
    let drawn = {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        let drawn = match &chart.figure {
            Figure::Bars(all) => bars(&area, chart, &all[..all.len().min(MOST_BARS)], voice),
            Figure::Lines { along, curves } => lines(&area, chart, (along, curves), voice),
        };
        drawn.is_ok() && area.present().is_ok()
    };
    html! { @if drawn { figure role="img" aria-label=(chart.measure) { (PreEscaped(svg)) } } }
}

/// With a little room at each end that is not 0.
fn span(values: impl Iterator<Item = f64>) -> Result<Range<f64>, Box<dyn Error>> {
    let (low, high) =
        values.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
    if low > high || low < -1e12 || high > 1e12 {
        return Err("nothing that can be drawn".into());
    }
    let room = if high - low > 1e-6 { (high - low) / 25.0 } else { 1.0 };
    Ok(if low == 0.0 { 0.0 } else { low - room }..high + room)
}

fn label(text: &str, longest: usize) -> String {
    text.chars().take(longest).chain(text.chars().nth(longest).map(|_| '…')).collect()
}

/// About the pixels that the longest of them takes.
fn room_for<'a>(labels: impl Iterator<Item = &'a String>, longest: usize) -> u32 {
    16 + 8 * labels.map(|it| it.chars().count().min(longest + 1)).max().unwrap_or(0) as u32
}

fn text_style(side: HPos, color: &RGBColor) -> TextStyle<'_> {
    TextStyle::from(FONT).color(color).pos(Pos::new(side, VPos::Center))
}

fn bars(area: &Area<'_>, chart: &Chart, bars: &[Bar], voice: &Voice) -> Drawn {
    let ends = bars.iter().flat_map(|it| [it.from, it.to - it.margin, it.to + it.margin]);
    let (across, count) = (span(ends.chain(chart.mark))?, bars.len() as f64);
    let mut plot = ChartBuilder::on(area)
        .margin(10)
        .margin_right(24)
        .margin_left(room_for(bars.iter().map(|it| &it.label), LONGEST_LABEL))
        .x_label_area_size(50)
        .build_cartesian_2d(across.clone(), 0.0..count)?;
    plot.configure_mesh()
        .disable_y_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(FONT)
        .x_desc(&chart.measure)
        .x_label_formatter(&|it| voice.number(*it))
        .draw()?;
    for (place, Bar { label: name, from, to, margin }) in bars.iter().enumerate() {
        let (y, color) = (count - 0.5 - place as f64, COLORS[usize::from(to < from)]);
        plot.draw_series([Rectangle::new(
            [(*from, y + 0.36), (*to, y - 0.36)],
            color.mix(0.8).filled(),
        )])?;
        plot.draw_series((*margin > 0.0).then(|| {
            PathElement::new([(to - margin, y), (to + margin, y)], BLACK.stroke_width(2))
        }))?;
        let (left, middle) = plot.backend_coord(&(across.start, y));
        area.draw_text(
            &label(name, LONGEST_LABEL),
            &text_style(HPos::Right, &BLACK),
            (left - 8, middle),
        )?;
    }
    plot.draw_series(chart.mark.map(|mark| PathElement::new([(mark, 0.0), (mark, count)], BLACK)))?;
    Ok(())
}

/// Each line is named at its end, so the chart can be read in black and white.
fn lines(
    area: &Area<'_>,
    chart: &Chart,
    (along, curves): (&str, &[Curve]),
    voice: &Voice,
) -> Drawn {
    const LONGEST: usize = 22;
    const LINE: i32 = 16;
    let points = || curves.iter().flat_map(|it| &it.points);
    let across = span(points().map(|[x, ..]| *x))?;
    let up = span(points().flat_map(|[_, y, margin]| [y - margin, y + margin]).chain(chart.mark))?;
    let mut plot = ChartBuilder::on(area)
        .margin(12)
        .margin_right(room_for(curves.iter().map(|it| &it.label), LONGEST))
        .x_label_area_size(50)
        .y_label_area_size(64)
        .build_cartesian_2d(across.clone(), up)?;
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(FONT)
        .x_desc(along)
        .y_desc(&chart.measure)
        .x_label_formatter(&|it| voice.number(*it))
        .y_label_formatter(&|it| voice.number(*it))
        .draw()?;
    plot.draw_series(
        chart.mark.map(|mark| {
            PathElement::new([(across.start, mark), (across.end, mark)], BLACK.mix(0.6))
        }),
    )?;
    let mut names = Vec::new();
    for (Curve { label: name, points }, color) in curves.iter().zip(COLORS.iter().cycle()) {
        let edge = |way: f64| points.iter().map(move |[x, y, margin]| (*x, y + way * margin));
        plot.draw_series([Polygon::new(
            Vec::from_iter(edge(1.0).chain(edge(-1.0).rev())),
            color.mix(0.15),
        )])?;
        plot.draw_series(
            LineSeries::new(edge(0.0), color.filled().stroke_width(2))
                .point_size(if points.len() > 40 { 0 } else { 3 }),
        )?;
        names.extend(
            points.last().map(|[_, y, _]| (plot.backend_coord(&(across.end, *y)), name, color)),
        );
    }
    names.sort_by_key(|((_, y), ..)| *y);
    // They move down to clear each other, but keep room for those below.
    let (mut above, bottom) = (-LINE, area.dim_in_pixel().1 as i32);
    for (below, ((x, y), name, color)) in (1..=names.len() as i32).rev().zip(names) {
        above = y.min(bottom - LINE * below).max(above + LINE);
        area.draw_text(&label(name, LONGEST), &text_style(HPos::Left, color), (x + 6, above))?;
    }
    Ok(())
}
