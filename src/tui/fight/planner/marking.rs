//! Marking a plan, and the warnings that go with it.

use super::Planner;
use crate::actor::Side;
use crate::message::{Message, msg};
use crate::rules::arena::Order;
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::fight::time::fight_is_over;
use crate::tui::keys::Action;
use serde::Deserialize;

impl App {
    /// True, once, if a person is about to commit a plan with nothing in it.
    pub(in crate::tui::fight) fn warns_of_empty_plan(&mut self) -> bool {
        let (side, point) = (self.fight.side, self.session.playback().point);
        let chooser = self
            .session
            .choosers()
            .into_iter()
            .filter(|&it| !self.session.is_locked(it))
            .min_by_key(|&it| it != side);
        let is_idle = |planner: &Planner| {
            planner.board.is_empty() && planner.board.can_mark() && !planner.hidden
        };
        let idle = chooser
            .filter(|_| self.session.needs_new_order())
            .and_then(|side| self.planner(side))
            .filter(is_idle);
        let Some(Planner { side, .. }) = idle.filter(|_| self.fight.warned_at != Some(point))
        else {
            return false;
        };
        self.fight.warned_at = Some(point);
        self.notice = Some(Notice::info(tr!(
            self.voice,
            "notice-empty-plan",
            side,
            mark = Action::Activate.key()
        )));
        true
    }

    /// Why a side cannot be planning now.
    pub(super) fn obstacle(&self, side: Side) -> Option<Message> {
        let (go, back) = (Action::FinishRound.key(), Action::Back.key());
        match self.session.playback().outcome {
            Some(_) => Some(fight_is_over()),
            None if self.planner(side)?.board.revealed => Some(msg!("notice-mid-round", go, back)),
            None => self.session.is_locked(side).then(|| msg!("notice-is-locked", back)),
        }
    }

    /// Takes the side if need be, or says why it cannot plan.
    pub(super) fn begin_marking(&mut self, side: Side) -> bool {
        if let Some(obstacle) = self.obstacle(side) {
            self.notice = Some(Notice::info(self.voice.say(&obstacle)));
            return false;
        }
        if self.arena().is_some() && !self.session.is_person(side) {
            self.take_side(side);
        }
        self.arena().is_some() && self.session.is_person(side)
    }

    /// Marks or clears one cell, or with no cell the whole plan.
    pub(in crate::tui::fight) fn mark_plan(&mut self, side: Side, cell: Option<(usize, usize)>) {
        let Some(Planner { board, .. }) =
            self.begin_marking(side).then(|| self.planner(side)).flatten()
        else {
            return;
        };
        cell.into_iter().for_each(|(row, column)| self.point_in_panel(side, row, column));
        let cell = cell.and_then(|(row, column)| board.cell(Planner::action(row, column)));
        match cell.map_or(Ok(Order::default()), |cell| cell.toggled.clone()) {
            Ok(order) => self.session.mark(side, serde_json::json!(order)),
            Err(reason) => {
                self.notice = Some(Notice::error(tr!(self.voice, "notice-unaffordable", reason)))
            }
        }
    }

    /// A plan that shrinks without a word would be played by mistake.
    pub(in crate::tui::fight) fn tell_of_dropped_marks(&mut self) {
        let marks = |order: &serde_json::Value| {
            Order::deserialize(order)
                .map_or(0, |order| order.strikes.len() + order.blocks.len() + order.abilities.len())
        };
        let (session, round) = (&self.session, self.session.playback().round);
        for side in session.choosers().into_iter().filter(|_| session.needs_new_order()) {
            let last = session.script().orders.get(&(round - 1, side.first())).map_or(0, marks);
            if let dropped @ 1.. = last.saturating_sub(marks(&session.draft(side))) {
                self.notice = Some(Notice::info(tr!(self.voice, "notice-trimmed", side, dropped)));
            }
        }
    }
}
