//! From a key press to a finished frame: in round 1, and at the end of a 100-round fight.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use tiltyard::Headless;

const FRAME: Duration = Duration::from_micros(16_667);
const MOST_SLOWDOWN: f64 = 2.0;
const SAMPLES: usize = 501;

/// A name, the keys that lead up to it, and two keys that undo each other.
const CASES: [(&str, &str, [&str; 2]); 5] = [
    ("move the cursor", "", ["↓", "↑"]),
    ("step back and forward", "", ["b", "space"]),
    ("step, with the stage", "v", ["b", "space"]),
    ("edit, and replay the fight", "↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓", ["→", "←"]),
    ("open a calculation", "tab tab ↑ ↑", ["enter", "enter"]),
];

fn sandbox(size: (u16, u16), keys: &str) -> Result<Headless, String> {
    let arguments =
        ["knight", "duelist", "--seed", "1", "--set", "a.health=99999", "--set", "b.health=99999"];
    // Regained energy keeps them striking, so that the log is as long as it can be.
    let arguments = arguments.into_iter().chain(["--set", "rules.energy_regen=20", "--lang", "en"]);
    let mut sandbox = Headless::open(arguments, size.0, size.1)?;
    sandbox.press(keys)?;
    Ok(sandbox)
}

fn main() -> Result<ExitCode, String> {
    let mut all_met = true;
    println!("{:36} {:>9} {:>9} {:>6}", "median", "round 1", "round 100", "ratio");
    for size in [(80, 24), (120, 30), (200, 50)] {
        assert!(
            sandbox(size, "f")?
                .screen()
                .lines()
                .next()
                .is_some_and(|header| header.contains("over") && header.contains("round 100"))
        );
        // A larger screen always has the stage.
        for (name, lead, keys) in CASES.into_iter().filter(|it| it.1 != "v" || size == (80, 24)) {
            let mut sandboxes =
                [sandbox(size, &format!("n b {lead}"))?, sandbox(size, &format!("f {lead}"))?];
            let mut times = [Vec::new(), Vec::new()];
            // Turn about, so that the machine's moods fall on both alike.
            for key in keys.iter().cycle().take(SAMPLES) {
                for (sandbox, times) in sandboxes.iter_mut().zip(&mut times) {
                    let (before, start) = (sandbox.screen(), Instant::now());
                    sandbox.press(key)?;
                    times.push(start.elapsed());
                    assert_ne!(sandbox.screen(), before, "{key} did nothing");
                }
            }
            let [early, late] = times.map(|mut times| *times.select_nth_unstable(SAMPLES / 2).1);
            let ratio = late.div_duration_f64(early);
            let met = early.max(late) <= FRAME && ratio <= MOST_SLOWDOWN;
            all_met &= met;
            let name = format!("{}×{} {name}", size.0, size.1);
            println!(
                "{name:36} {early:>9.2?} {late:>9.2?} {ratio:>6.2} {}",
                if met { "" } else { "MISSED" }
            );
        }
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
