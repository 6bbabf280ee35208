//! Saving over a file without losing what it held.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Error, Format, TextEncoding, read_file};
use crate::message::msg;
use crate::notation::ScannedText;

/// Of one file: the first, which has its original comments, and the latest.
const MOST_BACKUPS: usize = 4;

/// Saves `new` at `path`, and gives the path of the backup if it made one. `opened` is what the
/// file held when it was opened, if it was.
pub fn replace<F: Format + PartialEq>(
    path: &Path,
    new: &F,
    opened: Option<&F>,
) -> Result<Option<PathBuf>, Error> {
    if !path.exists() {
        return new.save(path).map(|()| None);
    }
    let keeps = |error| {
        let path = path.display().to_string();
        Error::from(match error {
            Error::InFile(_, faults)
                if faults.iter().any(|it| it.message.id == "error-encoding") =>
            {
                msg!("error-keeps-encoding", path)
            }
            _ => msg!("error-keeps-unreadable", path),
        })
    };
    let source = read_file(path, F::MOST_MEBIBYTES, TextEncoding::UTF_8).map_err(keeps)?;
    let own = new.own_games();
    let old = F::read_with(&source, &|tag| Ok(own.iter().find(|it| it.tag == tag).cloned()))
        .map_err(keeps)?;
    let has_comments = ScannedText::scan(&source.text).is_ok_and(|text| text.has_comments());
    if has_comments && old == *new {
        return Ok(None);
    }
    if !has_comments && (old == *new || opened.is_none_or(|opened| *opened == old)) {
        return new.save(path).map(|()| None);
    }
    let earlier = backup_numbers(path);
    let mut number = earlier.last().map_or(1, |last| last + 1);
    // A folder that cannot be listed may still hold backups.
    while backup_path(path, number).exists() {
        number += 1;
    }
    let backup = backup_path(path, number);
    let copied = fs::copy(path, &backup).map_err(|error| Error::unwritable(&backup, &error));
    copied.and_then(|_| new.save(path)).inspect_err(|_| drop(fs::remove_file(&backup)))?;
    for &number in earlier.iter().skip(1).rev().skip(MOST_BACKUPS - 2) {
        let _ = fs::remove_file(backup_path(path, number));
    }
    Ok(Some(backup))
}

fn backup_path(path: &Path, number: u64) -> PathBuf {
    path.with_added_extension(if number == 1 { "bak".into() } else { format!("{number}.bak") })
}

/// From the oldest on.
fn backup_numbers(path: &Path) -> Vec<u64> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let number = |entry: fs::DirEntry| {
        let name = PathBuf::from(entry.file_name());
        let digits = Path::new(name.file_stem()?).extension()?.to_str()?;
        let number = digits.parse::<u32>().map_or(1, u64::from);
        (backup_path(path, number).file_name()? == name).then_some(number)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut numbers = Vec::from_iter(entries.filter_map(number));
    numbers.sort();
    numbers
}
