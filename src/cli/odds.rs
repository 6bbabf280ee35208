//! `tiltyard odds`: how often each side wins.

use serde_json::json;

use super::context::{Context, Done};
use super::effort::{Effort, odds_json};
use super::html::Html;
use super::members::{risks_json, risks_text};
use super::output::{Report, Style, joined, table};
use super::setup::{Pair, fraction};
use crate::actor::Side;
use crate::engine::Watch;
use crate::report::odds_page;
use crate::text::tr;
use crate::tune::Sampler;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[command(flatten)]
    effort: Effort,
    #[arg(long, value_name = "CHANCE", conflicts_with_all = ["exact", "fights"])]
    margin: Option<String>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    html: Html,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let margin =
        args.margin.as_ref().map(|typed| fraction("--margin", typed, 0.00001, 0.5)).transpose()?;
    let sampler = Sampler::at_start(matchup.simulator(&Watch::default())?);
    let prospects = args.effort.run(0, |evaluator| {
        let exact = if margin.is_some() { None } else { evaluator.exact(&sampler)? };
        Ok(match (exact, args.effort.fights, margin) {
            (Some(prospects), ..) => prospects,
            (_, Some(fights), _) => sampler.prospects(evaluator.seed, fights, evaluator.watch)?,
            (.., Some(margin)) => {
                sampler.sample_to_margin(evaluator.seed, margin, evaluator.watch)?
            }
            _ => sampler.usual_prospects(evaluator.seed, evaluator.watch)?,
        })
    })?;

    let odds = prospects.odds;
    let row = |label: String, chance: f64| {
        let interval = odds.fights.map(|_| format!("({})", voice.interval(odds.interval(chance))));
        [label, format!("{:>8}", voice.share(chance, &odds, 2))]
            .into_iter()
            .chain(interval)
            .collect()
    };
    let mut rows =
        Vec::from(Side::BOTH.map(|side| row(tr!(voice, "odds-wins", side), odds.wins[side])));
    rows.push(row(tr!(voice, "odds-draws"), odds.draws()));
    rows.extend(
        (odds.out_of_rounds > 0.0)
            .then(|| row(tr!(voice, "odds-out-of-rounds"), odds.out_of_rounds)),
    );
    rows.push(vec![tr!(voice, "odds-rounds"), format!("{:>7}", voice.fixed(odds.mean_rounds, 2))]);
    let (game, method) = (&matchup.game().name, voice.method([&odds], false));
    let mut text = vec![tr!(voice, "odds-title", a = Side::A, b = Side::B, game, method)];
    text.extend(table(&rows, 2));
    if !matchup.is_duel() {
        text.extend(
            Side::BOTH.into_iter().flat_map(|side| risks_text(side, &matchup, &prospects, &voice)),
        );
        text.extend([String::new(), tr!(voice, "risk-legend")]);
    }
    text.extend((!matchup.rules.is_default()).then(|| tr!(voice, "rules-changed-odds")));

    let row = joined(
        odds_json(&odds),
        json!({"ruleset": game, "seed": odds.fights.map(|_| args.effort.seed)}),
    );
    let intervals = json!({"intervals": {
        "a_wins": odds.interval(odds.wins[Side::A]),
        "b_wins": odds.interval(odds.wins[Side::B]),
        "draws": odds.interval(odds.draws()),
    }});
    let json = joined(joined(row.clone(), intervals), risks_json(&matchup, &prospects, &voice));
    args.style.print(
        &Report { text, json, rows: vec![row] }.with_unplayed(&matchup, &voice),
        voice.lang,
    )?;
    args.html.write(|| odds_page(&matchup, &prospects, &voice), context)
}
