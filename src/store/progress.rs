//! How a learner has fared in each lesson, and in drills.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Format;
use super::formats::{VERSION, typed, version_field};
use super::lesson::{Words, words};
use crate::form::{Problem, Shape, choice, field, list_of, optional, record, whole};
use crate::games::Game;
use crate::lab::Difficulty;

/// Tells a lesson from every other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LessonKey {
    /// Of its file, or of a built-in lesson.
    pub name: String,
    /// Inside the saves folder it is relative, so that the saves can be moved. A built-in lesson
    /// has none, and neither has any in a file that knows lessons by name alone.
    pub folder: Option<String>,
}

/// The best that has come of a step. Only a solved one counts.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantNames,
)]
pub enum Standing {
    #[default]
    Open,
    Skipped,
    Revealed,
    Solved,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepRecord {
    pub standing: Standing,
    /// Answers that were given, right or wrong.
    pub attempts: u32,
    pub wrong: u32,
    pub reveals: u32,
    /// The latest, as they were typed.
    pub wrong_answers: Vec<String>,
}

impl StepRecord {
    pub const MOST_COUNTED: u32 = 1_000_000;
    pub const ANSWERS_KEPT: usize = 5;
    pub const LONGEST_ANSWER: usize = 40;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonRecord {
    /// So that a teacher can read the record without the lesson. Older files have neither.
    pub title: Words,
    pub length: Option<usize>,
    /// From 0.
    pub steps: BTreeMap<usize, StepRecord>,
}

impl LessonRecord {
    /// The steps that stand so.
    pub fn standing(&self, standing: Standing) -> impl Iterator<Item = usize> {
        let is_there = |step: &usize| self.length.is_none_or(|length| *step < length);
        self.steps
            .iter()
            .filter(move |(_, it)| it.standing == standing)
            .map(|(step, _)| *step)
            .filter(is_there)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillScore {
    pub formula: String,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub asked: u32,
    /// At the first try.
    pub right: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub lessons: BTreeMap<LessonKey, LessonRecord>,
    /// The oldest first.
    pub drills: Vec<DrillScore>,
}

#[derive(Serialize, Deserialize)]
struct LessonTaken {
    #[serde(flatten)]
    key: LessonKey,
    title: Words,
    length: Option<usize>,
    /// So many from the start are solved, without a gap.
    passed: usize,
    /// Those after a gap, counted from 1.
    also: Vec<usize>,
    /// Those of which there is more to say.
    steps: Vec<StepTaken>,
}

#[derive(Serialize, Deserialize)]
struct StepTaken {
    /// From 1.
    step: usize,
    #[serde(flatten)]
    record: StepRecord,
}

impl Progress {
    pub const DRILLS_KEPT: usize = 1000;

    /// What was kept by name alone counts for a lesson of that name, until one of them goes on
    /// from it.
    pub fn of(&self, key: &LessonKey) -> Option<&LessonRecord> {
        let mut namesakes = self.lessons.iter().filter(|(other, _)| other.name == key.name);
        let by_name = match (namesakes.next(), namesakes.next()) {
            (Some((only, record)), None) if only.folder.is_none() => Some(record),
            _ => None,
        };
        self.lessons.get(key).or(by_name)
    }

    pub fn step(&self, key: &LessonKey, step: usize) -> StepRecord {
        self.of(key).and_then(|it| it.steps.get(&step)).cloned().unwrap_or_default()
    }
}

impl Format for Progress {
    const TELLING_FIELD: &'static str = "lessons";
    const MOST_MEBIBYTES: u32 = 16;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let count = |key| field(key, whole(0, StepRecord::MOST_COUNTED as i32));
            let step = [
                field("step", whole(1, 1000)).required(1),
                field("standing", choice::<Standing>()),
                count("attempts"),
                count("wrong"),
                count("reveals"),
                field(
                    "wrong_answers",
                    list_of(Shape::Text(StepRecord::LONGEST_ANSWER), StepRecord::ANSWERS_KEPT),
                ),
            ];
            let drill = [
                field("formula", Shape::Text(255)).required(""),
                field("difficulty", choice::<Difficulty>()).required("Normal"),
                field("seed", Shape::Seed),
                count("asked"),
                count("right"),
            ];
            let taken = [
                field("name", Shape::Text(255)).required(""),
                field("folder", optional(Shape::Text(4096))),
                words("title", 60),
                field("length", optional(whole(1, 1000))),
                field("passed", whole(0, 1000)),
                field("also", list_of(whole(1, 1000), 1000)),
                field("steps", list_of(record("Step", step), 1000)),
            ];
            record(
                "Progress",
                [
                    version_field(),
                    field("lessons", list_of(record("Taken", taken), 10_000)),
                    field("drills", list_of(record("Drill", drill), Progress::DRILLS_KEPT)),
                ],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<Progress, Vec<Problem>> {
        let entry = |LessonTaken { key, title, length, passed, also, steps }| {
            let mut steps =
                BTreeMap::from_iter(steps.into_iter().map(|it| (it.step - 1, it.record)));
            for step in (0..passed).chain(also.into_iter().map(|step| step - 1)) {
                steps.entry(step).or_default().standing = Standing::Solved;
            }
            (key, LessonRecord { title, length, steps })
        };
        let lessons = typed::<Vec<LessonTaken>>(&file["lessons"])?.into_iter().map(entry).collect();
        Ok(Progress { lessons, drills: typed(&file["drills"])? })
    }

    fn to_file(&self) -> Value {
        let taken = |(key, LessonRecord { title, length, steps }): (&LessonKey, &LessonRecord)| {
            let is_solved =
                |step: &usize| steps.get(step).is_some_and(|it| it.standing == Standing::Solved);
            let (passed, plain) = (
                (0..).take_while(is_solved).count(),
                StepRecord { standing: Standing::Solved, ..StepRecord::default() },
            );
            let also = steps
                .range(passed..)
                .map(|(step, _)| *step)
                .filter(is_solved)
                .map(|step| step + 1)
                .collect();
            let steps = steps
                .iter()
                .filter(|(_, it)| **it != plain)
                .map(|(step, it)| StepTaken { step: step + 1, record: it.clone() });
            LessonTaken {
                key: key.clone(),
                title: title.clone(),
                length: *length,
                passed,
                also,
                steps: steps.collect(),
            }
        };
        json!({"version": VERSION, "lessons": Vec::from_iter(self.lessons.iter().map(taken)), "drills": self.drills})
    }
}
