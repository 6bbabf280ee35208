//! What counts as solved, the hints, and a teacher's own kinds of question.

use super::Player;
use crate::engine::Watch;
use crate::lab::{Difficulty, Drill, Experiment, PAGES};
use crate::lessons::{Exercise, ListedLesson, Mistake, NumberQuestion, stored_progress};
use crate::store::{Library, Progress, Standing, StepRecord};

const LESSON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/teaching-v1/lesson.ron");

pub fn in_teachers_lesson() -> Player {
    let mut player = Player::new("");
    player.press("7 o").write(LESSON).press("enter").wait();
    player
}

fn progress(player: &Player) -> Progress {
    stored_progress(&Library::new(Some(player.saves.path().into())))
}

fn answer<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.write(text).press("enter").wait()
}

#[test]
fn revealing_every_answer_earns_nothing() {
    let mut player = Player::new("");
    player.press("7 ↓ enter").press(&"e enter ".repeat(4)).wait().sees("has come back");
    player.press("esc").lacks("of 4").lacks("✓");
}

#[test]
fn a_revealed_step_comes_back_with_new_numbers_and_can_then_be_solved() {
    let mut player = in_teachers_lesson();
    player
        .sees("total = 7")
        .press("e")
        .sees("16.67%")
        .press("enter n n n n")
        .wait()
        .sees("total = 4");
    answer(&mut player, "16.7").sees("Too high");
    answer(&mut player, "3/36").sees("Right");
    let steps = progress(&player).lessons.into_values().next().unwrap().steps;
    let expected = StepRecord {
        standing: Standing::Solved,
        attempts: 2,
        wrong: 1,
        reveals: 1,
        wrong_answers: vec!["16.7".into()],
    };
    assert_eq!((&steps[&0], steps[&1].standing), (&expected, Standing::Skipped));
}

#[test]
fn every_built_in_question_can_come_back_with_another_answer() {
    for file in ListedLesson::built_ins() {
        for step in 0..file.lesson.steps.len() {
            let set = |variation| file.step(step, variation, &Watch::default()).unwrap().exercise;
            match (set(0), set(1)) {
                (Exercise::Guess(old), Exercise::Guess(new)) => {
                    assert!(new.compare(old.answer).is_ne(), "{:?} {step}", file.key)
                }
                (Exercise::Reach(old), Exercise::Reach(new)) => {
                    let mut old_answer = old.solution(&Watch::default()).unwrap().unwrap();
                    old_answer.goal = new.goal;
                    assert!(!old_answer.is_solved(), "{:?} {step}", file.key);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_hint_fits_the_mistake() {
    let mut player = in_teachers_lesson();
    player.lacks("six by six").press("c").sees("six by six");
    answer(&mut player, "1/11").sees("not equally likely");
    answer(&mut player, "83.3").sees("does not happen").lacks("16.6");
    answer(&mut player, "1/6").sees("Right").press("enter").wait();
    player.press("enter").sees("two ones").press("↓ enter").sees("Right");
}

#[test]
fn a_forgotten_rounding_is_told_from_other_mistakes() {
    let file = ListedLesson::built_ins().into_iter().find(|it| it.key.name == "d12").unwrap();
    let Exercise::Guess(question) = file.step(2, 0, &Watch::default()).unwrap().exercise else {
        panic!()
    };
    // 10 × 150% is the full damage, and the critical deals 30.
    assert!(matches!(question.mistake(15.0), Mistake::StoppedAt(_)));
    assert!(matches!(question.mistake(25.0), Mistake::LeftOut(_)));
    assert_eq!(question.mistake(300.0), Mistake::DecimalPoint);

    // A step of 48 × 0.2 = 9.6 is rounded to 10: 48 + 58 + 68, and not 48 + 57.6 + 67.2.
    let given = ["base=48", "zones=Head,Torso,RightArm"].map(String::from);
    let question =
        NumberQuestion::of_formula(Experiment::new("zones-od", &given, &[]).unwrap()).unwrap();
    assert_eq!(question.answer, 174.0);
    assert!(matches!(question.mistake(172.8), Mistake::Unrounded(_)));
}

#[test]
fn trials_close_in_on_the_chance() {
    let file = ListedLesson::load(LESSON.as_ref(), &Library::new(None)).unwrap();
    assert_eq!(file.check(), Ok(Vec::new()));
    for (step, chance) in [(2, 1.0 / 6.0), (3, 0.415939_f64)] {
        let Exercise::Trials(trials) = file.step(step, 0, &Watch::default()).unwrap().exercise
        else {
            panic!()
        };
        let margin = 4.0 * (chance * (1.0 - chance) / 1000.0).sqrt();
        assert!(trials.runs[2].iter().all(|run| (run - chance).abs() < margin));
        assert!(trials.spread(0) > trials.spread(2) && trials.spread(2) > 0.0);
    }
}

#[test]
fn a_drill_ends_at_its_length_and_its_score_is_kept() {
    let mut player = Player::new("");
    player.press("T").write("arrow").press("enter").sees("1 of 10, normal");
    player.press("tab").wait().sees("hard").press("H").sees("1 of 5");
    player.press(&"e enter ".repeat(5)).wait().sees("0 of 5");
    let scores = Vec::from_iter(
        progress(&player).drills.iter().map(|it| (it.difficulty, it.asked, it.right)),
    );
    assert_eq!(scores, [(Difficulty::Hard, 5, 0)]);
}

#[test]
fn an_easy_question_has_a_short_answer_or_neighbors_to_estimate_from() {
    for page in PAGES.iter().filter(|page| !page.formula.contains('.')) {
        let drill = Drill { page: page.clone(), seed: 1, difficulty: Difficulty::Easy, length: 0 };
        for number in 0..5 {
            let question = NumberQuestion::of_drill(&drill, number).unwrap();
            let scaled = question.answer * 10_000.0;
            let can_be_done = match &question.neighbors {
                Some(neighbors) => question.compare(neighbors.estimate()).is_eq(),
                None => (scaled - scaled.round()).abs() < 1e-4,
            };
            assert!(can_be_done, "{page:?} {number}");
        }
    }
}
