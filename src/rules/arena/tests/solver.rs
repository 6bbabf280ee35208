//! The solver, and what the coach makes of it.

use super::super::plan::{Move, Order, Plan};
use super::super::plan_game::PlanGame;
use super::super::state::RoundStart;
use super::super::{Arena, Breakpoints, Horizon, RoomForMove};
use super::{advise, arena, ready, score};
use crate::actor::Side::{A, B};
use crate::actor::{BySide, Side};
use crate::analysis::Position;
use crate::engine::{EveryOutcome, Silent, Simulator, Watch};
use crate::games::GAMES;
use crate::rules::layers::zone::Zone::{self, Head, Torso};
use crate::tests::random;

/// A can afford one strike and B one block. Half of the strikes hit, for 300 at the head, 200 at the
/// torso and 100 elsewhere.
const HIDE_AND_SEEK: [&str; 9] = [
    "a.od=50",
    "b.od=20",
    "a.critical=0",
    "a.block_break=0",
    "rules.ladder_coefficient=0",
    "rules.zone_factor=(head: 3, torso: 2, right_arm: 1, left_arm: 1, legs: 1)",
    "b.tactic=Priority([Block(Head)])",
    "a.tactic=Solver",
    "rules.round_limit=1",
];

fn order(strikes: &[Zone], blocks: &[Zone]) -> Order {
    Order { strikes: strikes.into(), blocks: blocks.into(), abilities: Vec::new() }
}

#[track_caller]
fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Blocking the head 3 times in 5 leaves 300 × 2/5 = 200 × 3/5 = 120 at either zone.
#[test]
fn hide_and_seek_has_its_known_answer() {
    let arena = arena(&HIDE_AND_SEEK);
    let advice = advise(&arena, Horizon::OneRound, Some(B));
    near(advice.value(A), 0.5 * 120.0 / 1000.0);
    near(advice.frequency(A, Move::Strike(Head)), 0.4);
    near(advice.frequency(A, Move::Strike(Torso)), 0.6);
    near(advice.frequency(B, Move::Block(Head)), 0.6);
    near(advice.frequency(B, Move::Block(Torso)), 0.4);

    let verdict = arena.weigh(&advice, A, &order(&[Zone::Legs], &[]));
    near(verdict.against_mix, 0.05);
    assert_eq!((verdict.punished_by, verdict.at_worst), (order(&[], &[Zone::Legs]), 0.0));
    let counter = arena.counter(&advice, A).unwrap();
    let sampled = arena.weigh(&advice, A, &counter).against_tactic.unwrap();
    assert_eq!((counter, sampled.margin), (order(&[Torso], &[]), 0.0));
    near(sampled.worth, 0.1);
}

/// Only the head, which is always blocked, is safe: so the torso is struck, and hit, 0.6 × 0.5.
#[test]
fn the_tactic_draws_from_the_mix() {
    let arena = arena(&[&HIDE_AND_SEEK[..], &["b.start_health=1"]].concat());
    let odds =
        crate::analysis::exact(&*arena, &Position::default(), &Watch::default()).unwrap().unwrap();
    near(odds.odds.wins[A], 0.3);
}

#[test]
fn a_fighter_who_can_afford_nothing_does_nothing() {
    let arena = arena(&[&HIDE_AND_SEEK[..], &["b.od=0", "b.tactic=Solver"]].concat());
    let advice = advise(&arena, Horizon::OneRound, Some(B));
    assert_eq!(arena.mix(&advice, B), [(Order::default(), 1.0)]);
    assert_eq!(arena.mix(&advice, A), [(order(&[Head], &[]), 1.0)]);
    near(advice.value(B), -0.15);
    let idle = super::arena(&["a.od=0", "b.od=0"]);
    assert_eq!(advise(&idle, Horizon::OneRound, None).payoffs(), [[0.0]]);
}

