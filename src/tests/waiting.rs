//! The sandbox as a person has it, where keys can come faster than the work is done.

use std::fs;

use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::{Player, assert_same_fight, built_in, random};
use crate::Headless;
use crate::actor::Side::A;
use crate::games::GAMES;
use crate::store::Format;
use crate::workers::Workers;

impl Player {
    /// No frame waits for any work, so all of it is as if slow.
    fn hurried(saves: TempDir, arguments: &str) -> Player {
        let own = ["--seed", "3", "--lang", "en", "--saves", saves.path().to_str().unwrap()];
        let arguments = arguments.split_whitespace().chain(own);
        Player { sandbox: Headless::open_on(Workers::impatient, arguments, 80, 24).unwrap(), saves }
    }

    /// Does what the event loop does, until no key is waiting.
    fn catch_up(&mut self) -> &mut Player {
        while self.sandbox.app.is_working() {
            if self.sandbox.app.take_held() {
                self.sandbox.draw();
            } else {
                self.sandbox.wait();
            }
        }
        self
    }
}

/// A fight of a thousand rounds, in each of which the solver has new work.
const LONG_FIGHT: &str = "knight duelist --set a.tactic=Solver --set b.tactic=Solver \
    --set a.health=1000000 --set b.health=1000000 --set a.energy=10000 --set b.energy=10000 \
    --set rules.round_limit=1000";

#[test]
fn keys_that_come_during_work_do_what_they_would_have_done_after_it() {
    let keys = "space space n n f b B r u u U p x X w W tab ↓ ↓ ↓ ↓ ↓ ↓ ↑ end → → ← L H enter enter esc 1 1 5 e y";
    let keys = Vec::from_iter(keys.split(' '));
    for (seed, game) in GAMES.iter().cycle().take(2 * GAMES.len()).enumerate() {
        let (pair, rng) = (game.first_pair.0.join(" "), &mut random::rng(seed as u64));
        let (mut patient, mut hurried) =
            (Player::new(&pair), Player::hurried(TempDir::new().unwrap(), &pair));
        for _ in 0..20 {
            let burst = Vec::from_iter((0..15).map(|_| *keys.choose(rng).unwrap())).join(" ");
            let expected = patient.press(&burst).sandbox.app.session();
            let found = hurried.press(&burst).catch_up().sandbox.app.session();
            assert_eq!(found.fight(), expected.fight(), "{game:?}: {burst}");
            assert_same_fight(found.playback(), expected.playback());
        }
    }
}

#[test]
fn the_screen_answers_while_a_long_fight_is_played() {
    let mut player = Player::hurried(TempDir::new().unwrap(), LONG_FIGHT);
    player.press("f").sees("Working…").go_to("Health").press("?").sees("Under the cursor");
    player.press("esc ^L").sees("Идёт расчёт…").press("^L b b").sees("Working… 2 keys wait");
    assert!(player.fight().entries.is_empty());
}

#[test]
fn quitting_does_not_wait_for_a_long_fight() {
    let mut player = Player::hurried(TempDir::new().unwrap(), LONG_FIGHT);
    player.press("f q").sees("unsaved changes");
    assert!(player.press("y").sandbox.app.request.is_some());
}

#[test]
fn a_picker_that_is_filling_in_opens_the_best_match_of_all() {
    let saves = TempDir::new().unwrap();
    let text = built_in("duelist").to_text().unwrap();
    for number in 0..300 {
        let named = text.replace("\"Duelist\"", &format!("\"Recruit {number}\""));
        fs::write(saves.path().join(format!("{number:03}.ron")), named).unwrap();
    }
    let mut player = Player::hurried(saves, "");
    player.press("o").sees("Search:").write("recruit 299").press("enter").catch_up();
    assert_eq!(player.field(A, "name"), "Recruit 299");
}

#[test]
fn a_name_that_is_refused_later_comes_back_with_its_prompt() {
    let saves = TempDir::new().unwrap();
    fs::write(saves.path().join("notes.ron"), "not a fighter").unwrap();
    let mut player = Player::hurried(saves, "");
    player.press("S").write("notes").press("enter 2 enter").catch_up().sees("Saved");
    assert!(player.saves.path().join("notes2.ron").exists());
}
