//! `odds`, and the tuning tools.

use std::fs;

use serde_json::{Value, json};

use super::{fails, json, run, stdout};

#[track_caller]
fn near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[test]
fn exact_odds_match_independent_results() {
    let wolves = json("odds young-wolf.ron veteran-wolf.ron");
    assert_eq!(wolves["method"], "exact");
    near(&wolves["a_wins"], 0.415_939_337_8, 1e-10);
    near(&wolves["mean_rounds"], 6.67035, 1e-5);
    near(&json("odds brute.ron champion.ron --exact")["a_wins"], 0.317_515_398_8, 1e-10);
    near(&json("odds champion.ron brute.ron --exact")["b_wins"], 0.317_515_398_8, 1e-10);
}

#[test]
fn sampled_odds_match_an_independent_result() {
    let odds = json("odds knight.ron duelist.ron --fights 200000");
    assert_eq!((&odds["method"], &odds["fights"]), (&json!("sampled"), &json!(200_000)));
    for (key, expected) in [("a_wins", 0.486), ("b_wins", 0.443), ("draws", 0.071)] {
        near(&odds[key], expected, 0.004);
    }
    near(&odds["mean_rounds"], 9.90, 0.03);
    // 1.96 × √(0.486 × 0.514 / 200,000)
    near(&odds["margin"], 0.00219, 0.00001);
}

#[test]
fn threads_change_nothing_and_the_seed_does() {
    let odds = |flags| json(&format!("odds knight duelist --margin 1.5% {flags}"));
    let one = odds("--threads 1");
    assert!(one["margin"].as_f64().unwrap() <= 0.015 && one["fights"] == 5000);
    assert_eq!(one, odds("--threads 3"));
    assert_ne!(one["a_wins"], odds("--seed 8")["a_wins"]);
}

#[test]
fn too_large_a_fight_is_refused_with_the_reason() {
    fails("odds knight duelist --exact", 1, "more than 300,000 states");
    fails("odds knight duelist --exact --fights 5", 2, "--fights");
    fails("odds knight duelist --fights 0", 2, "--fights");
}

#[test]
fn a_sampled_nothing_is_never_shown_as_zero() {
    let text = stdout("odds knight duelist --set b.health=1 --set a.health=99999 --fights 1000");
    assert!(text.contains(">99.61%") && text.contains("<0.39%"), "{text}");
}

/// The attack rate is 10 + the bonus, rounded to fives, so it can only move from 2 to 3, 7 to 8…
#[test]
fn a_sweep_finds_the_cliffs_of_rounding() {
    let wolves = "young-wolf.ron veteran-wolf.ron";
    let sweep = json(&format!("sweep {wolves} a.attack_bonus=0..60:4"));
    let jumps = sweep["jumps"].as_array().unwrap();
    assert!(!jumps.is_empty());
    for jump in jumps {
        let (from, to) = (jump["from"].as_i64().unwrap(), jump["to"].as_i64().unwrap());
        assert_eq!((from % 5, to), (2, from + 1));
        let wins = |bonus| {
            json(&format!("odds {wolves} --set a.attack_bonus={bonus}"))["a_wins"].as_f64().unwrap()
        };
        near(&jump["change"], wins(to) - wins(from), 1e-12);
    }
    assert_eq!(json("sweep brute champion a.hit_points=150..250:5")["jumps"], json!([]));
}

