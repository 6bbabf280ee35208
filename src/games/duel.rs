//! A pairing that is ready to fight, whatever its ruleset.

use std::any::Any;
use std::ops::Range;

use serde_json::Value;

use crate::analysis::{
    self, Ending, Odds, Position, Refusal, Review, RoundEnd, Stopped, Survey, Watch,
};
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

    fn round_ends(&self, script: &Script, reached: Point) -> Vec<RoundEnd>;

    fn review(&self, script: &Script, reached: Point, watch: &Watch) -> Result<Review, Stopped>;

    /// What a side did in a round, be it by an order or by its tactic.
    fn order_played(&self, script: &Script, round: u32, side: Side) -> Option<Value>;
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

    fn round_ends(&self, script: &Script, reached: Point) -> Vec<RoundEnd> {
        analysis::round_ends(self, script, reached)
    }

    fn review(&self, script: &Script, reached: Point, watch: &Watch) -> Result<Review, Stopped> {
        analysis::review(self, script, reached, watch)
    }

    fn order_played(&self, script: &Script, round: u32, side: Side) -> Option<Value> {
        let moments = Timeline::moments(self, script, Point { round: round + 1, action: 0 });
        let mut in_round = moments.iter().filter(|moment| moment.before.round == round);
        let moment = in_round.find(|moment| self.chooser(&moment.before.state) == Some(side))?;
        serde_json::to_value(self.order_at(moment)?).ok()
    }
}
