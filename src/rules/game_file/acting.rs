//! Paying for an action, and carrying it out on its targets.

use super::play::Play;
use super::program::{Action, places};
use super::state::Decision;
use super::written::Aim;
use crate::actor::{Actor, BySide, Members, Side};
use crate::engine::{Dice, Flow, NoAnswer, Tone, Trace, explain};
use crate::expression::arithmetic::below;
use crate::message::msg;

impl<'a, D: Dice, T: Trace> Play<'a, D, T> {
    /// The costs, the uses and the cooldowns of all that was decided.
    #[inline]
    pub fn pay(&mut self, actor: Actor, decision: Decision) -> Result<(), NoAnswer> {
        let (game, layout) = (self.game, &self.game.layout);
        for place in places(decision.actions) {
            let action = &game.program.actions[place];
            if !action.costs.is_empty() {
                self.pay_costs(action, [actor, decision.target(actor, action.aim)])?;
            }
            if let Some(cell) = layout.used[place] {
                self.state[actor][cell] += 1;
            }
            // The end of this very turn takes one off.
            if let Some(cell) = layout.cooldowns[place] {
                self.state[actor][cell] = game.sheets[actor].cooldowns[place] + 1;
            }
        }
        Ok(())
    }

    /// All are worked out before any is paid, as they were when it was chosen.
    fn pay_costs(&mut self, action: &Action, [actor, target]: [Actor; 2]) -> Result<(), NoAnswer> {
        let frame = self.game.frame(actor, target);
        let (reading, t) = self.reader(&frame);
        let costs = action
            .costs
            .iter()
            .map(|(pool, cost)| Ok((*pool, reading.amount(|| msg!("game-cost"), cost, t)?)));
        for (pool, cost) in costs.collect::<Result<smallvec::SmallVec<[_; 2]>, NoAnswer>>()? {
            self.change(actor, pool, -cost);
        }
        Ok(())
    }

    /// `scores` are those of an exchange.
    #[inline]
    pub fn carry_out(
        &mut self,
        actor: Actor,
        place: usize,
        decision: Decision,
        scores: [f64; 2],
    ) -> Result<(), NoAnswer> {
        let (game, action) = (self.game, &self.program().actions[place]);
        let (Actor { side, member }, mut has_told) = (decision.target(actor, action.aim), false);
        let is_at_all = matches!(action.aim, Aim::AllOpponents | Aim::AllAllies);
        let targets = if is_at_all {
            self.state.lineup.standing()[side]
        } else {
            Members::default().with(member)
        };
        let mut frame = game.frame(actor, side.member(member));
        frame.scores = scores;
        if !action.first.steps.is_empty() {
            game.aim(&mut frame, actor);
            has_told |= self.run(&action.first, &mut frame)?;
        }
        let passes = frame.passes;
        for target in targets.iter().map(|member| side.member(member)) {
            if frame.cast[1] != target {
                game.aim(&mut frame, target);
            }
            frame.passes = passes;
            has_told |= self.run(&action.script, &mut frame)?;
        }
        if !has_told {
            explain!(self.t, game.program.source, "step-game-no-change" => 0);
            self.t.event(Some(actor), Tone::Note, || {
                msg!(
                    "event-game-takes",
                    what = action.words.label.clone(),
                    has_steps = action.has_steps()
                )
            });
        }
        Ok(())
    }

    pub fn tell_of_idling(&mut self, actor: Actor) {
        let denial = self.game.denial(self.state, actor, u32::MAX).map(|it| &it.words.label);
        explain!(self.t, self.game.program.source, "step-game-no-change" => 0);
        self.t.event(Some(actor), Tone::Note, || match denial {
            Some(effect) => msg!("event-game-skips", effect = effect.clone()),
            None => msg!("event-game-idle"),
        });
    }

    /// Where the fight stands once a round is over. The last may be decided by the tiebreak.
    #[inline]
    pub fn end_round(&mut self) -> Result<Flow, NoAnswer> {
        let (program, is_last) =
            (self.program(), self.state.round == self.game.settings.any().round_limit);
        let Some(tiebreak) = program.tiebreak.as_ref().filter(|_| is_last) else {
            self.state.round += u32::from(program.counts_rounds);
            return Ok(Flow::EndOfRound);
        };
        let mut sums = BySide::<f64>::default();
        for actor in self.state.lineup.standing().actors() {
            let frame = self.game.frame(actor, actor);
            let (reading, t) = self.reader(&frame);
            sums[actor.side] += reading.figure(
                || msg!("game-of-fighter", actor, what = msg!("game-tiebreak")),
                tiebreak,
                t,
            )?;
        }
        let winner = Side::BOTH.into_iter().find(|&side| below(sums[side.other()], sums[side]));
        Ok(winner.map_or(Flow::EndOfRound, Flow::Won))
    }

    /// How the fight has ended, if it has.
    #[inline]
    pub fn verdict(&self) -> Option<Flow> {
        Some(self.state.lineup.after_round()).filter(|&flow| flow != Flow::EndOfRound)
    }
}
