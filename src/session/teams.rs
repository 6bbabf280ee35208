//! Changing who is on a side. People's orders and forced rolls stay with their members.

use std::collections::BTreeMap;

use serde_json::Value;

use super::state::Session;
use crate::actor::{Actor, Side, Targeting};
use crate::engine::{RollId, TARGET};
use crate::form::Problem;
use crate::games::Team;
use crate::message::Message;

impl Session {
    /// Before this place in the side's list.
    pub fn add_members(&mut self, place: Actor, others: &Team) -> Result<(), Message> {
        let moved =
            |member| Some(if member < place.member { member } else { member + others.size() });
        self.change_team(place.side, |team| team.insert(place.member, others), moved)?;
        self.take_in_hand(place);
        Ok(())
    }

    pub fn remove_member(&mut self, Actor { side, member: gone }: Actor) -> Result<(), Message> {
        let moved = |member| (member != gone).then(|| member - u8::from(member > gone));
        self.change_team(side, |team| team.remove(gone), moved)
    }

    pub fn set_targeting(&mut self, side: Side, targeting: Targeting) -> Result<(), Problem> {
        let mut matchup = self.matchup().clone();
        matchup.sides[side].targeting = targeting;
        self.change_to(matchup)
    }

    /// `moved` gives each old member's new place, if it stays.
    fn change_team(
        &mut self,
        side: Side,
        change: impl FnOnce(&mut Team) -> Result<(), Message>,
        moved: impl Fn(u8) -> Option<u8>,
    ) -> Result<(), Message> {
        let mut next = self.now.clone();
        change(&mut next.matchup.sides[side])?;
        let follow = |actor: Actor| {
            if actor.side == side {
                moved(actor.member).map(|it| side.member(it))
            } else {
                Some(actor)
            }
        };
        let follow_orders = |orders: &BTreeMap<(u32, Actor), Value>| {
            let follow_one = |(&(round, actor), order): (&(u32, Actor), &Value)| {
                let target = target_of(order).and_then(|it| follow(actor.side.other().member(it)));
                Some(((round, follow(actor)?), aimed(order.clone(), target.map(|it| it.member))))
            };
            orders.iter().filter_map(follow_one).collect()
        };
        next.script.orders = follow_orders(&next.script.orders);
        let forced = std::mem::take(&mut next.script.forced).into_iter();
        next.script.forced = forced
            .filter_map(|(roll, fall)| Some((RollId { actor: follow(roll.actor)?, ..roll }, fall)))
            .collect();
        self.adopt(next).map_err(Problem::describe)?;
        self.drafts = follow_orders(&self.drafts);
        Ok(())
    }

    /// The target that is marked for the member in hand.
    pub fn target(&self, side: Side) -> Option<Actor> {
        let member = target_of(&self.draft(side))
            .filter(|&it| it < self.playback.vitals.sizes()[side.other()]);
        member.map(|it| side.other().member(it))
    }

    /// With no target, the side's targeting picks.
    pub fn aim(&mut self, side: Side, target: Option<Actor>) {
        self.mark_for(self.member(side), aimed(self.draft(side), target.map(|it| it.member)));
    }

    /// Marks the order of the member in hand, and keeps its target.
    pub fn mark(&mut self, side: Side, order: Value) {
        self.mark_for(self.member(side), aimed(order, target_of(&self.draft(side))));
    }
}

fn target_of(order: &Value) -> Option<u8> {
    order[TARGET].as_u64().map(|it| it as u8)
}

fn aimed(mut order: Value, target: Option<u8>) -> Value {
    if let Some(fields) = order.as_object_mut() {
        fields.shift_remove(TARGET);
        fields.extend(target.map(|it| (TARGET.into(), it.into())));
    }
    order
}
