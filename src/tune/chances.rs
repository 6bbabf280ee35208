//! The odds after each round of one fight.

use std::sync::Arc;

use super::{SEED, Sampler};
use crate::actor::Side;
use crate::analysis::{Odds, Position, RoundEnd};
use crate::engine::{NoAnswer, Watch};
use crate::games::AnySimulator;

/// From before the first round, to after the last.
#[derive(Clone, Debug, Default)]
pub struct Chances(pub Vec<Odds>);

impl Chances {
    /// Each point is sampled on the same dice, which keeps the line smooth.
    pub fn of(
        simulator: &Arc<dyn AnySimulator>,
        ends: &[RoundEnd],
        fights: u64,
        tries_exact: bool,
        watch: &Watch,
    ) -> Result<Chances, NoAnswer> {
        let mut tries_exact = tries_exact;
        let mut from = |position: Position| {
            match tries_exact.then(|| simulator.exact(&position, watch)).transpose()? {
                Some(Ok(odds)) => return Ok(odds),

                _ => tries_exact = false,
            }
            Sampler { simulator: simulator.clone(), position }.sample(SEED, fights, watch)
        };
        let mut all = vec![from(Position::default())?];
        for (end, round) in ends.iter().zip(1..) {
            all.push(match end.outcome {
                Some(outcome) => Odds::certain(outcome, round),
                None => from(end.position.clone())?,
            });
        }
        Ok(Chances(all))
    }

    /// The round that moved the score furthest toward the side that is ahead at the end.
    pub fn turning_point(&self) -> Option<usize> {
        let score = |round: usize| self.0[round].score(Side::A).value;
        let lead = score(self.0.len().checked_sub(1)?) - 0.5;
        let swing = |round: usize| {
            let change = score(round) - score(round - 1);
            if lead == 0.0 { change.abs() } else { change * lead.signum() }
        };
        (1..self.0.len())
            .filter(|&round| swing(round) > 1e-9)
            .max_by(|&a, &b| swing(a).total_cmp(&swing(b)))
    }
}
