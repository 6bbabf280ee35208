//! `tiltyard guesses`.

use serde_json::{Value, json};

use super::{json, stdout};

fn tried(report: &Value, field: &str) -> Vec<Value> {
    let guesses = report["guesses"].as_array().unwrap().iter();
    guesses.filter(|it| it["field"] == field).map(|it| it["to"].clone()).collect()
}

#[test]
fn readings_go_the_other_way_and_house_constants_move_by_a_fifth() {
    let report = json("guesses knight.ron duelist.ron --fights 2000 --set rules.off_balance=30");
    assert_eq!(tried(&report, "rules.ladder"), [json!("FromFirstMark")]);
    for (field, values) in [
        ("base_skill", [40.0, 60.0]),
        ("zone_factor.head", [1.2, 1.8]),
        ("most_hit_chance", [79.2, 100.0]),
    ] {
        let mut found = Vec::from_iter(
            tried(&report, &format!("rules.{field}")).iter().flat_map(Value::as_f64),
        );
        found.sort_by(f64::total_cmp);
        assert_eq!(found, values);
    }
    // One is published, and the other is the user's.
    assert!(
        tried(&report, "rules.block_base").is_empty()
            && tried(&report, "rules.off_balance").is_empty()
    );
    let not_tried = report["not_tried"].as_array().unwrap();
    assert!(
        not_tried.contains(&json!("rules.energy_regen"))
            && not_tried.contains(&json!("rules.formulas.hit_skill"))
    );

    for guess in report["guesses"].as_array().unwrap().iter().take(3) {
        let change = format!(
            "{}={}",
            guess["field"].as_str().unwrap(),
            guess["to"].to_string().trim_matches('"')
        );
        let odds = json(&format!(
            "odds knight.ron duelist.ron --fights 2000 --set rules.off_balance=30 --set {change}"
        ));
        let score = odds["a_wins"].as_f64().unwrap() + odds["draws"].as_f64().unwrap() / 2.0;
        assert!(
            (report["score"].as_f64().unwrap() + guess["shift"].as_f64().unwrap() - score).abs()
                < 1e-9
        );
    }
}

/// Any roll ends it, so whoever goes first wins.
#[test]
fn a_guess_that_changes_the_favorite_comes_first() {
    let pair = "guesses young-wolf young-wolf --set a.health=1 --set b.health=1";
    let report = json(pair);
    assert_eq!(report["favorite"], Value::Null);
    for (guess, (side, shift)) in
        report["guesses"].as_array().unwrap().iter().zip([("a", 0.5), ("b", -0.5)])
    {
        assert_eq!(
            [&guess["field"], &guess["favorite"], &guess["changes_favorite"]],
            [&json!("rules.first"), &json!(side), &json!(true)]
        );
        assert!((guess["shift"].as_f64().unwrap() - shift).abs() < 1e-12);
    }
    assert!(stdout(pair).contains("2 changes of a guess each make another fighter the favorite"));
    assert!(stdout("guesses brute champion").contains("stays the favorite under every guess"));
}
