//! The Review view: how one fight went, and whether the dice or the choices decided it.

mod chart;
mod study;
mod tables;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use self::study::{LineStudy, study};
use self::tables::LuckTable;
use crate::actor::Side;
use crate::engine::Point;
use crate::games::Fight;
use crate::message::msg;
use crate::session::Session;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, Pane, wrap};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::files::{FILE_ACTIONS, pick_replay_file};
use crate::tui::flows::replays::{FightFile, save_fight, save_replay};
use crate::tui::flows::search::search_log;
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::theme;
use crate::tui::view::View;
use crate::workers::{AnyTask, Priority, Task};

/// A table needs this much.
const TABLE_WIDTH: u16 = 40;

pub struct ReviewView {
    /// This line, then the other if there is one.
    task: Task<Vec<Fight>, Vec<LineStudy>>,
    /// Where only two tables fit, whether the round's stands in place of the other line's.
    shows_round: bool,
}

impl Default for ReviewView {
    fn default() -> ReviewView {
        ReviewView { task: Task::new(Priority::Long), shows_round: false }
    }
}

/// The chart's cursor is where the fight stands: after so many whole rounds.
fn rounds_played(session: &Session) -> usize {
    session.playback().point.round as usize - 1
}

fn go_to_round(rounds: usize) -> Effects {
    let point = Point { round: (rounds as u32).saturating_add(1), action: 0 };
    let go = SessionWork::new(move |session, watch| {
        Ok(session.go_to(point.min(Point { action: 0, ..session.reached() }), watch)?)
    });
    go.overtaken_if(true).then(|(), _| Effects::request(ViewRequest::FollowFight))
}

fn ask_which_action(ViewContext { session, voice, .. }: &ViewContext) -> Effects {
    let entries = &session.playback().entries;
    let Some(round) = entries.last().map(|entry| entry.at.round) else {
        return Effects::info(tr!(voice, "log-hint-empty"));
    };
    let actions = entries
        .iter()
        .enumerate()
        .filter(|(_, it)| it.at.round == round && it.event.actor.is_some());
    let items = actions.map(|(index, entry)| PickerItem::new(voice.entry(entry), index));
    Picker::new(tr!(voice, "whatif-which", round), items)
        .then(|index, _| Effects::request(ViewRequest::AskWhatIf(index)))
}

impl View for ReviewView {
    fn name(&self) -> ViewName {
        "review"
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let played = rounds_played(&context.session);
        match action {
            KeyAction::Left => go_to_round(played.saturating_sub(1)),
            KeyAction::Right => go_to_round(played + 1),
            KeyAction::Top => go_to_round(0),
            KeyAction::Bottom => go_to_round(u32::MAX as usize),
            KeyAction::JumpHere => {
                let turning_point =
                    self.task.answer().and_then(|all| all.first()?.chances.turning_point());
                turning_point.map(go_to_round).unwrap_or_default()
            }
            KeyAction::Activate => Effects::request(ViewRequest::ShowFight),
            KeyAction::NextPane | KeyAction::PreviousPane => {
                self.shows_round ^= true;
                Effects::none()
            }
            KeyAction::Remove => {
                context.session.drop_other_line();
                Effects::none()
            }
            KeyAction::WhatIf => ask_which_action(context),
            KeyAction::Open => pick_replay_file(context),
            KeyAction::Find => search_log(context).then(|entry, context| {
                let found = context.session.playback().entries.get(entry);
                found.map(|entry| go_to_round(entry.at.round as usize)).unwrap_or_default()
            }),
            KeyAction::Save => save_replay(context),
            KeyAction::SaveAs => save_fight(FightFile::Replay, context),
            KeyAction::AutoPlay => Effects::none(),
            _ => Effects::request(ViewRequest::MoveInTime(action)),
        }
    }

    fn click(&mut self, _: Pane, _: usize, rounds: usize, _: &mut ViewContext) -> Effects {
        go_to_round(rounds)
    }

