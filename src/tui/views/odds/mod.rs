//! The Odds view: how the matchup's fights go, from the first round and on the tactics.

mod charts;
mod guesses;
mod members;
mod report;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use self::charts::Chart;
use self::guesses::{GUESSES, GuessesPage};
use self::report::{OddsReport, work_out};
use crate::actor::{BySide, Side};
use crate::tui::flows::reports::no_result_yet;

use crate::analysis::{ExampleFight, KillTime};
use crate::games::Matchup;
use crate::session::Session;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, below, fit, pointer, wrap};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{PAGE_WIDTH, Pager};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::search::search_list;
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::theme;
use crate::tui::view::View;
use crate::tui::widgets::columns::side_by_side;
use crate::tui::widgets::odds_bar::odds_bar;
use crate::tui::widgets::unplayed::Unplayed;

use crate::workers::{AnyTask, Priority, Task};

const CHARTS: Pane = Pane("charts");
const EXAMPLES: Pane = Pane("examples");
const ROOM_FOR_THREE: u16 = 66;
/// The rows that the plots need, and that the rest of the screen takes.
const PLOTS_AND_CHROME: u16 = 24;

#[derive(Clone, Copy, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "example-")]
enum ExampleKind {
    Win,
    Loss,
    Closest,
}

pub struct OddsView {
    task: Task<Matchup, OddsReport>,
    cursor: usize,
    /// Among the charts that the ruleset has.
    chart: usize,
    zoomed: bool,
    /// Where a team's table and the plots do not both fit, whether the plots have the screen.
    shows_plots: bool,
    /// The first member in view.
    top: usize,
    unplayed: Unplayed,
    guesses: GuessesPage,
}

impl Default for OddsView {
    fn default() -> OddsView {
        OddsView {
            task: Task::new(Priority::Long),
            cursor: 0,
            chart: 0,
            zoomed: false,
            shows_plots: false,
            top: 0,
            unplayed: Unplayed::default(),
            guesses: GuessesPage::default(),
        }
    }
}

fn charts(session: &Session) -> Vec<Chart> {
    let has_energy = session.playback().vitals[Side::A.first()].named("energy").is_some();
    Chart::VARIANTS.iter().copied().filter(|&chart| has_energy || chart != Chart::Energy).collect()
}

impl View for OddsView {
    fn name(&self) -> ViewName {
        "odds"
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        match action {
            KeyAction::Guesses => {
                self.guesses.is_open = !self.guesses.is_open || context.showing != self.name();
                return Effects::show(self.name());
            }
            KeyAction::Cancel if self.guesses.is_open => self.guesses.is_open = false,
            _ if self.guesses.is_open => {
                self.guesses.move_cursor(action, context.painted.height_of(GUESSES))
            }
            KeyAction::Report => {
                return self
                    .task
                    .answer()
                    .map_or_else(|| no_result_yet(&context.voice), OddsReport::ask_for_page);
            }
            KeyAction::Explain => return explain_unplayed(context),
            KeyAction::Picture => self.shows_plots ^= true,
            KeyAction::NextPane | KeyAction::Right | KeyAction::Cancel
                if self.shows_members_alone(context) =>
            {
                self.shows_plots = true
            }
            _ if self.shows_members_alone(context) => {
                self.top = action
                    .moved(self.top, members::longer_side(context.session.matchup()).into(), 5)
                    .unwrap_or(self.top);
            }
            KeyAction::NextPane | KeyAction::Right => self.chart += 1,
            KeyAction::PreviousPane | KeyAction::Left => {
                self.chart += charts(&context.session).len() - 1
            }
            KeyAction::Find => {
                let names =
                    ExampleKind::VARIANTS.iter().map(|kind| context.voice.word(kind.into()));
                return search_list(&context.voice, names.zip(0..)).then_in(
                    |view: &mut OddsView, row, _| {
                        (view.cursor, view.zoomed) = (row, false);
                        Effects::none()
                    },
                );
            }
            KeyAction::Zoom => self.zoomed ^= true,
            KeyAction::Cancel => self.zoomed = false,
            KeyAction::Activate if !self.zoomed => return self.open_example(&context.voice),
            _ => {
                self.cursor =
                    action.moved(self.cursor, ExampleKind::VARIANTS.len(), 3).unwrap_or(self.cursor)
            }
        }
        Effects::none()
    }

