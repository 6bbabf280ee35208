//! The Odds view: how the matchup's fights go, from the first round and on the tactics.

mod bar;
mod charts;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

pub use self::bar::bar;
use self::charts::Chart;
use super::app::{App, Notice};
use super::canvas::{Canvas, Hit, cut, fit, pointer};
use super::keys::Action;
use super::theme;
use super::views::{Offer, Pane, View};
use super::work::{Job, Task};
use crate::actor::Side;
use crate::analysis::{ExampleFight, Odds, Position, Survey};
use crate::engine::NoAnswer;
use crate::games::{AnySimulator, Matchup};
use crate::text::tr;
use crate::tune::survey;

const FIGHTS: [u64; 4] = [200, 2000, 8000, 20_000];

#[derive(Clone, Copy, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "example-")]
enum Pick {
    Win,
    Loss,
    Closest,
}

pub struct Findings {
    odds: Odds,
    survey: Survey,
    /// By [`Pick`].
    examples: [Option<ExampleFight>; 3],
}

#[derive(Default)]
pub struct OddsView {
    pub task: Task<Matchup, Findings>,
    pub cursor: usize,
    /// Among the charts that the ruleset has.
    pub chart: usize,
    zoomed: bool,
}

fn study(simulator: &dyn AnySimulator, job: &Job<Findings>) -> Result<(), NoAnswer> {
    let (mut all, mut exact) = (Survey::default(), None);
    for total in FIGHTS {
        let seeds = all.fights.len() as u64 + 1..total + 1;
        all = all.merged(survey(simulator, seeds, &job.watch)?);
        if total == FIGHTS[1] {
            exact = simulator.exact(&Position::default(), &job.watch)?.ok();
        }
        let examples = [all.typical_win(Side::A), all.typical_win(Side::B), all.closest()];
        job.post(Findings {
            odds: exact.unwrap_or_else(|| all.odds()),
            survey: all.clone(),
            examples,
        });
    }
    Ok(())
}

impl App {
    pub(super) fn settle_odds(&mut self) {
        let (task, matchup) = (&mut self.odds.task, self.session.matchup());
        if self.view != View::Odds {
            task.shelve();
        } else if task.question() != Some(matchup) {
            let simulator = self.session.simulator().clone();
            task.ask(matchup.clone(), move |job| study(&*simulator, job).unwrap_or_default());
        }
        self.odds.chart %= self.charts().len();
    }

    fn charts(&self) -> Vec<Chart> {
        let has_energy = self.session.playback().vitals[Side::A.first()].named("energy").is_some();
        Chart::VARIANTS
            .iter()
            .copied()
            .filter(|&chart| has_energy || chart != Chart::Energy)
            .collect()
    }

    pub(super) fn act_in_odds(&mut self, action: Action) {
        let (charts, view) = (self.charts().len(), &mut self.odds);
        match action {
            Action::NextPane | Action::Right => view.chart += 1,
            Action::PreviousPane | Action::Left => view.chart += charts - 1,
            Action::Zoom => view.zoomed ^= true,
            Action::Cancel => view.zoomed = false,
            Action::Activate if !view.zoomed => self.open_example(),
            _ => {
                view.cursor =
                    action.moved(view.cursor, Pick::VARIANTS.len(), 3).unwrap_or(view.cursor)
            }
        }
    }

    fn open_example(&mut self) {
        let Some(findings) = self.odds.task.answer() else { return };
        let Some(ExampleFight { seed, .. }) = findings.examples[self.odds.cursor] else {
            return self.notice = Some(Notice::info(tr!(self.voice, "example-none")));
        };
        self.session.watch_fight(seed);
        self.show_fight();
        let (seed, again, undo) = (seed.to_string(), Action::Restart.key(), Action::Undo.key());
        self.notice = Some(Notice::info(tr!(self.voice, "example-opened", seed, again, undo)));
    }

    pub(super) fn odds_hint(&self) -> String {
        let id: &str = self.charts()[self.odds.chart].into();
        self.voice.render(id, Some("help"), &[]).unwrap_or_default()
    }

