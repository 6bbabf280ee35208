//! The sandbox, driven by keys and clicks.

use std::fs;

use crossterm::event::{Event, MouseEventKind};
use serde_json::json;
use tempfile::TempDir;

use super::{Player, assert_same_fight, built_in};
use crate::actor::Side::{A, B};
use crate::engine::Point;
use crate::games::Loadout;
use crate::store::Format;

#[test]
fn a_field_is_nudged_typed_undone_and_redone() {
    let mut player = Player::new("");
    player.go_to("Accuracy").sees("Accuracy (0–200)").press("→ l + L ←").sees("Knight*");
    assert_eq!(player.field(A, "accuracy"), 52);
    player.press("enter 7 enter");
    assert_eq!(player.field(A, "accuracy"), 7);
    player.press("u u u u u u").lacks("Knight*").press("u").sees("nothing to undo").press("U U");
    assert_eq!(player.field(A, "accuracy"), 42);
}

#[test]
fn a_bad_value_is_refused_and_kept_for_mending() {
    let mut player = Player::new("");
    player.go_to("Accuracy").press("enter").write("2500").press("enter");
    player.sees("Knight, Accuracy: “2500” is not allowed; give a whole number from 0 to 200.");
    player.press("backspace backspace enter");
    assert_eq!(player.field(A, "accuracy"), 25);
}

#[test]
fn derived_figures_follow_at_once() {
    // 1.323 − 0.879 + 10 / 200 = 0.494, and 48 / 0.494 = 97.2.
    let mut player = Player::new("");
    player
        .go_to("Start energy")
        .press("enter 0 enter")
        .sees("tired: 49% freshness")
        .sees("0/120")
        .sees("? 97");
    player.press("d").sees("┃fresh ").lacks("tired:");
}

#[test]
fn list_items_are_added_reordered_and_removed() {
    let mut player = Player::new("duelist knight");
    player.go_to("Weapons").press("enter").go_to("Dagger").press("K");
    assert_eq!(player.field(A, "weapons.0.name"), "Dagger");
    player.press("a").sees("no room for more than 2").press("d a");
    assert_eq!(
        [player.field(A, "weapons.0.name"), player.field(A, "weapons.1.name")],
        ["Rapier", "Weapon"]
    );

    player
        .go_to("Resistances")
        .press("a")
        .write("fro")
        .press("enter a")
        .write("fire")
        .press("enter ← K");
    assert_eq!(player.field(A, "resistances"), json!([["Fire", 0.5], ["Frost", 1.0]]));

    player.press("tab").go_to("Weapons").press("a").sees("two hands");
    assert_eq!(player.field(B, "weapons").as_array().unwrap().len(), 1);
}

#[test]
fn a_priority_list_follows_its_abilities_and_survives_another_tactic() {
    let mut player = Player::new("");
    player
        .go_to("Abilities")
        .press("a enter")
        .go_to("Tactic")
        .press("enter")
        .write("prio")
        .press("enter");
    player.press("a").write("use").press("enter a").write("block legs").press("enter");
    assert_eq!(
        player.field(A, "tactic"),
        json!({"Priority": [{"Ability": "Arrow"}, {"Block": "Legs"}]})
    );

    player.press("home").go_to("▾ Arrow").press("↓ enter").write("Zap").press("enter");
    player.go_to("Tactic").press("← →");
    assert_eq!(player.field(A, "tactic.0"), json!({"Ability": "Zap"}));
    player.press("home").go_to("▾ Zap").press("d");
    assert_eq!(player.field(A, "tactic"), json!({"Priority": [{"Block": "Legs"}]}));
}

#[test]
fn a_mark_that_cannot_be_afforded_says_what_it_lacks() {
    // 48 + 58 + 68 = 174, and the left arm adds 78.
    Player::new("")
        .press("x ↓ x ↓ x")
        .sees("174/200")
        .press("↓ x")
        .sees("is 52 OD short")
        .sees("174/200");
}

#[test]
fn a_plan_is_kept_where_it_still_fits() {
    let mut player = Player::new("");
    player.press("x ↓ x ↓ x n").sees("[x]68").press("n n n").sees("round 5").lacks("drops a move");
    let mut tired = Player::new("knight duelist --set a.od=174 --set a.skills.second_wind=0");
    // At 109 energy freshness is 0.9686, so the zones cost 50, 60, 70.
    tired.press("x ↓ x ↓ x n").sees("drops a move").sees("[x]50").sees("[x]60").sees("[-]70");
}

#[test]
fn plans_stay_hidden_until_the_round_resolves() {
    let mut player = Player::new("");
    player.press("x tab ↓ x shift+tab").sees("[x]48").press("space");
    player
        .sees("Knight · plan ready")
        .sees("?/200")
        .lacks("[x]48")
        .sees("[x]52")
        .press("p")
        .sees("A plan is locked");
    assert!(player.fight().entries.is_empty());
    player.press("space").sees(" x 48").sees(" x 52");
}

#[test]
fn an_edit_replays_the_fight_on_the_same_dice() {
    let mut edited = Player::new("");
    edited.press("n n n space space").go_to("Accuracy").press("L L");
    let mut from_the_start = Player::new("knight duelist --set a.accuracy=60");
    assert_same_fight(&edited.fight(), &from_the_start.press("n n n space space").fight());

    // Undoing it keeps the rounds that were played since.
    assert_same_fight(
        &edited.press("n n u u").fight(),
        &Player::new("").press("n n n n n").fight(),
    );
}

