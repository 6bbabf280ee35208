//! One matchup being edited and fought: all that the sandbox holds, apart from how it is shown.
//!
//! Nothing here needs a terminal. A method without a `Watch` takes no time to speak of: it changes
//! the matchup or the script, and leaves the fight *behind* until [`Session::catch_up`]. One with a
//! `Watch` plays the fight, and expects it not to be behind. If that is stopped it leaves the
//! session half changed, so a caller who may stop it works on a clone, which is cheap.

mod calculation;
mod catching_up;
mod edits;
mod files;
mod history;
mod keeper;
mod lines;
mod new_rules;
mod parked;
mod play;
mod rehearsals;
mod replays;
mod resuming;
mod state;
mod teams;
#[cfg(test)]
mod tests;

pub use calculation::Calculation;
pub use calculation::Explained;
pub use catching_up::Replayed;
pub use keeper::SandboxKeeper;
pub use lines::LineEnds;
pub use parked::ParkedSessions;
pub use play::Stepped;
pub use rehearsals::Grader;
pub use state::{Session, SessionId, fresh_seed};
