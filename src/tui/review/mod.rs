//! The Review view: how one fight went, and whether the dice or the choices decided it.

mod chart;
mod study;
mod tables;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use self::study::{Study, study};
use self::tables::Table;
use super::app::{App, Notice};
use super::canvas::{Canvas, wrap};
use super::fight::WhatIf;
use super::keys::Action;
use super::modal::{Item, Modal, Pick, Picker};
use super::theme;
use super::views::{Offer, View};
use super::work::Task;
use crate::actor::Side;
use crate::engine::Point;
use crate::games::Fight;
use crate::text::tr;

/// A table needs this much.
const TABLE_WIDTH: u16 = 40;

#[derive(Default)]
pub struct ReviewView {
    /// This line, then the other if there is one.
    pub task: Task<Vec<Fight>, Vec<Study>>,
    /// Where only two tables fit, whether the round's stands in place of the other line's.
    shows_round: bool,
}

impl App {
    pub(super) fn settle_review(&mut self) {
        if self.view != View::Review {
            return self.review.task.shelve();
        }
        let fights =
            Vec::from_iter([self.session.fight()].into_iter().chain(self.session.other_line()));
        if self.review.task.question() != Some(&fights) {
            self.review.task.ask(fights.clone(), move |job| study(fights, job).unwrap_or_default());
        }
    }

    /// The chart's cursor is where the fight stands: after so many whole rounds.
    fn rounds_played(&self) -> usize {
        self.session.playback().point.round as usize - 1
    }

    pub(super) fn go_to_round(&mut self, rounds: usize) {
        let point = Point { round: (rounds as u32).saturating_add(1), action: 0 };
        self.session.go_to(point.min(Point { action: 0, ..self.session.reached() }));
        self.fight.log.follow();
    }

    pub(super) fn act_in_review(&mut self, action: Action) {
        let turning_point =
            self.review.task.answer().and_then(|all| all.first()?.chances.turning_point());
        match action {
            Action::Left => self.go_to_round(self.rounds_played().saturating_sub(1)),
            Action::Right => self.go_to_round(self.rounds_played() + 1),
            Action::Top => self.go_to_round(0),
            Action::Bottom => self.go_to_round(u32::MAX as usize),
            Action::JumpHere => turning_point.into_iter().for_each(|round| self.go_to_round(round)),
            Action::Activate => self.show_fight(),
            Action::NextPane | Action::PreviousPane => self.review.shows_round ^= true,
            Action::Remove => self.session.drop_other_line(),
            Action::WhatIf => self.ask_which_action(),
            Action::AutoPlay => {}
            _ => drop(self.act_on_time(action)),
        }
    }

    fn ask_which_action(&mut self) {
        let (voice, entries) = (&self.voice, &self.session.playback().entries);
        let Some(round) = entries.last().map(|entry| entry.at.round) else {
            return self.notice = Some(Notice::info(tr!(voice, "log-hint-empty")));
        };
        let actions = entries
            .iter()
            .enumerate()
            .filter(|(_, it)| it.at.round == round && it.event.actor.is_some());
        let items = actions.map(|(index, entry)| {
            Item::new(voice.entry(entry), Pick::WhatIf(WhatIf::Entry(index)))
        });
        self.modal =
            Some(Modal::Picker(Picker::new(tr!(voice, "whatif-which", round), items.collect())));
    }

    pub(super) fn review_hint(&self) -> String {
        let has_solver = self
            .review
            .task
            .answer()
            .is_some_and(|all| all.iter().any(|it| it.review.critique.is_some()));
        self.voice.word(if has_solver { "review-hint-solver" } else { "review-hint" })
    }

    pub(super) fn review_offers(&self) -> Vec<Offer> {
        let mut offers = vec![
            (Action::Left, "offer-round"),
            (Action::Activate, "offer-log"),
            (Action::WhatIf, "offer-what-if"),
        ];
        if self.session.has_other_line() {
            offers.extend([
                (Action::SwapLines, "offer-swap"),
                (Action::NextPane, "offer-table"),
                (Action::Remove, "offer-drop-line"),
            ]);
        }
        offers.extend([
            (Action::Save, "offer-save"),
            (Action::Open, "offer-open"),
            (Action::Export, "offer-export"),
            (Action::JumpHere, "offer-turning-point"),
        ]);
        offers
    }

    pub(super) fn draw_review(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let voice = &self.voice;
        let studies = self.review.task.answer().map_or(&[][..], Vec::as_slice);
        let Some(this) = studies.first().filter(|this| !this.ends.is_empty()) else {
            let (finish, open) = (Action::FinishFight.key(), Action::Open.key());
            let is_empty = self.session.reached().round == 1;
            let text = if is_empty {
                tr!(voice, "review-empty", finish, open)
            } else {
                tr!(voice, "odds-working")
            };
            let inner = canvas.titled(area, &voice.word("view-review"), true);
            return canvas.paragraph(inner.inner(Margin::new(1, 0)), &text, theme::PLAIN);
        };
        let (other, round) = (studies.get(1), self.rounds_played().min(this.ends.len()));
        let mut titles = ["review-as-played", "review-what-if"];
        titles.rotate_left(self.session.is_what_if().into());
        let mut tables = vec![
            (this, Table::Whole(if other.is_some() { titles[0] } else { "review-whole" })),
            (this, Table::Round(round.max(1))),
        ];
        if let Some(other) = other {
            tables.insert(1, (other, Table::Whole(titles[1])));
            if area.width < 3 * TABLE_WIDTH {
                tables.remove(if self.review.shows_round { 1 } else { 2 });
            }
        }
        let shows_round = tables.iter().any(|(_, table)| matches!(table, Table::Round(_)));
        let notes =
            self.review_notes(this, round.max(1), shows_round && area.height > 24, area.width);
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
        foot.rows().zip(notes).for_each(|(row, line)| canvas.line(row, line));
    }

    /// Each side's habit, and with room to spare its plan for the round.
    fn review_notes(
        &self,
        study: &Study,
        round: usize,
        with_plans: bool,
        width: u16,
    ) -> Vec<Line<'static>> {
        let Some(critique) = &study.review.critique else { return Vec::new() };
        let plans = Side::BOTH.into_iter().filter(|_| with_plans).filter_map(|side| {
            let plan = critique[side].choices.get(round - 1)?.0.clone();
            Some((side, tr!(self.voice, "review-plan", side, round, plan)))
        });
        let habits = Side::BOTH.into_iter().filter_map(|side| {
            Some((
                side,
                tr!(self.voice, "review-habit", side, habit = critique[side].habit.clone()?),
            ))
        });
        let lines = plans.chain(habits).flat_map(|(side, text)| {
            let lines = wrap(&text, usize::from(width) - 1).into_iter();
            lines.map(move |line| Line::styled(format!(" {line}"), theme::side(side)))
        });
        lines.collect()
    }
}
