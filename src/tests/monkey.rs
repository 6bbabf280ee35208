//! Seeded random keys, clicks and resizes.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Player, random};
use crate::games::GAMES;
use crate::tui::keymap;

fn press_at_random(player: &mut Player, seed: u64, count: usize) {
    let keymap = keymap();
    let keys = keymap.bindings().flat_map(|(_, keys)| keys.iter().copied());
    let common = ["↓", "↓", "↓", "enter", "esc", "→"].repeat(8);
    let keys = Vec::from_iter(keys.chain(common).chain(["0", "9", "y", "ж", "剣", "backspace"]));
    let (rng, mut size) = (&mut random::rng(seed), (80, 24));
    for _ in 0..count {
        match rng.random_range(0..100) {
            0 => {
                size = *[(80, 24), (81, 25), (140, 40), (250, 70), (80, 24), (79, 9)]
                    .choose(rng)
                    .unwrap();
                player.sandbox.send(Event::Resize(size.0, size.1));
            }
            1..15 => player.sandbox.send(Event::Mouse(MouseEvent {
                kind: *[MouseEventKind::Down(MouseButton::Left), MouseEventKind::ScrollDown]
                    .choose(rng)
                    .unwrap(),
                column: rng.random_range(0..size.0),
                row: rng.random_range(0..size.1),
                modifiers: KeyModifiers::NONE,
            })),
            _ => drop(player.press(keys.choose(rng).unwrap())),
        }
    }
    let matchup = player.sandbox.app.session().matchup();
    assert!(matchup.form_keys().all(|key| matchup.problems(key).is_empty()));
}

#[test]
fn no_input_panics_or_leaves_a_matchup_invalid() {
    for (seed, game) in GAMES.iter().enumerate() {
        press_at_random(&mut Player::new(&game.first_pair.0.join(" ")), seed as u64, 1500);
    }
}

/// Random keys seldom get this deep, and soon leave, so each place has several short runs.
#[test]
fn no_input_panics_in_any_tool_or_kind_of_question() {
    for seed in 0..48 {
        let mut player = Player::new(
            ["young-wolf veteran-wolf", "cutthroat watchman", "brute champion"][seed % 3],
        );
        player.press("3").press(&"tab ".repeat(seed / 4));
        press_at_random(&mut player, seed as u64, 40);
    }
    for seed in 0..40 {
        let mut player = super::teaching::in_teachers_lesson();
        player.press(&"n ".repeat(seed % 5));
        press_at_random(&mut player, seed as u64, 25);
    }
    for seed in 0..10 {
        let mut player = Player::new("");
        player.press("T").write("damage").press("enter").press(&"tab ".repeat(seed % 3));
        press_at_random(&mut player, seed as u64, 25);
    }
}

#[test]
fn a_small_terminal_is_told_the_size_needed() {
    let mut player = Player::new("");
    for (width, height) in [(0, 0), (1, 1), (2, 30), (200, 1), (79, 24), (80, 23)] {
        player.sandbox.send(Event::Resize(width, height));
        player.press("n ? esc");
    }
    player.sees("Tiltyard needs 80×24, and this terminal is 80×23.");
    player.press("↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ + q").sees("unsaved changes").sees("y Quit without saving");
}
