//! The arena's mechanics. Every expected figure is worked out from the rules.

mod master;
mod real_fight;
mod rivals;
mod solver;
mod whole_rounds;

use std::sync::Arc;

use super::plan::{Move, Plan};
use super::state::{Phase, State};

use super::{Advice, Arena, Horizon};
use crate::actor::Side::{A, B};
use crate::actor::{BySide, Side};
use crate::analysis::Odds;
use crate::engine::{Dice, FightState, Flow, Outcome, SeededDice, Silent, Simulator, Watch};
use crate::games::{GAMES, Matchup};
use crate::rules::layers::zone::Zone;
use crate::tests::random::{self, Rigged};
use crate::tests::{built_in, fighter, matchup};
use crate::tune::Sampler;

fn ready(matchup: &Matchup) -> Arc<Arena> {
    matchup.arena(&Watch::default()).unwrap()
}

/// For the first round.
fn advise(arena: &Arena, horizon: Horizon, scripted: Option<Side>) -> Advice {
    arena.advise((&arena.start(), 1), horizon, scripted, &Watch::default()).unwrap()
}

fn sampled(matchup: &Matchup, fights: u64) -> Odds {
    Sampler::at_start(ready(matchup)).sample(0, fights, &Watch::default()).unwrap()
}

/// Of the first of two built-in fighters.
fn score([a, b]: [&str; 2], changes: &[&str], fights: u64) -> f64 {
    sampled(&matchup(built_in(a), built_in(b), changes), fights).score(A).value
}

/// A strikes the torso with power 100, and B does nothing. E is 1 for both.
fn arena(changes: &[&str]) -> Arc<Arena> {
    let plain = |more: &str| {
        fighter(&format!(
            "Arena(health: 1000, energy: 100, od: 200, critical: 10, block_break: 10,
             armor_pierce: 10, skills: (second_wind: 1), {more})"
        ))
    };
    let a = plain(
        r#"weapons: [(name: "Sword", od: 50, power: 100, kind: Slash)], tactic: Priority([Strike(Torso)])"#,
    );
    ready(&matchup(a, plain("tactic: Priority([])"), changes))
}

