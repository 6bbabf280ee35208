//! Lessons: finding them, and making each step into an exercise that the engine can mark.

mod choice;
mod class;
mod dice;
mod exercise;
mod goal;
mod mistakes;
mod progress;
mod question;
mod shelf;
mod staging;
mod trials;
mod variation;
mod winnable;

pub use choice::MultipleChoice;
pub use class::{Class, HardStep, Pupil};
pub use dice::DiceQuestion;
pub use exercise::{Exercise, SetStep};
pub use goal::SliderGoal;
pub use mistakes::Mistake;
pub use progress::{
    Happening, StepEvent, is_first_start, note_first_start, store_progress, stored_progress,
};
pub use question::{GivenFacts, NumberQuestion};
pub use shelf::ListedLesson;
pub use trials::Trials;
