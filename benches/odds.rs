//! The odds, as whole processes beside their baselines. It needs `cc`, and `python3` with icepool.

use std::error::Error;
use std::fs;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tiltyard::Headless;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Hears whether a target was met, and the figures.
type Report<'a> = &'a mut dyn FnMut(bool, String);
type Part = fn(Report<'_>) -> Result<()>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FLOOR: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/arena_floor");
const TILTYARD: &str = env!("CARGO_BIN_EXE_tiltyard");

/// One for each ruleset.
const PAIRS: [(&str, &str); 7] = [
    ("champion", "brute"),
    ("knight", "duelist"),
    ("young-wolf", "veteran-wolf"),
    ("archer", "golem"),
    ("desert-sniper", "paladin"),
    ("outcast", "scavenger"),
    ("courier", "ranger"),
];

fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(format!("{ROOT}/tests/samples"));
    command
}

/// Runs each in turn, so that the machine's moods fall on all alike. Gives each one's median
/// seconds, and the JSON that it printed.
fn race<const N: usize>(turns: usize, mut commands: [Command; N]) -> Result<[(f64, Value); N]> {
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..turns {
        for (command, runs) in commands.iter_mut().zip(&mut runs) {
            let (start, output) = (Instant::now(), command.stderr(Stdio::inherit()).output()?);
            runs.push((start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout)?));
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs.swap_remove(turns / 2)
    }))
}

/// Seconds, and the most memory in MiB where Linux tells it.
fn watched(mut command: Command) -> Result<(f64, f64)> {
    let (start, mut child, mut most) =
        (Instant::now(), command.stdout(Stdio::null()).spawn()?, f64::NAN);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        most = peak.and_then(|kib| kib.parse::<f64>().ok()).map_or(most, |kib| kib / 1024.0);
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok((start.elapsed().as_secs_f64(), most))
}

/// The median milliseconds from the last of `keys` until the screen is `ready`.
fn response(pair: &str, lead: &str, keys: [&str; 2], ready: impl Fn(&str) -> bool) -> Result<f64> {
    let mut sandbox = Headless::open(pair.split_whitespace().chain(["--lang", "en"]), 80, 24)?;
    sandbox.press(lead)?;
    let mut times = Vec::new();
    for key in keys.iter().cycle().take(21) {
        let start = Instant::now();
        sandbox.press(key)?;
        while !ready(&sandbox.screen()) && sandbox.wait() {}
        times.push(start.elapsed());
        ready(&sandbox.screen()).then_some(()).ok_or_else(|| sandbox.screen())?;
    }
    Ok(times.select_nth_unstable(10).1.as_secs_f64() * 1000.0)
}

/// The mean number of attacks in a fight, over its first seeds.
fn attacks_a_fight(teams: &str) -> Result<f64> {
    const SEEDS: u32 = 200;
    let mut attacks = 0.0;
    for seed in 0..SEEDS {
        let fight = command(TILTYARD, &format!("fight {teams} --seed {seed} --json")).output()?;
        let fight: Value = serde_json::from_slice(&fight.stdout)?;
        attacks += ["a", "b"]
            .map(|side| fight[side]["tally"]["attacks"].as_f64().unwrap_or(f64::NAN))
            .iter()
            .sum::<f64>();
    }
    Ok(attacks / f64::from(SEEDS))
}

