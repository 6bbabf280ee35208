//! Exchanges with the user that belong to no one view: opening, saving, quitting and their like.

pub mod afresh;
pub mod common;
pub mod file_picker;
pub mod files;
pub mod games;
pub mod halts;
pub mod help;
pub mod imports;
pub mod members;
pub mod new_fighter;
pub mod recovery;
pub mod replays;
pub mod reports;
pub mod saving;
pub mod search;
pub mod sheets;
mod typed_path;
