//! What the Tune view asks in the background, and what comes back.

use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::{NoAnswer, Watch};
use crate::games::{Matchup, Owner};
use crate::text::{Voice, tr};
use crate::tune::{
    Axis, Balance, Evaluator, Method, SEED, StatWeight, Sweep, TunableField, balance, sweep,
    weights,
};

pub const FIGHTS: u64 = 10_000;
/// One step moves the odds so little that it takes more fights to see.
const FIGHTS_TO_WEIGH: u64 = 30_000;

#[derive(Clone, PartialEq)]
pub enum ToolQuery {
    Sweep(Box<Axis>, Option<Box<Axis>>),
    Weights(Owner, u32),
    Balance(TunableField, f64),
}

#[derive(Clone)]
pub enum ToolResult {
    Sweep(Box<Sweep>),
    Weights(Odds, Vec<StatWeight>),
    Balance(Box<Balance>),
}

impl ToolResult {
    pub fn rows(&self) -> usize {
        match self {
            ToolResult::Weights(_, weights) => weights.len(),
            ToolResult::Sweep(_) | ToolResult::Balance(_) => 0,
        }
    }
}

impl ToolQuery {
    pub fn title(&self, voice: &Voice) -> String {
        match self {
            ToolQuery::Sweep(..) => tr!(voice, "tune-sweep", side = Side::A),
            ToolQuery::Weights(owner, steps) => {
                tr!(voice, "tune-weights", owner = voice.owner(*owner), steps = *steps)
            }
            ToolQuery::Balance(_, target) => {
                tr!(voice, "tune-balance", side = Side::A, target = voice.percent(*target))
            }
        }
    }

    pub fn answer(self, matchup: &Matchup, watch: &Watch) -> Result<ToolResult, NoAnswer> {
        let evaluator = Evaluator { method: Method::Best, seed: SEED, fights: FIGHTS, watch };
        let finer = Evaluator { fights: FIGHTS_TO_WEIGH, ..evaluator };
        match self {
            ToolQuery::Sweep(across, down) => {
                sweep(matchup, *across, down.map(|down| *down), evaluator)
                    .map(|it| ToolResult::Sweep(it.into()))
            }
            ToolQuery::Weights(owner, steps) => weights(matchup, owner, steps, finer)
                .map(|(odds, all)| ToolResult::Weights(odds, all)),
            ToolQuery::Balance(tunable, target) => {
                balance(matchup, tunable, target, finer).map(|it| ToolResult::Balance(it.into()))
            }
        }
    }
}
