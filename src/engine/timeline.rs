//! Plays a fight from its start to any point. Nothing is stored between plays: most fights take
//! microseconds, so rewinding and editing are both just playing again.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::forcing::ForcedDice;
use super::{
    Detail, Dice, FightState, Flow, Forced, Halt, LogEntry, NoAnswer, Playback, PlayedStep, Point,
    Recorder, Roll, SeededDice, Simulator, Stopped, Watch,
};
use crate::actor::{Actor, ByActor};
use crate::message::{Message, msg};

/// With the rules and the fighters, this decides a fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub seed: u64,
    /// People's orders, by round and actor. Where there is none, the tactic decides.
    pub orders: BTreeMap<(u32, Actor), Value>,
    pub forced: Forced,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        Script { seed, ..Script::default() }
    }
}

pub struct Timeline<'a, S: Simulator> {
    rules: &'a S,
    script: &'a Script,
    watch: &'a Watch,
    fight: FightState<S::State>,
    point: Point,
    entries: Vec<LogEntry>,
    asked: Vec<(Point, Actor)>,
    recorder: Recorder,
    rolls: Vec<Roll>,
    /// Kept only if they are asked for.
    moments: Option<Vec<PlayedStep<S>>>,
}

/// What came of one action.
struct Acted<S: Simulator> {
    fight: FightState<S::State>,
    flow: Flow,
    rolls: Vec<Roll>,
    moments: Vec<PlayedStep<S>>,
}

impl<'a, S: Simulator> Timeline<'a, S> {
    pub fn new(rules: &'a S, script: &'a Script, watch: &'a Watch) -> Self {
        Timeline {
            rules,
            script,
            watch,
            fight: FightState::start(rules),
            point: Point::START,
            entries: Vec::new(),
            asked: Vec::new(),
            recorder: Recorder::default(),
            rolls: Vec::new(),
            moments: None,
        }
    }

    /// Every step up to `target`.
    pub fn moments(self, target: Point) -> Result<Vec<PlayedStep<S>>, Stopped> {
        self.moments_where(target, |_| true)
    }

    /// The other steps take no memory.
    pub fn moments_where(
        mut self,
        target: Point,
        is_wanted: impl Fn(&PlayedStep<S>) -> bool,
    ) -> Result<Vec<PlayedStep<S>>, Stopped> {
        let mut wanted = Vec::new();
        self.moments = Some(Vec::new());
        while self.advance(target, &|_| Detail::Events)? {
            self.entries.clear();
            wanted.extend(self.moments.iter_mut().flat_map(|all| all.drain(..)).filter(&is_wanted));
        }
        Ok(wanted)
    }

    /// The log up to `target`, played as it is read. It ends early if the watch stops it.
    pub fn entries(mut self, target: Point, detail: Detail) -> impl Iterator<Item = LogEntry> {
        let action = move || {
            let has_acted = self.advance(target, &|_| detail) == Ok(true);
            self.rolls.clear();
            has_acted.then(|| std::mem::take(&mut self.entries))
        };
        std::iter::from_fn(action).flatten()
    }

    /// Plays up to `target`, or as near as the script and the rules allow, keeping each action in
    /// the `detail` asked for.
    pub fn play(
        mut self,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
    ) -> Result<Self, Stopped> {
        while self.advance(target, detail)? {}
        Ok(self)
    }

    /// Plays one action. False if there is none to play before `target`.
    fn advance(
        &mut self,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
    ) -> Result<bool, Stopped> {
        if self.point >= target || self.fight.outcome.is_some() {
            return Ok(false);
        }
        self.watch.go_on()?;
        let (at, mut asked) = (self.point, Vec::new());
        self.recorder.detail = detail(at);
        let Ok(acted) = self.next_action(|actor, _| asked.push((at, actor)))? else {
            return Ok(false);
        };
        self.asked.extend(asked);
        self.log(&acted.rolls);
        if self.recorder.detail == Detail::Working {
            self.rolls.extend(acted.rolls);
        }
        if let Some(moments) = &mut self.moments {
            moments.extend(acted.moments);
        }
        self.fight = acted.fight;
        self.point = if acted.flow == Flow::Continue { at.next_action() } else { at.next_round() };
        Ok(true)
    }

