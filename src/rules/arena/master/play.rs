//! One round of the fight in hand, solved by the table.

use std::sync::Arc;

use super::axis::Reading;
use super::exchange::Exchange;
use super::grid::Precision;
use super::whole_round::WholeRound;
use crate::actor::{BySide, Side};
use crate::engine::{Dice, Flow, NoAnswer, SeededDice, Silent, Watch, equilibrium_from};
use crate::rules::arena::Arena;
use crate::rules::arena::plan_game::PlanGame;
use crate::rules::arena::solution::Solution;
use crate::rules::arena::state::{Phase, Situation};

impl Arena {
    pub fn precision(&self, watch: &Watch) -> Result<Precision, NoAnswer> {
        let (known, scale) = (&self.worked_out.master.precision, self.scale(watch)?);
        let precision = match known.get() {
            Some(&precision) => precision,
            None if !scale.is_whole => scale.coarseness(),
            None if scale.rounds.is_none() && self.can_drag_on(watch)? => Precision::Untimed,
            None => Precision::Exact,
        };
        Ok(*known.get_or_init(|| precision))
    }

    /// Whether best play takes any of some trial fights halfway to the round limit.
    fn can_drag_on(&self, watch: &Watch) -> Result<bool, NoAnswer> {
        for trial in 0..200 {
            let (mut state, mut dice, mut round) =
                (self.first_state(), SeededDice::new(0, trial), 1);
            loop {
                dice.begin_round(round);
                let plan = match state.phase {
                    Phase::Planning(side) => Some(
                        self.master_solution(Situation::of(&state, round), watch)?
                            .draw(side, &mut dice),
                    ),
                    Phase::Resolving => None,
                };
                match self.advance(&mut state, plan, &mut dice, &mut Silent, watch)? {
                    Flow::Continue => {}
                    Flow::EndOfRound if 2 * round > self.sides[Side::A].rules.round_limit => {
                        return Ok(true);
                    }
                    Flow::EndOfRound => round += 1,
                    Flow::Won(_) | Flow::BothFell => break,
                }
            }
        }
        Ok(false)
    }

    /// Its worths are the score less a half. It builds the table first, if need be.
    pub(in crate::rules::arena) fn round_in_whole_fight(
        &self,
        now: Situation,
        watch: &Watch,
    ) -> Result<impl PlanGame + Send + use<>, NoAnswer> {
        let (table, exchange) = (self.table(watch)?, self.exchange(now.start, watch)?);
        Ok(WholeRound::<Exchange>::new(
            self.scale(watch)?,
            table,
            exchange,
            &now,
            Reading::Straight,
        ))
    }

    pub(in crate::rules::arena) fn master_solution(
        &self,
        mut now: Situation,
        watch: &Watch,
    ) -> Result<Arc<Solution>, NoAnswer> {
        // What the table does not tell apart needs solving only once.
        let scale = self.scale(watch)?;
        now.rounds_played *= u32::from(scale.rounds.is_some());
        for side in Side::BOTH {
            let (axis, energy) = (&scale.energy[side], &mut now.start.energy[side]);
            if axis.len() == 1 && self.sides[side].is_alike_at(*energy, axis.level(0)) {
                *energy = axis.level(0);
            }
        }
        self.worked_out.master.solutions.recall(now, || {
            let (game, fullest) =
                (self.round_in_whole_fight(now, watch)?, BySide([vec![0], vec![0]]));
            Ok(Solution::found_for(
                &game,
                &equilibrium_from(&game, Side::A, fullest, 1e-10, watch)?,
            ))
        })
    }
}
