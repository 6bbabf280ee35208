//! Exact odds: every outcome of every roll, a step at a time, with equal states merged.

mod budget;
mod joint;
mod ledger;
mod probe;
mod race;
mod work;

use self::budget::GaveUp;
pub use self::budget::TooLarge;
use self::work::ExactOdds;
use super::runner::RunState;
use super::{Position, Prospects};
use crate::engine::{NoAnswer, Outcome, Shortcut, Simulator, Watch};

/// A fight that is too large for exact odds can still be sampled. One with no answer cannot.
pub fn exact<S: Simulator>(
    rules: &S,
    position: &Position,
    watch: &Watch,
) -> Result<Result<Prospects, TooLarge>, NoAnswer> {
    let mut exact = ExactOdds::new(rules, position, watch);
    match exact.solve(exact.runner.start(), 1.0) {
        Ok(()) => Ok(Ok(Prospects {
            odds: exact.odds.within(&exact.rounds()),
            casualties: exact.into_casualties(),
        })),
        Err(GaveUp::TooLarge(limit)) => Ok(Err(limit)),
        Err(GaveUp::NoAnswer(error)) => Err(error),
    }
}

#[cfg(test)]
pub fn exact_without_shortcuts<S: Simulator>(rules: &S, position: &Position) -> Option<Prospects> {
    let watch = Watch::default();
    let mut exact = ExactOdds::new(rules, position, &watch);
    exact.joint(exact.runner.start(), 1.0).ok()?;
    Some(Prospects { odds: exact.odds, casualties: exact.into_casualties() })
}

impl<S: Simulator> ExactOdds<'_, S> {
    /// Adds the endings that follow from a state of the first round, reached with this `chance`.
    fn solve(&mut self, run: RunState<S::State>, chance: f64) -> Result<(), GaveUp> {
        let rules = self.runner.rules;
        let is_duel = rules.team_sizes().0 == [1, 1];
        match if is_duel { rules.shortcut(&run.state) } else { Shortcut::None } {
            Shortcut::None => self.joint(run, chance),
            Shortcut::Race(race) => self.race(run, race, chance),
            Shortcut::Ledger => self.ledger(run, chance),
            Shortcut::AfterOpening => {
                for ((next, flow), step) in self.outcomes(&run, None)? {
                    match Outcome::of(flow) {
                        Some(outcome) => {
                            self.odds.add(outcome, self.runner.fight.round, chance * step);
                            self.casualties.note(rules.fates(&next.state, outcome), chance * step);
                        }
                        None => self.solve(next, chance * step)?,
                    }
                }
                Ok(())
            }
        }
    }
}