#[test]
fn a_grid_has_a_row_for_each_pair_of_values() {
    let csv = stdout("sweep brute brute a.hit_points=100..300:100 b.hit_points=100..200:100 --csv");
    let rows = Vec::from_iter(csv.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!((rows.len(), &rows[0][..4]), (7, &["x", "y", "method", "a_wins"][..]));
    for row in &rows[1..] {
        assert_eq!((row[3].parse::<f64>().unwrap() - 0.5).abs() < 1e-12, row[0] == row[1]);
    }
}

#[test]
fn a_bad_sweep_names_its_fault() {
    fails("sweep knight duelist a.helth", 1, "did you mean “health”");
    fails("sweep knight duelist a.tactic", 1, "only a number");
    fails("sweep knight duelist a.accuracy=0..900", 1, "from 0 to 200");
    fails("sweep knight duelist a.health=1..999999:1", 1, "at most 10000");
    fails("sweep knight duelist a.health=5..9:0", 2, "FROM..TO");
    fails("sweep knight duelist a.health a.health", 1, "must differ");
}

#[test]
fn weights_are_ranked_differences_on_the_same_dice() {
    let exact = json("weights brute.ron champion.ron --of b");
    let of = |all: &Value, field: &str| {
        all["weights"].as_array().unwrap().iter().find(|it| it["field"] == field).unwrap().clone()
    };
    let raised =
        json("odds brute.ron champion.ron --set b.armor_class=20")["b_wins"].as_f64().unwrap();
    near(&of(&exact, "b.armor_class")["gain"], raised - (1.0 - 0.317_515_398_8), 1e-9);
    let sizes =
        exact["weights"].as_array().unwrap().iter().map(|it| it["gain"].as_f64().unwrap().abs());
    assert!(sizes.is_sorted_by(|a, b| *a >= *b - 1e-12));

    let sampled = json("weights knight.ron duelist.ron --fights 3000");
    // The knight has no abilities for this skill to cheapen.
    let idle = of(&sampled, "a.skills.unseen_techniques");
    assert_eq!((&idle["gain"], &idle["too_close_to_call"]), (&json!(0.0), &json!(true)));
    // Two separate samples of this size would differ by ±2.5 points.
    assert!(of(&sampled, "a.accuracy")["margin"].as_f64().unwrap() < 0.008);
}

#[test]
fn balance_finds_the_mirror_or_says_that_there_is_none() {
    let found = json("balance brute brute a.hit_points --set a.hit_points=20");
    assert_eq!((&found["found"], &found["value"]), (&json!(true), &json!(210)));
    let value = &json("balance brute champion b.hit_points --target 80%")["value"];
    near(&json(&format!("odds brute champion --set b.hit_points={value}"))["a_wins"], 0.8, 0.01);

    let none = json("balance brute champion a.saves.wisdom");
    assert_eq!((&none["verdict"], &none["value"]), (&json!("out_of_reach"), &Value::Null));
    assert!(
        stdout("balance brute brute a.armor_class --target 0.53")
            .contains("the score jumps from 50.0% at 14")
    );
    fails("balance brute champion a.hit_points --target 60", 2, "with its % sign");
}

#[test]
fn a_roster_ranks_a_folder_and_passes_over_a_broken_file() {
    let folder = tempfile::tempdir().unwrap();
    for (file, name, rank) in [
        ("pup", "=1+1", "Adolescent"),
        ("chief", "Chief, old", "Leader"),
        ("young", "Young", "Young"),
    ] {
        let text = format!(r#"Loadout(version: 1, name: "{name}", fighter: D12(rank: {rank}))"#);
        fs::write(folder.path().join(format!("{file}.ron")), text).unwrap();
    }
    fs::write(folder.path().join("broken.ron"), "Loadout(").unwrap();
    let command = format!("roster {}", folder.path().display());
    let roster = json(&command);
    assert_eq!(
        [0, 1, 2].map(|rank| roster["fighters"][rank]["id"].clone()),
        ["chief", "young", "pup"]
    );
    near(&roster["matrix"][2][0], 1.0 - roster["matrix"][0][2].as_f64().unwrap(), 1e-12);
    assert_eq!(roster["skipped"][0]["id"], "broken");
    let csv = stdout(&format!("{command} --csv"));
    assert!(csv.contains(",'=1+1,") && csv.contains(r#","Chief, old","#), "{csv}");
    run("roster .").code(2);
}

#[test]
fn the_built_in_fighters_are_balanced() {
    for ruleset in ["arena", "layers", "d12", "fallout_classic", "fallout3", "new_vegas", "dnd5e"] {
        let roster = json(&format!("roster --ruleset {ruleset} --fights 2000"));
        assert!(roster["matrix"].as_array().unwrap().len() >= 4, "{ruleset}");
        for (fighter, row) in
            roster["fighters"].as_array().unwrap().iter().zip(roster["matrix"].as_array().unwrap())
        {
            near(&fighter["score"], 0.5, 0.2);
            let worst =
                row.as_array().unwrap().iter().filter_map(Value::as_f64).fold(1.0, f64::min);
            assert!(ruleset != "arena" || worst < 0.47, "{fighter}");
        }
    }
}
