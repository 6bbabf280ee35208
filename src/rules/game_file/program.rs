//! A game with all its names found: what a fight is played by.

use std::sync::Arc;

use super::written::Aim;
use crate::engine::Purpose;
use crate::expression::Expression;
use crate::form::{Field, Range, Shape, field};
use crate::formula::Declared;
use crate::message::{Id, Message, Source, msg};

/// Of the two that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Target,
}

/// A number that each fighter has. It holds a place in the game's list of such things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Stat(usize),
    Figure(usize),
    Pool(usize),
    PoolMax(usize),
    Stacks(usize),
    TurnsLeft(usize),
    Planned(usize),
    Allies,
    Opponents,
    Round,
}

/// Something that a pool of dice is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Query {
    Highest,
    Lowest,
    NthHighest,
    CountAtLeast,
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Of(Whose, Quantity),
    Constant(usize),
    /// In an exchange.
    Score(Whose),
    Margin,
    /// A cell of the script's frame, and the place of its label among the game's.
    Local {
        cell: usize,
        label: usize,
    },
    /// The sum of a roll.
    Sum {
        cell: usize,
        roll: usize,
    },
    /// One of [`Program::fixed`].
    Fixed(usize),
    /// These two are applied to values.
    Formula(usize),
    Query(Query, usize),
}

/// An expression, ready to be worked out.
pub struct Calc {
    /// Its dice, which are rolled first.
    pub rolls: Vec<usize>,
    pub written: Expression<Slot>,
    /// The same, with every part that no turn can change looked up.
    pub quick: Expression<Slot>,
    pub text: Arc<str>,
}

/// A place in the game where dice are rolled.
pub struct Roll {
    pub count: Calc,
    pub sides: Calc,
    /// The same two, if both are plain whole numbers.
    pub plain_size: Option<[i32; 2]>,
    /// Where its sum is kept.
    pub cell: usize,
    pub purpose: Purpose,
    /// Dice inside an expression have none.
    pub label: Option<Message>,
    pub is_summed: bool,
    /// All else that the game asks of it. A figure that may differ from turn to turn is left out.
    pub queries: Vec<(Query, Option<Expression<Slot>>)>,
}

pub enum Step {
    Let { cell: usize, label: usize, is: Calc },
    Roll(Vec<usize>),
    Check { label: Message, purpose: Purpose, percent: Calc, branches: [Vec<Step>; 2] },
    If { when: Calc, branches: [Vec<Step>; 2] },
    Repeat { times: Calc, steps: Vec<Step> },
    Damage { amount: Calc, is_critical: bool },
    Miss { is_blocked: bool },
    Change { whose: Whose, pool: usize, by: Calc, is_gain: bool },
    Add { whose: Whose, effect: usize, turns: Option<Calc>, stacks: Calc },
    Remove { whose: Whose, effect: usize, stacks: Option<Calc> },
}

pub struct Script {
    /// That of its action or its effect.
    pub label: Message,
    pub steps: Vec<Step>,

    /// Whether any step is a blow, so that a run with none is a miss.
    pub strikes: bool,
}

pub struct Words {
    pub name: Id,
    pub label: Message,
    pub help: Option<Message>,
}

impl Words {
    pub fn field(&self, shape: Shape) -> Field {
        let help = self.help.clone().unwrap_or(msg!("game-no-help"));
        Field {
            label: Some(self.label.clone()),
            help: Some(help),
            ..field(self.name.clone(), shape)
        }
    }
}

pub struct Stat {
    pub words: Words,
    pub range: Range,
    pub default: f64,
}

pub struct Figure {
    pub formula: &'static Declared,
    /// Its owner's numbers that are the formula's inputs.
    pub inputs: Vec<Quantity>,
    pub is_shown: bool,
}

pub struct Pool {
    pub words: Words,
    pub max: Calc,
    pub start: Option<Calc>,
}

pub enum Round {
    Turns { order: Calc, each_round: bool },
    Plans { budget: Calc },
    Exchange { score: Calc, tie: Script },
}

/// For the start of a turn, and for its end.
pub type Upkeep = [Script; 2];

pub struct Effect {
    pub words: Words,
    pub max_stacks: i32,
    /// By stat, for each stack.
    pub changes: Vec<(usize, Calc)>,
    /// A bit for each action.
    pub denies: u32,
    pub upkeep: Upkeep,
}

pub struct Action {
    pub words: Words,
    pub aim: Aim,
    pub when: Option<Calc>,
    /// By pool.
    pub costs: Vec<(usize, Calc)>,
    /// Where there is a budget.
    pub price: Option<Calc>,
    pub uses: Option<Calc>,
    pub cooldown: Option<Calc>,
    /// It runs once, before the `script` runs for each target.
    pub first: Script,
    pub script: Script,
}

impl Action {
    pub fn has_steps(&self) -> bool {
        !(self.first.steps.is_empty() && self.script.steps.is_empty())
    }

    /// Whether only an effect can stand in its way.
    #[inline]
    pub fn is_free(&self) -> bool {
        self.when.is_none()
            && self.costs.is_empty()
            && self.price.is_none()
            && self.uses.is_none()
            && self.cooldown.is_none()
    }
}

pub struct Tactic {
    pub words: Words,
    /// Actions, each with its condition.
    pub takes: Vec<(usize, Option<Calc>)>,
    pub at_random: bool,
}

pub struct Program {
    pub name: Id,
    pub about: Message,
    /// The mark of its every rule.
    pub source: Source,
    pub stats: Vec<Stat>,
    pub constants: Vec<Stat>,
    pub figures: Vec<Figure>,
    /// Those of the figures, and then those that steps call.
    pub formulas: Vec<&'static Declared>,
    pub pools: Vec<Pool>,
    pub round: Round,
    pub upkeep: Upkeep,
    pub effects: Vec<Effect>,
    pub actions: Vec<Action>,
    pub out_when: Option<Calc>,
    pub round_limit: u32,
    pub tiebreak: Option<Calc>,
    /// The file's, and then the one that takes any action at random.
    pub tactics: Vec<Tactic>,
    pub rolls: Vec<Roll>,
    /// Every purpose of a roll or a check, with its label.
    pub purposes: Vec<(Id, Message)>,
    pub local_labels: Vec<Message>,
    /// The parts of expressions that depend only on who the two are. Each may read those before it.
    pub fixed: Vec<Expression<Slot>>,
    /// The pools and the effects that some step adds to.
    pub may_rise: Vec<Quantity>,
    /// Whether a fight's state must hold the round's number.
    pub counts_rounds: bool,
    /// The most that a turn could come to.
    pub work: usize,
}

impl Program {
    pub fn has_secret_plans(&self) -> bool {
        !matches!(self.round, Round::Turns { .. })
    }
}

/// As a variant is spelt in a file: `high_low` is `HighLow`.
pub fn tag_of(name: &str) -> Id {
    let capitalized = |word: &str| {
        let mut chars = word.chars();
        String::from_iter(chars.next().into_iter().flat_map(char::to_uppercase).chain(chars))
    };
    String::from_iter(name.to_lowercase().split(['_', '-']).map(capitalized)).into()
}

/// The places of the bits that are set.
pub fn places(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