    pub(super) fn odds_offers(&self) -> Vec<Offer> {
        vec![
            (Action::Activate, "offer-open-fight"),
            (Action::NextPane, "offer-plot"),
            (Action::Zoom, "offer-zoom"),
            (Action::Ruleset, "offer-ruleset"),
        ]
    }

    pub(super) fn draw_odds(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, findings, one) = (&self.voice, self.odds.task.answer(), Constraint::Length(1));
        let [top, about, body] = Layout::vertical([one, one, Constraint::Fill(1)]).areas(area);
        canvas.line(top, bar(voice, findings.map(|it| &it.odds), true, area.width.into()));
        let Some(findings) = findings else { return };
        let (fights, rounds) = (
            voice.count(findings.survey.fights.len() as u64),
            voice.fixed(findings.odds.mean_rounds, 1),
        );
        canvas.line(
            about,
            Span::styled(format!(" {}", tr!(voice, "odds-about", fights, rounds)), theme::DIM),
        );

        let charts = self.charts();
        let [upper, lower] = Layout::vertical([Constraint::Fill(1); 2]).areas(body);
        let [first, second, third] = Layout::horizontal([Constraint::Fill(1); 3]).areas(upper);
        let [lines, summary] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(third.width.max(34))])
                .areas(lower);
        let lines = Layout::horizontal(vec![Constraint::Fill(1); charts.len() - 3]).split(lines);
        for (index, (chart, &own)) in
            charts.into_iter().zip([first, second, third].iter().chain(&*lines)).enumerate()
        {
            let focused = index == self.odds.chart;
            if focused || !self.odds.zoomed {
                let area = if self.odds.zoomed { body } else { own };
                canvas.hit(
                    area,
                    Hit::Row {
                        pane: Pane::Plot,
                        row: 0,
                        column: index,
                        then: focused.then_some(Action::Zoom),
                    },
                );
                let inner = canvas.titled(area, &voice.word(chart.into()), focused);
                chart.draw(canvas, inner, &findings.survey);
            }
        }
        if !self.odds.zoomed {
            let inner = canvas.titled(summary, &tr!(voice, "odds-summary"), false);
            self.draw_summary(canvas, inner, findings);
        }
    }

    fn draw_summary(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        Findings { survey, examples, .. }: &Findings,
    ) {
        let (voice, width) = (&self.voice, usize::from(area.width));
        let column = (width - 16) / 2;
        let row = |label: String, cell: &dyn Fn(Side) -> String| {
            let cells = Side::BOTH.map(|side| {
                Span::styled(
                    format!("{:>column$}", cut(&cell(side), column - 1)),
                    theme::side(side),
                )
            });
            Line::from_iter([Span::raw(format!(" {}", fit(&label, 15)))].into_iter().chain(cells))
        };
        let to_kill = |side| match survey.rounds_to_kill(side) {
            Some((rounds, cut_short)) => {
                format!("{}{}", if cut_short { "≥" } else { "" }, voice.fixed(rounds, 1))
            }
            None => voice.word("value-unset"),
        };
        let figures = [
            row(String::new(), &|side| voice.names[side].clone()),
            row(tr!(voice, "odds-effective"), &|side| {
                voice.fixed(survey.effective_damage(side), 1)
            }),
            row(tr!(voice, "odds-to-kill"), &to_kill),
        ];
        area.rows().zip(figures).for_each(|(row, line)| canvas.line(row, line));
        for (index, (row, pick)) in area.rows().skip(4).zip(Pick::VARIANTS).enumerate() {
            let found = examples[index].map(|it| {
                tr!(voice, "example-found", rounds = u32::from(it.ending.rounds), health = it.life)
            });
            let found = found.unwrap_or_else(|| voice.word("nothing"));
            let label =
                fit(&voice.word(pick.into()), width.saturating_sub(found.chars().count() + 1));
            let selected = index == self.odds.cursor;
            let line =
                Line::from(vec![pointer(selected), label.into(), Span::styled(found, theme::DIM)]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.hit(
                row,
                Hit::Row { pane: Pane::Body, row: index, column: 0, then: Some(Action::Activate) },
            );
        }
    }
}
