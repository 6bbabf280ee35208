//! Seeded random keys, clicks and resizes.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Player, random};
use crate::games::GAMES;
use crate::tui::keymap;

#[test]
fn no_input_panics_or_leaves_a_matchup_invalid() {
    let keymap = keymap();
    let keys = keymap.bindings().flat_map(|(_, keys)| keys.iter().copied());
    let common = ["↓", "↓", "↓", "enter", "esc", "→"].repeat(8);
    let keys = Vec::from_iter(keys.chain(common).chain(["0", "9", "y", "ж", "剣", "backspace"]));
    for (seed, game) in GAMES.iter().cycle().take(GAMES.len().max(6)).enumerate() {
        let rng = &mut random::rng(seed as u64);
        let (mut player, mut size) = (Player::new(&game.first_pair.0.join(" ")), (80, 24));
        for _ in 0..1500 {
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
