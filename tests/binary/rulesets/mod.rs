//! Each ruleset's mechanics. The fighters are written here, so that rebalancing a built-in one
//! breaks nothing, and what is expected is worked out from the rules and the logged rolls.

mod d12;
mod dnd5e;
mod dnd5e_rating;
mod fallout3;
mod fallout_classic;
mod layers;
mod new_vegas;

use serde_json::Value;
use tempfile::NamedTempFile;

use super::json;

fn loadout(tag: &str, fields: &str) -> NamedTempFile {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    let text = format!("Loadout(version: 1, name: \"Test\", fighter: {tag}({fields}))");
    std::fs::write(&file, text).unwrap();
    file
}

/// An explained fight, with seed 1 unless the flags name another.
fn fight(tag: &str, a: &str, b: &str, flags: &str) -> Value {
    let (a, b) = (loadout(tag, a), loadout(tag, b));
    let seed = if flags.contains("--seed") { "" } else { "--seed 1" };
    json(&format!("fight {} {} --explain {seed} {flags}", a.path().display(), b.path().display()))
}

fn events(fight: &Value) -> &[Value] {
    fight["events"].as_array().unwrap()
}

/// Side A's attacks, of which there must be some.
#[track_caller]
fn attacks(fight: &Value) -> Vec<&Value> {
    some(events(fight).iter().filter(|it| it["side"] == "a" && !it["damage"].is_null()))
}

#[track_caller]
fn hits(fight: &Value) -> Vec<&Value> {
    some(attacks(fight).into_iter().filter(|it| it["tone"] == "hit" || it["tone"] == "critical"))
}

/// Keeps a loop over events from passing because there are none.
#[track_caller]
fn some<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let items = Vec::from_iter(items);
    assert!(!items.is_empty());
    items
}

fn steps<'a>(of: &'a Value, rule: &str) -> Vec<&'a Value> {
    of["steps"].as_array().unwrap().iter().filter(|step| step["rule"] == rule).collect()
}

#[track_caller]
fn step<'a>(of: &'a Value, rule: &str) -> &'a Value {
    steps(of, rule).first().unwrap_or_else(|| panic!("no {rule} in {of:#}"))
}

/// The operands of a yes-or-no roll, if it was made.
fn roll<'a>(event: &'a Value, what: &str) -> Option<&'a Value> {
    let mut rolls = steps(event, "roll").into_iter().map(|step| &step["operands"]);
    rolls.find(|roll| roll["what"]["id"] == format!("roll-{what}"))
}

/// The uncut chance that a hit was critical, in percent.
fn critical_percent(hit: &Value) -> f64 {
    (real(&roll(hit, "critical").unwrap()["uncut"]) * 1e8).round() / 1e6
}

/// The first plain and the first critical damage of side A.
fn damages(fight: &Value) -> [i64; 2] {
    let first = |tone| hits(fight).into_iter().find(|hit| hit["tone"] == tone).unwrap();
    ["hit", "critical"].map(|tone| whole(&first(tone)["damage"]))
}

/// The calculation must have this line, with this mark.
#[track_caller]
fn says(of: &Value, mark: &str, text: &str) {
    let mut steps = of["steps"].as_array().unwrap().iter();
    let found = steps.any(|it| it["mark"] == mark && it["text"].as_str().unwrap().contains(text));
    assert!(found, "no {mark} “{text}” in {of:#}");
}

#[track_caller]
fn whole(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

#[track_caller]
fn real(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
fn near(value: &Value, expected: f64, tolerance: f64) {
    assert!((real(value) - expected).abs() <= tolerance, "{value} is not {expected}");
}

fn mean(values: impl IntoIterator<Item = f64>) -> Value {
    let values = some(values);
    (values.iter().sum::<f64>() / values.len() as f64).into()
}