#[test]
fn an_edit_that_makes_a_plan_unaffordable_stops_the_fight_there() {
    let mut player = Player::new("");
    let played = player.press("x n ↓ x ↓ x n X x n").fight();
    player
        .go_to("OD a round")
        .press("enter 1 7 0 enter")
        .sees("Stopped at round 2")
        .sees("is 4 OD short");
    player.press("space").sees("cannot be played");
    assert_eq!(player.fight().point, Point { round: 2, action: 0 });

    // The later plans were kept.
    assert_eq!(player.press("→ → → →").fight().vitals, played.vitals);
    player.press("← home x n");
    assert_eq!(player.fight().point, Point { round: 3, action: 0 });
    assert_eq!(player.press("u u").fight().vitals, played.vitals);
    assert_same_fight(&player.press("u u u u u").fight(), &played);
}

#[test]
fn time_goes_both_ways() {
    let mut player = Player::new("");
    let after_two = player.press("n n").fight();
    assert_same_fight(&player.press("space space B").fight(), &after_two);
    assert_same_fight(&player.press("f r n n").fight(), &after_two);
    player.press("D 4 enter n n").sees("seed 4");
    assert_ne!(player.fight().entries, after_two.entries);
    assert_eq!(player.press("tab tab home t").fight().point, Point::START);
}

#[test]
fn auto_play_runs_at_its_speed_and_stops_for_a_person() {
    let mut player = Player::new("");
    player.press("x ] ] g").sees("auto 4/s");
    assert_eq!(player.sandbox.app.pause().map(|pause| pause.as_millis()), Some(250));
    while player.sandbox.app.pause().is_some() {
        player.sandbox.app.tick();
    }
    assert_eq!(player.fight().point, Point { round: 2, action: 0 });
}

#[test]
fn saving_asks_before_it_replaces_and_opening_before_it_loses() {
    let mut player = Player::new("");
    let path = player.saves.path().join("knight.ron");
    player.go_to("Health").press("→ ^S enter").sees("Saved").lacks("Knight*");
    assert_eq!(Loadout::load(&path).unwrap().sheet.value["health"], 621);

    player.press("tab S").write("knight").press("enter").sees("already exists").press("enter");
    assert_eq!(Loadout::load(&path).unwrap().name(), "Knight");
    player.press("S").write("knight").press("enter y").sees("Knight*");
    assert_eq!(Loadout::load(&path), Ok(built_in("duelist")));

    player
        .press("shift+tab o")
        .write("viper")
        .press("enter")
        .sees("unsaved changes to Knight")
        .press("n");
    player.sees("Knight*").press("o").write("viper").press("enter y").sees("Viper ·");
}

#[test]
fn quitting_asks_about_unsaved_changes() {
    let mut player = Player::new("knight duelist --set b.health=1");
    player.press("q").sees("unsaved changes to Duelist").press("esc");
    assert!(player.sandbox.app.request.is_none());
    assert!(player.press("q s enter").sandbox.app.request.is_some());
    assert!(player.saves.path().join("duelist.ron").exists());
}

#[test]
fn a_failed_save_keeps_the_edit() {
    let mut player = Player::new("knight duelist --set a.health=7");
    fs::remove_dir(player.saves.path()).unwrap();
    fs::write(player.saves.path(), "a file in the folder's place").unwrap();
    player.press("q s enter").sees("cannot write").sees("Knight*");
    fs::remove_file(player.saves.path()).unwrap();
    assert!(player.sandbox.app.request.is_none());
}

#[test]
fn a_broken_file_is_listed_with_its_error() {
    let saves = TempDir::new().unwrap();
    fs::write(saves.path().join("broken.ron"), "Loadout(version: 1").unwrap();
    let mut player = Player::with_saves(saves, "", 80, 24);
    player
        .press("o")
        .sees("does not load")
        .sees("Berserker")
        .press("enter")
        .sees("broken.ron:1:")
        .sees("Knight");
}

#[test]
fn the_mouse_does_what_the_keys_do() {
    let mut player = Player::new("");
    player.click("? 58").sees("Knight · you").sees("[x]58");
    player.click("OD a round").click("›");
    assert_eq!(player.field(A, "od"), 201);
    player.mouse(MouseEventKind::ScrollUp, "OD a round").sees("Energy (1–10000)");
    player
        .click("n round")
        .sees("Round 1")
        .click("Duelist plans")
        .click("▸ strikes")
        .sees("base strike");
}

#[test]
fn the_palette_runs_any_action() {
    Player::new("").press(":").write("finish the fight").press("enter").sees("wins in round");
}

#[test]
fn pasted_text_fires_no_keys() {
    let mut player = Player::new("");
    player.sandbox.send(Event::Paste("nnq".into()));
    assert!(player.fight().entries.is_empty() && player.sandbox.app.request.is_none());
    player.go_to("Name").press("enter").sandbox.send(Event::Paste("Sir Kay\n".into()));
    assert_eq!(player.press("enter").field(A, "name"), "Sir Kay");
}

#[test]
fn an_empty_plan_is_questioned_once() {
    let mut player = Player::new("");
    assert!(player.press("p n").sees("has no moves planned").fight().entries.is_empty());
    player.press("n").press("tab tab home").sees("Knight plans to do");
}

#[test]
fn two_sides_from_one_file_do_not_replace_each_other() {
    let saves = TempDir::new().unwrap();
    built_in("knight").save(&saves.path().join("knight.ron")).unwrap();
    let mut player = Player::with_saves(saves, "knight knight --set a.od=1 --set b.od=2", 80, 24);
    player.press("q s s").sees("Save Knight B as").write("other").press("enter");
    let od =
        |name| Loadout::load(&player.saves.path().join(name)).unwrap().sheet.value["od"].clone();
    assert_eq!([od("knight.ron"), od("other.ron")], [1, 2]);
}
