//! The Tune view: the tools that ask what a change would do.

mod entrants;
mod fields;
mod report;
mod roster;
mod search;
mod standings;
mod state;
mod study;
mod study_question;
mod study_screen;
mod study_settings;
mod study_state;
mod sweep;
mod tables;
mod tools;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

pub use self::state::TuneView;
use self::state::{STEPS, SWEEP_PLOT, TOOL_TABS, TUNE_LIST, Tool};
use self::tools::ToolResult;
use crate::games::Owner;
use crate::text::{printable, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, gauge};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::theme;
use crate::tui::view::{Needs, View};
use crate::tune::TunableField;
use crate::workers::AnyTask;

impl TuneView {
    fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.studies.cursor, self.studies.shift) = (tool, 0, 0);
    }

    fn find_entrant(&self, ViewContext { voice, .. }: &ViewContext) -> Effects {
        let items = self.roster.all.iter().enumerate().map(|(index, entrant)| PickerItem {
            detail: printable(&entrant.whence(voice)),
            ..PickerItem::new(voice.name(&entrant.name), index)
        });
        Picker::new(voice.word(Tool::Roster.into()), items).then_in(
            |view: &mut TuneView, entrant, _| {
                view.roster.go_to(entrant);
                Effects::none()
            },
        )
    }
}

impl View for TuneView {
    fn name(&self) -> ViewName {
        "tune"
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        let matchup = context.session.matchup();
        if self.knobs_of.as_ref() != Some(matchup) {
            let selected = self.tunables.get(self.field).map(TunableField::name);
            self.tunables = Owner::ALL
                .into_iter()
                .flat_map(|owner| TunableField::all(matchup, owner))
                .collect();
            self.field = self
                .tunables
                .iter()
                .position(|tunable| Some(tunable.name()) == selected)
                .unwrap_or(0);
            self.knobs_of = Some(matchup.clone());
        }
        self.go_to_sought_weight();
    }

