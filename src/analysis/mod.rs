//! The odds of a fight, from the same rule code that plays it.

mod casualties;
mod exact;
mod odds;
mod position;
mod review;
mod runner;
mod sample;
mod survey;

pub use casualties::{Casualties, Risk};
#[cfg(test)]
pub use exact::exact_without_shortcuts;
pub use exact::{TooLarge, exact};
pub use odds::{Estimate, Odds, Prospects};
pub use position::Position;
pub use review::{Fortune, Luck, RoundEnd, luck, round_ends, whole_rounds};
pub use sample::{Counts, Ending, sample};
pub use survey::{ExampleFight, KillTime, Survey, survey};
