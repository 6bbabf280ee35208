//! The plans of a fight, set against the solver's.

use super::Arena;
use super::plan::{MOVES, Move, Plan};
use super::state::{Phase, RoundStart};
use crate::actor::{BySide, Side};
use crate::engine::{Critique, NoAnswer, PlayedStep, Watch};
use crate::message::{Message, msg, term};

/// Fewer rounds show no habit.
const LEAST_ROUNDS: usize = 3;

/// How one mark was used over a fight.
#[derive(Clone, Copy, Default)]
struct MoveUse {
    played: usize,
    /// In how many of the rounds the solver would have.
    advised: f64,
    /// The difference, with each round weighed by the damage that a block of this zone stops.
    exposure: f64,
}

impl Arena {
    /// Who planned at this moment, and what.
    pub(super) fn plan_at(
        &self,
        moment: &PlayedStep<Arena>,
        watch: &Watch,
    ) -> Result<Option<(Side, Plan)>, NoAnswer> {
        let (state, mut dice) = (&moment.before.state, moment.dice);
        let Phase::Planning(side) = state.phase else { return Ok(None) };
        let plan = match moment.choice {
            Some(plan) => plan,
            None => self.by_tactic(RoundStart::of(state), side, &mut dice, watch)?,
        };
        Ok(Some((side, plan)))
    }

    pub(super) fn criticize(
        &self,
        moments: &[PlayedStep<Arena>],
        watch: &Watch,
    ) -> Result<BySide<Critique>, NoAnswer> {
        let mut critiques = BySide::<Critique>::default();
        let mut usage = BySide([[MoveUse::default(); MOVES]; 2]);
        for moment in moments {
            let Some((side, plan)) = self.plan_at(moment, watch)? else { continue };
            let (start, foe) = (RoundStart::of(&moment.before.state), side.other());
            let (game, solution) = (self.round_game(start, watch)?, self.solution(start, watch)?);
            let worth = game.worth_against(side, plan, &solution.mixes[foe]);
            let choice = self.sides[side].order_of(plan).describe();
            critiques[side].choices.push((choice, (solution.values[side] - worth).max(0.0)));

            for action in Plan(Plan::STRIKES.0 | Plan::BLOCKS.0).actions() {
                let stake = match action {
                    Move::Strike(zone) => game.stake(side, zone),
                    Move::Block(zone) => game.stake(foe, zone),
                    Move::Ability(_) => 0.0,
                };
                let (played, advised) = (plan.contains(action), solution.frequency(side, action));
                let usage = &mut usage[side][action.index()];
                usage.played += usize::from(played);
                usage.advised += advised;
                usage.exposure += (f64::from(played) - advised) * stake;
            }
        }
        for side in Side::BOTH {
            critiques[side].habit = habit(&usage[side], critiques[side].choices.len());
        }
        Ok(critiques)
    }
}

/// The mark with the most at stake, of those that stray from the solver by a round or more.
fn habit(usage: &[MoveUse; MOVES], rounds: usize) -> Option<Message> {
    let strays = |(_, it): &(usize, &MoveUse)| {
        rounds >= LEAST_ROUNDS && (it.played as f64 - it.advised).abs() >= 1.0 && it.exposure != 0.0
    };
    let strayed = usage.iter().enumerate().filter(strays);
    let (index, worst) =
        strayed.max_by(|a, b| a.1.exposure.abs().total_cmp(&b.1.exposure.abs()))?;
    let (id, zone) = match Move::at(index) {
        Move::Strike(zone) => ("habit-strike", zone),
        Move::Block(zone) => ("habit-block", zone),
        Move::Ability(_) => return None,
    };
    let advised = (worst.advised * 10.0).round() / 10.0;
    Some(msg!(id, zone = term(zone), played = worst.played, rounds, advised))
}
