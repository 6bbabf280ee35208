//! A lesson, as its file has it. But for multiple choice, it holds no answers: the engine works
//! them out.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Format;
use super::formats::{VERSION, version_field};
use crate::form::{
    Field, KeyKind, Problem, Shape, field, flag, list_of, optional, real, record, variant, whole,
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
    /// Shown after a wrong answer, or when it is asked for.
    pub hint: Words,
    /// Each `{name}` in the step stands for one of its numbers: the first, and the next each time
    /// that the step needs new ones.
    pub numbers: Vec<(String, Vec<f64>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offered {
    pub say: Words,
    pub right: bool,
    /// For one who picks it wrongly.
    pub hint: Words,
}

/// Rolls that an expression may use more than once, each by its name.
pub type NamedRolls = Vec<(String, String)>;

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
        /// Whether the fighters' numbers are shown.
        show: bool,
    },
    Win {
        fight: LessonFight,
    },
    Choose {
        options: Vec<Offered>,
    },
    /// The chance of a condition, or else the average.
    Dice {
        is: String,
        rolls: NamedRolls,
        within: Option<f64>,
    },
    /// Of an expression or else of a fight.
    Trials {
        is: Option<String>,
        rolls: NamedRolls,
        fight: Option<LessonFight>,
        seed: u64,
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

pub(super) fn words(key: &'static str, longest: usize) -> Field {
    field(key, record("Words", ["en", "ru"].map(|lang| field(lang, Shape::Text(longest)))))
}

fn named(value: Shape, max: usize) -> Shape {
    Shape::Named { keys: KeyKind::Stat, value: value.into(), max }
}

fn assignment() -> Shape {
    let word = |key| field(key, Shape::Text(255)).required("");
    let lines = |key| field(key, list_of(Shape::Text(2000), 64));
    let number = || real(-1e9, 1e9, 1.0);
    let staging = [word("a"), word("b"), lines("set"), field("seed", Shape::Seed).or(1)];
    let fight = || field("fight", record("Staging", staging.clone())).required(Value::Null);
    let goal = Shape::Choice(vec![variant("AtLeast", number()), variant("AtMost", number())]);
    let change = Shape::List { item: Shape::Name.into(), min: 1, max: 3 };
    let option =
        [words("say", 400).required(Value::Null), field("right", flag()), words("hint", 1000)];
    let options = Shape::List { item: record("Option", option).into(), min: 2, max: 9 };
    let rolls = || field("rolls", named(Shape::Text(1000), 4));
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
        task(
            "Odds",
            vec![fight(), field("within", real(1.0, 50.0, 1.0)).or(10), field("show", flag())],
        ),
        task("Win", vec![fight()]),
        task("Choose", vec![field("options", options).required(Value::Null)]),
        task(
            "Dice",
            vec![
                field("is", Shape::Text(1000)).required(""),
                rolls(),
                field("within", optional(real(0.0, 1e9, 1.0))),
            ],
        ),
        task(
            "Trials",
            vec![
                field("is", optional(Shape::Text(1000))),
                rolls(),
                field("fight", optional(record("Staging", staging.clone()))),
                field("seed", Shape::Seed).or(1),
            ],
        ),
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
                words("hint", 1000),
                field(
                    "numbers",
                    named(Shape::List { item: real(-1e9, 1e9, 1.0).into(), min: 1, max: 100 }, 16),
                ),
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
