//! Saving over a file without losing what it held.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Error, Format, read_file};
use crate::message::msg;
use crate::notation::ScannedText;

/// Saves `new` at `path`, and gives the path of the backup if it made one. `opened` is what the
/// file held when it was opened, if it was.
pub fn replace<F: Format + PartialEq>(
    path: &Path,
    new: &F,
    opened: Option<&F>,
) -> Result<Option<PathBuf>, Error> {
    let mut backup = None;
    if path.exists() {
        let unreadable =
            |_| Error::from(msg!("error-keeps-unreadable", path = path.display().to_string()));
        let source = read_file(path, F::MOST_MEBIBYTES).map_err(unreadable)?;
        let old = F::read(&source).map_err(unreadable)?;
        let has_comments = ScannedText::scan(&source.text).is_ok_and(|text| text.has_comments());
        if has_comments || opened.is_some_and(|opened| *opened != old) {
            backup = Some(back_up(path)?);
        }
    }
    new.save(path).map(|()| backup)
}

/// Never replaces an earlier backup.
fn back_up(path: &Path) -> Result<PathBuf, Error> {
    let mut backup = path.with_added_extension("bak");
    for number in 2.. {
        if !backup.exists() {
            break;
        }
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    fs::copy(path, &backup).map_err(|error| {
        let _ = fs::remove_file(&backup);
        Error::unwritable(&backup, &error)
    })?;
    Ok(backup)
}
