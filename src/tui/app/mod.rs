//! The app routes events to views and dialogs, and carries out what they ask for.

mod alt_codes;
mod chrome;
mod game_watch;
mod input;
mod router;
mod view_set;
mod work_queue;

pub use router::App;