fn play_round(arena: &Arena, state: &mut State, rolls: &[(&'static str, f64)]) -> Flow {
    let mut flows = std::iter::repeat_with(|| {
        arena.step(state, None, &mut Rigged(rolls), &mut Silent, &Watch::default()).unwrap()
    });
    flows.find(|&flow| flow != Flow::Continue).unwrap()
}

/// One round must cost B this health, and the two sides this energy.
#[track_caller]
fn check(changes: &[&str], rolls: &[(&'static str, f64)], damage: i32, energy: [i32; 2]) {
    let arena = arena(changes);
    let (before, mut state) = (arena.start(), arena.start());
    play_round(&arena, &mut state, &[rolls, &[("swing", 0.5)]].concat());
    let spent = Side::BOTH.map(|side| before.energy[side] - state.energy[side]);
    assert_eq!((before.health[B] - state.health[B], spent), (damage, energy));
}

const HIT: (&str, f64) = ("hit", 0.001);
const CRITICAL: (&str, f64) = ("critical", 0.001);
const PIERCE: (&str, f64) = ("armor_pierce", 0.001);
const BREAK: (&str, f64) = ("block_break", 0.001);
const GUARD: &str = "b.tactic=Priority([Block(Torso)])";
const MAIL: &str =
    r#"b.armor=[(name: "Mail", hardness: 1, protection: (torso: 30), versus: {Pierce: 0.5})]"#;
const ARROW: &str = r#"a.abilities=[Arrow(name: "Zap", od: 60, level: 14, power: 70, kind: Fire)]"#;
const SHOOT: &str = r#"a.tactic=Priority([Ability("Zap")])"#;

#[test]
fn energy_follows_its_table() {
    check(&[], &[], 0, [1, 2]);
    check(&[GUARD], &[], 0, [1, 2]);
    check(&[], &[HIT], 100, [1, 2]);
    check(&[GUARD], &[HIT, CRITICAL, PIERCE], 0, [3, 1]);
    check(&[GUARD], &[HIT, BREAK], 100, [2, 3]);
    check(&[GUARD], &[HIT, BREAK, CRITICAL, PIERCE], 150, [4, 8]);
    // round(150 × 25 / 300) = 13
    check(&["a.skills.exhausting_technique=25"], &[HIT, CRITICAL], 150, [2, 2 + 3 + 13]);
}

#[test]
fn energy_stops_at_zero_before_it_is_regained() {
    check(&["b.start_energy=1", "rules.energy_regen=5"], &[], 0, [0, -4]);
}

#[test]
fn armor_is_weakened_pierced_and_stacked() {
    check(&[MAIL], &[HIT], 70, [1, 2]);
    check(&[MAIL, "a.weapons.0.penetration=2", "a.weapons.0.kind=Pierce"], &[HIT], 93, [1, 2]);
    check(&[MAIL], &[HIT, PIERCE], 100, [2, 4]);
    check(&[MAIL, "rules.pierced_armor=50"], &[HIT, PIERCE], 85, [2, 4]);
    check(&[MAIL, "b.resistances={Slash: 2}", "a.weapons.0.intensity=1"], &[HIT], 35, [1, 2]);
    check(&[MAIL, "a.tactic=Priority([Strike(Head)])"], &[HIT], 150, [1, 2]);
}

#[test]
fn two_weapons_each_pass_armor_and_are_rounded_once() {
    let pair = r#"a.weapons=[(name: "L", od: 20, power: 35, kind: Fire), (name: "R", od: 20, power: 37, kind: Fire)]"#;
    // (35 − 30) / 2 + (37 − 30) / 2, and not 3 + 4.
    check(&[MAIL, pair, "b.resistances={Fire: 1}"], &[HIT], 6, [1, 2]);
}

#[test]
fn bare_hands_meet_double_armor() {
    check(&[MAIL, "b.armor.0.protection.torso=4", "a.weapons=[]"], &[HIT], 12, [1, 2]);
}

#[test]
fn good_strike_takes_the_higher_swing() {
    // The median of the higher of two is where one draw's sum reaches √0.5: 62 of 0–100.
    check(&["a.skills.good_strike=true"], &[HIT], 112, [1, 2]);
}

#[test]
fn an_arrow_ignores_blocks_and_the_energy_table() {
    let changes = [ARROW, SHOOT, GUARD, MAIL, "a.skills.exhausting_technique=50"];
    check(&changes, &[HIT, PIERCE], 40, [2, 0]);
    check(&changes, &[HIT, CRITICAL], 75, [2, 0]);
    check(&changes, &[], 0, [2, 0]);
    check(&[ARROW, SHOOT, "a.start_energy=1"], &[HIT], 0, [0, 0]);
}

#[test]
fn techniques_count_for_their_round() {
    let focus = r#"a.abilities=[Technique(name: "T", od: 10, accuracy: 10, power: 15)]"#;
    let both = r#"a.tactic=Priority([Strike(Torso), Ability("T")])"#;
    let dodge = [
        r#"b.abilities=[Technique(name: "D", od: 10, evasion: 5)]"#,
        r#"b.tactic=Priority([Ability("D")])"#,
    ];
    // Skill 50 gives 50%, 55 gives 60% and 60 gives 69.8%.
    check(&[focus], &[("hit", 0.69)], 0, [1, 2]);
    check(&[focus, both], &[("hit", 0.69)], 115, [1, 2]);
    check(&[focus, both, dodge[0], dodge[1]], &[("hit", 0.61)], 0, [1, 2]);
}

#[test]
fn the_ratio_of_influences_scales_the_chances() {
    // B's E is 0.449, so the ratio is 2.227: a critical has 22.3%, and the hit is held to 99%.
    let spent = ["b.start_energy=0"];
    check(&spent, &[("hit", 0.989), ("critical", 0.222)], 150, [2, 0]);
    check(&spent, &[("hit", 0.989), ("critical", 0.223)], 100, [1, 0]);
    check(&spent, &[("hit", 0.991)], 0, [1, 0]);
}

#[test]
fn a_fumble_leaves_the_attacker_off_balance_for_one_round() {
    let arena = arena(&[]);
    let mut state = arena.start();
    play_round(&arena, &mut state, &[("fumble", 0.049)]);
    assert_eq!(state.off_balance, BySide([true, false]));
    play_round(&arena, &mut state, &[("fumble", 0.051)]);
    assert_eq!(state.off_balance, BySide([false, false]));

    // Skill 70 gives 85.5%.
    let mut open = State::new_round(BySide([1000; 2]), BySide([100; 2]), BySide([false, true]));
    play_round(&arena, &mut open, &[("hit", 0.85), ("swing", 0.5)]);
    assert_eq!(open.health[B], 900);
}

#[test]
fn a_fallen_fighter_still_strikes() {
    let arena = arena(&[
        "a.health=1",
        "b.health=1",
        "b.tactic=Priority([Strike(Head)])",
        "rules.most_hit_chance=100",
        "rules.least_hit_chance=100",
    ]);
    assert_eq!(play_round(&arena, &mut arena.start(), &[]), Flow::BothFell);
}

#[test]
fn the_ladder_can_start_at_the_first_mark() {
    let cluster = Plan::from_iter([Zone::LeftArm, Zone::Legs].map(Move::Strike));
    assert_eq!(arena(&[]).sides[A].costs_at(100).unwrap().of(cluster), 80 + 90);
    assert_eq!(
        arena(&["rules.ladder=FromFirstMark"]).sides[A].costs_at(100).unwrap().of(cluster),
        50 + 60
    );
}

#[test]
fn only_items_make_blocks_dearer() {
    let head_block = |source: &str| {
        let arena = arena(&[&format!(
            r#"a.armor=[(name: "X", {source}, protection: (head: 25, legs: 50))]"#
        )]);
        arena.sides[A].costs_at(100).unwrap().of(Plan::default().with(Move::Block(Zone::Head)))
    };
    let sources =
        ["source: Natural", "source: Ward", "source: Worn", "source: Shield", "artifact: true"];
    assert_eq!(sources.map(head_block), [20, 20, 50, 25, 35]);
}

#[test]
fn each_tactic_spends_as_it_says() {
    let plans = |tactic: &str| {
        let arena = arena(&[&format!("a.tactic={tactic}"), "a.od=150"]);
        let plan = move |seed| {
            arena
                .by_tactic(&arena.start(), A, &mut SeededDice::new(seed, 0), &Watch::default())
                .unwrap()
        };
        (0..200).map(plan).map(|plan| (plan.strikes().iter().count(), plan.blocks().iter().count()))
    };
    // Strikes cost 50 to 90, and blocks 20 to 36.
    assert!(plans("Aggressive").all(|(strikes, _)| strikes == 2));
    assert!(plans("Defensive").all(|(strikes, blocks)| strikes == 1 && blocks >= 2));
    assert!(
        plans("Priority([Strike(Legs), Strike(LeftArm), Block(Legs), Block(Head), Block(Torso)])")
            .all(|plan| plan == (1, 2))
    );
    assert!(
        plans("Random").any(|(strikes, _)| strikes == 0)
            && plans("Random").any(|(strikes, _)| strikes == 2)
    );
}

#[test]
fn no_plan_overspends() {
    for seed in 0..300 {
        let arena = ready(&random::matchup(&GAMES[0], seed));
        let (mut fight, mut dice) = (FightState::start(&*arena), SeededDice::new(seed, 0));
        while fight.outcome.is_none() {
            fight.step(&*arena, None, &mut dice, &mut Silent, &Watch::default()).unwrap();
            for side in Side::BOTH.into_iter().filter(|_| fight.state.phase == Phase::Resolving) {
                let (who, plan, energy) =
                    (&arena.sides[side], fight.state.plans[side], fight.state.energy[side]);
                assert!(
                    who.costs_at(energy).unwrap().of(plan) <= who.fighter.od
                        && who.arrow_energy(plan) <= energy
                );
            }
        }
    }
}

/// The figures come from a separate implementation of this one matchup, in C.
#[test]
fn knight_against_duelist_matches_the_baseline() {
    const FIGHTS: u32 = 100_000;
    let arena = ready(&matchup(built_in("knight"), built_in("duelist"), &[]));
    let (mut wins, mut rounds) = (BySide([0.0; 2]), 0);
    for number in 0..FIGHTS {
        let (mut fight, mut dice) = (FightState::start(&*arena), SeededDice::new(1, number.into()));
        dice.begin_round(1);
        while fight.outcome.is_none() {
            fight.step(&*arena, None, &mut dice, &mut Silent, &Watch::default()).unwrap();
        }
        rounds += fight.round;
        if let Some(Outcome::Won(side)) = fight.outcome {
            wins[side] += 1.0 / f64::from(FIGHTS);
        }
    }
    assert!((wins[A] - 0.486_f64).abs() < 0.006 && (wins[B] - 0.443_f64).abs() < 0.006, "{wins:?}");
    assert!((f64::from(rounds) / f64::from(FIGHTS) - 9.90).abs() < 0.03);
}
