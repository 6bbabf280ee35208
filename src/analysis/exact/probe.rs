//! Asks the rule code what one step can do.

use std::ops::ControlFlow;

use super::{Refusal, Solver};
use crate::analysis::position::{Spot, UNHURT};
use crate::engine::{
    Blow, BySide, Check, Dice, Every, Flow, Key, Message, Ruleset, Side, Table, Trace,
};

/// It keeps the order of insertion, so that chances are always added in the same order.
pub type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::FixedState>;

pub struct Outcomes<State> {
    pub chances: Map<(Spot<State>, Flow), f64>,
    /// Whom the step attacks, if it is an attack.
    pub target: Option<Side>,
}

/// The chance of each damage.
pub type Damages = Vec<(usize, f64)>;

/// A step's outcomes with health left out, and the damage that comes with each.
pub struct Kernel<State> {
    pub damages: Map<(Spot<State>, Flow), Damages>,
    pub target: Option<Side>,
}

struct Target(Option<Side>);

impl Trace for Target {
    #[inline]
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        self.0 = Some(blow.attacker.other());
    }
}

/// Visits every outcome, except that the `idle` side always rolls the same.
struct Lopsided<'a> {
    every: &'a mut Every,
    idle: Option<Side>,
}

impl Dice for Lopsided<'_> {
    #[inline]
    fn check(&mut self, key: Key, chance: f64) -> Check {
        self.every.check(key, if Some(key.side) == self.idle { 0.0 } else { chance })
    }

    #[inline]
    fn pick(&mut self, key: Key, count: usize) -> usize {
        if Some(key.side) == self.idle { 0 } else { self.every.pick(key, count) }
    }

    #[inline]
    fn draw(&mut self, key: Key, table: &Table) -> i32 {
        if Some(key.side) == self.idle { table.lowest() } else { self.every.draw(key, table) }
    }

    #[inline]
    fn banded<Band: PartialEq>(
        &mut self,
        key: Key,
        table: &Table,
        band: impl Fn(i32) -> Band,
    ) -> i32 {
        if Some(key.side) == self.idle {
            table.lowest()
        } else {
            self.every.banded(key, table, band)
        }
    }
}

/// Sets both healths out of harm's way, and gives what they were.
pub fn blank<R: Ruleset>(spot: &mut Spot<R::State>) -> BySide<i32> {
    std::mem::replace(R::health(&mut spot.state), BySide([UNHURT; 2]))
}

impl<R: Ruleset> Solver<'_, R> {
    pub(super) fn outcomes(
        &mut self,
        from: Spot<R::State>,
        idle: Option<Side>,
    ) -> Result<Outcomes<R::State>, Refusal> {
        let (mut chances, mut target) = (Map::default(), Target(None));
        let play = |every: &mut Every| {
            let mut spot = from;
            let flow = self.setup.step(&mut spot, &mut Lopsided { every, idle }, &mut target);
            (spot, flow)
        };
        let visited = Every::default().visit(play, |result, chance| {
            *chances.entry(result).or_default() += chance;
            self.budget.spend_outcome().map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        visited.break_value().map_or(Ok(Outcomes { chances, target: target.0 }), Err)
    }

    /// `from` must be [`blank`].
    pub(super) fn kernel(
        &mut self,
        from: Spot<R::State>,
        idle: Option<Side>,
    ) -> Result<Kernel<R::State>, Refusal> {
        let Outcomes { chances, target } = self.outcomes(from, idle)?;
        let mut damages = Map::<_, Damages>::default();
        for ((mut spot, flow), chance) in chances {
            let left = blank::<R>(&mut spot);
            let damage = target.map_or(0, |side| UNHURT - left[side]);
            damages.entry((spot, flow)).or_default().push((damage as usize, chance));
        }
        Ok(Kernel { damages, target })
    }
}
