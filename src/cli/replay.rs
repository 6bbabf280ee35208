//! `tiltyard replay`: opens a saved fight in the sandbox, or prints its log.

use std::path::PathBuf;

use serde_json::json;

use super::log::Layout;
use super::{Context, Done, has_terminal, run_sandbox};
use crate::engine::Watch;
use crate::tui::Launch;

#[derive(clap::Args)]
pub struct Args {
    #[arg(id = "replay", value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    layout: Layout,
}

pub fn launch(args: &Args, context: &Context) -> Result<Launch, super::CommandError> {
    let replay = context.library.replay(&args.file)?;
    Ok(Launch::of_replay(replay, context.library.clone(), context.voice.lang)?)
}

pub fn run(args: &Args, context: &Context) -> Done {
    if has_terminal() && !args.print && !args.layout.is_asked_for() {
        return run_sandbox(launch(args, context)?);
    }
    let replay = context.library.replay(&args.file)?;
    let voice = context.voice.facing(&replay.fight.matchup);
    let discrepancy = replay.discrepancy(&Watch::default());
    args.layout.print(&replay.fight, &voice, json!({"as_recorded": discrepancy.is_none()}))?;
    if let Some(message) = discrepancy {
        context.warn(&message);
    }
    Ok(())
}
