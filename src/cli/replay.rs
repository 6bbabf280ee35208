//! `tiltyard replay`: opens a saved fight in the sandbox, or prints its log.

use std::path::PathBuf;

use serde_json::json;

use super::log::Layout;
use super::{Context, Done, has_terminal, run_sandbox};
use crate::engine::Watch;
use crate::tui::App;

#[derive(clap::Args)]
pub struct Args {
    #[arg(id = "replay", value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    layout: Layout,
}

pub fn app(args: &Args, context: &Context) -> Result<App, super::CommandError> {
    let replay = context.library.replay(&args.file)?;
    Ok(App::of_replay(replay, context.library.clone(), context.voice.lang)?)
}

pub fn run(args: &Args, context: &Context) -> Done {
    if has_terminal() && !args.print && !args.layout.is_asked_for() {
        return run_sandbox(app(args, context)?);
    }
    let replay = context.library.replay(&args.file)?;
    let voice = context.voice.facing(&replay.fight.matchup);
    let discrepancy = replay.discrepancy(&Watch::default());
    args.layout.print(&replay.fight, &voice, json!({"as_recorded": discrepancy.is_none()}))?;
    discrepancy.into_iter().for_each(|message| context.warn(&message));
    Ok(())
}
