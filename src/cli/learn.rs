//! `tiltyard lesson` and `tiltyard drill`: the sandbox, opened at either.

use std::path::PathBuf;

use super::calc;
use super::context::{CommandError, Context};
use crate::lab::{Difficulty, Drill, Experiment};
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
    #[command(flatten)]
    size: DrillSize,
}

#[derive(clap::Args)]
pub struct DrillSize {
    #[arg(long, value_name = "N", default_value_t = Drill::USUAL_LENGTH, value_parser = clap::value_parser!(u32).range(0..=i64::from(Drill::LONGEST)))]
    pub length: u32,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Difficulty,
}

impl DrillSize {
    pub fn drill(
        &self,
        formula: &str,
        seed: u64,
        context: &Context,
    ) -> Result<Drill, CommandError> {
        let (game, formula) = calc::named(formula, context)?;
        let own = Vec::from_iter(game.own_text().map(|_| game.clone()));
        let Experiment { page, .. } = Experiment::new(&formula.name, &[], &own)
            .map_err(|problem| CommandError::Usage(problem.message))?;
        Ok(Drill { page, seed, difficulty: self.difficulty, length: self.length })
    }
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
    let drill = args.size.drill(&args.formula, args.seed.unwrap_or_else(fresh_seed), context)?;
    Ok(Launch { opening: Opening::Drill(drill), ..launch })
}
