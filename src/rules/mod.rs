//! The games' rules, a module for each, and what they share.

pub mod arena;
pub mod d12;
mod description;
pub mod dnd5e;

pub mod fallout;
pub mod game_file;
pub mod layers;
mod lineup;
mod reports;
mod targets;
mod turns;

pub use description::MOST_ROUNDS;
pub use description::repeated_names;
use description::round_limit_field;
use lineup::Lineup;
use reports::{blow, checked, end_part, hurt, report, roll_for, roll_named, show_if_own, sum_up};
use targets::Target;
