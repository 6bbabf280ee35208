//! One exercise, and how the learner is getting on with it.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::engine::{Step, Stopped, Watch};
use crate::form::{percent, real};
use crate::lab::LabPage;
use crate::lessons::{Exercise, ListedLesson, NumberQuestion};
use crate::message::{Message, msg};
use crate::session::Derivation;
use crate::store::{Error, Words};
use crate::tui::widgets::text_field::TextField;
use crate::workers::{Priority, Task};

#[derive(Clone, PartialEq)]
pub enum Marking {
    Open,
    Wrong(Message),
    Right,
    /// The learner asked for the answer.
    Shown,
}

/// Where an exercise comes from.
#[derive(Clone)]
pub enum ExerciseSource {
    Lesson { file: Arc<ListedLesson>, step: usize },
    Drill { page: &'static LabPage, seed: u64, asked: u64, right: u64 },
}

impl ExerciseSource {
    pub fn exercise(&self, watch: &Watch) -> Result<Result<Exercise, Error>, Stopped> {
        let exercise = match *self {
            ExerciseSource::Lesson { ref file, step } => file.exercise(step, watch),
            ExerciseSource::Drill { page, seed, asked, .. } => {
                NumberQuestion::of_drill(page, seed, asked)
                    .map(|it| Exercise::Guess(it.into()))
                    .map_err(Error::from)
            }
        };
        // Being stopped is no fault of the lesson's.
        watch.go_on().map(|()| exercise)
    }

    /// What is said before the exercise, and after it.
    pub fn words(&self) -> [Words; 2] {
        match self {
            ExerciseSource::Lesson { file, step } => {
                let step = &file.lesson.steps[*step];
                [step.say.clone(), step.then.clone()]
            }
            ExerciseSource::Drill { .. } => Default::default(),
        }
    }
}

pub struct Attempt {
    pub source: ExerciseSource,
    pub exercise: Result<Exercise, Error>,
    pub marking: Marking,
    pub was_wrong: bool,
    pub answer: TextField,
    /// Among a goal's sliders.
    pub cursor: usize,
    /// The first line in view, once the learner has scrolled.
    pub top: Option<usize>,
    /// The hardest blow of a fight that was won.
    pub best_blow: Option<Derivation>,
    pub best_blow_working: Task<(), Vec<Step>>,
}

impl Attempt {
    pub fn new(source: ExerciseSource, exercise: Result<Exercise, Error>) -> Attempt {
        Attempt {
            source,
            exercise,
            marking: Marking::Open,
            was_wrong: false,
            answer: TextField::default(),
            cursor: 0,
            top: None,
            best_blow: None,
            best_blow_working: Task::new(Priority::Immediate),
        }
    }

    /// Whether there is nothing left to answer.
    pub fn is_settled(&self) -> bool {
        matches!(self.marking, Marking::Right | Marking::Shown)
            || matches!(self.exercise, Ok(Exercise::Read) | Err(_))
    }

    pub fn evaluator(&mut self, fault: Option<Message>) {
        self.was_wrong |= fault.is_some();
        (self.marking, self.top) = (fault.map_or(Marking::Right, Marking::Wrong), None);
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
            Ok(Exercise::Reach(goal)) if goal.is_solved() => None,
            Ok(Exercise::Reach(goal)) if goal.is_met() => Some(msg!("lesson-overshot")),
            _ => Some(msg!("lesson-not-met")),
        };
        self.evaluator(fault);
        Ok(())
    }

    /// `column` is 0 for a slider's label, and else its stop, counted from 1.
    pub fn point_at(&mut self, row: usize, column: usize) {
        if !self.is_settled()
            && let Ok(Exercise::Reach(goal)) = &mut self.exercise
            && let Some(slider) = goal.sliders().get(row)
        {
            self.cursor = row;
            if let Some((_, value)) = column.checked_sub(1).and_then(|stop| slider.stops.get(stop))
            {
                goal.experiment = goal.experiment.with(slider, value.clone());
            }
        }
    }

    pub fn reveal(&mut self) {
        (self.marking, self.top, self.was_wrong) = (Marking::Shown, None, true);
    }
}
