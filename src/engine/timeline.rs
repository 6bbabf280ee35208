//! Plays a fight from its start to any point. Nothing is stored between plays: a whole fight takes
//! microseconds, so rewinding and editing are both just playing again.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{
    BySide, Detail, Dice, Event, Fight, Flow, Message, Outcome, Point, Recorder, Ruleset, Seeded,
    Side, Status, Tone, Vitals, msg,
};

/// With the rules and the fighters, this decides a fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub seed: u64,
    /// People's orders, by round and side. Where there is none, the tactic decides.
    pub orders: BTreeMap<(u32, Side), Value>,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        Script { seed, ..Script::default() }
    }
}

/// An event, and the moment just before the action that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Point,
    pub event: Event,
}

/// An order of the script that the rules refuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Halt {
    pub side: Side,
    pub reason: Message,
}

/// A fight as it stands at one point.
#[derive(Clone, Debug)]
pub struct Playback {
    /// The ruleset's own `State`.
    pub state: Arc<dyn Any + Send + Sync>,
    pub entries: Vec<Entry>,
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

pub struct Timeline<'a, R: Ruleset> {
    rules: &'a R,
    script: &'a Script,
    fight: Fight<R::State>,
    point: Point,
    entries: Vec<Entry>,
    asked: Vec<(Point, Side)>,
    recorder: Recorder,
}

impl<'a, R: Ruleset> Timeline<'a, R> {
    /// Plays up to `target`, or as near as the script allows, keeping each action in the `detail`
    /// asked for.
    pub fn play(
        rules: &'a R,
        script: &'a Script,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
    ) -> Self {
        let mut timeline = Timeline {
            rules,
            script,
            fight: Fight::start(rules),
            point: Point::START,
            entries: Vec::new(),
            asked: Vec::new(),
            recorder: Recorder::default(),
        };
        while timeline.point < target && timeline.fight.outcome.is_none() {
            timeline.recorder.detail = detail(timeline.point);
            let mut asked = BySide([false; 2]);
            let Ok((fight, flow)) = timeline.next_action(|side, _| asked[side] = true) else {
                break;
            };
            let at = timeline.point;
            timeline
                .asked
                .extend(Side::BOTH.into_iter().filter(|&side| asked[side]).map(|side| (at, side)));
            let events = timeline.recorder.events.drain(..);
            timeline.entries.extend(events.map(|event| Entry { at, event }));
            timeline.fight = fight;
            timeline.point =
                if flow == Flow::Continue { at.next_action() } else { at.next_round() };
        }
        timeline
    }

    /// Works out the next action: the steps up to one that has something to report.
    fn next_action(
        &mut self,
        mut asked: impl FnMut(Side, &R::State),
    ) -> Result<(Fight<R::State>, Flow), Halt> {
        let mut fight = self.fight;
        let mut dice = Seeded::new(self.script.seed, 0);
        dice.begin_round(fight.round);
        let mut halt = None;
        loop {
            let choice = self.rules.chooser(&fight.state).and_then(|side| {
                asked(side, &fight.state);
                let order = self.script.orders.get(&(fight.round, side))?;
                // Play on after a refusal, to learn whom else the action asks.
                admit(self.rules, &fight.state, side, order)
                    .map_err(|reason| halt.get_or_insert(Halt { side, reason }))
                    .ok()
            });
            let flow = fight.step(self.rules, choice, &mut dice, &mut self.recorder);
            if std::mem::take(&mut self.recorder.heard) || flow != Flow::Continue {
                return match halt {
                    Some(halt) => {
                        self.recorder = Recorder::default();
                        Err(halt)
                    }
                    None => Ok((fight, flow)),
                };
            }
        }
    }

    /// Whether the rules would accept this order, were the next action to ask for it.
    pub fn admits(mut self, side: Side, order: &Value) -> Result<(), Message> {
        let (rules, mut verdict) = (self.rules, Ok(()));
        let _ = self.next_action(|asked, state| {
            if asked == side {
                verdict = admit(rules, state, side, order).map(drop);
            }
        });
        verdict
    }

    pub fn into_playback(mut self) -> Playback {
        let (rules, script, fight) = (self.rules, self.script, self.fight);
        let (mut asked_in, mut halt) = (BySide([None; 2]), None);
        if fight.outcome.is_none() {
            self.recorder.detail = Detail::Nothing;
            halt = self.next_action(|side, state| asked_in[side] = Some(*state)).err();
        }
        let carried = |side: Side| {
            let last = self.asked.iter().rfind(|(_, asked)| *asked == side);
            let last = last.and_then(|(at, _)| {
                R::Order::deserialize(script.orders.get(&(at.round, side))?).ok()
            });
            let order = rules.carry_over(&asked_in[side].unwrap_or(fight.state), side, last);
            serde_json::to_value(order).unwrap_or_default()
        };
        Playback {
            state: Arc::new(fight.state),
            entries: self.entries,
            point: self.point,
            round: fight.round,
            outcome: fight.outcome,
            halt,
            asks: BySide::from_fn(|side| asked_in[side].is_some()),
            carried: BySide::from_fn(carried),
            asked: self.asked,
            vitals: BySide::from_fn(|side| rules.vitals(&fight.state, side)),
            status: BySide::from_fn(|side| rules.status(&fight.state, side)),
        }
    }
}

fn admit<R: Ruleset>(
    rules: &R,
    state: &R::State,
    side: Side,
    order: &Value,
) -> Result<R::Choice, Message> {
    let order = R::Order::deserialize(order)
        .map_err(|error| msg!("problem-misfit", cause = error.to_string()))?;
    rules.admit(state, side, &order)
}
