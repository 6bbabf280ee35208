//! Where the odds are taken from.

use std::any::Any;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::engine::{BySide, Dice, Fight, Flow, Outcome, Playback, Ruleset, Seeded, Trace};

/// Health that no fight can wear down.
pub(super) const UNHURT: i32 = 1 << 30;

/// By default, the start of the fight. It holds no seed, so it gives no dice away.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// The ruleset's own `State`, and the round.
    reached: Option<(Arc<dyn Any + Send + Sync>, u32)>,
    /// What people have marked for this round. Where there is nothing, the tactic decides.
    pub marked: BySide<Option<Value>>,
}

impl Position {
    pub(super) fn at<State: Any + Send + Sync>(fight: Fight<State>) -> Position {
        Position { reached: Some((Arc::new(fight.state), fight.round)), ..Position::default() }
    }

    /// The fight must not be over.
    pub fn of(playback: &Playback) -> Position {
        Position { reached: Some((playback.state.clone(), playback.round)), ..Position::default() }
    }
}

/// A position in its ruleset's own types.
pub(super) struct Setup<'a, R: Ruleset> {
    pub rules: &'a R,
    pub fight: Fight<R::State>,
    marked: BySide<Option<R::Order>>,
}

/// All that decides the next step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spot<State> {
    pub state: State,
    /// Whether this is still the round for which orders are marked.
    marked: bool,
}

impl<'a, R: Ruleset> Setup<'a, R> {
    pub fn new(rules: &'a R, position: &Position) -> Self {
        let reached = position.reached.as_ref().and_then(|(state, round)| {
            Some(Fight { state: *state.downcast_ref()?, round: *round, outcome: None })
        });
        let order = |side| R::Order::deserialize(position.marked[side].as_ref()?).ok();
        Setup {
            rules,
            fight: reached.unwrap_or_else(|| Fight::start(rules)),
            marked: BySide::from_fn(order),
        }
    }

    pub fn spot(&self) -> Spot<R::State> {
        Spot { state: self.fight.state, marked: self.marked.0.iter().any(Option::is_some) }
    }

    fn choice(&self, state: &R::State) -> Option<R::Choice> {
        let side = self.rules.chooser(state)?;
        self.rules.admit(state, side, self.marked[side].as_ref()?).ok()
    }

    #[inline]
    pub fn step(
        &self,
        spot: &mut Spot<R::State>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        let choice = if spot.marked { self.choice(&spot.state) } else { None };
        let flow = self.rules.step(&mut spot.state, choice, dice, t);
        spot.marked &= flow == Flow::Continue;
        flow
    }

    /// Plays to the end. `after_step` may change the state.
    #[inline]
    pub fn play<T: Trace>(
        &self,
        mut dice: Seeded,
        t: &mut T,
        mut after_step: impl FnMut(&mut R::State, Flow),
    ) -> (Outcome, Fight<R::State>) {
        let (mut fight, mut marked) = (self.fight, self.spot().marked);
        dice.begin_round(fight.round);
        loop {
            let choice = if marked { self.choice(&fight.state) } else { None };
            let flow = fight.step(self.rules, choice, &mut dice, t);
            marked &= flow == Flow::Continue;
            after_step(&mut fight.state, flow);
            if let Some(outcome) = fight.outcome {
                return (outcome, fight);
            }
        }
    }
}
