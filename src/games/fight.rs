//! One fight, as far as it has been played.

use super::Matchup;
use crate::actor::ByActor;
use crate::engine::{Detail, NoAnswer, Outcome, Playback, Point, Script, Vitals, Watch};

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub matchup: Matchup,
    pub script: Script,
    pub reached: Point,
}

/// How a fight went: enough to tell whether it still goes the same way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundResults {
    /// What each actor had in each pool, after each whole round.
    pub rounds: Vec<ByActor<Vec<i32>>>,
    pub outcome: Option<Outcome>,
}

impl Fight {
    /// A failure of the rules short of where the fight had got is an error.
    pub fn play(&self, detail: Detail, watch: &Watch) -> Result<Playback, NoAnswer> {
        let simulator = self.matchup.simulator(watch)?;
        let playback = simulator.play(&self.script, self.reached, &|_| detail, watch)?;
        match playback.failure().filter(|_| playback.point < self.reached) {
            Some(reason) => Err(reason.clone().into()),
            None => Ok(playback),
        }
    }

    pub fn results(&self, watch: &Watch) -> Result<RoundResults, NoAnswer> {
        let ends = self.matchup.simulator(watch)?.round_ends(&self.script, self.reached, watch)?;
        let levels = |vitals: &Vitals| vitals.0.iter().map(|pool| pool.now).collect();
        Ok(RoundResults {
            rounds: ends.iter().map(|end| end.vitals.map(levels)).collect(),
            outcome: ends.last().and_then(|end| end.outcome),
        })
    }
}

impl RoundResults {
    /// The first round that differs, if any does.
    pub fn parts_from(&self, other: &RoundResults) -> Option<usize> {
        let same =
            self.rounds.iter().zip(&other.rounds).take_while(|(own, other)| own == other).count();
        (self != other).then(|| if self.rounds == other.rounds { same.max(1) } else { same + 1 })
    }
}
