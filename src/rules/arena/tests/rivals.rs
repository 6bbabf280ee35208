//! The tactics that play like people, and scouting them.

use rand::seq::SliceRandom;

use super::super::plan::Move;
use super::super::{Certainty, Dossier};
use super::{BREAK, GUARD, HIT, arena, play_round, ready, sampled, score};
use crate::actor::Side::{A, B};
use crate::engine::{Detail, Point, Script, Simulator, Watch};
use crate::games::{Fight, Matchup};
use crate::rules::layers::zone::Zone::{Head, Legs, Torso};
use crate::tests::{built_in, matchup, random};
use crate::text::Voice;
use crate::tune::{Scouted, Sighting, scout};

pub const HABITS: &str =
    "b.tactic=Habits(strikes: (head: 8, torso: 2, legs: 0), blocks: (head: 3, torso: 3),
    after_landing: 4, after_blocked: 0.25, after_hurt: 3)";

fn duel(changes: &[&str]) -> Matchup {
    matchup(built_in("knight"), built_in("duelist"), changes)
}

/// The figures are from an independent simulation, ±0.4 points.
#[test]
fn habits_have_their_known_odds() {
    let odds = sampled(&duel(&[HABITS]), 200_000);
    assert!(
        (odds.wins[A] - 0.354).abs() < 0.006 && (odds.wins[B] - 0.576).abs() < 0.006,
        "{odds:?}"
    );
    let [even, random] = [&["b.tactic=Habits()"][..], &[]].map(|it| sampled(&duel(it), 100_000));
    assert!((even.wins[A] - random.wins[A]).abs() < 0.007, "{even:?} {random:?}");
}

/// A has OD for one strike, and B for one block.
#[test]
fn the_last_round_alone_multiplies_the_weights() {
    let none = "right_arm: 0, left_arm: 0, legs: 0";
    let striker = format!(
        "a.tactic=Habits(strikes: (head: 3, torso: 1, {none}), blocks: (head: 0, torso: 0, {none}),
         after_landing: 5, after_blocked: 0.5)"
    );
    let blocker = format!(
        "b.tactic=Habits(blocks: (head: 4, torso: 1, {none}), after_hurt: 2, after_blocking: 0.25)"
    );
    let changes = ["a.od=55", "b.od=25", "rules.ladder_coefficient=0", &striker, &blocker];
    let arena = arena(&changes);
    let mut state = arena.start();
    // On such dice, each side takes the first move that it may: the head.
    for (rolls, strikes, blocks) in [
        (&[HIT][..], 1.5 / 2.5, 1.0 / 2.0),
        (&[HIT, BREAK], 15.0 / 16.0, 8.0 / 9.0),
        (&[], 3.0 / 4.0, 4.0 / 5.0),
    ] {
        play_round(&arena, &mut state, rolls);
        let chance = |side, action: Move| arena.leanings(&state, side).unwrap()[action.index()];
        assert!((chance(A, Move::Strike(Head)) - strikes).abs() < 1e-12, "{rolls:?}");
        assert!((chance(B, Move::Block(Head)) - blocks).abs() < 1e-12, "{rolls:?}");
    }
}

#[test]
fn an_ability_has_the_common_weight_or_its_own() {
    let arrows = r#"a.abilities=[Arrow(name: "Zap", od: 10, level: 1, power: 9, kind: Fire),
        Arrow(name: "Pop", od: 10, level: 1, power: 9, kind: Fire)]"#;
    let habits = r#"a.tactic=Habits(abilities: 2, by_ability: [(name: "Pop", weight: 6)])"#;
    let arena = arena(&["a.od=10", arrows, habits, GUARD]);
    let chances = arena.leanings(&arena.start(), A).unwrap();
    assert_eq!([0, 1].map(|slot| chances[Move::Ability(slot).index()]), [0.25, 0.75]);
}

#[test]
fn adaptive_punishes_patterns_and_holds_its_own() {
    let against = |tactic: &str, fights| {
        score(["knight"; 2], &["a.tactic=Adaptive", &format!("b.tactic={tactic}")], fights)
    };
    for (tactic, least) in [
        ("Random", 0.85),
        (
            "Priority([Block(Head), Strike(Head), Strike(Torso), Block(Torso), Strike(RightArm)])",
            0.85,
        ),
        ("Priority([Strike(Torso), Strike(Legs), Block(Head)])", 0.85),
        // The hardest list that a search has found.
        ("Priority([Strike(Legs), Block(Head), Strike(RightArm), Strike(Head)])", 0.75),
        ("Solver", 0.45),
    ] {
        assert!(against(tactic, 1500) >= least, "{tactic}");
    }
    let zones = ["Head", "Torso", "RightArm", "LeftArm", "Legs"];
    let mut moves =
        zones.map(|zone| [format!("Strike({zone})"), format!("Block({zone})")]).concat();
    for seed in 0..10 {
        moves.shuffle(&mut random::rng(seed));
        assert!(against(&format!("Priority([{}])", moves.join(", ")), 200) >= 0.75, "{moves:?}");
    }
}

