//! A fight's log, for writing out. It can run to gigabytes, so it is never held whole.

use std::sync::Arc;

use super::{AnySimulator, Fight};
use crate::actor::BySide;
use crate::engine::{Detail, LogEntry, NoAnswer, Playback, Tally, Watch};

pub struct FightLog<'a> {
    pub fight: &'a Fight,
    /// Where the fight ends. It has no entries.
    pub end: Playback,
    pub tally: BySide<Tally>,
    simulator: Arc<dyn AnySimulator>,
    detail: Detail,
    watch: &'a Watch,
}

impl<'a> FightLog<'a> {
    /// Plays the fight through, so that a failure is known before anything is written.
    pub fn of(fight: &'a Fight, detail: Detail, watch: &'a Watch) -> Result<Self, NoAnswer> {
        let (end, simulator) =
            (fight.play(Detail::Nothing, watch)?, fight.matchup.simulator(watch)?);
        let entries = simulator.entries(&fight.script, fight.reached, Detail::Events, watch);
        let tally = Tally::of(entries.filter_map(|entry| entry.event.blow));
        watch.go_on()?;
        Ok(FightLog { fight, end, tally, simulator, detail, watch })
    }

    /// They end early if the watch stops them.
    pub fn entries(&self) -> impl Iterator<Item = LogEntry> {
        self.simulator.entries(&self.fight.script, self.fight.reached, self.detail, self.watch)
    }
}
