//! `tiltyard worksheet`: a lesson or a drill on paper, in a version for each pupil.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::progress_bar;
use super::learn::DrillSize;
use super::output::{print, print_json};
use crate::engine::Watch;
use crate::lab::Experiment;
use crate::lessons::{Exercise, ListedLesson, NumberQuestion, SetStep};
use crate::message::msg;
use crate::report::{Page, Question, Worksheet};
use crate::store::Error;
use crate::text::{page_title, printable, tr};

const MOST_PUPILS: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE_OR_NAME", required_unless_present = "drill", conflicts_with_all = ["drill", "length", "difficulty"])]
    lesson: Option<PathBuf>,
    #[arg(long, value_name = "FORMULA")]
    drill: Option<String>,
    #[command(flatten)]
    size: DrillSize,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_PUPILS as i64))]
    pupils: u8,
    #[arg(long, value_name = "NAME", num_args = 1..=MOST_PUPILS, value_delimiter = ',', conflicts_with = "pupils")]
    names: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "html")]
    key: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// Gives the steps of a version.
type Source = Box<dyn Fn(u64) -> Result<Vec<SetStep>, Error>>;

fn source(args: &Args, context: &Context) -> Result<(String, Source), CommandError> {
    if let Some(name) = &args.lesson {
        let file = ListedLesson::named(name, &context.library)?;
        let title = printable(context.voice.words(&file.lesson.title));
        return Ok((
            title,
            Box::new(move |version| {
                (0..file.lesson.steps.len())
                    .map(|step| file.step(step, version, &Watch::default()))
                    .collect()
            }),
        ));
    }
    if args.size.length == 0 {
        return Err(CommandError::Usage(msg!("usage-endless-worksheet")));
    }
    let drill =
        args.size.drill(args.drill.as_deref().unwrap_or_default(), args.seed.into(), context)?;
    let title = page_title(&context.voice, &Experiment::example(&drill.page));
    Ok((
        title,
        Box::new(move |version| {
            let question = |number| {
                Ok(Exercise::Guess(
                    NumberQuestion::of_drill(&drill, (version << 10) + number)?.into(),
                )
                .into())
            };
            (0..drill.length.into()).map(question).collect()
        }),
    ))
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, (title, steps_of)) = (&context.voice, source(args, context)?);
    let numbered =
        (1..=args.pupils).map(|number| tr!(voice, "worksheet-version", number = i32::from(number)));
    let names: Vec<_> = if args.names.is_empty() {
        numbered.collect()
    } else {
        args.names.iter().map(|it| printable(it.trim())).collect()
    };
    let (mut sheets, mut left_out, bar) =
        (Vec::<Worksheet>::new(), 0, progress_bar(names.len() as u64));
    for (name, version) in names.into_iter().zip(1 + 1009 * u64::from(args.seed)..) {
        let all: Vec<_> = steps_of(version)?
            .iter()
            .map(|it| Question::of(it, voice, &Watch::default()))
            .collect::<Result<_, _>>()?;
        left_out = all.iter().filter(|it| it.is_none()).count();
        sheets.push(Worksheet { name, questions: all.into_iter().flatten().collect() });
        bar.inc(1);
    }
    bar.finish_and_clear();
    sheets
        .iter()
        .flat_map(|it| &it.questions)
        .find(|it| it.answer.is_some())
        .ok_or_else(|| msg!("error-nothing-to-print"))?;
    let repeats = (0..sheets.len())
        .filter(|&later| sheets[..later].iter().any(|it| it.is_like(&sheets[later])))
        .count();
    let warnings = [("problem-left-off-paper", left_out), ("problem-repeated-versions", repeats)];
    warnings
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .for_each(|(id, count)| context.warn(&msg!(id, count)));

    let pages = Vec::from_iter(sheets.iter().map(|it| it.page(&title, voice)));
    let keys = Vec::from_iter(sheets.iter().map(|it| it.key(&title, voice)));
    if let Some(path) = &args.html {
        write(path, args.key.clone(), [&pages, &keys], context)?;
    }
    match (args.json, &args.html) {
        (true, _) => print_json(
            &json!({"title": title, "versions": Value::from_iter(sheets.iter().map(sheet_json))}),
        ),
        (false, None) => print(
            &Vec::from_iter(pages.iter().chain(&keys).map(|it| it.text().join("\n")))
                .join("\n\n\n"),
        ),
        (false, Some(_)) => Ok(()),
    }
}

/// The key is a file of its own, so that it is not handed out with the sheets.
fn write(
    path: &Path,
    key: Option<PathBuf>,
    [pages, keys]: [&[Page]; 2],
    context: &Context,
) -> Done {
    let key = key.unwrap_or_else(|| {
        path.with_file_name(format!("{}-key.html", path.file_stem().unwrap_or_default().display()))
    });
    if key == path {
        return Err(CommandError::Usage(msg!(
            "usage-conflict",
            argument = "--key",
            other = "--html"
        )));
    }
    Page::write_all(pages, path, &context.voice)?;
    Page::write_all(keys, &key, &context.voice)?;
    context.tell(&msg!(
        "worksheet-written",
        path = path.display().to_string(),
        key = key.display().to_string()
    ));
    Ok(())
}

fn sheet_json(sheet: &Worksheet) -> Value {
    let question = |it: &Question| {
        let lines =
            Page::new(String::new(), it.blocks.clone(), []).lines().into_iter().map(|it| it.text);
        Some(
            json!({"text": Vec::from_iter(lines).join("\n"), "answer": it.answer.as_ref()?, "value": it.value}),
        )
    };
    json!({"name": sheet.name, "questions": Value::from_iter(sheet.questions.iter().filter_map(question))})
}
