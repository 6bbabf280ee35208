//! `tiltyard fight`: plays one fight to its end.

use serde_json::{Value, json};

use super::output::{derivation, operands, print, print_json, steps_json, table};
use super::setup::Pair;
use super::{Context, Done};
use crate::engine::{BySide, Detail, Entry, Outcome, Playback, Point, Script, Side, Tone};
use crate::games::Matchup;
use crate::text::{Voice, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    explain: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let script = Script::new(args.seed.unwrap_or_else(crate::tui::fresh_seed));
    let detail = if args.explain { Detail::Working } else { Detail::Events };
    let playback = matchup.duel()?.play(&script, Point::END, &|_| detail);
    if args.json {
        print_json(&as_json(&matchup, script.seed, &playback, &voice))
    } else {
        print(&as_text(&matchup, script.seed, &playback, &voice))
    }
}

fn as_text(matchup: &Matchup, seed: u64, playback: &Playback, voice: &Voice) -> String {
    let mut lines = vec![tr!(
        voice,
        "fight-title",
        a = Side::A,
        b = Side::B,
        game = matchup.game().name,
        seed = seed.to_string()
    )];
    if !matchup.rules.is_default() {
        lines.push(tr!(voice, "rules-changed-note"));
    }
    let name = |side: Option<Side>| side.map(|side| voice.names[side].clone()).unwrap_or_default();
    let rows = playback
        .entries
        .iter()
        .map(|Entry { event, .. }| vec![name(event.side), voice.say(&event.message)]);
    let mut round = 0;
    for (Entry { at, event }, line) in playback.entries.iter().zip(table(&Vec::from_iter(rows), 2))
    {
        if std::mem::replace(&mut round, at.round) != at.round {
            lines.extend([String::new(), tr!(voice, "log-round", round)]);
        }
        match event.tone {
            Tone::Result => lines.extend([String::new(), voice.say(&event.message)]),
            _ => lines.push(line),
        }
        lines.extend(derivation(voice, &event.steps, 6));
    }
    let heading = (String::new(), voice.names.clone());
    let rows = [heading].into_iter().chain(voice.tally_rows(&playback.tally()));
    lines.extend(table(&Vec::from_iter(rows.map(|(label, BySide([a, b]))| vec![label, a, b])), 2));
    lines.join("\n")
}

fn as_json(matchup: &Matchup, seed: u64, playback: &Playback, voice: &Voice) -> Value {
    let event = |Entry { at, event }: &Entry| {
        json!({
            "round": at.round,
            "side": event.side.map(Side::key),
            "kind": event.message.id.trim_start_matches("event-"),
            "tone": <&str>::from(event.tone),
            "damage": event.damage,
            "operands": operands(&event.message),
            "text": voice.say(&event.message),
            "steps": steps_json(voice, &event.steps),
        })
    };
    let tally = playback.tally();
    let side = |side: Side| {
        let vitals = playback.vitals[side];
        json!({
            "name": matchup.sides[side].name(),
            "health": vitals.health.now,
            "energy": vitals.energy.map(|energy| energy.now),
            "tally": tally[side],
        })
    };
    json!({
        "ruleset": matchup.game().name,
        "rules_changed": !matchup.rules.is_default(),
        "seed": seed,
        "winner": playback.outcome.and_then(Outcome::winner).map(Side::key),
        "out_of_rounds": playback.outcome == Some(Outcome::OutOfRounds),
        "rounds": playback.round,
        "a": side(Side::A),
        "b": side(Side::B),
        "events": Value::from_iter(playback.entries.iter().map(event)),
    })
}
