//! The built-in lessons, and a teacher's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::exercise::{Exercise, SetStep};
use super::variation::set_step;
use super::winnable::{TRIES, is_ever_won};
use crate::engine::{Stopped, Watch};
use crate::form::Problem;
use crate::games::{Game, Loadout};
use crate::message::{Message, list, msg};
use crate::notation::{Fault, ScannedText};
use crate::store::{
    Contents, DecodedFile, Error, Format, Lesson, LessonKey, Library, Listed, Origin, read_file,
};

static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

/// A lesson, and where it came from.
#[derive(Clone, Debug)]
pub struct ListedLesson {
    /// Progress is kept under it.
    pub key: LessonKey,
    pub lesson: Lesson,
    source: DecodedFile,
    /// Its file, beside which its own fighters and games are looked for. A built-in lesson has none.
    place: Option<(PathBuf, Library)>,
}

impl ListedLesson {
    /// Their files are numbered for their order, and the number is no part of the name.
    pub fn built_ins() -> Vec<ListedLesson> {
        let shelved = |file: &include_dir::File<'_>| {
            let name = file.path().file_stem()?.to_str()?.split_once('-')?.1;
            let source = DecodedFile { name: name.into(), text: file.contents_utf8()?.into() };
            Some(ListedLesson {
                key: LessonKey { name: name.into(), folder: None },
                lesson: Lesson::read(&source).ok()?,
                source,
                place: None,
            })
        };
        LESSONS.files().filter_map(shelved).collect()
    }

    /// Those in the saves folder.
    pub fn saved(library: &Library, watch: &Watch) -> Result<Vec<ListedLesson>, Stopped> {
        let lessons = library.saved(watch).filter_map(|listed| match listed {
            Listed { origin: Origin::File(path), contents: Ok(Contents::Lesson(_)) } => {
                ListedLesson::load(&path, library).ok()
            }
            _ => None,
        });
        let lessons = lessons.collect();
        watch.go_on().map(|()| lessons)
    }

    pub fn load(path: &Path, library: &Library) -> Result<ListedLesson, Error> {
        let source = read_file(path, Lesson::MOST_MEBIBYTES, library.encoding)?;
        Ok(ListedLesson {
            key: key_of(path, library),
            lesson: Lesson::read(&source)?,
            source,
            place: Some((path.into(), library.clone())),
        })
    }

    /// A path, a saved file's name, or a built-in lesson's.
    pub fn named(name: &Path, library: &Library) -> Result<ListedLesson, Error> {
        if let Some(path) = library.file_named::<Lesson>(name) {
            return ListedLesson::load(&path, library);
        }
        let (name, all) = (name.to_string_lossy(), ListedLesson::built_ins());
        let known = list(all.iter().map(|it| &it.key.name));
        all.into_iter()
            .find(|it| it.key.name.eq_ignore_ascii_case(&name))
            .ok_or(msg!("error-no-lesson", name = &*name, known).into())
    }

    fn fighter(&self, name: &str) -> Result<Loadout, Problem> {
        let beside = |file: String| {
            let (path, library) = self.place.as_ref()?;
            Some(library.load(&Some(path.parent()?.join(file)).filter(|it| it.is_file())?))
        };
        let found = beside(name.into()).or_else(|| beside(format!("{name}.ron")));
        found
            .unwrap_or_else(|| Library::built_in(name))
            .map_err(|error| as_problem(error, "problem-bad-fighter"))
    }

    fn games_of(&self, formula: &str) -> Result<Vec<Arc<Game>>, Problem> {
        let Some((path, library)) = &self.place else { return Ok(Vec::new()) };
        library
            .games_of_formula(formula, Some(path))
            .map_err(|error| as_problem(error, "problem-bad-game").under("formula"))
    }

    /// Each problem comes with its step.
    fn error(&self, problems: Vec<(usize, Problem)>) -> Error {
        let text = ScannedText::scan(&self.source.text);
        let located = |(step, problem): (usize, Problem)| {
            let problem = problem.under("task").under(&step.to_string()).under("steps");
            text.as_ref().map_or_else(Fault::clone, |text| text.locate(problem))
        };
        Error::InFile(self.source.clone(), problems.into_iter().map(located).collect())
    }

    fn set_up(&self, step: usize, variation: u64, watch: &Watch) -> Result<SetStep, Problem> {
        set_step(
            &self.lesson.steps[step],
            variation,
            (&|name| self.fighter(name), &|formula| self.games_of(formula)),
            watch,
        )
    }

    /// Variation 0 is the step as it was written, and any other has new numbers.
    pub fn step(&self, step: usize, variation: u64, watch: &Watch) -> Result<SetStep, Error> {
        self.set_up(step, variation, watch).map_err(|problem| self.error(vec![(step, problem)]))
    }

    /// Every step must be ready to be asked with each of its numbers, and every goal within reach.
    /// It gives warnings, of fights that seem not to be winnable.
    pub fn check(&self) -> Result<Vec<Message>, Error> {
        let watch = Watch::default();
        let mut warnings = Vec::new();
        let mut problem =
            |step, variation| match self.set_up(step, variation, &watch).map(|it| it.exercise) {
                Ok(Exercise::Reach(reach)) if matches!(reach.solution(&watch), Ok(None)) => {
                    Some((step, Problem::at("goal", msg!("problem-out-of-reach"))))
                }
                Ok(Exercise::Win(fight)) if !is_ever_won(&fight.matchup, &watch) => {
                    warnings.push(msg!("lesson-never-won", step = step + 1, fights = TRIES as i64));
                    None
                }
                other => Some((step, other.err()?)),
            };
        let problems =
            Vec::from_iter(self.lesson.steps.iter().enumerate().filter_map(|(place, step)| {
                let variations =
                    step.numbers.iter().map(|(_, all)| all.len() as u64).max().unwrap_or(1);
                (0..variations).find_map(|variation| problem(place, variation))
            }));
        if problems.is_empty() { Ok(warnings) } else { Err(self.error(problems)) }
    }
}

/// `bad_file` is the message that names a file with faults.
fn as_problem(error: Error, bad_file: &str) -> Problem {
    match error {
        Error::Plain(message) => Problem::at("", message),
        Error::InFile(source, _) => Problem::at("", msg!(bad_file, file = source.name)),
    }
}

fn key_of(path: &Path, library: &Library) -> LessonKey {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let text = |path: &Path| path.to_string_lossy().replace(char::is_control, "");
    let (file, saves) = (real(path), real(&library.saves));
    let folder = file.parent().unwrap_or(&file);
    LessonKey {
        name: text(path.file_name().unwrap_or_default().as_ref()),
        folder: Some(text(folder.strip_prefix(saves).unwrap_or(folder))),
    }
}
