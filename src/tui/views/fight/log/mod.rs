//! The log: a line for each action, any of which opens into its calculation.

mod cursor;
mod drawing;
mod folds;
mod sentences;

pub use cursor::{Log, copy_entry};
