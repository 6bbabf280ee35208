//! One fight, as far as it has been played.

use super::Matchup;
use crate::analysis::RoundEnd;
use crate::engine::{BySide, Detail, Outcome, Playback, Point, Script, Side};
use crate::form::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub matchup: Matchup,
    pub script: Script,
    pub reached: Point,
}

/// How a bout went: enough to tell whether it still goes the same way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// Each side's health and energy after each whole round.
    pub rounds: Vec<BySide<(i32, Option<i32>)>>,
    pub outcome: Option<Outcome>,
}

impl Bout {
    pub fn play(&self, detail: Detail) -> Result<Playback, Problem> {
        Ok(self.matchup.duel()?.play(&self.script, self.reached, &|_| detail))
    }

    pub fn course(&self) -> Result<Course, Problem> {
        let ends = self.matchup.duel()?.round_ends(&self.script, self.reached);
        let bars = |end: &RoundEnd, side: Side| {
            (end.vitals[side].health.now, end.vitals[side].energy.map(|energy| energy.now))
        };
        Ok(Course {
            rounds: ends.iter().map(|end| BySide::from_fn(|side| bars(end, side))).collect(),
            outcome: ends.last().and_then(|end| end.outcome),
        })
    }
}

impl Course {
    /// The first round that differs, if any does.
    pub fn parts_from(&self, other: &Course) -> Option<usize> {
        let same =
            self.rounds.iter().zip(&other.rounds).take_while(|(own, other)| own == other).count();
        (self != other).then(|| if self.rounds == other.rounds { same.max(1) } else { same + 1 })
    }
}
