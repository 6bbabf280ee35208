//! The real sandbox in a pseudo-terminal, while it has slow work to do: how soon a key reaches the
//! screen, how soon work that is no longer wanted stops, and how many threads it takes.

use std::error::Error;
use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

type Fallible<T> = Result<T, Box<dyn Error>>;

const FRAME: Duration = Duration::from_micros(16_667);
const STOP: Duration = Duration::from_millis(50);
/// Only a sandbox that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// Each figure is the median of so many runs.
const RUNS: usize = 5;
const SAVES: usize = 20_000;

/// The solver has thousands of plans to weigh, and new energies in each of a thousand rounds.
const SOLVER: &str = r#"Loadout(version: 1, name: "Solver", fighter: Arena(
    health: 1000000, energy: 10000, od: 450, accuracy: 40, tactic: Solver,
    weapons: [(name: "Sword", od: 44, power: 80, kind: Slash)],
    abilities: [
        Arrow(name: "a", od: 50, level: 10, power: 60, kind: Fire),
        Arrow(name: "b", od: 45, level: 10, power: 50, kind: Frost),
        Technique(name: "c", od: 30, accuracy: 10),
        Technique(name: "d", od: 35, evasion: 10, power: 10),
    ]))"#;
/// Its tables of damage are slow to fill.
const DICE: &str = r#"Loadout(version: 1, name: "Dice", fighter: Dnd5e(
    hit_points: 10000, armor_class: 10,
    attacks: [(name: "x", bonus: 5, damage: "60d100", kind: Fire, extra: [
        (damage: "60d100", kind: Fire), (damage: "60d100", kind: Fire), (damage: "60d100", kind: Fire),
    ])]))"#;
const LESSON: &str = r#"Lesson(version: 1, title: (en: "Long odds"), steps: [
    (say: (en: "Read on.")),
    (say: (en: "Guess."), task: Odds(fight: (a: "solver", b: "solver"))),
])"#;

const SOLVERS: &str = "solver solver --set rules.round_limit=1000";
const TO_HEALTH: &str = "jjjjjjjjjjjj";

/// Keys to type, and what the screen then shows.
type Exchange = (&'static str, &'static str);

struct Case {
    name: &'static str,
    arguments: &'static str,
    has_many_saves: bool,
    lead: &'static [Exchange],
    /// The slowest of these to reach the screen is the figure.
    timed: &'static [Exchange],
    /// After these, nothing is wanted any more.
    cancel: Option<Exchange>,
}

const FOUGHT: Exchange = ("f", "new fight");
const ON_HEALTH: Exchange = (TO_HEALTH, "Health (");
const TO_RULES: Option<Exchange> = Some(("5", "default"));
const PLAIN: Case = Case {
    name: "",
    arguments: SOLVERS,
    has_many_saves: false,
    lead: &[],
    timed: &[],
    cancel: None,
};

const CASES: &[Case] = &[
    Case {
        name: "finish a long fight",
        timed: &[("f", "Working"), (TO_HEALTH, "Health ("), ("?", "cursor")],
        ..PLAIN
    },
    Case {
        name: "edit it, and undo",
        lead: &[FOUGHT, ON_HEALTH],
        timed: &[("-", "999999"), ("-", "999998"), ("u", "‹999999")],
        cancel: Some(("u", "‹1000000")),
        ..PLAIN
    },
    Case {
        name: "step back, explain, ask what if",
        lead: &[FOUGHT],
        timed: &[("b", ""), ("\t", ""), ("\t", ""), ("\r", ""), ("w", "")],
        ..PLAIN
    },
    Case { name: "export it", lead: &[FOUGHT, ("E\t\r", "accept")], timed: &[("\r", "")], ..PLAIN },
    Case {
        name: "hold - on Health in round 1",
        lead: &[ON_HEALTH, ("------------------------------", "‹999970")],
        timed: &[("-", "‹999969"), ("-", "‹999968"), ("-", "‹999967")],
        cancel: TO_RULES,
        ..PLAIN
    },
    Case { name: "open the coach", timed: &[("c", "Coach")], cancel: TO_RULES, ..PLAIN },
    Case { name: "the odds", timed: &[("2", "open the fight")], cancel: TO_RULES, ..PLAIN },
    Case { name: "a sweep", timed: &[("3", "Sweep")], cancel: TO_RULES, ..PLAIN },
    Case {
        name: "the review",
        lead: &[FOUGHT],
        timed: &[("6", "what if")],
        cancel: TO_RULES,
        ..PLAIN
    },
    Case {
        name: "ready large dice",
        arguments: "dice champion",
        lead: &[("jjj", "Hit points (")],
        timed: &[("-", "‹9999"), ("-", "‹9998")],
        cancel: Some(("uu5", "default")),
        ..PLAIN
    },
    Case {
        name: "a lesson's odds",
        arguments: "lesson long",
        timed: &[("\r", "Working")],
        ..PLAIN
    },
    Case {
        name: "open, among 20,000 saves",
        arguments: "knight duelist",
        has_many_saves: true,
        lead: &[("f", "new fight")],
        timed: &[("o", "Search:"), ("z", "Search: z")],
        cancel: Some(("\x1b", "new fight")),
    },
    Case {
        name: "lessons, among them",
        arguments: "knight duelist",
        has_many_saves: true,
        timed: &[("7", "begin")],
        cancel: TO_RULES,
        ..PLAIN
    },
    Case {
        name: "the roster, among them",
        arguments: "knight duelist",
        has_many_saves: true,
        lead: &[("3", "Sweep")],
        timed: &[("\x1b[Z", "")],
        cancel: TO_RULES,
    },
];