    /// An action's rolls are for its attack, or else for the last thing that an actor did.
    fn log(&mut self, rolls: &[Roll]) {
        let events = &mut self.recorder.events;
        let attack = events.iter().position(|event| event.blow.is_some());
        let rolled = attack.or_else(|| events.iter().rposition(|event| event.actor.is_some()));
        self.entries.extend(events.drain(..).enumerate().map(|(index, event)| {
            let forced = rolls.iter().filter(|roll| roll.is_forced && Some(index) == rolled);
            LogEntry { at: self.point, event, forced: forced.cloned().collect() }
        }));
    }

    /// Works out the next action: the steps up to one that has something to report.
    fn next_action(
        &mut self,
        mut asked: impl FnMut(Actor, &S::State),
    ) -> Result<Result<Acted<S>, Halt>, Stopped> {
        let (rules, mut fight, mut halt) = (self.rules, self.fight.clone(), None);
        let mut dice = ForcedDice::new(
            SeededDice::new(self.script.seed, 0),
            &self.script.forced,
            &self.recorder,
        );
        dice.begin_round(fight.round);
        let mut moments = Vec::new();
        let halt = loop {
            let choice = rules.chooser(&fight.state).and_then(|actor| {
                asked(actor, &fight.state);
                let order = self.script.orders.get(&(fight.round, actor))?;
                // Play on after a refusal, to learn whom else the action asks.
                admit(rules, &fight.state, actor, order)
                    .map_err(|reason| halt.get_or_insert(Halt { refused: Some(actor), reason }))
                    .ok()
            });
            let before =
                self.moments.is_some().then(|| (fight.clone(), choice.clone(), dice.fair()));
            let flow = match fight.step(rules, choice, &mut dice, &mut self.recorder, self.watch) {
                Ok(flow) => flow,
                Err(NoAnswer::Stopped) => return Err(Stopped),
                Err(NoAnswer::Failed(reason)) => {
                    break halt.unwrap_or(Halt { refused: None, reason: *reason });
                }
            };
            if let Some((before, choice, dice)) = before {
                let blows = self.recorder.events.iter().filter_map(|event| event.blow).collect();
                moments.push(PlayedStep {
                    before,
                    choice,
                    dice,
                    blows,
                    flow,
                    after: fight.clone(),
                });
            }
            if std::mem::take(&mut self.recorder.heard) || flow != Flow::Continue {
                match halt {
                    Some(halt) => break halt,
                    None => return Ok(Ok(Acted { fight, flow, rolls: dice.rolls, moments })),
                }
            }
        };
        self.recorder = Recorder::default();
        Ok(Err(halt))
    }

    /// Why the rules would refuse this order, were the next action to ask for it.
    pub fn refusal(mut self, actor: Actor, order: &Value) -> Result<Option<Message>, Stopped> {
        let (rules, mut refusal) = (self.rules, None);
        let _ = self.next_action(|asked, state| {
            if asked == actor {
                refusal = admit(rules, state, actor, order).err();
            }
        })?;
        Ok(refusal)
    }

    pub fn into_playback(mut self) -> Result<Playback, Stopped> {
        let (mut asked_in, mut halt) = (BTreeMap::new(), None);
        if self.fight.outcome.is_none() {
            self.recorder.detail = Detail::Nothing;
            let note = |actor, state: &S::State| {
                asked_in.insert(actor, state.clone());
            };
            halt = self.next_action(note)?.err();
        }
        let Timeline { rules, script, fight: FightState { state, round, outcome }, .. } = self;
        let carried = |actor: Actor| {
            let last = self.asked.iter().rfind(|(_, asked)| *asked == actor);
            let last = last.and_then(|(at, _)| {
                S::Order::deserialize(script.orders.get(&(at.round, actor))?).ok()
            });
            let order = rules.carry_over(asked_in.get(&actor).unwrap_or(&state), actor, last);
            serde_json::to_value(order).unwrap_or_default()
        };
        Ok(Playback {
            entries: self.entries,
            rolls: self.rolls,
            point: self.point,
            round,
            outcome,
            fates: outcome.map(|outcome| rules.fates(&state, outcome)),
            halt,
            carried: ByActor::from_fn(rules.team_sizes(), carried),
            asks: asked_in.into_keys().collect(),
            asked: self.asked,
            vitals: rules.vitals(&state),
            status: ByActor::from_fn(rules.team_sizes(), |actor| rules.status(&state, actor)),
            state: Arc::new(state),
        })
    }
}

fn admit<S: Simulator>(
    rules: &S,
    state: &S::State,
    actor: Actor,
    order: &Value,
) -> Result<S::Choice, Message> {
    let order = S::Order::deserialize(order)
        .map_err(|error| msg!("problem-misfit", cause = error.to_string()))?;
    rules.admit(state, actor, &order)
}