/// Teams beside a duel of the same fighters.
fn teams(report: Report<'_>) -> Result<()> {
    for (a, b) in PAIRS {
        let random = " --set a.targeting=Random --set b.targeting=Random";
        let sides =
            [(1, 1, ""), (4, 8, ""), (3, 3, random), (30, 30, random), (3, 3, ""), (30, 30, "")];
        let named = sides.map(|(left, right, aim)| {
            (format!("{a}:{left} {b}:{right}{aim}"), 400_000 / (left + right))
        });
        let odds = |(teams, fights): &(String, u32)| {
            command(TILTYARD, &format!("odds {teams} --fights {fights} --threads 1 --json"))
        };
        let times = race(5, named.each_ref().map(odds))?;
        let each: [f64; 6] =
            std::array::from_fn(|place| times[place].0 / f64::from(named[place].1));
        let attack =
            (each[1] / attacks_a_fight(&named[1].0)?) / (each[0] / attacks_a_fight(&named[0].0)?);
        // Where all act at once, everyone strikes the same weakest target, so more members mean more rounds.
        let (spread, focused) = (each[3] / each[2], each[5] / each[4]);
        report(
            attack <= 2.0,
            format!("{a} {b}: an attack in 4 against 8 takes {attack:.2}× a duel's time"),
        );
        report(
            spread <= 15.0,
            format!(
                "{a} {b}: ten times the members take {spread:.1}× the time, or {focused:.1}× on the weakest"
            ),
        );
    }
    for (teams, row) in [
        ("fighter-5+rogue-5+cleric-5+wizard-5 brute:8", 4),
        ("wizard-11+cleric-11+fighter-11+rogue-11 brute:8", 4),
        ("knight:4 duelist:8", 13),
    ] {
        let lead = format!("enter {}", "↓ ".repeat(row));
        let time = response(teams, &lead, ["→", "←"], |screen| screen.contains("sampled ±"))?;
        report(time < 100.0, format!("edit to first odds, {teams}: {time:.1} ms"));
    }
    Ok(())
}

/// Game files, beside the built-in `d12` and beside the C loop.
fn game_files(report: Report<'_>) -> Result<()> {
    let odds = |arguments: &str| command(TILTYARD, &format!("odds {arguments} --threads 1 --json"));
    let sampled = ["young-wolf veteran-wolf", "../games/young.ron ../games/veteran.ron"]
        .map(|pair| odds(&format!("{pair} --fights 2000000")));
    let [(built_in, _), (file, _)] = race(5, sampled)?;
    report(
        file <= 5.0 * built_in,
        format!(
            "the d12 as a file: {file:.2} s, built in {built_in:.2} s, {:.1}× its time",
            file / built_in
        ),
    );
    for pair in ["cutthroat watchman", "fencer bruiser", "raider warden"] {
        let [(floor, _), (time, _)] =
            race(9, [command(FLOOR, "200000"), odds(&format!("{pair} --exact"))])?;
        report(
            time < floor,
            format!(
                "exact, {pair}: {:.0} ms, 200,000 of arena_floor.c {:.0} ms",
                time * 1000.0,
                floor * 1000.0
            ),
        );
    }
    Ok(())
}

/// A folder of fighters like the knight, from the rows of a spreadsheet.
fn imported(name: &str, rows: &str) -> Result<String> {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(format!("{folder}.csv"), rows)?;
    command(TILTYARD, &format!("import {folder}.csv --like knight --out {folder} --force"))
        .output()?;
    Ok(folder)
}

