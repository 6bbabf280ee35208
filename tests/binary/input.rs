//! Names, encodings and values, as people give them.

use std::fs;

use tempfile::TempDir;

use super::{fails, json, run, stdout};

const MINE: &str =
    "(version: 1, name: \"Рыцарь мой\", fighter: Arena(health: 7, energy: 1, od: 1))";
const TROLL: &str = "(version: 1, name: \"Big\", fighter: Dnd5e(hit_points: 84, armor_class: 15, challenge_rating: 5))";

/// A folder with these files, and its path.
fn folder(files: &[(&str, &[u8])]) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let path = folder.path().display().to_string();
    (folder, path)
}

fn stderr(arguments: &str) -> String {
    String::from_utf8(run(arguments).success().get_output().stderr.clone()).unwrap()
}

#[test]
fn a_save_is_found_in_any_letter_case_and_says_what_it_hides() {
    let rules = b"(version: 1, rules: Arena(round_limit: 1))";
    let (_kept, saves) = folder(&[("knight.ron", MINE.as_bytes()), ("house/Default.ron", rules)]);
    let fight = format!("fight Knight duelist --saves {saves}");
    assert_eq!(json(&fight)["a"]["name"], "Рыцарь мой");
    assert!(stderr(&fight).contains("hides the built-in “knight”"));
    assert!(stdout(&format!("list --saves {saves}")).contains("hidden by the saved “knight”"));
    let fight = format!("fight monk viper --rules default --saves {saves}");
    assert_eq!(json(&fight)["rounds"], 1);
    assert!(stderr(&fight).contains("hides the built-in “default”"));
}

#[test]
fn a_name_is_found_in_subfolders_and_in_the_ruleset_that_is_needed() {
    let (_kept, saves) = folder(&[("srd/troll.ron", TROLL.as_bytes())]);
    assert!(stdout(&format!("encounter --party 5,5,5,5 troll --saves {saves}")).contains("Big"));
    for (pair, side, name) in [
        ("troll champion", "a", "Big"),
        ("champion SRD/troll", "b", "Big"),
        ("big champion", "a", "Big"),
        ("troll monk", "a", "Troll"),
        ("troll troll", "a", "Troll"),
        ("monk troll", "b", "Troll"),
        ("troll troll --rules arena", "b", "Troll"),
    ] {
        let fight = format!("fight {pair} --saves {saves}");
        assert_eq!((&json(&fight)[side]["name"], &*stderr(&fight)), (&name.into(), ""), "{pair}");
    }
    assert_eq!(json(&format!("list --saves {saves}"))["loadouts"][0]["id"], "srd/troll");
    fails(&format!("rate trol --saves {saves}"), 1, "did you mean “troll”");
}

#[test]
fn another_encoding_is_read_when_it_is_named() {
    let (_kept, saves) = folder(&[("old.ron", &encoding_rs::WINDOWS_1251.encode(MINE).0)]);
    let fight = format!("fight old monk --saves {saves}");
    fails(&fight, 1, "is not UTF-8");
    assert_eq!(json(&format!("{fight} --encoding cp1251"))["a"]["name"], "Рыцарь мой");
    assert_eq!(json(&format!("check {saves}/old.ron --encoding windows-1251"))["ok"], true);
    fails(&format!("{fight} --encoding runes"), 2, "not a known encoding");
}

#[test]
fn a_path_takes_any_letter_case_and_a_thousand_is_not_taken_for_one() {
    let line = |change: &str| stdout(&format!("share monk viper --seed 1 --set {change}"));
    assert_eq!(line("A.Resistances.fire=–1"), line("a.resistances.Fire=-1"));
    fails("fight monk viper --set a.health=1.000", 1, "1.000 is ambiguous");
    fails("sweep monk viper A.Health=1.000..2.000", 2, "1.000 is ambiguous");
    fails("encounter --party 5 xp=1,800", 1, "1,800 is ambiguous");
}

#[test]
fn dice_have_the_means_that_counting_gives() {
    let best_three = 15_869.0 / 1296.0;
    for (inputs, mean) in [
        ("dice=1d6+-1", 2.5),
        ("dice=7(2d6)", 7.0),
        ("dice=4d6kh3", best_three),
        ("dice=4d6kh3 critical=true", 2.0 * best_three),
        ("dice=2d6ro<=2", 25.0 / 3.0),
    ] {
        let found = json(&format!("calc mean-damage {inputs}"))["value"].as_f64().unwrap();
        assert!((found - mean).abs() < 1e-6, "{inputs}: {found}");
    }
    fails("calc mean-damage dice=2d6ro<2", 1, "write ro<=2");
    fails("calc mean-damage dice=10(2d6)", 1, "10 is not the average of 2d6");
}

#[test]
fn check_knows_a_file_for_what_it_is() {
    let side = "(name: \"X\", health: 7, energy: 1, od: 1)";
    let replay =
        format!("(version: 1, seed: 1, fight: Arena(a: {side}, b: {side}), played_to: (round: 3))");
    let (long, too_long) =
        (replay.clone() + &" ".repeat(2 << 20), replay.clone() + &" ".repeat(9 << 20));
    let (_kept, at) = folder(&[
        ("raw", b"(version: 1, r#rules: Arena())"),
        ("spaced", b"# ! [ enable(implicit_some) ] (version: 1, rules: Arena())"),
        ("bare", replay.as_bytes()),
        ("long", long.as_bytes()),
        ("too-long", too_long.as_bytes()),
    ]);
    for (name, kind) in
        [("raw", "rules"), ("spaced", "rules"), ("bare", "replay"), ("long", "replay")]
    {
        assert_eq!(json(&format!("check {at}/{name}"))["files"][0]["kind"], kind);
    }
    fails(&format!("check {at}/too-long"), 1, "limit of 8 MiB");
}

#[test]
fn an_import_of_countless_values_is_refused() {
    let (_kept, at) = folder(&[("zeros.json", format!("[{}0]", "0,".repeat(50_000)).as_bytes())]);
    fails(&format!("import {at}/zeros.json --out {at}"), 1, "more than 50000 entries");
}

#[cfg(unix)]
#[test]
fn rules_are_read_from_a_pipe() {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tiltyard"));
    command.args("fight monk viper --rules /dev/stdin --json".split(' '));
    let done = command.write_stdin("(version: 1, rules: Arena(round_limit: 1))").assert().success();
    let fight: serde_json::Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_eq!(fight["rounds"], 1);
}
