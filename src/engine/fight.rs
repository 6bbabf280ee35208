//! The state machine that all rulesets share: rounds, the round limit and the result.

use super::{Dice, Flow, Message, Ruleset, Side, Tone, Trace, explain, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    BothFell,
    OutOfRounds,
}

impl Outcome {
    pub fn at_limit(rules: &impl Ruleset) -> Outcome {
        rules.winner_at_limit().map_or(Outcome::OutOfRounds, Outcome::Won)
    }

    #[inline]
    pub fn of(flow: Flow) -> Option<Outcome> {
        match flow {
            Flow::Continue | Flow::EndOfRound => None,
            Flow::Won(side) => Some(Outcome::Won(side)),
            Flow::BothFell => Some(Outcome::BothFell),
        }
    }

    pub fn describe(self, rounds: u32) -> Message {
        match self {
            Outcome::Won(winner) => msg!("event-won", winner, rounds),
            Outcome::BothFell => msg!("event-both-fell", rounds),
            Outcome::OutOfRounds => msg!("event-out-of-rounds", rounds),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Won(side) => Some(side),
            Outcome::BothFell | Outcome::OutOfRounds => None,
        }
    }
}

/// A moment of a fight: so many actions into a round. A fight that is over stands at the start
/// of the round after its last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Point {
    pub round: u32,
    pub action: u32,
}

impl Point {
    pub const START: Point = Point { round: 1, action: 0 };
    pub const END: Point = Point { round: u32::MAX, action: 0 };

    pub fn next_action(self) -> Point {
        Point { action: self.action + 1, ..self }
    }

    pub fn next_round(self) -> Point {
        Point { round: self.round.saturating_add(1), action: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fight<State> {
    pub state: State,
    /// The round being played, or the one in which the fight ended.
    pub round: u32,
    pub outcome: Option<Outcome>,
}

impl<State> Fight<State> {
    pub fn start<R: Ruleset<State = State>>(rules: &R) -> Self {
        Fight { state: rules.start(), round: 1, outcome: None }
    }

    /// The dice must have begun this round.
    #[inline]
    pub fn step<R: Ruleset<State = State>>(
        &mut self,
        rules: &R,
        choice: Option<R::Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow {
        let flow = rules.step(&mut self.state, choice, dice, trace);
        match flow {
            Flow::Continue => {}
            Flow::EndOfRound if self.round < rules.round_limit() => {
                self.round += 1;
                dice.begin_round(self.round);
            }
            _ => self.end(rules, flow, trace),
        }
        flow
    }

    #[inline]
    fn end<R: Ruleset<State = State>>(&mut self, rules: &R, flow: Flow, trace: &mut impl Trace) {
        let outcome = Outcome::of(flow).unwrap_or(Outcome::at_limit(rules));
        self.outcome = Some(outcome);
        let rounds = self.round;
        let health = |side| rules.vitals(&self.state, side).health.now;
        explain!(trace, House, "step-standing", a = Side::A, b = Side::B,
            health_a = health(Side::A), health_b = health(Side::B), limit = rules.round_limit()
            => rounds);
        if let (Flow::EndOfRound, Outcome::Won(winner)) = (flow, outcome) {
            explain!(trace, House, "step-limit-winner" => winner);
        }
        trace.event(None, Tone::Result, || outcome.describe(rounds));
    }
}
