//! Turns monsters in the format of 5e-bits/5e-database into `dnd5e` loadouts.
//!
//! That format gives an action twice, as data and as the stat block's text. The data lists riders
//! as plain damage and has slips of its own, so the text decides wherever it can be read.

mod actions;
mod attack;
mod damage;
mod defenses;
mod entry;
mod file;
mod folder;
mod monster;
mod notes;
mod power;
mod prose;
mod repeats;
mod routine;
mod sheet;
mod traits;
mod usage;

pub use file::monsters;
pub use folder::Folder;
pub use monster::convert;
