//! `tiltyard weights`: what one step of each stat is worth.

use serde_json::json;

use super::context::{CommandError, Context, Done};
use super::effort::{Effort, odds_json};
use super::html::Html;
use super::output::{Report, Style, joined, number_json, table};
use super::setup::Pair;
use crate::games::Owner;
use crate::message::msg;
use crate::report::weights_page;
use crate::text::tr;
use crate::tune::{StatWeight, weights};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long, default_value = "a")]
    of: String,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    steps: u32,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    html: Html,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let owner = Owner::named(&args.of)
        .ok_or_else(|| CommandError::Usage(msg!("usage-owner", found = &args.of)))?;
    let (base, weights) = args
        .effort
        .run_tool(50_000, |evaluator| weights(&matchup, owner, args.steps, evaluator))?;

    let score = voice.score(base.score(owner.scorer()), 1);
    let mut text = vec![tr!(voice, "weights-title", side = owner.scorer(), score)];
    let row = |weight: &StatWeight| {
        [weight.tunable.name()].into_iter().chain(voice.weight(weight)).collect()
    };
    text.extend(table(&Vec::from_iter(weights.iter().map(row)), 2));
    text.push(tr!(voice, "score-note", method = voice.method([&base], false)));

    let row = |StatWeight { tunable, to, gain, ties_with_next }: &StatWeight| {
        json!({
            "field": tunable.name(),
            "from": number_json(tunable.start()),
            "to": number_json(*to),
            "gain": gain.value,
            "margin": gain.margin,
            "method": if gain.margin > 0.0 { "sampled" } else { "exact" },
            "too_close_to_call": !gain.is_clear(),
            "ties_with_next": ties_with_next,
        })
    };
    let rows = Vec::from_iter(weights.iter().map(row));
    let own = json!({"side": owner.scorer().key(), "score": base.score(owner.scorer()).value, "seed": args.effort.seed, "weights": rows});
    args.style.print(
        &Report { text, json: joined(odds_json(&base), own), rows }.about(
            &matchup,
            (&args.effort, &args.style),
            &voice,
        )?,
        voice.lang,
    )?;
    args.html.write(|| weights_page(&matchup, owner, &base, &weights, &voice), context)
}
