//! Rivals in the sandbox: habits in the panel, the coach, real fights, scouting and rehearsals.

use super::Player;
use crate::actor::Side;
use crate::games::RecordedFight;
use crate::rules::arena::Fact;
use crate::rules::layers::zone::Zone;
use crate::store::Format;

/// Small enough for its table to be built at once.
const SMALL: &str = "tests/samples/glass.ron tests/samples/ox.ron --set a.health=8 --set b.health=20 \
    --set rules.critical_failure=0";

#[test]
fn a_rivals_habits_are_drawn_and_follow_an_edit() {
    let mut player = Player::new("knight headhunter");
    player.press("tab ↓ ↓ ↓ ↓").sees("By its habits").sees("of 0%").sees("Legs    10>···");
    player
        .go_to("Strikes")
        .press("enter")
        .go_to("Legs")
        .press("enter")
        .write("1000")
        .press("enter");
    player.press("home ↓ ↓ ↓ ↓").sees("of >99%").sees("Legs    10>███");
}

#[test]
fn an_abilitys_weight_follows_the_ability() {
    let mut player = Player::new("elementalist knight --set a.tactic=Habits()");
    player.go_to("By ability").press("a ↓ enter");
    assert_eq!(player.field(Side::A, "tactic.by_ability.0.name"), "Frost arrow");
    player.press("home").go_to("Abilities").press("enter").go_to("▸ Frost arrow").press("d");
    assert_eq!(player.field(Side::A, "tactic.by_ability"), serde_json::json!([]));
}

#[test]
fn the_coach_and_the_review_give_the_same_points() {
    let mut player = Player::new(SMALL);
    player.press("p enter c").wait().sees("the whole fight, exact").sees("its risk, if they");
    let screen = player.screen();
    let line = screen.lines().find(|it| it.contains("against the best strategy")).unwrap();
    let points = line.split_once('−').unwrap().1.split_whitespace().next().unwrap();
    player.press("n 6").wait().sees("luck (energy)");
    let screen = player.screen();
    let row = screen.lines().find(|it| it.contains("misplay, points")).unwrap();
    assert_eq!(row.split_whitespace().nth(3), Some(points), "{screen}");
}

#[test]
fn a_real_fight_is_written_down_reviewed_and_scouted() {
    let mut player = Player::new(SMALL);
    player.press("8 enter 9 ↓ m x tab ↓ b ↓ c 4 0 ↓ m enter").sees("Round 2 · leave it empty");
    player.press("1 1 enter enter ↓ enter").wait();
    player.sees("Head: hit 9; torso: miss; block torso").sees("health left 0 and 11");
    player.sees("! Ox could not afford this plan").sees("did 40 damage").sees("Glass wins");

    let path = player.saves.path().join("records/glass-ox-1.ron");
    let record = RecordedFight::load(&path).unwrap();
    assert_eq!(record.facts.rounds[0][Side::B].strikes[1], (Zone::RightArm, Fact::Critical(40)));

    // The strikes cost 48, 56 and 64.
    player.press("tab").wait().sees("at least 168").sees("2 rounds prove nothing");
    player.press("enter");
    assert_eq!(player.field(Side::B, "od"), 168);
    player
        .press("shift+tab")
        .wait()
        .lacks("could not afford")
        .lacks("did 40 damage")
        .sees("critical 40");

    player
        .press("N")
        .sees("Write down round 1")
        .press("o")
        .write("glass-ox")
        .press("enter y")
        .wait();
    player.sees("did 40 damage").press("d y").wait().lacks("critical 40");
    assert_eq!(RecordedFight::load(&path).unwrap().facts.rounds.len(), 1);
}

#[test]
fn rehearsals_show_that_better_plans_give_up_less() {
    let mut player = Player::new(SMALL);
    player.press("8 shift+tab").wait().sees("There is no rehearsal yet").press("1 p");
    for fight in 0..8 {
        player.press("D").write(&(fight + 10).to_string()).press("enter");
        if fight == 0 {
            // It only blocks the legs.
            player.press("↓ ↓ ↓ ↓ → enter");
        } else if fight == 4 {
            player.press("X home ← enter ↓ enter → ↑ enter");
        }
        while player.fight().outcome.is_none() {
            player.press("n");
        }
        // Neither the same dice again, nor the end of them, counts twice.
        player.press("b n");
    }
    player.press("8").wait().sees("Ox (Random): won").sees("8. Glass").lacks("9. Glass");
    player.sees("Your choices are improving").press("↓ enter").wait();
    assert_eq!(player.sandbox.app.session().script().seed, 17);
}

#[test]
fn a_record_that_cannot_be_saved_is_not_lost_without_a_question() {
    let mut player = Player::new("knight duelist");
    let obstacle = player.saves.path().join("records");
    std::fs::write(&obstacle, "").unwrap();
    player.press("8 enter m enter esc").sees("could not be saved");
    player.press("q").sees("would be lost").press("n");
    std::fs::remove_file(&obstacle).unwrap();
    player.press("^S").lacks("could not be saved");
    assert!(obstacle.join("knight-duelist-1.ron").is_file());
}
