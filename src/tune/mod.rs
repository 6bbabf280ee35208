//! Odds on all cores, and the tools that ask what a change would do to them.

mod balance;
mod chances;
mod evaluator;
mod guesses;
mod headcount;
mod hidden_stats;
mod roster;
mod sampling;
mod scouting;
mod sweep;
mod trend;
mod tunable;
mod twists;
mod weights;

pub use balance::{Balance, BalanceVerdict, balance};
pub use chances::Chances;
pub use evaluator::{Evaluator, Method};
pub use guesses::{Favorite, Guess, Guesses, guesses};
pub use headcount::{Danger, Headcount, TriedCount, headcount};
pub use hidden_stats::StatRange;
pub use roster::{Roster, RosterStage, roster, roster_in_stages};
pub use sampling::{Difference, Measure, SEED, Sampler, endings, survey};
pub use scouting::{Scouted, Sighting, scout};
pub use sweep::{Axis, Jump, Sweep, sweep};
pub use trend::Trend;
pub use tunable::TunableField;
pub use twists::{rolls_at, twists};
pub use weights::{StatWeight, weights};
