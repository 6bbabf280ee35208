//! One matchup being edited and fought: all that the sandbox holds, apart from how it is shown.

mod documents;
mod history;
mod lines;
mod play;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use self::documents::Document;
use self::history::{History, Reach};
use self::lines::Revising;
pub use self::play::Stepped;
use crate::actor::{Actor, BySide};
use crate::engine::{Detail, Playback, Point, Script, Step, Watch};
use crate::form::{Form, Path, Problem};
use crate::games::{AnySimulator, Matchup, Part, Rules};
use crate::store::{Error, Library, Origin};

/// What undo restores.
#[derive(Clone)]
struct Snapshot {
    matchup: Matchup,
    /// For each part, its index in [`Session::documents`].
    opened: [usize; 3],
    script: Script,
    /// How far the fight has been played. An edit may end or halt it sooner.
    target: Point,
    /// How far it had been played before any rewinding.
    reached: Point,
    /// Of a fight as it was played and a what-if on it, the one that is not in hand.
    other_line: Option<Arc<Snapshot>>,
    is_what_if: bool,
}

pub struct Session {
    now: Snapshot,
    simulator: Arc<dyn AnySimulator>,
    playback: Playback,
    /// Goes up whenever the playback may have changed.
    revision: u64,
    history: History,
    /// Everything that was ever opened. Saving is outside undo, so this is too.
    documents: Vec<Document>,
    people: BySide<bool>,
    /// Orders that are marked but not yet given, by round and side.
    drafts: BTreeMap<(u32, Actor), Value>,
    /// When two people choose at once, who has finished.
    locked: BySide<bool>,
    revising: Option<Revising>,
}

impl Session {
    /// `origins` is in the order of [`Part::ALL`].
    pub fn new(
        matchup: Matchup,
        origins: [Option<Origin>; 3],
        seed: u64,
    ) -> Result<Session, Error> {
        let (simulator, script) = (matchup.simulator(&Watch::default())?, Script::new(seed));
        let document = |(part, origin)| Document { origin, saved: matchup.form(part).clone() };
        Ok(Session {
            playback: simulator.play(
                &script,
                Point::START,
                &|_| Detail::Events,
                &Watch::default(),
            )?,
            simulator,
            revision: 0,
            documents: Part::ALL.into_iter().zip(origins).map(document).collect(),
            now: Snapshot {
                matchup,
                opened: [0, 1, 2],
                script,
                target: Point::START,
                reached: Point::START,
                other_line: None,
                is_what_if: false,
            },
            history: History::default(),
            people: BySide::default(),
            drafts: BTreeMap::new(),
            locked: BySide::default(),
            revising: None,
        })
    }

    /// The first pair of built-in fighters, under these rules.
    pub fn first(rules: Rules, origin: Option<Origin>, seed: u64) -> Result<Session, Error> {
        let ids = rules.game.first_pair.clone();
        let sides = BySide::try_from_fn(|side| Library::built_in(&ids[side]))?;
        let [a, b] = ids.0.map(|id| Some(Origin::BuiltIn(id)));
        Session::new(Matchup::new(sides, Some(rules))?, [a, b, origin], seed)
    }

    pub fn matchup(&self) -> &Matchup {
        &self.now.matchup
    }

    pub fn simulator(&self) -> &Arc<dyn AnySimulator> {
        &self.simulator
    }

    pub fn script(&self) -> &Script {
        &self.now.script
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The working of one entry of the log.
    pub fn derivation(&self, index: usize) -> Vec<Step> {
        let Some(entry) = self.playback.entries.get(index) else { return Vec::new() };
        let detail = |at| if at == entry.at { Detail::Working } else { Detail::Nothing };
        let again = self
            .simulator
            .play(&self.now.script, entry.at.next_action(), &detail, &Watch::default())
            .map(|it| it.entries)
            .unwrap_or_default();
        let first = self.playback.entries.partition_point(|earlier| earlier.at < entry.at);
        again.into_iter().nth(index - first).map(|entry| entry.event.steps).unwrap_or_default()
    }

    /// Applies a change to one form, unless the result breaks a rule.
    pub fn edit<T>(
        &mut self,
        part: Part,
        change: impl FnOnce(&mut Form) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut next = self.now.clone();
        let result = change(next.matchup.form_mut(part))?;
        self.adopt_edit(part, next).map(|()| result)
    }

    /// Sets one field. People's orders follow the renaming of what they name.
    pub fn set(&mut self, part: Part, path: &Path, value: Value) -> Result<(), Problem> {
        let mut next = self.now.clone();
        let renamed = next.matchup.form(part).renamed_by(path);
        next.matchup.form_mut(part).set(path, value.clone())?;
        let shape = next.matchup.game().order.clone();
        let follow = |orders: &mut BTreeMap<(u32, Actor), Value>| {
            let (Some((list, old)), Some(new)) = (&renamed, value.as_str()) else { return };
            for (_, order) in
                orders.iter_mut().filter(|((_, side), _)| Part::Fighter(side.side) == part)
            {
                let mut form = Form { shape: shape.clone(), value: order.take() };
                form.rename_references(list, old, new);
                *order = form.value;
            }
        };
        follow(&mut next.script.orders);
        self.adopt_edit(part, next)?;
        follow(&mut self.drafts);
        Ok(())
    }

    pub fn change_to(&mut self, matchup: Matchup) -> Result<(), Problem> {
        self.adopt(Snapshot { matchup, ..self.now.clone() })
    }

    fn adopt_edit(&mut self, part: Part, next: Snapshot) -> Result<(), Problem> {
        next.matchup.problems(part).into_iter().next().map_or_else(|| self.adopt(next), Err)
    }

    /// Moves on to an edited matchup, and replays the fight up to where it stood.
    fn adopt(&mut self, next: Snapshot) -> Result<(), Problem> {
        if next.matchup == self.now.matchup && next.opened == self.now.opened {
            return Ok(());
        }
        self.simulator = next.matchup.simulator(&Watch::default())?;
        let before = std::mem::replace(&mut self.now, next);
        self.replay();
        let touched_the_fight = self.is_cut_short() || before.script != self.now.script;
        self.history
            .record(before, if touched_the_fight { Reach::Everything } else { Reach::Matchup });
        Ok(())
    }

    fn replay(&mut self) {
        self.replay_from(Point::START);
    }

    /// Nothing before `changed` is different, so that much of the log is kept.
    fn replay_from(&mut self, changed: Point) {
        let mut log = std::mem::take(&mut self.playback.entries);
        log.truncate(log.partition_point(|entry| entry.at < changed));
        let detail = |at| if at < changed { Detail::Nothing } else { Detail::Events };
        self.playback = self
            .simulator
            .play(&self.now.script, self.now.target, &detail, &Watch::default())
            .expect("nothing stops this watch");
        log.append(&mut self.playback.entries);
        self.playback.entries = log;
        self.revision += 1;
        self.locked = BySide::default();
        if self.revising.is_some_and(|revising| revising.at != self.playback.point) {
            self.stop_revising();
        }
    }

    /// Whether the fight stands short of where it had been played to.
    pub fn is_cut_short(&self) -> bool {
        self.playback.point < self.now.target
    }
}
