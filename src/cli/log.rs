//! A fight's log, as text, Markdown or JSON.

use serde_json::{Value, json};

use super::context::Done;
use super::output::{derivation, joined, operands, print, print_json, steps_json, table};
use crate::actor::{BySide, Side};
use crate::engine::{Detail, LogEntry, Outcome, Playback, Roll, RollValue, Tone, Watch};
use crate::games::Fight;
use crate::text::{Voice, tr};

#[derive(clap::Args)]
pub struct Layout {
    #[arg(long)]
    explain: bool,
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[arg(long)]
    json: bool,
}

impl Layout {
    pub fn is_asked_for(&self) -> bool {
        self.explain || self.markdown || self.json
    }

    /// `more` is added to the JSON.
    pub fn print(&self, fight: &Fight, voice: &Voice, more: Value) -> Done {
        let detail = if self.explain { Detail::Working } else { Detail::Events };
        let playback = fight.play(detail, &Watch::default())?;
        match self {
            Layout { json: true, .. } => {
                print_json(&joined(more, as_json(fight, &playback, voice)))
            }
            Layout { markdown: true, .. } => print(voice.markdown(fight, &playback).trim_end()),
            _ => print(&as_text(fight, &playback, voice)),
        }
    }
}

fn as_text(fight: &Fight, playback: &Playback, voice: &Voice) -> String {
    let mut lines = vec![voice.fight_title(fight)];
    if !fight.matchup.rules.is_default() {
        lines.push(tr!(voice, "rules-changed-note"));
    }
    let mut round = 0;
    for entry @ LogEntry { at, event, .. } in &playback.entries {
        if std::mem::replace(&mut round, at.round) != at.round {
            lines.extend([String::new(), tr!(voice, "log-round", round)]);
        }
        match event.tone {
            Tone::Result => lines.extend([String::new(), voice.event(event)]),
            _ => lines.push(format!("  {}", voice.entry(entry))),
        }
        lines.extend(derivation(voice, &event.steps, 6));
    }
    let heading = (String::new(), voice.names.clone());
    let rows = [heading].into_iter().chain(voice.tally_rows(&playback.tally()));
    lines.extend(table(&Vec::from_iter(rows.map(|(label, BySide([a, b]))| vec![label, a, b])), 2));
    lines.join("\n")
}

fn as_json(Fight { matchup, script, .. }: &Fight, playback: &Playback, voice: &Voice) -> Value {
    let roll = |roll: &Roll| {
        let to = if let RollValue::Face(face) = roll.fell {
            json!(face)
        } else {
            json!(roll.fell == RollValue::Yes)
        };
        json!({"purpose": roll.id.purpose, "to": to})
    };
    let event = |LogEntry { at, event, forced }: &LogEntry| {
        json!({
            "round": at.round,
            "side": event.actor.map(|actor| actor.side.key()),
            "kind": event.message.id.trim_start_matches("event-"),
            "tone": <&str>::from(event.tone),
            "damage": event.blow.map(|blow| blow.damage),
            "forced": Value::from_iter(forced.iter().map(roll)),
            "operands": operands(&event.message),
            "text": voice.event(event),
            "steps": steps_json(voice, &event.steps),
        })
    };
    let tally = playback.tally();
    let side = |side: Side| {
        let vitals = &playback.vitals[side.first()];
        json!({
            "name": matchup.sides[side].name(),
            "health": vitals.life().now,
            "energy": vitals.named("energy").map(|energy| energy.now),
            "tally": tally[side],
        })
    };
    json!({
        "ruleset": matchup.game().name,
        "rules_changed": !matchup.rules.is_default(),
        "seed": script.seed,
        "winner": playback.outcome.and_then(Outcome::winner).map(Side::key),
        "out_of_rounds": playback.outcome == Some(Outcome::OutOfRounds),
        "rounds": playback.round,
        "a": side(Side::A),
        "b": side(Side::B),
        "events": Value::from_iter(playback.entries.iter().map(event)),
    })
}
