//! A formula to experiment with: its sliders, its curves, and drills on it.

mod drill;
mod experiment;
mod page;
mod slider;

pub use drill::drill;
pub use experiment::Experiment;
pub use page::{LabPage, PAGES};
pub use slider::Slider;
