//! What a session holds.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::Value;

use super::history::{History, Snapshot};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{Detail, NoAnswer, Playback, Point, Script, Watch};

use crate::games::{AnySimulator, Fight, Holding, Matchup, Part, Rules};
use crate::rules::arena::Arena;
use crate::store::{Error, Library, Origin, Replay};

/// Short enough to read out and type in again.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000)
}

/// No number is given twice, so that no answer about one session passes for another's.
pub(super) fn next_serial() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed)
}

/// A clone has its original's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SessionId(u64);

#[derive(Clone)]
pub(super) struct OpenedPart {
    pub origin: Option<Origin>,
    /// As it was opened, or last saved.
    pub saved: Holding,
}

pub(super) struct ReplayFile {
    pub path: PathBuf,
    /// As it was opened, or last saved.
    pub saved: Replay,
    /// The parts that fought in it, as in [`Snapshot::opened`].
    pub opened: [usize; 3],
    /// Whether they were opened with it, and not from files of their own.
    pub gave_the_parts: bool,
}

/// A past choice that has been opened again.
#[derive(Clone, Copy)]
pub(super) struct Revising {
    pub at: Point,
    pub actor: Actor,
    /// The side goes back to its tactic afterwards.
    pub borrowed: Option<Side>,
}

/// Fighters that are ready, and what they were made from.
pub(super) struct Readied {
    pub matchup: Matchup,
    pub opened: [usize; 3],
    pub simulator: Arc<dyn AnySimulator>,
}

impl Readied {
    pub fn of(snapshot: &Snapshot, watch: &Watch) -> Result<Arc<Readied>, NoAnswer> {
        let simulator = snapshot.matchup.simulator(watch)?;
        Ok(Arc::new(Readied {
            matchup: snapshot.matchup.clone(),
            opened: snapshot.opened,
            simulator,
        }))
    }

    /// The same fighters, if they will do. They remember what they have worked out.
    pub fn for_snapshot(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        watch: &Watch,
    ) -> Result<Arc<Readied>, NoAnswer> {
        if self.matchup == snapshot.matchup {
            Ok(self.clone())
        } else {
            Readied::of(snapshot, watch)
        }
    }
}

#[derive(Clone)]
pub struct Session {
    id: SessionId,
    pub(super) now: Snapshot,
    pub(super) readied: Arc<Readied>,
    pub(super) playback: Arc<Playback>,
    /// If the playback is out of date, the first point at which it may be.
    pub(super) behind_from: Option<Point>,
    pub(super) revision: u64,
    pub(super) history: History,
    /// Everything that was ever opened. Saving is outside undo, so this is too.
    pub(super) opened_parts: Arc<Vec<OpenedPart>>,
    pub(super) replay_file: Option<Arc<ReplayFile>>,
    pub(super) people: BySide<bool>,
    /// For each side, the member whose sheet and order are in hand.
    pub(super) in_hand: BySide<u8>,
    /// Orders that are marked but not yet given, by round and actor.
    pub(super) drafts: BTreeMap<(u32, Actor), Value>,
    /// When two people choose at once, who has finished.
    pub(super) locked: BySide<bool>,
    pub(super) revising: Option<Revising>,
}

impl Session {
    /// `origins` is in the order of [`Part::ALL`].
    pub fn new(
        matchup: Matchup,
        origins: [Option<Origin>; 3],
        seed: u64,
    ) -> Result<Session, Error> {
        let opened_part = |(part, origin)| OpenedPart { origin, saved: matchup.holding(part) };
        let opened_parts = Arc::new(Part::ALL.into_iter().zip(origins).map(opened_part).collect());
        let now = Snapshot::new(
            Fight { matchup, script: Script::new(seed), reached: Point::START },
            [0, 1, 2],
        );
        let watch = Watch::default();
        let readied = Readied::of(&now, &watch)?;
        let playback =
            readied.simulator.play(&now.script, Point::START, &|_| Detail::Events, &watch)?;
        Ok(Session {
            id: SessionId(next_serial()),
            now,
            readied,
            playback: playback.into(),
            behind_from: None,
            revision: next_serial(),
            history: History::default(),
            opened_parts,
            replay_file: None,
            people: BySide::default(),
            in_hand: BySide::default(),
            drafts: BTreeMap::new(),
            locked: BySide::default(),
            revising: None,
        })
    }

    /// The game's first pair of fighters, under these rules.
    pub fn first(
        rules: Rules,
        origin: Option<Origin>,
        seed: u64,
        library: &Library,
    ) -> Result<Session, Error> {
        let BySide([(from_a, a), (from_b, b)]) = library.first_pair(&rules.game)?;
        Session::new(Matchup::new(BySide([a, b]), Some(rules))?, [from_a, from_b, origin], seed)
    }

    pub fn id(&self) -> SessionId {
        self.id
    }

    pub fn matchup(&self) -> &Matchup {
        &self.now.matchup
    }

    /// The side's member that is in hand. The matchup and the playback both have it.
    pub fn member(&self, side: Side) -> Actor {
        let size = self.matchup().sides[side].size().min(self.playback.vitals.sizes()[side]);
        side.member(self.in_hand[side].min(size - 1))
    }

    pub fn take_in_hand(&mut self, actor: Actor) {
        self.in_hand[actor.side] = actor.member;
    }

    pub fn script(&self) -> &Script {
        &self.now.script
    }

    /// While the session is behind, this is the one that the playback came from.
    pub fn simulator(&self) -> &Arc<dyn AnySimulator> {
        &self.readied.simulator
    }

    /// As [`Session::simulator`], for work on another thread. Any other ruleset has none.
    pub fn arena(&self) -> Option<Arc<Arena>> {
        let simulator: Arc<dyn Any + Send + Sync> = self.simulator().clone();
        simulator.downcast().ok()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// For work on another thread.
    pub fn shared_playback(&self) -> Arc<Playback> {
        self.playback.clone()
    }

    /// It changes whenever the playback may have, or is about to.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn stop_revising(&mut self) {
        if let Some(Revising { at, actor, borrowed: Some(side) }) = self.revising.take() {
            self.people[side] = false;
            self.drafts.remove(&(at.round, actor));
        }
    }
}
