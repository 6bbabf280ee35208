//! Asks the rule code what one step can do.

use std::ops::ControlFlow;

use super::budget::GaveUp;
use super::work::ExactOdds;
use crate::actor::{BySide, Side};
use crate::analysis::runner::{RunState, UNHURT};
use crate::engine::{
    Blow, ChanceTable, Check, Dice, EveryOutcome, Flow, NoAnswer, RollKey, Simulator, Trace,
};
use crate::message::Message;

/// It keeps the order of insertion, so that chances are always added in the same order.
pub type OrderedMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::FixedState>;

pub struct StepOutcomes<State> {
    pub chances: OrderedMap<(RunState<State>, Flow), f64>,
    /// Whom the step attacks, if it is an attack.
    pub target: Option<Side>,
}

/// The chance of each damage.
pub type Damages = Vec<(usize, f64)>;

/// A step's outcomes with life left out, and the damage that comes with each.
pub struct StepDamages<State> {
    pub damages: OrderedMap<(RunState<State>, Flow), Damages>,
    pub target: Option<Side>,
}

struct TargetSeen(Option<Side>);

impl Trace for TargetSeen {
    #[inline]
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        self.0 = Some(blow.target.side);
    }
}

/// Visits every outcome, except that the `idle` side always rolls the same.
struct OneSidedDice<'a> {
    every: &'a mut EveryOutcome,
    idle: Option<Side>,
}

impl Dice for OneSidedDice<'_> {
    const VISIT_ALL: bool = true;

    #[inline]
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        self.every.check(key, if Some(key.actor.side) == self.idle { 0.0 } else { chance })
    }

    #[inline]
    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize {
        if Some(key.actor.side) == self.idle { 0 } else { self.every.pick(key, count) }
    }

    #[inline]
    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32 {
        if Some(key.actor.side) == self.idle { table.lowest() } else { self.every.draw(key, table) }
    }

    #[inline]
    fn banded<Band: PartialEq>(
        &mut self,
        key: RollKey<'_>,
        table: &ChanceTable,
        band: impl Fn(i32) -> Band,
    ) -> i32 {
        if Some(key.actor.side) == self.idle {
            table.lowest()
        } else {
            self.every.banded(key, table, band)
        }
    }
}

impl<S: Simulator> ExactOdds<'_, S> {
    /// Sets both duellists' lives out of harm's way, and gives what they were.
    pub(super) fn blank(&self, run: &mut RunState<S::State>) -> BySide<i32> {
        BySide::from_fn(|side| self.runner.rules.swap_life(&mut run.state, side.first(), UNHURT))
    }

    pub(super) fn outcomes(
        &mut self,
        from: &RunState<S::State>,
        idle: Option<Side>,
    ) -> Result<StepOutcomes<S::State>, GaveUp> {
        let (mut chances, mut target) = (OrderedMap::default(), TargetSeen(None));
        let play = |every: &mut EveryOutcome| {
            let mut run = from.clone();
            let flow =
                self.runner.step(&mut run, &mut OneSidedDice { every, idle }, &mut target)?;
            Ok((run, flow))
        };
        let visited = EveryOutcome::default().visit(play, |result: Result<_, NoAnswer>, chance| {
            let counted = result.map_err(GaveUp::from).and_then(|result| {
                *chances.entry(result).or_default() += chance;
                self.budget.spend_outcome()
            });
            counted.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        visited.break_value().map_or(Ok(StepOutcomes { chances, target: target.0 }), Err)
    }

    /// `from` must be [`ExactOdds::blank`].
    pub(super) fn step_damages(
        &mut self,
        from: &RunState<S::State>,
        idle: Option<Side>,
    ) -> Result<StepDamages<S::State>, GaveUp> {
        let StepOutcomes { chances, target } = self.outcomes(from, idle)?;
        let mut damages = OrderedMap::<_, Damages>::default();
        for ((mut run, flow), chance) in chances {
            let left = self.blank(&mut run);
            let damage = target.map_or(0, |side| UNHURT - left[side]);
            damages.entry((run, flow)).or_default().push((damage as usize, chance));
        }
        Ok(StepDamages { damages, target })
    }
}