#[test]
fn adaptive_tells_what_it_noticed() {
    let told = |tactic: &str| {
        let matchup = duel(&[
            "a.tactic=Adaptive",
            "a.health=2000",
            "b.health=2000",
            "rules.round_limit=5",
            tactic,
        ]);
        let voice = Voice::default().facing(&matchup);
        let fight = Fight { matchup, script: Script::new(1), reached: Point::END };
        let entries = fight.play(Detail::Working, &Watch::default()).unwrap().entries;
        voice.entry(&entries[entries.len() - 2])
    };
    assert_eq!(
        told("b.tactic=Priority([Strike(Legs), Block(Head)])"),
        "Knight noticed that Duelist chose to strike the legs, block the head in each of the last 5 rounds."
    );
    assert_eq!(told("b.tactic=Random"), "Knight saw no clear pattern in Duelist's plans.");
}

fn scouted(matchup: &Matchup, seeds: std::ops::Range<u64>, reached: Point) -> Scouted {
    let fight = |seed| Fight { matchup: matchup.clone(), script: Script::new(seed), reached };
    let sightings = Vec::from_iter(seeds.map(|seed| (Sighting::Played(fight(seed)), B)));
    scout(&sightings, (matchup, B), &Watch::default()).unwrap()
}

#[test]
fn forty_fights_give_the_rivals_odds_within_five_points() {
    let mut matchups = Vec::from_iter(
        ["headhunter", "turtle", "flincher", "trickster"]
            .map(|id| matchup(built_in("knight"), built_in(id), &[])),
    );
    let arrows =
        r#"b.tactic=Habits(strikes: (head: 4), by_ability: [(name: "Fire arrow", weight: 9)])"#;
    matchups.extend([
        duel(&[HABITS]),
        matchup(built_in("knight"), built_in("elementalist"), &[arrows]),
    ]);
    for truth in matchups {
        let mut fitted = truth.clone();
        fitted.sides[B] = scouted(&truth, 0..40, Point::END).rival.into();
        let [true_wins, wins] = [&truth, &fitted].map(|it| sampled(it, 10_000).wins[A]);
        assert!((true_wins - wins).abs() < 0.05, "{}: {true_wins} {wins}", truth.sides[B].name());
    }
}

#[test]
fn scouting_finds_the_habits_that_there_are() {
    let Dossier { habits, tendencies, .. } = scouted(&duel(&[HABITS]), 0..150, Point::END).dossier;
    let ratios = [
        (habits.strikes[Head] / habits.strikes[Torso], 4.0),
        (habits.after_landing, 4.0),
        (habits.after_blocked, 0.25),
        (habits.after_hurt, 3.0),
        (habits.after_blocking, 1.0),
    ];
    assert!(
        ratios.iter().all(|(found, truth)| (0.6..1.6).contains(&(found / truth))),
        "{habits:?}"
    );
    assert!(habits.strikes[Legs] < 0.05);
    let said = Vec::from_iter(tendencies.iter().map(|it| Voice::default().tendency(it))).join("\n");
    assert!(
        said.contains("Sure: it strikes the head in")
            && said.contains("Sure: where it was just hit"),
        "{said}"
    );
    assert!(!said.contains("its block has just held"), "{said}");
}

/// `Random` strikes low far less often than high, but only because that costs more.
#[test]
fn neither_costs_nor_three_rounds_pass_for_a_habit() {
    let thrifty = duel(&["b.od=110"]);
    let found = (0..20).flat_map(|batch| {
        scouted(&thrifty, 10 * batch..10 * batch + 10, Point::END).dossier.tendencies
    });
    let found = Vec::from_iter(found.map(|it| it.certainty));
    assert!(found.len() <= 3 && !found.contains(&Certainty::Sure), "{found:?}");

    let fixed = duel(&["b.tactic=Priority([Strike(Legs), Block(Legs)])"]);
    let dossier = scouted(&fixed, 0..1, Point { round: 4, action: 0 }).dossier;
    assert_eq!((dossier.rounds, dossier.tendencies.len()), (3, 0));
}

#[test]
fn every_tactic_plays_alike_on_any_threads_and_after_rewinding() {
    let small = [
        "a.health=90",
        "b.health=90",
        "a.od=100",
        "b.od=100",
        "rules.formulas.after_armor=\"force / 3\"",
    ];
    for tactic in ["a.tactic=Habits(after_landing: 3)", "a.tactic=Adaptive", "a.tactic=Master"] {
        let matchup =
            matchup(built_in("viper"), built_in("duelist"), &[&small[..], &[tactic]].concat());
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| sampled(&matchup, 600))
        });
        assert_eq!(one, three, "{tactic}");
        let (arena, script, watch) = (ready(&matchup), Script::new(4), Watch::default());
        let play = |to| {
            crate::games::AnySimulator::play(&*arena, &script, to, &|_| Detail::Events, &watch)
        };
        let (whole, part) =
            (play(Point::END).unwrap(), play(Point { round: 3, action: 0 }).unwrap());
        assert!(whole.entries.starts_with(&part.entries) && whole.outcome.is_some(), "{tactic}");
    }
}
