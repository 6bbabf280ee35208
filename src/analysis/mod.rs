//! The odds of a fight, from the same rule code that plays it.

mod exact;
mod odds;
mod position;
mod review;
mod sample;
mod survey;
mod watch;

#[cfg(test)]
pub use exact::exact_without_shortcuts;
pub use exact::{Refusal, exact};
pub use odds::{Estimate, Odds};
pub use position::Position;
pub use review::{Luck, Review, RoundEnd, review, round_ends};
pub use sample::{Counts, Ending, sample};
pub use survey::{Example, Survey, survey};
pub use watch::{Stopped, Watch};
