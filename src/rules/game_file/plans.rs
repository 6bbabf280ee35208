//! A round that everyone plans in secret, and the carrying out of plans under a budget.

use super::orders::Choice;
use super::play::Play;
use super::program::{Round, places};
use super::state::{Decision, Phase};
use crate::actor::{Actor, BySide};
use crate::engine::{Aimed, Dice, Flow, NoAnswer, Silent, Tone, Trace, explain};
use crate::message::msg;
use crate::rules::end_part;

impl<D: Dice, T: Trace> Play<'_, D, T> {
    pub fn plan_of(&self, actor: Actor) -> Decision {
        self.game.layout.plan_in(&self.state[actor])
    }

    /// The round is everyone's turn.
    pub fn open_round(&mut self) -> Result<Flow, NoAnswer> {
        self.touched = self.state.lineup.standing();
        self.judge_falls()?;
        if let Some(end) = self.verdict() {
            return Ok(end);
        }
        self.state.lineup.standing().actors().try_for_each(|actor| self.start_turn(actor))?;
        self.ask_after(None);
        Ok(self.verdict().unwrap_or(Flow::Continue))
    }

    /// False if nobody is left to plan.
    fn ask_after(&mut self, last: Option<Actor>) -> bool {
        let next = self.state.lineup.standing().next_after(last);
        self.state.phase = next.map_or(self.state.phase, Phase::Choosing);
        next.is_some()
    }

    pub fn plan(&mut self, actor: Actor, choice: Option<Aimed<Choice>>) -> Result<Flow, NoAnswer> {
        let (game, Aimed { what, target }) = (self.game, choice.unwrap_or_default());
        let foe = self.state.lineup.pick_target(
            game.targeting[actor.side],
            target,
            (actor, 0),
            self.dice,
        );
        let draft = game.draft(self.state, actor, foe.member, what.ally);
        let decision = match (what.actions, game.sheets[actor].tactic) {
            (Some(actions), _) => draft.with_each(actions)?.decision,
            (None, Some(tactic)) => {
                draft.following(&game.program.tactics[tactic], self.dice, &mut Silent)?.decision
            }
            (None, None) => Decision {
                actions: game.draw_best_plan(self.state, actor, self.dice, self.watch)?,
                ..draft.decision
            },
        };
        game.layout.put_plan(&mut self.state[actor], decision);
        if self.ask_after(Some(actor)) { Ok(Flow::Continue) } else { self.reveal() }
    }

    /// Everyone pays, whatever comes of their plans.
    pub fn reveal(&mut self) -> Result<Flow, NoAnswer> {
        self.at_once(self.state.lineup.standing(), Self::reveal_plan)?;
        if matches!(self.program().round, Round::Exchange { .. }) {
            self.state.phase = Phase::Exchanging;
            return Ok(Flow::Continue);
        }
        self.go_to_action(0)
    }

    fn reveal_plan(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        let (game, program, plan) = (self.game, self.program(), self.plan_of(actor));
        // An exchange with one action leaves nothing to choose.
        let is_news = program.actions.len() > 1 || matches!(program.round, Round::Plans { .. });
        if let (Round::Plans { budget }, true) = (&program.round, self.t.explains()) {
            for action in places(plan.actions).map(|it| &program.actions[it]) {
                let frame = game.frame(actor, plan.target(actor, action.aim));
                let (reading, t) = self.reader(&frame);
                action.price.iter().try_for_each(|price| {
                    reading
                        .figure(
                            || msg!("game-price", action = action.words.label.clone()),
                            price,
                            t,
                        )
                        .map(drop)
                })?;
            }
            let frame = game.frame(actor, actor);
            let (reading, t) = self.reader(&frame);
            // A budget that nothing has needed may have no value, and the fight goes on all the same.
            let _ = reading.figure(|| msg!("game-budget"), budget, t);
            end_part(self.t);
        }
        self.pay(actor, plan)?;
        if is_news {
            explain!(self.t, program.source, "step-game-plan" => game.plan_in_words(plan.actions));
            let foe = actor.side.other().member(plan.foe);
            self.t.event(Some(actor), Tone::Note, || {
                msg!(
                    "event-game-plans",
                    plan = game.plan_in_words(plan.actions),
                    foe,
                    has_choice = game.start.lineup.size(foe.side) > 1
                )
            });
        }
        Ok(())
    }

    /// To the first action from this one on that anyone has planned, and that has steps.
    fn go_to_action(&mut self, from: usize) -> Result<Flow, NoAnswer> {
        let planned = self
            .state
            .lineup
            .standing()
            .actors()
            .fold(0, |bits, it| bits | self.plan_of(it).actions);
        let is_next = |&place: &usize| place >= from && self.program().actions[place].has_steps();
        let Some(next) = places(planned).find(is_next) else { return self.close_round() };
        self.state.phase = Phase::CarryingOut(next);
        Ok(Flow::Continue)
    }

    pub fn carry_out_plans(&mut self, action: usize) -> Result<Flow, NoAnswer> {
        let has_planned = |actor: Actor| self.plan_of(actor).actions >> action & 1 == 1;
        let standing = self.state.lineup.standing();
        let actors = BySide::from_fn(|side| {
            standing[side].iter().filter(|&it| has_planned(side.member(it))).collect()
        });
        self.at_once(actors, |play, actor| {
            play.watch.go_on()?;
            play.carry_out(actor, action, play.plan_of(actor), [0.0; 2])
        })?;
        self.go_to_action(action + 1)
    }

    pub fn close_round(&mut self) -> Result<Flow, NoAnswer> {
        let game = self.game;
        self.touched = self.state.lineup.standing();
        self.judge_falls()?;
        if let Some(end) = self.verdict() {
            return Ok(end);
        }
        self.state.lineup.standing().actors().try_for_each(|actor| self.end_turn(actor))?;
        if let Some(end) = self.verdict() {
            return Ok(end);
        }
        for (actor, _) in game.sheets.iter() {
            game.layout.put_plan(&mut self.state[actor], Decision::default());
        }
        self.state.phase = Phase::Opening;
        if !self.state.lineup.standing().actors().any(|actor| self.has_upkeep(actor))
            && game.program.out_when.is_none()
        {
            self.ask_after(None);
        }
        self.end_round()
    }
}
