//! Multiple choice.

use crate::actor::Side;
use crate::engine::{Dice, Purpose, SeededDice};
use crate::form::Problem;
use crate::message::msg;
use crate::store::Offered;

const ORDER: Purpose = Purpose::new("choice_order");

/// Each option has its place in the file, by which a wrong answer is recorded.
#[derive(Clone)]
pub struct MultipleChoice(pub Vec<(usize, Offered)>);

impl MultipleChoice {
    pub fn new(options: &[Offered]) -> Result<MultipleChoice, Problem> {
        match options.iter().filter(|it| it.right).count() {
            1 => Ok(MultipleChoice(options.iter().cloned().enumerate().collect())),
            count => Err(Problem::at("options", msg!("problem-one-right", count))),
        }
    }

    pub fn right(&self) -> usize {
        self.0.iter().position(|(_, it)| it.right).unwrap_or(0)
    }

    pub(super) fn shuffle(&mut self, mut dice: SeededDice) {
        for last in (1..self.0.len()).rev() {
            self.0.swap(last, dice.pick(ORDER.by(Side::A.first(), last), last + 1));
        }
    }

    pub fn letter(place: usize) -> char {
        char::from(b'A' + place as u8)
    }
}
