//! What-ifs: the fight as it first went, beside a line that branches from it.

use std::sync::Arc;

use super::history::{Snapshot, UndoScope};
use super::state::{OpenedPart, Revising, Session};
use crate::actor::{Actor, BySide};
use crate::engine::{Detail, NoAnswer, Playback, Point, RollId, RollValue, Stopped, Watch};
use crate::games::{Fight, Matchup, Part};

/// Where each of the two lines has got to, with its matchup.
pub struct LineEnds {
    pub played: (Matchup, Playback),
    pub what_if: (Matchup, Playback),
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

    /// Without its log.
    fn end_of(&self, line: &Snapshot, watch: &Watch) -> Result<Playback, NoAnswer> {
        let readied = self.readied.for_snapshot(line, watch)?;
        Ok(readied.simulator.play(&line.script, line.reached, &|_| Detail::Nothing, watch)?)
    }

    /// Nothing, if there is only one line.
    pub fn line_ends(&self, watch: &Watch) -> Result<Option<LineEnds>, NoAnswer> {
        let Some(other) = self.now.other_line.as_deref() else { return Ok(None) };
        let (what_if, played) =
            if self.now.is_what_if { (&self.now, other) } else { (other, &self.now) };
        let end = |line: &Snapshot| self.end_of(line, watch).map(|end| (line.matchup.clone(), end));
        Ok(Some(LineEnds { played: end(played)?, what_if: end(what_if)? }))
    }

    /// The fight is about to go another way from where it stands.
    pub(super) fn branch(&mut self) {
        self.history.record(self.now.clone(), UndoScope::Everything);
        if !self.now.is_what_if {
            self.now.other_line = Some(Arc::new(Snapshot { other_line: None, ..self.now.clone() }));
            self.now.is_what_if = true;
        }
        self.now.reached = self.playback.point;
    }

    /// Plays as far as the other line went, or to the end if that ended.
    pub(super) fn play_out(&mut self, watch: &Watch) -> Result<(), NoAnswer> {
        let Some(other) = &self.now.other_line else { return Ok(()) };
        let goal = match self.end_of(other, watch)?.outcome {
            Some(_) => Point::END,
            None => other.reached.max(self.playback.point.next_action()),
        };
        Ok(self.play_on(goal, watch)?)
    }

    /// Sets rolls of the action at a point, or with no fall sets them free, and plays on.
    pub fn force(
        &mut self,
        at: Point,
        rolls: impl IntoIterator<Item = (RollId, Option<RollValue>)>,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        self.branch();
        for (roll, fall) in rolls {
            match fall {
                Some(fall) => self.now.script.forced.insert(roll, fall),
                None => self.now.script.forced.remove(&roll),
            };
        }
        self.now.reached = at;
        self.go_to(at, watch)?;
        self.play_out(watch)
    }

    /// Goes back to where an actor chose, with that choice marked.
    pub fn revise(
        &mut self,
        at: Point,
        actor @ Actor { side, .. }: Actor,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        self.stop_revising();
        self.go_to(at, watch)?;
        let order = match self.now.script.orders.get(&(at.round, actor)) {
            Some(given) => Some(given.clone()),
            None => self.simulator().order_played(&self.now.script, at.round, actor, watch)?,
        };
        if let Some(order) = order {
            self.mark_for(actor, order);
        }
        self.revising =
            Some(Revising { at, actor, borrowed: (!self.people[side]).then_some(side) });
        self.people[side] = true;
        self.take_in_hand(actor);
        // The other order stands, and need not be given again.
        self.locked[side.other()] = self.choosers().iter().any(|it| it.side != side);
        Ok(())
    }

    pub fn is_revising(&self) -> bool {
        self.revising.is_some()
    }

    /// Goes back to where the fight had got.
    pub fn cancel_revising(&mut self, watch: &Watch) -> Result<(), Stopped> {
        let Some(Revising { at, .. }) = self.revising else { return Ok(()) };
        self.drafts.retain(|(round, _), _| *round != at.round);
        self.stop_revising();
        self.go_to(self.now.reached, watch)
    }

    /// It does nothing if there is only one line.
    pub fn swap_lines(&mut self, watch: &Watch) -> Result<(), NoAnswer> {
        let Some(first) = self.now.other_line.clone() else { return Ok(()) };
        let other_line = Some(Arc::new(Snapshot { other_line: None, ..self.now.clone() }));
        self.turn_into(Snapshot { target: first.reached, other_line, ..(*first).clone() }, watch)?;
        self.catch_up(watch)
    }

    pub fn drop_other_line(&mut self) {
        if self.has_other_line() {
            self.history.record(self.now.clone(), UndoScope::Everything);
            (self.now.other_line, self.now.is_what_if) = (None, false);
        }
    }

    /// Whoever was still giving orders when it stopped is a person again.
    pub fn open_fight(&mut self, fight: Fight, watch: &Watch) -> Result<(), NoAnswer> {
        let opened = [0, 1, 2].map(|part| self.opened_parts.len() + part);
        let opened_part = |part| OpenedPart { origin: None, saved: fight.matchup.holding(part) };
        Arc::make_mut(&mut self.opened_parts).extend(Part::ALL.map(opened_part));
        self.turn_into(Snapshot::new(fight, opened), watch)?;
        self.go_to(self.now.reached, watch)?;
        self.people = BySide::from_fn(|side| {
            let last = self.playback.asked.iter().rfind(|(_, asked)| asked.side == side);
            last.is_some_and(|&(at, actor)| self.now.script.orders.contains_key(&(at.round, actor)))
        });
        Ok(())
    }

    /// Readies its fighters, and leaves its fight to be played.
    fn turn_into(&mut self, next: Snapshot, watch: &Watch) -> Result<(), NoAnswer> {
        self.readied = self.readied.for_snapshot(&next, watch)?;
        self.history.record(std::mem::replace(&mut self.now, next), UndoScope::Everything);
        self.stop_revising();
        self.drafts.clear();
        self.fall_behind(Point::START);
        Ok(())
    }
}
