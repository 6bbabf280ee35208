//! What a tactic may plan for a round, and how likely each plan is.

use super::Arena;
use super::fighter::Tactic;
use super::plan::{MOVES, Plan};
use super::plan_game::frequencies;
use super::state::{RoundStart, Situation, State};
use super::weighted::Weights;
use crate::actor::Side;
use crate::engine::{Dice, NoAnswer, SeededDice, Watch};

/// A shuffle in several passes has too many orders to visit, so its plans are counted.
const SAMPLES: u32 = 40_000;

pub struct Outlook {
    pub plans: Vec<(Plan, f64)>,
    /// How many plans were counted, unless the chances are exact.
    pub samples: Option<u32>,
}

impl Arena {
    pub(super) fn outlook(
        &self,
        state: &State,
        side: Side,
        watch: &Watch,
    ) -> Result<Outlook, NoAnswer> {
        let mix =
            || Ok::<_, NoAnswer>(self.solution(RoundStart::of(state), watch)?.mixes[side].clone());
        let plans = match self.sides[side].fighter.tactic {
            Tactic::Solver => mix()?,
            Tactic::Master => {
                let now = Situation::of(state, state.memory.rounds_played + 1);
                self.master_solution(now, watch)?.mixes[side].clone()
            }
            Tactic::Adaptive => {
                let (punishment, chance) = self.punishment(state, side, watch)?;
                let otherwise =
                    mix()?.into_iter().map(|(plan, share)| (plan, share * (1.0 - chance)));
                otherwise.chain([(punishment, chance)]).collect()
            }
            _ => match self.plans_by_habit(state, side) {
                Some(plans) => plans,
                None => return self.sampled_outlook(state, side, watch),
            },
        };
        Ok(Outlook { plans, samples: None })
    }

    fn plans_by_habit(&self, state: &State, side: Side) -> Option<Vec<(Plan, f64)>> {
        let who = &self.sides[side];
        let Tactic::Habits(habits) = &who.fighter.tactic else { return None };
        let weights = Weights::of(habits, who, &state.memory.aftermath, side);
        Some(weights.plans(who, who.costs_at(state.energy[side]).ok()?))
    }

    /// The chance of each move in this round, by its index, if the side plays by `Habits`.
    pub fn leanings(&self, state: &State, side: Side) -> Option<[f64; MOVES]> {
        Some(frequencies(&self.plans_by_habit(state, side)?))
    }

    fn sampled_outlook(
        &self,
        state: &State,
        side: Side,
        watch: &Watch,
    ) -> Result<Outlook, NoAnswer> {
        let mut counts = vec![0_u32; usize::from(self.sides[side].repertoire.0) + 1];
        for number in 0..SAMPLES {
            watch.go_on()?;
            // No fight has a round 0, so these are no fight's dice.
            let mut dice = SeededDice::new(0, number.into());
            dice.begin_round(0);
            counts[usize::from(self.by_tactic(state, side, &mut dice, watch)?.0)] += 1;
        }
        let made = counts.into_iter().zip(0..).filter(|&(count, _)| count > 0);
        let plans = made.map(|(count, plan)| (Plan(plan), f64::from(count) / f64::from(SAMPLES)));
        Ok(Outlook { plans: plans.collect(), samples: Some(SAMPLES) })
    }
}
