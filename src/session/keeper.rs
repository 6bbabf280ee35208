//! Keeps unsaved edits on disk while a sandbox runs, so that they outlive a crash.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::state::Session;
use crate::store::{Leftover, Library, Recovery, RecoveryFile, sweep_stale_files};
use crate::workers::{AnyTask, Priority, Task, Workers};

pub fn unsaved_edits<'a>(sessions: impl Iterator<Item = &'a Session>) -> Recovery {
    Recovery(sessions.filter_map(Session::unsaved).collect())
}

/// It writes in the background, so that a slow disk delays no key.
pub struct EditKeeper {
    kept: Recovery,
    file: Arc<Mutex<RecoveryFile>>,
    /// What a sandbox that did not quit left behind. No other is offered it while it is held.
    leftover: Option<Leftover>,
    writing: Task<(), ()>,
    workers: Workers,
    has_failed: Arc<AtomicBool>,
    has_told: bool,
}

impl EditKeeper {
    /// What is unsaved at the start need not be kept: the command line can make it again.
    pub fn new<'a>(
        library: &Library,
        sessions: impl Iterator<Item = &'a Session>,
        workers: Workers,
    ) -> EditKeeper {
        sweep_stale_files(library);
        EditKeeper {
            kept: unsaved_edits(sessions),
            file: Mutex::new(RecoveryFile::new(library)).into(),
            leftover: Leftover::find(library),
            writing: Task::new(Priority::Short),
            workers,
            has_failed: Arc::default(),
            has_told: false,
        }
    }

    pub fn leftover(&self) -> Option<&Recovery> {
        self.leftover.as_ref().map(|leftover| &leftover.recovery)
    }

    /// Goes on in the leftover's own file, so that there is no moment without one.
    pub fn take_over_leftover(&mut self) {
        if let Some(Leftover { recovery, file }) = self.leftover.take() {
            self.writing.wait(&self.workers, None);
            (self.kept, self.file) = (recovery, Mutex::new(file).into());
        }
    }

    pub fn discard_leftover(&mut self) {
        if let Some(mut leftover) = self.leftover.take() {
            leftover.file.remove();
        }
    }

    /// It will be offered again at the next start.
    pub fn release_leftover(&mut self) {
        self.leftover = None;
    }

    /// To be called again whenever the workers have news, since one write waits for the last.
    pub fn keep(&mut self, recovery: Recovery) {
        if recovery != self.kept {
            self.kept = recovery.clone();
            let (file, has_failed) = (self.file.clone(), self.has_failed.clone());
            self.writing.ask_once((), move |_| {
                let written = file.lock().unwrap_or_else(PoisonError::into_inner).write(&recovery);
                has_failed.fetch_or(written.is_err(), Ordering::Relaxed);
                Ok(())
            });
        }
        self.go_on();
    }

    /// Starts the write that was waiting for the last to end.
    pub fn go_on(&mut self) {
        self.writing.collect();
        self.writing.start(&self.workers);
    }

    /// True once, after a write has failed.
    pub fn take_first_failure(&mut self) -> bool {
        let is_new = !self.has_told && self.has_failed.load(Ordering::Relaxed);
        self.has_told |= is_new;
        is_new
    }

    /// Waits until all is written. Someone who quits has been asked about their edits.
    pub fn finish(mut self, has_quit: bool) {
        if has_quit {
            self.keep(Recovery::default());
        }
        self.writing.wait(&self.workers, None);
    }
}
