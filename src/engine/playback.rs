//! A fight as it stands at one point, with its log.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::{BySide, Event, Message, Outcome, Point, Roll, Side, Status, Tone, Vitals};

/// An event, and the moment just before the action that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Point,
    pub event: Event,
    /// The forced rolls that it came of.
    pub forced: Vec<Roll>,
}

/// An order of the script that the rules refuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Halt {
    pub side: Side,
    pub reason: Message,
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The ruleset's own `State`.
    pub state: Arc<dyn Any + Send + Sync>,
    pub entries: Vec<Entry>,
    /// Every roll of the actions whose working was asked for.
    pub rolls: Vec<Roll>,
    pub point: Point,
    /// The round being played, or the one in which the fight ended.
    pub round: u32,
    pub outcome: Option<Outcome>,
    /// Why the next action cannot be played, if it cannot.
    pub halt: Option<Halt>,
    /// Whom the next action asks to choose.
    pub asks: BySide<bool>,
    /// The order that a person finds marked for their next choice.
    pub carried: BySide<Value>,
    /// Each time so far that a side was asked to choose.
    pub asked: Vec<(Point, Side)>,
    pub vitals: BySide<Vitals>,
    pub status: BySide<Status>,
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
    pub fn tally(&self) -> BySide<Tally> {
        let mut tally = BySide::<Tally>::default();
        for Entry { event, .. } in &self.entries {
            let (Some(side), Some(damage)) = (event.side, event.damage) else { continue };
            tally[side].damage += i64::from(damage);
            tally[side].attacks += 1;
            tally[side].hits += u32::from(matches!(event.tone, Tone::Hit | Tone::Critical));
            tally[side].criticals += u32::from(event.tone == Tone::Critical);
            tally[side.other()].blocks += u32::from(event.tone == Tone::Blocked);
        }
        tally
    }
}
