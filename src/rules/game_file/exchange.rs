//! One exchange that two opponents both roll for. Its winner's action is carried out.

use super::play::Play;
use super::program::{Calc, Script, places};
use super::state::Decision;
use crate::actor::{Actor, BySide, Members, Side};
use crate::engine::{Dice, Flow, NoAnswer, Purpose, Tone, Trace, explain};
use crate::expression::arithmetic::below;
use crate::message::msg;
use crate::rules::{blow, end_part};

static OPENER: Purpose = Purpose::of_tactic("opener");

impl<'a, D: Dice, T: Trace> Play<'a, D, T> {
    /// Those who stand, and have had no exchange in this round.
    fn waiting(&self) -> impl Iterator<Item = Actor> + Clone {
        self.state
            .lineup
            .standing()
            .actors()
            .filter(|&it| self.state[it][self.game.layout.has_exchanged()] == 0)
    }

    /// Between teams the next to open one is drawn by lot, so that neither side is favored.
    fn next_pair(&mut self) -> [Actor; 2] {
        if self.state.lineup.is_duel() {
            return Side::BOTH.map(Side::first);
        }
        let count = self.waiting().count();
        let drawn = self.dice.pick(OPENER.by(Side::A.first(), count), count);
        let opener = self.waiting().nth(drawn).unwrap_or(Side::A.first());
        let (targeting, planned) = (self.game.targeting[opener.side], self.plan_of(opener).foe);
        [
            opener,
            self.state
                .lineup
                .pick_target(targeting, Some(planned), (opener, 1), self.dice)
                .of(opener),
        ]
    }

    pub fn exchange(&mut self, score: &Calc, tie: &'a Script) -> Result<Flow, NoAnswer> {
        let (game, mut pair, mut scores) = (self.game, self.next_pair(), [0.0; 2]);
        for (own, rolled) in scores.iter_mut().enumerate() {
            let (actor, mut frame) = (pair[own], game.frame(pair[own], pair[1 - own]));
            self.t.heading(|| msg!("game-fighter", actor));
            let (reading, t) = self.rolled(score, &mut frame)?;
            *rolled = reading.figure(|| msg!("game-score"), score, t)?;
            end_part(self.t);
            self.state[actor][game.layout.has_exchanged()] = 1;
        }
        if below(scores[0], scores[1]) {
            pair.reverse();
            scores.reverse();
        }
        let [winner, loser] = pair;
        let is_tie = !below(scores[1], scores[0]);
        // Each loser has a miss, so that the luck of a side counts all its exchanges.
        self.t.blow(blow(loser, winner, Tone::Miss, 0), || {
            msg!("event-game-exchange", own = scores[1], other = scores[0], is_tie)
        });
        if is_tie && tie.steps.is_empty() {
            explain!(self.t, game.program.source, "step-game-no-blow" => 0);
            self.t.blow(blow(winner, loser, Tone::Miss, 0), || msg!("event-game-tie"));
        } else if is_tie {
            let in_pair = |side| {
                Members::from_iter(pair.iter().filter(|it| it.side == side).map(|it| it.member))
            };
            self.at_once(BySide::from_fn(in_pair), |play, own| {
                let mut frame = game.frame(own, if own == winner { loser } else { winner });
                frame.scores = scores;
                play.run(tie, &mut frame).map(drop)
            })?;
        } else {
            let plan = Decision { foe: loser.member, ..self.plan_of(winner) };
            match places(plan.actions).next() {
                Some(action) => self.carry_out(winner, action, plan, scores)?,
                None => self.tell_of_idling(winner),
            }
        }
        self.judge_falls()?;
        if self.verdict().is_none() && self.waiting().next().is_some() {
            Ok(Flow::Continue)
        } else {
            self.close_round()
        }
    }
}
