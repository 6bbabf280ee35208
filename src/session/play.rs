//! Moving through the fight, and people's orders.

use serde_json::Value;

use super::history::UndoScope;
use super::state::Session;
use crate::actor::{Actor, BySide, Side};
use crate::engine::{Halt, NoAnswer, Point, Script, Stopped, TARGET, Watch};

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
        self.locked = BySide::default();
        if self.people[side] {
            return self.turn_to_asked();
        }
        // The tactic takes over from the next choice on.
        let before = self.now.clone();
        self.drop_later_orders(|by| by.side == side);
        if before.script != self.now.script {
            self.history.record(before, UndoScope::Everything);
            self.now.reached = self.now.target;
            self.fall_behind(Point::START);
        }
    }

    /// Those from each actor's next choice on.
    fn drop_later_orders(&mut self, of: impl Fn(Actor) -> bool) {
        let mut orders = std::mem::take(&mut self.now.script.orders);
        orders.retain(|&(round, by), _| !of(by) || round < self.next_choice(by));
        self.now.script.orders = orders;
    }

    /// The round in which an actor next chooses.
    fn next_choice(&self, actor: Actor) -> u32 {
        let round = self.playback.point.round;
        let mut this_round =
            self.playback.asked.iter().rev().take_while(|(at, _)| at.round == round);
        round + u32::from(this_round.any(|&(_, asked)| asked == actor))
    }

    pub fn chooses_this_round(&self, actor: Actor) -> bool {
        self.next_choice(actor) == self.playback.point.round
    }

    /// The order now marked for an actor's next choice.
    pub fn draft_of(&self, actor: Actor) -> Value {
        let key = (self.next_choice(actor), actor);
        let marked = self.drafts.get(&key).or(self.now.script.orders.get(&key));
        marked.unwrap_or(&self.playback.carried[actor]).clone()
    }

    /// That of the side's member in hand.
    pub fn draft(&self, side: Side) -> Value {
        self.draft_of(self.member(side))
    }

    pub(super) fn mark_for(&mut self, actor: Actor, order: Value) {
        self.drafts.insert((self.next_choice(actor), actor), order);
    }

    /// The people's fighters whom the next action asks. Where one choice of a tactic is being
    /// revised, its allies stay with the tactic.
    pub fn choosers(&self) -> Vec<Actor> {
        let is_left = |actor: Actor| {
            self.revising.is_some_and(|it| it.borrowed == Some(actor.side) && it.actor != actor)
        };
        self.playback
            .asks
            .iter()
            .copied()
            .filter(|&actor| self.people[actor.side] && !is_left(actor))
            .collect()
    }

    /// Takes in hand, for each person, a member whom the next action asks, or else one who stands.
    pub fn turn_to_asked(&mut self) {
        let stands = |actor: &Actor| self.playback.vitals[*actor].life().now > 0;
        let lost_theirs =
            |actor: &Actor| self.people[actor.side] && !stands(&self.member(actor.side));
        let spare = self.matchup().actors().filter(lost_theirs).filter(stands);
        let wanted = Vec::from_iter(self.choosers().into_iter().chain(spare));
        for &actor in wanted.iter().rev() {
            self.take_in_hand(actor);
        }
    }

    /// Whether going on would give an order that the script does not have yet.
    pub fn needs_new_order(&self) -> bool {
        let given = |actor: Actor| self.now.script.orders.get(&(self.playback.round, actor));
        self.choosers().into_iter().any(|actor| given(actor) != Some(&self.draft_of(actor)))
    }

    /// The person whose turn it is to type a roll, if they have typed none.
    pub fn awaited_roller(&self) -> Option<Actor> {
        let is_blank = |order: Value| {
            order
                .as_object()
                .is_some_and(|it| it.iter().all(|(key, value)| key == TARGET || value.is_null()))
        };
        let is_awaited = self.simulator().takes_typed_rolls() && self.needs_new_order();
        self.choosers().into_iter().find(|&actor| is_awaited && is_blank(self.draft_of(actor)))
    }

    /// Plays on to `goal`, or until a person must choose anew. If two people are choosing,
    /// `first` is the one to lock in.
    pub fn forward(
        &mut self,
        goal: Point,
        first: Side,
        watch: &Watch,
    ) -> Result<Stepped, NoAnswer> {
        if self.playback.outcome.is_some() {
            return Ok(Stepped::AlreadyOver);
        }
        if self.needs_new_order() {
            let is_revised = self.revising.is_some();
            if let Some(stepped) = self.lock_in(first, watch)? {
                return Ok(stepped);
            }
            self.give_orders(watch)?;
            if is_revised {
                self.stop_revising();
                self.play_out(watch)?;
                return Ok(Stepped::PlayedOut);
            }
        }
        if let Some(halt) = &self.playback.halt {
            return Ok(Stepped::Refused(halt.clone()));
        }
        self.play_on(goal, watch)?;
        Ok(Stepped::Moved)
    }

    /// Stops where a person has no order yet.
    pub(super) fn play_on(&mut self, goal: Point, watch: &Watch) -> Result<(), Stopped> {
        let (start, reached) = (self.playback.point, self.now.reached);
        self.go_to(goal, watch)?;
        let unanswered = |&&(at, actor): &&(Point, Actor)| {
            at > start
                && self.people[actor.side]
                && !self.now.script.orders.contains_key(&(at.round, actor))
        };
        if let Some(&(at, _)) = self.playback.asked.iter().find(unanswered) {
            self.now.reached = reached;
            self.go_to(at, watch)?;
        }
        Ok(())
    }

    /// Checks the next person's order. Nothing, if all orders are then ready to be given.
    fn lock_in(&mut self, first: Side, watch: &Watch) -> Result<Option<Stepped>, Stopped> {
        let mut undecided = self.choosers();
        undecided.retain(|actor| !self.locked[actor.side]);
        undecided.sort_by_key(|actor| actor.side != first);
        let Some(&Actor { side, .. }) = undecided.first() else { return Ok(None) };
        for &actor in undecided.iter().filter(|actor| actor.side == side) {
            let (point, order) = (self.playback.point, self.draft_of(actor));
            if let Some(reason) =
                self.simulator().refusal(&self.now.script, point, actor, &order, watch)?
            {
                return Ok(Some(Stepped::Refused(Halt { refused: Some(actor), reason })));
            }
        }
        let other = side.other();
        if undecided.iter().all(|actor| actor.side != other) {
            return Ok(None);
        }
        self.locked[side] = true;
        Ok(Some(Stepped::WaitsFor(other)))
    }

    fn give_orders(&mut self, watch: &Watch) -> Result<(), Stopped> {
        let round = self.playback.point.round;
        let order = |actor: Actor| ((round, actor), self.draft_of(actor));
        let orders = Vec::from_iter(self.choosers().into_iter().map(order));
        if self.playback.point < self.now.reached {
            self.branch();
        }
        // A different order makes a different fight, in which the later ones were never given.
        // Only a what-if asks what would have come of them.
        if self.revising.is_none() {
            self.drop_later_orders(|_| true);
        }
        self.drafts.retain(|key, _| orders.iter().all(|(given, _)| given != key));
        self.now.script.orders.extend(orders);
        self.go_to(self.playback.point, watch)
    }

    /// False if there is nothing to go back over.
    pub fn back(&mut self) -> bool {
        if self.locked != BySide::default() {
            self.locked = BySide::default();
            return true;
        }
        let Some(last) = self.playback.entries.last() else { return false };
        self.rewind_to(last.at);
        true
    }

    pub fn back_a_round(&mut self) -> bool {
        let Some(last) = self.playback.entries.last() else { return false };
        self.rewind_to(Point { action: 0, ..last.at });
        true
    }

    /// People keep their opening orders marked.
    pub fn restart(&mut self, seed: u64) {
        if self.playback.point != Point::START || self.now.script != Script::new(seed) {
            self.history.record(self.now.clone(), UndoScope::Everything);
        }
        self.replay_file = None;
        let old = std::mem::replace(&mut self.now.script, Script::new(seed));
        let drafts = std::mem::take(&mut self.drafts);
        self.drafts =
            old.orders.into_iter().chain(drafts).filter(|((round, _), _)| *round == 1).collect();
        (self.now.reached, self.now.other_line, self.now.is_what_if) = (Point::START, None, false);
        self.rewind_to(Point::START);
    }

    /// The whole fight that the tactics play on this seed.
    pub fn watch_fight(&mut self, seed: u64, watch: &Watch) -> Result<(), Stopped> {
        self.restart(seed);
        self.people = BySide::default();
        self.go_to(Point::END, watch)
    }
}