/// What one side takes, from the round as it is played, an attack at a time.
fn played(arena: &Arena, plans: BySide<Plan>, side: Side) -> f64 {
    let mut state = arena.start();
    state.plans = plans;
    let odds = arena.odds(&state, side, &mut Silent).unwrap();
    let attacks = Plan(plans[side].0 & arena.sides[side].attacks.0).actions();
    let damage = |action| {
        EveryOutcome::mean(|dice| {
            arena.attack(&state, side, action, odds).resolve(dice, &mut Silent).map(|result| {
                match result {
                    super::super::energy::StrikeResult::Hit { damage, .. } => damage.into(),
                    _ => 0.0,
                }
            })
        })
        .unwrap()
    };
    attacks.map(damage).sum::<f64>() / f64::from(arena.sides[side.other()].fighter.health)
}

#[test]
fn no_affordable_plan_exploits_the_mix() {
    for seed in 0..400 {
        let mut pairing = random::matchup(&GAMES[0], seed);
        let arena = ready(&pairing);
        let start = RoundStart::of(&arena.start());
        let (game, solution) = (
            arena.round_game(start, &Watch::default()).unwrap(),
            arena.solution(start, &Watch::default()).unwrap(),
        );
        for side in Side::BOTH {
            let (who, energy) = (&arena.sides[side], start.energy[side]);
            let mix = &solution.mixes[side];
            near(mix.iter().map(|(_, chance)| chance).sum(), 1.0);
            assert!(mix.iter().all(|&(plan, chance)| chance > 0.0
                && who.afford(plan, who.costs_at(energy).unwrap()).is_ok()));
            for plan in (0..=who.repertoire.0)
                .map(Plan)
                .filter(|&it| who.afford(it, who.costs_at(energy).unwrap()).is_ok())
            {
                let gain = game.worth_against(side, plan, &solution.mixes[side.other()])
                    - solution.values[side];
                assert!(gain < 1e-7, "seed {seed}: {plan:?} gains {gain}");
            }
        }
        let plans = BySide::from_fn(|side| solution.mixes[side][0].0);
        near(
            game.worth(A, plans[A], plans[B]),
            played(&arena, plans, A) - played(&arena, plans, B),
        );

        pairing.sides.0.reverse();
        let swapped = ready(&pairing);
        assert_eq!(
            swapped.solution(RoundStart::of(&swapped.start()), &Watch::default()).unwrap().mixes[B],
            solution.mixes[A]
        );
    }
}

#[test]
fn the_solver_beats_chance_and_holds_its_own() {
    let tactics = [
        ("Random", 0.85),
        ("Aggressive", 0.48),
        ("Defensive", 0.48),
        ("Priority([Strike(Head), Strike(Torso), Strike(RightArm), Block(Head)])", 0.48),
        (
            "Priority([Block(Head), Strike(Head), Strike(Torso), Block(Torso), Strike(RightArm)])",
            0.48,
        ),
    ];
    for (tactic, least) in tactics {
        let score = score(["knight"; 2], &["a.tactic=Solver", &format!("b.tactic={tactic}")], 4000);
        assert!(score >= least, "{tactic}: {score}");
    }
}

/// Strikes cost 50, 60 and 70, and blocks from 20.
#[test]
fn breakpoints_follow_the_ladders() {
    let arena = arena(&["a.od=125"]);
    let found =
        arena.breakpoints(&advise(&arena, Horizon::OneRound, None), A, &order(&[Head, Torso], &[]));
    let expected = Breakpoints {
        // At 65 energy E is 0.8691, and the ladder 58, 70. At 66 it is 0.8737, and 57, 68.
        fails_at: Some(65),
        // From Swift Strikes 100 the ladder is 50, 45, 40, 35, 30, which is 125 with the legs. The
        // coefficient first rounds to −0.09 there.
        strike: RoomForMove::Needs(vec![("od", 55), ("swift_strikes", 100)]),
        // Defense Master 23 makes the block 15.4. Swift Strikes 34 makes the step 5.
        block: RoomForMove::Needs(vec![("od", 5), ("defense_master", 23), ("swift_strikes", 34)]),
    };
    assert_eq!(found, Ok(expected));
}
