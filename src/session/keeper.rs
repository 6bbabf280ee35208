//! Keeps a running sandbox on disk, so that the next start can go on with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::store::{Ending, KeptFile, KeptSandbox, KeptSession};

enum Chore {
    Write(KeptSandbox),
    MoveTo(KeptFile),
    Report(Sender<()>),
}

/// It writes on a thread of its own, so that a slow disk delays no key.
pub struct SandboxKeeper {
    kept: Vec<KeptSession>,
    /// Until then the sandbox leaves nothing behind.
    is_written: bool,
    chores: Sender<Chore>,
    writer: JoinHandle<()>,
    has_failed: Arc<AtomicBool>,
    has_told: bool,
}

impl SandboxKeeper {
    /// Nothing is written until the sessions are other than these.
    pub fn new(file: KeptFile, sessions: Vec<KeptSession>) -> SandboxKeeper {
        let ((chores, waiting), has_failed) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = has_failed.clone();
        let writer = thread::spawn(move || do_chores(file, &waiting, &flag));
        SandboxKeeper {
            kept: sessions,
            is_written: false,
            chores,
            writer,
            has_failed,
            has_told: false,
        }
    }

    fn send(&self, chore: Chore) {
        // The writer runs for as long as the sender lives.
        let _ = self.chores.send(chore);
    }

    /// `ending` is how the sandbox counts as left, if no other write follows.
    pub fn write(&mut self, ending: Ending) {
        self.is_written = true;
        self.send(Chore::Write(KeptSandbox { ending, sessions: self.kept.clone() }));
    }

    pub fn keep(&mut self, sessions: Vec<KeptSession>) {
        if sessions != self.kept {
            self.kept = sessions;
            self.write(Ending::CutOff);
        }
    }

    /// Leaves the present file as it is, and keeps these sessions in another.
    pub fn move_to(&mut self, file: KeptFile, sessions: Vec<KeptSession>) {
        if self.is_written {
            self.write(Ending::SetAside);
        }
        self.send(Chore::MoveTo(file));
        self.kept = sessions;
        self.write(Ending::CutOff);
    }

    /// It gets a message once all that was asked for so far is on disk.
    pub fn when_written(&self) -> Receiver<()> {
        let (sender, receiver) = mpsc::channel();
        self.send(Chore::Report(sender));
        receiver
    }

    /// True once, after a write has failed.
    pub fn take_first_failure(&mut self) -> bool {
        let is_new = !self.has_told && self.has_failed.load(Ordering::Relaxed);
        self.has_told |= is_new;
        is_new
    }

    /// Whether the last write went well.
    pub fn is_working(&self) -> bool {
        !self.has_failed.load(Ordering::Relaxed)
    }

    /// Waits until all is written.
    pub fn finish(mut self, has_quit: bool) {
        if has_quit && self.is_written {
            self.write(Ending::Quit);
        }
        drop(self.chores);
        let _ = self.writer.join();
    }
}

fn do_chores(mut file: KeptFile, waiting: &Receiver<Chore>, has_failed: &AtomicBool) {
    for first in waiting {
        let mut chores = [first].into_iter().chain(waiting.try_iter()).peekable();
        while let Some(chore) = chores.next() {
            match chore {
                // A newer one is waiting.
                Chore::Write(_) if matches!(chores.peek(), Some(Chore::Write(_))) => {}
                Chore::Write(sandbox) => {
                    has_failed.store(file.write(&sandbox).is_err(), Ordering::Relaxed)
                }
                Chore::MoveTo(next) => file = next,
                Chore::Report(sender) => sender.send(()).unwrap_or_default(),
            }
        }
    }
}
