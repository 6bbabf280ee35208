//! What `check` says of a game file, and the limits that a stranger's game meets.

use super::{Desk, TURNS};

fn with_steps(steps: &str) -> Desk {
    Desk::with(&format!("{TURNS},\nactions: [(name: \"a\", steps: [\n{steps}])]"))
}

#[track_caller]
fn is_refused(desk: &Desk, line: u32, cure: &str) {
    let said = desk.said("check g.ron", 1);
    assert!(said.contains(&format!("g.ron:{line}:")) && said.contains(cure), "{said}");
}

#[test]
fn a_fault_in_a_step_has_its_line_and_its_cure() {
    for (steps, cure) in [
        (r#"Damage("sped")"#, "speed"),
        (r#"Damage("enemy.speed")"#, "target.speed"),
        (r#"Damage("speed > 1")"#, "if(condition"),
        (r#"If(when: "speed + 1")"#, "Compare it"),
        (r#"Lose(pool: "speed", by: 1)"#, "not a pool"),
        (r#"Add(effect: "hp")"#, "not an effect"),
        (r#"Damage("highest(speed, 2)")"#, "must be dice"),
        (r#"Damage("4d6kh3")"#, "highest(4d6, 3)"),
        (r#"Check(percent: "60%")"#, "write 10 for 10%"),
        (r#"Damage("margin")"#, "Exchange"),
        (r#"If(when: "target.planned.a")"#, "Plans"),
        (r#"Check(percent: 5, then: [Let(name: "n", is: 1)]), Damage("n")"#, "Let before"),
        (r#"Damage("speed d6")"#, "dice(attack, 6)"),
        ("Damage(1d6)", "straight quotes"),
        ("Damage(speed + 1)", "straight quotes"),
        ("Blocked()", "remove the ()"),
        (r#"Damage("rounddown(speed, 0)")"#, "floor"),
        (r#"Gain(pool: "hp", by: -2)"#, "without the minus"),
        ("Check(percent: 0.5)", "0.5% or 50%"),
        (r#"Damage("61d6")"#, "up to 60 dice"),
        (r#"Repeat(times: 21, steps: [])"#, "20 times"),
    ] {
        is_refused(&with_steps(steps), 6, cure);
    }
}

#[test]
fn an_action_that_can_never_be_taken_fails_the_check_and_still_plays() {
    let hit = r#"(name: "hit", steps: [Damage(5)])"#;
    for (rest, cure) in [
        (r#"(name: "a", costs: {"mp": 11})]"#, "never holds more than 10"),
        (r#"(name: "a", when: "speed > 9")]"#, "holds for no fighter"),
        (r#"(name: "a", when: "hp > 5 and hp < 3")]"#, "holds for no fighter"),
        (
            r#"(name: "a", when: "target.dazed")], effects: [(name: "dazed")]"#,
            "holds for no fighter",
        ),
        (
            r#"(name: "a")], tactics: [(name: "t", takes: [(action: "hit"), (action: "a")])]"#,
            "Move it up",
        ),
    ] {
        let desk = Desk::with(&format!("{TURNS}, actions: [{hit},\n{rest}"));
        is_refused(&desk, 5, cure);
        desk.has_odds("x y", [1.0, 0.0, 2.0]);
    }
    Desk::with(&format!(r#"{TURNS}, actions: [{hit}, (name: "a", when: "hp = 7 and speed / 2 > 4", costs: {{"mp": 10}})]"#)).run("check g.ron").success();
}

#[test]
fn an_expression_with_no_value_stops_the_odds_and_names_its_inputs() {
    let said = with_steps(r#"Damage("min(1, 6 / (speed - 2))")"#).said("odds x y", 1);
    assert!(said.contains("speed 2") && said.contains("zero"), "{said}");
    assert!(
        with_steps(r#"Repeat(times: "hp * 3", steps: [])"#)
            .said("fight x y", 1)
            .contains("the limit here is 20")
    );
}

/// The cap is on processor time, which a busy machine does not use up.
#[cfg(target_os = "linux")]
#[test]
fn a_strangers_game_ends_within_a_cap_on_time_and_memory() {
    let capped = |desk: &Desk, arguments: &str| {
        let script = format!("ulimit -t 60 -d 1000000; exec \"$0\" {arguments}");
        desk.command("sh")
            .env("RAYON_NUM_THREADS", "2")
            .args(["-c", &script, env!("CARGO_BIN_EXE_tiltyard")])
            .assert()
    };
    let nested =
        |depth: usize| "Repeat(times: 20, steps: [".repeat(depth) + "Miss" + &"])".repeat(depth);
    let figures = String::from_iter(
        (2..40).map(|n| format!(r#"(name: "f{n}", is: "f{} + f{}"),"#, n - 1, n - 2)),
    );
    let refused = [
        with_steps(&nested(12)),
        with_steps(&nested(500)),
        with_steps(&"Miss,".repeat(20_000)),
        with_steps(&format!("Damage(\"{}1\")", "60d100+".repeat(250))),
        with_steps(r#"Damage("read(\"/dev/zero\")")"#),
        Desk::with(&format!(
            r#"{TURNS}, figures: [(name: "f0", is: "hp"), (name: "f1", is: "hp"), {figures}], actions: [(name: "a")]"#
        )),
    ];
    for desk in refused {
        capped(&desk, "check g.ron").code(1);
    }

    // The most that is allowed: a flood of log lines, and pools that cannot be merged.
    let flood = with_steps(&format!("Repeat(times: 20, steps: [{}])", "Miss,".repeat(9)));
    capped(&flood, "fight x y --set rules.round_limit=1000 > /dev/null").success();
    let pools =
        with_steps(r#"Roll(name: "p", dice: 60, sides: 100), Damage("nth_highest(p, d20) / 25")"#);
    capped(&flood, "odds x y").success();
    capped(&pools, "odds x y").success();
    capped(&pools, "odds x y --exact").code(1);
}
