//! The solver's answer, for a ruleset whose plans are sets of named actions.

use serde_json::Value;

use crate::actor::BySide;
use crate::message::{Id, Message};

#[derive(Clone, Debug)]
pub struct BestPlans {
    /// Every plan that a side could make.
    pub plans: BySide<Vec<AdvisedPlan>>,
    /// To side A, with its plans in rows: its lead from the round, or its score in the whole fight.
    pub payoffs: Vec<Vec<f64>>,
    pub value: f64,
    pub exploitability: f64,
}

#[derive(Clone, Debug)]
pub struct AdvisedPlan {
    pub actions: Vec<Id>,
    pub words: Message,
    /// As a person would give it.
    pub order: Value,
    /// How often the best mix plays it.
    pub chance: f64,
}
