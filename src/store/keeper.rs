//! Keeps a [`Recovery`] on disk while a sandbox runs.
//!
//! Each sandbox has a file of its own, and holds a lock on a second one beside it. The system frees
//! that lock however the sandbox ends, which tells a leftover from a neighbor's live file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Error, Format, Library, Recovery};

const FOLDER: &str = "unsaved";

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// Nothing, if another sandbox holds it. Where the disk has no locks, it counts as free.
fn lock(path: &Path) -> Result<Option<File>, Error> {
    let open = || {
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        File::options().append(true).create(true).open(lock_path(path))
    };
    let file = open().map_err(|error| Error::unwritable(path, &error))?;
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

/// A file that cannot be removed is only offered once more.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(lock_path(path));
}

/// What a sandbox that did not quit left behind.
pub struct Leftover {
    pub recovery: Recovery,
    path: PathBuf,
    lock: File,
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
            let lock = lock(&path).ok()??;
            Some(Leftover { recovery: Recovery::load(&path).ok()?, path, lock })
        })
    }

    pub fn discard(self) {
        remove(&self.path);
    }
}

/// It writes on a thread of its own, so that a slow disk delays no key.
pub struct Keeper {
    kept: Recovery,
    outbox: Sender<Recovery>,
    errors: Receiver<Error>,
    writer: JoinHandle<()>,
}

impl Keeper {
    /// `initial` need not be kept: the command line can make it again.
    pub fn new(library: &Library, initial: Recovery) -> Keeper {
        let path = library.state(FOLDER).join(format!("{:016x}.edits", rand::random::<u64>()));
        Keeper::at(path, None, initial)
    }

    /// Goes on in the leftover's own file, so that there is no moment without one.
    pub fn taking_over(Leftover { recovery, path, lock }: Leftover) -> Keeper {
        Keeper::at(path, Some(lock), recovery)
    }

    fn at(path: PathBuf, mut held: Option<File>, kept: Recovery) -> Keeper {
        let ((outbox, inbox), (complain, errors)) = (mpsc::channel::<Recovery>(), mpsc::channel());
        let writer = thread::spawn(move || {
            while let Ok(next) = inbox.recv() {
                let newest = inbox.try_iter().last().unwrap_or(next);
                if newest.0.is_empty() {
                    held = None;
                    remove(&path);
                    continue;
                }
                let locked =
                    if held.is_some() { Ok(()) } else { lock(&path).map(|file| held = file) };
                if let Err(error) = locked.and_then(|()| newest.save(&path)) {
                    let _ = complain.send(error);
                }
            }
        });
        Keeper { kept, outbox, errors, writer }
    }

    pub fn keep(&mut self, recovery: Recovery) {
        if recovery != self.kept {
            self.kept = recovery.clone();
            let _ = self.outbox.send(recovery);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.errors.try_recv().is_ok()
    }

    /// Waits until all is written.
    pub fn finish(self) {
        drop(self.outbox);
        let _ = self.writer.join();
    }
}
