//! What the solver has to tell a player. It knows only what both sides know when they plan.

use std::sync::Arc;

use super::fighter::Tactic;
use super::plan::{Move, Order, Plan};
use super::round_game::RoundGame;
use super::solution::Solution;
use super::state::{RoundStart, State};
use super::{Arena, Breakpoints};
use crate::actor::{BySide, Side};
use crate::engine::{Dice, NoAnswer, SeededDice, Watch};
use crate::formula::Failure;

/// A shuffle has too many orders to visit, so a tactic's plans are counted over this many rounds.
const SAMPLES: u32 = 40_000;

/// A round, solved.
pub struct Advice {
    start: RoundStart,
    game: RoundGame,
    solution: Arc<Solution>,
    /// How often each side's tactic makes each plan, where that was asked for.
    habits: BySide<Option<Vec<(Plan, f64)>>>,
}

/// What a plan is worth against a scripted tactic, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct SampledWorth {
    pub worth: f64,
    pub margin: f64,
}

/// One plan, weighed.
pub struct PlanVerdict {
    pub against_mix: f64,
    pub against_tactic: Option<SampledWorth>,
    pub punished_by: Order,
    pub at_worst: f64,
}

impl Advice {
    pub fn value(&self, side: Side) -> f64 {
        self.solution.values[side]
    }

    pub fn exploitability(&self) -> f64 {
        self.solution.exploitability
    }

    pub fn frequency(&self, side: Side, action: Move) -> f64 {
        self.solution.frequency(side, action)
    }

    /// To side A, by A's plan and then B's, as [`Arena::plans_considered`] lists them.
    pub fn payoffs(&self) -> Vec<Vec<f64>> {
        let BySide([a, b]) = &self.game.plans;
        a.iter().map(|&a| b.iter().map(|&b| self.game.worth(Side::A, a, b)).collect()).collect()
    }

    fn against_tactic(&self, side: Side, plan: Plan) -> Option<SampledWorth> {
        let habit = self.habits[side.other()].as_ref()?;
        let worth = self.game.worth_against(side, plan, habit);
        let spread = |&(foe, share): &(Plan, f64)| {
            (self.game.worth(side, plan, foe) - worth).powi(2) * share
        };
        let variance: f64 = habit.iter().map(spread).sum();
        Some(SampledWorth { worth, margin: 1.96 * (variance / f64::from(SAMPLES)).sqrt() })
    }
}

impl Arena {
    /// `scripted` is a side that no person plays, whose tactic is to be answered too.
    pub fn advise(
        &self,
        state: &State,
        scripted: Option<Side>,
        watch: &Watch,
    ) -> Result<Advice, NoAnswer> {
        let start = RoundStart::of(state);
        let habit = |side: Side| {
            let is_solver = matches!(self.sides[side].fighter.tactic, Tactic::Solver);
            (scripted == Some(side) && !is_solver)
                .then(|| self.habit(start, side, watch))
                .transpose()
        };
        let (game, solution) = (self.round_game(start, watch)?, self.solution(start, watch)?);
        Ok(Advice { start, game, solution, habits: BySide::try_from_fn(habit)? })
    }

    fn habit(
        &self,
        start: RoundStart,
        side: Side,
        watch: &Watch,
    ) -> Result<Vec<(Plan, f64)>, NoAnswer> {
        let mut counts = vec![0_u32; usize::from(self.sides[side].repertoire.0) + 1];
        for number in 0..SAMPLES {
            watch.go_on()?;
            // No fight has a round 0, so these are no fight's dice.
            let mut dice = SeededDice::new(0, number.into());
            dice.begin_round(0);
            counts[usize::from(self.by_tactic(start, side, &mut dice, watch)?.0)] += 1;
        }
        let made = counts.into_iter().zip(0..).filter(|&(count, _)| count > 0);
        Ok(made.map(|(count, plan)| (Plan(plan), f64::from(count) / f64::from(SAMPLES))).collect())
    }

    /// The plans of a side's mix, the likeliest first.
    pub fn mix(&self, advice: &Advice, side: Side) -> Vec<(Order, f64)> {
        let mix = advice.solution.mixes[side].iter();
        mix.map(|&(plan, chance)| (self.sides[side].order_of(plan), chance)).collect()
    }

    pub fn plans_considered(&self, advice: &Advice, side: Side) -> Vec<(Order, f64)> {
        let chance = |plan| advice.solution.mixes[side].iter().find(|(it, _)| *it == plan);
        let priced = |&plan| (self.sides[side].order_of(plan), chance(plan).map_or(0.0, |it| it.1));
        advice.game.plans[side].iter().map(priced).collect()
    }

    /// One plan of a side's mix, drawn by its chance.
    pub fn suggest(
        &self,
        state: &State,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Order, NoAnswer> {
        Ok(self.sides[side].order_of(self.solver_plan(RoundStart::of(state), side, dice, watch)?))
    }

    /// The best response to the foe's scripted tactic.
    pub fn counter(&self, advice: &Advice, side: Side) -> Option<(Order, SampledWorth)> {
        let (plan, _) = advice.game.best_reply(side, advice.habits[side.other()].as_ref()?);
        Some((self.sides[side].order_of(plan), advice.against_tactic(side, plan)?))
    }

    pub fn weigh(&self, advice: &Advice, side: Side, order: &Order) -> PlanVerdict {
        let (plan, foe) = (self.sides[side].plan_of(order), side.other());
        let (reply, worth) = advice.game.best_reply(foe, &[(plan, 1.0)]);
        PlanVerdict {
            against_mix: advice.game.worth_against(side, plan, &advice.solution.mixes[foe]),
            against_tactic: advice.against_tactic(side, plan),
            punished_by: self.sides[foe].order_of(reply),
            at_worst: 0.0 - worth,
        }
    }

    pub fn breakpoints(
        &self,
        advice: &Advice,
        side: Side,
        order: &Order,
    ) -> Result<Breakpoints, Failure> {
        let who = &self.sides[side];
        who.breakpoints(who.plan_of(order), advice.start.energy[side])
    }

    pub fn abilities(&self, side: Side) -> impl Iterator<Item = (Move, &Arc<str>)> {
        let abilities = self.sides[side].fighter.abilities.iter().enumerate();
        abilities.map(|(slot, ability)| (Move::Ability(slot), ability.name()))
    }
}
