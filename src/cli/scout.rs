//! `tiltyard scout`: a rival's habits and hidden stats, from fights that it was in.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{number_json, print, print_json, table};
use crate::actor::Side;
use crate::engine::Watch;
use crate::form::Path as FieldPath;
use crate::message::{list, msg};
use crate::notation;
use crate::store::{Contents, Error, Listed};
use crate::text::{Voice, printable, tr};
use crate::tune::{Scouted, Sighting, scout};

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideName {
    A,
    B,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, ignore_case = true, default_value = "b")]
    side: SideName,
    #[arg(long)]
    json: bool,
}

/// A folder gives all the arena fights in it and in its subfolders.
fn sightings(name: &Path, context: &Context) -> Result<Vec<Sighting>, Error> {
    let (library, path) = (&context.library, name.display().to_string());
    let contents = if name.is_dir() {
        let (folder, watch) = (library.in_folder(name), Watch::default());
        let read =
            |listed: Listed| listed.contents.inspect_err(|error| context.complain(error)).ok();
        let is_arena = |contents: &Contents| contents.game().is_some_and(|game| game.is_arena());
        folder.saved(&watch).filter_map(read).filter(is_arena).collect()
    } else {
        let file = library.file_of_fight(name).unwrap_or_else(|| name.into());
        vec![library.contents(&file)?]
    };
    let mut sightings = Vec::from_iter(contents.into_iter().filter_map(Contents::into_sighting));
    sightings.retain(|it| !name.is_dir() || it.matchup().is_duel());
    match sightings.iter().find(|it| !it.matchup().is_arena()) {
        Some(other) => {
            let problem = msg!("error-only-arena", game = &other.matchup().game().name);
            Err(msg!("problem-in-field", path, problem).into())
        }
        None if sightings.is_empty() => Err(msg!("error-no-fight", path).into()),
        None => Ok(sightings),
    }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let side = Side::BOTH[args.side as usize];
    let mut all = Vec::new();
    for name in &args.files {
        all.extend(sightings(name, context)?.into_iter().map(|it| (it, side)));
    }
    let names = indexmap::IndexSet::<&str>::from_iter(
        all.iter().map(|it| it.0.matchup().sides[side].first().name()),
    );
    if names.len() > 1 {
        context.warn(&msg!("scout-many-names", side = side.key(), names = list(names)));
    }
    let Some((last, _)) = all.last() else { return Ok(()) };
    let scouted = scout(&all, (last.matchup(), side), &Watch::default())?;
    if scouted.dossier.rounds == 0 {
        return Err(msg!("error-no-rounds").into());
    }
    let node = scouted.rival.sheet.node(&FieldPath::parse("tactic"))?;
    let tactic = notation::write_compact(node.value, node.shape)
        .map_err(|error| msg!("problem-misfit", cause = error.to_string()))?;
    match args.json {
        true => print_json(&as_json(&scouted, &tactic, side, &context.voice)),
        false => print(&as_text(&scouted, &tactic, side, &context.voice).join("\n")),
    }
}

/// As `--set` takes them.
fn changes(scouted: &Scouted, tactic: &str, side: Side) -> Vec<String> {
    let changed = scouted.stats.iter().filter(|stat| stat.proposed != stat.on_sheet);
    let stats = changed.map(|stat| format!("{}={}", stat.path, stat.proposed));
    stats.chain([format!("tactic={tactic}")]).map(|it| format!("{}.{it}", side.key())).collect()
}

fn as_text(scouted: &Scouted, tactic: &str, side: Side, voice: &Voice) -> Vec<String> {
    let indented = |line: String| format!("  {line}");
    let mut lines = vec![voice.scouting_title(scouted), String::new()];
    lines.extend(table(&voice.zone_shares(|action| scouted.dossier.shares[action.index()]), 2));
    lines.extend([String::new(), tr!(voice, "scout-habits")]);
    lines.extend(voice.tendencies(&scouted.dossier).into_iter().map(indented));
    if !scouted.stats.is_empty() {
        lines.extend([String::new(), tr!(voice, "scout-stats")]);
        lines.extend(scouted.stats.iter().map(|it| indented(voice.stat_range(&scouted.rival, it))));
        lines.push(indented(voice.stats_note(scouted)));
    }
    lines.extend([String::new(), tr!(voice, "scout-to-use")]);
    let flag = |change: String| format!("  --set '{}'", printable(&change).replace('\'', r"'\''"));
    lines.extend(changes(scouted, tactic, side).into_iter().map(flag));
    lines
}

fn as_json(scouted: &Scouted, tactic: &str, side: Side, voice: &Voice) -> Value {
    let tendencies = scouted
        .dossier
        .tendencies
        .iter()
        .map(|it| json!({"certainty": <&str>::from(it.certainty), "text": voice.tendency(it)}));
    let stats = scouted.stats.iter().map(|it| {
        json!({
            "field": it.path.to_string(),
            "least": it.least,
            "most": it.most,
            "on_sheet": number_json(it.on_sheet),
            "proposed": number_json(it.proposed),
        })
    });
    json!({
        "name": scouted.rival.name(),
        "tactic": tactic,
        "rounds": scouted.dossier.rounds,
        "replays": scouted.replays,
        "records": scouted.records,
        "tendencies": Value::from_iter(tendencies),
        "stats": Value::from_iter(stats),
        "unexplained": scouted.unexplained,
        "set": changes(scouted, tactic, side),
    })
}
