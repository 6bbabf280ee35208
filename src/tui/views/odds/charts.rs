//! The Odds view's plots.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::{BySide, Side};
use crate::analysis::{Estimate, Odds, Survey};
use crate::text::tr;
use crate::tui::canvas::{Canvas, cut};
use crate::tui::theme;
use crate::tui::widgets::plot::{Bins, Plot, Scale, Series, Stroke, highest};

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "chart-")]
pub enum Chart {
    Length,
    HealthLeft,
    Damage,
    Won,
    Health,
    Energy,
}

/// One side's part of a chart: a caption, and weighted values.
type Histogram = (String, Vec<(i64, f64)>);

impl Chart {
    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, survey: &Survey) {
        let voice = canvas.voice;
        match self {
            Chart::Length => {
                let rounds = Vec::from_iter(
                    survey.fights.iter().map(|it| (i64::from(it.ending.rounds), 1.0)),
                );
                let bins = Bins::new(1, usual_end(survey) as i64, area.width);
                let [upper, foot] =
                    Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
                let filled = bins.fill(rounds);
                bins.draw(canvas, upper, &filled, highest(filled.iter().copied()), theme::PLAIN);
                bins.draw_scale(canvas, foot, |round| voice.number(round));
            }
            Chart::HealthLeft => draw_histograms(
                canvas,
                area,
                BySide::from_fn(|side| {
                    let left =
                        Vec::from_iter(survey.won_by(side).map(|win| (i64::from(win.life), 1.0)));
                    let mean = left.iter().map(|(health, _)| *health as f64).sum::<f64>()
                        / left.len() as f64;
                    (
                        if left.is_empty() {
                            voice.word("nothing")
                        } else {
                            tr!(voice, "odds-mean", mean = voice.fixed(mean, 0))
                        },
                        left,
                    )
                }),
            ),
            Chart::Damage => draw_histograms(
                canvas,
                area,
                BySide::from_fn(|side| {
                    let (blows, attacks) = (
                        &survey.blows[side],
                        survey.blows[side].values().sum::<u64>().max(1) as f64,
                    );
                    let wounds = Vec::from_iter(
                        blows
                            .range(1..)
                            .map(|(&damage, &count)| (damage.into(), count as f64 / attacks)),
                    );
                    let harmless = blows.get(&0).map_or(0.0, |&count| count as f64 / attacks);
                    // No sample shows that an attack always does harm, or never does.
                    let share =
                        voice.score(Estimate::of_mean(harmless, harmless, attacks as u64), 0);
                    (tr!(voice, "odds-harmless", share), wounds)
                }),
            ),
            Chart::Won => draw_won(canvas, area, survey),
            Chart::Health => draw_means(canvas, area, survey, 0),
            Chart::Energy => draw_means(canvas, area, survey, 1),
        }
    }
}

/// The round by which all but one fight in 500 have ended.
fn usual_end(survey: &Survey) -> usize {
    let mut rounds = Vec::from_iter(survey.fights.iter().map(|fight| fight.ending.rounds));
    let place = rounds.len() - 1 - rounds.len() / 500;
    (*rounds.select_nth_unstable(place).1).into()
}

fn draw_histograms(canvas: &mut Canvas<'_>, area: Rect, sides: BySide<Histogram>) {
    let values = sides.0.iter().flat_map(|(_, values)| values).map(|(value, _)| *value);
    let bins = Bins::new(1, values.max().unwrap_or(1), area.width);
    let filled = BySide::from_fn(|side| bins.fill(sides[side].1.iter().copied()));
    let (top, one, voice) = (highest(filled.0.concat()), Constraint::Length(1), canvas.voice);
    let width = usize::from(area.width);
    let is_crowded = |&side: &Side| voice.names[side].width() + sides[side].0.width() >= width;
    let rows = if Side::BOTH.iter().any(is_crowded) { 2 } else { 1 };
    let caption = Constraint::Length(rows);
    let height = Constraint::Length(area.height.saturating_sub(2 * rows + 1) / 2);
    let [caption_a, a, caption_b, b, foot] =
        Layout::vertical([caption, height, caption, height, one]).areas(area);
    for (side, caption, area) in [(Side::A, caption_a, a), (Side::B, caption_b, b)] {
        let note = Line::styled(sides[side].0.clone(), theme::DIM);
        canvas.line(caption.rows().next_back().unwrap_or(caption), note.right_aligned());
        let name = cut(&voice.names[side], width);
        canvas.line(caption, Span::styled(name, theme::side(side).not_dim()));
        bins.draw(canvas, area, &filled[side], top, theme::side(side));
    }
    bins.draw_scale(canvas, foot, |value| voice.number(value));
}