    fn ask_tasks(&mut self, context: &ViewContext) {
        if self.tool != Tool::Files {
            self.studies.history.forget();
        }
        if self.tool.has_page() {
            self.task.shelve();
            self.roster.standings.shelve();
            return self.ask_study(context);
        }
        self.studies.task.shelve();
        if self.tool == Tool::Roster {
            self.task.shelve();
            return self.roster.ask_tasks(context);
        }
        self.roster.hide();
        let Some(query) = self.query() else { return };
        let question = (context.session.matchup().clone(), query);
        if !self.task.is_about(&question) {
            let (matchup, query) = question.clone();
            (self.point, self.row) = (None, 0);
            self.task.ask_once(question, move |watch| query.answer(&matchup, watch));
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let [listing, standings] = self.roster.tasks();
        vec![&mut self.task, listing, standings, &mut self.studies.task, &mut self.studies.history]
    }

    fn hide(&mut self) {
        self.roster.hide();
        self.studies.history.forget();
    }

    fn receive(&mut self, request: &ViewRequest, _: &mut ViewContext) -> Effects {
        if let ViewRequest::FightersSaved = request {
            self.roster.hide();
        }
        Effects::none()
    }

    fn needs(&self, action: KeyAction) -> Needs {
        if matches!(action, KeyAction::Activate | KeyAction::Report) {
            Needs::Matchup
        } else {
            Needs::Nothing
        }
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let (rows, page) =
            (self.task.answer().map_or(0, ToolResult::rows), context.painted.height_of(TUNE_LIST));
        let tools = Tool::VARIANTS;
        let more = match action {
            KeyAction::Raise => 1,
            KeyAction::Lower => -1,
            _ => 0,
        };
        let sideways =
            isize::from(action == KeyAction::Right) - isize::from(action == KeyAction::Left);
        match (action, self.tool) {
            (KeyAction::NextPane, tool) => self.take_tool(tools[(tool as usize + 1) % tools.len()]),
            (KeyAction::PreviousPane, tool) => {
                self.take_tool(tools[(tool as usize + tools.len() - 1) % tools.len()])
            }
            (KeyAction::Report, _) => return self.report(context),
            (_, Tool::Compare | Tool::Optimize | Tool::Even | Tool::Why | Tool::Files) => {
                return self.update_study(action, context);
            }
            (KeyAction::Find, Tool::Roster) if self.roster.is_choosing() => {
                return self.find_entrant(context);
            }
            (KeyAction::Find, Tool::Roster) => return self.find_fighter(context),
            (_, Tool::Roster) => return self.roster.update(action, context),
            (KeyAction::Activate, _) => return self.apply_result(context),
            (KeyAction::Find, Tool::Sweep | Tool::Balance) => return self.find_field(context),
            (KeyAction::Find, Tool::Weights) => return self.find_weight(context),
            (KeyAction::Mark, Tool::Sweep) => {
                let name = self.tunables.get(self.field).map(TunableField::name);
                self.pinned = name.filter(|_| self.pinned.is_none());
                if self.pinned.is_some() {
                    return Effects::info(tr!(context.voice, "tune-pinned", key = action.key()));
                }
            }
            (KeyAction::Cancel, _) => self.pinned = None,
            (_, Tool::Sweep) if more != 0 => self.zoom = (self.zoom + more).clamp(-8, 8),
            (KeyAction::Left | KeyAction::Right, Tool::Sweep) => self.move_in_sweep(0, sideways),
            (KeyAction::MoveUp, Tool::Sweep) => self.move_in_sweep(-1, 0),
            (KeyAction::MoveDown, Tool::Sweep) => self.move_in_sweep(1, 0),
            (_, Tool::Weights) if more != 0 => {
                self.steps = self.steps.saturating_add_signed(more as isize).min(STEPS.len() - 1)
            }
            (KeyAction::Left | KeyAction::Right, Tool::Weights) => self.weigh_next_owner(sideways),
            (_, Tool::Balance) if more != 0 || sideways != 0 => {
                self.lean = (self.lean + more + sideways as i32).clamp(-9, 9)
            }
            (_, Tool::Sweep | Tool::Balance) => {
                if let Some(field) = action.moved(self.field, self.tunables.len(), page) {
                    self.choose_field(field);
                }
            }
            (_, Tool::Weights) => self.row = action.moved(self.row, rows, page).unwrap_or(self.row),
        }
        Effects::none()
    }

    fn click(&mut self, pane: Pane, row: usize, column: usize, _: &mut ViewContext) -> Effects {
        match (pane, self.tool) {
            (TOOL_TABS, _) => self.take_tool(Tool::VARIANTS[column]),
            (SWEEP_PLOT, _) => self.point = Some((row, column)),
            (_, Tool::Sweep | Tool::Balance) => self.choose_field(row),
            (_, Tool::Weights) => self.row = row,
            (_, Tool::Roster) => self.roster.row = row,
            _ => self.studies.cursor = row,
        }
        Effects::none()
    }

    fn hint(&self, context: &ViewContext) -> String {
        context.voice.render(self.tool.into(), Some("help"), &[]).unwrap_or_default()
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        let (apply, find) = ((KeyAction::Activate, "offer-apply"), (KeyAction::Find, "offer-find"));
        let own = match (self.tool, &self.pinned) {
            (Tool::Sweep, None) => {
                vec![apply, (KeyAction::Mark, "offer-pin"), (KeyAction::Raise, "offer-wider"), find]
            }
            (Tool::Sweep, Some(_)) => vec![
                apply,
                (KeyAction::MoveDown, "offer-row"),
                (KeyAction::Mark, "offer-unpin"),
                (KeyAction::Raise, "offer-wider"),
            ],
            (Tool::Weights, _) => {
                vec![apply, (KeyAction::Right, "offer-whose"), (KeyAction::Raise, "offer-steps")]
            }
            (Tool::Balance, _) => vec![apply, (KeyAction::Right, "offer-target"), find],
            (Tool::Roster, _) => self.roster.offers(),
            _ => self.study_offers(context),
        };
        [
            vec![(KeyAction::NextPane, "offer-tool")],
            own,
            vec![(KeyAction::Undo, "offer-undo"), (KeyAction::Report, "offer-report")],
        ]
        .concat()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let voice = &context.voice;
        let [tabs, mut area] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let names = Tool::VARIANTS.iter().enumerate().map(|(column, tool)| {
            (
                voice.word(tool.into()),
                ClickTarget::Row { pane: TOOL_TABS, row: 0, column, then: None },
            )
        });
        let letters: usize =
            Tool::VARIANTS.iter().map(|tool| voice.word(tool.into()).width()).sum();
        let gap = usize::from(tabs.width).saturating_sub(letters + 2) / (Tool::VARIANTS.len() - 1);
        canvas.tabs(tabs, names, self.tool as usize, gap.clamp(1, 3) as u16);
        if self.tool.has_page() {
            return self.draw_study(canvas, area, context);
        }
        if self.tool == Tool::Roster {
            return self.roster.draw(canvas, area, context);
        }
        if matches!(self.tool, Tool::Sweep | Tool::Balance) {
            let list = Constraint::Length((area.width / 3 + 4).min(44));
            let [fields, rest] = Layout::horizontal([list, Constraint::Fill(1)]).areas(area);
            self.draw_fields(canvas, fields, context);
            area = rest;
        }
        let Some((matchup, query)) = self.task.question() else { return };
        let inner = canvas.titled(area, &query.title(voice), false);
        let padded = inner.inner(Margin::new(1, 0));
        match (self.task.answer(), self.task.failure()) {
            (Some(ToolResult::Sweep(sweep)), _) => self.draw_sweep(canvas, inner, sweep, context),
            (Some(ToolResult::Weights(odds, weights)), _) => {
                self.draw_weights(canvas, inner, odds, weights, context)
            }
            (Some(ToolResult::Balance(balance)), _) => canvas.paragraph(
                padded,
                &voice.balance(matchup, balance).join("\n\n"),
                theme::PLAIN,
            ),
            (None, Some(refusal)) => canvas.paragraph(padded, &voice.say(refusal), theme::ERROR),
            (None, None) => {
                let share = self.task.progress();
                let (label, done) =
                    (tr!(voice, "odds-working"), format!("{}%", (share * 100.0).floor()));
                canvas.line(
                    padded,
                    gauge(&label, share, &done, 4, padded.width.into(), theme::PLAIN),
                );
            }
        }
    }
}
