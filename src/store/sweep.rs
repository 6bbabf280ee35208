//! Clearing away what a killed save or sandbox left behind.

use std::fs::{self, File};
use std::path::Path;

use super::Library;
use super::folders::files;
use super::kept_file::is_lone_lock;

/// Whoever still uses such a file holds a lock on it. What cannot be removed does no harm.
pub fn sweep_stale_files(library: &Library) {
    let saves = library.every_file().filter(|entry| is_temporary(entry.path()));
    let state = files(&library.state(""), 2)
        .filter(|it| is_temporary(it.path()) || is_lone_lock(it.path()));
    for entry in saves.chain(state) {
        let file = File::open(entry.path());
        if file.is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// As an atomic write names them: `.knight.ron.x7GQ2b`. A word or a date at the end is a person's.
fn is_temporary(path: &Path) -> bool {
    let hidden = path.file_name().and_then(|name| name.to_str()?.strip_prefix('.'));
    hidden.and_then(|name| name.rsplit_once('.')).is_some_and(|(name, suffix)| {
        let is_all = |test: fn(&u8) -> bool| suffix.as_bytes().iter().all(test);
        [".ron", ".md", ".sandbox", ".edits"].iter().any(|extension| name.ends_with(extension))
            && suffix.len() == 6
            && is_all(u8::is_ascii_alphanumeric)
            && !is_all(u8::is_ascii_lowercase)
            && !is_all(u8::is_ascii_digit)
    })
}
