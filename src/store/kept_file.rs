//! The files in which sandboxes are kept.
//!
//! Each sandbox has a file of its own, and holds a lock on a second one beside it. The system frees
//! that lock however the sandbox ends, which tells a leftover from a neighbor's live file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Ending, Error, Format, KeptSandbox, Library, Recovery};
use crate::message::msg;

const FOLDER: &str = "unsaved";
const SANDBOX: &str = "sandbox";
/// The extension of a [`Recovery`].
const EDITS: &str = "edits";
const LOCK: &str = "lock";
/// So many leftovers stay, whatever they hold.
const NEWEST: usize = 20;

/// Nothing, if another sandbox holds it. Where the disk has no locks, it counts as free.
fn lock(path: &Path) -> Result<Option<File>, Error> {
    let open = || {
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        // Windows locks no file that is open only for appending.
        File::options().read(true).append(true).create(true).open(path.with_extension(LOCK))
    };
    let file = open().map_err(|error| Error::unwritable(path, &error))?;
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it == extension)
}

/// A lock with no sandbox beside it.
pub(super) fn is_lone_lock(path: &Path) -> bool {
    has_extension(path, LOCK) && [SANDBOX, EDITS].iter().all(|it| !path.with_extension(it).exists())
}

/// No other sandbox touches the file until this is dropped.
pub struct KeptFile {
    path: PathBuf,
    lock: Option<File>,
}

impl KeptFile {
    /// It is not made until it is written.
    pub fn new(library: &Library) -> KeptFile {
        let name = format!("{:016x}.{SANDBOX}", rand::random::<u64>());
        KeptFile { path: library.state(FOLDER).join(name), lock: None }
    }

    /// It fails if a running sandbox has the file. In a read-only folder none can be writing it.
    pub fn claim(path: &Path) -> Result<KeptFile, Error> {
        match lock(path) {
            Ok(None) => Err(msg!("error-sandbox-in-use").into()),
            lock => Ok(KeptFile { path: path.into(), lock: lock.ok().flatten() }),
        }
    }

    /// `seed` is for a file that has only edits.
    pub fn read(&self, seed: u64) -> Result<KeptSandbox, Error> {
        if has_extension(&self.path, EDITS) {
            Ok(KeptSandbox::of_recovery(Recovery::load(&self.path)?, seed))
        } else {
            KeptSandbox::load(&self.path)
        }
    }

    pub fn write(&mut self, sandbox: &KeptSandbox) -> Result<(), Error> {
        if self.lock.is_none() {
            self.lock = lock(&self.path)?;
        }
        let path = self.path.with_extension(SANDBOX);
        sandbox.save(&path)?;
        // The system's own stamp is too coarse to put two quick writes in order.
        let _ = File::options()
            .write(true)
            .open(&path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        let _ = fs::remove_file(path.with_extension(EDITS));
        self.path = path;
        Ok(())
    }

    /// A file that cannot be removed is only offered once more.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension(LOCK));
    }
}

/// What a sandbox that is no longer running left behind.
pub struct Leftover {
    pub path: PathBuf,
    pub sandbox: Result<KeptSandbox, Error>,
}

impl Leftover {
    /// The newest first. Old ones are removed on the way, unless they may hold edits that nobody
    /// was asked about.
    pub fn all(library: &Library) -> Vec<Leftover> {
        let entries = fs::read_dir(library.state(FOLDER)).into_iter().flatten().flatten();
        let mut files = Vec::from_iter(
            entries.map(|it| (it.metadata().and_then(|it| it.modified()).ok(), it.path())),
        );
        files.retain(|(_, path)| has_extension(path, SANDBOX) || has_extension(path, EDITS));
        files.sort();
        let mut all = Vec::new();
        for (_, path) in files.into_iter().rev() {
            let Ok(file) = KeptFile::claim(&path) else { continue };
            let sandbox = file.read(0);
            let is_settled = |it: &KeptSandbox| it.ending == Ending::Quit || !it.has_unsaved();
            if all.len() >= NEWEST && sandbox.as_ref().is_ok_and(is_settled) {
                file.remove();
            } else {
                all.push(Leftover { path, sandbox });
            }
        }
        all
    }

    /// Whether it has unsaved edits alone, and no fight to go on with.
    pub fn has_only_edits(&self) -> bool {
        has_extension(&self.path, EDITS)
    }
}
