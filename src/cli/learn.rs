//! `tiltyard lesson` and `tiltyard drill`: the sandbox, opened at either.

use std::path::PathBuf;

use super::{CommandError, Context, calc};
use crate::lessons::ListedLesson;
use crate::tui::{App, fresh_seed};

#[derive(clap::Args)]
pub struct LessonArgs {
    #[arg(value_name = "FILE_OR_NAME")]
    lesson: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct DrillArgs {
    formula: String,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn lesson(args: &LessonArgs, mut app: App, context: &Context) -> Result<App, CommandError> {
    let shelved = args.lesson.as_ref().map(|name| ListedLesson::named(name, &context.library));
    app.show_lessons(shelved.transpose()?);
    Ok(app)
}

pub fn drill(args: &DrillArgs, mut app: App) -> Result<App, CommandError> {
    app.begin_drill(&calc::named(&args.formula)?.1.name, args.seed.unwrap_or_else(fresh_seed));
    Ok(app)
}
