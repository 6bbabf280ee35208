//! Reading, checking and writing files.

mod decode;
mod disk;
mod error;
mod formats;
mod library;
mod replace;

pub use disk::{read_file, write_file};
pub use error::{Error, Source};
pub use formats::{Contents, Format};
pub use library::{Library, Listed, Origin};
pub use replace::replace;
