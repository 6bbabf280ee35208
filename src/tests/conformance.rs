//! What must hold for every ruleset.

use serde_json::json;

use super::{assert_same_fight, built_in, built_ins, matchup, random, read};
use crate::actor::Side;
use crate::engine::{Detail, Outcome, Point, Script, Watch};
use crate::form::Shape;
use crate::games::{GAMES, Game, Loadout, Matchup, Rules};
use crate::session::Session;
use crate::store::Format;
use crate::text::{Lang, Voice};

fn random_matchups(count: u64) -> impl Iterator<Item = (Matchup, Script)> {
    let seeds =
        move |game| (0..count).map(move |seed| (random::matchup(game, seed), Script::new(seed)));
    GAMES.iter().flat_map(seeds)
}

fn first_pair(game: &Game) -> Matchup {
    let [a, b] = game.first_pair.0.each_ref().map(|id| built_in(id));
    matchup(a, b, &[])
}

#[test]
fn every_fight_ends_with_its_bars_in_range() {
    for (matchup, script) in random_matchups(150) {
        let simulator = matchup.simulator(&Watch::default()).unwrap();
        let end =
            simulator.play(&script, Point::END, &|_| Detail::Events, &Watch::default()).unwrap();
        let limit = matchup.rules.form.value["round_limit"].as_u64().unwrap() as u32;
        assert!(end.outcome.is_some() && end.round <= limit, "{matchup:?}");
        assert!(end.outcome != Some(Outcome::OutOfRounds) || end.round == limit);
        for round in (1..=end.round + 1).take(12) {
            for vitals in simulator
                .play(&script, Point { round, action: 0 }, &|_| Detail::Events, &Watch::default())
                .unwrap()
                .vitals
                .0
                .0
                .concat()
            {
                assert!(
                    vitals.0.iter().map(|pool| &pool.name).eq(matchup
                        .game()
                        .pools
                        .iter()
                        .map(|it| &it.name))
                );
                for pool in vitals.0 {
                    assert!((0..=pool.max).contains(&pool.now), "{matchup:?}");
                }
            }
        }
    }
}

/// Explaining reruns the rules in place of their tables, so this also proves the tables.
#[test]
fn a_seed_is_repeatable_and_explaining_changes_nothing() {
    for (matchup, script) in random_matchups(60) {
        let voice = Voice::new(if script.seed % 2 == 0 { Lang::En } else { Lang::Ru });
        let target = Point { round: 12, action: 0 };
        let plain = matchup
            .simulator(&Watch::default())
            .unwrap()
            .play(&script, target, &|_| Detail::Events, &Watch::default())
            .unwrap();
        let mut explained = matchup
            .simulator(&Watch::default())
            .unwrap()
            .play(&script, target, &|_| Detail::Working, &Watch::default())
            .unwrap();
        for entry in &mut explained.entries {
            assert!(!entry.event.steps.is_empty(), "{entry:?}");
            assert!(!voice.event(&entry.event).is_empty());
            entry.event.scene = None;
            for step in std::mem::take(&mut entry.event.steps) {
                assert!(!voice.line(&step).label.is_empty(), "{step:?}");
            }
        }
        assert_same_fight(&plain, &explained);
    }
}

#[test]
fn stepping_back_and_forward_again_is_the_identity() {
    for (matchup, script) in random_matchups(30) {
        let mut session = Session::new(matchup, Default::default(), script.seed).unwrap();
        if script.seed % 2 == 0 {
            session.toggle_person(Side::B);
        }
        let step = |session: &mut Session| {
            session
                .forward(session.playback().point.next_action(), Side::A, &Watch::default())
                .unwrap()
        };
        let mut seen = vec![session.playback().clone()];
        while seen.len() < 30 && session.playback().outcome.is_none() {
            step(&mut session);
            seen.push(session.playback().clone());
        }
        for earlier in seen.iter().rev().skip(1) {
            assert!(session.back());
            session.catch_up(&Watch::default()).unwrap();
            assert_same_fight(session.playback(), earlier);
        }
        for later in &seen[1..] {
            step(&mut session);
            assert_same_fight(session.playback(), later);
        }
    }
}

