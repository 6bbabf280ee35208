//! What a game file's rules come to, against figures that were worked out apart.

use super::{Desk, TURNS};

#[test]
fn the_examples_have_the_odds_of_an_independent_calculation() {
    let desk = Desk::new();
    desk.has_odds("cutthroat watchman", [0.566_528_461_4, 0.0, 6.867_003_485_1]);
    desk.has_odds("fencer bruiser", [0.624_724_024_2, 0.060_883_070_7, 8.842_851_740_5]);
    desk.has_odds("raider warden", [0.650_827_378_3, 0.0, 8.980_429_670_8]);
    // Sampling rolls every die by itself, and merges none.
    let sampled = desk.json("odds raider warden --fights 40000");
    assert!((sampled["a_wins"].as_f64().unwrap() - 0.6508).abs() < 0.01);
}

#[test]
fn the_d12_as_a_file_has_the_odds_of_the_built_in() {
    let desk = Desk::of(["d12.ron", "young.ron", "veteran.ron"]);
    let ranks = ["Adolescent", "Young", "Veteran", "Leader"];
    for (a, b, attack, defense, crit) in [
        (2, 3, 23, 0, 10),
        (1, 1, 0, 0, 0),
        (4, 3, 7, 140, 35),
        (1, 4, 300, 62, 100),
        (3, 2, 12, 17, 5),
    ] {
        let both = format!(
            "--set a.attack_bonus={attack} --set b.defense_bonus={defense} --set all.crit_bonus={crit}"
        );
        let built_in = desk.json(&format!(
            "odds young-wolf veteran-wolf --exact {both} --set a.rank={} --set b.rank={}",
            ranks[a - 1],
            ranks[b - 1]
        ));
        let expected =
            ["a_wins", "draws", "mean_rounds"].map(|key| built_in[key].as_f64().unwrap());
        desk.has_odds(&format!("young veteran {both} --set a.rank={a} --set b.rank={b}"), expected);
    }
}

/// The figures are from a separate exact calculation of what the manual says.
#[test]
fn a_game_of_a_fourth_kind_plays_as_the_manual_says() {
    Desk::of(["bog.ron", "reaver.ron", "witch.ron"])
        .has_odds("reaver witch", [0.452_979_913_995, 0.003_584_865_604, 6.385_069_572_653]);
}

/// The round in which x fells a y who does nothing.
#[track_caller]
fn takes_rounds(fields: &str, rounds: f64) {
    let fields = fields.replace("steps: [", r#"when: "speed = 2", steps: ["#);
    Desk::with(&format!("{TURNS}, {fields}")).has_odds("x y", [1.0, 0.0, rounds]);
}

#[test]
fn uses_cooldowns_and_costs_hold_an_action_back() {
    let with = |limit: &str| {
        format!(
            r#"actions: [(name: "big", {limit}, steps: [Damage(3)]), (name: "small", steps: [Damage(1)])],
  tactics: [(name: "t", takes: [(action: "big"), (action: "small")])]"#
        )
    };
    // 3 3 1 1 1 1; 3 1 1 3 1 1; 3 1 1 1 1 1 1 1.
    takes_rounds(&with("uses: 2"), 6.0);
    takes_rounds(&with(r#"cooldown: "speed""#), 6.0);
    takes_rounds(&with(r#"costs: {"mp": 6}"#), 8.0);
}

#[test]
fn effects_stack_change_stats_and_last_their_turns() {
    // y loses 1, 2, 3 and 3 in its turns, and the rest in its fifth.
    takes_rounds(
        r#"effects: [(name: "poison", max_stacks: 3, at_turn_end: [Damage("poison")])], actions: [(name: "a", steps: [Add(effect: "target.poison")])]"#,
        5.0,
    );
    // Cast in round 1, it doubles the blows of rounds 2 and 3 only: 0 2 2 1 1 1 1 1 1.
    takes_rounds(
        r#"effects: [(name: "rage", changes: {"health": "health"})],
  actions: [(name: "cast", uses: 1, steps: [Add(effect: "rage", turns: 2)]), (name: "hit", steps: [Damage("health / 10")])],
  tactics: [(name: "t", takes: [(action: "cast"), (action: "hit")])]"#,
        9.0,
    );
}

#[test]
fn a_repeat_rolls_new_dice_and_a_name_can_gather_them() {
    let desk = Desk::with(&format!(
        r#"{TURNS}, end: (round_limit: 1), actions: [(name: "a", when: "speed = 2", steps: [
  Let(name: "sum", is: 0), Repeat(times: "speed", steps: [Let(name: "sum", is: "sum + d6")]), Damage("sum")])]"#
    ));
    // Six of 36 falls come to 10 or more.
    desk.has_odds("x y", [1.0 / 6.0, 5.0 / 6.0, 1.0]);
    assert!(
        (desk.json("odds x y --fights 20000")["a_wins"].as_f64().unwrap() - 1.0 / 6.0).abs()
            < 0.012
    );
}

#[test]
fn a_pool_can_be_asked_about_a_figure_that_is_rolled_later() {
    let desk = Desk::with(&format!(
        r#"{TURNS}, end: (round_limit: 1), actions: [(name: "a", when: "speed = 2", steps: [
  Roll(name: "pool", dice: 2, sides: 3), Damage("5 * count_at_least(pool, d3)")])]"#
    ));
    desk.has_odds("x y", [14.0 / 27.0, 13.0 / 27.0, 1.0]);
}

