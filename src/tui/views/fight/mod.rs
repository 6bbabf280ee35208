//! The Fight view: two panels beside the log.

mod auto_play;
mod best_plans;
mod edit_note;
mod focus;
mod forecast;
mod layout;
mod log;
mod panel;
mod panel_frame;
mod planner;
mod plots;
mod state;
mod team_keys;
mod team_rows;
mod time;
mod what_if;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::focus::Focus;
use self::layout::{DERIVATION_WIDTH, Places, ScreenSize};
use self::log::copy_entry;
use self::panel::PanelRow;
pub use self::state::FightView;
use self::what_if::ask_what_if;
use crate::actor::{Actor, Side};
use crate::engine::Figure;
use crate::games::Part;
use crate::text::tr;
use crate::tui::canvas::{Canvas, Pane, wrap};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{PAGE_WIDTH, Pager};
use crate::tui::editor::{edit_row, search_forms};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::files::{FILE_ACTIONS, file_action, offer_new_fighter};
use crate::tui::flows::members::{copy_member, pick_member};
use crate::tui::flows::search::search_log;
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::theme;
use crate::tui::view::{Needs, View};
use crate::tui::widgets::calculation::calculation_lines;
use crate::tui::widgets::stage::Stage;
use crate::workers::AnyTask;

impl View for FightView {
    fn name(&self) -> ViewName {
        FightView::NAME
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let side = self.side;
        match (action, self.focus) {
            (KeyAction::NextPane, _) => self.move_focus(1),
            (KeyAction::PreviousPane, _) => self.move_focus(-1),
            (KeyAction::Zoom, _) => self.zoomed ^= true,
            (KeyAction::Picture, _) => self.toggle_stage(),
            (KeyAction::Cancel, _) if self.log.is_open() => self.log.close(),
            (KeyAction::Cancel, _) if self.big_stage => self.toggle_stage(),
            (KeyAction::Cancel, _) if self.coach.is_open && !self.zoomed => {
                return self.toggle_coach(context);
            }
            (KeyAction::Cancel, Focus::Panel(_))
                if self.panels[side].is_in_member(&context.session)
                    && !self.zoomed
                    && !context.session.is_revising() =>
            {
                return self.close_member(side, context);
            }
            (KeyAction::Cancel, _) => return self.cancel(context),
            _ if FILE_ACTIONS.contains(&action) => {
                return file_action(action, Part::Team(side), context);
            }
            (KeyAction::NewFighter, _) => return offer_new_fighter(side, context),
            (KeyAction::AddMember, _) => return self.show().and(pick_member(side, context)),
            (KeyAction::CopyMember, _) => {
                return self.show().and(copy_member(self.pointed_member(context), context));
            }
            (KeyAction::Find, _) => return self.search(context),
            (KeyAction::SwapLines, _) => return self.swap_lines(context),
            (KeyAction::Copy, _) => return self.log.with_entry(context, copy_entry),
            (KeyAction::WhatIf, _) => return self.log.with_entry(context, ask_what_if),
            (KeyAction::Inspect, _) => return self.log.inspect(context),
            (KeyAction::Coach, _) => return self.toggle_coach(context),
            (KeyAction::TakeAdvice, _) => return self.take_advice(context),
            (KeyAction::TakeSide, _) => return self.take_side(side, context),
            (KeyAction::Explain, Focus::Panel(_)) => {
                return explain_figures(self.pointed_member(context), context);
            }
            _ => {
                return self
                    .act_on_time(action, context)
                    .unwrap_or_else(|| self.act_in_pane(action, context));
            }
        }
        Effects::none()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let area = self.forecast.draw(canvas, area, context);
        let Places { panes, stage, plots } =
            self.wanted().places(area, ScreenSize::of(context.screen));
        if let Some(area) = stage {
            let (explained, now) = (self.log.on_stage(), &context.session.playback().vitals);
            let vitals = explained.map_or(now, |explained| &explained.vitals);
            Stage { entry: explained.map(|explained| &explained.entry), vitals }.draw(canvas, area);
        }
        if let Some(area) = plots {
            self.plots.draw(canvas, area);
        }
        for (pane, area) in panes {
            let focused = pane == self.focus;
            match pane {
                Focus::Panel(side) => {
                    self.panels[side].draw(canvas, area, focused, self.side, context)
                }
                Focus::Coach => self.coach.draw(canvas, area, focused, self.side, context),
                Focus::Log => {
                    self.log.draw(canvas, area, focused, area.width >= DERIVATION_WIDTH, context)
                }
            }
        }
    }

