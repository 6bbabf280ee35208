//! The plans of a fight, set against the best for the whole fight.

use super::Arena;
use super::plan::{MOVES, Move, Plan};
use super::plan_game::PlanGame;
use super::planned::PlannedRound;
use crate::actor::{BySide, Side};
use crate::engine::{Critique, NoAnswer, Watch};
use crate::message::{Message, msg, term};

/// Fewer rounds show no habit.
const LEAST_ROUNDS: usize = 3;

/// How one mark was used over a fight.
#[derive(Clone, Copy, Default)]
struct MoveUse {
    played: usize,
    /// In how many of the rounds the best strategy would have.
    advised: f64,
    /// The difference, with each round weighed by the damage that a block of this zone stops.
    exposure: f64,
}

impl Arena {
    pub fn criticize(
        &self,
        rounds: &[PlannedRound],
        watch: &Watch,
    ) -> Result<BySide<Critique>, NoAnswer> {
        let mut critiques = BySide::<Critique>::default();
        let mut usage = BySide([[MoveUse::default(); MOVES]; 2]);
        for round in rounds {
            let now = round.situation();
            let (game, solution) =
                (self.round_in_whole_fight(now, watch)?, self.master_solution(now, watch)?);
            let by_damage = self.round_game(now.start, watch)?;
            for side in Side::BOTH {
                let (plan, foe) = (round.plans[side], side.other());
                let worth = game.worth_against(side, plan, &solution.mixes[foe]);
                let choice = self.sides[side].order_of(plan).describe();
                critiques[side].choices.push((choice, (solution.values[side] - worth).max(0.0)));

                for action in Plan(Plan::STRIKES.0 | Plan::BLOCKS.0).actions() {
                    let stake = match action {
                        Move::Strike(zone) => by_damage.stake(side, zone),
                        Move::Block(zone) => by_damage.stake(foe, zone),
                        Move::Ability(_) => 0.0,
                    };
                    let (played, advised) =
                        (plan.contains(action), solution.frequency(side, action));
                    let usage = &mut usage[side][action.index()];
                    usage.played += usize::from(played);
                    usage.advised += advised;
                    usage.exposure += (f64::from(played) - advised) * stake;
                }
            }
        }
        for side in Side::BOTH {
            critiques[side].habit = habit(&usage[side], critiques[side].choices.len());
        }
        Ok(critiques)
    }

    /// How much more the best replies to the opponent's tactic would have added to a side's score,
    /// over all these rounds.
    pub fn missed_against_tactic(
        &self,
        rounds: &[PlannedRound],
        side: Side,
        watch: &Watch,
    ) -> Result<f64, NoAnswer> {
        let missed = |round: &PlannedRound| {
            let game = self.round_in_whole_fight(round.situation(), watch)?;
            let tactic = self.outlook(&round.state, side.other(), watch)?.plans;
            let played = game.worth_against(side, round.plans[side], &tactic);
            Ok((game.best_reply(side, &tactic).1 - played).max(0.0))
        };
        rounds.iter().map(missed).sum()
    }
}

/// The mark with the most at stake, of those that stray from the best strategy by a round or more.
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
