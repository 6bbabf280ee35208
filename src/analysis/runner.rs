//! Plays on from a position, with no log.

use serde::Deserialize;

use super::Position;
use crate::actor::Actor;
use crate::engine::{
    Dice, FightState, Flow, NoAnswer, Outcome, SeededDice, Silent, Simulator, Trace, Watch,
};

/// Life that no fight can wear down.
pub const UNHURT: i32 = 1 << 30;

/// A position in its ruleset's own types.
pub struct Runner<'a, S: Simulator> {
    pub rules: &'a S,
    pub watch: &'a Watch,
    pub fight: FightState<S::State>,
    marked: Vec<(Actor, S::Order)>,
}

/// All that decides the next step.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RunState<State> {
    pub state: State,
    /// Whether this is still the round for which orders are marked.
    marked: bool,
}

impl<'a, S: Simulator> Runner<'a, S> {
    pub fn new(rules: &'a S, position: &Position, watch: &'a Watch) -> Self {
        let order =
            |(actor, order): (&Actor, _)| Some((*actor, S::Order::deserialize(order).ok()?));
        Runner {
            rules,
            watch,
            fight: position.reached().unwrap_or_else(|| FightState::start(rules)),
            marked: position.marked.iter().filter_map(order).collect(),
        }
    }

    pub fn start(&self) -> RunState<S::State> {
        RunState { state: self.fight.state.clone(), marked: !self.marked.is_empty() }
    }

    fn choice(&self, state: &S::State) -> Option<S::Choice> {
        let chooser = self.rules.chooser(state)?;
        let (_, order) = self.marked.iter().find(|(actor, _)| *actor == chooser)?;
        self.rules.admit(state, chooser, order).ok()
    }

    #[inline]
    pub fn step(
        &self,
        run: &mut RunState<S::State>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, NoAnswer> {
        let choice = if run.marked { self.choice(&run.state) } else { None };
        let flow = self.rules.step(&mut run.state, choice, dice, t, self.watch)?;
        run.marked &= flow == Flow::Continue;
        Ok(flow)
    }

    /// As [`Runner::play`] with nobody looking, and so by whole rounds where the rules can.
    #[inline]
    pub fn play_out(
        &self,
        mut dice: SeededDice,
    ) -> Result<(Outcome, FightState<S::State>), NoAnswer> {
        self.watch.go_on()?;
        let (rules, watch, mut fight) = (self.rules, self.watch, self.fight.clone());
        let mut marked = !self.marked.is_empty();
        dice.begin_round(fight.round);
        loop {
            let whole =
                if marked { None } else { rules.whole_round(&mut fight.state, dice, watch) };
            let flow = match whole {
                Some(flow) => flow,
                None => {
                    let choice = if marked { self.choice(&fight.state) } else { None };
                    rules.step(&mut fight.state, choice, &mut dice, &mut Silent, watch)?
                }
            };
            marked &= flow == Flow::Continue;
            fight.follow(rules, flow, &mut dice, &mut Silent, watch)?;
            if let Some(outcome) = fight.outcome {
                return Ok((outcome, fight));
            }
        }
    }

    /// Plays to the end. `after_step` may change the state.
    #[inline]
    pub fn play<T: Trace>(
        &self,
        mut dice: SeededDice,
        t: &mut T,
        mut after_step: impl FnMut(&mut S::State, Flow),
    ) -> Result<(Outcome, FightState<S::State>), NoAnswer> {
        self.watch.go_on()?;
        let (mut fight, mut marked) = (self.fight.clone(), !self.marked.is_empty());
        dice.begin_round(fight.round);
        loop {
            let choice = if marked { self.choice(&fight.state) } else { None };
            let flow = fight.step(self.rules, choice, &mut dice, t, self.watch)?;
            marked &= flow == Flow::Continue;
            after_step(&mut fight.state, flow);
            if let Some(outcome) = fight.outcome {
                return Ok((outcome, fight));
            }
        }
    }
}
