//! Odds on all cores, and the tools that ask what a change would do to them.

mod balance;
mod chances;
mod judge;
mod knob;
mod roster;
mod sampling;
mod sweep;
mod twists;
mod weights;

pub use balance::{Balance, Verdict, balance};
pub use chances::Chances;
pub use judge::{Judge, Method};
pub use knob::Knob;
pub use roster::{Roster, roster};
pub use sampling::{Difference, SEED, Situation, Worth, endings, survey};
pub use sweep::{Axis, Jump, Sweep, sweep};
pub use twists::{rolls_at, twists};
pub use weights::{Weight, weights};
