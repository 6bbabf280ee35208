//! Exact odds: every outcome of every roll, a step at a time, with equal states merged.

mod budget;
mod joint;
mod ledger;
mod probe;
mod race;

use self::budget::Budget;
pub use self::budget::Refusal;
use super::position::{Setup, Spot};
use super::{Odds, Position, Watch};
use crate::engine::{Outcome, Ruleset, Shortcut};

/// Fights less likely than this, all together, are not followed further. A float near 1 cannot
/// hold so small a difference.
const NEGLIGIBLE: f64 = 1e-17;

struct Solver<'a, R: Ruleset> {
    setup: Setup<'a, R>,
    budget: Budget<'a>,
    odds: Odds,
}

pub fn exact<R: Ruleset>(rules: &R, position: &Position, watch: &Watch) -> Result<Odds, Refusal> {
    let mut solver = Solver::new(rules, position, watch);
    solver.solve(solver.setup.spot(), 1.0)?;
    Ok(solver.odds)
}

#[cfg(test)]
pub fn exact_without_shortcuts<R: Ruleset>(
    rules: &R,
    position: &Position,
) -> Result<Odds, Refusal> {
    let watch = Watch::default();
    let mut solver = Solver::new(rules, position, &watch);
    solver.joint(solver.setup.spot(), 1.0)?;
    Ok(solver.odds)
}

impl<'a, R: Ruleset> Solver<'a, R> {
    fn new(rules: &'a R, position: &Position, watch: &'a Watch) -> Self {
        Solver {
            setup: Setup::new(rules, position),
            budget: Budget::new(watch),
            odds: Odds::default(),
        }
    }

    /// Adds the endings that follow from a spot of the first round, reached with this `chance`.
    fn solve(&mut self, spot: Spot<R::State>, chance: f64) -> Result<(), Refusal> {
        match self.setup.rules.shortcut(&spot.state) {
            Shortcut::None => self.joint(spot, chance),
            Shortcut::Race(race) => self.race(spot, race, chance),
            Shortcut::Ledger => self.ledger(spot, chance),
            Shortcut::AfterOpening => {
                for ((next, flow), step) in self.outcomes(spot, None)?.chances {
                    match Outcome::of(flow) {
                        Some(outcome) => {
                            self.odds.add(outcome, self.setup.fight.round, chance * step)
                        }
                        None => self.solve(next, chance * step)?,
                    }
                }
                Ok(())
            }
        }
    }

    fn rounds(&self) -> std::ops::RangeInclusive<u32> {
        self.setup.fight.round..=self.setup.rules.round_limit()
    }

    fn reach_limit(&mut self, chance: f64) {
        let rules = self.setup.rules;
        self.odds.add(Outcome::at_limit(rules), rules.round_limit(), chance);
    }
}
