//! One exercise, and how the learner is getting on with it.

use std::cmp::Ordering;

use crate::engine::Step;
use crate::form::{percent, real};
use crate::lessons::Exercise;
use crate::message::{Message, msg};
use crate::store::{Error, Words};
use crate::tui::modal::TextField;

#[derive(Clone, PartialEq)]
pub enum Standing {
    Open,
    Wrong(Message),
    Right,
    /// The learner asked for the answer.
    Shown,
}

pub struct Attempt {
    pub say: Words,
    pub then: Words,
    pub exercise: Result<Exercise, Error>,
    pub standing: Standing,
    pub was_wrong: bool,
    pub answer: TextField,
    /// Among a goal's sliders.
    pub cursor: usize,
    /// The first line in view, once the learner has scrolled.
    pub top: Option<usize>,
    /// The working of the hardest blow of a fight that was won.
    pub best_blow: Vec<Step>,
}

impl Attempt {
    pub fn new(say: Words, then: Words, exercise: Result<Exercise, Error>) -> Attempt {
        Attempt {
            say,
            then,
            exercise,
            standing: Standing::Open,
            was_wrong: false,
            answer: TextField::default(),
            cursor: 0,
            top: None,
            best_blow: Vec::new(),
        }
    }

    /// Whether there is nothing left to answer.
    pub fn is_settled(&self) -> bool {
        matches!(self.standing, Standing::Right | Standing::Shown)
            || matches!(self.exercise, Ok(Exercise::Read) | Err(_))
    }

    pub fn evaluator(&mut self, fault: Option<Message>) {
        self.was_wrong |= fault.is_some();
        (self.standing, self.top) = (fault.map_or(Standing::Right, Standing::Wrong), None);
    }

    /// What is no number is not counted as an answer.
    pub fn submit(&mut self) -> Result<(), Message> {
        let fault = match &self.exercise {
            Ok(Exercise::Guess(guess)) => {
                let typed = percent(real(-1e12, 1e12, 1.0)).parse(self.answer.text());
                let fault = match guess
                    .mark(typed.ok().and_then(|it| it.as_f64()).ok_or(msg!("lesson-no-number"))?)
                {
                    Ordering::Less => Some(msg!("lesson-too-low")),
                    Ordering::Greater => Some(msg!("lesson-too-high")),
                    Ordering::Equal => None,
                };
                self.answer.select();
                fault
            }
            Ok(Exercise::Reach(reach)) if reach.is_solved() => None,
            Ok(Exercise::Reach(reach)) if reach.is_met() => Some(msg!("lesson-overshot")),
            _ => Some(msg!("lesson-not-met")),
        };
        self.evaluator(fault);
        Ok(())
    }

    pub fn reveal(&mut self) {
        if let Ok(Exercise::Reach(reach)) = &mut self.exercise {
            reach.solution().into_iter().for_each(|solution| **reach = solution);
        }
        (self.standing, self.top, self.was_wrong) = (Standing::Shown, None, true);
    }
}
