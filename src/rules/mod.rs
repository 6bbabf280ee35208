//! The games' rules, a module for each, and what they share.

pub mod arena;
pub mod d12;
mod description;
pub mod dnd5e;
mod duel;
pub mod fallout;
pub mod layers;
mod reports;
mod turns;

pub use description::MOST_ROUNDS;
pub use description::repeated_names;
use description::round_limit_field;
use duel::hurt;
use reports::{checked, end_part, report, roll_for, show_if_own, sum_up};
