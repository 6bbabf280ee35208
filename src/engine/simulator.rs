//! What a game must provide to be played.

use std::fmt::Debug;
use std::hash::Hash;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{
    BestPlans, Blow, Dice, Fates, FightState, Flow, NoAnswer, Outcome, Pool, SeededDice, Status,
    Trace, Vitals, Watch,
};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::message::Message;

/// Plays one matchup: it holds the settings, the fighters and whatever follows from them.
pub trait Simulator: Sized + Send + Sync + 'static {
    /// What a person decides for an actor's round, as it is edited and saved.
    type Order: Serialize + DeserializeOwned;
    /// An order that the rules have admitted.
    type Choice: Clone;
    /// All that changes during a fight, except the round's number.
    type State: Clone + Eq + Hash + Debug + Send + Sync + 'static;

    /// How many actors each side has.
    fn team_sizes(&self) -> BySide<u8>;

    fn round_limit(&self) -> u32;

    /// Who wins a fight that runs out of rounds, if anyone.
    fn winner_at_limit(&self) -> Option<Side> {
        None
    }

    /// Whether a person's order is a die that they rolled elsewhere, and so luck and not a choice.
    fn orders_are_rolls(&self) -> bool {
        false
    }

    /// Whether the dice of a step can decide who attacks in it, if anyone does.
    fn dice_pick_attackers(&self) -> bool {
        false
    }

    fn start(&self) -> Self::State;

    /// The actor whose choice the next step takes. An actor chooses at most once a round.
    fn chooser(&self, state: &Self::State) -> Option<Actor>;

    /// Accepts an order, or says why it cannot be carried out.
    fn admit(
        &self,
        state: &Self::State,
        actor: Actor,
        order: &Self::Order,
    ) -> Result<Self::Choice, Message>;

    /// The order that a person finds marked, given the last one they gave.
    fn carry_over(
        &self,
        state: &Self::State,
        actor: Actor,
        last: Option<Self::Order>,
    ) -> Self::Order;

    /// Plays one step, with at most one attack, which may be a blow at each of several targets.
    /// Without a `choice`, the chooser's tactic decides. Only a step that can take long need look
    /// at the `watch`. After an error, the state is of no use.
    fn step(
        &self,
        state: &mut Self::State,
        choice: Option<Self::Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer>;

    /// Plays a whole round on the tactics, from its start, and comes to just what its steps would.
    /// Nothing, with the state as it was, if the round is to be stepped through instead.
    #[inline(always)]
    fn whole_round(&self, _state: &mut Self::State, _dice: SeededDice, _: &Watch) -> Option<Flow> {
        None
    }

    /// The first is the actor's life, which damage comes out of.
    fn pools(&self, state: &Self::State, actor: Actor) -> impl Iterator<Item = Pool>;

    /// For analysis to ask what would happen with more or less life. It gives the life that was.
    fn swap_life(&self, state: &mut Self::State, actor: Actor, life: i32) -> i32;

    /// For a fight that has ended in this state.
    #[inline]
    fn fates(&self, state: &Self::State, _outcome: Outcome) -> Fates {
        let is_down =
            |actor: &Actor| self.pools(state, *actor).next().is_some_and(|it| it.now <= 0);
        Fates::of_dead(BySide::from_fn(|side| {
            self.team(side).filter(is_down).map(|it| it.member).collect()
        }))
    }

    fn status(&self, state: &Self::State, actor: Actor) -> Status;

    /// Tells of whatever the tactics have to say when the fight is over, before its result.
    fn look_back(&self, _state: &Self::State, _trace: &mut impl Trace) {}

    /// How many ordinary steps' work one of its steps may be, for the budget of exact odds.
    fn step_weight(&self) -> usize {
        1
    }

    /// How exact odds can avoid visiting every state. Shortcuts serve duels only.
    fn shortcut(&self, _state: &Self::State) -> Shortcut {
        Shortcut::None
    }

    /// What the chooser did at this moment, if the ruleset can put it as an order.
    fn order_at(
        &self,
        _moment: &PlayedStep<Self>,
        _: &Watch,
    ) -> Result<Option<Self::Order>, NoAnswer> {
        Ok(None)
    }

    /// Both sides' best mixes for the round in hand. The arena has a richer answer of its own.
    fn best_plans(
        &self,
        _fight: &FightState<Self::State>,
        _whole_fight: bool,
        _: &Watch,
    ) -> Result<Option<BestPlans>, NoAnswer> {
        Ok(None)
    }

    /// How well each side chose in these whole rounds, if the ruleset knows better.
    fn critique(
        &self,
        _moments: &[PlayedStep<Self>],
        _: &Watch,
    ) -> Result<Option<BySide<Critique>>, NoAnswer> {
        Ok(None)
    }

    fn team(&self, side: Side) -> impl Iterator<Item = Actor> {
        (0..self.team_sizes()[side]).map(move |member| Actor { side, member })
    }

    fn vitals(&self, state: &Self::State) -> ByActor<Vitals> {
        ByActor::from_fn(self.team_sizes(), |actor| Vitals(self.pools(state, actor).collect()))
    }

    /// The life that a side's members have left, and the most that they can have.
    #[inline]
    fn life_of_side(&self, state: &Self::State, side: Side) -> (i32, i32) {
        let lives = self.team(side).filter_map(|actor| self.pools(state, actor).next());
        lives.fold((0, 0), |(now, max), life| {
            (life.now.saturating_add(now), life.max.saturating_add(max))
        })
    }
}

/// The key of [`Aimed::target`] in an order's JSON. No ruleset lists it among its fields.
pub const TARGET: &str = "target";

/// An order or a choice, with the opponent that a person has picked for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aimed<T> {
    #[serde(flatten)]
    pub what: T,
    /// A member of the other side. If there is none, or it has fallen, the side's targeting picks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<u8>,
}

impl<T> Aimed<T> {
    /// Something else, at the same target.
    pub fn with<U>(&self, what: U) -> Aimed<U> {
        Aimed { what, target: self.target }
    }
}

/// One step of a fight that was played.
pub struct PlayedStep<S: Simulator> {
    pub before: FightState<S::State>,
    pub choice: Option<S::Choice>,
    pub dice: SeededDice,
    pub blows: Vec<Blow>,
    pub flow: Flow,
    pub after: FightState<S::State>,
}

/// In every shortcut, an attack only takes life away, and by an amount that life has no say in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    None,
    /// The next step decides who goes first.
    AfterOpening,
    /// Neither side's rolls affect the other's, so the two times to kill are independent.
    Race(Race),
    /// Nothing heals, and life is looked at only when a round ends.
    Ledger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Race {
    /// Who goes first in each round, if the sides take turns.
    pub leader: Option<Side>,
    /// Whether the sides' attacks are mixed within a round, in an order that no roll changes, and
    /// the first fall ends the fight.
    pub in_step: bool,
    /// A fighter is beaten at this much life or less.
    pub floor: i32,
    /// Who wins, whoever is beaten.
    pub scripted_winner: Option<Side>,
}

/// One side's choices, set against the best.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Critique {
    /// By round: the choice, and how much of the side's score it gave up.
    pub choices: Vec<(Message, f64)>,
    pub habit: Option<Message>,
}