    fn click(&mut self, pane: Pane, row: usize, column: usize, _: &mut ViewContext) -> Effects {
        if pane == CHARTS {
            self.chart = column;
        } else if pane == GUESSES {
            self.guesses.cursor = row;
        } else {
            self.cursor = row;
        }
        Effects::none()
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        self.chart %= charts(&context.session).len();
        self.unplayed.keep_in_step(context.session.matchup());
    }

    fn ask_tasks(&mut self, ViewContext { session, .. }: &ViewContext) {
        self.guesses.ask_task(session.matchup());
        if !self.task.is_about(session.matchup()) {
            // The last report stays in view meanwhile, unless it is about other members.
            if self.task.question().is_some_and(|old| old.sizes() != session.matchup().sizes()) {
                self.task.take_answer();
            }
            let simulator = session.simulator().clone();
            self.task.ask(session.matchup().clone(), move |job| work_out(&*simulator, job));
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task, &mut self.guesses.task]
    }

    fn claims(&self) -> &'static [KeyAction] {
        &[KeyAction::Guesses]
    }

    fn hint(&self, context: &ViewContext) -> String {
        if self.guesses.is_open {
            return self
                .guesses
                .hint(context.session.matchup(), &context.voice)
                .unwrap_or_default();
        }
        if self.shows_members_alone(context) {
            return tr!(context.voice, "risk-legend");
        }
        let id: &str = charts(&context.session)[self.chart].into();
        context.voice.render(id, Some("help"), &[]).unwrap_or_default()
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        if self.guesses.is_open {
            return vec![
                (KeyAction::Cancel, "offer-return"),
                (KeyAction::Ruleset, "offer-ruleset"),
            ];
        }
        if self.shows_members_alone(context) {
            return vec![
                (KeyAction::Picture, "offer-plots"),
                (KeyAction::Guesses, "offer-guesses"),
                (KeyAction::Ruleset, "offer-ruleset"),
            ];
        }
        let members = is_crowded(context).then_some((KeyAction::Picture, "offer-members"));
        members
            .into_iter()
            .chain([
                (KeyAction::Activate, "offer-open-fight"),
                (KeyAction::Guesses, "offer-guesses"),
                (KeyAction::NextPane, "offer-plot"),
                (KeyAction::Zoom, "offer-zoom"),
                (KeyAction::Ruleset, "offer-ruleset"),
            ])
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let (voice, report, one) = (&context.voice, self.task.answer(), Constraint::Length(1));
        let [top, about, mut body] = Layout::vertical([one, one, Constraint::Fill(1)]).areas(area);
        canvas.line(
            top,
            odds_bar(voice, report.map(|it| &it.prospects.odds), true, area.width.into()),
        );
        if self.guesses.is_open {
            return self.guesses.draw(canvas, about.union(body), context.session.matchup());
        }
        if let Some(reason) = self.task.failure() {
            canvas.paragraph(body.inner(Margin::new(1, 0)), &voice.say(reason), theme::ERROR);
        }
        let Some(report) = report else { return };
        let (fights, rounds) = (
            voice.count(report.survey.fights.len() as u64),
            voice.fixed(report.prospects.odds.mean_rounds, 1),
        );
        canvas.line(
            about,
            Span::styled(format!(" {}", tr!(voice, "odds-about", fights, rounds)), theme::DIM),
        );

        if let Some(line) = self.unplayed.line(voice, body.width.into()) {
            canvas.line(body, Span::styled(format!(" {line}"), theme::WARNING));
            body = below(body, 1);
        }
        let matchup = context.session.matchup();
        if self.shows_members_alone(context) {
            return members::draw(canvas, body, self.top, matchup, &report.prospects);
        }
        if !matchup.is_duel() && !is_crowded(context) && !self.zoomed {
            let height = members::height(matchup);
            members::draw(canvas, Rect { height, ..body }, 0, matchup, &report.prospects);
            body = below(body, height.into());
        }
        let charts = charts(&context.session);
        let [upper, lower] = Layout::vertical([Constraint::Fill(1); 2]).areas(body);
        let [first, second, third] = Layout::horizontal([Constraint::Fill(1); 3]).areas(upper);
        let [lines, summary] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(third.width.max(34))])
                .areas(lower);
        // Where only two fit below, energy and health take turns in the second place.
        let room = if lines.width < ROOM_FOR_THREE { 2 } else { charts.len() - 3 };
        let lines = Layout::horizontal(vec![Constraint::Fill(1); room]).split(lines);
        let places =
            Vec::from_iter([first, second, third].into_iter().chain(lines.iter().copied()));
        let last = places.len() - 1;
        for (place, &own) in places.iter().enumerate() {
            let index = if place == last { self.chart.max(last) } else { place };
            let (chart, focused) = (charts[index], index == self.chart);
            let more = if place == last && index + 1 < charts.len() { " ›" } else { "" };
            if focused || !self.zoomed {
                let area = if self.zoomed { body } else { own };
                canvas.clickable(
                    area,
                    ClickTarget::Row {
                        pane: CHARTS,
                        row: 0,
                        column: index,
                        then: focused.then_some(KeyAction::Zoom),
                    },
                );
                let inner = canvas.titled(area, &(voice.word(chart.into()) + more), focused);
                chart.draw(canvas, inner, &report.survey);
            }
        }
        if !self.zoomed {
            let inner = canvas.titled(summary, &tr!(voice, "odds-summary"), false);
            self.draw_summary(canvas, inner, report);
        }
    }
}

