//! Play for the whole fight. The exact scores are from independent calculations.

use std::time::{Duration, Instant};

use super::super::plan::Move;
use super::super::{Horizon, Precision};
use super::{advise, arena, ready, sampled};
use crate::actor::Side::{A, B};
use crate::engine::{Simulator, Watch};
use crate::games::{GAMES, Matchup};
use crate::rules::layers::zone::Zone::{Head, Torso};
use crate::tests::{matchup, random, read};

fn glass_and_ox(changes: &[&str]) -> Matchup {
    let glass = read(include_str!("../../../../tests/samples/glass.ron")).unwrap();
    matchup(glass, read(include_str!("../../../../tests/samples/ox.ron")).unwrap(), changes)
}

const STEADY: &str = "rules.critical_failure=0";

#[test]
fn a_small_fight_is_solved_exactly() {
    let clumsy =
        ["a.health=3", "b.health=6", "a.accuracy=0", "b.accuracy=0", "rules.critical_failure=50"];
    for (changes, exact) in [
        (&[STEADY][..], 0.7315),
        (&clumsy, 0.54973),
        (&["a.health=8", "b.health=20", "rules.round_limit=2"], 0.54241),
    ] {
        let advice = advise(&ready(&glass_and_ox(changes)), Horizon::WholeFight, None);
        let score = advice.score(A).unwrap();
        assert!((score - exact).abs() < 1e-4, "{changes:?}: {score}");
        assert_eq!(advice.precision, Some(Precision::Exact));
    }
}

/// Two `Solver`s give Glass 0.752.
#[test]
fn master_gets_its_due_from_either_side() {
    let score = |tactics: [&str; 2]| {
        let [a, b] = [format!("a.tactic={}", tactics[0]), format!("b.tactic={}", tactics[1])];
        sampled(&glass_and_ox(&[STEADY, &a, &b]), 40_000).score(A).value
    };
    assert!((score(["Master", "Master"]) - 0.7315).abs() < 0.007);
    assert!(score(["Master", "Solver"]) > 0.7315 - 0.007);
    assert!(score(["Solver", "Master"]) < 0.7315 + 0.007);
}

/// A has one strike, which hits half the time, and B one block. Any hit fells B, so there is no
/// cause to prefer the head as `Solver` does. Each round A wins 0.5 × 4/5, and else it is a draw.
#[test]
fn near_death_every_zone_is_alike_and_the_round_limit_counts() {
    for rounds in [1, 3] {
        let limit = format!("rules.round_limit={rounds}");
        let tireless = ["a.skills.second_wind=100", "b.skills.second_wind=100", STEADY];
        let seek = [
            "a.od=50",
            "b.od=20",
            "a.block_break=0",
            "rules.ladder_coefficient=0",
            "b.start_health=1",
        ];
        let advice =
            advise(&arena(&[&tireless[..], &seek, &[&limit]].concat()), Horizon::WholeFight, None);
        let exact = 1.0 - 0.6_f64.powi(rounds) / 2.0;
        assert!((advice.score(A).unwrap() - exact).abs() < 1e-5, "{rounds}");
        assert!(
            [Head, Torso]
                .iter()
                .all(|&it| (advice.frequency(B, Move::Block(it)) - 0.2).abs() < 1e-6)
        );
    }
}

#[test]
fn a_fight_that_nobody_can_end_is_a_draw() {
    let advice = advise(&arena(&["a.od=0", "b.od=0"]), Horizon::WholeFight, None);
    assert_eq!(advice.score(A), Some(0.5));
}

const TIRING: [&str; 6] = [
    "a.energy=40",
    "b.energy=30",
    "a.skills.second_wind=0",
    "b.skills.second_wind=0",
    "a.od=100",
    "b.od=100",
];

#[test]
fn a_coarse_table_says_so_and_is_near_the_played_score() {
    let masters = ["a.tactic=Master", "b.tactic=Master", "a.health=30", "b.health=60"];
    let matchup = glass_and_ox(&[&TIRING[..], &masters].concat());
    let advice = advise(&ready(&matchup), Horizon::WholeFight, None);
    assert!(matches!(advice.precision, Some(Precision::Coarse { .. })));
    let (told, played) = (advice.score(A).unwrap(), sampled(&matchup, 3000).score(A).value);
    assert!((told - played).abs() < 0.04, "{told} {played}");
}

#[test]
fn a_table_that_is_stopped_again_and_again_comes_out_the_same() {
    let matchup = glass_and_ox(&["a.health=6", "b.health=12"]);
    let (stopped, mut patience) = (ready(&matchup), Duration::from_millis(1));
    let advice = loop {
        patience += patience / 8;
        let watch = Watch::until(Instant::now() + patience);
        if let Ok(advice) = stopped.advise((&stopped.start(), 1), Horizon::WholeFight, None, &watch)
        {
            break advice;
        }
    };
    assert_eq!(advice.payoffs(), advise(&ready(&matchup), Horizon::WholeFight, None).payoffs());
}

/// One round and one point of health keep the tables small.
#[test]
fn any_fighters_get_affordable_plans() {
    for seed in 0..12 {
        let mut matchup = random::matchup(&GAMES[0], seed);
        matchup.rules.form.set(&crate::form::Path::parse("round_limit"), 1.into()).unwrap();
        for side in [A, B] {
            let sheet = matchup.form_mut(crate::games::FormKey::Fighter(side.first()));
            sheet.set(&crate::form::Path::parse("start_health"), 1.into()).unwrap();
        }
        let arena = ready(&matchup);
        let advice = advise(&arena, Horizon::WholeFight, None);
        assert!(advice.exploitability() < 1e-7, "seed {seed}");
        for side in [A, B] {
            let admits =
                |(order, _): &(_, f64)| arena.admit(&arena.start(), side.first(), order).is_ok();
            assert!(arena.mix(&advice, side).iter().all(admits), "seed {seed}");
        }
    }
}
