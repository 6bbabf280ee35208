//! What every ruleset tells the stage must agree with what it does.

use std::collections::BTreeMap;

use super::{built_in, matchup, random};
use crate::engine::{Detail, Event, Point, Script, Watch, round};
use crate::games::{Fight, GAMES, Matchup};
use crate::text::{Lang, Voice};

fn events(matchup: &Matchup, seed: u64) -> Vec<Event> {
    let reached = Point { round: 6, action: 0 };
    let fight = Fight { matchup: matchup.clone(), script: Script::new(seed), reached };
    let playback = fight.play(Detail::Working, &Watch::default()).unwrap();
    playback.entries.into_iter().map(|entry| entry.event).collect()
}

#[test]
fn a_blows_way_comes_to_its_damage_and_its_parts_hold_every_step() {
    for game in GAMES.iter() {
        let mut wounds = 0;
        for seed in 0..60 {
            let matchup = random::matchup(game, seed);
            let voice = Voice::new([Lang::En, Lang::Ru][seed as usize % 2]).facing(&matchup);
            for event in events(&matchup, seed) {
                let parts = voice.parts(&event.steps);
                assert!(parts.iter().flat_map(|part| part.steps.clone()).eq(0..event.steps.len()));
                assert!(parts.iter().all(|part| !part.label.is_empty() && !part.answer.is_empty()));
                let (Some(blow), Some(scene)) = (event.blow, &event.scene) else { continue };
                let shown = voice.way_rows(&scene.way).last().map_or(0.0, |row| row.after);
                assert_eq!(round(shown), blow.damage, "{game:?} {event:?}");
                assert!(game.file.is_some() || !scene.checks.is_empty(), "{event:?}");
                if blow.damage > 0 {
                    let [before, after] = scene.life.unwrap();
                    assert_eq!(after, (before - blow.damage).max(0));
                    wounds += 1;
                }
                let sentence = voice.event(&event);
                assert!(
                    [blow.attacker, blow.target]
                        .iter()
                        .all(|&it| sentence.contains(&voice.actor(it))),
                    "{sentence}"
                );
            }
        }
        assert!(wounds > 25, "{game:?}");
    }
}

/// A check must pass about as often as the chances shown for it say.
#[test]
fn the_chances_shown_are_the_chances_rolled() {
    for game in GAMES.iter() {
        let [a, b] = game.first_pair.0.each_ref().map(|id| built_in(id));
        let (matchup, mut sums) = (matchup(a, b, &[]), BTreeMap::<_, [f64; 2]>::new());
        let scenes =
            (0..300).flat_map(|seed| events(&matchup, seed)).filter_map(|event| event.scene);
        for check in scenes.flat_map(|scene| scene.checks) {
            let [surplus, variance] = sums.entry(check.what.id).or_default();
            *surplus += f64::from(check.passed) - check.chance;
            *variance += check.chance * (1.0 - check.chance);
        }
        assert!(game.name == "dice_pool" || !sums.is_empty());
        for (what, [surplus, variance]) in sums {
            assert!(surplus.abs() <= 4.0 * variance.sqrt() + 1e-9, "{game:?} {what}: {surplus}");
        }
    }
}
