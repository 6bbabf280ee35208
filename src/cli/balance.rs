//! `tiltyard balance`: the value of a field that evens the fight.

use serde_json::json;

use super::context::{Context, Done};
use super::effort::{Effort, odds_json};
use super::html::Html;
use super::output::{Report, Style, joined, number_json};
use super::setup::{Pair, fraction, tunable};
use crate::actor::Side;
use crate::report::balance_page;
use crate::tune::{BalanceVerdict, balance};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    field: String,
    #[arg(long, value_name = "CHANCE", default_value = "0.5")]
    target: String,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    html: Html,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let (tunable, target) =
        (tunable(&matchup, &args.field)?, fraction("--target", &args.target, 0.0, 1.0)?);
    let balance =
        args.effort.run_tool(50_000, |evaluator| balance(&matchup, tunable, target, evaluator))?;
    let (found, nearest) =
        (balance.verdict == BalanceVerdict::Reached, number_json(balance.best.value));
    let own = json!({
        "field": balance.tunable.name(),
        "target": target,
        "found": found,
        "verdict": match balance.verdict {
            BalanceVerdict::Reached => "reached",
            BalanceVerdict::JumpedOver(_) => "jumped_over",
            BalanceVerdict::OutOfReach => "out_of_reach",
        },
        "value": found.then_some(&nearest),
        "nearest": nearest,
        "score": balance.best.odds.score(Side::A).value,
        "start": number_json(balance.start.value),
        "start_score": balance.start.odds.score(Side::A).value,
    });
    let json = joined(own, odds_json(&balance.best.odds));
    args.style.print(
        &Report { text: voice.balance(&matchup, &balance), rows: vec![json.clone()], json }.about(
            &matchup,
            (&args.effort, &args.style),
            &voice,
        )?,
        voice.lang,
    )?;
    args.html.write(|| balance_page(&matchup, &balance, &voice), context)
}
