//! One exercise, and how the learner is getting on with it.

use std::cmp::Ordering;
use std::sync::Arc;

use crossterm::event::KeyCode;
use serde_json::Value;

use crate::engine::{Step, Stopped, Watch};

use crate::lab::Drill;
use crate::lessons::{
    Exercise, ListedLesson, Mistake, MultipleChoice, NumberQuestion, SetStep, StepEvent, Trials,
};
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
    Drill { drill: Drill, asked: u32, right: u32 },
}

impl ExerciseSource {
    /// A lesson's step has new numbers at any `variation` but 0.
    pub fn set(&self, variation: u64, watch: &Watch) -> Result<Result<SetStep, Error>, Stopped> {
        let set = match *self {
            ExerciseSource::Lesson { ref file, step } => file.step(step, variation, watch),
            ExerciseSource::Drill { ref drill, asked, .. } => {
                NumberQuestion::of_drill(drill, asked.into())
                    .map(|it| Exercise::Guess(it.into()).into())
                    .map_err(Error::from)
            }
        };
        // Being stopped is no fault of the lesson's.
        watch.go_on().map(|()| set)
    }
}

/// What a step says beside its exercise.
#[derive(Default)]
pub struct Said {
    pub before: Words,
    pub after: Words,
    pub hint: Words,
    /// Whether `before` may quote other numbers than the exercise has.
    pub is_altered: bool,
}

pub struct Attempt {
    pub source: ExerciseSource,
    pub exercise: Result<Exercise, Error>,
    pub said: Said,
    pub grade: Grade,
    /// What the last wrong number suggests, or the option that was last picked wrongly.
    pub mistake: Option<Mistake>,
    pub picked: Option<usize>,
    pub shows_hint: bool,
    /// How many sizes of trials have been run.
    pub sizes_run: usize,
    /// What has yet to be added to the progress.
    pub events: Vec<StepEvent>,
    pub was_wrong: bool,
    /// Whether the lesson's fight has been opened.
    pub has_fought: bool,
    /// The session's revision at which it was last judged.
    pub judged: Option<u64>,
    pub answer: TextField,
    /// Among a goal's sliders, or the options.
    pub cursor: usize,
    /// The first line in view, once the learner has scrolled.
    pub top: Option<usize>,
    /// The hardest blow of a fight that was won.
    pub best_blow: Option<Calculation>,
    pub best_blow_working: Task<(), Vec<Step>>,
}

impl Attempt {
    pub fn new(source: ExerciseSource, set: Result<SetStep, Error>) -> Attempt {
        let (exercise, said) = match set {
            Ok(SetStep { say, then, hint, exercise, is_altered }) => {
                (Ok(exercise), Said { before: say, after: then, hint, is_altered })
            }
            Err(error) => (Err(error), Said::default()),
        };
        Attempt {
            source,
            exercise,
            said,
            mistake: None,
            picked: None,
            shows_hint: false,
            sizes_run: 0,
            events: Vec::new(),
            grade: Grade::Open,
            was_wrong: false,
            has_fought: false,
            judged: None,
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
            || self.is_read()
            || self.exercise.is_err()
    }

    /// `answer` is kept, if it is wrong.
    pub fn grade(&mut self, fault: Option<Message>, answer: String) {
        self.was_wrong |= fault.is_some();
        self.events.push(if fault.is_some() { StepEvent::Wrong(answer) } else { StepEvent::Right });
        (self.grade, self.top) = (fault.map_or(Grade::Right, Grade::Wrong), None);
    }

    /// What is no number is not counted as an answer.
    pub fn submit(&mut self) -> Result<(), Message> {
        let mut answer = self.answer.text().to_owned();
        let fault = match &self.exercise {
            Ok(Exercise::Guess(guess)) => {
                let number = guess.read(&answer)?;
                self.mistake = Some(guess.mistake(number));
                self.answer.select();
                match guess.compare(number) {
                    Ordering::Less => Some(msg!("lesson-too-low")),
                    Ordering::Greater => Some(msg!("lesson-too-high")),
                    Ordering::Equal => None,
                }
            }
            Ok(Exercise::Choose(MultipleChoice(options))) => {
                let (place, option) = &options[self.cursor];
                (self.picked, answer) = (Some(self.cursor), MultipleChoice::letter(*place).into());
                (!option.right).then(|| msg!("lesson-not-that"))
            }
            Ok(Exercise::Trials(_)) => {
                self.sizes_run += 1;
                return Ok(());
            }
            Ok(Exercise::Reach(goal)) if goal.is_solved() => None,
            Ok(Exercise::Reach(goal)) if goal.is_met() => Some(msg!("lesson-overshot")),
            _ => Some(msg!("lesson-not-met")),
        };
        self.grade(fault, answer);
        Ok(())
    }

    /// Whether it has been gone through, and had nothing to answer.
    pub fn is_read(&self) -> bool {
        matches!(self.exercise, Ok(Exercise::Read)) || self.sizes_run == Trials::SIZES.len()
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
            && let Ok(Exercise::Choose(choice)) = &self.exercise
        {
            self.cursor = row.min(choice.0.len() - 1);
        }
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
        self.events.push(StepEvent::Revealed);
    }
}
