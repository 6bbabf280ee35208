//! `compare` and `optimize`.

use std::fs;

use serde_json::{Value, json};

use super::{fails, json, number, run, score, scratch};

const SQUIRE: &str = "../formats/reports-v1/bag.ron";

/// A folder of fighters that differ in one field, each named after its value.
fn builds(like: &str, field: &str, values: &[i32]) -> (tempfile::TempDir, String) {
    let (folder, path) = scratch();
    let rows = String::from_iter(values.iter().map(|it| format!("n{it},{it}\n")));
    fs::write(format!("{path}/in.csv"), format!("name,{field}\n{rows}")).unwrap();
    run(&format!("import {path}/in.csv --like {like} --out {path}")).success();
    (folder, path)
}

fn sets(build: &Value) -> String {
    String::from_iter(
        build["set"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!(" --set {}", it.as_str().unwrap())),
    )
}

#[test]
fn eight_points_of_health_are_told_apart_and_none_are_not() {
    let (_folder, path) = builds("knight", "health", &[500, 620, 628]);
    let found = json(&format!("compare {path} --against duelist salamander"));
    let names = Vec::from_iter(
        found["builds"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()),
    );
    assert_eq!((names, &found["leader"]), (vec!["n628", "n620", "n500"], &json!("n628")));
    assert_eq!(
        json(&format!("compare {path}/n620.ron knight --against duelist"))["leader"],
        Value::Null
    );
}

#[test]
fn sampled_scores_lie_within_their_margins_of_the_exact_ones() {
    let (_folder, path) = builds("champion", "hit_points", &[90, 140, 150, 152]);
    let exact = |name: &str| {
        ["brute", "ember-drake"]
            .map(|foe| score(&format!("{path}/{name}.ron {foe} --exact")))
            .iter()
            .sum::<f64>()
            / 2.0
    };
    let truth = json(&format!("compare {path} --against brute ember-drake"));
    let truth = Vec::from_iter(
        truth["builds"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| (it["name"].clone(), number(&it["score"]))),
    );
    assert!(
        truth.iter().all(|(name, score)| (exact(name.as_str().unwrap()) - score).abs() < 1e-12)
    );
    let mut misses = 0;
    for seed in 0..25 {
        let found = json(&format!(
            "compare {path} --against brute ember-drake --fights 16000 --seed {seed}"
        ));
        assert_eq!(found["leader"], "n152");
        for build in found["builds"].as_array().unwrap() {
            let (_, exact) = truth.iter().find(|(name, _)| *name == build["name"]).unwrap();
            misses +=
                usize::from((number(&build["score"]) - exact).abs() > number(&build["margin"]));
        }
    }
    assert!(misses <= 12, "{misses} of 100");
}

#[test]
fn rules_are_compared_over_a_roster() {
    let (fighters, change) = (
        "--with knight --with duelist --with salamander --fights 2000",
        "--set rules.pierced_armor=100",
    );
    let found =
        json(&format!("compare knight duelist salamander --fights 2000 --before default {change}"));
    let [before, after] = ["", change].map(|it| json(&format!("roster {fighters} {it}")));
    for row in found["fighters"].as_array().unwrap() {
        let of = |roster: &Value| {
            roster["fighters"].as_array().unwrap().iter().find(|it| it["id"] == row["id"]).unwrap()
                ["score"]
                .clone()
        };
        assert_eq!([&row["before"], &row["after"]], [&of(&before), &of(&after)]);
        assert!(number(&row["margin"]) < number(&row["after_margin"]));
    }
    fails("compare knight duelist --before default", 2, "are the same");
}

