//! The Lessons view: the list, a lesson a step at a time, and drills.

mod attempt;
mod fights;
mod list;
mod progress;
mod sheet;

use std::path::Path;

use ratatui::layout::Rect;

use self::attempt::{Attempt, Standing};
use super::app::{App, Notice};
use super::canvas::{Canvas, List};
use super::keys::Action;
use super::lab::sliders;
use super::modal::{Modal, Pick, Prompt, Purpose, TextField};
use super::views::{Offer, Pane, View};
use crate::lab::{LabPage, PAGES};
use crate::lessons::{Exercise, GivenFacts, ListedLesson, NumberQuestion};
use crate::store::{Error, Progress, Words};
use crate::text::tr;

#[derive(Default)]
pub struct LessonsView {
    /// Read when the view is first shown.
    shelf: Vec<ListedLesson>,
    progress: Progress,
    /// In the shelf, or past it on the drill.
    cursor: usize,
    open: Option<(Subject, Attempt)>,
}

#[derive(Clone, Copy)]
enum Subject {
    /// The lesson under the cursor.
    Lesson {
        step: usize,
    },
    Drill {
        page: &'static LabPage,
        seed: u64,
        asked: u64,
        right: u64,
    },
}

impl App {
    pub(super) fn settle_lessons(&mut self) {
        if self.view != View::Lessons {
            return;
        }
        if self.lessons.shelf.is_empty() {
            let progress = self.stored_progress();
            self.lessons = LessonsView {
                shelf: ListedLesson::all(&self.library),
                progress,
                ..LessonsView::default()
            };
            let unfinished = |it: &ListedLesson| self.lessons.passed(it) < it.lesson.steps.len();
            self.lessons.cursor = self.lessons.shelf.iter().position(unfinished).unwrap_or(0);
        }
        self.judge_lesson_fight();
    }

    pub fn show_lessons(&mut self, lesson: Option<ListedLesson>) {
        self.view = View::Lessons;
        self.settle_lessons();
        if let Some(lesson) = lesson {
            let view = &mut self.lessons;
            view.cursor =
                view.shelf.iter().position(|it| it.name == lesson.name).unwrap_or(view.shelf.len());
            view.shelf.splice(view.cursor..view.shelf.len().min(view.cursor + 1), [lesson]);
            self.resume_lesson();
        }
    }

    pub(super) fn ask_lesson_path(&mut self) {
        let (title, about) =
            (tr!(self.voice, "prompt-lesson"), tr!(self.voice, "prompt-lesson-about"));
        self.modal = Some(Modal::Prompt(
            Prompt::new(Purpose::LessonPath, String::new()).titled(title, about),
        ));
    }

    pub(super) fn open_lesson(&mut self, path: &str) -> Result<(), Error> {
        let lesson = ListedLesson::named(Path::new(path.trim()), &self.library)?;
        self.show_lessons(Some(lesson));
        Ok(())
    }

    pub fn begin_drill(&mut self, formula: &str, seed: u64) {
        self.show_lessons(None);
        if let Some(page) = PAGES.iter().find(|page| page.formula == formula) {
            self.set_task(Subject::Drill { page, seed, asked: 0, right: 0 });
        }
    }

    fn resume_lesson(&mut self) {
        let shelved = &self.lessons.shelf[self.lessons.cursor];
        let step =
            Some(self.lessons.passed(shelved)).filter(|&step| step < shelved.lesson.steps.len());
        self.set_task(Subject::Lesson { step: step.unwrap_or(0) });
    }

    fn set_task(&mut self, subject: Subject) {
        let attempt = match subject {
            Subject::Lesson { step } => {
                let shelved = &self.lessons.shelf[self.lessons.cursor];
                let own = &shelved.lesson.steps[step];
                Attempt::new(own.say.clone(), own.then.clone(), shelved.exercise(step))
            }
            Subject::Drill { page, seed, asked, .. } => {
                let guess = NumberQuestion::of_drill(page, seed, asked).map_err(Error::from);
                Attempt::new(
                    Words::default(),
                    Words::default(),
                    guess.map(|it| Exercise::Guess(it.into())),
                )
            }
        };
        self.lessons.open = Some((subject, attempt));
    }

    fn go_on(&mut self) {
        let Some((subject, attempt)) = self.lessons.open.take() else { return };
        match subject {
            Subject::Drill { page, seed, asked, right } => {
                let right =
                    right + u64::from(attempt.standing == Standing::Right && !attempt.was_wrong);
                self.set_task(Subject::Drill { page, seed, asked: asked + 1, right });
            }
            Subject::Lesson { step } => {
                let shelved = &self.lessons.shelf[self.lessons.cursor];
                let (steps, passed) = (shelved.lesson.steps.len(), self.lessons.passed(shelved));
                // After a skipped step, the lesson resumes there.
                let passes = attempt.is_settled() && passed >= step;
                if step + 1 == steps {
                    let id = if passes || passed >= steps {
                        "lesson-finished"
                    } else {
                        "lesson-skipped"
                    };
                    self.notice = Some(Notice::info(self.voice.word(id)));
                }
                if passes {
                    self.remember(step + 1);
                }
                if step + 1 < steps {
                    self.set_task(Subject::Lesson { step: step + 1 });
                } else {
                    self.lessons.cursor += usize::from(passes || passed >= steps);
                }
            }
        }
    }

