//! `tiltyard fight`: plays one fight to its end.

use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Done};
use super::log::Layout;
use super::setup::Pair;
use crate::engine::{Detail, Point, Script, Watch};
use crate::games::Fight;
use crate::message::msg;
use crate::store::{Format, Replay};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    layout: Layout,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let seed = args.seed.or_else(|| args.pair.shared_seed());
    let script = Script::new(seed.unwrap_or_else(crate::session::fresh_seed));
    let watch = &Watch::default();
    let whole = Fight { matchup, script, reached: Point::END };
    let fight = Fight { reached: whole.play(Detail::Nothing, watch)?.point, ..whole };
    if let Some(path) = &args.save {
        if path.exists() {
            return Err(msg!("error-exists", path = path.display().to_string()).into());
        }
        Replay::of(fight.clone(), watch)?.save(path)?;
    }
    args.layout.print(&fight, &voice, json!({}))
}
