//! A round of turns in an order.

use ordered_float::OrderedFloat;
use smallvec::SmallVec;

use super::orders::Choice;
use super::play::Play;
use super::program::{Calc, places};
use super::state::{Decision, Phase};
use super::written::Aim;
use crate::actor::Actor;
use crate::engine::{Aimed, Dice, Flow, NoAnswer, Trace, explain};
use crate::message::msg;
use crate::rules::end_part;
use crate::rules::turns::Turns;

impl<D: Dice, T: Trace> Play<'_, D, T> {
    #[inline]
    pub fn take_turns(
        &mut self,
        (order, each_round): (&Calc, bool),
        choice: Option<Aimed<Choice>>,
    ) -> Result<Flow, NoAnswer> {
        let Some(actor) = self.state.turns.as_ref().map(Turns::now) else {
            return self.order_turns(order);
        };
        let decision = match self.state.phase {
            Phase::Acting(decision) => decision,
            Phase::Choosing(_) => {
                let (decision, is_drawn) = self.decide(actor, choice.unwrap_or_default())?;
                // A step of its own keeps the draw out of the luck of the blow.
                if is_drawn {
                    self.state.phase = Phase::Acting(decision);
                    return Ok(Flow::Continue);
                }
                decision
            }
            _ => {
                self.start_turn(actor)?;
                if self.state.lineup.stands(actor) {
                    self.state.phase = Phase::Choosing(actor);
                    return Ok(Flow::Continue);
                }
                return self.verdict().map_or_else(|| self.pass(each_round), Ok);
            }
        };
        self.pay(actor, decision)?;
        match places(decision.actions).next() {
            Some(action) => self.carry_out(actor, action, decision, [0.0; 2])?,
            None => self.tell_of_idling(actor),
        }
        self.judge_falls()?;
        if let Some(end) = self.verdict() {
            return Ok(end);
        }
        self.end_turn(actor)?;
        self.verdict().map_or_else(|| self.pass(each_round), Ok)
    }

    /// With whether it may have been drawn at random.
    #[inline]
    fn decide(
        &mut self,
        actor: Actor,
        Aimed { what, target }: Aimed<Choice>,
    ) -> Result<(Decision, bool), NoAnswer> {
        let (game, program, lineup) = (self.game, self.program(), &self.state.lineup);
        let (targeting, tactic) =
            (game.targeting[actor.side], &program.tactics[game.sheets[actor].tactic.unwrap_or(0)]);
        let foe = lineup.pick_target(targeting, target, (actor, 0), self.dice);
        let draft = game.draft(self.state, actor, foe.member, what.ally);
        let decision = match (what.actions, draft.first_at_hand(tactic)) {
            (Some(actions), _) => draft.with_each(actions)?.decision,
            (None, Some(decision)) => decision,
            (None, None) => draft.following(tactic, self.dice, self.t)?.decision,
        };
        self.t.show(|t| {
   let Some(action) = places(decision.actions).next().map(|it| &program.actions[it]) else { return };
   explain!(t, program.source, "step-game-choice", by_person = what.actions.is_some(), tactic = tactic.words.label.clone() => action.words.label.clone());
   end_part(t);
   if action.aim == Aim::Opponent { lineup.explain_target(targeting, actor, foe, t); }
  });
        Ok((decision, what.actions.is_none() && tactic.at_random))
    }

    fn order_turns(&mut self, order: &Calc) -> Result<Flow, NoAnswer> {
        self.touched = self.state.lineup.standing();
        self.judge_falls()?;
        if let Some(end) = self.verdict() {
            return Ok(end);
        }
        let mut ranked = SmallVec::new();
        for actor in self.state.lineup.standing().actors() {
            let mut frame = self.game.frame(actor, actor);
            let (reading, t) = self.rolled(order, &mut frame)?;
            let what = || msg!("game-of-fighter", actor, what = msg!("game-order"));
            ranked.push((
                OrderedFloat(order.as_number().map_or_else(|| reading.figure(what, order, t), Ok)?),
                actor,
            ));
            end_part(self.t);
        }
        let turns = Turns::by_rank(ranked, self.dice, self.t);
        turns.announce(self.t);
        self.state.turns = Some(turns);
        self.begin_turn(turns.now());
        Ok(Flow::Continue)
    }

    #[inline]
    fn begin_turn(&mut self, actor: Actor) {
        self.state.phase =
            if self.has_upkeep(actor) { Phase::TurnStart } else { Phase::Choosing(actor) };
    }

    #[inline]
    fn pass(&mut self, each_round: bool) -> Result<Flow, NoAnswer> {
        let standing = self.state.lineup.standing();
        let Some(turns) = &mut self.state.turns else { return Ok(Flow::Continue) };
        let (flow, next) = (turns.pass(|it| standing.has(it)), turns.now());
        self.begin_turn(next);
        if flow == Flow::Continue {
            return Ok(flow);
        }
        if each_round {
            (self.state.turns, self.state.phase) = (None, Phase::Opening);
        }
        self.end_round()
    }
}
