//! The sandbox. An event becomes an action, the action updates the [`App`], and drawing then
//! changes nothing.

mod app;
mod canvas;
mod chrome;
mod editing;
mod editor;
mod fight;
mod files;
mod input;
mod keyboard;
mod keys;
mod lab;
mod lessons;
mod modal;
mod odds;
mod plot;
mod recovery;
mod replays;
mod review;
mod rows;
mod session;
mod settings;
mod switching;
mod terminal;
mod theme;
mod tune;
mod views;
mod work;

pub use app::App;
pub use keyboard::parse_key;
pub use session::Session;
pub use terminal::run;
pub use work::Workshop;
#[cfg(test)]
pub use {app::Request, keys::KEYS, keys::bindings};

/// Short enough to read out and type in again.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000)
}
