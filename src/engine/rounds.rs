//! The state machine that all rulesets share: rounds, the round limit and the result.

use super::{Dice, FightState, Flow, NoAnswer, Outcome, Simulator, Tone, Trace, Watch, explain};
use crate::actor::Side;

impl<State> FightState<State> {
    pub fn start<S: Simulator<State = State>>(rules: &S) -> Self {
        FightState { state: rules.start(), round: 1, outcome: None }
    }

    /// The dice must have begun this round.
    // Inlined into the loop that samples, a step pays for no call and keeps the state in registers.
    #[inline(always)]
    pub fn step<S: Simulator<State = State>>(
        &mut self,
        rules: &S,
        choice: Option<S::Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let flow = rules.step(&mut self.state, choice, dice, trace, watch)?;
        self.follow(rules, flow, dice, trace, watch)
    }

    /// Begins the next round or ends the fight, if what was just played calls for it.
    #[inline(always)]
    pub fn follow<S: Simulator<State = State>>(
        &mut self,
        rules: &S,
        flow: Flow,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        match flow {
            Flow::Continue => {}
            Flow::EndOfRound if self.round < rules.round_limit() => {
                watch.go_on()?;
                self.round += 1;
                dice.begin_round(self.round);
            }
            _ => self.end(rules, flow, trace),
        }
        Ok(flow)
    }

    #[inline]
    fn end<S: Simulator<State = State>>(&mut self, rules: &S, flow: Flow, trace: &mut impl Trace) {
        let outcome = Outcome::of(flow).unwrap_or(Outcome::at_limit(rules.winner_at_limit()));
        self.outcome = Some(outcome);
        rules.look_back(&self.state, trace);
        let rounds = self.round;
        let life = |side| rules.life_of_side(&self.state, side).0;
        explain!(trace, House, "step-standing", a = Side::A, b = Side::B,
            health_a = life(Side::A), health_b = life(Side::B), limit = rules.round_limit()
            => rounds);
        if let (Flow::EndOfRound, Outcome::Won(winner)) = (flow, outcome) {
            explain!(trace, House, "step-limit-winner" => winner);
        }
        trace.event(None, Tone::Result, || outcome.describe(rounds));
    }
}
