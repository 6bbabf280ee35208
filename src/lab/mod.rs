//! A formula to experiment with: its sliders, its curves, and drills on it.

mod draft;
mod drill;
mod experiment;
mod page;
mod slider;

pub use draft::{Curve, Draft, DraftInput};
pub use drill::{Difficulty, Drill, Neighbors};
pub use experiment::Experiment;
pub use page::{LabPage, PAGES};
pub use slider::Slider;
