//! Many pupils' progress, side by side.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::ListedLesson;
use super::progress::PROGRESS;
use crate::store::{
    DrillScore, Error, Format, LessonKey, LessonRecord, Library, Progress, Standing, Words,
};

pub struct Pupil {
    pub name: String,
    pub folder: PathBuf,
    /// By the lesson's id.
    pub lessons: BTreeMap<String, LessonRecord>,
    pub drills: Vec<DrillScore>,
    pub has_progress: bool,
    /// Why the progress could not be read.
    pub error: Option<Error>,
}

pub struct HardStep {
    pub lesson: String,
    /// From 0.
    pub step: usize,
    /// Pupils who answered it wrongly or had it revealed, and all who came to it.
    pub stumbled: usize,
    pub met: usize,
    pub wrong: u32,
    /// The wrong answer that most pupils gave, and how many did.
    pub usual_answer: Option<(String, usize)>,
}

pub struct Class {
    pub pupils: Vec<Pupil>,
    /// Those that anyone has begun, by id, with their titles. The built-in ones come first.
    pub lessons: IndexMap<String, Words>,
}

fn progress_path(folder: &Path) -> PathBuf {
    Library::new(Some(folder.into())).state(PROGRESS)
}

/// A teacher's file lies in another place on each pupil's machine, so only a folder inside the
/// saves tells two lessons apart.
fn id_of(LessonKey { name, folder }: &LessonKey) -> String {
    match folder.as_deref().map(|it| it.replace('\\', "/")) {
        Some(folder) if !folder.is_empty() && !folder.starts_with('/') && !folder.contains(':') => {
            format!("{folder}/{name}")
        }
        _ => name.clone(),
    }
}

impl Pupil {
    fn read(folder: PathBuf, built_ins: &[ListedLesson]) -> Pupil {
        let real = folder.canonicalize().unwrap_or_else(|_| folder.clone());
        let mut names = real.iter().rev().map(|it| it.to_string_lossy());
        let name = names
            .find(|it| !["saves", "tiltyard"].contains(&&**it))
            .unwrap_or_default()
            .into_owned();
        let has_progress = progress_path(&folder).exists();
        let (progress, error) =
            match has_progress.then(|| Progress::load(&progress_path(&folder))).transpose() {
                Ok(progress) => (progress.unwrap_or_default(), None),
                Err(error) => (Progress::default(), Some(error)),
            };
        let mut lessons = BTreeMap::<_, LessonRecord>::new();
        for (key, mut record) in progress.lessons {
            if let Some(ListedLesson { lesson, .. }) = built_ins.iter().find(|it| it.key == key) {
                (record.title, record.length) = (lesson.title.clone(), Some(lesson.steps.len()));
            }
            // Of one lesson that was opened from two places, the further try counts.
            let solved = |it: &LessonRecord| it.standing(Standing::Solved).count();
            if lessons.get(&id_of(&key)).is_none_or(|known| solved(known) <= solved(&record)) {
                lessons.insert(id_of(&key), record);
            }
        }
        Pupil { name, folder, lessons, drills: progress.drills, has_progress, error }
    }
}

/// A folder that holds pupils' folders stands for them all.
fn pupils_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).map_err(|error| Error::unreadable(folder, &error))?;
    let is_visible = |path: &PathBuf| {
        path.is_dir() && !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
    };
    let own = |folder: PathBuf| {
        Some(folder.join("saves")).filter(|it| progress_path(it).exists()).unwrap_or(folder)
    };
    let mut inside =
        Vec::from_iter(entries.flatten().map(|it| it.path()).filter(is_visible).map(own));
    inside.sort();
    let folder = own(folder.into());
    let is_a_class =
        !progress_path(&folder).exists() && inside.iter().any(|it| progress_path(it).exists());
    Ok(if is_a_class { inside } else { vec![folder] })
}

impl Class {
    pub fn read(folders: &[PathBuf]) -> Result<Class, Error> {
        let built_ins = ListedLesson::built_ins();
        let folders =
            folders.iter().map(|it| pupils_in(it)).collect::<Result<Vec<_>, _>>()?.concat();
        let mut pupils = Vec::from_iter(folders.into_iter().map(|it| Pupil::read(it, &built_ins)));
        // An older record does not say how long its lesson is, but another pupil's may.
        let mut known = IndexMap::<String, (Words, Option<usize>)>::new();
        for (id, record) in pupils.iter().flat_map(|it| &it.lessons) {
            let entry = known.entry(id.clone()).or_default();
            if entry.1.is_none() {
                *entry = (record.title.clone(), record.length);
            }
        }
        for (id, record) in pupils.iter_mut().flat_map(|it| &mut it.lessons) {
            record.length = record.length.or(known[id].1);
        }
        known.sort_by_cached_key(|id, _| {
            (built_ins.iter().position(|it| it.key.name == *id).unwrap_or(usize::MAX), id.clone())
        });
        Ok(Class {
            pupils,
            lessons: known.into_iter().map(|(id, (title, _))| (id, title)).collect(),
        })
    }

    /// Those at which anyone stumbled, the worst first.
    pub fn hard_steps(&self) -> Vec<HardStep> {
        let mut by_step = BTreeMap::<_, Vec<_>>::new();
        for (id, record) in self.pupils.iter().flat_map(|it| &it.lessons) {
            record.steps.iter().for_each(|(step, it)| {
                by_step.entry((self.lessons.get_index_of(id), *step, id)).or_default().push(it)
            });
        }
        let mut all = Vec::from_iter(by_step.into_iter().map(|((_, step, id), records)| {
            let answers = records.iter().flat_map(|it| &it.wrong_answers);
            let counted = answers.map(|answer| {
                (
                    answer.clone(),
                    records.iter().filter(|it| it.wrong_answers.contains(answer)).count(),
                )
            });
            HardStep {
                lesson: id.clone(),
                step,
                stumbled: records.iter().filter(|it| it.wrong + it.reveals > 0).count(),
                met: records.len(),
                wrong: records.iter().fold(0, |sum, it| it.wrong.saturating_add(sum)),
                usual_answer: counted.rev().max_by_key(|(_, count)| *count),
            }
        }));
        all.retain(|it| it.stumbled > 0);
        all.sort_by_key(|it| std::cmp::Reverse((it.stumbled, it.wrong)));
        all
    }
}
