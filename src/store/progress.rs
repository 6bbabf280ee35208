//! How far each lesson has been taken.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Value, json};

use super::Format;
use super::formats::{VERSION, version_field};
use crate::form::{Problem, Shape, field, list_of, record, whole};

/// The steps passed, by the name of the lesson's file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub BTreeMap<String, usize>);

impl Progress {
    /// It never goes back.
    pub fn note(&mut self, lesson: String, passed: usize) {
        let known = self.0.entry(lesson).or_default();
        *known = passed.max(*known);
    }
}

impl Format for Progress {
    const TELLING_FIELD: &'static str = "lessons";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let taken =
                [field("name", Shape::Text(255)).required(""), field("passed", whole(0, 1000))];
            record(
                "Progress",
                [version_field(), field("lessons", list_of(record("Taken", taken), 10_000))],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value) -> Result<Progress, Vec<Problem>> {
        let taken =
            |it: &Value| Some((it["name"].as_str()?.into(), it["passed"].as_u64()? as usize));
        Ok(Progress(file["lessons"].as_array().into_iter().flatten().filter_map(taken).collect()))
    }

    fn to_file(&self) -> Value {
        let lessons = self.0.iter().map(|(name, passed)| json!({"name": name, "passed": passed}));
        json!({"version": VERSION, "lessons": Value::from_iter(lessons)})
    }
}
