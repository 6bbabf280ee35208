//! What the coach has to tell a player. It knows only what both sides know when they plan.

use std::sync::Arc;

use super::fighter::Tactic;
use super::master::Precision;
use super::outlook::Outlook;
use super::plan::{Move, Order, Plan};
use super::plan_game::PlanGame;
use super::solution::Solution;
use super::state::{RoundStart, Situation, State};
use super::{Arena, Breakpoints};
use crate::actor::{BySide, Side};
use crate::engine::{Dice, NoAnswer, Watch};
use crate::formula::Failure;
use crate::message::{Message, msg};

/// How far ahead advice looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// Worths are leads, in shares of maximum health.
    OneRound,
    /// Worths are the score less a half.
    WholeFight,
}

/// A round, solved.
pub struct Advice {
    start: RoundStart,
    game: Box<dyn PlanGame + Send>,
    solution: Arc<Solution>,
    /// That of the table, if the advice is for the whole fight.
    pub precision: Option<Precision>,
    /// For each side whose opponent's tactic is to be answered.
    counters: BySide<Option<Counter>>,
}

struct Counter {
    tactic: Outlook,
    reply: Plan,
}

/// What a plan is worth against a tactic, and half the width of its 95% interval.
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

    /// A side's chance to win with a draw as half, if the advice is for the whole fight.
    pub fn score(&self, side: Side) -> Option<f64> {
        self.precision.map(|_| self.as_reported(self.value(side)))
    }

    /// A worth as a lead, or as a score.
    pub fn as_reported(&self, worth: f64) -> f64 {
        if self.precision.is_some() { (0.5 + worth).clamp(0.0, 1.0) } else { worth }
    }

    /// What its figures mean, and how far they can be trusted.
    pub fn note(&self) -> Message {
        match self.precision {
            None => msg!("solver-note"),
            Some(Precision::Exact) => msg!("master-note-exact"),
            Some(Precision::Untimed) => msg!("master-note-untimed"),
            Some(Precision::Coarse { health, energy }) => {
                let most = |levels: BySide<usize>| levels[Side::A].max(levels[Side::B]);
                msg!("master-note-coarse", health = most(health), energy = most(energy))
            }
        }
    }

    pub fn exploitability(&self) -> f64 {
        self.solution.exploitability
    }

    pub fn frequency(&self, side: Side, action: Move) -> f64 {
        self.solution.frequency(side, action)
    }

    /// To side A and as reported, by the plans of [`Arena::plans_considered`]: A's, then B's.
    pub fn payoffs(&self) -> Vec<Vec<f64>> {
        let payoff = |a, b| self.as_reported(self.game.worth(Side::A, a, b));
        let row = |&a| self.game.plans(Side::B).iter().map(|&b| payoff(a, b)).collect();
        self.game.plans(Side::A).iter().map(row).collect()
    }

    fn against_tactic(&self, side: Side, plan: Plan) -> Option<SampledWorth> {
        let Outlook { plans, samples } = &self.counters[side].as_ref()?.tactic;
        let worth = self.game.worth_against(side, plan, plans);
        let spread = |&(foe, share): &(Plan, f64)| {
            (self.game.worth(side, plan, foe) - worth).powi(2) * share
        };
        let margin =
            |samples| 1.96 * (plans.iter().map(spread).sum::<f64>() / f64::from(samples)).sqrt();
        Some(SampledWorth { worth, margin: samples.map_or(0.0, margin) })
    }
}

impl Arena {
    /// `scripted` is a side that no person plays, whose tactic is to be answered too.
    pub fn advise(
        &self,
        (state, round): (&State, u32),
        horizon: Horizon,
        scripted: Option<Side>,
        watch: &Watch,
    ) -> Result<Advice, NoAnswer> {
        let (start, now) = (RoundStart::of(state), Situation::of(state, round));
        let (game, precision): (Box<dyn PlanGame + Send>, _) = match horizon {
            Horizon::OneRound => (Box::new(self.round_game(start, watch)?), None),
            Horizon::WholeFight => {
                (Box::new(self.round_in_whole_fight(now, watch)?), Some(self.precision(watch)?))
            }
        };
        let mut counters = BySide([None, None]);
        if let Some(foe) = scripted.filter(|&foe| !self.plays_the_advice(foe, horizon)) {
            let tactic = self.outlook(state, foe, watch)?;
            let (reply, _) = game.best_reply(foe.other(), &tactic.plans);
            counters[foe.other()] = Some(Counter { tactic, reply });
        }
        Ok(Advice {
            start,
            game,
            solution: self.solution_for(now, horizon, watch)?,
            precision,
            counters,
        })
    }

    /// Its tactic then needs no answer of its own. One round's advice does not wait for the table.
    fn plays_the_advice(&self, side: Side, horizon: Horizon) -> bool {
        match self.sides[side].fighter.tactic {
            Tactic::Solver => horizon == Horizon::OneRound,
            Tactic::Master => true,
            _ => false,
        }
    }

    fn solution_for(
        &self,
        now: Situation,
        horizon: Horizon,
        watch: &Watch,
    ) -> Result<Arc<Solution>, NoAnswer> {
        match horizon {
            Horizon::OneRound => self.solution(now.start, watch),
            Horizon::WholeFight => self.master_solution(now, watch),
        }
    }

    /// The furthest that can be had at once.
    pub fn horizon(&self) -> Horizon {
        if self.has_table() { Horizon::WholeFight } else { Horizon::OneRound }
    }

    /// The plans of a side's mix, the likeliest first.
    pub fn mix(&self, advice: &Advice, side: Side) -> Vec<(Order, f64)> {
        let mix = advice.solution.mixes[side].iter();
        mix.map(|&(plan, chance)| (self.sides[side].order_of(plan), chance)).collect()
    }

    pub fn plans_considered(&self, advice: &Advice, side: Side) -> Vec<(Order, f64)> {
        let chance = |plan| advice.solution.mixes[side].iter().find(|(it, _)| *it == plan);
        let priced = |&plan| (self.sides[side].order_of(plan), chance(plan).map_or(0.0, |it| it.1));
        advice.game.plans(side).iter().map(priced).collect()
    }

    /// One plan of a side's mix, drawn by its chance.
    pub fn suggest(
        &self,
        (state, round): (&State, u32),
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Order, NoAnswer> {
        let solution = self.solution_for(Situation::of(state, round), self.horizon(), watch)?;
        Ok(self.sides[side].order_of(solution.draw(side, dice)))
    }

    /// The best reply to the foe's tactic.
    pub fn counter(&self, advice: &Advice, side: Side) -> Option<Order> {
        Some(self.sides[side].order_of(advice.counters[side].as_ref()?.reply))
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