/// Whether there are teams, and no room for both their table and the plots.
fn is_crowded(ViewContext { session, screen, .. }: &ViewContext) -> bool {
    !session.matchup().is_duel()
        && screen.height < members::height(session.matchup()) + PLOTS_AND_CHROME
}

fn explain_unplayed(ViewContext { session, voice, .. }: &ViewContext) -> Effects {
    let sentences = voice.unplayed(session.matchup());
    let lines =
        sentences.iter().flat_map(|it| wrap(it, PAGE_WIDTH - 2).into_iter().chain([String::new()]));
    let lines = Vec::from_iter(lines.map(|line| Line::from(format!(" {line}"))));
    if lines.is_empty() {
        Effects::none()
    } else {
        Effects::page(Pager::new(tr!(voice, "unplayed-title"), lines))
    }
}

impl OddsView {
    fn shows_members_alone(&self, context: &ViewContext) -> bool {
        is_crowded(context) && !self.shows_plots
    }

    fn open_example(&self, voice: &Voice) -> Effects {
        let Some(report) = self.task.answer() else { return Effects::none() };
        let Some(ExampleFight { seed, .. }) = report.examples[self.cursor] else {
            return Effects::info(tr!(voice, "example-none"));
        };
        let play = SessionWork::new(move |session, watch| Ok(session.watch_fight(seed, watch)?));
        play.then(move |(), context| {
            let (seed, again, undo) =
                (seed.to_string(), KeyAction::Restart.key(), KeyAction::Undo.key());
            let notice = Effects::info(tr!(context.voice, "example-opened", seed, again, undo));
            notice.and(Effects::request(ViewRequest::ShowFight))
        })
    }

    fn draw_summary(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        OddsReport { survey, examples, kill_times, .. }: &OddsReport,
    ) {
        let (voice, width) = (canvas.voice, usize::from(area.width));
        let row = |label: String, cell: &dyn Fn(Side) -> String| (label, BySide::from_fn(cell));
        let to_kill = |side| match kill_times[side] {
            Some(KillTime::Rounds(rounds)) => rounds.to_string(),
            Some(KillTime::MoreThan(rounds)) => format!(">{rounds}"),
            None => voice.word("value-unset"),
        };
        let figures = [
            row(String::new(), &|side| voice.names[side].clone()),
            row(tr!(voice, "odds-effective"), &|side| {
                voice.fixed(survey.effective_damage(side), 1)
            }),
            row(tr!(voice, "odds-to-kill"), &to_kill),
        ];
        let note = Line::styled(format!(" {}", tr!(voice, "odds-to-kill-note")), theme::DIM);
        canvas.lines(area, side_by_side(&figures, width).into_iter().chain([note]));
        for (index, (row, kind)) in area.rows().skip(4).zip(ExampleKind::VARIANTS).enumerate() {
            let found = examples[index].map(|it| {
                tr!(voice, "example-found", rounds = u32::from(it.ending.rounds), health = it.life)
            });
            let found = found.unwrap_or_else(|| voice.word("nothing"));
            let label =
                fit(&voice.word(kind.into()), width.saturating_sub(found.chars().count() + 1));
            let selected = index == self.cursor;
            let line =
                Line::from(vec![pointer(selected), label.into(), Span::styled(found, theme::DIM)]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.clickable(
                row,
                ClickTarget::Row {
                    pane: EXAMPLES,
                    row: index,
                    column: 0,
                    then: Some(KeyAction::Activate),
                },
            );
        }
    }
}