struct Sandbox {
    child: Box<dyn Child + Send + Sync>,
    _terminal: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Sandbox {
    fn open(saves: &Path, arguments: &str) -> Fallible<Sandbox> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tiltyard"));
        command.args(arguments.split(' ').chain(["--lang", "en"]));
        command.env("TILTYARD_SAVES", saves);
        let child = pair.slave.spawn_command(command)?;
        let ((sender, output), mut reader) = (mpsc::channel(), pair.master.try_clone_reader()?);
        thread::spawn(move || {
            let mut bytes = [0; 16_384];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer()?, vt100::Parser::new(24.try_into()?, 80.try_into()?, 0));
        let mut sandbox = Sandbox { child, _terminal: pair.master, keyboard, output, parser };
        sandbox.exchange(("", "quit"))?;
        Ok(sandbox)
    }

    /// The time until the screen has changed, and shows what is expected.
    fn exchange(&mut self, (keys, expected): Exchange) -> Fallible<Duration> {
        for bytes in self.output.try_iter().take_while(|_| !keys.is_empty()) {
            self.parser.process(&bytes);
        }
        let (before, start) = (self.parser.screen().contents(), Instant::now());
        self.keyboard.write_all(keys.as_bytes())?;
        loop {
            let screen = self.parser.screen().contents();
            if screen != before && screen.contains(expected) {
                return Ok(start.elapsed());
            }
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .map_err(|_| format!("no {expected:?} on\n{screen}"))?;
            self.parser.process(&bytes);
        }
    }

    /// Whether each thread is running. Only Linux tells.
    fn threads(&self) -> Option<Vec<bool>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id()?)).ok()?;
        let states =
            threads.flatten().filter_map(|it| fs::read_to_string(it.path().join("stat")).ok());
        Some(states.map(|state| state.contains(") R ")).collect())
    }

    /// The time from the keys until no thread is running.
    fn time_to_stop(&mut self, cancel: Exchange) -> Fallible<Option<Duration>> {
        let start = Instant::now();
        self.exchange(cancel)?;
        while self.threads().is_some_and(|all| all.contains(&true)) && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_micros(500));
        }
        Ok(self.threads().map(|_| start.elapsed()))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The slowest frame, the time to stop, and the number of threads.
fn run(case: &Case, saves: &Path) -> Fallible<(Duration, Option<Duration>, usize)> {
    // What the last run left would be asked about.
    let _ = fs::remove_dir_all(saves.join(".state"));
    let exports = fs::read_dir(saves)?
        .flatten()
        .filter(|it| it.path().extension().is_some_and(|it| it == "md"));
    for export in exports {
        fs::remove_file(export.path())?;
    }
    let mut sandbox = Sandbox::open(saves, case.arguments)?;
    for &exchange in case.lead {
        sandbox.exchange(exchange)?;
    }
    let mut slowest = Duration::ZERO;
    for &exchange in case.timed {
        // As fast as a key repeats, so that the last one's work is under way.
        thread::sleep(Duration::from_millis(30));
        slowest = slowest.max(sandbox.exchange(exchange)?);
    }
    thread::sleep(Duration::from_millis(100));
    let threads = sandbox.threads().map_or(0, |all| all.len());
    let stop = case.cancel.map(|cancel| sandbox.time_to_stop(cancel)).transpose()?.flatten();
    Ok((slowest, stop, threads))
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    *Vec::from_iter(values).select_nth_unstable(RUNS / 2).1
}

fn main() -> Fallible<ExitCode> {
    let (few, many) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for (name, text) in [("solver", SOLVER), ("dice", DICE), ("long", LESSON)] {
        fs::write(few.path().join(format!("{name}.ron")), text)?;
    }
    for number in 0..SAVES {
        let text = SOLVER.replacen("Solver", &format!("Fighter {number}"), 1);
        fs::write(many.path().join(format!("{number}.ron")), text)?;
    }
    let mut all_met = true;
    println!("{:32} {:>12} {:>9} {:>8}", "median", "key to frame", "stops in", "threads");
    // Words after `--` choose cases by name.
    let words = Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench"));
    let is_chosen =
        |case: &&Case| words.is_empty() || words.iter().any(|it| case.name.contains(it));
    for case in CASES.iter().filter(is_chosen) {
        let saves = if case.has_many_saves { many.path() } else { few.path() };
        let runs = (0..RUNS).map(|_| run(case, saves)).collect::<Fallible<Vec<_>>>()?;
        let (frame, stop) =
            (median(runs.iter().map(|it| it.0)), median(runs.iter().map(|it| it.1)));
        let met = frame <= FRAME && stop.is_none_or(|stop| stop <= STOP);
        all_met &= met;
        let (stop, threads) = (
            stop.map_or(String::new(), |stop| format!("{stop:.1?}")),
            median(runs.iter().map(|it| it.2)),
        );
        println!(
            "{:32} {frame:>12.1?} {stop:>9} {threads:>8} {}",
            case.name,
            if met { "" } else { "MISSED" }
        );
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