#[test]
fn neither_side_is_favored() {
    const FIGHTS: u64 = 4000;
    for game in GAMES.iter() {
        let [a, b] = game.first_pair.0.each_ref().map(|id| built_in(id));
        let share = |a: &Loadout, b: &Loadout, side| {
            let simulator =
                matchup(a.clone(), b.clone(), &[]).simulator(&Watch::default()).unwrap();
            let outcome = |seed| {
                simulator
                    .play(&Script::new(seed), Point::END, &|_| Detail::Events, &Watch::default())
                    .unwrap()
                    .outcome
            };
            (0..FIGHTS).filter(|&seed| outcome(seed) == Some(Outcome::Won(side))).count() as f64
                / FIGHTS as f64
        };
        // Three and a half standard errors of the difference.
        assert!((share(&a, &b, Side::A) - share(&b, &a, Side::B)).abs() < 0.04, "{game:?}");
    }
}

#[test]
fn save_then_load_is_the_identity() {
    for game in GAMES.iter() {
        let rng = &mut random::rng(1);
        for loadout in (0..200).map(|_| random::loadout(game, rng)).chain(built_ins(game)) {
            assert_eq!(read(&loadout.to_text().unwrap()), Ok(loadout));
        }
        for rules in (0..20).map(|_| random::rules(game, rng)).chain([Rules::default_for(game)]) {
            assert_eq!(read(&rules.to_text().unwrap()), Ok(rules));
        }
    }
}

#[test]
fn every_field_is_editable() {
    let voice = Voice::default();
    for (matchup, _) in random_matchups(12) {
        for form in matchup.form_keys().map(|key| matchup.form(key)) {
            for node in form.nodes().iter().skip(1) {
                let other = match node.shape.when_set() {
                    Shape::List { .. }
                    | Shape::Map { .. }
                    | Shape::Named { .. }
                    | Shape::Record(_) => continue,
                    Shape::Formula => vec![json!("1 + 1")],
                    Shape::Number(_) | Shape::Dice => {
                        [1, -1].into_iter().filter_map(|by| form.nudged(node, by)).collect()
                    }
                    Shape::Text(_) | Shape::Name => vec![json!("Other")],
                    _ => form.options(node.shape),
                };
                let other = other.into_iter().find(|value| value != node.value);
                let other = other.unwrap_or_else(|| panic!("{} is stuck", node.path));
                let mut edited = form.clone();
                edited.set(&node.path, other.clone()).unwrap();
                assert_eq!(*edited.node(&node.path).unwrap().value, other);
                if node.shape.is_typeable() {
                    assert_eq!(node.shape.parse(&voice.typed(node.shape, &other)), Ok(other));
                }
            }
        }
    }
}

#[test]
fn there_are_at_least_four_built_in_fighters() {
    assert!(
        GAMES.iter().all(|game| built_ins(game).len() >= if game.file.is_some() { 2 } else { 4 })
    );
}

#[test]
fn golden_playthrough() {
    for game in GAMES.iter() {
        let matchup = first_pair(game);
        let voice = Voice::default().facing(&matchup);
        let playback = matchup
            .simulator(&Watch::default())
            .unwrap()
            .play(
                &Script::new(3),
                Point::END,
                &|at| {
                    if at.round == 1 { Detail::Working } else { Detail::Events }
                },
                &Watch::default(),
            )
            .unwrap();
        let mut log = String::new();
        for entry in playback.entries {
            let side = entry.event.actor.map_or("-", |actor| actor.side.key());
            log += &format!("{} {side} {}\n", entry.at.round, voice.event(&entry.event));
            for line in entry.event.steps.iter().map(|step| voice.line(step)) {
                log += &format!(
                    "      {}: {} [{}]\n",
                    line.label,
                    line.working,
                    voice.source(line.source)
                );
            }
        }
        insta::assert_snapshot!(game.name.as_str(), log);
    }
}
