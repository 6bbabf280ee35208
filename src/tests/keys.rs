//! No key does what was not asked for, and nothing that is typed or copied is lost.

use std::fs;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Player;
use crate::actor::Side::{A, B};
use crate::games::GAMES;
use crate::text::Voice;
use crate::tui::TerminalRequest;

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

fn chord(c: char, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers))
}

fn release(c: char) -> Event {
    Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, KeyEventKind::Release))
}

#[test]
fn a_search_takes_the_letters_in_every_view() {
    let tools = ["3", "3 tab", "3 tab tab", "3 tab tab tab"];
    for place in ["1", "tab tab", "c tab", "2", "4", "5", "6", "7", "7 enter"].iter().chain(&tools)
    {
        let mut player = Player::new("");
        player.press(place).press("/").write("skills fn").sees("Search: skills fn");
        assert!(player.fight().entries.is_empty(), "{place}");
    }
}

#[test]
fn a_bare_s_saves_nothing() {
    let mut player = Player::new("");
    player.press("^S enter").sees("Saved").go_to("Health").press("+");
    let path = player.saves.path().join("knight.ron");
    let saved = fs::read_to_string(&path).unwrap();
    player.press("s ы").sees("Knight*");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}

#[test]
fn a_search_goes_to_what_it_finds() {
    for game in GAMES.iter() {
        let mut player = Player::new(&game.first_pair.0.join(" "));
        player.press("tab /").write("notes").press("enter enter").write("found").press("enter");
        assert_eq!(player.field(B, "notes"), "found", "{game:?}");
    }
    let mut player = Player::new("brute champion");
    player.press("/").write("attacks to hit").press("enter enter 1 7 enter");
    assert_eq!(player.field(A, "attacks.0.bonus"), 17);
    player.press("5 /").write("round limit").press("enter enter 7 7 enter");
    assert_eq!(player.sandbox.app.session().matchup().rules.form.value["round_limit"], 77);
    assert!(player.press("1 f").fight().round > 1);
    let voice = Voice::default().facing(player.sandbox.app.session().matchup());
    let first_line = voice.entry(&player.fight().entries[0]);
    player.press("tab tab /").write(&first_line).press("enter t");
    assert_eq!(player.fight().round, 1);
}

#[test]
fn a_weight_can_be_sought_before_it_is_known() {
    let mut player = Player::new("young-wolf veteran-wolf");
    player.press("3 tab /").write("defense").press("enter").wait().sees(">Defense");
}

#[test]
fn a_letter_with_alt_does_nothing_and_alt_gr_types() {
    let mut player = Player::new("");
    let before = player.press("n").sandbox.app.session().fight();
    let shifted =
        [KeyModifiers::ALT, ALT_GR, KeyModifiers::CONTROL].map(|it| it | KeyModifiers::SHIFT);
    for modifiers in [KeyModifiers::ALT, ALT_GR, KeyModifiers::SUPER].into_iter().chain(shifted) {
        "RnтS ".chars().for_each(|c| player.sandbox.send(chord(c, modifiers)));
    }
    assert_eq!(player.lacks("Save Knight").sandbox.app.session().fight(), before);
    player.sandbox.send(chord(']', ALT_GR));
    assert!(player.screen().to_lowercase().contains("speed"), "{}", player.screen());
    player.go_to("Name").press("enter");
    for key in [chord('Ł', ALT_GR | KeyModifiers::SHIFT), chord('n', ALT_GR), chord('@', ALT_GR)] {
        player.sandbox.send(key);
    }
    assert_eq!(player.press("enter").field(A, "name"), "Ł@");
}

#[test]
fn an_alt_code_is_typed_and_no_other_release_is() {
    let mut player = Player::new("");
    player.sandbox.send(release('n'));
    assert!(player.fight().entries.is_empty());
    player.go_to("Name").press("enter");
    let shifted = chord('Z', KeyModifiers::SHIFT);
    for key in [shifted, release('z'), chord('o', KeyModifiers::NONE), release('o'), release('ë')]
    {
        player.sandbox.send(key);
    }
    assert_eq!(player.press("enter").field(A, "name"), "Zoë");
}

#[test]
fn pasted_line_breaks_are_kept_in_notes_alone() {
    let mut player = Player::new("");
    for (label, field, kept) in [("Name", "name", "a b  c"), ("Notes", "notes", "a\nb\n\nc")] {
        player.go_to(label).press("enter").sandbox.send(Event::Paste("a\r\nb\r\rc\n".into()));
        assert_eq!(player.press("enter").field(A, field), kept);
    }
}

#[test]
fn all_that_is_copied_can_be_selected_on_the_smallest_screen() {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    for (game, keys) in GAMES.iter().flat_map(|game| [(game, "f y"), (game, "Y")]) {
        let mut player = Player::new(&game.first_pair.0.join(" "));
        let Some(TerminalRequest::Copy(text)) = player.press(keys).sandbox.app.request.take()
        else {
            panic!("{game:?}")
        };
        let mut pages = Vec::from_iter((0..4).map(|_| {
            let screen = player.screen();
            player.press("pgdn");
            let is_above = |line: &&str| !line.is_empty() && !line.starts_with("Lines ");
            let under_heading = screen.lines().skip_while(is_above).skip(1);
            String::from_iter(under_heading.take_while(|line| !line.is_empty()))
        }));
        pages.dedup();
        assert_eq!(squeezed(&pages.concat()), squeezed(&text));
        assert!(!player.sandbox.app.takes_mouse());
        assert!(player.press("esc").sandbox.app.takes_mouse());
    }
}
