//! Tests of the real binary.

#![cfg(test)]

mod builds;
mod cases;
mod classroom;
mod commands;
#[cfg(unix)]
mod completions;
mod damage;
mod docs;
mod even_rosters;
mod figures;
mod formulas;
mod games;
mod guesses;
mod import;
mod input;
mod levels;
mod odds;
mod plans;
mod release;
mod reports;
mod rivals;
mod rulesets;
mod shared_lines;
mod sheets;
mod stat_blocks;
mod teams;
#[cfg(unix)]
mod terminal;
mod traits;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;

/// Runs `tiltyard` in the samples' folder, with no saved files.
fn run(arguments: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiltyard"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
    command.env("TILTYARD_SAVES", "no such folder").env("LC_ALL", "C");
    command.args(arguments.split_whitespace()).assert()
}

fn stdout(arguments: &str) -> String {
    String::from_utf8(run(arguments).success().get_output().stdout.clone()).unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&stdout(&format!("{arguments} --json"))).unwrap()
}

/// The command must print nothing, exit with this code, and say this.
#[track_caller]
fn fails(arguments: &str, code: i32, expected: &str) {
    let output = run(arguments).code(code).stdout("").get_output().clone();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(expected), "{said}");
}

/// A folder for a test's files, and its path as a command takes it.
fn scratch() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display().to_string();
    (folder, path)
}

/// A's score, from `odds`.
fn score(arguments: &str) -> f64 {
    let odds = json(&format!("odds {arguments}"));
    odds["a_wins"].as_f64().unwrap() + odds["draws"].as_f64().unwrap() / 2.0
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}
