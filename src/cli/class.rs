//! `tiltyard class`: how each pupil is getting on.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::html::PageStyle;
use super::output::joined;
use crate::lessons::{Class, HardStep, Pupil};
use crate::message::msg;
use crate::report::{class_page, lesson_title};
use crate::store::{DrillScore, LessonRecord, Standing, StepRecord};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    output: PageStyle,
}

fn figures(record: &LessonRecord) -> Value {
    let count = |standing| record.standing(standing).count();
    let sum =
        |of: fn(&StepRecord) -> u32| record.steps.values().map(|it| u64::from(of(it))).sum::<u64>();
    json!({
        "steps": record.length,
        "solved": count(Standing::Solved),
        "revealed": count(Standing::Revealed),
        "skipped": count(Standing::Skipped),
        "attempts": sum(|it| it.attempts),
        "wrong": sum(|it| it.wrong),
        "done": record.length == Some(count(Standing::Solved)),
    })
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, class) = (&context.voice, Class::read(&args.folders)?);
    for Pupil { folder, .. } in class.pupils.iter().filter(|it| !it.has_progress) {
        context.warn(&msg!("problem-no-progress", folder = folder.display().to_string()));
    }
    let lesson = |id: &String, record: &LessonRecord| {
        joined(json!({"id": id, "title": lesson_title(&class, id, voice)}), figures(record))
    };
    let drill = |it: &DrillScore| json!({"formula": it.formula, "difficulty": <&str>::from(it.difficulty).to_lowercase(), "seed": it.seed, "asked": it.asked, "right": it.right});
    let pupil = |it: &Pupil| {
        json!({
            "name": it.name,
            "folder": it.folder.to_string_lossy(),
            "lessons": Value::from_iter(class.lessons.keys().filter_map(|id| Some(lesson(id, it.lessons.get(id)?)))),
            "drills": Value::from_iter(it.drills.iter().map(drill)),
            "error": it.error.as_ref().map(|error| voice.brief(error)),
        })
    };
    let hard = |it: HardStep| {
        json!({
            "lesson": it.lesson,
            "step": it.step + 1,
            "stumbled": it.stumbled,
            "met": it.met,
            "wrong": it.wrong,
            "usual_answer": it.usual_answer.map(|(answer, _)| answer),
        })
    };
    let json = json!({"pupils": Value::from_iter(class.pupils.iter().map(pupil)), "hardest": Value::from_iter(class.hard_steps().into_iter().map(hard))});
    // A spreadsheet would take `3/4` for a date, so each cell is one number.
    let row = |it: &Pupil| {
        let solved = class.lessons.keys().map(|id| {
            (id.clone(), json!(it.lessons.get(id).map(|it| it.standing(Standing::Solved).count())))
        });
        let total = |key: &str| {
            (
                key.to_owned(),
                json!(it.lessons.values().filter_map(|it| figures(it)[key].as_u64()).sum::<u64>()),
            )
        };
        let drilled = |key: &str| {
            (
                format!("drill_{key}"),
                json!(it.drills.iter().filter_map(|it| drill(it)[key].as_u64()).sum::<u64>()),
            )
        };
        let cells = solved
            .chain(["solved", "revealed", "skipped", "attempts", "wrong"].map(total))
            .chain(["asked", "right"].map(drilled));
        joined(
            json!({"name": it.name}),
            cells
                .map(|(key, cell)| (key, if it.error.is_some() { Value::Null } else { cell }))
                .collect(),
        )
    };
    args.output.print(
        class_page(&class, voice),
        json,
        class.pupils.iter().map(row).collect(),
        context,
    )
}
