//! Changes to pools and effects, and the falls that follow.

use super::play::Play;
use super::program::{Program, places};
use super::state::FOR_GOOD;
use crate::actor::{Actor, Side};
use crate::engine::{Dice, NoAnswer, Silent, Tone, Trace, explain};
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

    /// Gives what the pool held before, and after.
    #[inline]
    pub fn change(&mut self, bearer: Actor, pool: usize, by: i32) -> [i32; 2] {
        let (before, most) = (self.state[bearer][pool], self.game.sheets[bearer].maxima[pool]);
        let exact = before.saturating_add(by);
        // Analysis may have put a life above its maximum.
        let after = if self.frozen.is_some() { exact } else { exact.clamp(0, most.max(before)) };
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
        let left = &mut self.state[bearer][self.game.layout.turns(effect)];
        *left = turns.filter(|_| *left != FOR_GOOD).map_or(FOR_GOOD, |turns| turns.max(*left));
        let (turns, stacks) = (*left, self.stack(bearer, effect, stacks));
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
        let taken = self.frozen.as_ref().unwrap_or(self.state)[bearer]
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
    fn stack(&mut self, bearer: Actor, effect: usize, by: i32) -> i32 {
        let (program, cell) = (self.program(), self.game.layout.stacks(effect));
        let (before, written) = (self.state[bearer][cell], &program.effects[effect]);
        self.state[bearer][cell] = before.saturating_add(by);
        let after = self.state[bearer][cell].clamp(0, written.max_stacks);
        if self.frozen.is_none() {
            self.bound_effect(bearer, effect);
        }
        self.touch(bearer);
        explain!(self.t, program.source, "step-game-stacks", what = written.words.label.clone(), side = bearer, before = before.clamp(0, written.max_stacks) => after);
        after
    }

    fn bound_effect(&mut self, bearer: Actor, effect: usize) {
        let (layout, most, row) =
            (&self.game.layout, self.program().effects[effect].max_stacks, &mut self.state[bearer]);
        row[layout.stacks(effect)] = row[layout.stacks(effect)].clamp(0, most);
        if row[layout.stacks(effect)] == 0 {
            row[layout.turns(effect)] = 0;
        }
    }

    /// All that `act` does reads the fight as it stands now, and is added up before it is bounded.
    /// So it does not matter who is played first.
    pub fn at_once(
        &mut self,
        act: impl FnOnce(&mut Self) -> Result<(), NoAnswer>,
    ) -> Result<(), NoAnswer> {
        self.frozen = Some(self.state.clone());
        act(self)?;
        let (program, frozen) = (self.program(), self.frozen.take());
        for bearer in self.touched.actors() {
            for (pool, &most) in self.game.sheets[bearer].maxima.iter().enumerate() {
                let (exact, before) =
                    (self.state[bearer][pool], frozen.as_ref().map_or(0, |it| it[bearer][pool]));
                let bounded = exact.clamp(0, most.max(before));
                self.state[bearer][pool] = bounded;
                explain!(self.t, program.source, "step-game-bounded", what = program.pools[pool].words.label.clone(), side = bearer, exact => bounded, if bounded != exact);
            }
            (0..program.effects.len()).for_each(|effect| self.bound_effect(bearer, effect));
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
        let is_out = reading.holds(when, &mut Silent)?;
        if is_out {
            reading.holds(when, t)?;
            t.event(Some(actor), Tone::Fumble, || msg!("event-game-out"));
        }
        Ok(is_out)
    }

    /// Whether [`Play::start_turn`] would do anything.
    #[inline]
    pub fn has_upkeep(&self, actor: Actor) -> bool {
        !self.program().upkeep[0].steps.is_empty() || self.game.effects_on(self.state, actor) != 0
    }

    pub fn start_turn(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        let layout = &self.game.layout;
        self.end_spent_effects(actor);
        let on = self.game.effects_on(self.state, actor);
        for effect in places(on) {
            let row = &mut self.state[actor];
            row[layout.turns(effect)] -= i32::from(row[layout.turns(effect)] > 0);
            row[layout.ticking] |= 1 << effect;
        }
        self.keep_up(actor, 0, on)
    }

    #[inline(always)]
    pub fn end_turn(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        if self.game.has_turn_ends { self.wind_up_turn(actor) } else { Ok(()) }
    }

    fn wind_up_turn(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        let (layout, program) = (&self.game.layout, self.program());
        let ticking = if program.effects.is_empty() {
            0
        } else {
            std::mem::take(&mut self.state[actor][layout.ticking])
        };
        if ticking != 0 || !program.upkeep[1].steps.is_empty() {
            self.keep_up(actor, 1, ticking as u32)?;
        }
        if !self.state.lineup.stands(actor) {
            return Ok(());
        }
        self.end_spent_effects(actor);
        for &cell in layout.cooldowns.iter().flatten() {
            self.state[actor][cell] = (self.state[actor][cell] - 1).max(0);
        }
        if program.out_when.is_some() {
            self.touch(actor);
            self.judge_falls()?;
        }
        Ok(())
    }

    /// Runs the game's own steps for this `time` of a turn, and then those of the `effects`.
    fn keep_up(&mut self, actor: Actor, time: usize, effects: u32) -> Result<(), NoAnswer> {
        let program = self.program();
        for effect in [None].into_iter().chain(places(effects).map(Some)) {
            let script = &effect.map_or(&program.upkeep, |it| &program.effects[it].upkeep)[time];
            let is_on = effect.is_none_or(|it| self.state[actor][self.game.layout.stacks(it)] > 0);
            if is_on && !script.steps.is_empty() && self.state.lineup.stands(actor) {
                self.run(script, self.game.frame(actor, actor))?;
                self.judge_falls()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn end_spent_effects(&mut self, actor: Actor) {
        for effect in places(self.game.effects_on(self.state, actor)) {
            let (layout, written) = (&self.game.layout, &self.program().effects[effect]);
            if self.state[actor][layout.turns(effect)] == 0 {
                self.stack(actor, effect, -written.max_stacks);
                self.t.event(Some(actor), Tone::Note, || {
                    msg!("event-game-effect-ends", effect = written.words.label.clone())
                });
            }
        }
    }
}
