//! One step of a fight in hand, and the rolling of its dice.

use super::dice_pool::{AskedPool, Faces};
use super::limits::{MOST_DICE, MOST_SIDES, MOST_WORK, STEP_WORK};
use super::program::{Calc, Query, Roll};
use super::reading::{Frame, Reading};
use super::ready::Ready;
use super::state::State;
use crate::actor::{BySide, Members};
use crate::engine::{Dice, NoAnswer, Purpose, RollKey, Trace, Watch, explain};
use crate::message::{list, msg};

pub struct Play<'a, D, T> {
    pub game: &'a Ready,
    pub state: &'a mut State,
    /// While several act at once, the fight as the one in hand reads it: with its own changes, and
    /// nobody else's. Pools of the state itself may then leave their bounds.
    pub view: Option<State>,
    /// Those who may have fallen since falls were last judged.
    pub touched: BySide<Members>,
    pub dice: &'a mut D,
    pub t: &'a mut T,
    pub watch: &'a Watch,
}

/// Each target, each pass of a `Repeat` and each die has a slot of its own.
#[inline]
pub fn key<'p>(purpose: &'p Purpose, frame: &Frame<'_>, die: usize) -> RollKey<'p> {
    const PASSES: usize = MOST_WORK / STEP_WORK + 1;
    let [own, target] = frame.cast;
    purpose.by(own, (usize::from(target.member) * PASSES + frame.passes) * MOST_DICE + die)
}

impl<D: Dice, T: Trace> Play<'_, D, T> {
    /// What expressions read, and where their working goes.
    #[inline(always)]
    pub fn reader<'r>(&'r mut self, frame: &'r Frame<'r>) -> (Reading<'r>, &'r mut T) {
        (self.game.reading(self.view.as_ref().unwrap_or(self.state), frame), self.t)
    }

    /// As [`Play::reader`], once the expression's dice are rolled.
    #[inline(always)]
    pub fn rolled<'r>(
        &'r mut self,
        calc: &Calc,
        frame: &'r mut Frame<'_>,
    ) -> Result<(Reading<'r>, &'r mut T), NoAnswer> {
        for &roll in &calc.rolls {
            self.roll(roll, frame)?;
        }
        Ok(self.reader(frame))
    }

    pub fn roll(&mut self, place: usize, frame: &mut Frame<'_>) -> Result<(), NoAnswer> {
        let (program, roll) = (&self.game.program, &self.game.program.rolls[place]);
        let [count, sides] = match roll.plain_size {
            Some(size) => size,
            None => self.size_of(roll, frame)?,
        };
        let asked = (D::VISIT_ALL && count > 1)
            .then(|| asked_pool(roll, count, sides, &self.reader(frame).0));
        let (keeps_faces, mut faces, mut sum) =
            (!roll.queries.is_empty() || self.t.explains(), Faces::new(), 0);
        if let Some(falls) = asked.and_then(|pool| self.game.falls.of(pool)) {
            faces.extend_from_slice(
                &falls.faces[self.dice.draw(key(&roll.purpose, frame, 0), &falls.table) as usize],
            );
            sum = faces.iter().map(|&face| i32::from(face)).sum();
        } else {
            for die in 0..count as usize {
                let face = self.dice.die(key(&roll.purpose, frame, die), 1, sides);
                sum += face;
                if keeps_faces {
                    faces.push(face as u8);
                }
            }
        }
        explain!(self.t, program.source, "step-game-dice", what = roll.label.clone().unwrap_or(msg!("game-roll")), count, sides,
    faces = list(faces.iter().map(|&it| i32::from(it))), is_summed = roll.is_summed && count > 1 => sum);
        frame.set(roll.cell, sum.into());
        if !roll.queries.is_empty() {
            faces.sort_unstable_by(|a, b| b.cmp(a));
            frame.faces.push((place, faces));
        }
        Ok(())
    }

    /// How many dice, and their sides.
    fn size_of(&mut self, roll: &Roll, frame: &Frame<'_>) -> Result<[i32; 2], NoAnswer> {
        let (reading, t) = self.reader(frame);
        let count = reading.count(|| msg!("game-dice"), &roll.count, MOST_DICE as i32, t)?;
        match reading.count(|| msg!("game-sides"), &roll.sides, MOST_SIDES as i32, t)? {
            0 => Err(reading.failure(
                &roll.sides,
                Some(msg!("problem-game-dice-limit", dice = MOST_DICE, sides = MOST_SIDES)),
            )),
            sides => Ok([count, sides]),
        }
    }
}

fn asked_pool(roll: &Roll, count: i32, sides: i32, reading: &Reading<'_>) -> AskedPool {
    let known = roll.queries.iter().map(|(query, figure)| {
        Some((*query, query.whole_figure(reading.of(figure.as_ref()?).ok()?)))
    });
    let sum = roll.is_summed.then_some(Some((Query::Highest, count)));
    // Where a figure is not known yet, no two falls can be merged but in their order.
    let every_die = || (1..=count).map(|nth| (Query::NthHighest, nth)).collect();
    AskedPool {
        count: count as usize,
        sides: sides as u8,
        queries: known.chain(sum).collect::<Option<_>>().unwrap_or_else(every_die),
    }
}
