//! A pairing that is ready to fight, whatever its ruleset.

use std::any::Any;
use std::ops::Range;

use serde_json::Value;

use crate::analysis::{self, Ending, Odds, Position, Refusal, Stopped, Survey, Watch};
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

    fn exact(&self, position: &Position, watch: &Watch) -> Result<Odds, Refusal>;

    #[cfg(test)]
    fn exact_without_shortcuts(&self, position: &Position) -> Result<Odds, Refusal>;

    fn sample(
        &self,
        position: &Position,
        seed: u64,
        fights: Range<u64>,
        watch: &Watch,
    ) -> Result<Vec<Ending>, Stopped>;

    fn survey(&self, seeds: Range<u64>, watch: &Watch) -> Result<Survey, Stopped>;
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

    fn exact(&self, position: &Position, watch: &Watch) -> Result<Odds, Refusal> {
        analysis::exact(self, position, watch)
    }

    #[cfg(test)]
    fn exact_without_shortcuts(&self, position: &Position) -> Result<Odds, Refusal> {
        analysis::exact_without_shortcuts(self, position)
    }

    fn sample(
        &self,
        position: &Position,
        seed: u64,
        fights: Range<u64>,
        watch: &Watch,
    ) -> Result<Vec<Ending>, Stopped> {
        analysis::sample(self, position, seed, fights, watch)
    }

    fn survey(&self, seeds: Range<u64>, watch: &Watch) -> Result<Survey, Stopped> {
        analysis::survey(self, seeds, watch)
    }
}
