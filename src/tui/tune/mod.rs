//! The Tune view: four tools that ask what a change would do.

mod fields;
mod sweep;
mod tables;
mod tools;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use strum::VariantArray;

use self::tools::{Ask, Found};
use super::app::{App, Notice};
use super::canvas::{Canvas, Hit, List, gauge};
use super::keys::Action;
use super::theme;
use super::views::{Offer, Pane, View};
use super::work::Task;
use crate::games::{Matchup, Part};
use crate::message::Message;
use crate::text::tr;
use crate::tune::{Axis, BalanceVerdict, TunableField};

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "tool-")]
enum Tool {
    #[default]
    Sweep,
    Weights,
    Balance,
    Roster,
}

const STEPS: [u32; 5] = [1, 2, 5, 10, 20];

#[derive(Default)]
pub struct TuneView {
    pub task: Task<(Matchup, Ask), Result<Found, Message>>,
    tool: Tool,
    tunables: Vec<TunableField>,
    /// In `knobs`.
    field: usize,
    /// The heat map's second field, by name.
    pinned: Option<String>,
    /// How many times the sweep's span has been widened.
    zoom: i32,
    /// The cursor in a sweep, as row and column. Without one, it is on the present values.
    point: Option<(usize, usize)>,
    /// The cursor in the weights or the roster.
    row: usize,
    /// In [`Part::ALL`] and [`STEPS`].
    part: usize,
    steps: usize,
    /// In twentieths, from an even fight.
    lean: i32,
}

impl App {
    fn tune_question(&self) -> Option<Ask> {
        let view = &self.tune;
        let tunable = view.tunables.get(view.field)?.clone();
        let pinned =
            view.tunables.iter().find(|it| Some(it.name()) == view.pinned && **it != tunable);
        let axis = |tunable: TunableField, points| {
            let usual = Axis::usual_stride(&tunable, points);
            Axis::around(tunable, points, Axis::widened(usual, view.zoom))
        };
        Some(match (view.tool, pinned) {
            (Tool::Sweep, Some(down)) => {
                Ask::Sweep(Box::new(axis(tunable, 7)), Some(Box::new(axis(down.clone(), 7))))
            }
            (Tool::Sweep, None) => Ask::Sweep(Box::new(axis(tunable, 21)), None),
            (Tool::Weights, _) => Ask::Weights(Part::ALL[view.part], STEPS[view.steps]),
            (Tool::Balance, _) => Ask::Balance(tunable, f64::from(10 + view.lean) / 20.0),
            (Tool::Roster, _) => Ask::Roster,
        })
    }

    pub(super) fn settle_tune(&mut self) {
        if self.view != View::Tune {
            return self.tune.task.shelve();
        }
        let matchup = self.session.matchup();
        if self.tune.task.question().is_none_or(|(asked, _)| asked != matchup) {
            let selected = self.tune.tunables.get(self.tune.field).map(TunableField::name);
            self.tune.tunables =
                Part::ALL.into_iter().flat_map(|part| TunableField::all(matchup, part)).collect();
            self.tune.field = self
                .tune
                .tunables
                .iter()
                .position(|tunable| Some(tunable.name()) == selected)
                .unwrap_or(0);
        }
        let Some(ask) = self.tune_question() else { return };
        if self.tune.task.question().is_none_or(|(asked, old)| asked != matchup || *old != ask) {
            let (question, library) = ((matchup.clone(), ask), self.library.clone());
            (self.tune.point, self.tune.row) = (None, 0);
            self.tune
                .task
                .ask(question.clone(), move |job| question.1.answer(&question.0, &library, job));
        }
    }

    fn found(&self) -> Option<&Found> {
        self.tune.task.answer()?.as_ref().ok()
    }

    pub(super) fn act_in_tune(&mut self, action: Action) {
        let (rows, page) =
            (self.found().map_or(0, Found::rows), self.painted.height_of(List::Pane(Pane::Body)));
        let (view, tools) = (&mut self.tune, Tool::VARIANTS);
        let more = match action {
            Action::Raise => 1,
            Action::Lower => -1,
            _ => 0,
        };
        let sideways = isize::from(action == Action::Right) - isize::from(action == Action::Left);
        match (action, view.tool) {
            (Action::NextPane, tool) => view.tool = tools[(tool as usize + 1) % tools.len()],
            (Action::PreviousPane, tool) => {
                view.tool = tools[(tool as usize + tools.len() - 1) % tools.len()]
            }
            (Action::Activate, _) => self.apply_finding(),
            (Action::Find, Tool::Sweep | Tool::Balance) => self.find_field(),
            (Action::Mark, Tool::Sweep) => {
                let name = view.tunables.get(view.field).map(TunableField::name);
                view.pinned = name.filter(|_| view.pinned.is_none());
                self.notice = view
                    .pinned
                    .as_ref()
                    .map(|_| Notice::info(tr!(self.voice, "tune-pinned", key = action.key())));
            }
            (Action::Cancel, _) => view.pinned = None,
            (_, Tool::Sweep) if more != 0 => view.zoom = (view.zoom + more).clamp(-8, 8),
            (Action::Left | Action::Right, Tool::Sweep) => self.move_in_sweep(0, sideways),
            (Action::MoveUp, Tool::Sweep) => self.move_in_sweep(-1, 0),
            (Action::MoveDown, Tool::Sweep) => self.move_in_sweep(1, 0),
            (_, Tool::Weights) if more != 0 => {
                view.steps = view.steps.saturating_add_signed(more as isize).min(STEPS.len() - 1)
            }
            (Action::Left | Action::Right, Tool::Weights) => {
                view.part = (view.part as isize + sideways).rem_euclid(3) as usize
            }
            (_, Tool::Balance) if more != 0 || sideways != 0 => {
                view.lean = (view.lean + more + sideways as i32).clamp(-9, 9)
            }
            (_, Tool::Sweep | Tool::Balance) => {
                if let Some(field) = action.moved(view.field, view.tunables.len(), page) {
                    self.choose_field(field);
                }
            }
            (_, Tool::Weights | Tool::Roster) => {
                view.row = action.moved(view.row, rows, page).unwrap_or(view.row)
            }
        }
    }

