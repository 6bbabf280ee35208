//! Reading, checking and writing files.

mod contents;
mod decode;
mod disk;
mod embedded;
mod error;
mod file_kind;
mod file_name;
mod formats;
mod kept;
mod kept_file;
mod lesson;
mod library;
mod lookup;
mod progress;
mod recovery;
mod replace;
mod replay;
mod share;
mod sweep;

pub use contents::Contents;
pub use decode::TextEncoding;
pub use disk::{read_file, write_file, write_file_with};
pub use error::{DecodedFile, Error};
pub use formats::Format;
pub use kept::{Ending, KeptSandbox, KeptSession};
pub use kept_file::{KeptFile, Leftover};
pub use lesson::{Assignment, Goal, Lesson, LessonFight, Words};
pub use library::{Library, Listed, Origin};
pub use lookup::Found;
pub use progress::{LessonKey, Progress};
pub use recovery::{Recovery, Unsaved};
pub use replace::replace;
pub use replay::Replay;
pub use share::{holds_shared_line, open_shared, share};
pub use sweep::sweep_stale_files;
