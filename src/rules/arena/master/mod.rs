//! Play for the whole fight: each round's payoff is the value of the situation that it leads to.
//!
//! A value is side A's score less a half, so that a draw is 0. The values come from a table over
//! health, energy, balance and the rounds left, which is filled from the fight's end backwards.

mod axis;
mod exchange;
mod filling;
mod grid;
mod memory;
mod play;
mod sizing;
mod strikes;
mod volley;
mod whole_round;

pub use grid::Precision;
pub use memory::MasterMemory;
