//! The odds bar, and the Odds and Tune views.

use serde_json::json;

use super::Player;
use crate::actor::Side;
use crate::engine::Outcome;

const WOLVES: &str = "young-wolf veteran-wolf";

fn odds_line(player: &mut Player) -> String {
    player.wait().screen().lines().find(|line| line.contains(" draw ")).unwrap().into()
}

#[test]
fn the_bar_never_shows_old_odds_and_says_what_an_edit_changed() {
    let mut player = Player::new(WOLVES);
    player.sees("working…").wait().sees("41.6%").sees("58.4%").sees("exact");
    player.go_to("Health").press("enter 5 enter").lacks("41.6%").sees("working…");
    // At 5 health any blow fells it, and it cannot win first.
    player
        .wait()
        .sees("Young wolf     0% ")
        .sees("Health 100 → 5: Young wolf wins 41.6% → 0% (−41.6)");
    player.press("space").lacks("Health 100 → 5").press("f").lacks(" draw ");
}

#[test]
fn the_bar_takes_a_typed_roll_for_what_it_is() {
    let mut player = Player::new(&format!("{WOLVES} --set rules.first=A --set b.health=30"));
    player
        .press("space p")
        .wait()
        .lacks("100% ")
        .sees("These odds assume your plan for this round");
    player.press("enter 1 2 enter").wait().sees("Young wolf   100% ");
}

#[test]
fn the_bar_gives_away_neither_dice_nor_a_locked_plan() {
    let short =
        "knight duelist --set rules.round_limit=2 --set a.start_health=90 --set b.start_health=90";
    let mut player = Player::new(short);
    let before = odds_line(&mut player);
    assert_eq!(odds_line(player.press("D 9 9 enter")), before);

    let after_locking =
        |marks: &str| odds_line(Player::new(short).press("tab p tab tab").press(marks).press("n"));
    assert_eq!(after_locking("x"), after_locking("↓ ↓ → x"));
}

#[test]
fn a_typical_fight_opens_in_the_fight_view() {
    let mut player = Player::new(WOLVES);
    player.press("n 2").wait().press("enter");
    assert_eq!(player.fight().outcome, Some(Outcome::Won(Side::A)));
    player.sees("played to its end").press("u");
    assert_eq!((player.fight().round, player.fight().outcome), (2, None));
    player.press("2").wait().press("↓ enter");
    assert_eq!(player.fight().outcome, Some(Outcome::Won(Side::B)));
    // Damage comes in fives, so no win is closer than this.
    let end = player.press("2").wait().press("↓ enter").fight();
    assert_eq!(Side::BOTH.map(|side| end.vitals[side.first()].life().now).iter().sum::<i32>(), 5);
}

#[test]
fn one_key_applies_a_balance_and_undo_takes_it_back() {
    let mut player = Player::new("brute brute --set b.hit_points=150");
    player.press("3 tab tab").wait().sees("For 50%, make it 150").press("enter");
    assert_eq!(player.field(Side::A, "hit_points"), json!(150));
    assert_eq!(player.press("u").field(Side::A, "hit_points"), json!(210));
}

#[test]
fn a_point_of_a_heat_map_sets_both_fields() {
    let mut player = Player::new("brute champion");
    player.press("3 x /").write("armor class").press("enter").wait().press("→ J enter");
    assert_eq!(
        [player.field(Side::A, "hit_points"), player.field(Side::A, "armor_class")],
        [json!(260), json!(16)]
    );
}
