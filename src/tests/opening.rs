//! Opening fighters, replays and shared lines, without losing what a person has played.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Player, built_in, matchup};
use crate::actor::Side::{self, A, B};
use crate::games::GAMES;
use crate::store::{Format, Replay, share};

const WOLVES: &str = "young-wolf veteran-wolf --set rules.first=A";

fn people(player: &Player) -> [bool; 2] {
    Side::BOTH.map(|side| player.sandbox.app.session().is_person(side))
}

fn open(player: &mut Player, path: &Path) {
    player.press("o").write(path.to_str().unwrap()).press("enter");
}

#[test]
fn a_replay_keeps_who_plays_each_side() {
    for game in GAMES.iter() {
        for (keys, expected) in [("p tab p", [true, true]), ("n tab p", [false, true])] {
            let mut player = Player::new(&game.first_pair.0.join(" "));
            player.press(keys).press("6 ^S enter").sees("Saved");
            let mut player = Player::with_saves(player.saves, "", 80, 24);
            assert_eq!(people(player.press("6 o enter")), expected, "{game:?}");
        }
    }
    let mut player = Player::new(WOLVES);
    player.press("p space enter 9 enter space p 6 ^S enter").sees("Saved");
    assert_eq!(people(player.press("o enter y")), [false, false]);
}

#[test]
fn typed_rolls_stay_when_another_fighter_is_opened() {
    let mut player = Player::new(WOLVES);
    player.press("p space enter 1 enter n enter 2 enter n enter 3 enter n");
    let typed = player.sandbox.app.session().script().clone();
    player.press("o").write("veteran").press("enter");
    assert_eq!(player.field(A, "name"), player.field(B, "name"));
    assert_eq!((typed.orders.len(), player.sandbox.app.session().script()), (3, &typed));
}

#[test]
fn plans_go_with_their_fighter_only_after_a_question() {
    let mut player = Player::new("");
    player.press("p x n o").write("duelist").press("enter").sees("in 1 round").press("enter");
    assert_eq!(player.field(A, "name"), "Knight");
    player.press("o").write("duelist").press("enter y");
    assert_eq!(player.field(A, "name"), "Duelist");
}

#[test]
fn a_missing_roll_is_asked_for_once() {
    let mut player = Player::new(WOLVES);
    let logged = player.press("p tab p space").fight().entries.len();
    player.press("space").sees("the turn of Young wolf");
    assert_eq!(player.fight().entries.len(), logged);
    player.press("enter 9 enter space n").sees("the turn of Wounded veteran").press("space");
    assert_eq!(player.fight().entries.len(), logged + 2);
}

#[test]
fn an_opened_replay_is_saved_to_its_file() {
    let mut first = Player::new("brute champion");
    first.press("n 6 ^S enter");
    let path = first.saves.path().join("brute-champion-3.ron");
    let rounds = || Replay::load(&path).unwrap().recorded.rounds.len();
    first.press("n ^S").sees("Saved");
    assert_eq!(rounds(), 2);

    let mut player = Player::new("");
    open(&mut player, &path);
    player.press("n").go_to("Hit points").press("+").sees("Brute*").press("^S").lacks("Brute*");
    assert_eq!(rounds(), 3);
    // Another fight does not take its place.
    player.press("R 6 ^S").sees("Save the replay as");
    assert_eq!(rounds(), 3);
    assert!(!path.with_added_extension("bak").exists());
}

#[test]
fn a_typed_shared_line_opens_even_if_it_is_broken_in_two() {
    let shared = matchup(built_in("brute"), built_in("champion"), &["a.hit_points=77"]);
    let (line, mut player) = (share(&shared, 5).unwrap(), Player::new(""));
    player.press("o").write(&line[..80]).press("enter").sees("cut off");
    player.write(&line[80..]).press("enter");
    assert_eq!(*player.sandbox.app.session().matchup(), shared);
}

#[test]
fn a_typed_path_opens_and_another_ruleset_is_offered() {
    let (folder, mut player) = (TempDir::new().unwrap(), Player::new(""));
    let path = folder.path().join("my brute.ron");
    let text = built_in("brute").to_text().unwrap().replace("\"Brute\"", "\"Ogre\"");
    fs::write(&path, text).unwrap();
    player.go_to("Health").press("+ tab");
    open(&mut player, &path);
    player.sees("Ogre plays by dnd5e").press("enter");
    assert_eq!(player.field(B, "name"), "Ogre");
    player.press("^S").sees("Saved").press("m").sees("arena*");
}
