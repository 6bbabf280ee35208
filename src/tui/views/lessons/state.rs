//! Going from one exercise to the next, and keeping what came of each.

use std::collections::VecDeque;
use std::sync::Arc;

use strum::VariantArray;

use super::attempt::{Attempt, ExerciseSource, Grade};
use super::shelf::Shelf;
use crate::lab::{Difficulty, Drill};
use crate::lessons::{Happening, ListedLesson, StepEvent, store_progress};
use crate::store::{DrillScore, Standing};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::{KeyAction, ViewName};

/// By how many questions a key changes a drill's length.
const LENGTH_STEP: i32 = 5;

#[derive(Default)]
pub struct LessonsView {
    pub(super) shelf: Shelf,
    pub(super) attempt: Option<Attempt>,
    /// The steps that were revealed in this sitting. They come back after the last.
    revealed: VecDeque<usize>,
    is_coming_back: bool,
    /// What the saved progress lacks so far.
    unsaved: Vec<Happening>,
}

impl LessonsView {
    pub(super) const NAME: ViewName = "lessons";

    /// Setting an exercise may take a whole fight, or its odds.
    pub(super) fn begin(&self, source: ExerciseSource) -> Effects {
        let variation = match &source {
            ExerciseSource::Lesson { file, step } => {
                self.shelf.progress.step(&file.key, *step).reveals
            }
            ExerciseSource::Drill { .. } => 0,
        };
        let set =
            SessionWork::new(move |_, watch| Ok((source.set(variation.into(), watch)?, source)));
        set.then_in(|view: &mut LessonsView, (set, source), _| {
            view.attempt = Some(Attempt::new(source, set));
            Effects::none()
        })
    }

    pub(super) fn show(&mut self, lesson: Option<ListedLesson>, context: &ViewContext) -> Effects {
        self.shelf.keep_in_step(&context.library);
        let shown = Effects::show(LessonsView::NAME);
        let Some(lesson) = lesson else { return shown };
        self.shelf.add(lesson);
        shown.and(self.resume_lesson())
    }

    pub(super) fn resume_lesson(&mut self) -> Effects {
        self.shelf.pin_cursor();
        (self.revealed, self.is_coming_back) = Default::default();
        let Some(file) = self.shelf.selected() else { return Effects::none() };
        let step = self.shelf.first_unpassed(file);
        self.begin(ExerciseSource::Lesson { file: file.clone(), step: step.unwrap_or(0) })
    }

    /// Another difficulty starts it again. Another length does not.
    pub(super) fn change_drill(&mut self, action: KeyAction) -> Effects {
        let Some(Attempt { source: ExerciseSource::Drill { drill, asked, .. }, .. }) =
            &mut self.attempt
        else {
            return Effects::none();
        };
        if let Some(steps) = action.nudge() {
            drill.length = drill
                .length
                .saturating_add_signed(LENGTH_STEP * steps.signum())
                .clamp(Drill::LONGEST.min(*asked + 1), Drill::LONGEST);
            return Effects::none();
        }
        let all = Difficulty::VARIANTS;
        let by = if action == KeyAction::NextPane { 1 } else { all.len() - 1 };
        let drill = Drill {
            difficulty: all[(drill.difficulty as usize + by) % all.len()],
            ..drill.clone()
        };
        self.begin(ExerciseSource::Drill { drill, asked: 0, right: 0 })
    }

    pub(super) fn go_on(&mut self, context: &ViewContext) -> Effects {
        let Some(attempt) = &mut self.attempt else { return Effects::none() };
        match attempt.source.clone() {
            ExerciseSource::Drill { drill, asked, right } => {
                let is_right = attempt.grade == Grade::Right && !attempt.was_wrong;
                self.next_question(drill, asked + 1, right + u32::from(is_right), context)
            }
            ExerciseSource::Lesson { file, step } => {
                match attempt.grade {
                    Grade::Right | Grade::Shown => {}
                    _ => attempt.events.push(if attempt.is_read() {
                        StepEvent::Read
                    } else {
                        StepEvent::Skipped
                    }),
                }
                self.remember(context).and(self.next_step(file, step, context))
            }
        }
    }

    fn next_question(
        &mut self,
        drill: Drill,
        asked: u32,
        right: u32,
        context: &ViewContext,
    ) -> Effects {
        let Drill { seed, difficulty, .. } = drill;
        let kept = self.keep(
            vec![Happening::Drilled(DrillScore {
                formula: drill.page.formula.clone(),
                difficulty,
                seed,
                asked,
                right,
            })],
            context,
        );
        if asked != drill.length {
            return kept.and(self.begin(ExerciseSource::Drill { drill, asked, right }));
        }
        self.attempt = None;
        Effects::info(tr!(context.voice, "lesson-drill-over", right, asked)).and(kept)
    }

    fn next_step(
        &mut self,
        file: Arc<ListedLesson>,
        done: usize,
        ViewContext { voice, .. }: &ViewContext,
    ) -> Effects {
        if !self.is_coming_back && done + 1 < file.lesson.steps.len() {
            return self.begin(ExerciseSource::Lesson { file, step: done + 1 });
        }
        self.revealed.retain(|&step| {
            self.shelf.progress.step(&file.key, step).standing == Standing::Revealed
        });
        if let Some(step) = self.revealed.pop_front() {
            self.is_coming_back = true;
            return self
                .begin(ExerciseSource::Lesson { file, step })
                .and(Effects::info(tr!(voice, "lesson-comes-back")));
        }
        self.attempt = None;
        let is_finished = self.shelf.first_unpassed(&file).is_none();
        if is_finished {
            self.shelf.move_cursor(KeyAction::Down, 1);
        }
        Effects::info(voice.word(if is_finished { "lesson-finished" } else { "lesson-skipped" }))
    }

    /// Adds whatever has just come of the lesson's step to the progress.
    pub(super) fn remember(&mut self, context: &ViewContext) -> Effects {
        let Some(Attempt { source: ExerciseSource::Lesson { file, step }, events, .. }) =
            &mut self.attempt
        else {
            return Effects::none();
        };
        if events.contains(&StepEvent::Revealed) && !self.revealed.contains(step) {
            self.revealed.push_back(*step);
        }
        let news = Vec::from_iter(
            events.drain(..).map(|event| Happening::Step(file.clone(), *step, event)),
        );
        if news.is_empty() { Effects::none() } else { self.keep(news, context) }
    }

    fn keep(&mut self, news: Vec<Happening>, context: &ViewContext) -> Effects {
        news.iter().for_each(|it| it.add_to(&mut self.shelf.progress));
        let (news, library) =
            ([std::mem::take(&mut self.unsaved), news].concat(), context.library.clone());
        let store = SessionWork::new(move |_, _| Ok((store_progress(&news, &library), news)));
        store.then_in(|view: &mut LessonsView, (stored, news), ViewContext { voice, .. }| {
            match stored {
                Ok(progress) => {
                    view.shelf.progress = progress;
                    Effects::none()
                }
                Err(error) => {
                    view.unsaved = news;
                    Effects::error(tr!(voice, "lesson-not-remembered", cause = voice.brief(&error)))
                }
            }
        })
    }
}
