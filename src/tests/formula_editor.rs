//! Changing a formula, and giving a fighter levels, in the sandbox.

use serde_json::json;

use super::Player;
use crate::actor::Side;

const RATIO: &str = "force * 100 / (100 + armor)";

fn editing(formula: &str) -> Player {
    let mut player = Player::new("");
    player.press("n n 5").go_to("Formulas").press("enter").go_to(formula).press("enter");
    player
}

#[test]
fn the_old_and_the_new_curve_follow_the_typing() {
    let mut player = editing("after_armor");
    // At force 90 and armor 30: 90 − 30, and 9000 / 130.
    player.sees("old: 60").sees("new: 60").write(RATIO).sees("new: 69.231").sees("result by force");
    player.press("pgdn").sees("result by armor");
    insta::assert_snapshot!(player.screen());
    player.press("enter").sees("yours").press("u").lacks("yours");
}

#[test]
fn names_are_completed() {
    let mut player = editing("after_armor");
    player.write("fo").press("tab").write(" - att").press("tab").sees("force - attacker.");
    player.sees("attacker.evasion").write("acc").press("tab");
    // The knight's accuracy is 40.
    player.sees("force - attacker.accuracy").sees("new: 50");
    player.write(" + peak").press("tab").sees("rules.influence.peak").sees("new: 51.323");
    player.write(" * m").press("↓ tab").sees("peak * max(");
}

#[test]
fn a_fault_is_named_as_it_is_typed_and_keeps_the_text() {
    let mut player = editing("after_armor");
    player
        .write("force - armour ")
        .sees("Did you mean armor?")
        .press("enter")
        .sees("= force - armour");
    player.press("esc").lacks("yours");
}

#[test]
fn the_log_the_stage_and_the_lab_mark_the_users_formula() {
    let mut player =
        Player::sized("--set rules.formulas.after_armor=force*100/(100+armor)", 130, 40);
    player.press("n").sees("armor (your formula)");
    player.press("4 / ").write("through armor").press("enter");
    // Layers of 10 × 0.5 and 22, so 8800 / 127.
    player.sees("past armor = force × 100 / (100 + armor)").sees("partly yours");
    player.sees("force 88 × 100 / (100 + armor 27) = 69.291");
}

#[test]
fn a_failing_formula_stops_the_fight_and_the_edit_is_undone() {
    let mut player = editing("after_armor");
    let before = player.fight();
    player.write("force / (armor - armor) ").sees("divides by zero").press("enter").wait();
    player
        .sees("after_armor")
        .press("2")
        .wait()
        .sees("the formula after_armor fails with force = ");
    assert!(player.fight().halt.is_some());
    player.press("u").wait().lacks("fails");
    super::assert_same_fight(&player.fight(), &before);
}

#[test]
fn a_formula_that_fails_before_the_fight_can_be_undone_too() {
    let mut player = editing("base_strike");
    player.write("1 / 0").press("enter").wait().sees("base_strike fails");
    player.press("1 u n").wait();
    assert!(player.fight().halt.is_none() && !player.fight().entries.is_empty());
}

#[test]
fn a_fighter_is_given_a_level_and_health_that_follows_it() {
    let mut player = Player::new("");
    player.go_to("Extra stats").press("a").write("two words").press("enter").sees("one word");
    player.press("esc a").write("level").press("enter + +").go_to("Derived").press("a");
    player
        .write("health")
        .press("enter")
        .write("400 + 30 * le")
        .press("tab")
        .sees("new: 490")
        .press("enter");
    assert_eq!(player.field(Side::A, "health"), json!(490));
    player.press("home").go_to("Health").sees("= 490").sees("derived, as 400 + 30 * level");
    player.press("+").sees("it is derived").go_to("level").press("+");
    assert_eq!(player.field(Side::A, "health"), json!(520));
    player.press("d").sees("no extra stat");
    assert_eq!(player.field(Side::A, "extra.level"), json!(4.0));
}

#[test]
fn a_derivation_stays_with_its_item() {
    let mut player =
        Player::new("duelist knight --set a.extra.level=5 --set a.derived.weapons.1.power=level*3");
    let first = player.field(Side::A, "weapons.0.power");
    player.go_to("Weapons").press("enter ↓ J");
    assert_eq!(player.field(Side::A, "derived"), json!([["weapons.0.power", "level*3"]]));
    assert_eq!(player.field(Side::A, "weapons.1.power"), first);
    player.press("↑ d");
    assert_eq!(
        (player.field(Side::A, "derived"), player.field(Side::A, "weapons.0.power")),
        (json!([]), first)
    );
}

#[test]
fn the_odds_view_tries_our_guesses() {
    let mut player = Player::new("young-wolf young-wolf");
    player.press("G").wait().sees("Does the winner depend on our guesses?").sees("Neither side");
    insta::assert_snapshot!(player.screen());
    player.press("esc").lacks("Neither side");
}
