//! Lessons: finding them, and making each step into an exercise that the engine can mark.

mod exercise;
mod goal;
mod progress;
mod shelf;
mod winnable;

pub use exercise::{Exercise, GivenFacts, NumberQuestion};
pub use goal::SliderGoal;
pub use progress::{is_first_start, note_first_start, store_progress, stored_progress};
pub use shelf::ListedLesson;
