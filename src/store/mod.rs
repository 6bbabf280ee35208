//! Reading, checking and writing files.

mod contents;
mod decode;
mod disk;
mod error;
mod formats;
mod lesson;
mod library;
mod progress;
mod replace;
mod replay;

pub use contents::Contents;
pub use disk::{read_file, write_file};
pub use error::{Error, Source};
pub use formats::Format;
pub use lesson::{Assignment, Goal, Lesson, Staging, Words};
pub use library::{Library, Listed, Origin};
pub use progress::Progress;
pub use replace::replace;
pub use replay::Replay;
