//! A pairing that is ready to fight, whatever its ruleset.

use std::any::Any;

use serde_json::Value;

use crate::engine::{Detail, Message, Playback, Point, Ruleset, Script, Side, Timeline};

pub trait Duel: Any + Send + Sync {
    /// The fight at `target`, with each action in the `detail` asked for.
    fn play(&self, script: &Script, target: Point, detail: &dyn Fn(Point) -> Detail) -> Playback;

    /// Whether the rules would accept this order for the action after `point`.
    fn admits(
        &self,
        script: &Script,
        point: Point,
        side: Side,
        order: &Value,
    ) -> Result<(), Message>;
}

impl<R: Ruleset> Duel for R {
    fn play(&self, script: &Script, target: Point, detail: &dyn Fn(Point) -> Detail) -> Playback {
        Timeline::play(self, script, target, detail).into_playback()
    }

    fn admits(
        &self,
        script: &Script,
        point: Point,
        side: Side,
        order: &Value,
    ) -> Result<(), Message> {
        Timeline::play(self, script, point, &|_| Detail::Nothing).admits(side, order)
    }
}
