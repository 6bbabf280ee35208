//! Which steps of each lesson have been passed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Format;
use super::formats::{VERSION, version_field};
use crate::form::{Problem, Shape, field, list_of, optional, record, whole};
use crate::games::Game;

/// Tells a lesson from every other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LessonKey {
    /// Of its file, or of a built-in lesson.
    pub name: String,
    /// Inside the saves folder it is relative, so that the saves can be moved. A built-in lesson
    /// has none, and neither has any in a file that knows lessons by name alone.
    pub folder: Option<String>,
}

/// Steps count from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub BTreeMap<LessonKey, BTreeSet<usize>>);

#[derive(Serialize, Deserialize)]
struct LessonTaken {
    #[serde(flatten)]
    key: LessonKey,
    /// So many from the start, without a gap.
    passed: usize,
    /// Those after a gap, counted from 1.
    also: Vec<usize>,
}

impl Progress {
    /// What was kept by name alone counts for a lesson of that name, until one of them goes on
    /// from it.
    pub fn passed(&self, key: &LessonKey) -> BTreeSet<usize> {
        let mut namesakes = self.0.iter().filter(|(other, _)| other.name == key.name);
        let by_name = match (namesakes.next(), namesakes.next()) {
            (Some((only, steps)), None) if only.folder.is_none() => Some(steps),
            _ => None,
        };
        self.0.get(key).or(by_name).cloned().unwrap_or_default()
    }

    /// It never goes back.
    pub fn note(&mut self, key: LessonKey, steps: impl IntoIterator<Item = usize>) {
        let mut passed = self.passed(&key);
        passed.extend(steps);
        self.0.insert(key, passed);
    }
}

impl Format for Progress {
    const TELLING_FIELD: &'static str = "lessons";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let taken = [
                field("name", Shape::Text(255)).required(""),
                field("folder", optional(Shape::Text(4096))),
                field("passed", whole(0, 1000)),
                field("also", list_of(whole(1, 1000), 1000)),
            ];
            record(
                "Progress",
                [version_field(), field("lessons", list_of(record("Taken", taken), 10_000))],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<Progress, Vec<Problem>> {
        let all = Vec::<LessonTaken>::deserialize(&file["lessons"])
            .map_err(|error| vec![Problem::misfit(&error)])?;
        let entry = |LessonTaken { key, passed, also }| {
            (key, (0..passed).chain(also.into_iter().map(|step| step - 1)).collect())
        };
        Ok(Progress(all.into_iter().map(entry).collect()))
    }

    fn to_file(&self) -> Value {
        let taken = |(key, steps): (&LessonKey, &BTreeSet<usize>)| {
            let passed = (0..).take_while(|step| steps.contains(step)).count();
            LessonTaken {
                key: key.clone(),
                passed,
                also: steps.range(passed..).map(|step| step + 1).collect(),
            }
        };
        json!({"version": VERSION, "lessons": Vec::from_iter(self.0.iter().map(taken))})
    }
}