    fn hint(&self, context: &ViewContext) -> String {
        match self.focus {
            Focus::Panel(side) => self.panels[side].hint(self.side, context),
            Focus::Coach => self.coach.hint(self.side, context),
            Focus::Log => self.log.hint(context),
        }
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        let mut offers = match context.session.playback().outcome {
            Some(_) => vec![
                (KeyAction::NewSeed, "offer-new-fight"),
                (KeyAction::Back, "offer-back"),
                (KeyAction::Show("review"), "offer-review"),
            ],
            None => vec![
                (KeyAction::Step, "offer-step"),
                (KeyAction::FinishRound, "offer-round"),
                (KeyAction::Back, "offer-back"),
            ],
        };
        if self.big_stage {
            offers.push((KeyAction::Picture, "offer-panels"));
        } else if ScreenSize::of(context.screen) == ScreenSize::Small && !self.log.is_open() {
            offers.push((KeyAction::Picture, "offer-stage"));
        }
        offers.extend(match self.focus {
            Focus::Panel(side) => self.panels[side].offers(self.coach.is_open, context),
            Focus::Coach => {
                vec![(KeyAction::Activate, "offer-take-plan"), (KeyAction::Coach, "offer-close")]
            }
            Focus::Log => self.log.offers(),
        });
        offers.extend([
            (KeyAction::NextPane, "offer-pane"),
            (KeyAction::Save, "offer-save"),
            (KeyAction::Open, "offer-open"),
            (KeyAction::Ruleset, "offer-ruleset"),
            (KeyAction::AddMember, "offer-add-member"),
            (KeyAction::Undo, "offer-undo"),
            (KeyAction::AutoPlay, "offer-auto"),
            (KeyAction::Zoom, "offer-zoom"),
            (KeyAction::Palette, "offer-palette"),
        ]);
        offers
    }

    fn click(
        &mut self,
        pane: Pane,
        row: usize,
        column: usize,
        context: &mut ViewContext,
    ) -> Effects {
        match Focus::of(pane) {
            Some(Focus::Panel(side)) => self.panels[side].point_at(row, column, context),
            Some(Focus::Log) => self.log.point_at(row, column),
            Some(Focus::Coach) => self.coach.cursor = row,
            None => {}
        }
        Effects::none()
    }

    fn focus(&mut self, pane: Pane) {
        if let Some(focus) = Focus::of(pane) {
            self.focus_on(focus);
        }
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        let (session, playback) = (&context.session, context.session.playback());
        for panel in &mut self.panels.0 {
            panel.keep_in_step(context);
        }
        self.log.keep_in_step(playback.entries.len());
        if self.coach.is_open && !session.matchup().is_duel() {
            self.coach.is_open = false;
            self.focus_on(Focus::Panel(self.side));
        }
        if playback.halt.is_some() && !session.is_behind() {
            self.auto_play.stop();
        }
    }

    fn ask_tasks(&mut self, context: &ViewContext) {
        self.log.ask_task(&context.session);
        self.forecast.ask_tasks(&context.session, self.side);
        self.coach.ask_task(&context.session, self.side);
        if ScreenSize::of(context.screen) >= ScreenSize::Large {
            self.plots.ask_task(&context.session);
        } else {
            self.plots = Default::default();
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![
            &mut self.log.explained,
            &mut self.plots.task,
            &mut self.forecast.admitted,
            &mut self.forecast.odds,
            &mut self.coach.advice,
        ]
    }

    fn needs(&self, action: KeyAction) -> Needs {
        match (action, self.focus) {
            (
                KeyAction::NextPane
                | KeyAction::PreviousPane
                | KeyAction::Zoom
                | KeyAction::Picture,
                _,
            ) => Needs::Nothing,
            _ if FILE_ACTIONS.contains(&action) => Needs::Matchup,
            (_, Focus::Panel(_)) if action.moves_cursor() => Needs::Nothing,
            (_, Focus::Panel(side)) if action.edits() && self.panels[side].is_on_sheet() => {
                Needs::Matchup
            }
            _ => Needs::Everything,
        }
    }

    fn claims(&self) -> &'static [KeyAction] {
        &[
            KeyAction::Open,
            KeyAction::Save,
            KeyAction::SaveAs,
            KeyAction::SwapLines,
            KeyAction::NewFighter,
            KeyAction::AddMember,
            KeyAction::CopyMember,
        ]
    }