    fn ask_tasks(&mut self, ViewContext { session, .. }: &ViewContext) {
        let fights = Vec::from_iter([session.fight()].into_iter().chain(session.other_line()));
        if !self.task.is_about(&fights) {
            let readied = session.simulator().clone();
            let has_table = session.arena().is_some_and(|arena| arena.has_table());
            self.task.ask(fights.clone(), move |job| study(fights, readied, has_table, job));
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn claims(&self) -> &'static [KeyAction] {
        &FILE_ACTIONS
    }

    fn hint(&self, context: &ViewContext) -> String {
        let has_solver = context.session.matchup().is_arena_duel();
        context.voice.word(if has_solver { "review-hint-solver" } else { "review-hint" })
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        let mut offers = vec![
            (KeyAction::Left, "offer-round"),
            (KeyAction::Activate, "offer-log"),
            (KeyAction::WhatIf, "offer-what-if"),
        ];
        if context.session.has_other_line() {
            offers.extend([
                (KeyAction::SwapLines, "offer-swap"),
                (KeyAction::NextPane, "offer-table"),
                (KeyAction::Remove, "offer-drop-line"),
            ]);
        }
        offers.extend([
            (KeyAction::Save, "offer-save"),
            (KeyAction::Open, "offer-open"),
            (KeyAction::Export, "offer-export"),
            (KeyAction::JumpHere, "offer-turning-point"),
        ]);
        offers
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let voice = &context.voice;
        let studies = self.task.answer().map_or(&[][..], Vec::as_slice);
        let Some(this) = studies.first().filter(|this| !this.ends.is_empty()) else {
            let (finish, open) = (KeyAction::FinishFight.key(), KeyAction::Open.key());
            let is_empty = context.session.reached().round == 1;
            let text = if is_empty {
                tr!(voice, "review-empty", finish, open)
            } else {
                voice.say(self.task.failure().unwrap_or(&msg!("odds-working")))
            };
            let inner = canvas.titled(area, &voice.word("view-review"), true);
            return canvas.paragraph(inner.inner(Margin::new(1, 0)), &text, theme::PLAIN);
        };
        let (other, round) = (studies.get(1), rounds_played(&context.session).min(this.ends.len()));
        let mut titles = ["review-as-played", "review-what-if"];
        titles.rotate_left(context.session.is_what_if().into());
        let mut tables = vec![
            (this, LuckTable::Whole(if other.is_some() { titles[0] } else { "review-whole" })),
            (this, LuckTable::Round(round.max(1))),
        ];
        if let Some(other) = other {
            tables.insert(1, (other, LuckTable::Whole(titles[1])));
            if area.width < 3 * TABLE_WIDTH {
                tables.remove(if self.shows_round { 1 } else { 2 });
            }
        }
        let shows_round = tables.iter().any(|(_, table)| matches!(table, LuckTable::Round(_)));
        let notes = notes(voice, this, round.max(1), shows_round && area.height > 24, area.width);
        let height = 2 + tables
            .iter()
            .map(|(study, table)| table.rows(voice, study).len())
            .max()
            .unwrap_or(0);
        let [chart, middle, foot] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(height as u16),
            Constraint::Length(notes.len() as u16),
        ])
        .areas(area);
        chart::draw(canvas, chart, this, other.map(|other| (other, titles[1])), round);
        let areas = Layout::horizontal(vec![Constraint::Fill(1); tables.len()]).split(middle);
        tables
            .into_iter()
            .zip(&*areas)
            .for_each(|((study, table), &area)| table.draw(canvas, area, study));
        canvas.lines(foot, notes);
    }
}

/// Each side's habit, and with room to spare its plan for the round.
fn notes(
    voice: &Voice,
    study: &LineStudy,
    round: usize,
    with_plans: bool,
    width: u16,
) -> Vec<Line<'static>> {
    let critique = match &study.critique {
        Some(Ok(critique)) => critique,
        Some(Err(reason)) => {
            let lines = wrap(&voice.say(reason), usize::from(width) - 1).into_iter();
            return lines.map(|line| Line::styled(format!(" {line}"), theme::ERROR)).collect();
        }
        None => return Vec::new(),
    };
    let plans = Side::BOTH.into_iter().filter(|_| with_plans).filter_map(|side| {
        let plan = critique[side].choices.get(round - 1)?.0.clone();
        Some((side, tr!(voice, "review-plan", side, round, plan)))
    });
    let habits = Side::BOTH.into_iter().filter_map(|side| {
        Some((side, tr!(voice, "review-habit", side, habit = critique[side].habit.clone()?)))
    });
    let lines = plans.chain(habits).flat_map(|(side, text)| {
        let lines = wrap(&text, usize::from(width) - 1).into_iter();
        lines.map(move |line| Line::styled(format!(" {line}"), theme::side(side)))
    });
    lines.collect()
}
