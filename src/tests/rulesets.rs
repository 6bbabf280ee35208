//! The sandbox across rulesets: switching, people's choices, and the Rules view.

use std::fs;
use std::path::Path;

use super::Player;
use crate::actor::Side::{A, B};
use crate::games::{GAMES, Rules};
use crate::store::Format;
use crate::tui::TerminalRequest;

#[test]
fn switching_ruleset_keeps_unsaved_work_and_the_fight() {
    let mut player = Player::new("");
    player
        .go_to("Accuracy")
        .press("→ n n m")
        .write("dnd")
        .press("enter")
        .sees("Brute")
        .sees("round 1");
    player.press("m").sees("arena*").write("arena").press("enter").sees("Knight*").sees("round 3");
    assert_eq!(player.field(A, "accuracy"), 41);
    player.press("m").write("d12").press("enter q").sees("unsaved changes to Knight");
}

#[test]
fn fighters_of_two_rulesets_are_refused() {
    Player::new("").press("o").write("brute").press("enter").sees("Brute plays by dnd5e. Switch");
}

#[test]
fn a_forum_player_types_a_roll_and_copies_the_result() {
    let mut player = Player::new("young-wolf veteran-wolf --set rules.first=A");
    player.press("p space enter 1 2 enter space").sees("Young wolf rolls 12");
    assert_eq!(player.fight().vitals[B.first()].life().now, 55);
    let line = "Young wolf rolls 12 (typed in) and hits Wounded veteran for 25 damage (\
                attack rate: attack 10 + attack bonus 23 = 33, to the nearest 5 is 35%; \
                defense rate: 1 + defense bonus 0 = 1, to the nearest 5 is 0%; \
                full damage: (attack 10 × (100 + attack rate 35) − defense 15 × min(defense rate 0, 100)) / 100 = 13.5; \
                damage: on 11–12, (full damage 13.5 + attack 10) × (100 + critical bonus 10) / 100 = 25.85, \
                to the nearest 5 is 25; \
                health: Wounded veteran: 80 − 25 = 55)";
    player.press("y").sees("Copied.").sees("80 − 25 = 55)");
    assert_eq!(player.sandbox.app.request, Some(TerminalRequest::Copy(line.into())));
    // The roll is not used twice.
    player.press("space").sees("Your roll           ‹—›");
}

#[test]
fn a_person_chooses_what_the_game_lets_them() {
    let played = |pair: &str, choice: &str| {
        let mut player = Player::sized(pair, 160, 40);
        player.press("p enter").write(choice).press("enter n n n");
        player
    };
    // The panel names every attack, so these are lines of the log.
    played("archer golem", "knife").sees("head with Knife").lacks("with Longbow");
    played("paladin slayer", "groin").sees("Slayer's groin");
    // A power is chosen once, and is then spent.
    played("ember-drake brute", "breath").sees("uses Fire breath").press("n").sees("with Bite");
    played("ember-drake brute", "attacks").sees("with Bite").lacks("uses Fire breath");
}

#[test]
fn a_setting_is_edited_reset_and_saved() {
    let mut player = Player::new("");
    player
        .press("5")
        .go_to("Zone costs rise")
        .sees("reading")
        .press("→")
        .sees("changed")
        .press("d")
        .lacks("changed");
    player.press("u ^S enter").sees("Saved").press("1").sees("arena (changed)");
    let saved = Rules::load(&player.saves.path().join("arena-rules.ron")).unwrap();
    assert_eq!(saved.form.value["ladder"], "FromFirstMark");
}

#[test]
fn a_preset_is_opened_in_the_rules_view() {
    // V.A.T.S. is worth a point less in the engine.
    let mut player = Player::new("courier ranger");
    player
        .sees("V.A.T.S. 53%")
        .press("5 o")
        .write("engine")
        .press("enter")
        .sees("new_vegas · engine")
        .press("1")
        .sees("V.A.T.S. 52%");
}

#[test]
fn a_panel_shows_no_chance_over_100() {
    Player::new(
        "wanderer outcast --set a.weapon=AlienBlaster --set a.luck=5 --set a.condition=100",
    )
    .sees("critical chance 100%");
}

fn naming_a_ruleset(folder: &Path, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            naming_a_ruleset(&path, found);
            continue;
        }
        let code = fs::read_to_string(&path).unwrap();
        let named = |game: &std::sync::Arc<crate::games::Game>| {
            code.contains(&*game.tag) || code.contains(&format!("\"{}\"", game.name))
        };
        if code.contains("crate::rules") || GAMES.iter().any(named) {
            found.push(path.with_extension("").display().to_string());
        }
    }
}

#[test]
fn no_view_but_the_planner_and_the_rivals_names_a_ruleset() {
    let mut found = Vec::new();
    naming_a_ruleset(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui"), &mut found);
    assert!(
        !found.is_empty()
            && found.iter().all(|path| path.contains("planner") || path.contains("rivals")),
        "{found:?}"
    );
}
