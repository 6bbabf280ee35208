//! A fight as it stands at one point, with its log.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::{Blow, Event, Fates, Outcome, Point, Roll, Status, Tone, Vitals};
use crate::actor::{Actor, ByActor, BySide};
use crate::message::Message;

/// An event, and the moment just before the action that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub at: Point,
    pub event: Event,
    /// The forced rolls that it came of.
    pub forced: Vec<Roll>,
}

/// Why the next action cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Halt {
    /// The actor whose order the rules refuse. There is none if the rules themselves have failed.
    pub refused: Option<Actor>,
    pub reason: Message,
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The ruleset's own `State`.
    pub state: Arc<dyn Any + Send + Sync>,
    pub entries: Vec<LogEntry>,
    /// Every roll of the actions whose working was asked for.
    pub rolls: Vec<Roll>,
    pub point: Point,
    /// The round being played, or the one in which the fight ended.
    pub round: u32,
    pub outcome: Option<Outcome>,
    /// Once it is over.
    pub fates: Option<Fates>,

    pub halt: Option<Halt>,
    /// Whom the next action asks to choose.
    pub asks: Vec<Actor>,
    /// The order that a person finds marked for their next choice.
    pub carried: ByActor<Value>,
    /// Each time so far that an actor was asked to choose.
    pub asked: Vec<(Point, Actor)>,
    pub vitals: ByActor<Vitals>,
    pub status: ByActor<Status>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub damage: i64,
    pub attacks: u32,
    pub hits: u32,
    /// The opponent's attacks that this side blocked.
    pub blocks: u32,
    pub criticals: u32,
}

impl Playback {
    /// Why the rules cannot go on, whatever anyone orders.
    pub fn failure(&self) -> Option<&Message> {
        self.halt.as_ref().filter(|halt| halt.refused.is_none()).map(|halt| &halt.reason)
    }

    pub fn tally(&self) -> BySide<Tally> {
        Tally::of(self.entries.iter().filter_map(|entry| entry.event.blow))
    }
}

impl Tally {
    pub fn of(blows: impl Iterator<Item = Blow>) -> BySide<Tally> {
        let mut tally = BySide::<Tally>::default();
        for Blow { attacker, target, tone, damage, .. } in blows {
            let side = attacker.side;
            tally[side].damage += i64::from(damage);
            tally[side].attacks += 1;
            tally[side].hits += u32::from(matches!(tone, Tone::Hit | Tone::Critical));
            tally[side].criticals += u32::from(tone == Tone::Critical);
            tally[target.side].blocks += u32::from(tone == Tone::Blocked);
        }
        tally
    }
}
