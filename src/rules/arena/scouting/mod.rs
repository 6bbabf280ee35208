//! Fits `Habits` to the plans that a fighter was seen to make.

mod dossier;
mod fit;
mod observations;

pub use dossier::{Certainty, Dossier, Tendency};
pub use observations::Observations;
