//! Lessons: finding them, and making each step into an exercise that the engine can mark.

mod exercise;
mod goal;
mod shelf;

pub use exercise::{Clue, Exercise, Guess};
pub use goal::Reach;
pub use shelf::Shelved;
