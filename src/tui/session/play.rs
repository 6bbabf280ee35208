//! Moving through the fight, and people's orders.

use serde_json::Value;

use super::Session;
use super::history::Reach;
use crate::actor::{Actor, Side};
use crate::engine::{Halt, Point, Script, Watch};
use crate::message::Message;

/// What came of asking the fight to go on.
#[derive(Debug, PartialEq)]
pub enum Stepped {
    Moved,
    /// A what-if has been played to its end.
    PlayedOut,
    /// One person's plan is locked, and this one must now choose.
    WaitsFor(Side),
    Refused(Halt),
    AlreadyOver,
}

impl Session {
    pub fn is_person(&self, side: Side) -> bool {
        self.people[side]
    }

    pub fn is_locked(&self, side: Side) -> bool {
        self.locked[side]
    }

    pub fn toggle_person(&mut self, side: Side) {
        self.revising = None;
        self.people[side] ^= true;
        self.locked = Default::default();
        if !self.people[side] {
            let next = self.next_choice(side);
            self.rewrite(|script| {
                script.orders.retain(|&(round, by), _| by.side != side || round < next)
            });
        }
    }

    /// The round in which a side next chooses.
    fn next_choice(&self, side: Side) -> u32 {
        let round = self.playback.point.round;
        let mut this_round =
            self.playback.asked.iter().rev().take_while(|(at, _)| at.round == round);
        round + u32::from(this_round.any(|(_, asked)| asked.side == side))
    }

    pub fn chooses_this_round(&self, side: Side) -> bool {
        self.next_choice(side) == self.playback.point.round
    }

    /// Whether the rules would accept this order, if the next action asks for one.
    pub fn admits(&self, side: Side, order: &Value) -> Result<(), Message> {
        self.simulator
            .refusal(&self.now.script, self.playback.point, side.first(), order, &Watch::default())
            .ok()
            .flatten()
            .map_or(Ok(()), Err)
    }

    /// The order now marked for a side's next choice.
    pub fn draft(&self, side: Side) -> Value {
        let key = (self.next_choice(side), side.first());
        let marked = self.drafts.get(&key).or(self.now.script.orders.get(&key));
        marked.unwrap_or(&self.playback.carried[side.first()]).clone()
    }

    pub fn mark(&mut self, side: Side, order: Value) {
        self.drafts.insert((self.next_choice(side), side.first()), order);
    }

    /// The people whom the next action asks.
    pub fn choosers(&self) -> Vec<Side> {
        let asked = |side: &Side| self.people[*side] && self.playback.asks.contains(&side.first());
        Side::BOTH.into_iter().filter(asked).collect()
    }

    /// Whether going on would give an order that the script does not have yet.
    pub fn needs_new_order(&self) -> bool {
        let given = |side: Side| self.now.script.orders.get(&(self.playback.round, side.first()));
        self.choosers().into_iter().any(|side| given(side) != Some(&self.draft(side)))
    }

    /// Plays on to `goal`, or until a person must choose anew. If two people are choosing,
    /// `first` is the one to lock in.
    pub fn forward(&mut self, goal: Point, first: Side) -> Stepped {
        if self.playback.outcome.is_some() {
            return Stepped::AlreadyOver;
        }
        if self.needs_new_order() {
            let is_revised = self.revising.is_some();
            if let Err(stepped) = self.give_orders(first) {
                return stepped;
            }
            if is_revised {
                self.stop_revising();
                self.play_out();
                return Stepped::PlayedOut;
            }
        }
        if let Some(halt) = &self.playback.halt {
            return Stepped::Refused(halt.clone());
        }
        self.play_on(goal);
        Stepped::Moved
    }

    /// Stops where a person has no order yet.
    pub(super) fn play_on(&mut self, goal: Point) {
        let (start, reached) = (self.playback.point, self.now.reached);
        self.go_to(goal);
        let unanswered = |&&(at, side): &&(Point, Actor)| {
            at > start
                && self.people[side.side]
                && !self.now.script.orders.contains_key(&(at.round, side))
        };
        if let Some(&(at, _)) = self.playback.asked.iter().find(unanswered) {
            self.now.reached = reached;
            self.go_to(at);
        }
    }

    fn give_orders(&mut self, first: Side) -> Result<(), Stepped> {
        let (mut choosers, Point { round, .. }) = (self.choosers(), self.playback.point);
        choosers.sort_by_key(|&side| side != first);
        let mut undecided = choosers.iter().copied().filter(|&side| !self.locked[side]);
        if let (Some(side), other) = (undecided.next(), undecided.next()) {
            let verdict = self.admits(side, &self.draft(side));
            verdict
                .map_err(|reason| Stepped::Refused(Halt { refused: Some(side.first()), reason }))?;
            if let Some(other) = other {
                self.locked[side] = true;
                return Err(Stepped::WaitsFor(other));
            }
        }
        let orders =
            Vec::from_iter(choosers.iter().map(|&side| ((round, side.first()), self.draft(side))));
        if self.playback.point < self.now.reached {
            self.branch();
        }
        // A different order makes a different fight, in which the later ones were never given.
        // Only a what-if asks what would have come of them.
        if self.revising.is_none() {
            let next = Side::BOTH.map(|side| self.next_choice(side));
            self.now.script.orders.retain(|&(round, side), _| round < next[side.side as usize]);
        }
        self.drafts.retain(|key, _| orders.iter().all(|(given, _)| given != key));
        self.now.script.orders.extend(orders);
        self.go_to(self.playback.point);
        Ok(())
    }

    /// False if there is nothing to go back over.
    pub fn back(&mut self) -> bool {
        if self.locked != Default::default() {
            self.locked = Default::default();
            return true;
        }
        let last = self.playback.entries.last().map(|entry| entry.at);
        last.inspect(|&at| self.go_to(at)).is_some()
    }

    pub fn back_a_round(&mut self) -> bool {
        let last = self.playback.entries.last().map(|entry| entry.at.round);
        last.inspect(|&round| self.go_to(Point { round, action: 0 })).is_some()
    }

    pub fn go_to(&mut self, target: Point) {
        self.now.target = target;
        self.replay_from(target.min(self.playback.point));
        self.now.target = self.playback.point;
        self.now.reached = self.now.reached.max(self.playback.point);
    }

    /// People keep their opening orders marked.
    pub fn restart(&mut self, seed: u64) {
        if self.playback.point != Point::START || self.now.script != Script::new(seed) {
            self.history.record(self.now.clone(), Reach::Everything);
        }
        let old = std::mem::replace(&mut self.now.script, Script::new(seed));
        let drafts = std::mem::take(&mut self.drafts);
        self.drafts =
            old.orders.into_iter().chain(drafts).filter(|((round, _), _)| *round == 1).collect();
        (self.now.reached, self.now.other_line, self.now.is_what_if) = (Point::START, None, false);
        self.go_to(Point::START);
    }

    /// The whole fight that the tactics play on this seed.
    pub fn watch_fight(&mut self, seed: u64) {
        self.restart(seed);
        self.people = Default::default();
        self.go_to(Point::END);
    }

    /// Changes the script so that undo can bring it back.
    fn rewrite(&mut self, change: impl FnOnce(&mut Script)) {
        let before = self.now.clone();
        change(&mut self.now.script);
        if before.script != self.now.script {
            self.history.record(before, Reach::Everything);
            self.now.reached = self.now.target;
            self.replay();
        }
    }
}
