//! Turns messages into words. All user-facing text is in the Fluent catalogs under `assets/lang`.

mod catalog;
mod errors;
mod fields;
mod fight;
mod markdown;
mod numbers;
mod odds;

pub use catalog::{Lang, Voice, printable};
pub use fight::fighter_names;

/// Shorthand for saying a message at once: `tr!(voice, "notice-saved", path)`.
macro_rules! tr {
    ($voice:expr, $($message:tt)*) => {
        $voice.say(&$crate::engine::msg!($($message)*))
    };
}

pub(crate) use tr;
