//! Formulas of the user's own, on the command line.

use serde_json::{Value, json};

use super::{fails, json, stdout};

const RATIO: &str = "--set rules.formulas.after_armor=force*100/(100+armor)";

fn near(found: &Value, expected: f64, within: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= within, "{found} is not {expected}");
}

#[test]
fn formulas_are_listed_with_their_inputs() {
    let find = |list: Value, name: &str| {
        list["formulas"].as_array().unwrap().iter().find(|it| it["name"] == name).cloned().unwrap()
    };
    let armor = find(json("formulas arena"), "after_armor");
    assert_eq!(
        (&armor["inputs"], &armor["expression"]),
        (&json!(["force", "armor"]), &json!("max(0, force - armor)"))
    );
    assert_eq!(
        find(json("formulas arena"), "influence")["inputs"],
        json!(["energy", "max_energy", "second_wind"])
    );
    assert_eq!(find(json(&format!("formulas layers {RATIO}")), "after_armor")["mark"], "yours");
    fails("formulas arenna", 2, "arena");
}

/// The figures are from an independent simulation, to ±0.004.
#[test]
fn armor_as_a_ratio_costs_the_knight() {
    let odds = json(&format!("odds knight.ron duelist.ron {RATIO} --fights 100000"));
    near(&odds["a_wins"], 0.234, 0.007);
    near(&odds["b_wins"], 0.686, 0.007);
}

#[test]
fn a_step_is_worked_from_the_users_text() {
    let worked = json(&format!("calc damage power=90 armor=50 {RATIO}"));
    let step = worked["steps"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["formula"] == "after_armor")
        .unwrap();
    assert_eq!(
        [&step["mark"], &step["rule"], &step["text"]],
        ["yours", "through", "force 90 × 100 / (100 + armor 50) = 60"]
    );
    assert_eq!(worked["value"], 60);
    let russian = stdout(
        "calc arena.after_armor force=5 armor=8 --lang ru --set rules.formulas.after_armor=если(armor>1;force-armor;0,5)",
    );
    assert!(
        russian.contains("если(броня 8 > 1; сила удара 5 − броня 8; 0,5) = −3, но предел — 0"),
        "{russian}"
    );
}

#[test]
fn a_formula_reads_the_right_fighter() {
    let own = "--set rules.formulas.glancing_damage=attacker.level*10+target.extra.level --set a.extra.level=1 --set b.extra.level=2";
    let fight =
        json(&format!("fight young-wolf young-wolf --seed 1 --set rules.ranks.young=1 {own}"));
    let glancing = fight["events"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["operands"]["roll"].as_i64().is_some_and(|roll| roll <= 3));
    let mut dealt = Vec::from_iter(
        glancing.map(|it| (it["side"].as_str().unwrap(), it["damage"].as_i64().unwrap())),
    );
    dealt.sort();
    dealt.dedup();
    assert_eq!(dealt, [("a", 12), ("b", 21)]);
    let own = "calc arena.after_armor --set rules.formulas.after_armor=target.weapons.0.power";
    assert_eq!(json(&format!("{own} --target knight.ron"))["value"], 88);
    fails(own, 1, "--target");
}

/// Every roll deals 50 and A goes first, so A wins in round 2. And a fighter whom only a 20 can hit
/// or harm, once a round, falls in the one round with 1 in 20.
#[test]
fn exact_odds_follow() {
    let flat = String::from_iter(
        ["glancing", "half", "whole", "critical"]
            .map(|it| format!(" --set rules.formulas.{it}_damage=50")),
    );
    let odds = json(&format!(
        "odds young-wolf veteran-wolf --exact --set rules.first=A --set b.health=100{flat}"
    ));
    near(&odds["a_wins"], 1.0, 1e-12);
    near(&odds["mean_rounds"], 2.0, 1e-12);
    let twenty = "--set rules.formulas.hits=critical --set rules.round_limit=1 --set b.hit_points=1 --set b.attacks=[]";
    let attack = r#"--set a.attacks=[(name:"Bite",bonus:9,damage:"5",kind:Fire)]"#;
    near(
        &json(&format!("odds brute.ron champion.ron --exact {twenty} {attack}"))["a_wins"],
        0.05,
        1e-12,
    );
}