#[test]
fn the_end_can_put_a_fighter_out_or_be_decided_at_the_limit() {
    let tiring = r#"actions: [(name: "a", steps: [Lose(pool: "target.mp", by: "speed")])]"#;
    let desk = Desk::with(&format!(r#"{TURNS}, {tiring}, end: (out_when: "mp <= 4")"#));
    desk.has_odds("x y", [1.0, 0.0, 3.0]);
    assert_eq!(desk.json("odds x y")["members"][1]["dies"], 0.0);
    Desk::with(&format!(r#"{TURNS}, {tiring}, end: (round_limit: 2, tiebreak: "mp")"#))
        .has_odds("x y", [1.0, 0.0, 2.0]);
}

#[test]
fn an_action_reaches_all_opponents_or_the_most_hurt_ally() {
    let desk = Desk::with(&format!(
        r#"{TURNS}, actions: [(name: "a", when: "speed = 2", aim: AllOpponents, steps: [Damage(5)])]"#
    ));
    desk.has_odds("x y:3", [1.0, 0.0, 2.0]);
    // x deals 6 a round to the weakest, which one healer alone could not make good.
    let desk = Desk::with(&format!(
        r#"{TURNS}, actions: [(name: "hit", when: "speed = 2", steps: [Damage(6)]),
  (name: "heal", when: "speed = 1", aim: Ally, steps: [Gain(pool: "target.hp", by: 3)])]"#
    ));
    desk.has_odds("x y:2", [0.0, 1.0, 100.0]);
    desk.has_odds("x y", [1.0, 0.0, 3.0]);
}

#[test]
fn what_is_done_at_once_favors_neither_side() {
    // Each round nets −1 for both, whoever is played first, though the gain alone would overflow.
    let desk = Desk::with(
        r#"round: Plans(budget: 1), actions: [(name: "drain", steps: [Gain(pool: "hp", by: 2), Damage(3)])]"#,
    );
    desk.has_odds("x y", [0.0, 1.0, 10.0]);
    let desk = Desk::with(
        r#"round: Exchange(score: "d2", tie: [Damage(10)]), actions: [(name: "a", steps: [Damage("10 * margin")])]"#,
    );
    desk.has_odds("x y", [0.25, 0.5, 1.0]);
    let teams = desk.json("odds x:2 y:2 --exact");
    assert!((teams["a_wins"].as_f64().unwrap() - teams["b_wins"].as_f64().unwrap()).abs() < 1e-12);
}

#[test]
fn each_reads_its_own_changes_and_no_heal_undoes_a_fall() {
    // The shield of 10 stops two of the four blows.
    let desk = Desk::with(
        r#"round: Plans(budget: 1), actions: [(name: "flurry", steps: [
  Repeat(times: 4, steps: [If(when: "target.mp", then: [Lose(pool: "target.mp", by: 5)], else: [Damage(5)])])])]"#,
    );
    desk.has_odds("x y", [0.0, 1.0, 1.0]);
    let desk = Desk::with(
        r#"round: Plans(budget: 2), actions: [(name: "hit", when: "speed = 2", steps: [Damage(20)]),
  (name: "heal", steps: [Gain(pool: "hp", by: 1)])]"#,
    );
    desk.has_odds("x y", [1.0, 0.0, 1.0]);
}

#[test]
fn one_roll_can_serve_every_target() {
    let desk = Desk::with(&format!(
        r#"{TURNS}, end: (round_limit: 2), actions: [(name: "a", when: "speed = 2 and mod(round, 2) = 0", aim: AllOpponents,
  first: [Roll(name: "fire", dice: 2, sides: 2)], steps: [Damage("10 * count_at_least(fire, target.speed + 1)")])]"#
    ));
    desk.has_odds("x y:3", [0.75, 0.25, 2.0]);
}

/// Rock, paper, scissors, where a win by rock counts double, has the mix 1/4, 1/2, 1/4.
#[test]
fn the_solver_finds_a_textbook_mix() {
    let hand = |name: &str, beats: &str, damage: u8| {
        format!(
            r#"(name: "{name}", steps: [If(when: "target.planned.{beats} or not (target.planned.rock or target.planned.paper or target.planned.scissors)", then: [Damage({damage})])])"#
        )
    };
    let hands =
        [hand("rock", "scissors", 2), hand("paper", "rock", 1), hand("scissors", "paper", 1)]
            .join(", ");
    let desk = Desk::with(&format!("round: Plans(budget: 1), actions: [{hands}]"));
    let chances = |plan: &serde_json::Value| {
        let mut all = plan["a"].as_array().unwrap().iter();
        ["rock", "paper", "scissors"].map(|name| {
            all.find(|it| it["abilities"][0] == name)
                .map_or(0.0, |it| (it["chance"].as_f64().unwrap() * 1e6).round() / 1e6)
        })
    };
    assert_eq!(chances(&desk.json("plan x y")), [0.25, 0.5, 0.25]);
    // With one point of life each, any win ends it.
    let sudden = desk.json("plan x y --whole-fight --set all.health=1");
    assert_eq!(chances(&sudden), [0.333_333; 3]);
    assert!((sudden["score"].as_f64().unwrap() - 0.5).abs() < 1e-9);
    let solvers = desk
        .json("odds x y --exact --set all.health=3 --set a.tactic=Solver --set b.tactic=Solver");
    assert!(
        (solvers["a_wins"].as_f64().unwrap() - solvers["b_wins"].as_f64().unwrap()).abs() < 1e-9
    );
}
