//! What undo and redo go back to.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::engine::{Point, Script};
use crate::games::{Fight, Matchup};

#[derive(Clone)]
pub struct Snapshot {
    pub matchup: Matchup,
    /// For each part, its place among all that the session has opened.
    pub opened: [usize; 3],
    pub script: Script,
    /// How far the fight has been played. An edit may end or halt it sooner.
    pub target: Point,
    /// How far it had been played before any rewinding.
    pub reached: Point,
    /// Of a fight as it was played and a what-if on it, the one that is not in hand.
    pub other_line: Option<Arc<Snapshot>>,
    pub is_what_if: bool,
}

impl Snapshot {
    pub fn new(Fight { matchup, script, reached }: Fight, opened: [usize; 3]) -> Snapshot {
        Snapshot {
            matchup,
            opened,
            script,
            target: reached,
            reached,
            other_line: None,
            is_what_if: false,
        }
    }

    pub fn fight(&self) -> Fight {
        Fight { matchup: self.matchup.clone(), script: self.script.clone(), reached: self.reached }
    }
}

/// How much of a snapshot an undo restores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UndoScope {
    /// A plain edit. Undoing it must not also rewind the rounds that were played since.
    Matchup,
    Everything,
}

pub type UndoStep = (Arc<Snapshot>, UndoScope);

#[derive(Clone, Default)]
pub struct History {
    past: VecDeque<UndoStep>,
    future: Vec<UndoStep>,
    /// How many of the last steps are edits that the fight has not yet been replayed with.
    unplayed: usize,
}

impl History {
    const DEEPEST: usize = 2000;

    pub fn record(&mut self, before: Snapshot, scope: UndoScope) {
        if self.past.len() == History::DEEPEST {
            self.past.pop_front();
        }
        self.past.push_back((before.into(), scope));
        self.future.clear();
    }

    /// Only the replay will tell whether the edit cuts the fight short.
    pub fn record_unplayed(&mut self, before: Snapshot, scope: UndoScope) {
        self.record(before, scope);
        self.unplayed = (self.unplayed + 1).min(self.past.len());
    }

    pub fn note_replay(&mut self, is_cut_short: bool) {
        let unplayed = std::mem::take(&mut self.unplayed);
        if is_cut_short {
            for (_, scope) in self.past.iter_mut().rev().take(unplayed) {
                *scope = UndoScope::Everything;
            }
        }
    }

    /// Drops the unplayed edits, and gives what came before the first of them.
    pub fn drop_unplayed(&mut self) -> Option<UndoStep> {
        let first = self.past.len() - std::mem::take(&mut self.unplayed);
        self.past.drain(first..).next()
    }

    /// Trades the present for the last step, if there is one.
    pub fn undo(&mut self, now: &Snapshot) -> Option<UndoStep> {
        let (snapshot, scope) = self.past.pop_back()?;
        self.unplayed = self.unplayed.saturating_sub(1);
        self.future.push((now.clone().into(), scope));
        Some((snapshot, scope))
    }

    pub fn redo(&mut self, now: &Snapshot) -> Option<UndoStep> {
        let (snapshot, scope) = self.future.pop()?;
        self.past.push_back((now.clone().into(), scope));
        self.unplayed += 1;
        Some((snapshot, scope))
    }
}
