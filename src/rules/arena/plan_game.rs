//! A round as a zero-sum game over plans, whatever it is played for.

use super::plan::{MOVES, Move, Plan};
use crate::actor::Side;
use crate::engine::ZeroSum;

pub trait PlanGame {
    /// Those that are considered. There is at least one.
    fn plans(&self, side: Side) -> &[Plan];

    /// What `side` gains, and the other loses. It takes any plans, considered or not.
    fn worth(&self, side: Side, own: Plan, foe: Plan) -> f64;

    fn worth_against(&self, side: Side, own: Plan, foe: &[(Plan, f64)]) -> f64 {
        foe.iter().map(|&(foe, chance)| self.worth(side, own, foe) * chance).sum()
    }

    /// The plan that is worth most against a mix, and what it is worth.
    fn best_reply(&self, side: Side, foe: &[(Plan, f64)]) -> (Plan, f64) {
        let replies = self.plans(side).iter().map(|&it| (it, self.worth_against(side, it, foe)));
        replies.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}

impl<G: PlanGame> ZeroSum for G {
    fn choices(&self, side: Side) -> usize {
        self.plans(side).len()
    }

    #[inline]
    fn payoff(&self, side: Side, own: usize, other: usize) -> f64 {
        self.worth(side, self.plans(side)[own], self.plans(side.other())[other])
    }
}

/// How often a mix of plans has this move.
pub fn frequency(mix: &[(Plan, f64)], action: Move) -> f64 {
    mix.iter().filter(|(plan, _)| plan.contains(action)).fold(0.0, |sum, (_, chance)| sum + chance)
}

/// Of every move, by [`Move::index`].
pub fn frequencies(mix: &[(Plan, f64)]) -> [f64; MOVES] {
    std::array::from_fn(|index| frequency(mix, Move::at(index)))
}
