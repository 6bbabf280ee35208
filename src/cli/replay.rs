//! `tiltyard replay`: opens a saved fight in the sandbox, or prints its log.

use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Done};
use super::log::Layout;
use super::output::has_terminal;
use crate::engine::Watch;
use crate::store::Replay;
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

pub fn launch(args: &Args, context: &Context) -> Result<Launch, super::context::CommandError> {
    let replay = context.library.replay(&args.file)?;
    let file = context.library.file_named::<Replay>(&args.file).filter(|path| path.is_file());
    Ok(Launch::of_replay(replay, file, context.library.clone(), context.voice.lang)?)
}

impl Args {
    pub fn opens_sandbox(&self) -> bool {
        has_terminal() && !self.print && !self.layout.is_asked_for()
    }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let replay = context.library.replay(&args.file)?;
    let voice = context.voice.facing(&replay.fight.matchup);
    let discrepancy = replay.discrepancy(&Watch::default());
    args.layout.print(&replay.fight, &voice, json!({"as_recorded": discrepancy.is_none()}))?;
    if let Some(message) = discrepancy {
        context.warn(&message);
    }
    Ok(())
}
