//! Undo and redo.

use super::{Session, Snapshot};
use crate::engine::Watch;

/// How much of a snapshot an undo restores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// A plain edit. Undoing it must not also rewind the rounds that were played since.
    Matchup,
    Everything,
}

#[derive(Default)]
pub struct History {
    past: Vec<(Snapshot, Reach)>,
    future: Vec<(Snapshot, Reach)>,
}

impl History {
    const DEEPEST: usize = 2000;

    pub fn record(&mut self, before: Snapshot, reach: Reach) {
        if self.past.len() == History::DEEPEST {
            self.past.remove(0);
        }
        self.past.push((before, reach));
        self.future.clear();
    }
}

impl Session {
    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(change) = self.history.past.pop() else { return false };
        let undone = self.restore(change);
        self.history.future.push(undone);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(change) = self.history.future.pop() else { return false };
        let redone = self.restore(change);
        self.history.past.push(redone);
        true
    }

    fn restore(&mut self, (mut snapshot, reach): (Snapshot, Reach)) -> (Snapshot, Reach) {
        if reach == Reach::Matchup {
            snapshot =
                Snapshot { matchup: snapshot.matchup, opened: snapshot.opened, ..self.now.clone() };
        } else {
            self.drafts.clear();
        }
        // It was accepted once, so it is accepted again.
        if let Ok(simulator) = snapshot.matchup.simulator(&Watch::default()) {
            self.simulator = simulator;
        }
        let replaced = std::mem::replace(&mut self.now, snapshot);
        self.replay();
        (replaced, reach)
    }
}
