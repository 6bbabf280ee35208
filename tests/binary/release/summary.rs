//! A command's JSON, cut down to a line with no wording in it. Every key that counts is named here,
//! so neither a new key nor a new text changes a summary.

use std::hash::Hasher;

use serde_json::{Value, json};

/// The operands that count, by a step's or an event's id.
type Counted = &'static [(&'static str, &'static [&'static str])];

/// The rolls that are not a step's result.
const STEP_OPERANDS: Counted = &[
    ("roll", &["roll", "chance"]),
    ("threshold", &["roll"]),
    ("swing", &["drawn"]),
    ("d100", &["roll"]),
    ("severity", &["roll", "effects"]),
    ("stat-check", &["roll"]),
    ("initiative", &["roll"]),
    ("to-hit", &["roll"]),
    ("save", &["roll"]),
    ("recharge", &["roll"]),
    ("dice", &["rolled"]),
];

const EVENT_OPERANDS: Counted = &[
    ("d12", &["roll"]),
    ("plan", &["strikes", "blocks", "uses", "cost"]),
    ("energy", &["after_a", "after_b"]),
    ("wound", &["zone"]),
    ("maims", &["effects"]),
];

pub fn summary(command: &str, report: &Value) -> String {
    let figures = |keys: &[&str]| words(&pick(report, keys));
    let working = || format!("#{}", digest(&steps(report)));
    match command {
        "fight" => fight(report),
        "replay" => format!("{} as_recorded={}", fight(report), report["as_recorded"]),
        "odds" => odds(report),
        "plan" => plan(report),
        "calc" if report["steps"].is_array() => {
            let rules = words(&each(&report["steps"], |step| step["rule"].clone()));
            format!("{} {rules} {}", report["value"], working())
        }
        "rate" => format!("{} {}", figures(&["xp", "cr"]), working()),
        "encounter" => format!("{} {}", figures(&["adjusted_xp", "difficulty"]), working()),
        "sweep" => words(&each(&report["points"], |point| point["a_wins"].clone())),
        "weights" => words(&pick(&report["weights"][0], &["field", "gain"])),
        "balance" => figures(&["verdict", "nearest", "score"]),
        "roster" => words(&each(&report["fighters"], |fighter| fighter["score"].clone())),
        _ => "keys only".into(),
    }
}

/// `a7:EVENTS:STEPS` is a win for A in seven rounds. Two digests tell another fight from another
/// calculation of the same fight.
fn fight(report: &Value) -> String {
    let side = |side: &Value| {
        let tally = pick(&side["tally"], &["damage", "attacks", "hits", "blocks", "criticals"]);
        json!([side["health"], side["energy"], tally])
    };
    let event = |event: &Value| {
        json!([
            pick(event, &["round", "side", "kind", "tone", "damage"]),
            operands(event, "kind", EVENT_OPERANDS),
            each(&event["forced"], |roll| pick(roll, &["purpose", "to"])),
        ])
    };
    let events = each(&report["events"], event);
    let course = json!([report["out_of_rounds"], side(&report["a"]), side(&report["b"]), events]);
    let working = each(&report["events"], steps);
    let winner = report["winner"].as_str().unwrap_or("=");
    format!("{winner}{}:{}:{}", report["rounds"], digest(&course), digest(&working))
}

fn steps(of: &Value) -> Value {
    each(&of["steps"], |step| {
        json!([step["rule"], step["result"], operands(step, "rule", STEP_OPERANDS)])
    })
}

fn operands(of: &Value, id_key: &str, counted: Counted) -> Value {
    let names =
        counted.iter().find(|(id, _)| of[id_key] == *id).map_or(&[][..], |(_, names)| names);
    pick(&of["operands"], names)
}

/// Chances if the odds are exact, and counts if they are sampled.
fn odds(report: &Value) -> String {
    let figure = |key: &str| {
        let mean = report[key].as_f64().unwrap();
        report["fights"].as_f64().map_or(mean, |fights| (mean * fights).round()).to_string()
    };
    ["a_wins", "b_wins", "draws", "out_of_rounds", "mean_rounds"].map(figure).join(" ")
}

fn plan(report: &Value) -> String {
    let plan = |plan: &Value| {
        let abilities = plan["abilities"].as_array().unwrap().len();
        json!([plan["strikes"], plan["blocks"], abilities, plan["chance"]])
    };
    let mixes = json!([each(&report["a"], plan), each(&report["b"], plan), report["payoff"]]);
    format!("{} #{}", report["value"], digest(&mixes))
}

fn pick(object: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|&key| object[key].clone()).collect()
}

fn each(list: &Value, part: impl Fn(&Value) -> Value) -> Value {
    list.as_array().unwrap().iter().map(part).collect()
}

fn words(list: &Value) -> String {
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    Vec::from_iter(list.as_array().unwrap().iter().map(word)).join(" ")
}

/// FNV-1a, which is the same on every platform and in every version of Rust.
fn digest(value: &Value) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(spelled(value).as_bytes());
    let hash = hasher.finish();
    format!("{:08x}", (hash ^ (hash >> 32)) as u32)
}

/// Numbers count to nine places, so that 3 is 3.0 and the last bits do not matter.
fn spelled(value: &Value) -> String {
    match value {
        Value::Number(number) => ((number.as_f64().unwrap() * 1e9).round() as i128).to_string(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(spelled)).join(",")),
        // An object here is a message, which is wording.
        Value::Object(_) => "message".into(),
        other => other.to_string(),
    }
}

#[test]
fn a_fight_is_summed_up_by_its_numbers_and_not_by_its_words() {
    let original = super::super::json("fight knight duelist --seed 1 --explain");
    let strike = original["events"].as_array().unwrap().iter().position(|it| it["tone"] == "hit");
    let strike = format!("/events/{}", strike.unwrap());
    let changes_the_summary = |object: &str, key: &str| {
        let mut changed = original.clone();
        changed.pointer_mut(object).unwrap()[key] = json!(12345);
        fight(&changed) != fight(&original)
    };
    let step = format!("{strike}/steps/0");
    let operands = format!("{step}/operands");
    for (object, key) in [("/a", "health"), (&strike, "damage"), (&step, "rule"), (&step, "result")]
    {
        assert!(changes_the_summary(object, key), "{key}");
    }
    for (object, key) in [("/a", "name"), (&strike, "text"), (&step, "label"), (&operands, "new")] {
        assert!(!changes_the_summary(object, key), "{key}");
    }
}
