//! The page of a class: pupils by lesson, the hardest steps, and drills.

use super::page::Column::{Figures, Words};
use super::page::{Block, Chart, Page, Table};
use crate::analysis::Estimate;
use crate::lessons::{Class, HardStep, Pupil};
use crate::store::{LessonRecord, Standing};
use crate::text::{Voice, printable, tr};

const HARDEST: usize = 10;

pub fn lesson_title(class: &Class, id: &str, voice: &Voice) -> String {
    printable(Some(voice.words(&class.lessons[id])).filter(|it| !it.is_empty()).unwrap_or(id))
}

fn cell(record: Option<&LessonRecord>) -> String {
    let Some(record) = record else { return "·".into() };
    let (solved, length) = (record.standing(Standing::Solved).count(), record.length);
    let tick = if length == Some(solved) { "✓ " } else { "" };
    format!("{tick}{solved}/{}", length.map_or("?".into(), |it| it.to_string()))
}

fn by_lesson(class: &Class, voice: &Voice) -> Block {
    let row = |pupil: &Pupil| {
        let records = || pupil.lessons.values();
        let revealed: usize = records().map(|it| it.standing(Standing::Revealed).count()).sum();
        let wrong: u64 =
            records().flat_map(|it| it.steps.values()).map(|it| u64::from(it.wrong)).sum();
        let [right, asked] = [true, false].map(|is_right| {
            pupil
                .drills
                .iter()
                .map(|it| u64::from(if is_right { it.right } else { it.asked }))
                .sum::<u64>()
        });
        let figures = class.lessons.keys().map(|id| cell(pupil.lessons.get(id)));
        let figures = figures.chain([
            revealed.to_string(),
            wrong.to_string(),
            if asked > 0 { format!("{right}/{asked}") } else { String::new() },
        ]);
        [printable(&pupil.name)]
            .into_iter()
            .chain(figures.map(|it| if pupil.error.is_some() { "?".into() } else { it }))
            .collect()
    };
    let numbers = (1..=class.lessons.len()).map(|it| it.to_string());
    let figures = numbers
        .chain(["class-revealed", "class-wrong", "class-drills"].map(|id| voice.word(id)))
        .map(Figures);
    Table::new(
        [Words(tr!(voice, "class-pupil"))].into_iter().chain(figures),
        class.pupils.iter().map(row),
    )
    .block()
}

fn hardest(class: &Class, voice: &Voice) -> Vec<Block> {
    let (steps, name) = (class.hard_steps(), |it: &HardStep| {
        tr!(
            voice,
            "class-step",
            lesson = lesson_title(class, &it.lesson, voice),
            step = it.step + 1
        )
    });
    let steps = &steps[..steps.len().min(HARDEST)];
    let row = |it: &HardStep| {
        let usual = it
            .usual_answer
            .as_ref()
            .map(|(answer, count)| format!("{} ({count})", printable(answer)));
        vec![
            name(it),
            format!("{}/{}", it.stumbled, it.met),
            it.wrong.to_string(),
            usual.unwrap_or_default(),
        ]
    };
    let columns = [
        Words(tr!(voice, "class-step-heading")),
        Figures(tr!(voice, "class-stumbled")),
        Figures(tr!(voice, "class-wrong")),
        Words(tr!(voice, "class-usual-answer")),
    ];
    let share = |it: &HardStep| (name(it), Estimate::exact(it.stumbled as f64 / it.met as f64));
    match steps {
        [] => vec![Block::Text(tr!(voice, "class-no-hard-steps"))],
        _ => vec![
            Block::Heading(tr!(voice, "class-hardest")),
            Table::new(columns, steps.iter().map(row)).block(),
            Chart::of_shares(tr!(voice, "class-stumbled-axis"), None, steps.iter().map(share)),
        ],
    }
}

pub fn class_page(class: &Class, voice: &Voice) -> Page {
    let legend = class
        .lessons
        .keys()
        .zip(1..)
        .map(|(id, number)| format!("{number}.\u{a0}{}", lesson_title(class, id, voice)));
    let legend = Some(Vec::from_iter(legend).join(" · ")).filter(|it| !it.is_empty());
    let blocks = [by_lesson(class, voice)]
        .into_iter()
        .chain(legend.map(Block::Text))
        .chain(hardest(class, voice));
    let unread = class.pupils.iter().filter_map(|it| {
        Some(tr!(voice, "class-unread", name = &it.name, cause = voice.brief(it.error.as_ref()?)))
    });
    Page::new(
        tr!(voice, "class-title", count = class.pupils.len()),
        blocks,
        [tr!(voice, "class-method")].into_iter().chain(unread),
    )
}
