//! What happens by itself at the start and the end of a turn: effects act, and time runs down.

use super::play::Play;
use super::program::places;
use crate::actor::Actor;
use crate::engine::{Dice, NoAnswer, Tone, Trace};
use crate::message::msg;

impl<D: Dice, T: Trace> Play<'_, D, T> {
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
                self.t.heading(|| msg!("game-upkeep", actor, what = script.label.clone()));
                self.run(script, &mut self.game.frame(actor, actor))?;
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
