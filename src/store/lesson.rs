//! A lesson, as its file has it. It holds no answers: the engine works them out.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Format;
use super::formats::{VERSION, version_field};
use crate::form::{
    Field, Problem, Shape, field, flag, list_of, optional, real, record, variant, whole,
};
use crate::games::Game;
use crate::message::msg;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: Words,
    pub steps: Vec<LessonStep>,
}

/// Either language may be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Words {
    pub en: String,
    pub ru: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonStep {
    pub say: Words,
    pub task: Assignment,
    /// Shown with the working.
    pub then: Words,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Assignment {
    Read,
    Predict {
        formula: String,
        given: Vec<String>,
        within: Option<f64>,
    },
    Reach {
        formula: String,
        given: Vec<String>,
        change: Vec<String>,
        goal: Goal,
        barely: bool,
    },
    /// One step of a calculation, from those before it.
    Follow {
        fight: LessonFight,
        step: String,
        occurrence: usize,
    },
    Odds {
        fight: LessonFight,
        within: f64,
    },
    Win {
        fight: LessonFight,
    },
}

/// A chance is in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonFight {
    pub a: String,
    pub b: String,
    pub set: Vec<String>,
    pub seed: u64,
}

fn words(key: &'static str, longest: usize) -> Field {
    field(key, record("Words", ["en", "ru"].map(|lang| field(lang, Shape::Text(longest)))))
}

fn assignment() -> Shape {
    let word = |key| field(key, Shape::Text(255)).required("");
    let lines = |key| field(key, list_of(Shape::Text(2000), 64));
    let number = || real(-1e9, 1e9, 1.0);
    let staging = [word("a"), word("b"), lines("set"), field("seed", Shape::Seed).or(1)];
    let fight = || field("fight", record("Staging", staging.clone())).required(Value::Null);
    let goal = Shape::Choice(vec![variant("AtLeast", number()), variant("AtMost", number())]);
    let change = Shape::List { item: Shape::Name.into(), min: 1, max: 3 };
    let task = |name, fields: Vec<Field>| variant(name, record(name, fields));
    Shape::Choice(vec![
        variant("Read", None),
        task(
            "Predict",
            vec![word("formula"), lines("given"), field("within", optional(real(0.0, 1e9, 1.0)))],
        ),
        task(
            "Reach",
            vec![
                word("formula"),
                lines("given"),
                field("change", change).required(Value::Null),
                field("goal", goal).required(Value::Null),
                field("barely", flag()),
            ],
        ),
        task("Follow", vec![fight(), word("step"), field("occurrence", whole(1, 1000))]),
        task("Odds", vec![fight(), field("within", real(1.0, 50.0, 1.0)).or(10)]),
        task("Win", vec![fight()]),
    ])
}

impl Format for Lesson {
    const TELLING_FIELD: &'static str = "steps";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let step = [
                words("say", 4000).required(Value::Null),
                field("task", assignment()),
                words("then", 4000),
            ];
            let steps = Shape::List { item: record("Step", step).into(), min: 1, max: 100 };
            record(
                "Lesson",
                [
                    version_field(),
                    words("title", 60).required(Value::Null),
                    field("steps", steps).required(Value::Null),
                ],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<Lesson, Vec<Problem>> {
        let lesson = Lesson::deserialize(file).map_err(|error| vec![Problem::misfit(&error)])?;
        if [&lesson.title.en, &lesson.title.ru].iter().all(|title| title.trim().is_empty()) {
            return Err(vec![Problem::at("title", msg!("problem-no-title"))]);
        }
        Ok(lesson)
    }

    fn to_file(&self) -> Value {
        json!({"version": VERSION, "title": self.title, "steps": self.steps})
    }
}
