//! Playing the fight again, after the matchup or the script has changed.

use std::sync::Arc;
use std::vec::IntoIter;

use super::history::Snapshot;
use super::state::{Readied, Session, next_serial};
use crate::actor::BySide;
use crate::engine::{Detail, LogEntry, NoAnswer, Playback, Point, Stopped, Watch};
use crate::games::AnySimulator;

/// All that it takes to bring a session up to date, on any thread.
pub struct Replayer {
    now: Snapshot,
    readied: Arc<Readied>,
    changed: Point,
}

pub struct Replayed {
    readied: Arc<Readied>,
    /// Its log begins at `changed`.
    playback: Playback,
    changed: Point,
}

impl Replayer {
    pub fn run(self, watch: &Watch) -> Result<Replayed, NoAnswer> {
        let Replayer { now, readied, changed } = self;
        let readied = readied.for_snapshot(&now, watch)?;
        let playback = play_from(changed, &now, &*readied.simulator, watch)?;
        Ok(Replayed { readied, playback, changed })
    }
}

fn play_from(
    changed: Point,
    now: &Snapshot,
    simulator: &dyn AnySimulator,
    watch: &Watch,
) -> Result<Playback, Stopped> {
    let detail = |at| if at < changed { Detail::Nothing } else { Detail::Events };
    simulator.play(&now.script, now.target, &detail, watch)
}

/// The first so many entries, and the rest. Only the shorter part is moved.
fn split(mut log: Vec<LogEntry>, kept: usize) -> (Vec<LogEntry>, IntoIter<LogEntry>) {
    if kept > log.len() / 2 {
        let rest = log.split_off(kept);
        return (log, rest.into_iter());
    }
    let mut rest = log.into_iter();
    (rest.by_ref().take(kept).collect(), rest)
}

impl Session {
    /// Whether the fight has yet to be replayed with the last changes.
    pub fn is_behind(&self) -> bool {
        self.behind_from.is_some()
    }

    /// Nothing before `changed` is different, so that much of the log will be kept.
    pub(super) fn fall_behind(&mut self, changed: Point) {
        self.behind_from = Some(self.behind_from.map_or(changed, |earlier| earlier.min(changed)));
        self.revision = next_serial();
        self.locked = BySide::default();
    }

    pub fn catch_up(&mut self, watch: &Watch) -> Result<(), NoAnswer> {
        if self.is_behind() {
            match self.replayer().run(watch) {
                Ok(replayed) => {
                    self.finish_replay(replayed);
                }
                Err(NoAnswer::Stopped) => return Err(NoAnswer::Stopped),
                Err(failure) => {
                    self.take_back_edits();
                    return self.catch_up(watch).and(Err(failure));
                }
            }
        }
        Ok(())
    }

    /// The first half of [`Session::catch_up`], for a caller who cannot wait for it.
    pub fn replayer(&self) -> Replayer {
        let changed = self.behind_from.unwrap_or(Point::START);
        Replayer { now: self.now.clone(), readied: self.readied.clone(), changed }
    }

    /// The second half. The revision must be the one at which the replayer was made.
    /// It gives back the log that was replaced, which may be too long to free within a frame.
    pub fn finish_replay(
        &mut self,
        Replayed { readied, mut playback, changed }: Replayed,
    ) -> IntoIter<LogEntry> {
        let kept = self.playback.entries.partition_point(|entry| entry.at < changed);
        let (mut log, replaced) = match Arc::get_mut(&mut self.playback) {
            Some(own) => split(std::mem::take(&mut own.entries), kept),
            None => (self.playback.entries[..kept].to_vec(), IntoIter::default()),
        };
        if kept > 0 {
            log.append(&mut playback.entries);
            playback.entries = log;
        }
        self.history.note_replay(playback.point < self.now.target);
        if self.revising.is_some_and(|revising| revising.at != playback.point) {
            self.stop_revising();
        }
        let has_moved = playback.point != self.playback.point;
        (self.readied, self.playback) = (readied, playback.into());
        if has_moved {
            self.turn_to_asked();
        }
        (self.behind_from, self.revision) = (None, next_serial());
        replaced
    }

    /// Goes back to the matchup that was last played, when the rules cannot ready the new one.
    pub fn take_back_edits(&mut self) {
        if let Some((before, _)) = self.history.drop_unplayed() {
            self.now = Arc::unwrap_or_clone(before);
        }
        if self.now.matchup != self.readied.matchup {
            (self.now.matchup, self.now.opened) =
                (self.readied.matchup.clone(), self.readied.opened);
        }
        self.fall_behind(Point::START);
    }

    /// Plays, or rewinds, as near to `target` as the fight goes.
    pub fn go_to(&mut self, target: Point, watch: &Watch) -> Result<(), Stopped> {
        self.now.target = target;
        self.fall_behind(target.min(self.playback.point));
        let changed = self.behind_from.unwrap_or(Point::START);
        let playback = play_from(changed, &self.now, &**self.simulator(), watch)?;
        self.now.target = playback.point;
        self.now.reached = self.now.reached.max(playback.point);
        self.finish_replay(Replayed { readied: self.readied.clone(), playback, changed });
        Ok(())
    }

    /// Goes back to a point that the fight has passed.
    pub fn rewind_to(&mut self, point: Point) {
        self.now.target = point;
        self.fall_behind(point);
    }
}
