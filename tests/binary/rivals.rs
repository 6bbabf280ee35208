//! `plan --whole-fight` and `scout`.

use std::fs;

use tempfile::TempDir;

use super::{fails, json, run, stdout};

#[test]
fn the_whole_fights_mixes_solve_its_matrix_of_scores() {
    let plan = json("plan glass.ron ox.ron --set rules.critical_failure=0 --whole-fight --matrix");
    let score = plan["score"].as_f64().unwrap();
    assert!((score - 0.7315).abs() < 1e-4 && plan["exact"] == true && plan["value"] == score);
    let payoff: Vec<Vec<f64>> = serde_json::from_value(plan["payoff"].clone()).unwrap();
    let mix = plan["b"].as_array().unwrap().iter().map(|it| it["chance"].as_f64().unwrap());
    let against_mix = |row: &Vec<f64>| row.iter().zip(mix.clone()).map(|(a, b)| a * b).sum();
    assert!((payoff.iter().map(against_mix).fold(0.0, f64::max) - score).abs() < 1e-8);
    assert_eq!(json("plan glass.ron ox.ron").get("score"), None);
}

#[test]
fn a_scouted_tactic_can_be_set() {
    let folder = TempDir::new().unwrap();
    let at = folder.path().display();
    for seed in 0..12 {
        run(&format!("fight elementalist turtle --seed {seed} --save {at}/{seed}.ron")).success();
    }
    for side in ["a", "b"] {
        let found = json(&format!("scout {at} --side {side}"));
        assert!(found["rounds"].as_u64().unwrap() > 40 && found["replays"] == 12);
        let tactic = found["tactic"].as_str().unwrap();
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tiltyard"));
        let change = format!("{side}.tactic={tactic}");
        command.args(["fight", "elementalist", "turtle", "--set", &change]).assert().success();
    }
    assert!(stdout(&format!("scout {at}")).contains("Sure: it blocks the head in"));
    fails("scout knight.ron", 1, "holds no replay, and no record of a real fight");
    run(&format!("fight brute champion --save {at}/other.ron")).success();
    fails(&format!("scout {at}/other.ron"), 1, "are for the arena");
}

#[test]
fn a_typed_record_is_checked_and_scouted() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("real.ron");
    let sheet = "health: 500, energy: 100, od: 100, critical: 5, \
        weapons: [(name: \"Sword\", od: 50, power: 100, kind: Slash)]";
    let text = format!(
        "Record(version: 1, recorded: Arena(a: (name: \"Me\", {sheet}), b: (name: \"Them\", {sheet})),
         rounds: [(a: (blocks: [Head]), b: (strikes: {{Head: Blocked, Torso: Critical(90), Legs: Miss}}))])"
    );
    fs::write(&path, text).unwrap();
    let checked = json(&format!("check {}", path.display()));
    let warnings = checked["files"][0]["warnings"].to_string();
    assert!(warnings.contains("100 OD short") && warnings.contains("a critical 150"), "{warnings}");
    // The strikes cost 50, 60 and 90, and powers 59 and 60 make criticals of 89 and 90.
    let said = stdout(&format!("scout {}", path.display()));
    assert!(said.contains("at least 200") && said.contains("(Sword): 59–60"), "{said}");
    assert!(said.contains("One round proves nothing"), "{said}");
}