    /// While a number is asked for, digits are typed and pick no view.
    pub(super) fn answer_field(&mut self) -> Option<&mut TextField> {
        let (_, attempt) = self.lessons.open.as_mut().filter(|_| self.view == View::Lessons)?;
        let is_asked = matches!(attempt.exercise, Ok(Exercise::Guess(_))) && !attempt.is_settled();
        is_asked.then_some(&mut attempt.answer)
    }

    pub(super) fn act_in_lessons(&mut self, action: Action) {
        let (view, page) = (&mut self.lessons, self.painted.height_of(List::Pane(Pane::Body)));
        let Some((subject, attempt)) = &mut view.open else {
            return match action {
                Action::Activate if view.cursor < view.shelf.len() => self.resume_lesson(),
                Action::Activate => self.pick_formula(Pick::Drill),
                _ => {
                    view.cursor =
                        action.moved(view.cursor, view.shelf.len() + 1, page).unwrap_or(view.cursor)
                }
            };
        };
        let is_settled = attempt.is_settled();
        match (action, *subject, &mut attempt.exercise) {
            (Action::Cancel, ..) => view.open = None,
            (Action::Back, Subject::Lesson { step: step @ 1.. }, _) => {
                self.set_task(Subject::Lesson { step: step - 1 })
            }
            (Action::FinishRound, ..) => self.go_on(),
            (Action::Activate | Action::Step, ..) if is_settled => self.go_on(),
            (Action::Activate, _, Ok(Exercise::Win(fight))) => {
                let fight = (**fight).clone();
                self.go_to_lesson_fight(fight);
            }
            (Action::Activate, ..) => {
                self.notice =
                    attempt.submit().err().map(|problem| Notice::error(self.voice.say(&problem)));
            }
            (Action::Explain, _, Ok(Exercise::Guess(_) | Exercise::Reach(_))) if !is_settled => {
                attempt.reveal()
            }
            (Action::Inspect, _, Ok(Exercise::Reach(reach))) if is_settled => {
                let experiment = reach.experiment.clone();
                self.open_in_lab(experiment);
            }
            (Action::Inspect, _, Ok(Exercise::Guess(guess))) if is_settled => {
                let NumberQuestion { clue, working, .. } = (**guess).clone();
                match clue {
                    GivenFacts::Formula(experiment) => self.open_in_lab(experiment),
                    _ => self.inspect(&working, working.len().saturating_sub(1)),
                }
            }
            (.., Ok(Exercise::Reach(reach)))
                if !is_settled && !matches!(action, Action::PageUp | Action::PageDown) =>
            {
                let all = reach.sliders();
                match sliders::moved(&all[attempt.cursor], action) {
                    Some(value) => {
                        reach.experiment = reach.experiment.with(&all[attempt.cursor], value)
                    }
                    None => {
                        attempt.cursor =
                            action.moved(attempt.cursor, all.len(), 1).unwrap_or(attempt.cursor)
                    }
                }
            }
            _ => {
                let top = self.painted.offset_of(List::Pane(Pane::Body));
                attempt.top = action.moved(top, usize::from(u16::MAX), page).or(attempt.top);
            }
        }
    }

    pub(super) fn point_in_lessons(&mut self, row: usize, column: usize) {
        let Some((_, attempt)) = &mut self.lessons.open else { return self.lessons.cursor = row };
        if !attempt.is_settled()
            && let Ok(Exercise::Reach(reach)) = &mut attempt.exercise
            && let Some(slider) = reach.sliders().get(row)
        {
            attempt.cursor = row;
            if let Some((_, value)) = column.checked_sub(1).and_then(|stop| slider.stops.get(stop))
            {
                reach.experiment = reach.experiment.with(slider, value.clone());
            }
        }
    }

    pub(super) fn draw_lessons(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.lessons.open {
            Some((subject, attempt)) => self.draw_sheet(canvas, area, *subject, attempt),
            None => self.draw_lesson_list(canvas, area),
        }
    }

    pub(super) fn lessons_hint(&self) -> String {
        let attempt = self
            .lessons
            .open
            .as_ref()
            .map(|(_, attempt)| (attempt.is_settled(), &attempt.exercise));
        self.voice.word(match attempt {
            None => "lessons-hint",
            Some((false, Ok(Exercise::Guess(_)))) => "lessons-hint-guess",
            Some((false, Ok(Exercise::Reach(_)))) => "lessons-hint-reach",
            Some((false, _)) => "lessons-hint-win",
            Some((true, _)) => "lessons-hint-settled",
        })
    }

    pub(super) fn lessons_offers(&self) -> Vec<Offer> {
        let Some((_, attempt)) = &self.lessons.open else {
            return vec![
                (Action::Activate, "offer-begin"),
                (Action::Open, "offer-from-file"),
                (Action::Drill, "offer-drill"),
                (Action::Language, "offer-language"),
            ];
        };
        let own = match (attempt.is_settled(), &attempt.exercise) {
            (true, Ok(Exercise::Guess(_) | Exercise::Reach(_))) => {
                vec![(Action::Activate, "offer-go-on"), (Action::Inspect, "offer-inspect")]
            }
            (true, _) => vec![(Action::Activate, "offer-go-on")],
            (false, Ok(Exercise::Win(_))) => {
                vec![(Action::Activate, "offer-fight"), (Action::FinishRound, "offer-skip")]
            }
            (false, _) => vec![
                (Action::Activate, "offer-check"),
                (Action::Explain, "offer-show"),
                (Action::FinishRound, "offer-skip"),
            ],
        };
        [own, vec![(Action::Cancel, "offer-list"), (Action::Back, "offer-back")]].concat()
    }
}
