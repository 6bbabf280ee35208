//! One exercise, and how the learner is getting on with it.

use std::cmp::Ordering;
use std::sync::Arc;

use crossterm::event::KeyCode;
use serde_json::Value;

use crate::engine::{Step, Stopped, Watch};

use crate::lab::LabPage;
use crate::lessons::{Exercise, ListedLesson, NumberQuestion};
use crate::message::{Message, msg};
use crate::session::Calculation;
use crate::store::{Error, Words};
use crate::tui::widgets::text_field::TextField;
use crate::workers::{Priority, Task};

#[derive(Clone, PartialEq)]
pub enum Grade {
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
    Drill { page: Arc<LabPage>, seed: u64, asked: u64, right: u64 },
}

impl ExerciseSource {
    pub fn exercise(&self, watch: &Watch) -> Result<Result<Exercise, Error>, Stopped> {
        let exercise = match *self {
            ExerciseSource::Lesson { ref file, step } => file.exercise(step, watch),
            ExerciseSource::Drill { ref page, seed, asked, .. } => {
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
    pub grade: Grade,
    pub was_wrong: bool,
    /// Whether the lesson's fight has been opened.
    pub has_fought: bool,
    pub answer: TextField,
    /// Among a goal's sliders.
    pub cursor: usize,
    /// The first line in view, once the learner has scrolled.
    pub top: Option<usize>,
    /// The hardest blow of a fight that was won.
    pub best_blow: Option<Calculation>,
    pub best_blow_working: Task<(), Vec<Step>>,
}

impl Attempt {
    pub fn new(source: ExerciseSource, exercise: Result<Exercise, Error>) -> Attempt {
        Attempt {
            source,
            exercise,
            grade: Grade::Open,
            was_wrong: false,
            has_fought: false,
            answer: TextField::default(),
            cursor: 0,
            top: None,
            best_blow: None,
            best_blow_working: Task::new(Priority::Immediate),
        }
    }

    /// Whether there is nothing left to answer.
    pub fn is_settled(&self) -> bool {
        matches!(self.grade, Grade::Right | Grade::Shown)
            || matches!(self.exercise, Ok(Exercise::Read) | Err(_))
    }

    pub fn grade(&mut self, fault: Option<Message>) {
        self.was_wrong |= fault.is_some();
        (self.grade, self.top) = (fault.map_or(Grade::Right, Grade::Wrong), None);
    }

    /// What is no number is not counted as an answer.
    pub fn submit(&mut self) -> Result<(), Message> {
        let fault = match &self.exercise {
            Ok(Exercise::Guess(guess)) => {
                let fault = match guess.compare(self.answer.text())? {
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
        self.grade(fault);
        Ok(())
    }

    /// Whether the answer's field takes this key, or with none a paste.
    pub fn takes(&self, key: Option<KeyCode>) -> bool {
        use KeyCode::{Backspace, Char, Delete, Left, Right};
        match (&self.exercise, key) {
            _ if self.is_settled() => false,
            (Ok(Exercise::Guess(_)), None | Some(Backspace | Delete | Left | Right)) => true,
            // The signs of a sum are taken too, so that it is refused whole and never misread.
            (Ok(Exercise::Guess(_)), Some(Char(sign))) => {
                sign.is_ascii_digit() || ".,-−/%+*×^()=".contains(sign)
            }
            (Ok(Exercise::Reach(goal)), None | Some(Char('0'..='9' | '.' | ',') | Backspace)) => {
                goal.sliders()[self.cursor].is_numeric()
            }
            _ => false,
        }
    }

    /// The value, if one is being typed for the slider under the cursor.
    pub fn typed_for_slider(&self) -> Option<Result<Value, Message>> {
        let Ok(Exercise::Reach(goal)) = &self.exercise else { return None };
        let (slider, text) = (&goal.sliders()[self.cursor], self.answer.text());
        (!text.is_empty()).then(|| {
            let value = slider.shape.parse(text)?;
            goal.experiment.with(slider, value.clone()).work().map_err(|it| it.describe())?;
            Ok(value)
        })
    }

    /// The slider moves with each digit.
    pub fn follow_typing(&mut self) {
        if let (Some(Ok(value)), Ok(Exercise::Reach(goal))) =
            (self.typed_for_slider(), &mut self.exercise)
        {
            goal.experiment = goal.experiment.with(&goal.sliders()[self.cursor], value);
        }
    }

    pub fn end_typing(&mut self) -> Option<Result<Value, Message>> {
        self.typed_for_slider().inspect(|_| self.answer = TextField::default())
    }

    /// `column` is 0 for a slider's label, and else its stop, counted from 1.
    pub fn point_at(&mut self, row: usize, column: usize) {
        self.end_typing();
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
        (self.grade, self.top, self.was_wrong) = (Grade::Shown, None, true);
    }
}
