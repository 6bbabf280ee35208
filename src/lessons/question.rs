//! A number to predict, and whether an answer is near enough.

use std::cmp::Ordering;

use super::dice::DiceQuestion;
use crate::analysis::Odds;
use crate::engine::{Step, Unit};
use crate::form::{Problem, percent, real};
use crate::games::Matchup;
use crate::lab::{Drill, Experiment, Neighbors};
use crate::message::{Message, msg};

#[derive(Clone)]
pub struct NumberQuestion {
    pub given: GivenFacts,
    pub answer: f64,
    pub unit: Unit,
    pub within: f64,
    pub working: Vec<Step>,
    pub neighbors: Option<Neighbors>,
}

/// What the learner has to go on.
#[derive(Clone)]
pub enum GivenFacts {
    Formula(Experiment),
    /// So many steps of the working. The next is asked for.
    Calculation(Matchup, usize),
    /// The odds are shown afterwards, in place of a working.
    Matchup {
        matchup: Matchup,
        odds: Odds,
        shows_fighters: bool,
    },
    Dice(DiceQuestion),
}

impl NumberQuestion {
    /// A whole number must be exact. A chance may be a point off, and any other number 2%.
    pub(super) fn new(
        given: GivenFacts,
        answer: f64,
        unit: Unit,
        working: Vec<Step>,
    ) -> NumberQuestion {
        let within = match unit {
            Unit::Chance => 0.01,
            Unit::Number if (answer - answer.round()).abs() < 1e-9 => 0.0,
            Unit::Number => 0.02 * answer.abs(),
        };
        NumberQuestion { given, answer, unit, within, working, neighbors: None }
    }

    pub fn of_formula(experiment: Experiment) -> Result<NumberQuestion, Problem> {
        let (answer, working) =
            experiment.work().map_err(|it| Problem::at("given", it.describe()))?;
        let unit = experiment.formula.unit;
        Ok(NumberQuestion::new(GivenFacts::Formula(experiment), answer, unit, working))
    }

    pub fn of_drill(drill: &Drill, number: u64) -> Result<NumberQuestion, Problem> {
        let (experiment, neighbors) = drill.question(number);
        let mut guess = NumberQuestion::of_formula(experiment)?;
        let whole = if guess.unit == Unit::Chance { 1.0 } else { guess.answer.abs() };
        guess.within = drill.page.leeway.map_or(guess.within, |leeway| leeway * whole);
        if let Some(neighbors) = &neighbors {
            // A straight line, worked roughly, must be near enough.
            guess.within =
                guess.within.max((neighbors.estimate() - guess.answer).abs() + 0.02 * whole);
            if guess.unit == Unit::Chance {
                guess.within = (guess.within * 100.0).ceil() / 100.0;
            }
        }
        Ok(NumberQuestion { neighbors, ..guess })
    }

    /// A chance is typed in percent.
    pub(super) fn untyped(&self, typed: f64) -> f64 {
        if self.unit == Unit::Chance { typed / 100.0 } else { typed }
    }

    /// A chance may be typed in percent, or as a fraction of 1. Where it could be either, as 0.55
    /// could, the nearer to the answer is meant.
    pub fn read(&self, typed: &str) -> Result<f64, Message> {
        let number = percent(real(-1e12, 1e12, 1.0)).parse(typed).ok().and_then(|it| it.as_f64());
        let number = number.ok_or_else(|| match typed.trim() {
            "" => msg!("lesson-no-number"),
            found => msg!("lesson-not-a-number", found),
        })?;
        let (as_usual, may_be_fraction) =
            (self.untyped(number), number <= 1.0 && !typed.contains('%'));
        // `5/6` is never meant in percent.
        let is_nearer =
            typed.contains('/') || (number - self.answer).abs() < (as_usual - self.answer).abs();
        Ok(if may_be_fraction && is_nearer { number } else { as_usual })
    }

    /// How a number stands to the right one.
    pub fn compare(&self, number: f64) -> Ordering {
        let off = number - self.answer;
        if off.abs() <= self.within + 1e-9 { Ordering::Equal } else { off.total_cmp(&0.0) }
    }
}
