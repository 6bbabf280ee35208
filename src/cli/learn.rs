//! `tiltyard lesson` and `tiltyard drill`: the sandbox, opened at either.

use std::path::PathBuf;

use super::calc;
use super::context::{CommandError, Context};
use crate::lab::Experiment;
use crate::lessons::ListedLesson;
use crate::session::fresh_seed;
use crate::tui::{Launch, Opening};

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

pub fn lesson(
    args: &LessonArgs,
    launch: Launch,
    context: &Context,
) -> Result<Launch, CommandError> {
    let shelved = args.lesson.as_ref().map(|name| ListedLesson::named(name, &context.library));
    Ok(Launch { opening: Opening::Lessons(shelved.transpose()?.map(Box::new)), ..launch })
}

pub fn drill(args: &DrillArgs, launch: Launch, context: &Context) -> Result<Launch, CommandError> {
    let (game, formula) = calc::named(&args.formula, context)?;
    let own = Vec::from_iter(game.own_text().map(|_| game.clone()));
    let page = Experiment::new(&formula.name, &[], &own)
        .map_err(|problem| CommandError::Usage(problem.message))?
        .page;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    Ok(Launch { opening: Opening::Drill { page, seed }, ..launch })
}
