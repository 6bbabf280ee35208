//! A ruleset that no built-in one is like. It is made at run time from its own words, and has
//! its own order of turns, three pools, a state that is not `Copy`, and steps that can fail.
//!
//! Everyone who stands attacks once a round, side A first and in the order listed. An attack costs
//! `effort` stamina, and with the fighter's `chance` takes 1 life from the first foe who stands.

use serde::{Deserialize, Serialize};

use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Blow, Description, Dice, Entrants, Flow, Labelled, NoAnswer, Pool, Purpose, Ruleset, Simulator,
    Status, Tone, Trace, Watch, Wrapper,
};
use crate::form::{Field, field, optional, real, whole};
use crate::formula::Formulas;
use crate::message::{Id, Message};

#[derive(Clone)]
pub struct Skirmish {
    pub name: String,
    /// Life, stamina, and one that never changes.
    pub pools: [Id; 3],
    pub roll: Purpose,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Fighter {
    life: i32,
    stamina: i32,
    chance: f64,
}

#[derive(Deserialize)]
pub struct Settings {
    #[serde(skip)]
    formulas: Formulas,
    effort: i32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Order {
    target: Option<u8>,
}

pub struct Ready {
    rules: Skirmish,
    effort: i32,
    fighters: ByActor<Fighter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    levels: ByActor<[i32; 3]>,
    /// Who has yet to attack in this round.
    waiting: Vec<Actor>,
}

impl AsMut<Formulas> for Settings {
    fn as_mut(&mut self) -> &mut Formulas {
        &mut self.formulas
    }
}

impl Ruleset for Skirmish {
    type Fighter = Fighter;
    type Settings = Settings;

    fn describe(&self) -> Description<Settings> {
        let label = |name: &str| Message::literal(&format!("{name} of {}", self.name));
        let labelled = |name: &Id| Labelled { name: name.clone(), label: label(name) };
        let own = |key: &str, shape| Field {
            label: Some(label(key)),
            help: Some(label("help")),
            ..field(key, shape)
        };
        Description {
            name: self.name.to_lowercase().into(),
            tag: self.name.as_str().into(),
            fighter: vec![
                own("life", whole(1, 99)),
                own("stamina", whole(0, 99)).or(5),
                own("chance", real(0.0, 1.0, 0.1)).or(0.5),
            ],
            settings: vec![own("effort", whole(0, 99))],
            order: vec![own("target", optional(whole(0, 29)))],
            pools: self.pools.iter().map(labelled).collect(),
            purposes: vec![labelled(&self.roll.name)],
            formula_sets: &[],
            formulas: Vec::new(),
        }
    }

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, .. }: Entrants<Settings, Fighter>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        if fighters.0.0.iter().flatten().any(|fighter| fighter.stamina == 0) {
            return Err(Message::literal("too tired to begin").into());
        }
        Ok(W::wrap(Ready {
            rules: self.clone(),
            effort: settings.own(Side::A.first()).effort,
            fighters,
        }))
    }
}

impl Ready {
    fn standing(&self, levels: &ByActor<[i32; 3]>, side: Side) -> Vec<Actor> {
        self.team(side).filter(|&actor| levels[actor][0] > 0).collect()
    }

    fn new_round(&self, levels: ByActor<[i32; 3]>) -> State {
        State { waiting: Side::BOTH.map(|side| self.standing(&levels, side)).concat(), levels }
    }
}

impl Simulator for Ready {
    type Order = Order;
    type Choice = Option<u8>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.fighters.side(side).len() as u8)
    }

    fn round_limit(&self) -> u32 {
        100
    }

    fn start(&self) -> State {
        self.new_round(self.fighters.map(|fighter| [fighter.life, fighter.stamina, 7]))
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        state.waiting.first().copied()
    }

    fn admit(&self, _: &State, _: Actor, order: &Order) -> Result<Option<u8>, Message> {
        Ok(order.target)
    }

    fn carry_over(&self, _: &State, _: Actor, last: Option<Order>) -> Order {
        last.unwrap_or_default()
    }

    fn step(
        &self,
        state: &mut State,
        choice: Option<Option<u8>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let attacker = state.waiting.remove(0);
        state.levels[attacker][1] -= self.effort;
        if state.levels[attacker][1] < 0 {
            return Err(Message::literal("out of stamina").into());
        }
        let foes = self.standing(&state.levels, attacker.side.other());
        let target = *foes.iter().find(|foe| choice == Some(Some(foe.member))).unwrap_or(&foes[0]);
        let hits =
            dice.check(self.rules.roll.by(attacker, 0), self.fighters[attacker].chance).passed;
        state.levels[target][0] -= i32::from(hits);
        let tone = if hits { Tone::Hit } else { Tone::Miss };
        t.blow(
            Blow { attacker, target, tone, damage: hits.into(), energy: Default::default() },
            || Message::literal("attacks"),
        );
        if state.levels[target][0] == 0 && foes.len() == 1 {
            return Ok(Flow::Won(attacker.side));
        }
        state.waiting.retain(|&actor| state.levels[actor][0] > 0);
        if !state.waiting.is_empty() {
            return Ok(Flow::Continue);
        }
        *state = self.new_round(state.levels.clone());
        Ok(Flow::EndOfRound)
    }

    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        let (Fighter { life, stamina, .. }, now) = (self.fighters[actor], state.levels[actor]);
        let pool = move |(index, max): (usize, i32)| Pool {
            name: self.rules.pools[index].clone(),
            now: now[index],
            max,
        };
        [life, stamina, 7].into_iter().enumerate().map(pool)
    }

    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        std::mem::replace(&mut state.levels[actor][0], life)
    }

    fn status(&self, _: &State, _: Actor) -> Status {
        Status { tactic: Message::literal("in turn"), figures: Vec::new(), conditions: Vec::new() }
    }
}
