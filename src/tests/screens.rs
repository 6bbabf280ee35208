//! Whole screens.

use insta::assert_snapshot;

use super::Player;
use crate::games::GAMES;

#[test]
fn start() {
    assert_snapshot!(Player::new("").wait().screen());
}

#[test]
fn planning() {
    assert_snapshot!(Player::new("").press("n n x → x ↓ ← x ↓").screen());
}

#[test]
fn calculation_at_full_width() {
    assert_snapshot!(Player::new("").press("n tab tab ↑ enter").screen());
}

#[test]
fn result() {
    assert_snapshot!(Player::new("").press("f").screen());
}

#[test]
fn wide_with_abilities() {
    let mut player = Player::sized("elementalist monk", 140, 40);
    assert_snapshot!(player.press("n space space tab tab enter").screen());
}

#[test]
fn zoomed_panel() {
    assert_snapshot!(Player::new("salamander knight").press("z end").screen());
}

#[test]
fn help() {
    assert_snapshot!(Player::new("").press("?").screen());
}

#[test]
fn picker() {
    assert_snapshot!(Player::new("").press("o e l").screen());
}

#[test]
fn figures_explained() {
    assert_snapshot!(Player::new("").press("n n n e").screen());
}

#[test]
fn each_ruleset_played_by_a_person() {
    for game in GAMES.iter().skip(1) {
        let mut player = Player::new(&game.first_pair.0.join(" "));
        assert_snapshot!(game.name.as_str(), player.press("n p").screen());
    }
}

#[test]
fn rules() {
    assert_snapshot!(Player::new("").press("5 ↓ → ↓").screen());
}

#[test]
fn odds() {
    assert_snapshot!(Player::new("").press("2").wait().screen());
}

#[test]
fn tuning() {
    let mut player = Player::new("young-wolf veteran-wolf");
    assert_snapshot!("sweep", player.press("3 ↓ →").wait().press("→").screen());
    assert_snapshot!("heat_map", player.press("x ↑").wait().screen());
    for tool in ["weights", "balance", "roster"] {
        assert_snapshot!(tool, player.press("tab").wait().screen());
    }
}

#[test]
fn coach() {
    assert_snapshot!(Player::new("").press("n n x ↓ x ↑ → x c").wait().screen());
}

#[test]
fn review() {
    let mut player = Player::new("");
    assert_snapshot!("review", player.press("f 6").wait().press("t").screen());
    assert_snapshot!("what_if", player.press("w ↓ ↓ enter").screen());
    assert_snapshot!("two_lines", player.press("enter").wait().screen());
}

#[test]
fn lab() {
    let mut player = Player::new("");
    assert_snapshot!("lab", player.press("4").screen());
    for formula in ["zones-od", "swing", "blow through", "d12-damage", "fallout-classic-crit"] {
        let name = format!("lab_{}", formula.replace(['-', ' '], "_"));
        assert_snapshot!(name, player.press("/").write(formula).press("enter").screen());
    }
}

#[test]
fn lessons() {
    let mut player = Player::new("");
    assert_snapshot!("lessons", player.press("7").screen());
    assert_snapshot!("lesson_question", player.press("↓ enter 1 7 0 enter").screen());
    assert_snapshot!("lesson_answered", player.press("1 8 0 enter").screen());
    assert_snapshot!("lesson_goal", player.press("n n n L").screen());
}

#[test]
fn each_view_in_russian() {
    let mut player = Player::new("");
    assert_snapshot!("ru_fight", player.press("^L n n x").wait().screen());
    for (name, keys) in [
        ("coach", "c"),
        ("calculation", "c tab tab ↑ ↑ ↑ ↑ enter"),
        ("odds", "esc esc 2"),
        ("lab", "4"),
        ("rules", "5"),
        ("review", "1 tab p f 6"),
        ("lessons", "7"),
        ("lesson", "↓ enter"),
        ("help", "esc ?"),
    ] {
        assert_snapshot!(format!("ru_{name}"), player.press(keys).wait().screen());
    }
    assert_snapshot!(
        "ru_tune",
        Player::new("young-wolf veteran-wolf").press("^L 3 ↓").wait().screen()
    );
}
