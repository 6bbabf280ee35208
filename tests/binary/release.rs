//! The commands in `tests/release` must still give what version 0.1.0 gave.
//!
//! This is a guard against change, not a proof of correctness: a mistake of that version is recorded
//! with the rest. Change a line only to correct a wrong result on purpose, and say why in the commit.
//! `tests/release/README.md` tells how to record.

mod keys;
mod summary;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use keys::Keys;
use summary::summary;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Parts a line's command from its result.
const ARROW: &str = " => ";

macro_rules! a_test_for_each_file {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name));
        })*
    };
}

a_test_for_each_file! {
    arena arena_tactics layers d12 dnd5e fallout_classic fallout3 new_vegas
    replays exact_odds sampled_odds plans formulas reports
}

fn check(name: &str) {
    let folder = Path::new(ROOT).join("tests/release");
    let cases_file = folder.join(format!("{name}.txt"));
    let keys_file = folder.join(format!("keys/{name}.txt"));
    let recording_from = std::env::var_os("TILTYARD_RECORD_FROM").map(PathBuf::from);
    let binary = recording_from.clone().unwrap_or(env!("CARGO_BIN_EXE_tiltyard").into());

    let (mut lines, mut faults, mut keys) = (Vec::new(), Vec::new(), Keys::default());
    for line in std::fs::read_to_string(&cases_file).unwrap().lines() {
        if line.is_empty() || line.starts_with('#') {
            lines.push(line.to_owned());
            continue;
        }
        let (command, recorded) = line.split_once(ARROW).unwrap_or((line, ""));
        let result = result_of(&binary, command, &mut keys);
        if agree(recorded, &result) {
            lines.push(line.to_owned());
        } else {
            faults.push(format!("tiltyard {command}\n  was {recorded}\n  now {result}"));
            lines.push(format!("{command}{ARROW}{result}"));
        }
    }
    assert!(!keys.is_empty(), "{name}.txt has no commands");

    if recording_from.is_some() {
        std::fs::write(cases_file, lines.join("\n") + "\n").unwrap();
        std::fs::write(keys_file, keys.text()).unwrap();
        return;
    }
    faults.extend(keys.missing(&std::fs::read_to_string(keys_file).unwrap()));
    assert!(faults.is_empty(), "tests/release/{name}.txt no longer holds:\n{}", faults.join("\n"));
}

/// Runs a line's command, once for each of its seeds, and notes the keys that it prints.
fn result_of(binary: &Path, command: &str, keys: &mut Keys) -> String {
    let name = command.split(' ').next().unwrap();
    let summaries = for_each_seed(command).into_iter().map(|command| {
        let report = report(binary, &command);
        keys.note(name, &report);
        summary(name, &report)
    });
    Vec::from_iter(summaries).join(" ")
}

/// A command that ends in `--seed 1..3` stands for three.
fn for_each_seed(command: &str) -> Vec<String> {
    let range = command.split_once(" --seed ").and_then(|(start, seeds)| {
        let (first, last) = seeds.split_once("..")?;
        Some((start, first.parse::<u64>().ok()?..=last.parse().ok()?))
    });
    match range {
        Some((start, seeds)) => seeds.map(|seed| format!("{start} --seed {seed}")).collect(),
        None => vec![command.to_owned()],
    }
}

/// The exit code is left alone, because `check` reports on a bad file and then fails.
fn report(binary: &Path, command: &str) -> Value {
    let scratch = tempfile::tempdir().unwrap();
    let arguments = shlex::split(command).unwrap().into_iter();
    let output = Command::new(binary)
        .args(arguments.map(|it| it.replace("SCRATCH", scratch.path().to_str().unwrap())))
        .arg("--json")
        .current_dir(ROOT)
        .env("TILTYARD_SAVES", scratch.path())
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| {
        panic!("tiltyard {command} printed no JSON:\n{}", String::from_utf8_lossy(&output.stderr))
    })
}

/// Word for word, but a figure may move in its last bits, as it does when a sum is reordered.
fn agree(recorded: &str, result: &str) -> bool {
    let same = |(was, now): (&str, &str)| match (was.parse::<f64>(), now.parse::<f64>()) {
        (Ok(was), Ok(now)) => (was - now).abs() <= 1e-12 * was.abs().max(1.0),
        _ => was == now,
    };
    let (recorded, result) = (recorded.split(' '), result.split(' '));
    recorded.clone().count() == result.clone().count() && recorded.zip(result).all(same)
}

#[test]
fn only_the_last_bits_of_a_figure_may_move() {
    assert!(agree("a 0.3 #1e5", "a 0.30000000000000004 #1e5"));
    assert!(!agree("a 0.3", "a 0.30000000001"));
    assert!(!agree("a 0.3", "b 0.3"));
    assert!(!agree("a 0.3", "a 0.3 0.3"));
}
