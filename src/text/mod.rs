//! Turns messages into words. All user-facing text is in the Fluent catalogs under `assets/lang`.

mod arena;
mod calculation;
mod catalog;
mod errors;
mod fields;
mod fight;
mod glossary;
mod guesses;
mod lang;
mod lessons;
mod markdown;
mod numbers;
mod odds;
mod pages;
mod questions;

mod settings;
mod teams;
mod tuning;
mod working;

pub use catalog::{Voice, capitalized, printable};

pub use calculation::{CalculationPart, WayRow};
pub use glossary::{GlossaryEntry, SearchedText};
pub use lang::Lang;
pub use pages::{page_formulas, page_text, page_title};

/// Shorthand for saying a message at once: `tr!(voice, "notice-saved", path)`.
macro_rules! tr {
    ($voice:expr, $($message:tt)*) => {
        $voice.say(&$crate::message::msg!($($message)*))
    };
}

pub(crate) use tr;
