//! The odds of a fight, from the same rule code that plays it.

mod exact;
mod odds;
mod position;
mod review;
mod runner;
mod sample;
mod survey;

#[cfg(test)]
pub use exact::exact_without_shortcuts;
pub use exact::{TooLarge, exact};
pub use odds::{Estimate, Odds};
pub use position::Position;
pub use review::{Fortune, Luck, RoundEnd, luck, round_ends, whole_rounds};
pub use sample::{Counts, Ending, sample};
pub use survey::{ExampleFight, KillTime, Survey, survey};
