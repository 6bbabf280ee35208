//! Going from one exercise to the next.

use super::attempt::{Attempt, ExerciseSource, Grade};
use super::shelf::Shelf;
use crate::lessons::{ListedLesson, store_progress};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::{KeyAction, ViewName};

#[derive(Default)]
pub struct LessonsView {
    pub(super) shelf: Shelf,
    pub(super) attempt: Option<Attempt>,
}

/// Setting an exercise may take a whole fight, or its odds.
pub fn begin(source: ExerciseSource) -> Effects {
    let set = SessionWork::new(move |_, watch| Ok((source.exercise(watch)?, source)));
    set.then_in(|view: &mut LessonsView, (exercise, source), _| {
        view.attempt = Some(Attempt::new(source, exercise));
        Effects::none()
    })
}

impl LessonsView {
    pub(super) const NAME: ViewName = "lessons";

    pub(super) fn show(&mut self, lesson: Option<ListedLesson>, context: &ViewContext) -> Effects {
        self.shelf.keep_in_step(&context.library);
        let shown = Effects::show(LessonsView::NAME);
        let Some(lesson) = lesson else { return shown };
        self.shelf.add(lesson);
        shown.and(self.resume_lesson())
    }

    pub(super) fn resume_lesson(&mut self) -> Effects {
        self.shelf.pin_cursor();
        let Some(file) = self.shelf.selected() else { return Effects::none() };
        let step = self.shelf.first_unpassed(file);
        begin(ExerciseSource::Lesson { file: file.clone(), step: step.unwrap_or(0) })
    }

    pub(super) fn go_on(&mut self, context: &ViewContext) -> Effects {
        let Some(attempt) = &self.attempt else { return Effects::none() };
        match attempt.source.clone() {
            ExerciseSource::Drill { page, seed, asked, right } => {
                let right = right + u64::from(attempt.grade == Grade::Right && !attempt.was_wrong);
                begin(ExerciseSource::Drill { page, seed, asked: asked + 1, right })
            }
            ExerciseSource::Lesson { file, step } => {
                let steps = file.lesson.steps.len();
                let remembered = self.remember(context);
                if step + 1 < steps {
                    return remembered.and(begin(ExerciseSource::Lesson { file, step: step + 1 }));
                }
                self.attempt = None;
                let is_finished = self.shelf.first_unpassed(&file).is_none();
                if is_finished {
                    self.shelf.move_cursor(KeyAction::Down, 1);
                }
                let id = if is_finished { "lesson-finished" } else { "lesson-skipped" };
                Effects::info(context.voice.word(id)).and(remembered)
            }
        }
    }

    /// Keeps the step in hand as passed, if it has just been.
    pub(super) fn remember(&mut self, context: &ViewContext) -> Effects {
        let settled = self.attempt.as_ref().filter(|attempt| attempt.is_settled());
        let Some(ExerciseSource::Lesson { file, step }) = settled.map(|attempt| &attempt.source)
        else {
            return Effects::none();
        };
        if self.shelf.progress.passed(&file.key).contains(step) {
            return Effects::none();
        }
        self.shelf.progress.note(file.key.clone(), [*step]);
        let (mut progress, library) = (self.shelf.progress.clone(), context.library.clone());
        let store =
            SessionWork::new(move |_, _| Ok((store_progress(&mut progress, &library), progress)));
        store.then_in(|view: &mut LessonsView, (stored, progress), ViewContext { voice, .. }| {
            view.shelf.progress = progress;
            match stored {
                Ok(()) => Effects::none(),
                Err(error) => {
                    Effects::error(tr!(voice, "lesson-not-remembered", cause = voice.brief(&error)))
                }
            }
        })
    }
}
