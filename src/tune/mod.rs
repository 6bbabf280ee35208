//! Odds on all cores, and the tools that ask what a change would do to them.

mod balance;
mod builds;
mod chances;
mod compare;
mod contest;
mod damage_table;
mod evaluator;
mod even_roster;
mod evening;
mod guesses;
mod headcount;
mod hidden_stats;
mod optimize;
mod own_field;
mod roster;
mod sampling;
mod scouting;
mod sweep;
mod trend;
mod tunable;
mod twists;
mod weights;

pub use balance::{Balance, BalanceVerdict, balance};
pub use builds::{Allowance, Change, alternatives};
pub use chances::Chances;
pub use compare::{ComparedBuild, Comparison, FIGHTS_TO_COMPARE, compare};
pub use contest::Contest;
pub use damage_table::{Cause, DamageTable, FIGHTS_TO_EXPLAIN, damage_table};
pub use evaluator::{Evaluator, Method};
pub use even_roster::{EvenRoster, TacticTrial, even_roster};
pub use guesses::{Favorite, Guess, Guesses, guesses};
pub use headcount::{Danger, Headcount, TriedCount, headcount};
pub use hidden_stats::StatRange;
pub use optimize::{FIGHTS_TO_OPTIMIZE, FoundBuild, Optimum, optimize};
pub use own_field::{FIGHTS_ALONG, OwnField, RosterAlong, assign_to, check_fighter, roster_along};
pub use roster::{
    ROSTER_FIGHTS, Roster, RosterStage, RulesChange, roster, roster_in_stages, rules_change,
};
pub use sampling::{Difference, Measure, SEED, Sampler, endings, survey};
pub use scouting::{Scouted, Sighting, scout};
pub use sweep::{Axis, Jump, Span, Sweep, sweep};
pub use trend::Trend;
pub use tunable::TunableField;
pub use twists::{rolls_at, twists};
pub use weights::{StatWeight, weights};