    fn receive(&mut self, request: &ViewRequest, context: &mut ViewContext) -> Effects {
        match *request {
            ViewRequest::ShowFight => return self.show(),
            ViewRequest::FollowFight => self.log.follow(),
            ViewRequest::SelectPanel(side) => self.select_panel(side, context),
            ViewRequest::ShowMembers(side) => self.show_members(side, context),
            ViewRequest::MoveInTime(action) => {
                return self.act_on_time(action, context).unwrap_or_default();
            }
            ViewRequest::AskWhatIf(entry) => return ask_what_if(entry),
            _ => {}
        }
        Effects::none()
    }

    fn status(&self, context: &ViewContext) -> Option<String> {
        let speed = self.auto_play.speed();
        self.auto_play.is_on().then(|| tr!(context.voice, "standing-auto", speed))
    }

    fn pause(&self) -> Option<Duration> {
        self.auto_play.pause()
    }

    fn tick(&mut self, context: &mut ViewContext) -> Effects {
        self.play_by_itself(context)
    }

    /// The speed keys change the pace, and quitting need not be asked for twice.
    fn stop_at(&mut self, action: Option<KeyAction>) -> bool {
        let passes = matches!(action, Some(KeyAction::Faster | KeyAction::Slower));
        let stops = self.auto_play.is_on() && !passes;
        if stops {
            self.auto_play.stop();
        }
        stops && action != Some(KeyAction::Quit)
    }

    fn park(&mut self) {
        self.auto_play.stop();
    }
}

impl FightView {
    fn act_in_pane(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        match self.focus {
            Focus::Panel(side) => self.act_in_panel(side, action, context),
            Focus::Coach => self.act_in_coach(action, context),
            Focus::Log => self.log.update(action, context),
        }
    }

    fn act_in_panel(
        &mut self,
        side: Side,
        action: KeyAction,
        context: &mut ViewContext,
    ) -> Effects {
        let panel = &mut self.panels[side];
        if panel.move_cursor(action, context) {
            return Effects::none();
        }
        match (panel.cursor.clone(), action) {
            (_, KeyAction::ClearPlan) => self.mark_plan(side, None, context),
            (Some(PanelRow::Field(edited, id)), _) => edit_row(self, edited, &id, action, context),
            (Some(PanelRow::Team(row)), _) => self.act_on_team(side, row, action, context),
            (_, KeyAction::Activate | KeyAction::Mark) => {
                let cell = panel.cell();
                self.mark_plan(side, Some(cell), context)
            }
            _ => Effects::none(),
        }
    }

    fn search(&mut self, context: &mut ViewContext) -> Effects {
        if self.focus == Focus::Log {
            return search_log(context).then_in(|view: &mut FightView, entry, _| {
                view.log.point_at(entry, 0);
                Effects::none()
            });
        }
        if self.panels[self.side].lists_members(&context.session) {
            self.open_member(self.pointed_member(context), context);
        }
        self.focus_on(Focus::Panel(self.side));
        search_forms::<FightView>(&self.panels[self.side].shown_forms(&context.session), context)
    }

    fn cancel(&mut self, context: &ViewContext) -> Effects {
        self.zoomed = false;
        self.auto_play.stop();
        self.log.follow();
        if !context.session.is_revising() {
            return Effects::none();
        }
        SessionWork::new(|session, watch| Ok(session.cancel_revising(watch)?))
            .then(|(), _| Effects::none())
    }
}

fn explain_figures(actor: Actor, ViewContext { session, voice, .. }: &ViewContext) -> Effects {
    let mut lines = Vec::new();
    if let Some(unplayed) = voice.unplayed_sentence(session.matchup().loadout(actor)) {
        lines.extend(
            wrap(&unplayed, PAGE_WIDTH - 2)
                .into_iter()
                .map(|line| Line::styled(format!(" {line}"), theme::WARNING)),
        );
        lines.push(Line::default());
    }
    for Figure { message, steps, .. } in &session.playback().status[actor].figures {
        let heading = wrap(&voice.say(message), PAGE_WIDTH - 2);
        lines.extend(heading.into_iter().map(|line| Line::styled(format!(" {line}"), theme::BOLD)));
        lines.extend(calculation_lines(voice, steps, PAGE_WIDTH));
        lines.push(Line::default());
    }
    lines.pop();
    Effects::page(Pager::new(tr!(voice, "explain-title", side = actor), lines))
}
