//! The Lessons view: the list, a lesson a step at a time, and drills.

mod attempt;
mod fights;
mod sheet;
mod shelf;
mod state;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use self::attempt::{Attempt, ExerciseSource};
use self::sheet::{SHEET, draw_sheet};
use self::shelf::LESSON_LIST;
pub use self::state::LessonsView;
use crate::lab::Experiment;
use crate::lessons::{Exercise, GivenFacts, ListedLesson, SliderGoal};
use crate::text::{Voice, printable, tr};
use crate::tui::canvas::{Canvas, Pane};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::Prompt;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::files::open_pasted;
use crate::tui::flows::search::search_list;
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::view::{Needs, View};
use crate::tui::widgets::sliders;
use crate::tui::widgets::text_field::TextField;
use crate::workers::AnyTask;

impl View for LessonsView {
    fn name(&self) -> ViewName {
        LessonsView::NAME
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        if action == KeyAction::Open {
            return ask_lesson_path(&context.voice);
        }
        if action == KeyAction::Find {
            return search_lessons(self, &context.voice);
        }
        let Some(attempt) = &mut self.attempt else {
            return match action {
                KeyAction::Activate if self.shelf.selected().is_some() => self.resume_lesson(),
                KeyAction::Activate => Effects::act(KeyAction::Drill),
                _ => {
                    self.shelf.move_cursor(action, context.painted.height_of(LESSON_LIST));
                    Effects::none()
                }
            };
        };
        let is_settled = attempt.is_settled();
        // A number that was typed for a slider ends at the next other key.
        if let Some(Err(problem)) = attempt.end_typing()
            && action == KeyAction::Activate
        {
            return Effects::error(context.voice.say(&problem));
        }
        match (action, &attempt.source, &mut attempt.exercise) {
            (KeyAction::Cancel, ..) => {
                let remembered = self.remember(context);
                self.attempt = None;
                return remembered;
            }
            (
                KeyAction::NextPane
                | KeyAction::PreviousPane
                | KeyAction::RaiseTen
                | KeyAction::LowerTen,
                ExerciseSource::Drill { .. },
                _,
            ) => return self.change_drill(action),
            (KeyAction::Coach, ..) => attempt.shows_hint = true,
            (KeyAction::Back, ExerciseSource::Lesson { file, step: step @ 1.. }, _) => {
                let earlier = ExerciseSource::Lesson { file: file.clone(), step: step - 1 };
                return self.remember(context).and(self.begin(earlier));
            }
            (KeyAction::FinishRound, ..) => return self.go_on(context),
            (KeyAction::Activate | KeyAction::Step, ..) if is_settled => {
                return self.go_on(context);
            }
            (KeyAction::Activate, _, Ok(Exercise::Win(_))) => {
                return attempt.go_to_fight(context).and(self.remember(context));
            }
            (KeyAction::Activate, ..) => {
                if let Err(problem) = attempt.submit() {
                    return Effects::error(context.voice.say(&problem));
                }
            }
            (KeyAction::Explain, _, Ok(Exercise::Guess(_) | Exercise::Choose(_)))
                if !is_settled =>
            {
                attempt.reveal()
            }
            (KeyAction::Up | KeyAction::Down, _, Ok(Exercise::Choose(choice))) if !is_settled => {
                (attempt.cursor, attempt.top) =
                    (action.moved(attempt.cursor, choice.0.len(), 1).unwrap_or(0), None);
            }
            (KeyAction::Explain, _, Ok(Exercise::Reach(goal))) if !is_settled => {
                return show_solution((**goal).clone());
            }
            (KeyAction::Inspect, _, Ok(exercise)) if is_settled => {
                return formula_request(exercise).map_or_else(Effects::none, Effects::request);
            }
            (.., Ok(Exercise::Reach(goal)))
                if !is_settled && !matches!(action, KeyAction::PageUp | KeyAction::PageDown) =>
            {
                let all = goal.sliders();
                match sliders::moved(&all[attempt.cursor], action) {
                    Some(value) => {
                        goal.experiment = goal.experiment.with(&all[attempt.cursor], value)
                    }
                    None => {
                        attempt.cursor =
                            action.moved(attempt.cursor, all.len(), 1).unwrap_or(attempt.cursor)
                    }
                }
            }
            _ => {
                let (top, page) =
                    (context.painted.offset_of(SHEET), context.painted.height_of(SHEET));
                attempt.top = action.moved(top, usize::from(u16::MAX), page).or(attempt.top);
            }
        }
        self.remember(context)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &ViewContext) {
        match &self.attempt {
            Some(attempt) => draw_sheet(canvas, area, attempt),
            None => self.shelf.draw(canvas, area),
        }
    }

