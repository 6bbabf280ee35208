//! `?` explains whatever is on the screen.

use std::collections::BTreeSet;

use crossterm::event::{MouseButton, MouseEventKind};

use super::Player;
use crate::games::GAMES;
use crate::lab::PAGES;
use crate::text::{GlossaryEntry, Lang, SearchedText, Voice};

/// Punctuation, school arithmetic, the arrow keys, and what frames, bars and plots are drawn with.
fn needs_no_entry(sign: char) -> bool {
    ".,:;!'\"“”«»()[]-–—…·/%+−×=<>←↑↓".contains(sign)
        || matches!(sign, '\u{2500}'..='\u{259f}' | '\u{2800}'..='\u{28ff}')
}

/// Runs of capitals, and signs.
fn unexplained(screen: &str, glossary: &[GlossaryEntry]) -> Vec<String> {
    // The footer has only keys.
    let text = screen.rsplit_once('\n').unwrap().0;
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let mut rest = Vec::from_iter(text.chars());
    let text = SearchedText::new(&text);
    for place in glossary.iter().flat_map(|entry| text.places_of(entry)) {
        rest[place].fill(' ');
    }
    let is_sign = |c: &&char| !c.is_alphanumeric() && !" _".contains(**c) && !needs_no_entry(**c);
    let capitals = rest.split(|c| !c.is_uppercase()).filter(|run| run.len() > 1);
    capitals
        .map(String::from_iter)
        .chain(rest.iter().filter(is_sign).map(char::to_string))
        .collect()
}

#[test]
fn every_abbreviation_and_sign_has_an_entry() {
    let mut missing = BTreeSet::new();
    let glossaries = [Lang::En, Lang::Ru].map(|lang| Voice::new(lang).glossary());
    // The language cannot be switched while a page is open.
    let mut look = |player: &mut Player, page: Option<&str>| {
        for glossary in &glossaries {
            missing.extend(unexplained(&player.press(page.unwrap_or("")).screen(), glossary));
            player.press(if page.is_some() { "esc ^L" } else { "^L" });
        }
    };
    for game in GAMES.iter() {
        let mut player = Player::sized(&game.first_pair.0.join(" "), 120, 40);
        look(&mut player, Some("e"));
        for keys in ["n", "space space space", "tab tab ↑ enter", "esc esc 5", "3", "tab", "7"] {
            look(player.press(keys), None);
        }
        for view in ["6", "2"] {
            look(player.press(view).wait(), None);
        }
    }
    let mut player = Player::new("young-wolf veteran-wolf");
    for keys in ["3 ↓", "x ↑", "tab", "tab", "tab"] {
        look(player.press(keys).wait(), None);
    }
    let mut player = Player::new("");
    look(player.press("x c").wait(), None);
    player.press("4");
    for _ in PAGES.iter() {
        look(player.press("pgdn"), None);
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_entry_is_a_term_and_one_sentence() {
    for lang in [Lang::En, Lang::Ru] {
        let glossary = Voice::new(lang).glossary();
        assert!(glossary.len() > 60);
        for GlossaryEntry { text, .. } in glossary {
            assert!(text.contains(": ") && text.ends_with('.'), "{text}");
        }
    }
}

#[test]
fn help_opens_on_the_cursor_then_the_screen_then_the_keys() {
    let mut player = Player::sized("", 80, 200);
    let screen = player.go_to("Energy").press("?").lacks("V.A.T.S.").screen();
    let places = ["strikes drain it", "OD: action points", "Play the next action"];
    assert!(places.map(|text| screen.find(text).unwrap()).is_sorted());
    Player::new("")
        .press("?")
        .lacks("Play the next action")
        .press("tab")
        .sees("Play the next action");
    Player::new("courier ranger").press("^L F1").sees("ОЗ: очки здоровья").lacks("Бодрость");
}

#[test]
fn the_word_under_the_mouse_comes_first() {
    let mut player = Player::new("");
    player.mouse(MouseEventKind::Down(MouseButton::Right), "seed").sees("Under the mouse");
    player.sees("Seed: the number").press("esc ?").lacks("Under the mouse").press("esc");
    player.mouse(MouseEventKind::Moved, "Notes").press("?").sees("Notes: write anything here");
}
