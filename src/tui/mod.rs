//! The sandbox. An event becomes an action, the view that is showing updates itself and asks the
//! [`App`] for effects, and drawing then changes nothing.
//!
//! From the bottom up: `canvas`, `keys` and `widgets`; `dialogs`; `context`, `effects` and `view`;
//! `editor` and `flows`, which several views share; `views`; and `app`, which only routes.

mod app;
mod canvas;
mod context;
mod dialogs;
mod editor;
mod effects;
mod flows;
mod keyboard;
mod keymap;
mod keys;
mod launch;
mod requests;
mod terminal;
mod theme;
mod view;
mod views;
mod widgets;

pub use app::App;
pub use keyboard::parse_key;
pub use launch::{Launch, Opening};
pub use terminal::run;
#[cfg(test)]
pub use {effects::TerminalRequest, views::keymap};
