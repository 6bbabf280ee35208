//! Exact odds, their shortcuts and sampling all agree.

use std::sync::Arc;

use serde_json::json;

use super::{built_in, fighter, matchup, random};
use crate::actor::Side;
use crate::analysis::{Odds, Position};
use crate::engine::{Detail, Point, Script, Watch};
use crate::form::Path;
use crate::games::{FormKey, GAMES, Game, Matchup};
use crate::tune::Sampler;

fn figures(odds: &Odds) -> [f64; 4] {
    [odds.wins[Side::A], odds.wins[Side::B], odds.both_fell, odds.out_of_rounds]
}

/// Wounded, so that the joint state is small. One in three runs into the round limit.
fn small(game: &Arc<Game>, seed: u64) -> Matchup {
    let mut small = random::matchup(game, seed);
    let mut set = |part, key: &str, value: u64| {
        let mut changed = small.clone();
        if changed.form_mut(part).set(&Path::parse(key), json!(value)).is_ok()
            && changed.simulator(&Watch::default()).is_ok()
        {
            small = changed;
        }
    };
    for (side, health) in [(Side::A, 12 + seed % 9), (Side::B, 20 - seed % 7)] {
        set(FormKey::Fighter(side.first()), "start_health", health);
        set(FormKey::Fighter(side.first()), "start_hit_points", health);
        set(FormKey::Fighter(side.first()), "hit_points", health + 6);
    }
    set(FormKey::Rules, "round_limit", [3, 12, 12][seed as usize % 3]);
    small
}

/// Some actions into the fight, with side B's usual order marked.
fn taken_up(matchup: &Matchup, seed: u64) -> Sampler {
    let simulator = matchup.simulator(&Watch::default()).unwrap();
    let playback = simulator
        .play(
            &Script::new(seed),
            Point { round: 1, action: seed as u32 % 4 },
            &|_| Detail::Nothing,
            &Watch::default(),
        )
        .unwrap();
    if playback.outcome.is_some() {
        return Sampler::at_start(simulator);
    }
    let mut position = Position::of(&playback);
    let b = Side::B.first();
    position.marked.extend((seed % 2 == 1).then(|| (b, playback.carried[b].clone())));
    Sampler { simulator, position }
}

#[track_caller]
fn agrees_with_the_joint_state(Sampler { simulator, position }: &Sampler) -> bool {
    let Some(joint) = simulator.exact_without_shortcuts(position).map(|it| it.odds) else {
        return false;
    };
    let short = simulator.exact(position, &Watch::default()).unwrap().unwrap();
    let apart = figures(&joint).into_iter().zip(figures(&short)).map(|(a, b)| (a - b).abs());
    assert!(apart.fold(0.0, f64::max) < 1e-12, "{joint:?}\n{short:?}");
    assert!((joint.mean_rounds - short.mean_rounds).abs() < 1e-10, "{joint:?}\n{short:?}");
    true
}

#[test]
fn each_shortcut_agrees_with_the_joint_state() {
    for name in ["d12", "layers", "dnd5e", "fallout3", "new_vegas"] {
        let game = Game::named(name).unwrap();
        let compared = (0..100)
            .filter(|&seed| agrees_with_the_joint_state(&taken_up(&small(game, seed), seed)));
        assert_eq!(compared.take(16).count(), 16, "{name}");
    }
}

#[test]
fn the_race_follows_healing_powers_and_quests() {
    let troll = fighter(
        r#"Dnd5e(hit_points: 24, start_hit_points: 15, armor_class: 12, regeneration: 3, legendary_resistance: 1,
        attacks: [(name: "Claw", count: 2, bonus: 4, damage: "1d6+1", kind: Slashing)],
        powers: [(name: "Spit", save: Dexterity, dc: 14, damage: "3d4", kind: Acid, recharge: 5)])"#,
    );
    let wolves = |changes| matchup(built_in("young-wolf"), built_in("veteran-wolf"), changes);
    for matchup in [
        matchup(troll.clone(), troll, &["b.regeneration=1", "b.initiative=4", "b.powers.0.dc=17"]),
        wolves(&["rules.mode=Quest"]),
        wolves(&["rules.mode=Quest", "rules.scripted_winner=A", "rules.round_limit=4"]),
        wolves(&["rules.mode=Quest", "a.health=5"]),
    ] {
        assert!((0..4).all(|seed| agrees_with_the_joint_state(&taken_up(&matchup, seed))));
    }
}

#[test]
fn the_race_finds_who_falls_first_where_attacks_are_mixed() {
    let changes = ["rules.fallen_stop=true", "a.start_health=70", "b.start_health=55"];
    for (a, b) in [("courier", "ranger"), ("ranger", "sentry-bot"), ("shadow", "scavenger")] {
        let matchup = matchup(built_in(a), built_in(b), &changes);
        assert!((0..4).all(|seed| agrees_with_the_joint_state(&taken_up(&matchup, seed))));
    }
}

#[test]
fn exact_odds_sum_to_one_and_sampling_agrees() {
    const FIGHTS: u64 = 20_000;
    let watch = Watch::default();
    let sparring = fighter(
        r#"Arena(health: 22, energy: 12, od: 100, critical: 10, block_break: 20, tactic: Priority([Strike(Head), Block(Head)]))"#,
    );
    let arena = matchup(
        sparring.clone(),
        sparring,
        &["b.tactic=Defensive", "b.od=70", "rules.round_limit=2"],
    );
    for game in GAMES.iter() {
        let whole =
            matchup(built_in(&game.first_pair[Side::A]), built_in(&game.first_pair[Side::B]), &[]);
        let samplers = match game == arena.game() {
            true => vec![taken_up(&arena, 0), taken_up(&arena, 1)],
            false => (0..6)
                .map(|seed| taken_up(&small(game, seed), seed))
                .chain([taken_up(&whole, 0)])
                .collect(),
        };
        let mut compared = 0;
        for sampler in samplers {
            let Ok(exact) = sampler.simulator.exact(&sampler.position, &watch).unwrap() else {
                continue;
            };
            assert!((exact.total() - 1.0).abs() < 1e-12, "{game:?} {exact:?}");
            let sampled = sampler.sample(1, FIGHTS, &watch).unwrap();
            for (exact, sampled) in figures(&exact).into_iter().zip(figures(&sampled)) {
                let error = (exact * (1.0 - exact).abs() / FIGHTS as f64).sqrt();
                assert!(
                    (exact - sampled).abs() < 4.0 * error + 1e-4,
                    "{game:?}: {exact} {sampled}"
                );
            }
            assert!((exact.mean_rounds / sampled.mean_rounds - 1.0).abs() < 0.03, "{game:?}");
            compared += 1;
        }
        assert!(compared >= 2, "{game:?}");
    }
}

#[test]
fn every_built_in_pair_of_five_rulesets_is_exact() {
    for name in ["d12", "layers", "dnd5e", "fallout3", "new_vegas"] {
        let all = super::built_ins(Game::named(name).unwrap());
        for (a, b) in all.iter().zip(all.iter().cycle().skip(1)) {
            let simulator =
                matchup(a.clone(), b.clone(), &[]).simulator(&Watch::default()).unwrap();
            assert!(
                simulator.exact(&Position::default(), &Watch::default()).is_ok(),
                "{}",
                a.name()
            );
        }
    }
}
