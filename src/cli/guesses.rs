//! `tiltyard guesses`: whether the winner depends on our readings and house rules.

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::effort::{Effort, method_name, odds_json};
use super::output::{Report, Style, joined, table};
use super::setup::Pair;
use crate::actor::Side;
use crate::analysis::Odds;
use crate::form::Path;
use crate::text::tr;
use crate::tune::{Favorite, Guess, guesses};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    style: Style,
}

/// As `--set` names it.
fn name(path: &Path) -> String {
    format!("rules.{path}")
}

fn favorite(odds: &Odds) -> Value {
    if let Favorite::Is(side) = Favorite::of(odds) { side.key().into() } else { Value::Null }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let found = args.effort.run_tool(50_000, |evaluator| guesses(&matchup, evaluator))?;

    let (clear, unclear): (Vec<_>, Vec<_>) = found.tried.iter().partition(|it| it.shift.is_clear());
    let row = |guess: &&Guess| {
        [name(&guess.path)].into_iter().chain(voice.guess(&matchup, guess)).collect()
    };
    let mut text = vec![voice.guesses_verdict(&found)];
    text.extend((!clear.is_empty()).then(|| tr!(voice, "guesses-heading", side = Side::A)));
    text.extend(table(&Vec::from_iter(clear.iter().map(row)), 2));
    text.extend(
        (!unclear.is_empty()).then(|| tr!(voice, "guesses-unclear", count = unclear.len())),
    );
    text.push(voice.untried_guesses(&found, name));
    text.push(voice.guesses_method(&found));

    let row = |guess: &Guess| {
        json!({
            "field": name(&guess.path),
            "mark": <&str>::from(guess.source),
            "from": guess.from,
            "to": guess.to,
            "score": guess.odds.score(Side::A).value,
            "shift": guess.shift.value,
            "margin": guess.shift.margin,
            "method": method_name(&guess.odds),
            "favorite": favorite(&guess.odds),
            "changes_favorite": guess.changes_favorite,
        })
    };
    let rows = Vec::from_iter(found.tried.iter().map(row));
    let formulas = found.untried_formulas.iter().map(|it| format!("rules.formulas.{}", it.name));
    let own = json!({
        "score": found.odds.score(Side::A).value,
        "favorite": favorite(&found.odds),
        "seed": args.effort.seed,
        "guesses": rows,
        "not_tried": Value::from_iter(found.untried_settings.iter().map(name).chain(formulas)),
    });
    args.style.print(
        &Report { text, json: joined(odds_json(&found.odds), own), rows }.about(
            &matchup,
            (&args.effort, &args.style),
            &voice,
        )?,
        voice.lang,
    )
}
