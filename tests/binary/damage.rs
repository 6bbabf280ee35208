//! `why`: the table of damage.

use serde_json::Value;

use super::{json, number, stdout};

fn row(table: &Value, cause: &str) -> f64 {
    table
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["cause"] == cause)
        .map(|it| number(&it["value"]))
        .sum()
}

/// The first five fights are those of the seeds 1 to 5.
#[test]
fn it_adds_up_to_what_the_logs_say_in_every_ruleset() {
    let listed = json("list");
    for group in
        listed["loadouts"].as_array().unwrap().chunk_by(|a, b| a["ruleset"] == b["ruleset"])
    {
        let [a, b] = [0, 1].map(|it| group[it]["id"].as_str().unwrap());
        for pair in [format!("{a} {b}"), format!("{a}+{b} {b}:2")] {
            let (table, fights) = (
                json(&format!("why {pair} --fights 5")),
                [1, 2, 3, 4, 5].map(|it| json(&format!("fight {pair} --seed {it}"))),
            );
            for side in ["a", "b"] {
                let logged = |key: &str| {
                    fights.iter().map(|it| number(&it[side]["tally"][key])).sum::<f64>() / 5.0
                };
                assert!(
                    (row(&table[side], "dealt") - logged("damage")).abs()
                        + (row(&table[side], "attacks") - logged("attacks")).abs()
                        < 1e-9
                );
                let mut total = 0.0;
                for it in table[side].as_array().unwrap() {
                    match it["cause"].as_str().unwrap() {
                        "attacks" => {}
                        "dealt" | "lost" => {
                            assert!((total - number(&it["value"])).abs() < 1e-4, "{pair}: {table}")
                        }
                        _ => total += number(&it["value"]),
                    }
                }
            }
        }
    }
}

/// With +5 against AC 15, 9 faces miss and 1 is a critical, which adds a d10 to the plain 1d10+4.
#[test]
fn the_shares_are_those_of_the_dice() {
    let attack = r#"a.attacks=[(name:"Axe",bonus:5,damage:"1d10+4",kind:Slashing)]"#;
    let table = json(&format!(
        "why brute brute --set {attack} --set a.powers=[] --set b.armor_class=15 --set b.resistances=[Slashing] --fights 8000"
    ));
    let each = |cause| row(&table["a"], cause) / row(&table["a"], "attacks");
    for (cause, expected) in [
        ("force", 9.5),
        ("misses", -0.45 * 9.5),
        ("criticals", 0.05 * 5.5),
        ("resistant", -(0.5 * 5.0 + 0.05 * 7.75)),
    ] {
        assert!((each(cause) - expected).abs() < 0.08, "{cause}: {}", each(cause));
    }
}

#[test]
fn each_layer_has_a_row_and_only_the_tired_miss_from_tiredness() {
    let text = stdout("why knight duelist --fights 200");
    assert!(
        ["Armor: Mail", "Armor: Plate", "Armor: Kite shield", "Blocks", "tiredness"]
            .iter()
            .all(|it| text.contains(it))
    );
    let table = json("why knight duelist --fights 200 --set rules.round_limit=1");
    assert_eq!(row(&table["a"], "tiredness"), 0.0);
}
