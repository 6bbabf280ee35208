//! Games that a file describes.

mod designing;
mod faults;
mod rules;

use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

/// A saves folder, in which commands run.
struct Desk(TempDir);

const TURNS: &str = r#"round: Turns(order: "speed")"#;

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    /// The game `g`, with the pools `hp` and `mp` and these fields. Its fighter `x` is faster than
    /// `y`, and each has 10 of both.
    fn with(fields: &str) -> Desk {
        let desk = Desk::new();
        desk.write(
            "g.ron",
            &format!(
                r#"Game(version: 1, name: "g",
stats: [(name: "health", min: 1, max: 999, default: 10), (name: "speed", max: 9, default: 1)],
pools: [(name: "hp", max: "health"), (name: "mp", max: 10)],
{fields})"#
            ),
        );
        for (name, speed) in [("x", 2), ("y", 1)] {
            desk.write(
                &format!("{name}.ron"),
                &format!(
                    r#"Loadout(version: 1, name: "{name}", fighter: G(health: 10, speed: {speed}))"#
                ),
            );
        }
        desk
    }

    /// With these files of `tests/games`.
    fn of(names: [&str; 3]) -> Desk {
        let (desk, folder) = (Desk::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games"));
        names.into_iter().for_each(|name| {
            desk.write(name, &fs::read_to_string(format!("{folder}/{name}")).unwrap())
        });
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("TILTYARD_SAVES", ".").env("LC_ALL", "C");
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        self.command(env!("CARGO_BIN_EXE_tiltyard")).args(arguments.split_whitespace()).assert()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_slice(
            &self.run(&format!("{arguments} --json")).success().get_output().stdout,
        )
        .unwrap()
    }

    fn said(&self, arguments: &str, code: i32) -> String {
        String::from_utf8(self.run(arguments).code(code).get_output().stderr.clone()).unwrap()
    }

    /// A's wins, the draws and the mean rounds.
    #[track_caller]
    fn has_odds(&self, matchup: &str, expected: [f64; 3]) {
        let odds = self.json(&format!("odds {matchup} --exact"));
        let found = ["a_wins", "draws", "mean_rounds"].map(|key| odds[key].as_f64().unwrap());
        assert!(
            found.iter().zip(expected).all(|(found, it)| (found - it).abs() < 1e-9),
            "{found:?}"
        );
    }
}