/// Comparing beside equal sampling, and balancing beside a roster.
fn rosters(report: Report<'_>) -> Result<()> {
    let far = String::from_iter((0..8).map(|it| format!("far {it},{},40\n", 520 + 10 * it)));
    // The last two are under half a point apart.
    let builds =
        imported("builds", &format!("name,health,accuracy\n{far}sturdy,640,40\nkeen,620,41\n"))?;
    let [(_, found)] =
        race(1, [command(TILTYARD, &format!("compare {builds} --against duelist --json"))])?;
    // Equal sampling gives all ten the fights that it took to tell the first two apart.
    let [spent, needed] =
        [&found["fights"], &found["builds"][1]["fights"]].map(|it| it.as_f64().unwrap_or(f64::NAN));
    let share = spent / (10.0 * needed);
    report(
        share <= 0.25,
        format!(
            "comparing: {spent} fights, {share:.2} of equal sampling's, led by {}",
            found["leader"]
        ),
    );

    let classes = imported("classes", "name,health,accuracy,evasion,weapons.0.od,weapons.0.power,armor.0.protection.all
        a,640,42,12,50,92,22\nb,470,58,38,41,68,6\nc,450,50,22,56,115,3\nd,580,38,18,47,78,18\ne,530,62,28,44,82,10\nf,760,34,8,66,128,9")?;
    let roster = |more: &str| command(TILTYARD, &format!("roster {classes} --json {more}"));
    let [(plain, _), (balancing, even)] = race(3, [roster(""), roster("--balance health")])?;
    let text = format!(
        "balancing six classes: {balancing:.1} s, a roster {plain:.2} s, {:.1}× its time",
        balancing / plain
    );
    report(balancing <= 20.0 * plain && even["balanced"] == true, text);
    Ok(())
}

fn has_odds_within_two_points(screen: &str) -> bool {
    let margin =
        screen.split_once("sampled ±").and_then(|(_, rest)| rest.get(..3)?.parse::<f64>().ok());
    screen.contains("· exact") || margin.is_some_and(|margin| margin <= 2.0)
}

fn main() -> Result<ExitCode> {
    let mut all_met = true;
    let mut report = |met: bool, text: String| {
        println!("{text}{}", if met { "" } else { "  MISSED" });
        all_met &= met;
    };
    command("cc", "-O2 ../../benches/baselines/arena_floor.c -lm -o").arg(FLOOR).status()?;
    let parts: [(&str, Part); 5] = [
        ("duels", duels),
        ("solvers", solvers),
        ("teams", teams),
        ("games", game_files),
        ("rosters", rosters),
    ];
    let is_named = |name: &str| std::env::args().any(|it| it == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    for (_, part) in parts.into_iter().filter(|(name, _)| runs_all || is_named(name)) {
        part(&mut report)?;
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn odds(arguments: &str) -> Command {
    command(TILTYARD, &format!("odds {arguments} --json"))
}

/// Exact and sampled odds, beside icepool and the C loop.
fn duels(report: Report<'_>) -> Result<()> {
    let knights = |fights: u64, threads: u32| {
        odds(&format!("knight.ron duelist.ron --fights {fights} --threads {threads}"))
    };

    // Seconds of Python leave the caches cold, which would add about a quarter to the run after them.
    let [(_, peer)] = race(5, [command("python3", "../../benches/baselines/icepool_peer.py")])?;
    let [(time, own)] = race(101, [odds("brute.ron champion.ron --exact")])?;
    let number = |value: &Value| value.as_f64().unwrap_or(f64::NAN);
    let (solve, apart) =
        (number(&peer["seconds"]), (number(&peer["a_wins"]) - number(&own["a_wins"])).abs());
    let text = format!(
        "exact: {:.1} ms, icepool {solve:.2} s, {:.0}× faster, {apart:.0e} apart",
        time * 1000.0,
        solve / time
    );
    report(solve / time >= 1000.0 && apart <= 1e-9, text);

    let [(floor, _), (one, alone), (two, shared)] =
        race(5, [command(FLOOR, "1000000"), knights(1_000_000, 1), knights(1_000_000, 2)])?;
    report(
        one / floor <= 1.25,
        format!("one thread: {one:.2} s, arena_floor.c {floor:.2} s, {:.2}× its time", one / floor),
    );
    let same = alone == shared;
    report(
        one / two >= 1.7 && same,
        format!("two threads: {two:.2} s, {:.2}× as fast, identical: {same}", one / two),
    );

    let ratio = "knight.ron duelist.ron --fights 1000000 --threads 1 --set rules.formulas.after_armor=force*100/(100+armor)";
    let [(usual, _), (own, _)] = race(5, [knights(1_000_000, 1), odds(ratio)])?;
    report(
        own / usual <= 2.0,
        format!("a changed after_armor: {own:.2} s, {:.2}× the default's time", own / usual),
    );

    let ((few, small), (many, large)) =
        (watched(knights(1_000_000, 2))?, watched(knights(10_000_000, 2))?);
    let text = format!(
        "ten times the fights: {:.1}× the time, in {large:.1} MiB against {small:.1}",
        many / few
    );
    report(many / few < 11.0 && (large.is_nan() || large < small.min(48.0) + 2.0), text);

    // Both sweeps have the same middle, so that their fights are as long.
    let sweep = |half: u32| {
        command(
            TILTYARD,
            &format!(
                "sweep knight duelist a.health={}..{}:1 --fights 20000 --threads 1 --json",
                621 - half,
                620 + half
            ),
        )
    };
    // These swords get through no armor, so every fight runs to the limit.
    let endless = |rounds: u32| {
        odds(&format!(
            "knight knight --set a.weapons.0.power=1 --set b.weapons.0.power=1 --set rules.round_limit={rounds} --fights 20000 --threads 1"
        ))
    };
    for (what, runs) in
        [("points of a sweep", [5, 50].map(sweep)), ("rounds", [100, 1000].map(endless))]
    {
        let [(few, _), (many, _)] = race(5, runs)?;
        report(many / few <= 11.0, format!("ten times the {what}: {:.1}× the time", many / few));
    }

    for (pair, row) in [
        ("knight duelist", 11),
        ("salamander knight", 13),
        ("brute champion", 3),
        ("young-wolf veteran-wolf", 4),
    ] {
        let time = response(pair, &"↓ ".repeat(row), ["→", "←"], has_odds_within_two_points)?;
        report(time < 50.0, format!("edit to first odds, {pair}: {time:.1} ms"));
    }
    Ok(())
}

fn solvers(report: Report<'_>) -> Result<()> {
    let solvers = "--set a.tactic=Solver --set b.tactic=Solver --fights 10000 --threads 1";
    let pairs = ["knight.ron duelist.ron", "salamander.ron knight.ron"]
        .map(|pair| odds(&format!("{pair} {solvers}")));
    let [knights, salamander] = pairs;
    let [(floor, _), (plain, _), (able, _)] =
        race(3, [command(FLOOR, "5000000"), knights, salamander])?;
    let text = format!(
        "10,000 Solver fights: {plain:.2} s, with abilities {able:.2} s, 5,000,000 of arena_floor.c {floor:.2} s"
    );
    report(plain.max(able) <= floor, text);

    let table = || command(TILTYARD, "plan knight.ron duelist.ron --whole-fight --json");
    let ([(floor, _), (time, _)], (_, memory)) =
        (race(3, [command(FLOOR, "5000000"), table()])?, watched(table())?);
    let text = format!(
        "the Master's table: {time:.2} s in {memory:.0} MiB, 5,000,000 of arena_floor.c {floor:.2} s"
    );
    report(time <= floor && (memory.is_nan() || memory < 190.0), text);

    let abilities = r#"abilities=[Technique(name:"A",od:45,evasion:9),Technique(name:"B",od:45,accuracy:9),Technique(name:"C",od:45,evasion:5,power:9),Arrow(name:"D",od:45,level:9,power:60,kind:Fire)]"#;
    let loaded = |od| {
        format!(
            "knight duelist --set rules.ladder_coefficient=0 --set a.od={od} --set b.od={od} --set a.{abilities} --set b.{abilities}"
        )
    };
    for (name, pair) in [
        ("knight duelist", "knight duelist".into()),
        ("salamander knight", "salamander knight".into()),
        ("four abilities and OD for everything", loaded(2000)),
        ("four abilities and OD for half", loaded(320)),
    ] {
        let row = if pair.contains("abilities") {
            15
        } else if pair.contains("salamander") {
            13
        } else {
            11
        };
        let lead = format!("p c {}", "↓ ".repeat(row));
        let time = response(&pair, &lead, ["→", "←"], |screen| {
            screen.contains("against the best strategy")
        })?;
        // The most plans that there can be. The target is not for this.
        report(
            time < 50.0 || name.ends_with("half"),
            format!("edit to the coach's answer, {name}: {time:.1} ms"),
        );
    }
    Ok(())
}