    pub(super) fn choose_field(&mut self, field: usize) {
        (self.tune.field, self.tune.zoom) = (field, 0);
    }

    pub(super) fn point_in_tune(&mut self, pane: Pane, row: usize, column: usize) {
        match (pane, self.tune.tool) {
            (Pane::Tabs, _) => self.tune.tool = Tool::VARIANTS[column],
            (Pane::Plot, _) => self.tune.point = Some((row, column)),
            (_, Tool::Sweep | Tool::Balance) => self.choose_field(row),
            (_, Tool::Weights | Tool::Roster) => self.tune.row = row,
        }
    }

    /// As one edit, which undo takes back.
    fn apply_finding(&mut self) {
        let turns = match self.found() {
            Some(Found::Sweep(sweep)) => {
                let (row, column) = self.sweep_cursor(sweep);
                let down = sweep.down.iter().map(|down| (&down.tunable, down.values[row]));
                down.chain([(&sweep.across.tunable, sweep.across.values[column])]).collect()
            }
            Some(Found::Weights(_, weights)) => {
                Vec::from_iter(weights.get(self.tune.row).map(|it| (&it.tunable, it.to)))
            }
            Some(Found::Balance(balance)) if balance.verdict != BalanceVerdict::OutOfReach => {
                vec![(&balance.tunable, balance.best.value)]
            }
            _ => Vec::new(),
        };
        let before = self.session.matchup().clone();
        let turned = turns
            .into_iter()
            .try_fold(before.clone(), |so_far, (tunable, value)| tunable.turned(&so_far, value));
        let done = turned.and_then(|turned| self.session.change_to(turned));
        self.notice = match (done, self.voice.change(&before, self.session.matchup())) {
            (Err(problem), _) => Some(Notice::error(self.voice.say(&problem.describe()))),
            (_, change) => change.map(|change| {
                Notice::info(tr!(self.voice, "tune-applied", change, undo = Action::Undo.key()))
            }),
        };
        self.after_edit();
    }

    pub(super) fn tune_hint(&self) -> String {
        self.voice.render(self.tune.tool.into(), Some("help"), &[]).unwrap_or_default()
    }

    pub(super) fn tune_offers(&self) -> Vec<Offer> {
        let (apply, find) = ((Action::Activate, "offer-apply"), (Action::Find, "offer-find"));
        let own = match (self.tune.tool, &self.tune.pinned) {
            (Tool::Sweep, None) => {
                vec![apply, (Action::Mark, "offer-pin"), (Action::Raise, "offer-wider"), find]
            }
            (Tool::Sweep, Some(_)) => vec![
                apply,
                (Action::MoveDown, "offer-row"),
                (Action::Mark, "offer-unpin"),
                (Action::Raise, "offer-wider"),
            ],
            (Tool::Weights, _) => {
                vec![apply, (Action::Right, "offer-whose"), (Action::Raise, "offer-steps")]
            }
            (Tool::Balance, _) => vec![apply, (Action::Right, "offer-target"), find],
            (Tool::Roster, _) => Vec::new(),
        };
        [vec![(Action::NextPane, "offer-tool")], own, vec![(Action::Undo, "offer-undo")]].concat()
    }

    pub(super) fn draw_tune(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, view) = (&self.voice, &self.tune);
        let [tabs, mut area] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let names = Tool::VARIANTS.iter().enumerate().map(|(column, tool)| {
            (voice.word(tool.into()), Hit::Row { pane: Pane::Tabs, row: 0, column, then: None })
        });
        canvas.tabs(tabs, names, view.tool as usize, 3);
        if matches!(view.tool, Tool::Sweep | Tool::Balance) {
            let list = Constraint::Length((area.width / 3 + 4).min(44));
            let [fields, rest] = Layout::horizontal([list, Constraint::Fill(1)]).areas(area);
            self.draw_fields(canvas, fields);
            area = rest;
        }
        let Some((matchup, ask)) = view.task.question() else { return };
        let inner = canvas.titled(area, &ask.title(voice, matchup), false);
        let padded = inner.inner(Margin::new(1, 0));
        match view.task.answer() {
            Some(Ok(Found::Sweep(sweep))) => self.draw_sweep(canvas, inner, sweep),
            Some(Ok(Found::Weights(odds, weights))) => {
                self.draw_weights(canvas, inner, odds, weights)
            }
            Some(Ok(Found::Balance(balance))) => canvas.paragraph(
                padded,
                &voice.balance(matchup, balance).join("\n\n"),
                theme::PLAIN,
            ),
            Some(Ok(Found::Roster(roster, names))) => {
                self.draw_roster(canvas, inner, roster, names)
            }
            Some(Err(refusal)) => canvas.paragraph(padded, &voice.say(refusal), theme::ERROR),
            None => {
                let share = view.task.progress().unwrap_or(0.0);
                let (label, done) = (tr!(voice, "odds-working"), format!("{:.0}%", share * 100.0));
                canvas.line(
                    padded,
                    gauge(&label, share, &done, 4, padded.width.into(), theme::PLAIN),
                );
            }
        }
    }
}
