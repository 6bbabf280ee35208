//! What a step of a lesson asks, with the answer worked out.

use std::sync::Arc;

use super::question::{GivenFacts, NumberQuestion};
use super::staging::{Fighters, follow, odds, set_up_fight};
use super::{DiceQuestion, MultipleChoice, SliderGoal, Trials};
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::{Fight, Game};
use crate::lab::Experiment;
use crate::message::msg;
use crate::store::{Assignment, Words};

#[derive(Clone)]
pub enum Exercise {
    Read,
    Guess(Box<NumberQuestion>),
    Reach(Box<SliderGoal>),
    /// Side A is the learner's.
    Win(Box<Fight>),
    Choose(MultipleChoice),
    Trials(Box<Trials>),
}

/// A step, as it is put to one learner.
#[derive(Clone)]
pub struct SetStep {
    pub say: Words,
    pub then: Words,
    pub hint: Words,
    pub exercise: Exercise,
    /// Whether its numbers were changed behind its text's back, which may still quote the old ones.
    pub is_altered: bool,
}

impl From<Exercise> for SetStep {
    fn from(exercise: Exercise) -> SetStep {
        let [say, then, hint] = Default::default();
        SetStep { say, then, hint, exercise, is_altered: false }
    }
}

/// Gives the user's own games that a formula may belong to.
type GamesOf<'a> = &'a dyn Fn(&str) -> Result<Vec<Arc<Game>>, Problem>;
pub type Sources<'a> = (Fighters<'a>, GamesOf<'a>);

impl Exercise {
    pub(super) fn of(
        assignment: &Assignment,
        (fighters, games_of): Sources<'_>,
        watch: &Watch,
    ) -> Result<Exercise, Problem> {
        let experiment = |formula, given| Experiment::new(formula, given, &games_of(formula)?);
        let staged =
            |fight| set_up_fight(fight, fighters).map_err(|problem| problem.under("fight"));
        let (mut guess, within) = match assignment {
            Assignment::Read => return Ok(Exercise::Read),
            Assignment::Win { fight } => return Ok(Exercise::Win(staged(fight)?.into())),
            Assignment::Reach { formula, given, change, goal, barely } => {
                let reach = SliderGoal::new(experiment(formula, given)?, change, *goal, *barely)?;
                return Ok(Exercise::Reach(reach.into()));
            }
            Assignment::Predict { formula, given, within } => {
                (NumberQuestion::of_formula(experiment(formula, given)?)?, *within)
            }
            Assignment::Follow { fight, step, occurrence } => {
                (follow(staged(fight)?, step, *occurrence, watch)?, None)
            }
            Assignment::Odds { fight, within, show } => {
                (odds(staged(fight)?.matchup, *show, watch)?, Some(*within))
            }
            Assignment::Dice { is, rolls, within } => {
                let dice = DiceQuestion::new(is, rolls)?;
                let (answer, unit) = (dice.answer(), dice.unit());
                let question =
                    NumberQuestion::new(GivenFacts::Dice(dice), answer, unit, Vec::new());
                // A point either way would take in most of a small chance.
                (
                    NumberQuestion { within: question.within.min(answer.abs() / 20.0), ..question },
                    *within,
                )
            }
            Assignment::Choose { options } => {
                return Ok(Exercise::Choose(MultipleChoice::new(options)?));
            }
            Assignment::Trials { is, rolls, fight, seed } => {
                let trials = match (is, fight) {
                    (Some(is), None) => Trials::of_dice(DiceQuestion::new(is, rolls)?, *seed),
                    (None, Some(fight)) => Trials::of_fight(staged(fight)?.matchup, *seed, watch)?,
                    _ => return Err(Problem::at("", msg!("problem-trials-of-what"))),
                };
                return Ok(Exercise::Trials(trials.into()));
            }
        };
        guess.within = within.map_or(guess.within, |within| guess.untyped(within));
        Ok(Exercise::Guess(guess.into()))
    }
}
