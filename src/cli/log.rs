//! A fight's log, as text, Markdown or JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::context::Done;
use super::members::member_json;
use super::output::{calculation, joined, operands, print_with, steps_json, table};
use crate::actor::{Actor, BySide, Side};
use crate::analysis::Casualties;
use crate::engine::{Detail, LogEntry, Outcome, Roll, RollValue, Tone, Vitals, Watch};
use crate::games::{Fight, FightLog};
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
        let watch = Watch::default();
        let log = FightLog::of(fight, detail, &watch)?;
        print_with(|out| match self {
            Layout { json: true, .. } => write_json(&log, voice, more, out),
            Layout { markdown: true, .. } => voice.write_markdown(&log, out),
            _ => write_text(&log, voice, out),
        })
    }
}

fn write_text(log: &FightLog<'_>, voice: &Voice, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", voice.fight_title(log.fight))?;
    if !log.fight.matchup.rules.is_default() {
        writeln!(out, "{}", tr!(voice, "rules-changed-note"))?;
    }
    let mut round = 0;
    for entry in log.entries() {
        if std::mem::replace(&mut round, entry.at.round) != entry.at.round {
            writeln!(out, "\n{}", tr!(voice, "log-round", round))?;
        }
        match entry.event.tone {
            Tone::Result => writeln!(out, "\n{}", voice.event(&entry.event))?,
            _ => writeln!(out, "  {}", voice.entry(&entry))?,
        }
        for line in calculation(voice, &entry.event.steps, 6) {
            writeln!(out, "{line}")?;
        }
    }
    let heading = (String::new(), voice.names.clone());
    let rows = [heading].into_iter().chain(voice.tally_rows(&log.tally));
    let rows = Vec::from_iter(rows.map(|(label, BySide([a, b]))| vec![label, a, b]));
    writeln!(out, "{}", table(&rows, 2).join("\n"))
}

#[derive(Serialize)]
struct JsonLog<'a> {
    #[serde(flatten)]
    summary: Value,
    events: JsonEvents<'a>,
}

/// Each event is made as it is written.
struct JsonEvents<'a>(&'a FightLog<'a>, &'a Voice);

impl Serialize for JsonEvents<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let JsonEvents(log, voice) = self;
        serializer.collect_seq(log.entries().map(|entry| event_json(&entry, voice)))
    }
}

fn write_json(
    log: &FightLog<'_>,
    voice: &Voice,
    more: Value,
    out: &mut dyn Write,
) -> io::Result<()> {
    let whole =
        JsonLog { summary: joined(more, summary_json(log, voice)), events: JsonEvents(log, voice) };
    serde_json::to_writer_pretty(&mut *out, &whole)?;
    writeln!(out)
}

fn event_json(LogEntry { at, event, forced }: &LogEntry, voice: &Voice) -> Value {
    let roll = |roll: &Roll| {
        let to = if let RollValue::Face(face) = roll.fell {
            json!(face)
        } else {
            json!(roll.fell == RollValue::Yes)
        };
        json!({"purpose": roll.id.purpose, "to": to})
    };
    json!({
    "round": at.round,
    "side": event.actor.map(|actor| actor.side.key()),
    "actor": event.actor.map(Actor::key),
    "target": event.blow.map(|blow| blow.target.key()),
    "kind": event.message.id.trim_start_matches("event-"),
    "tone": <&str>::from(event.tone),
    "damage": event.blow.map(|blow| blow.damage),
    "forced": Value::from_iter(forced.iter().map(roll)),
    "operands": operands(&event.message),
    "text": voice.event(event),
    "steps": steps_json(voice, &event.steps),
    })
}

fn summary_json(FightLog { fight, end, tally, .. }: &FightLog<'_>, voice: &Voice) -> Value {
    let Fight { matchup, script, .. } = fight;
    let pools = |all: &[Vitals]| {
        json!({
        "health": all.iter().map(|it| it.life().now).sum::<i32>(),
        "energy": all.iter().map(|it| Some(it.named("energy")?.now)).sum::<Option<i32>>(),
        })
    };
    let side = |side: Side| {
        let named =
            joined(json!({"name": matchup.sides[side].name()}), pools(end.vitals.side(side)));
        joined(named, json!({"tally": tally[side]}))
    };
    let casualties = Casualties::counted(end.fates);
    let member = |(actor, vitals): (Actor, &Vitals)| {
        joined(member_json(actor, matchup, &casualties, voice), pools(std::slice::from_ref(vitals)))
    };
    json!({
        "ruleset": matchup.game().name,
        "rules_changed": !matchup.rules.is_default(),
        "seed": script.seed,
        "winner": end.outcome.and_then(Outcome::winner).map(Side::key),
        "out_of_rounds": end.outcome == Some(Outcome::OutOfRounds),
        "rounds": end.round,
        "a": side(Side::A),
        "b": side(Side::B),
    "members": Value::from_iter(end.vitals.iter().map(member)),
    })
}
