//! What must be read is on the screen, and whole.

use super::{Player, built_ins};
use crate::games::GAMES;
use crate::store::Library;
use crate::text::{Lang, Voice};

#[test]
fn the_coach_gives_its_main_answer_without_scrolling() {
    for loadout in built_ins(&GAMES[0]).iter().filter(|it| it.name().is_ascii()) {
        let mut player = Player::new(&format!("{} duelist", Library::stem_for(loadout.name())));
        player.press("x c").wait().sees("Best strategy").sees("best against").sees("at worst");
        player.press("^L").sees("Лучшая стратегия").sees("лучший ответ").sees("при худшем ответе");
    }
}

#[test]
fn no_name_or_label_is_cut_in_the_odds_the_review_the_tuning_or_the_lab() {
    let mut player = Player::new("young-wolf veteran-wolf");
    for keys in ["n 2", "6", "3", "tab"] {
        player.press(keys).wait();
        for _ in [Lang::En, Lang::Ru] {
            // The first two rows have the header and the bar of the odds.
            assert!(
                !player.screen().lines().skip(2).any(|it| it.contains('…')),
                "{}",
                player.screen()
            );
            player.press("^L");
        }
    }
    let mut player = Player::new("");
    player.press("4");
    for _ in crate::lab::PAGES.iter() {
        let screen = [player.screen(), player.press("^L").screen()].join("\n");
        assert!(!screen.contains("… ●") && !screen.contains("… ━"), "{screen}");
        player.press("pgdn");
    }
}

#[test]
fn sources_and_row_labels_are_whole() {
    let (mut player, voice) = (Player::new(""), Voice::new(Lang::Ru));
    player.press("^L n 5").sees("домашнее правило").press("6").wait();
    for id in ["review-health", "review-dealt", "review-luck", "review-given-up"] {
        player.sees(&voice.word(id));
    }
}