#[test]
fn with_exact_odds_the_best_of_every_build_is_found() {
    let found = json(
        "optimize champion brute --points 5 --spend hit_points --spend a.armor_class=4 --spend attacks.0.bonus=2",
    );
    let start = &json("export champion")[0];
    let mut scores = Vec::new();
    for (health, armor, bonus) in
        (0..=5).flat_map(|a| (0..=1).flat_map(move |b| (0..=2).map(move |c| (a, b, c))))
    {
        if health + 4 * armor + 2 * bonus <= 5 {
            let set = |field: &str, more: i32| {
                format!("--set a.{field}={}", number(&start[field]) + f64::from(more))
            };
            scores.push(score(&format!(
                "champion brute {} {} {}",
                set("hit_points", health),
                set("armor_class", armor),
                set("attacks.0.bonus", bonus)
            )));
        }
    }
    scores.sort_by(|a, b| b.total_cmp(a));
    assert_eq!((&found["tried"], &found["tried_all"]), (&json!(scores.len()), &json!(true)));
    for (build, expected) in found["best"].as_array().unwrap().iter().zip(scores) {
        assert!((number(&build["score"]) - expected).abs() < 1e-12);
        assert!((score(&format!("champion brute{}", sets(build))) - expected).abs() < 1e-12);
    }
}

/// The search's own best of so few fights would be some three points too high.
#[test]
fn a_sampled_winner_is_not_flattered() {
    let flattery = |seed| {
        let found = json(&format!(
            "optimize champion brute --points 1 --spend initiative=0.1 --choose armor_class=18 attacks.0.damage=2d6+6,4d3+5,3d4+5,2d6+5 --fights 200 --seed {seed}"
        ));
        number(&found["best"][0]["score"])
            - score(&format!("champion brute{}", sets(&found["best"][0])))
    };
    let mean = (0..30).map(flattery).sum::<f64>() / 30.0;
    assert!(mean.abs() < 0.017, "{mean}");
}

#[test]
fn too_many_builds_are_searched() {
    let found = json(
        "optimize knight duelist --points 40 --spend health=0.5 accuracy=2 skills.unseen_techniques --fights 5000",
    );
    assert_eq!((&found["tried_all"], &found["best"][0]["spent"]), (&json!(false), &json!(40)));
    assert!(!sets(&found["best"][0]).contains("unseen"), "the knight has no techniques: {found}");
}

#[test]
fn gear_is_chosen_from_the_bag_which_takes_no_part_in_a_fight() {
    let found = json(&format!(
        "optimize {SQUIRE} knight --choose weapons --points 2 --spend weapons.0.power --fights 4000"
    ));
    assert_eq!(found["best"][0]["set"], json!(["a.weapons.0=Poleaxe", "a.weapons.0.power=112"]));
    let odds = |set: &str| score(&format!("{SQUIRE} knight --fights 2000 {set}"));
    assert_eq!(
        odds("--set a.weapons.0=poleaxe"),
        odds("--set a.weapons.0.power=110 --set a.weapons.0.kind=Slash --set a.bag=()")
    );
    fails("optimize knight duelist --choose weapons", 1, "the bag has nothing");
}

#[test]
fn every_ruleset_can_be_optimized_compared_and_balanced() {
    let listed = json("list");
    for group in
        listed["loadouts"].as_array().unwrap().chunk_by(|a, b| a["ruleset"] == b["ruleset"])
    {
        let [a, b] = [0, 1].map(|it| group[it]["id"].as_str().unwrap());
        let weights = json(&format!("weights {a} {b} --fights 300"));
        let field = weights["weights"][0]["field"].as_str().unwrap();
        let found = json(&format!("optimize {a} {b} --points 2 --spend {field} --fights 300"));
        assert!(number(&found["best"][0]["spent"]) <= 2.0);
        assert_eq!(
            json(&format!("compare {a} {b} --against {b}:2 --fights 300"))["builds"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
        assert!(
            json(&format!("roster --with {a} --with {b} --balance {} --fights 300", &field[2..]))["values"]
                [a]
                != Value::Null
        );
    }
}

#[test]
fn bad_wishes_are_refused_with_their_cause() {
    for (flags, code, cause) in [
        ("--points 5 --spend helth", 1, "health"),
        ("--points 5 --spend health=0", 1, "no price"),
        ("--points 5 --spend b.health", 1, "not a field of the fighter"),
        ("--points 5 --spend health a.health", 1, "health"),
        ("--points lots --spend health", 2, "no number of points"),
        ("--spend health", 2, "--points"),
        ("--choose health", 1, "health=1,2"),
    ] {
        fails(&format!("optimize knight duelist {flags}"), code, cause);
    }
}
