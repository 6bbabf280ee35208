//! Lessons: finding them, and making each step into an exercise that the engine can mark.

mod exercise;
mod goal;
mod shelf;

pub use exercise::{Exercise, GivenFacts, NumberQuestion};
pub use goal::SliderGoal;
pub use shelf::ListedLesson;
