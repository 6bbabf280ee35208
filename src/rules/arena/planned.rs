//! A fight as a row of rounds, each with how things stood and what both sides planned.

use super::Arena;
use super::memory::Aftermath;
use super::plan::Plan;
use super::state::{Phase, Situation, State};
use crate::actor::{BySide, Side};
use crate::engine::{Flow, NoAnswer, PlayedStep, Watch};

#[derive(Clone, Copy, Debug)]
pub struct PlannedRound {
    /// As the round began. It remembers the last round's strikes, whatever the tactics.
    pub(super) state: State,
    pub(super) number: u32,
    pub(super) plans: BySide<Plan>,
}

impl PlannedRound {
    pub(super) fn situation(&self) -> Situation {
        Situation::of(&self.state, self.number)
    }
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
            None => self.by_tactic(state, side, &mut dice, watch)?,
        };
        Ok(Some((side, plan)))
    }

    /// The moments must run from the fight's start, and end once both sides have planned.
    pub fn planned_rounds(
        &self,
        moments: &[PlayedStep<Arena>],
        watch: &Watch,
    ) -> Result<Vec<PlannedRound>, NoAnswer> {
        let (mut rounds, mut aftermath) = (Vec::new(), Aftermath::default());
        for round in moments.split_inclusive(|moment| moment.flow != Flow::Continue) {
            let (first, mut plans) = (&round[0].before, BySide::<Plan>::default());
            let mut state = first.state;
            state.memory.aftermath = std::mem::take(&mut aftermath);
            for moment in round {
                if let Some((side, plan)) = self.plan_at(moment, watch)? {
                    plans[side] = plan;
                }
            }
            for side in Side::BOTH {
                // A side's strikes fall from the head down, and before its arrows.
                let blows =
                    round.iter().flat_map(|it| &it.blows).filter(|it| it.attacker.side == side);
                for (zone, blow) in plans[side].strikes().iter().zip(blows) {
                    aftermath.note_strike(side, zone, blow.tone);
                }
            }
            rounds.push(PlannedRound { state, number: first.round, plans });
        }
        Ok(rounds)
    }
}
