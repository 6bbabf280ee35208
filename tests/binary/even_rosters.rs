//! A roster that is balanced, changed by `--set`, or run along a field.

use std::fs;

use serde_json::{Value, json};

use super::{fails, json, number, run, score, scratch, stdout};

fn classes() -> (tempfile::TempDir, String) {
    let (folder, path) = scratch();
    let columns = "--column Damage=weapons.0.power --column Armor=armor.0.protection.all";
    run(&format!("import ../../docs/classes.csv --like knight --out {path} {columns}")).success();
    (folder, path)
}

fn scores(roster: &Value) -> impl Iterator<Item = f64> {
    roster["fighters"].as_array().unwrap().iter().map(|it| number(&it["score"]))
}

#[test]
fn the_values_hold_on_other_dice_and_can_be_saved() {
    let (folder, path) = classes();
    let found = json(&format!("roster {path} --balance health --save {path}"));
    assert_eq!((&found["balanced"], &found["missed"]), (&json!(true), &json!([])));
    assert!(
        scores(&json(&format!("roster {path} --seed 77 --fights 40000")))
            .all(|it| (it - 0.5).abs() < 0.01)
    );
    assert_eq!(json(&format!("export {path}"))[0]["health"], found["values"]["cutpurse"]);
    assert!(
        folder
            .path()
            .read_dir()
            .unwrap()
            .any(|it| it.unwrap().path().extension().unwrap() == "bak")
    );

    let lopsided = found["matrix"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .filter_map(Value::as_f64)
        .fold(0.0, f64::max);
    assert_eq!(found["most_lopsided"]["score"], lopsided);
    let trial = &found["tactics"][0];
    let again = json(&format!(
        "roster {path} --fights 4000 --set all.tactic={}",
        trial["tactic"].as_str().unwrap()
    ));
    for fighter in again["fighters"].as_array().unwrap() {
        assert!(
            (number(&trial["scores"][fighter["id"].as_str().unwrap()]) - number(&fighter["score"]))
                .abs()
                < 0.04
        );
    }
}

#[test]
fn exact_odds_are_evened_out_from_far_off() {
    let found = json(
        "roster --with brute --with champion --with war-mage --set brute.hit_points=60 --balance hit_points",
    );
    let sets = String::from_iter(
        found["values"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(id, it)| format!(" --set {id}.hit_points={it}")),
    );
    assert!(
        scores(&json(&format!("roster --with brute --with champion --with war-mage{sets}")))
            .all(|it| (it - 0.5).abs() <= 0.01)
    );
}

#[test]
fn a_field_in_which_less_is_better_moves_the_other_way() {
    let found = json(
        "roster --with knight --with duelist --set knight.health=500 --balance weapons.0.od --fights 3000",
    );
    assert!(
        number(&found["values"]["knight"]) < 48.0
            || number(&found["values"]["duelist"])
                > number(&json("export duelist")[0]["weapons.0.od"])
    );
}

#[test]
fn it_says_whom_it_cannot_balance() {
    let (_folder, path) = classes();
    let command = format!(
        "roster {path} --balance skills.unseen_techniques --set hermit.health=50 --fights 500"
    );
    let found = json(&command);
    assert!(
        found["missed"].as_array().unwrap().contains(&json!("hermit"))
            && found["balanced"] == false
    );
    assert!(stdout(&command).contains("No values of"));
    fails(&format!("roster {path} --set hermt.health=5"), 2, "“hermit”");
    fails(&format!("roster {path} --set hermit.health=0"), 1, "Hermit: health");
}

#[test]
fn a_roster_runs_along_a_level() {
    let (_folder, path) = scratch();
    for (id, formula) in [("early", "100+5*level"), ("late", "40+25*level")] {
        fs::write(
            format!("{path}/in.csv"),
            format!(
                "name,extra.level,derived\n{id},1,\"{{\"\"hit_points\"\":\"\"{formula}\"\"}}\"\n"
            ),
        )
        .unwrap();
        run(&format!("import {path}/in.csv --like champion --out {path}")).success();
    }
    let found = json(&format!("roster {path} --along extra.level=1..5:2"));
    for (point, level) in found["points"].as_array().unwrap().iter().zip([1, 3, 5]) {
        let expected = score(&format!(
            "champion champion --set a.hit_points={} --set b.hit_points={}",
            100 + 5 * level,
            40 + 25 * level
        ));
        assert!(
            point["x"] == level && (number(&point["scores"]["early"]) - expected).abs() < 1e-9,
            "{point}"
        );
    }
}
