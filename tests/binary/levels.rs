//! Extra stats, and the numbers that are derived from them.

use serde_json::Value;

use super::{fails, json, run};

/// Against a fighter who never strikes, so that it ends as it began.
fn health(fighter: &str, changes: &str) -> Value {
    json(&format!(
        "fight {fighter} knight.ron --seed 1 --set b.od=0 --set rules.round_limit=1 {changes}"
    ))["a"]["health"]
        .clone()
}

#[test]
fn a_derived_number_follows_its_stat_and_is_rounded() {
    assert_eq!(health("page.ron", ""), 550);
    assert_eq!(health("page.ron", "--set a.extra.level=7"), 610);
    assert_eq!(health("page.ron", "--set ALL.Extra.LEVEL=0.05"), 402);
    assert_eq!(health("page.ron", "--set a.derived.health= --set a.health=9"), 9);
    assert_eq!(health("knight.ron", "--set a.derived.health=ранг^2 --set a.extra.Ранг=11"), 121);
}

#[test]
fn what_cannot_be_derived_is_refused() {
    let refused = |changes: &str, expected| {
        fails(&format!("odds page.ron knight.ron {changes}"), 1, expected)
    };
    refused("--set a.extra.level=-20", "with level = −20, “-200” is not");
    refused("--set a.health=500", "it is derived, as 400 + 30 * level");
    refused("--set a.derived.critical=5%+level", "in percent already");
    refused("--set a.derived.od=100/(level-5)", "divides by zero");
    refused("--set a.derived.od=rank", "The fighter has level");
    refused("--set a.derived.name=1", "not a number of the fighter");
    refused("--set a.derived.extra.level=1", "not a number of the fighter");
    refused("--set a.derived.derived.health=1", "derived");
    fails("sweep page.ron knight.ron a.health", 1, "it is derived");
    fails("sweep page.ron knight.ron all.extra.level", 1, "b.extra");
}

#[test]
fn a_file_may_spell_them_as_people_do() {
    let folder = tempfile::tempdir().unwrap();
    let file = |head: &str| {
        let path = folder.path().join("own.ron");
        let text = format!(
            "Loadout(version: 1, name: \"Own\", fighter: Arena(energy: 100, od: 190), {head})"
        );
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    for head in [
        r#"derived: {"Health": "Level * 10"}, extra: {level: 5}"#,
        r#"extra: {"уровень": 5.0,}, derived: {"fighter.health": "10 × Уровень"}"#,
        r#"extra: {}, derived: {health: "50"}"#,
    ] {
        assert_eq!(health(&file(head), ""), 50, "{head}");
    }
    for (head, expected) in [
        (r#"extra: {"level": 5}"#, "health"),
        (r#"extra: {"a": 1, "A": 2}, derived: {"health": "a"}"#, "twice"),
        (r#"extra: {"my level": 5}, derived: {"health": "5"}"#, "one word"),
        (r#"derived: {"health": "5", "helth": "5"}"#, "“health”"),
        (r#"derived: {"health": 5}"#, "quotes"),
    ] {
        let output = run(&format!("check {}", file(head))).code(1).get_output().clone();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(expected), "{head}: {said}");
    }
}

#[test]
fn the_tools_move_a_stat_for_one_fighter_or_for_all() {
    let wins = |changes: &str| {
        json(&format!("odds page.ron page.ron --fights 2000 {changes}"))["a_wins"].clone()
    };
    for owner in ["a", "all"] {
        let sweep =
            json(&format!("sweep page.ron page.ron {owner}.extra.level=1..9:8 --fights 2000"));
        assert_eq!(sweep["points"][1]["a_wins"], wins(&format!("--set {owner}.extra.level=9")));
    }
    // Twins are even when their levels are.
    let found =
        json("balance page.ron page.ron b.extra.level --set a.extra.level=9 --fights 20000");
    assert!((found["value"].as_f64().unwrap() - 9.0).abs() <= 0.3, "{found}");

    let score = |changes: &str| {
        json(&format!("weights page.ron page.ron --of all --fights 2000 {changes}"))
    };
    let (now, raised) =
        (score("--set b.extra.level=2"), score("--set a.extra.level=6 --set b.extra.level=3"));
    let gain = raised["score"].as_f64().unwrap() - now["score"].as_f64().unwrap();
    assert_eq!(now["weights"][0]["field"], "all.extra.level");
    assert!((now["weights"][0]["gain"].as_f64().unwrap() - gain).abs() < 1e-12);
}

#[test]
fn a_new_stat_that_nothing_reads_is_warned_of() {
    let warned = |change: &str| {
        let output = run(&format!("fight page.ron knight.ron --set {change}")).success();
        String::from_utf8(output.get_output().stderr.clone()).unwrap()
    };
    assert!(
        warned("a.extra.lvl=7")
            .contains("a.extra.lvl, so it changes nothing. The fighter had level")
    );
    assert_eq!(warned("a.extra.level=7"), "");
}

/// Twins are even when B's factor is A's. One step down from 1, the health is 0 or the formula
/// fails.
#[test]
fn balance_finds_a_stat_between_two_steps() {
    for changes in
        ["--set all.derived.health=100*k", "--set rules.formulas.force=power*swing/attacker.k"]
    {
        let found = json(&format!(
            "balance archer archer b.extra.k --set a.extra.k=0.66 --set b.extra.k=1 {changes}"
        ));
        assert!((found["value"].as_f64().unwrap() - 0.66).abs() <= 0.01, "{found}");
    }
}
