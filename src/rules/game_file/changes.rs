//! Changes to pools and effects, and the falls that follow.

use super::play::Play;
use super::program::Program;
use super::state::FOR_GOOD;
use crate::actor::{Actor, BySide, Members, Side};
use crate::engine::{Dice, NoAnswer, Tone, Trace, explain};
use crate::message::{Message, msg};
use crate::rules::end_part;

impl<'a, D: Dice, T: Trace> Play<'a, D, T> {
    #[inline]
    pub fn program(&self) -> &'a Program {
        &self.game.program
    }

    #[inline]
    pub fn touch(&mut self, Actor { side, member }: Actor) {
        self.touched[side] = self.touched[side].with(member);
    }

    /// Gives what the pool held before, and after. A life that has run out does not come back.
    #[inline]
    pub fn change(&mut self, bearer: Actor, pool: usize, by: i32) -> [i32; 2] {
        let (before, most) = (self.state[bearer][pool], self.game.sheets[bearer].maxima[pool]);
        // Analysis may have put a life above its maximum.
        let bounded = |level: i32| {
            if pool == 0 && level == 0 {
                0
            } else {
                level.saturating_add(by).clamp(0, most.max(level))
            }
        };
        let exact = before.saturating_add(by);
        let after = match &mut self.view {
            Some(view) if pool == 0 && by > 0 && view[bearer][0] == 0 => before,
            Some(view) => {
                view[bearer][pool] = bounded(view[bearer][pool]);
                exact
            }
            None => bounded(before),
        };
        self.state[bearer][pool] = after;
        self.touch(bearer);
        let program = self.program();
        explain!(self.t, program.source, "step-game-pool", what = program.pools[pool].words.label.clone(), side = bearer, before, is_gain = by > 0, amount = by.abs(), stops = after != exact => after);
        end_part(self.t);
        [before, after]
    }

    /// Whether there was anything to tell of.
    pub fn tell_of_change(
        &mut self,
        [own, bearer]: [Actor; 2],
        pool: usize,
        by: i32,
        what: &Message,
    ) -> bool {
        let ([before, after], program) = (self.change(bearer, pool, by), self.program());
        if after != before {
            self.t.event(Some(own), Tone::Note, || {
                msg!(
                    "event-game-pool",
                    what = what.clone(),
                    bearer,
                    is_own = own == bearer,
                    pool = program.pools[pool].words.label.clone(),
                    is_gain = by > 0,
                    amount = after.abs_diff(before)
                )
            });
        }
        after != before
    }

    /// An effect that is on already keeps the longer of its two durations.
    pub fn add_effect(
        &mut self,
        [own, bearer]: [Actor; 2],
        effect: usize,
        (stacks, turns): (i32, Option<i32>),
        what: &Message,
    ) -> bool {
        if stacks == 0 {
            return false;
        }
        let cell = self.game.layout.turns(effect);
        for state in [Some(&mut *self.state), self.view.as_mut()].into_iter().flatten() {
            let left = &mut state[bearer][cell];
            *left = turns.filter(|_| *left != FOR_GOOD).map_or(FOR_GOOD, |turns| turns.max(*left));
        }
        let (turns, stacks) = (self.state[bearer][cell], self.stack(bearer, effect, stacks));
        let written = &self.program().effects[effect];
        self.t.event(Some(own), Tone::Note, || {
            msg!(
                "event-game-effect",
                what = what.clone(),
                bearer,
                is_own = own == bearer,
                effect = written.words.label.clone(),
                stacks,
                is_timed = turns != FOR_GOOD,
                turns = turns.max(0)
            )
        });
        true
    }

    pub fn remove_effect(
        &mut self,
        [own, bearer]: [Actor; 2],
        effect: usize,
        most: i32,
        what: &Message,
    ) -> bool {
        let taken = self.view.as_ref().unwrap_or(self.state)[bearer]
            [self.game.layout.stacks(effect)]
        .min(most);
        if taken == 0 {
            return false;
        }
        let (left, written) = (self.stack(bearer, effect, -taken), &self.program().effects[effect]);
        self.t.event(Some(own), Tone::Note, || {
            msg!(
                "event-game-removed",
                what = what.clone(),
                bearer,
                is_own = own == bearer,
                effect = written.words.label.clone(),
                left
            )
        });
        true
    }

    /// Gives the stacks that there are then.
    pub fn stack(&mut self, bearer: Actor, effect: usize, by: i32) -> i32 {
        let (program, cell) = (self.program(), self.game.layout.stacks(effect));
        let (before, written) = (self.state[bearer][cell], &program.effects[effect]);
        self.state[bearer][cell] = before.saturating_add(by);
        let after = self.state[bearer][cell].clamp(0, written.max_stacks);
        if let Some(view) = &mut self.view {
            view[bearer][cell] += by;
        }
        self.game.bound_effect(self.view.as_mut().unwrap_or(self.state), bearer, effect);
        self.touch(bearer);
        explain!(self.t, program.source, "step-game-stacks", what = written.words.label.clone(), side = bearer, before = before.clamp(0, written.max_stacks) => after);
        after
    }

    /// Each of the `actors` reads the fight as it stands now, but for its own changes. All their
    /// changes are added up before they are bounded, so it does not matter who is played first.
    pub fn at_once(
        &mut self,
        actors: BySide<Members>,
        mut act: impl FnMut(&mut Self, Actor) -> Result<(), NoAnswer>,
    ) -> Result<(), NoAnswer> {
        if actors.actors().nth(1).is_none() {
            return actors.actors().try_for_each(|actor| act(self, actor));
        }
        let (program, start) = (self.program(), self.state.clone());
        for actor in actors.actors() {
            self.view = Some(start.clone());
            act(self, actor)?;
        }
        self.view = None;
        for bearer in self.touched.actors() {
            for (pool, &most) in self.game.sheets[bearer].maxima.iter().enumerate() {
                let (exact, before) = (self.state[bearer][pool], start[bearer][pool]);
                let bounded = exact.clamp(0, most.max(before));
                self.state[bearer][pool] = bounded;
                explain!(self.t, program.source, "step-game-bounded", what = program.pools[pool].words.label.clone(), side = bearer, exact => bounded, if bounded != exact);
            }
            (0..program.effects.len())
                .for_each(|effect| self.game.bound_effect(self.state, bearer, effect));
        }
        self.t.close();
        Ok(())
    }

    /// Whoever is down stays down.
    #[inline]
    pub fn judge_falls(&mut self) -> Result<(), NoAnswer> {
        for side in Side::BOTH {
            for member in std::mem::take(&mut self.touched[side]).iter() {
                self.judge_fall(side.member(member))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn judge_fall(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        if self.state.lineup.stands(actor) {
            let life = self.state[actor][0];
            let is_out = life > 0 && self.program().out_when.is_some() && self.is_out(actor)?;
            self.state.lineup.swap_life(actor, if is_out { 0 } else { life });
            if !is_out {
                self.state.lineup.tell_if_fallen(actor, self.t);
            }
        }
        Ok(())
    }

    fn is_out(&mut self, actor: Actor) -> Result<bool, NoAnswer> {
        let (Some(when), frame) = (&self.program().out_when, self.game.frame(actor, actor)) else {
            return Ok(false);
        };
        let (reading, t) = self.reader(&frame);
        let is_out = reading.value(when)? != 0.0;
        if is_out {
            reading.holds(|| msg!("game-condition"), when, t)?;
            t.event(Some(actor), Tone::Fumble, || msg!("event-game-out"));
        }
        Ok(is_out)
    }
}