fn draw_means(canvas: &mut Canvas<'_>, area: Rect, survey: &Survey, bar: usize) {
    let (voice, end) = (canvas.voice, usual_end(survey));
    let means = BySide::from_fn(|side| {
        survey.means(side, bar).into_iter().take(end + 1).collect::<Vec<_>>()
    });
    let y = Scale::new(0.0, highest(means.0.concat()), |mean| voice.fixed(mean, 0));
    draw_by_round(canvas, area, &means, end, y);
}

/// With room to spare, the figures stand beside the plot.
fn draw_won(canvas: &mut Canvas<'_>, area: Rect, survey: &Survey) {
    const TABLE: u16 = 28;
    let (voice, end) = (canvas.voice, usual_end(survey));
    let chances = BySide::from_fn(|side| survey.chances_by_round(side, end));
    let beside = if area.width >= 2 * TABLE { TABLE } else { 0 };
    let [plot, table] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(area);
    let top = (highest(chances.0.concat()) * 10.0).ceil() / 10.0;
    draw_by_round(canvas, plot, &chances, end, Scale::new(0.0, top, |it| voice.percent(it)));

    let row = |lead: String, cell: &dyn Fn(Side) -> String| {
        let cells =
            Side::BOTH.map(|side| Span::styled(format!("{:>10}", cell(side)), theme::side(side)));
        Line::from_iter([Span::raw(format!("{lead:>7}"))].into_iter().chain(cells))
    };
    let sample = Odds { fights: Some(survey.fights.len() as u64), ..Odds::default() };
    let stride = end.div_ceil(usize::from(table.height.max(2)) - 1);
    let rounds = Vec::from_iter((1..=end).rev().step_by(stride)).into_iter().rev();
    let rows = rounds
        .map(|round| row(round.to_string(), &|side| voice.share(chances[side][round], &sample, 1)));
    let heading = row(tr!(voice, "odds-round"), &|side| cut(&voice.names[side], 9));
    canvas.lines(table, [heading].into_iter().chain(rows));
}

/// Each side's figures are from round 0 to the `end`.
fn draw_by_round(
    canvas: &mut Canvas<'_>,
    area: Rect,
    figures: &BySide<Vec<f64>>,
    end: usize,
    y: Scale,
) {
    let voice = canvas.voice;
    let series =
        [(Side::A, Stroke::Solid), (Side::B, Stroke::Dotted)].map(|(side, stroke)| Series {
            points: (0..).map(f64::from).zip(figures[side].iter().copied()).collect(),
            style: theme::side(side),
            stroke,
        });
    let room = usize::from(area.width);
    let names = Vec::from_iter(Side::BOTH.iter().zip(&series).map(|(&side, it)| {
        let name = cut(&voice.names[side], room.saturating_sub(3));
        Span::styled(format!(" {}{name}", it.stroke.sample()), it.style)
    }));
    let on_a_row = if names.iter().map(Span::width).sum::<usize>() > room { 1 } else { 2 };
    let rows = names.chunks(on_a_row).map(|names| Line::from(names.to_vec()).right_aligned());
    let [legend, rest] =
        Layout::vertical([Constraint::Length(rows.len() as u16), Constraint::Fill(1)]).areas(area);
    canvas.lines(legend, rows);
    let x = Scale::new(0.0, end as f64, |round| voice.number(round)).ends_only();
    Plot { x, y, series: series.into(), marks: Vec::new() }.draw(canvas, rest);
}
