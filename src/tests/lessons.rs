//! Lessons and drills, played by the keys.

use std::fs;

use tempfile::TempDir;

use super::Player;
use crate::lessons::ListedLesson;
use crate::store::Assignment;
use crate::text::Voice;

#[test]
fn every_built_in_lesson_passes_the_check() {
    for shelved in ListedLesson::built_ins() {
        assert_eq!(
            shelved.check().map_err(|error| Voice::default().report(&error)),
            Ok(Vec::new())
        );
    }
}

#[test]
fn every_built_in_lesson_is_in_both_languages() {
    for ListedLesson { key, lesson, .. } in ListedLesson::built_ins() {
        let of_options = lesson.steps.iter().flat_map(|step| match &step.task {
            Assignment::Choose { options } => &options[..],
            _ => &[],
        });
        let texts = lesson
            .steps
            .iter()
            .flat_map(|step| [&step.say, &step.then, &step.hint])
            .chain(of_options.flat_map(|it| [&it.say, &it.hint]))
            .chain([&lesson.title]);
        assert!(
            texts.into_iter().all(|words| words.en.is_empty() == words.ru.is_empty()),
            "{key:?}"
        );
    }
}

/// 50 + 60 + 70, and then 50 + 80 + 90.
#[test]
fn a_lesson_resumes_where_it_was_left_and_is_offered_once() {
    let mut player = Player::new("");
    player.sees("New here? Press 7").press("7 ↓ enter").write("170").press("enter").sees("Too low");
    player.write("180").press("enter").sees("Right. It is 180.").sees("50 + 60 + 70 = 180");
    player.press("i").sees("What each zone costs").press("esc enter").sees("2 of 4");
    let mut player = Player::with_saves(player.saves, "", 80, 24);
    player
        .lacks("New here?")
        .press("7")
        .sees("1 of 4")
        .press("↓ enter e")
        .sees("It is 220.")
        .lacks("Right");
}

#[test]
fn a_teachers_lesson_opens_from_a_path_with_its_own_fighters() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("мой урок.ron");
    fs::write(
        folder.path().join("cub.ron"),
        r#"Loadout(version: 1, name: "Cub", fighter: D12(rank: Young, health: 5))"#,
    )
    .unwrap();
    let lesson = |formula: &str| {
        format!(
            r#"Lesson(version: 1, title: (ru: "Мой урок"), steps: [
            (say: (ru: "Кто победит?"), task: Odds(fight: (a: "cub", b: "old-leader"))),
            (say: (en: "And this?"), task: Predict(formula: "{formula}")),
        ])"#
        )
    };
    fs::write(&path, lesson("swng")).unwrap();
    let mut player = Player::new("");
    player
        .press("7 o")
        .write(path.to_str().unwrap())
        .press("enter")
        .sees("Мой урок · 1 of 2")
        .sees("Cub beats");
    player
        .press("0 enter")
        .sees("Right")
        .press("enter")
        .sees(":3:")
        .sees("did you mean")
        .sees("“swing”");
}

#[test]
fn a_drill_counts_only_answers_that_are_right_at_once() {
    let mut player = Player::new("");
    player.press("T").write("arrow").press("enter").sees("0 of 0 right");
    for (wrong_first, score) in [(false, "1 of 1 right"), (true, "1 of 2 right")] {
        let screen = player.screen();
        let level: i32 = screen
            .split("Level:\u{a0}")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        player.press(if wrong_first { "9 9 enter" } else { "" }).write(&(level / 5).to_string());
        player.press("enter").sees("Right").press("enter").sees(score);
    }
}

#[test]
fn progress_that_does_not_load_is_not_written_over() {
    let mut player = Player::new("");
    let path = player.saves.path().join(".state/progress");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "Progress(version: 2)").unwrap();
    player.press("7 enter enter").sees("2 of 4").sees("could not be kept");
    assert_eq!(fs::read_to_string(path).unwrap(), "Progress(version: 2)");
}

#[test]
fn skipping_passes_nothing() {
    Player::new("")
        .press("7 ↓ enter n n n n")
        .sees("not solved yet")
        .lacks("✓")
        .press("enter")
        .sees("1 of 4");
}

#[test]
fn check_finds_every_bad_step_and_a_goal_that_takes_three_sliders() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.ron");
    let lesson = r#"Lesson(version: 1, title: (en: "T"), steps: [
        (say: (), task: Win(fight: (a: "knigt", b: "troll"))),
        (say: (), task: Reach(formula: "monster-xp", change: ["hp", "dpr", "ac"], goal: AtLeast(18000), barely: true)),
        (say: (), task: Reach(formula: "swing", change: ["drawn"], goal: AtLeast(2))),
    ])"#;
    fs::write(&path, lesson).unwrap();
    let report = Voice::default().report(
        &ListedLesson::load(&path, &crate::store::Library::new(path.parent().map(Into::into)))
            .unwrap()
            .check()
            .unwrap_err(),
    );
    assert!(
        report.contains("did you mean “knight”")
            && report.contains("steps.2")
            && !report.contains("steps.1"),
        "{report}"
    );
}
