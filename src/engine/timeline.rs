//! Plays a fight from its start to any point. Nothing is stored between plays: a whole fight takes
//! microseconds, so rewinding and editing are both just playing again.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::forcing::Loaded;
use super::{
    BySide, Detail, Dice, Entry, Fight, Flow, Forced, Halt, Message, Playback, Point, Recorder,
    Roll, Ruleset, Seeded, Side, msg,
};

/// With the rules and the fighters, this decides a fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub seed: u64,
    /// People's orders, by round and side. Where there is none, the tactic decides.
    pub orders: BTreeMap<(u32, Side), Value>,
    pub forced: Forced,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        Script { seed, ..Script::default() }
    }
}

/// One step of a fight that was played.
pub struct Moment<R: Ruleset> {
    pub before: Fight<R::State>,
    pub choice: Option<R::Choice>,
    pub dice: Seeded,
    /// The attacker and the damage, if the step was an attack.
    pub blow: Option<(Side, i32)>,
    pub flow: Flow,
    pub after: Fight<R::State>,
}

pub struct Timeline<'a, R: Ruleset> {
    rules: &'a R,
    script: &'a Script,
    fight: Fight<R::State>,
    point: Point,
    entries: Vec<Entry>,
    asked: Vec<(Point, Side)>,
    recorder: Recorder,
    rolls: Vec<Roll>,
    /// Kept only if they are asked for.
    moments: Option<Vec<Moment<R>>>,
}

/// What came of one action.
struct Acted<State> {
    fight: Fight<State>,
    flow: Flow,
    rolls: Vec<Roll>,
}

impl<'a, R: Ruleset> Timeline<'a, R> {
    fn new(rules: &'a R, script: &'a Script) -> Self {
        Timeline {
            rules,
            script,
            fight: Fight::start(rules),
            point: Point::START,
            entries: Vec::new(),
            asked: Vec::new(),
            recorder: Recorder::default(),
            rolls: Vec::new(),
            moments: None,
        }
    }

    /// Plays up to `target`, or as near as the script allows, keeping each action in the `detail`
    /// asked for.
    pub fn play(
        rules: &'a R,
        script: &'a Script,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
    ) -> Self {
        Timeline::new(rules, script).run(target, detail)
    }

    /// Every step up to `target`.
    pub fn moments(rules: &'a R, script: &'a Script, target: Point) -> Vec<Moment<R>> {
        let timeline = Timeline { moments: Some(Vec::new()), ..Timeline::new(rules, script) };
        timeline.run(target, &|_| Detail::Events).moments.unwrap_or_default()
    }

    fn run(mut self, target: Point, detail: &dyn Fn(Point) -> Detail) -> Self {
        while self.point < target && self.fight.outcome.is_none() {
            self.recorder.detail = detail(self.point);
            let mut asked = BySide([false; 2]);
            let Ok(Acted { fight, flow, rolls }) = self.next_action(|side, _| asked[side] = true)
            else {
                break;
            };
            let at = self.point;
            self.asked
                .extend(Side::BOTH.into_iter().filter(|&side| asked[side]).map(|side| (at, side)));
            self.log(&rolls);
            if self.recorder.detail == Detail::Working {
                self.rolls.extend(rolls);
            }
            self.fight = fight;
            self.point = if flow == Flow::Continue { at.next_action() } else { at.next_round() };
        }
        self
    }

    /// An action's rolls are for its attack, or else for the last thing that a side did.
    fn log(&mut self, rolls: &[Roll]) {
        let events = &mut self.recorder.events;
        let attack = events.iter().position(|event| event.damage.is_some());
        let rolled = attack.or_else(|| events.iter().rposition(|event| event.side.is_some()));
        self.entries.extend(events.drain(..).enumerate().map(|(index, event)| {
            let forced = rolls.iter().filter(|roll| roll.is_forced && Some(index) == rolled);
            Entry { at: self.point, event, forced: forced.cloned().collect() }
        }));
    }

    /// Works out the next action: the steps up to one that has something to report.
    fn next_action(
        &mut self,
        mut asked: impl FnMut(Side, &R::State),
    ) -> Result<Acted<R::State>, Halt> {
        let (mut fight, mut halt) = (self.fight, None);
        let explains = self.recorder.detail == Detail::Working;
        let mut dice = Loaded::new(Seeded::new(self.script.seed, 0), &self.script.forced, explains);
        dice.begin_round(fight.round);
        let earlier = self.moments.as_ref().map_or(0, Vec::len);
        loop {
            let choice = self.rules.chooser(&fight.state).and_then(|side| {
                asked(side, &fight.state);
                let order = self.script.orders.get(&(fight.round, side))?;
                // Play on after a refusal, to learn whom else the action asks.
                admit(self.rules, &fight.state, side, order)
                    .map_err(|reason| halt.get_or_insert(Halt { side, reason }))
                    .ok()
            });
            let (before, fair) = (fight, dice.fair());
            let flow = fight.step(self.rules, choice, &mut dice, &mut self.recorder);
            if let Some(moments) = &mut self.moments {
                let blow =
                    self.recorder.events.iter().find_map(|event| event.side.zip(event.damage));
                moments.push(Moment { before, choice, dice: fair, blow, flow, after: fight });
            }
            if std::mem::take(&mut self.recorder.heard) || flow != Flow::Continue {
                let Some(halt) = halt else { return Ok(Acted { fight, flow, rolls: dice.rolls }) };
                self.recorder = Recorder::default();
                self.moments.iter_mut().for_each(|moments| moments.truncate(earlier));
                return Err(halt);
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
            rolls: self.rolls,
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