    fn hint(&self, context: &ViewContext) -> String {
        if let Some(attempt) = &self.attempt
            && let Some(typed) = attempt.typed_for_slider()
        {
            let text = attempt.answer.text();
            return typed.map_or_else(
                |problem| context.voice.say(&problem),
                |_| tr!(context.voice, "lessons-hint-typed", text),
            );
        }
        let attempt =
            self.attempt.as_ref().map(|attempt| (attempt.is_settled(), &attempt.exercise));
        context.voice.word(match attempt {
            None => "lessons-hint",
            Some((false, Ok(Exercise::Guess(_)))) => "lessons-hint-guess",
            Some((false, Ok(Exercise::Reach(_)))) => "lessons-hint-reach",
            Some((false, Ok(Exercise::Choose(_)))) => "lessons-hint-choose",
            Some((false, Ok(Exercise::Trials(_)))) => "lessons-hint-trials",
            Some((false, _)) => "lessons-hint-win",
            Some((true, _)) => "lessons-hint-settled",
        })
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        let Some(attempt) = &self.attempt else {
            return vec![
                (KeyAction::Activate, "offer-begin"),
                (KeyAction::Open, "offer-from-file"),
                (KeyAction::Drill, "offer-drill"),
                (KeyAction::Language, "offer-language"),
            ];
        };
        let own = match (attempt.is_settled(), &attempt.exercise) {
            (true, Ok(exercise)) if formula_request(exercise).is_some() => {
                vec![(KeyAction::Activate, "offer-go-on"), (KeyAction::Inspect, "offer-inspect")]
            }
            (true, _) => vec![(KeyAction::Activate, "offer-go-on")],
            (false, Ok(Exercise::Win(_))) => {
                vec![(KeyAction::Activate, "offer-fight"), (KeyAction::FinishRound, "offer-skip")]
            }
            (false, Ok(Exercise::Trials(_))) => {
                vec![(KeyAction::Activate, "offer-run"), (KeyAction::FinishRound, "offer-skip")]
            }
            (false, _) => vec![
                (KeyAction::Activate, "offer-check"),
                (KeyAction::Explain, "offer-show"),
                (KeyAction::FinishRound, "offer-skip"),
            ],
        };
        let has_hint = !attempt.is_settled() && !context.voice.words(&attempt.said.hint).is_empty();
        let more = match attempt.source {
            ExerciseSource::Lesson { .. } => vec![(KeyAction::Back, "offer-back")],
            ExerciseSource::Drill { .. } => vec![
                (KeyAction::NextPane, "offer-difficulty"),
                (KeyAction::RaiseTen, "offer-longer"),
            ],
        };
        [
            own,
            Vec::from_iter(has_hint.then_some((KeyAction::Coach, "offer-hint"))),
            vec![(KeyAction::Cancel, "offer-list")],
            more,
        ]
        .concat()
    }

    fn click(&mut self, _: Pane, row: usize, column: usize, _: &mut ViewContext) -> Effects {
        match &mut self.attempt {
            Some(attempt) => attempt.point_at(row, column),
            None => self.shelf.point_at(row),
        }
        Effects::none()
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        self.shelf.keep_in_step(&context.library);
        if let Some(attempt) = &mut self.attempt {
            attempt.follow_typing();
        }
    }

