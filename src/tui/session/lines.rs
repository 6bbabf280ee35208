//! What-ifs: the fight as it first went, beside a line that branches from it.

use std::sync::Arc;

use super::history::Reach;
use super::{Document, Session, Snapshot};
use crate::actor::{BySide, Side};
use crate::engine::{Detail, Point, RollId, RollValue, Watch};
use crate::form::Problem;
use crate::games::{Fight, Part};

/// A past choice that has been opened again.
#[derive(Clone, Copy)]
pub struct Revising {
    pub at: Point,
    /// The side goes back to its tactic afterwards.
    borrowed: Option<Side>,
}

impl Snapshot {
    fn fight(&self) -> Fight {
        Fight { matchup: self.matchup.clone(), script: self.script.clone(), reached: self.reached }
    }
}

impl Session {
    /// With all that has been played, though it may now be rewound.
    pub fn fight(&self) -> Fight {
        self.now.fight()
    }

    pub fn other_line(&self) -> Option<Fight> {
        self.now.other_line.as_deref().map(Snapshot::fight)
    }

    pub fn reached(&self) -> Point {
        self.now.reached
    }

    pub fn has_other_line(&self) -> bool {
        self.now.other_line.is_some()
    }

    pub fn is_what_if(&self) -> bool {
        self.now.is_what_if
    }

    /// The fight is about to go another way from where it stands.
    pub(super) fn branch(&mut self) {
        self.history.record(self.now.clone(), Reach::Everything);
        if !self.now.is_what_if {
            self.now.other_line = Some(Arc::new(Snapshot { other_line: None, ..self.now.clone() }));
            self.now.is_what_if = true;
        }
        self.now.reached = self.playback.point;
    }

    /// Plays as far as the other line went, or to the end if that ended.
    pub(super) fn play_out(&mut self) {
        let Some(other) = self.other_line() else { return };
        let has_ended =
            other.play(Detail::Nothing, &Watch::default()).is_ok_and(|end| end.outcome.is_some());
        self.play_on(if has_ended {
            Point::END
        } else {
            other.reached.max(self.playback.point.next_action())
        });
    }

    /// Sets rolls of the action at a point, or with no fall sets them free, and plays on.
    pub fn force(
        &mut self,
        at: Point,
        rolls: impl IntoIterator<Item = (RollId, Option<RollValue>)>,
    ) {
        self.branch();
        for (roll, fall) in rolls {
            match fall {
                Some(fall) => self.now.script.forced.insert(roll, fall),
                None => self.now.script.forced.remove(&roll),
            };
        }
        self.now.reached = at;
        self.go_to(at);
        self.play_out();
    }

    /// Goes back to where a side chose, with that choice marked.
    pub fn revise(&mut self, at: Point, side: Side) {
        self.stop_revising();
        self.go_to(at);
        let given = self.now.script.orders.get(&(at.round, side.first())).cloned();
        if let Some(order) = given.or_else(|| {
            self.simulator
                .order_played(&self.now.script, at.round, side.first(), &Watch::default())
                .ok()?
        }) {
            self.mark(side, order);
        }
        self.revising = Some(Revising { at, borrowed: (!self.people[side]).then_some(side) });
        self.people[side] = true;
        // The other order stands, and need not be given again.
        self.locked[side.other()] = self.choosers().contains(&side.other());
    }

    /// Goes back to where the fight had got.
    pub fn cancel_revising(&mut self) {
        if let Some(Revising { at, .. }) = self.revising {
            self.drafts.retain(|(round, _), _| *round != at.round);
            self.stop_revising();
            self.go_to(self.now.reached);
        }
    }

    pub(super) fn stop_revising(&mut self) {
        if let Some(Revising { at, borrowed: Some(side) }) = self.revising.take() {
            self.people[side] = false;
            self.drafts.remove(&(at.round, side.first()));
        }
    }

    /// False if there is only one line.
    pub fn swap_lines(&mut self) -> bool {
        let Some(first) = self.now.other_line.clone() else { return false };
        let other = Arc::new(Snapshot { other_line: None, ..self.now.clone() });
        self.turn_into(Snapshot {
            target: first.reached,
            other_line: Some(other),
            ..(*first).clone()
        })
        .is_ok()
    }

    pub fn drop_other_line(&mut self) {
        if self.has_other_line() {
            self.history.record(self.now.clone(), Reach::Everything);
            (self.now.other_line, self.now.is_what_if) = (None, false);
        }
    }

    /// Whoever was still giving orders when it stopped is a person again.
    pub fn open_fight(&mut self, Fight { matchup, script, reached }: Fight) -> Result<(), Problem> {
        let opened = [0, 1, 2].map(|part| self.documents.len() + part);
        let document = |part| Document { origin: None, saved: matchup.form(part).clone() };
        self.documents.extend(Part::ALL.map(document));
        self.turn_into(Snapshot {
            matchup,
            opened,
            script,
            target: reached,
            reached,
            other_line: None,
            is_what_if: false,
        })?;
        self.go_to(reached);
        self.people = BySide::from_fn(|side| {
            let last = self.playback.asked.iter().rfind(|(_, asked)| asked.side == side);
            last.is_some_and(|(at, _)| {
                self.now.script.orders.contains_key(&(at.round, side.first()))
            })
        });
        Ok(())
    }

    fn turn_into(&mut self, next: Snapshot) -> Result<(), Problem> {
        self.simulator = next.matchup.simulator(&Watch::default())?;
        let before = std::mem::replace(&mut self.now, next);
        self.history.record(before, Reach::Everything);
        self.stop_revising();
        self.drafts.clear();
        self.replay();
        Ok(())
    }
}
