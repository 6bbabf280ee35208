//! The contract of the commands.

use std::fs;

use super::{fails, json, run, stdout};

#[test]
fn a_fight_is_decided_by_its_seed() {
    let fight = json("fight knight.ron duelist.ron --seed 7");
    assert_eq!(fight, json("fight knight Duelist --seed 7"));
    assert_ne!(fight["events"], json("fight knight duelist --seed 6")["events"]);
    assert_eq!(fight["seed"], 7);

    let events = fight["events"].as_array().unwrap();
    assert_eq!(events.last().unwrap()["round"], fight["rounds"]);
    // A fallen side has 0 whatever the sum, so one must be left standing.
    assert!(!fight["winner"].is_null());
    for (side, health, foe) in [("a", 620, "b"), ("b", 560, "a")] {
        let blows = events.iter().filter(|event| event["side"] == foe);
        let dealt: i64 = blows.filter_map(|event| event["damage"].as_i64()).sum();
        assert_eq!(fight[side]["health"], (health - dealt).max(0));
    }
}

#[test]
fn a_fight_that_runs_out_of_rounds_is_a_draw() {
    let fight = json("fight knight duelist --set rules.round_limit=1 --seed 1");
    assert_eq!((&fight["winner"], &fight["rounds"]), (&serde_json::Value::Null, &1.into()));
    assert!(
        stdout("fight knight duelist --set rules.round_limit=1")
            .contains("A draw: nobody has won after 1 round")
    );
}

#[test]
fn a_built_in_fighter_answers_to_either_name_and_shows_in_the_language() {
    for name in ["Salamander", "Саламандра"] {
        assert!(stdout(&format!("fight {name} monk")).starts_with("Salamander against Monk"));
        assert!(stdout(&format!("fight {name} monk --lang ru")).starts_with("Саламандра — Монах"));
    }
}

#[test]
fn explain_shows_the_sources() {
    let log = stdout("fight salamander.ron knight --seed 1 --explain");
    assert!(
        ["published", "reading", "house", "Огненный хлыст"].iter().all(|word| log.contains(word))
    );
}

#[test]
fn set_follows_the_fields_of_the_file() {
    let changes = "--set a.weapons[0].power=9000 --set a.fighter.accuracy=200 --set b.resistances.Slash=-1 \
                   --set b.tactic=Priority([]) --set a.tactic=aggressive --set a.name=Kay";
    let fight = json(&format!("fight knight duelist --seed 1 {changes}"));
    assert_eq!([&fight["winner"], &fight["a"]["name"]], ["a", "Kay"]);
    assert_eq!([&fight["rounds"], &fight["b"]["tally"]["attacks"]], [1, 0]);
}

#[test]
fn a_rules_file_changes_a_formula() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cluster.ron");
    fs::write(&path, "Rules(version: 1, rules: Arena(ladder: FromFirstMark))").unwrap();
    assert_eq!(
        json(&format!("calc zones-od base=50 zones=legs --rules {}", path.display()))["value"],
        50
    );
}

#[test]
fn bad_data_exits_1_and_bad_usage_2() {
    fails("fight knigt duelist", 1, "did you mean “knight”");
    fails("fight ./none.ron duelist", 1, "no such file");
    fails("fight knight duelist --set a.helth=1", 1, "did you mean “health”");
    fails("fight knight duelist --set a.health=0", 1, "a.health: “0” is not allowed");
    fails(
        "fight knight duelist --set a.start_health=999",
        1,
        "a.start_health: 999 is more than health",
    );
    fails("fight knight duelist --rules knight.ron", 1, "this is a loadout");
    fails("calc success-chance skill=NaN", 1, "skill: “NaN” is not allowed");
    fails("calc energy-influence energy=5 max_energy=4", 1, "more than max_energy");
    fails("fight knight duelist --set health", 2, "--set takes");
    fails("fight knight", 2, "<B>");
    fails("figth", 2, "did you mean “fight”");
    fails("calc sucess-chance", 2, "did you mean “success-chance”");
    fails("calc success-chance", 2, "“skill” is missing");
    fails("", 2, "needs a terminal");
}

#[test]
fn check_goes_through_every_file() {
    let folder = tempfile::tempdir().unwrap();
    let bad = folder.path().join("bad.ron");
    fs::write(&bad, include_str!("../samples/knight.ron").replace("620", "0")).unwrap();
    let output =
        run(&format!("check {} knight.ron --json", bad.display())).code(1).get_output().clone();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["files"][0]["ok"], &report["files"][1]["ok"]], [false, true]);
    assert_eq!(report["files"][0]["errors"][0]["line"], 6);
}

#[test]
fn every_sample_and_the_example_load() {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    let names =
        Vec::from_iter(samples.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    assert_eq!(json(&format!("check ../../saves/example.ron {}", names.join(" ")))["ok"], true);
}

#[test]
fn list_and_calc_name_what_there_is() {
    let list = json("list");
    let arena = list["loadouts"].as_array().unwrap().iter().filter(|it| it["ruleset"] == "arena");
    assert!(arena.count() >= 8);
    assert!(stdout("calc").contains("zones-od") && stdout("calc").contains("swift_strikes"));
}

#[test]
fn the_flag_or_the_locale_gives_russian_with_the_same_json_keys() {
    let log = stdout("fight Рыцарь duelist --seed 3 --explain --lang ru");
    assert!(log.contains("Дуэлянт") && !log.contains("Knight") && log.contains("0,879"));
    let [en, ru] =
        ["en", "ru"].map(|lang| json(&format!("fight knight duelist --seed 3 --lang={lang}")));
    assert_eq!([&en["a"], &en["events"][0]["operands"]], [&ru["a"], &ru["events"][0]["operands"]]);
    for help in ["--help", "odds --help", "sweep -h"] {
        let text = stdout(&format!("--lang ru {help}"));
        assert!(
            ["Usage", "Options", "Print", "default", "possible"]
                .iter()
                .all(|word| !text.contains(word)),
            "{text}"
        );
    }
    fails("odds knight duelist --threads 0 --lang ru", 2, "ошибка");
    fails("odds knight duelist --threads 0", 2, "it takes 1–1024");
    fails("odds knight duelist --exct", 2, "did you mean “--exact”");

    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tiltyard"));
    let output = command
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env("LANG", "ru_RU.UTF-8")
        .arg("--help");
    assert!(String::from_utf8(output.output().unwrap().stdout).unwrap().contains("песочниц"));
}

#[test]
fn a_shared_line_opens_the_same_matchup() {
    let line = stdout("share salamander knight --seed 9 --set b.od=230 --set rules.energy_regen=2");
    assert!(line.lines().count() == 1 && line.len() < 2000);
    let opened = json(&format!("replay {line}"));
    assert_eq!([&opened["seed"], &opened["rules_changed"]], [&serde_json::json!(9), &true.into()]);
    fails(&line, 2, "needs a terminal");
    fails(&line[..line.len() - 20], 1, "cut off or damaged");
}

#[test]
fn the_man_page_names_every_command() {
    let commands = "fight replay plan odds sweep weights balance roster calc lesson drill check list \
                    rate encounter import share completions";
    for text in ["man", "man --lang ru"].map(stdout) {
        let words = Vec::from_iter(text.split(|c: char| !c.is_ascii_lowercase()));
        for word in commands.split(' ').chain(["matrix"]) {
            assert!(words.contains(&word), "no {word} in {text}");
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["calc", "man", "--help", "fight knight duelist --explain"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tiltyard"));
        let output = command.args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
