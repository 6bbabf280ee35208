//! What a game must provide to be played, edited and explained.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BySide, Dice, Formula, Illustration, Message, Moment, Side, Step, Trace};
use crate::form::{Field, Problem};

/// A value of this type is one pairing: the settings, two fighters and whatever follows from them.
pub trait Ruleset: Sized + Send + Sync + 'static {
    /// The name on the command line and in JSON.
    const NAME: &'static str;
    /// The name in files.
    const TAG: &'static str;
    /// Whether a person's order is a die that they rolled elsewhere, and so luck and not a choice.
    const ORDERS_ARE_ROLLS: bool = false;

    type Fighter: DeserializeOwned;
    type Settings: DeserializeOwned + 'static;
    /// What a person decides for a round, as it is edited and saved.
    type Order: Serialize + DeserializeOwned;
    /// An order that the rules have admitted.
    type Choice: Copy;
    /// All that changes during a fight, except the round's number.
    type State: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    fn fighter_fields() -> Vec<Field>;
    fn settings_fields() -> Vec<Field>;
    fn order_fields() -> Vec<Field>;
    fn formulas() -> Vec<Formula<Self::Settings>>;

    fn illustrations() -> Vec<Illustration<Self::Settings>> {
        Vec::new()
    }

    /// Faults that no single field's range rules out.
    fn fighter_problems(_fighter: &Self::Fighter) -> Vec<Problem> {
        Vec::new()
    }

    fn settings_problems(_settings: &Self::Settings) -> Vec<Problem> {
        Vec::new()
    }

    fn new(settings: Self::Settings, fighters: BySide<Self::Fighter>) -> Self;
    fn round_limit(&self) -> u32;

    /// Who wins a fight that runs out of rounds, if anyone.
    fn winner_at_limit(&self) -> Option<Side> {
        None
    }

    fn start(&self) -> Self::State;

    /// The side whose choice the next step takes. A side chooses at most once a round.
    fn chooser(&self, state: &Self::State) -> Option<Side>;

    /// Accepts an order, or says why it cannot be carried out.
    fn admit(
        &self,
        state: &Self::State,
        side: Side,
        order: &Self::Order,
    ) -> Result<Self::Choice, Message>;

    /// The order that a person finds marked, given the last one they gave.
    fn carry_over(&self, state: &Self::State, side: Side, last: Option<Self::Order>)
    -> Self::Order;

    /// Plays one step, with at most one attack. Without a `choice`, the chooser's tactic decides.
    fn step(
        &self,
        state: &mut Self::State,
        choice: Option<Self::Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow;

    /// How exact odds can avoid visiting every pair of healths.
    fn shortcut(&self, _state: &Self::State) -> Shortcut {
        Shortcut::None
    }

    /// For analysis to ask what would happen at another health.
    fn health(state: &mut Self::State) -> &mut BySide<i32>;

    fn vitals(&self, state: &Self::State, side: Side) -> Vitals;
    fn status(&self, state: &Self::State, side: Side) -> Status;

    /// What the chooser did at this moment, if the ruleset can put it as an order.
    fn order_at(&self, _moment: &Moment<Self>) -> Option<Self::Order> {
        None
    }

    /// How well each side chose in these whole rounds, if the ruleset knows better.
    fn critique(&self, _moments: &[Moment<Self>]) -> Option<BySide<Critique>> {
        None
    }
}

/// In every shortcut, an attack only takes health away, and by an amount that health has no say in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    None,
    /// The next step decides who goes first.
    AfterOpening,
    /// Neither side's rolls affect the other's, so the two times to kill are independent.
    Race(Race),
    /// Nothing heals, and health is looked at only when a round ends.
    Ledger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Race {
    /// Who goes first in each round, if the sides take turns.
    pub leader: Option<Side>,
    /// A fighter is beaten at this health or less.
    pub floor: i32,
    /// Who wins, whoever is beaten.
    pub scripted_winner: Option<Side>,
}

/// Where a step leaves the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    Continue,
    EndOfRound,
    Won(Side),
    BothFell,
}

impl Flow {
    /// The end of a round in which both sides act at once.
    #[inline]
    pub fn after_round(health: BySide<i32>) -> Flow {
        match (health[Side::A] > 0, health[Side::B] > 0) {
            (true, true) => Flow::EndOfRound,
            (true, false) => Flow::Won(Side::A),
            (false, true) => Flow::Won(Side::B),
            (false, false) => Flow::BothFell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub now: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vitals {
    pub health: Gauge,
    pub energy: Option<Gauge>,
}

impl Vitals {
    #[inline]
    pub fn of_health(now: i32, max: i32) -> Vitals {
        Vitals { health: Gauge { now, max }, energy: None }
    }
}

/// What a panel says of a fighter, beyond the bars.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// Who decides when no person does.
    pub tactic: Message,
    pub figures: Vec<Figure>,
    /// Passing states, such as being off balance.
    pub conditions: Vec<Message>,
}

/// A derived figure and its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub message: Message,
    pub steps: Vec<Step>,
    /// Whether the panel always shows it, or only on being asked to explain.
    pub headline: bool,
}

impl Figure {
    pub fn headline((message, steps): (Message, Vec<Step>)) -> Figure {
        Figure { message, steps, headline: true }
    }

    pub fn detail((message, steps): (Message, Vec<Step>)) -> Figure {
        Figure { message, steps, headline: false }
    }
}

/// One side's choices, set against the best.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Critique {
    /// By round: the choice, and what it gave up in shares of maximum health.
    pub choices: Vec<(Message, f64)>,
    pub habit: Option<Message>,
}