/// Where more accuracy makes a fighter miss, a plan with room for the technique is the better one.
#[test]
fn the_solver_leaves_out_a_technique_that_a_formula_makes_harmful() {
    let focus = r#"plan knight.ron duelist.ron --set a.abilities=[Technique(name:"Focus",od:1,accuracy:30)]"#;
    let uses = |more: &str| {
        let plans = json(&format!("{focus} {more}"))["a"].clone();
        plans
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["abilities"] != json!([]))
            .map(|it| it["chance"].as_f64().unwrap())
            .sum::<f64>()
    };
    assert!(uses("") > 0.99);
    assert!(uses("--set rules.formulas.hit_skill=100-accuracy") < 0.01);
}

#[test]
fn a_failure_names_the_formula_and_its_inputs() {
    let zero = "--set rules.formulas.after_armor=force/(armor-armor)";
    for command in ["odds", "sweep a.health", "weights", "plan", "guesses"] {
        let (command, field) = command.split_once(' ').unwrap_or((command, ""));
        fails(
            &format!("{command} knight duelist {field} {zero}"),
            1,
            "the formula after_armor fails with force = ",
        );
    }
    fails(
        "odds knight duelist --set rules.formulas.force=1/(attacker.od-200)",
        1,
        "attacker.od = 200",
    );
    // A built-in formula fails too, on what the user's own gives it.
    fails(
        "odds knight duelist --set rules.formulas.influence=0",
        1,
        "influence = 0: it divides by zero",
    );
    fails("odds knight duelist --set rules.formulas.damage=1e12", 1, "further than 100000000");
}

#[test]
fn a_formula_fails_only_on_inputs_that_a_fight_reaches() {
    // Nobody is out of energy in round 1.
    let own = "fight knight duelist --seed 1 --set rules.formulas.influence=energy/energy";
    assert_eq!(json(&format!("{own} --set rules.round_limit=1"))["rounds"], 1);
    fails(&format!("{} --set a.start_energy=0", own.replace("fight", "odds")), 1, "energy = 0");
}

#[test]
fn a_fault_in_the_text_has_a_place_and_a_cure() {
    let refused = |text: &str, expected| {
        fails(&format!("odds knight duelist --set rules.formulas.after_armor={text}"), 1, expected)
    };
    refused(
        "force-armour",
        "at character 7 (“armour”): there is no “armour” here. Did you mean armor? The inputs are force, armor.",
    );
    refused("force-accuracy", "attacker.NAME");
    refused("force*target.level", "Duelist has no number “level”");
    refused("force+1d6", "rolls no dice");
    refused(&"(".repeat(100), "at most 32 deep");
    refused(&"1".repeat(100_000), "at most 2000 characters");
    fails("odds knight duelist --set rules.formulas.after_armour=1", 1, "after_armor");
}

#[test]
fn a_shared_line_carries_formulas_and_levels() {
    let changes = format!("{RATIO} --set a.extra.level=2 --set a.derived.health=level*200");
    let line = stdout(&format!("share knight duelist --seed 4 {changes}"));
    let line = line.split_whitespace().find(|word| word.starts_with("tiltyard:")).unwrap();
    assert_eq!(
        json(&format!("fight {line} --explain")),
        json(&format!("fight knight duelist --seed 4 --explain {changes}"))
    );
}

#[test]
fn a_formula_that_the_log_takes_as_given_is_shown_once_it_is_the_users() {
    for (pair, formula) in [
        ("courier ranger", "attacks"),
        ("wanderer outcast", "action_points"),
        ("wanderer outcast", "hit_points"),
        ("paladin slayer", "hit_points"),
        ("knight duelist", "od_a_round"),
    ] {
        let log =
            stdout(&format!("fight {pair} --seed 2 --explain --set rules.formulas.{formula}=90"));
        assert!(log.lines().any(|line| line.trim_start().starts_with("yours")), "{formula}");
    }
    let encounter = stdout("encounter --party 5 xp=100:2 --set rules.formulas.encounter_xp=xp+1");
    assert!(encounter.contains("your formula makes 200 XP count as 201 XP"), "{encounter}");
}
