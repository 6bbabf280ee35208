//! Carries out the steps of an action or an effect.

use super::limits::{LARGEST, MOST_COUNT, MOST_REPEATS};
use super::play::{Play, key};
use super::program::{Calc, Script, Step};
use super::reading::Frame;
use crate::engine::{Dice, NoAnswer, Summary, Tone, Trace, explain};
use crate::message::{Message, msg};
use crate::rules::{blow, end_part, report, roll_named};

/// One run of a script.
struct Run<'r, 'a> {
    frame: &'r mut Frame<'a>,
    what: &'a Message,
    has_told: bool,
    has_struck: bool,
}

impl<'a, D: Dice, T: Trace> Play<'a, D, T> {
    /// Whether it wrote to the log. An attack that came to no blow is a miss.
    #[inline]
    pub fn run(&mut self, script: &'a Script, frame: &mut Frame<'a>) -> Result<bool, NoAnswer> {
        let mut run = Run { frame, what: &script.label, has_told: false, has_struck: false };
        self.steps(&script.steps, &mut run)?;
        let [own, target] = run.frame.cast;
        if script.strikes && !run.has_struck && own.side != target.side {
            self.miss(false, &mut run);
        }
        if run.has_told {
            self.t.close();
        }
        Ok(run.has_told)
    }

    fn steps(&mut self, steps: &[Step], run: &mut Run<'_, '_>) -> Result<(), NoAnswer> {
        let program = &*self.game.program;
        for step in steps {
            let (frame, what) = (&mut *run.frame, run.what);
            let cast = frame.cast;
            match step {
                Step::Let { cell, label, is } => {
                    let (reading, t) = self.rolled(is, frame)?;
                    let value = reading.figure(|| program.local_labels[*label].clone(), is, t)?;
                    frame.set(*cell, value);
                    end_part(self.t);
                }
                Step::Roll(rolls) => {
                    rolls.iter().try_for_each(|&roll| self.roll(roll, frame))?;
                    end_part(self.t);
                }
                Step::Check { label, purpose, percent, branches } => {
                    let (reading, t) = self.rolled(percent, frame)?;
                    let percent = percent
                        .as_number()
                        .map_or_else(|| reading.figure(|| msg!("game-percent"), percent, t), Ok)?;
                    let check = roll_named(
                        || label.clone(),
                        program.source,
                        key(purpose, frame, 0),
                        percent / 100.0,
                        self.dice,
                        self.t,
                    );
                    self.steps(&branches[usize::from(!check.passed)], run)?;
                }
                Step::If { when, branches } => {
                    let (reading, t) = self.rolled(when, frame)?;
                    let holds = reading.holds(|| msg!("game-condition"), when, t)?;
                    end_part(self.t);
                    self.steps(&branches[usize::from(!holds)], run)?;
                }
                Step::Repeat { times, steps } => {
                    for _ in 0..self.count("game-times", times, MOST_REPEATS as i32, frame)? {
                        run.frame.passes += 1;
                        self.steps(steps, run)?;
                    }
                }
                Step::Damage { amount, is_critical } => self.damage(amount, *is_critical, run)?,
                Step::Miss { is_blocked } => self.miss(*is_blocked, run),
                Step::Change { whose, pool, by, is_gain } => {
                    let amount = self.count("game-amount", by, LARGEST, frame)?;
                    run.has_told |= self.tell_of_change(
                        [cast[0], cast[*whose as usize]],
                        *pool,
                        if *is_gain { amount } else { -amount },
                        what,
                    );
                }
                Step::Add { whose, effect, turns, stacks } => {
                    let turns = turns
                        .as_ref()
                        .map(|it| self.count("game-turns", it, MOST_COUNT, frame))
                        .transpose()?;
                    let stacks = self.count("game-stacks", stacks, MOST_COUNT, frame)?;
                    run.has_told |= self.add_effect(
                        [cast[0], cast[*whose as usize]],
                        *effect,
                        (stacks, turns),
                        what,
                    );
                }
                Step::Remove { whose, effect, stacks } => {
                    let stacks = stacks.as_ref().map_or(Ok(MOST_COUNT), |it| {
                        self.count("game-stacks", it, MOST_COUNT, frame)
                    })?;
                    run.has_told |=
                        self.remove_effect([cast[0], cast[*whose as usize]], *effect, stacks, what);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn count(
        &mut self,
        what: &'static str,
        calc: &Calc,
        most: i32,
        frame: &mut Frame<'_>,
    ) -> Result<i32, NoAnswer> {
        let (reading, t) = self.rolled(calc, frame)?;
        reading.count(|| msg!(what), calc, most, t)
    }

    /// Only what is done to an opponent is a blow.
    #[inline]
    fn damage(
        &mut self,
        amount: &Calc,
        is_critical: bool,
        run: &mut Run<'_, '_>,
    ) -> Result<(), NoAnswer> {
        let ([own, target], what) = (run.frame.cast, run.what);
        let damage = self.count("way-damage", amount, LARGEST, run.frame)?;
        if own.side == target.side {
            run.has_told |= self.tell_of_change([own, target], 0, -damage, what);
            return Ok(());
        }
        self.t.scene(|scene| scene.deals(what.clone(), damage));
        self.t.sum_up(|_| Summary::LastStep);
        let life = self.change(target, 0, -damage);
        self.t.scene(|scene| scene.life = Some(life.map(|it| it.max(0))));
        report(
            blow(own, target, Tone::of_hit(is_critical), damage),
            || what.clone().into(),
            false,
            self.t,
        );
        (run.has_told, run.has_struck) = (true, true);
        Ok(())
    }

    fn miss(&mut self, is_blocked: bool, run: &mut Run<'_, '_>) {
        let ([own, target], what) = (run.frame.cast, || run.what.clone());
        explain!(self.t, self.game.program.source, "step-game-no-blow" => 0);
        if own.side == target.side {
            self.t.event(Some(own), Tone::Miss, || msg!("event-game-fails", what = what()));
        } else if is_blocked {
            self.t.blow(blow(own, target, Tone::Blocked, 0), || {
                msg!("event-game-blocked", what = what())
            });
        } else {
            report(blow(own, target, Tone::Miss, 0), || what().into(), false, self.t);
        }
        (run.has_told, run.has_struck) = (true, true);
    }
}