    fn ask_tasks(&mut self, context: &ViewContext) {
        self.shelf.ask_task(&context.library);
        if let Some(attempt) = &mut self.attempt {
            attempt.judge_fight(&context.session);
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let mut tasks: Vec<&mut dyn AnyTask> = vec![&mut self.shelf.listing];
        if let Some(attempt) = &mut self.attempt {
            tasks.push(&mut attempt.best_blow_working);
        }
        tasks
    }

    fn needs(&self, _: KeyAction) -> Needs {
        match &self.attempt {
            Some(Attempt { exercise: Ok(Exercise::Win(_)), .. }) => Needs::Everything,
            _ => Needs::Matchup,
        }
    }

    fn claims(&self) -> &'static [KeyAction] {
        &[KeyAction::Open]
    }

    fn receive(&mut self, request: &ViewRequest, context: &mut ViewContext) -> Effects {
        match (request, &mut self.attempt) {
            (ViewRequest::ShowLessons(lesson), _) => self.show(lesson.as_deref().cloned(), context),
            (ViewRequest::Drill(drill), _) => {
                self.show(None, context).and(self.begin(ExerciseSource::Drill {
                    drill: drill.clone(),
                    asked: 0,
                    right: 0,
                }))
            }
            (ViewRequest::FightOpened, Some(attempt)) => attempt.begin_fight(context),
            (ViewRequest::FightMoved, Some(attempt)) => attempt.tell_of_fight(context),
            _ => Effects::none(),
        }
    }

    /// While a number is asked for, digits are typed and pick no view.
    fn number_field(&mut self, key: Option<KeyCode>) -> Option<&mut TextField> {
        let attempt = self.attempt.as_mut()?;
        attempt.takes(key).then_some(&mut attempt.answer)
    }
}

fn search_lessons(view: &LessonsView, voice: &Voice) -> Effects {
    let lessons = view.shelf.lessons().iter();
    let rows = lessons.map(|file| (printable(voice.words(&file.lesson.title)), file.clone()));
    search_list(voice, rows).then_in(|view: &mut LessonsView, file, _| {
        view.attempt = None;
        view.shelf.add(ListedLesson::clone(&file));
        Effects::none()
    })
}

fn ask_lesson_path(voice: &Voice) -> Effects {
    let prompt =
        Prompt::new(tr!(voice, "prompt-lesson"), tr!(voice, "prompt-lesson-about"), String::new());
    prompt.then(|typed, context| {
        if let Some(shared) = open_pasted(&typed) {
            return shared;
        }
        let library = context.library.clone();
        let load =
            SessionWork::new(move |_, _| Ok(ListedLesson::named(typed.trim().as_ref(), &library)));
        load.then_in(|view: &mut LessonsView, lesson, context| match lesson {
            Ok(lesson) => view.show(Some(lesson), context),
            Err(error) => Effects::refuse(context.voice.brief(&error)),
        })
    })
}

fn show_solution(goal: SliderGoal) -> Effects {
    SessionWork::new(move |_, watch| Ok(goal.solution(watch)?)).then_in(
        |view: &mut LessonsView, solution, context| {
            if let Some(attempt) = &mut view.attempt {
                if let Some(solution) = solution {
                    attempt.exercise = Ok(Exercise::Reach(solution.into()));
                }
                attempt.reveal();
            }
            view.remember(context)
        },
    )
}

/// A lesson's formula keeps the lesson's rules.
fn formula_request(exercise: &Exercise) -> Option<ViewRequest> {
    let formula = |experiment: &Experiment| ViewRequest::ShowFormula {
        experiment: experiment.clone().into(),
        keeps_rules: true,
    };
    Some(match exercise {
        Exercise::Reach(goal) => formula(&goal.experiment),
        Exercise::Guess(guess) => match &guess.given {
            GivenFacts::Formula(experiment) => formula(experiment),
            GivenFacts::Matchup { .. } | GivenFacts::Dice(_) => return None,
            GivenFacts::Calculation(..) => {
                let (steps, index) = (guess.working.clone(), guess.working.len().saturating_sub(1));
                ViewRequest::ShowStep { steps, index, keeps_rules: true }
            }
        },
        _ => return None,
    })
}
