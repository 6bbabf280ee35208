//! The working of one entry of the log, which is found by playing up to it again.

use std::sync::Arc;

use super::state::Session;
use crate::actor::ByActor;
use crate::engine::{Detail, LogEntry, NoAnswer, Point, Script, Step, Vitals, Watch};
use crate::games::AnySimulator;

/// All that it takes to work one out, on any thread.
#[derive(Clone)]
pub struct Calculation {
    simulator: Arc<dyn AnySimulator>,
    script: Script,
    at: Point,
    /// Among the entries of the action at that point.
    place: usize,
}

/// An entry with its steps and its scene.
pub struct Explained {
    pub entry: LogEntry,
    /// As its action left them.
    pub vitals: ByActor<Vitals>,
}

impl Calculation {
    pub fn steps(&self, watch: &Watch) -> Result<Vec<Step>, NoAnswer> {
        Ok(self.explained(watch)?.map(|it| it.entry.event.steps).unwrap_or_default())
    }

    pub fn explained(&self, watch: &Watch) -> Result<Option<Explained>, NoAnswer> {
        let detail = |at| if at == self.at { Detail::Working } else { Detail::Nothing };
        let again = self.simulator.play(&self.script, self.at.next_action(), &detail, watch)?;
        let entry = again.entries.into_iter().nth(self.place);
        Ok(entry.map(|entry| Explained { entry, vitals: again.vitals }))
    }
}

impl Session {
    /// `index` must be in the log.
    pub fn calculation(&self, index: usize) -> Calculation {
        let entries = &self.playback.entries;
        let at = entries[index].at;
        let place = index - entries.partition_point(|earlier| earlier.at < at);
        Calculation {
            simulator: self.simulator().clone(),
            script: self.now.script.clone(),
            at,
            place,
        }
    }
}
