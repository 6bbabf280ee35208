//! What learners really type, and what is kept of it.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Player;
use crate::lessons::ListedLesson;
use crate::store::Library;

/// A d20 with +5 meets armor class 15 on a 10 or more: 11 faces of 20.
const CHANCE: &str = r#"Predict(formula: "attack-roll", given: ["bonus=5", "armor_class=15"])"#;

fn lesson(folder: &Path, say: &str, tasks: &[&str]) -> PathBuf {
    let steps = tasks.iter().map(|task| format!("(say: (en: \"{say}\"), task: {task}),"));
    let text =
        format!("Lesson(version: 1, title: (en: \"Own\"), steps: [{}])", String::from_iter(steps));
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("own.ron"), text).unwrap();
    folder.join("own.ron")
}

fn open<'a>(player: &'a mut Player, path: &Path) -> &'a mut Player {
    player.press("o").write(path.to_str().unwrap()).press("enter")
}

fn taking(say: &str, tasks: &[&str]) -> Player {
    let mut player = Player::new("");
    let path = lesson(player.saves.path(), say, tasks);
    open(player.press("7"), &path);
    player
}

#[test]
fn a_chance_is_right_in_percent_or_as_a_fraction() {
    for typed in ["55", "55%", "11/20", "0.55", "0,55"] {
        taking("", &[CHANCE]).write(typed).press("enter").sees("Right");
    }
    for (typed, verdict) in [("0.55%", "Too low"), ("0.7", "Too high"), ("1/2", "Too low")] {
        taking("", &[CHANCE]).write(typed).press("enter").sees(verdict);
    }
    let mut player = taking("", &[CHANCE]);
    player
        .write("100*(1-0.45^2)")
        .press("enter")
        .sees("“100*(1-0.45^2)” is not one number")
        .lacks("✗");
}

#[test]
fn typing_on_a_slider_step_sets_the_slider() {
    // The curve gives 94% at skill 80 and 96.3% at 85, so 94.92% at 82.
    let reach = r#"Reach(formula: "success-chance", given: ["skill=10"], change: ["skill"], goal: AtLeast(94.5))"#;
    let mut player = taking("", &[reach]);
    player.write("82").sees("94.92%").press("←").sees("94.46%").press("enter").sees("not met");
    player.write("9999").press("enter").sees("600").lacks("Right");
    player.write("82").press("enter").sees("Right");
}

#[test]
fn steps_after_a_skipped_one_count_as_soon_as_they_are_answered() {
    let mut player = taking("", &[CHANCE; 3]);
    player.press("n").write("55").press("enter enter").write("55").press("enter");
    let mut player = Player::with_saves(player.saves, "", 80, 24);
    player.press("7").sees("2 of 3").go_to("Own").press("enter").sees("Own · 1 of 3");
    player.write("55").press("enter esc").sees("✓ done");
}

#[test]
fn saved_progress_with_a_folder_and_a_gap_opens() {
    let saves = TempDir::new().unwrap();
    let path = lesson(&saves.path().join("course"), "", &[CHANCE; 3]);
    fs::create_dir(saves.path().join(".state")).unwrap();
    let saved = include_str!("../../tests/formats/progress-v1/with-gaps");
    fs::write(saves.path().join(".state/progress"), saved).unwrap();
    let mut player = Player::with_saves(saves, "", 80, 24);
    open(player.press("7"), &path).sees("Own · 2 of 3").write("55").press("enter esc");
    player.sees("✓ done");
}

#[test]
fn a_namesake_in_another_folder_has_its_own_progress() {
    let (mut player, folders) = (Player::new(""), TempDir::new().unwrap());
    let [first, second] = ["a", "b"].map(|it| lesson(&folders.path().join(it), "", &[CHANCE; 3]));
    // Progress that was kept by name alone goes to the first that goes on from it.
    let state = player.saves.path().join(".state");
    fs::create_dir_all(&state).unwrap();
    fs::write(
        state.join("progress"),
        r#"Progress(version: 1, lessons: [(name: "own.ron", passed: 1)])"#,
    )
    .unwrap();
    open(player.press("7"), &first).sees("Own · 2 of 3").write("55").press("enter");
    open(&mut player, &second).sees("Own · 1 of 3");
    open(&mut player, &first).sees("Own · 3 of 3");
}

#[test]
fn a_list_keeps_its_lines_and_a_stray_number_makes_none() {
    let mut player =
        taking("Do this:\n- roll\n- add\n\nIt is\n12. So\n\n1. one\n2. two", &["Read"]);
    player
        .sees("Do this:  ")
        .sees("- roll  ")
        .sees("- add  ")
        .sees("It is 12. So")
        .sees("1. one  ");
}

#[test]
fn an_edit_voids_a_win_and_says_so() {
    let win = r#"Win(fight: (a: "knight", b: "duelist", set: ["b.start_health=1", "b.tactic=Priority([])"], seed: 3))"#;
    let mut player = taking("", &[win]);
    player.press("enter x").go_to("Health").press("→");
    while player.fight().outcome.is_none() {
        player.press("n");
    }
    player.sees("voids it").press("7").sees("voids the win");
}

#[test]
fn a_fight_that_no_tactic_wins_is_warned_of() {
    let folder = TempDir::new().unwrap();
    let warnings = |change: &str| {
        let win = format!(r#"Win(fight: (a: "knight", b: "duelist", set: ["{change}"]))"#);
        let path = lesson(folder.path(), "", &[&win]);
        ListedLesson::load(&path, &Library::new(Some(folder.path().into())))
            .unwrap()
            .check()
            .unwrap()
            .len()
    };
    assert_eq!(["a.od=0", "a.tactic=Priority([])"].map(warnings), [1, 0]);
}
