//! The working of one entry of the log, which is found by playing up to it again.

use std::sync::Arc;

use super::state::Session;
use crate::engine::{Detail, NoAnswer, Point, Script, Step, Watch};
use crate::games::AnySimulator;

/// All that it takes to work one out, on any thread.
#[derive(Clone)]
pub struct Derivation {
    simulator: Arc<dyn AnySimulator>,
    script: Script,
    at: Point,
    /// Among the entries of the action at that point.
    place: usize,
}

impl Derivation {
    pub fn steps(&self, watch: &Watch) -> Result<Vec<Step>, NoAnswer> {
        let detail = |at| if at == self.at { Detail::Working } else { Detail::Nothing };
        let again =
            self.simulator.play(&self.script, self.at.next_action(), &detail, watch)?.entries;
        Ok(again.into_iter().nth(self.place).map(|entry| entry.event.steps).unwrap_or_default())
    }
}

impl Session {
    /// `index` must be in the log.
    pub fn derivation(&self, index: usize) -> Derivation {
        let entries = &self.playback.entries;
        let at = entries[index].at;
        let place = index - entries.partition_point(|earlier| earlier.at < at);
        Derivation {
            simulator: self.simulator().clone(),
            script: self.now.script.clone(),
            at,
            place,
        }
    }
}
