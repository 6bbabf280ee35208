//! The file in which a running sandbox keeps its [`Recovery`].
//!
//! Each sandbox has a file of its own, and holds a lock on a second one beside it. The system frees
//! that lock however the sandbox ends, which tells a leftover from a neighbor's live file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Error, Format, Library, Recovery};

const FOLDER: &str = "unsaved";

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// Nothing, if another sandbox holds it. Where the disk has no locks, it counts as free.
fn lock(path: &Path) -> Result<Option<File>, Error> {
    let open = || {
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        // Windows locks no file that is open only for appending.
        File::options().read(true).append(true).create(true).open(lock_path(path))
    };
    let file = open().map_err(|error| Error::unwritable(path, &error))?;
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

pub struct RecoveryFile {
    path: PathBuf,
    /// Held for as long as there is a file.
    lock: Option<File>,
}

impl RecoveryFile {
    /// It is not made until there is something to keep.
    pub fn new(library: &Library) -> RecoveryFile {
        let path = library.state(FOLDER).join(format!("{:016x}.edits", rand::random::<u64>()));
        RecoveryFile { path, lock: None }
    }

    pub fn write(&mut self, recovery: &Recovery) -> Result<(), Error> {
        if recovery.0.is_empty() {
            self.remove();
            return Ok(());
        }
        if self.lock.is_none() {
            self.lock = lock(&self.path)?;
        }
        recovery.save(&self.path)
    }

    /// A file that cannot be removed is only offered once more.
    pub fn remove(&mut self) {
        let _ = fs::remove_file(&self.path);
        self.lock = None;
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

/// What a sandbox that did not quit left behind.
pub struct Leftover {
    pub recovery: Recovery,
    pub file: RecoveryFile,
}

impl Leftover {
    /// The newest. One that does not load is left where it is.
    pub fn find(library: &Library) -> Option<Leftover> {
        let entries = fs::read_dir(library.state(FOLDER)).ok()?.flatten();
        let mut files = Vec::from_iter(
            entries.map(|it| (it.metadata().and_then(|it| it.modified()).ok(), it.path())),
        );
        files.retain(|(_, path)| path.extension().is_some_and(|it| it == "edits"));
        files.sort();
        files.into_iter().rev().find_map(|(_, path)| {
            let lock = Some(lock(&path).ok()??);
            Some(Leftover {
                recovery: Recovery::load(&path).ok()?,
                file: RecoveryFile { path, lock },
            })
        })
    }
}
