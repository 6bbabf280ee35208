//! `tiltyard share`: a matchup as one line of text.

use serde_json::json;

use super::context::{Context, Done};
use super::output::{print, print_json};
use super::setup::Pair;
use crate::session::fresh_seed;
use crate::store::share;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let matchup = args.pair.matchup(context)?;
    let seed = args.seed.or_else(|| args.pair.shared_seed()).unwrap_or_else(fresh_seed);
    matchup.check()?;
    let line = share(&matchup, seed)?;
    if args.json { print_json(&json!({"line": line, "seed": seed})) } else { print(&line) }
}
