//! A simulator, whatever its ruleset.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use crate::actor::{Actor, BySide};
use crate::analysis::{self, Ending, Luck, Odds, Position, Prospects, RoundEnd, Survey, TooLarge};
use crate::engine::{
    BestPlans, Critique, Detail, FightState, LogEntry, NoAnswer, Playback, Point, Script,
    Simulator, Stopped, Timeline, Watch, Wrapper,
};
use crate::message::Message;

pub trait AnySimulator: Any + Send + Sync {
    /// The fight at `target`, with each action in the `detail` asked for. If the rules fail on
    /// the way, it stands just before the failure, and its `halt` says why.
    fn play(
        &self,
        script: &Script,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
        watch: &Watch,
    ) -> Result<Playback, Stopped>;

    /// The log alone, played as it is read. It ends early if the watch stops it.
    fn entries<'a>(
        &'a self,
        script: &'a Script,
        target: Point,
        detail: Detail,
        watch: &'a Watch,
    ) -> Box<dyn Iterator<Item = LogEntry> + 'a>;

    /// Why the rules would refuse this order for the action after `point`, if they would.
    fn refusal(
        &self,
        script: &Script,
        point: Point,
        actor: Actor,
        order: &Value,
        watch: &Watch,
    ) -> Result<Option<Message>, Stopped>;

    /// Whether its orders are rolls that were made elsewhere.
    fn takes_typed_rolls(&self) -> bool;

    /// How many ordinary rounds' work one of its rounds may be.
    fn round_weight(&self) -> usize;

    fn exact_prospects(
        &self,
        position: &Position,
        watch: &Watch,
    ) -> Result<Result<Prospects, TooLarge>, NoAnswer>;

    fn exact(
        &self,
        position: &Position,
        watch: &Watch,
    ) -> Result<Result<Odds, TooLarge>, NoAnswer> {
        Ok(self.exact_prospects(position, watch)?.map(|it| it.odds))
    }

    #[cfg(test)]
    fn exact_without_shortcuts(&self, position: &Position) -> Option<Prospects>;

    fn sample(
        &self,
        position: &Position,
        seed: u64,
        fights: Range<u64>,
        watch: &Watch,
    ) -> Result<Vec<Ending>, NoAnswer>;

    fn survey(&self, seeds: Range<u64>, watch: &Watch) -> Result<Survey, NoAnswer>;

    fn round_ends(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Vec<RoundEnd>, Stopped>;

    /// By round.
    fn luck(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Vec<BySide<Luck>>, NoAnswer>;

    /// Nothing, if the ruleset cannot judge choices. It may take seconds.
    fn critique_of(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Option<BySide<Critique>>, NoAnswer>;

    /// Nothing, if the ruleset has no such solver.
    fn best_plans_at(
        &self,
        position: &Position,
        whole_fight: bool,
        watch: &Watch,
    ) -> Result<Option<BestPlans>, NoAnswer>;

    /// What an actor did in a round, be it by an order or by its tactic.
    fn order_played(
        &self,
        script: &Script,
        round: u32,
        actor: Actor,
        watch: &Watch,
    ) -> Result<Option<Value>, NoAnswer>;
}

impl Wrapper for Arc<dyn AnySimulator> {
    fn wrap(simulator: impl Simulator) -> Self {
        Arc::new(simulator)
    }
}

impl<S: Simulator> AnySimulator for S {
    fn play(
        &self,
        script: &Script,
        target: Point,
        detail: &dyn Fn(Point) -> Detail,
        watch: &Watch,
    ) -> Result<Playback, Stopped> {
        Timeline::new(self, script, watch).play(target, detail)?.into_playback()
    }

    fn entries<'a>(
        &'a self,
        script: &'a Script,
        target: Point,
        detail: Detail,
        watch: &'a Watch,
    ) -> Box<dyn Iterator<Item = LogEntry> + 'a> {
        Box::new(Timeline::new(self, script, watch).entries(target, detail))
    }

    fn best_plans_at(
        &self,
        position: &Position,
        whole_fight: bool,
        watch: &Watch,
    ) -> Result<Option<BestPlans>, NoAnswer> {
        self.best_plans(
            &position.reached().unwrap_or_else(|| FightState::start(self)),
            whole_fight,
            watch,
        )
    }

    fn round_weight(&self) -> usize {
        let members = self.team_sizes().0.iter().map(|&size| usize::from(size)).sum::<usize>();
        if self.step_weight() > 1 { self.step_weight() * members / 2 } else { 1 }
    }

    fn takes_typed_rolls(&self) -> bool {
        self.orders_are_rolls()
    }

    fn refusal(
        &self,
        script: &Script,
        point: Point,
        actor: Actor,
        order: &Value,
        watch: &Watch,
    ) -> Result<Option<Message>, Stopped> {
        Timeline::new(self, script, watch).play(point, &|_| Detail::Nothing)?.refusal(actor, order)
    }

    fn exact_prospects(
        &self,
        position: &Position,
        watch: &Watch,
    ) -> Result<Result<Prospects, TooLarge>, NoAnswer> {
        analysis::exact(self, position, watch)
    }

    #[cfg(test)]
    fn exact_without_shortcuts(&self, position: &Position) -> Option<Prospects> {
        analysis::exact_without_shortcuts(self, position)
    }

    fn sample(
        &self,
        position: &Position,
        seed: u64,
        fights: Range<u64>,
        watch: &Watch,
    ) -> Result<Vec<Ending>, NoAnswer> {
        analysis::sample(self, position, seed, fights, watch)
    }

    fn survey(&self, seeds: Range<u64>, watch: &Watch) -> Result<Survey, NoAnswer> {
        analysis::survey(self, seeds, watch)
    }

    fn round_ends(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Vec<RoundEnd>, Stopped> {
        analysis::round_ends(self, script, reached, watch)
    }

    fn luck(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Vec<BySide<Luck>>, NoAnswer> {
        analysis::luck(self, script, reached, watch)
    }

    fn critique_of(
        &self,
        script: &Script,
        reached: Point,
        watch: &Watch,
    ) -> Result<Option<BySide<Critique>>, NoAnswer> {
        self.critique(&analysis::whole_rounds(self, script, reached, watch)?, watch)
    }

    fn order_played(
        &self,
        script: &Script,
        round: u32,
        actor: Actor,
        watch: &Watch,
    ) -> Result<Option<Value>, NoAnswer> {
        let end = Point { round: round + 1, action: 0 };
        let moments = Timeline::new(self, script, watch).moments(end)?;
        let mut in_round = moments.iter().filter(|moment| moment.before.round == round);
        let moment = in_round.find(|moment| self.chooser(&moment.before.state) == Some(actor));
        let order = moment.map(|moment| self.order_at(moment, watch)).transpose()?.flatten();
        Ok(order.and_then(|order| serde_json::to_value(order).ok()))
    }
}
