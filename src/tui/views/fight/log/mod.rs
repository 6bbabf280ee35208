//! The log: a line for each action, any of which opens into its derivation.

mod cursor;
mod drawing;

pub use cursor::{Log, copy_entry};
