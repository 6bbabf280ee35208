//! Every built-in lesson, played with answers that were worked out from the rules, apart from the code.

use std::fs;

use super::Player;
use Answer::{Choose, Number, Read, Sampled, Slider, Trials, Win};

enum Answer {
    Read,
    /// To the places that the lesson shows. A chance is in percent.
    Number(f64),
    /// A chance in percent, from 10,000 or more fights of a separate program written from the rules.
    Sampled(f64),
    /// Where the slider first meets the goal.
    Slider(f64),
    Win,
    /// The right option, from 0. The first is wrong in each.
    Choose(usize),
    /// The figure in the long run, in percent.
    Trials(f64),
}

const LESSONS: &[(&str, &[Answer])] = &[
    (
        "01-first-duel",
        &[
            Read,
            Win,
            // The seed's swing is 1.18, and penetration 1 halves the leather: 88 × 1.18 − 10 / 2.
            Number(98.84),
            Sampled(48.9),
        ],
    ),
    (
        "02-od-budget",
        &[
            // The step is 50 × 0.2 = 10. Places 0, 1 and 2: 50 + 60 + 70.
            Number(180.0),
            // Places 0, 3 and 4: 50 + 80 + 90.
            Number(220.0),
            // From the first mark, the places are 0, 1 and 2 again.
            Number(180.0),
            // 4 × 44 + 6 × step ≤ 200 needs a step of 4. The coefficient is 0.11 at 33, and 0.10 at 34.
            Slider(34.0),
        ],
    ),
    (
        "03-energy",
        &[
            // 1.323 − 0.879 × exp(−0.5)
            Number(0.7899),
            // At 79, 48 / E = 55.3, for 55 + 66 + 77 = 198. At 78 it is 55.6, for 56 + 67 + 78 = 201.
            Slider(79.0),
            // Skill 50 + 40 × 0.75 − 40 = 40 gives 30.2%, times the ratio of 0.75.
            Number(22.65),
            Sampled(0.39),
        ],
    ),
    (
        "04-skill-curve",
        &[
            // A point of the table.
            Number(60.0),
            // From 94% at 80 the curve rises 0.46 a point: 94.92% at 82, and 95.38% at 83.
            Slider(83.0),
            // 30.2% is skill 40: (75 − 40) / 10.
            Number(3.5),
            // 69.8% is skill 60: a failure by (60 − 40) / 10 + 2.
            Number(-4.0),
        ],
    ),
    (
        "05-penetration",
        &[
            // 1 / 2^(3 − 1)
            Number(0.25),
            // 100 − 20 / 2 − 30
            Number(60.0),
            // 50 − 15 × 2
            Number(20.0),
            // 80 − 60 × K ≥ 65 needs K = 1/4, which is 2 over the hardness of 2.
            Slider(4.0),
        ],
    ),
    (
        "06-resistance",
        &[
            // 1 / 2^(3 − 1)
            Number(0.25),
            // (100 − 20) / 2^2
            Number(20.0),
            // (60 − 20) × 2
            Number(80.0),
            // By halves: 100 / 2^(3 − 2) = 50, and 100 / 2^(3 − 2.5) = 71.
            Slider(2.5),
        ],
    ),
    ("07-mixing", &[Sampled(94.0), Win, Sampled(6.5), Sampled(70.4)]),
    (
        "08-d12",
        &[
            // five(10 + 12) = 20%, and five(10 + 2) = 10.
            Number(10.0),
            // five(10 + 13) = 25%, and five(12.5) goes up to 15.
            Slider(13.0),
            // five(10 + 40) = 50%, and (15 + 10) × 120%.
            Number(30.0),
            // On 7, 3 and 2 faces the wolf deals 5, 15 and 25 to 80 health, and takes 10, 15 and 30
            // from 100. Summed over both times to kill, with a coin for who starts: 0.415939.
            Number(41.6),
        ],
    ),
    (
        "09-fallout-criticals",
        &[
            // 6 + 10 + 2 × 5
            Number(26.0),
            // 8 + 92 × 80%
            Number(81.6),
            // (6 + 4) × 5 × 50% + 15
            Number(40.0),
            // (10 + 10) × 5 = 100
            Slider(10.0),
        ],
    ),
    (
        "10-challenge-rating",
        &[
            // 80 × 20 / 4 × (12 + 3 − 2) / 13
            Number(400.0),
            // That is 5 XP a hit point, and 700 / 5.
            Slider(140.0),
            // Halfway from 1,100 XP at CR 4 to 1,800 at CR 5.
            Number(4.5),
            // Summed over both times to kill, with the brute first in 36.125% of fights: 0.317515.
            Number(31.8),
        ],
    ),
    (
        "11-encounters",
        &[
            // 4 × 225
            Number(900.0),
            // The row of three to six monsters.
            Number(2.0),
            // A party of six moves it a row down, to 1.5.
            Slider(6.0),
        ],
    ),
    (
        "12-chance",
        &[
            // 12 / 20 × (4.5 + 3)
            Number(4.5),
            Choose(1),
            // 0.4 × 0.4
            Number(16.0),
            // 15 / 36
            Trials(41.67),
            // 1,000 × 3 × 3
            Choose(1),
        ],
    ),
    (
        "13-changing-a-formula",
        &[
            // 120 − 50
            Number(70.0),
            // 60 × 100 / 150
            Number(40.0),
            Choose(1),
            Read,
        ],
    ),
    (
        "14-reading-a-rival",
        &[
            // (10 × 16 + 5 × 4 + 1) / 3,125
            Number(5.79),
            Choose(2),
            Win,
        ],
    ),
    (
        "15-numbers",
        &[
            Choose(1),
            // A bite deals 5, 10 or 25 on 7, 3 and 2 faces. Summed over every state of health and
            // turn, with a coin for who starts: 0.879976, and then 0.675957.
            Number(88.0),
            Number(67.6),
        ],
    ),
];

#[test]
fn every_lesson_has_its_answers_here() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap();
    let mut files = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    files.sort();
    assert_eq!(files, Vec::from_iter(LESSONS.iter().map(|(name, _)| format!("{name}.ron"))));
}

#[test]
fn every_lesson_refuses_a_wrong_answer_and_takes_the_right_one() {
    play_every_lesson("7", "The fight is over");
}

#[test]
fn every_lesson_is_played_in_russian_too() {
    play_every_lesson("^L 7", "Бой окончен");
}

fn play_every_lesson(opening_keys: &str, fight_is_over: &str) {
    let mut player = Player::new("");
    player.press(opening_keys);
    for (_, answers) in LESSONS {
        player.press("enter");
        for answer in *answers {
            // The question fits the smallest screen.
            player.wait().lacks("▲").lacks("✓");
            match *answer {
                Read => {}
                Number(figure) => type_in(&mut player, figure, 0.0),
                Sampled(percent) => type_in(&mut player, percent, sampling_margin(percent)),
                Slider(figure) => slide_to(&mut player, figure),
                Win => lose_and_then_win(&mut player, fight_is_over),
                Choose(place) => {
                    player
                        .press("enter")
                        .sees("✗")
                        .press(&"↓ ".repeat(place))
                        .press("enter")
                        .sees("✓");
                }
                Trials(percent) => {
                    let screen = player.press("enter enter enter").screen().replace(',', ".");
                    assert!(screen.contains(&percent.to_string()), "{screen}");
                }
            }
            player.press("enter");
        }
    }
    let mut reopened = Player::with_saves(player.saves, "", 80, 24);
    assert_eq!(reopened.press("7").screen().matches("✓ done").count(), LESSONS.len());
}

/// Three standard errors of the difference between two samples of 10,000, in points.
fn sampling_margin(percent: f64) -> f64 {
    3.0 * (2.0 * percent * (100.0 - percent) / 10_000.0).sqrt()
}

/// A lesson takes a near miss, so the answer that it then shows is checked as well.
fn type_in(player: &mut Player, figure: f64, margin: f64) {
    player.write(&(figure + 60.0).to_string()).press("enter").wait().sees("✗");
    player.write(&figure.to_string().replace('.', ",")).press("enter").wait().lacks("✗");
    let shown = last_number_beside(player, '✓');
    assert!((shown - figure).abs() <= margin, "not {figure}:\n{}", player.screen());
}

/// Every place on the way must be refused.
fn slide_to(player: &mut Player, figure: f64) {
    let key = if last_number_beside(player, '●') < figure { "→" } else { "←" };
    for _ in 0..200 {
        if last_number_beside(player, '●') == figure {
            break;
        }
        player.press("enter").wait().sees("✗").press(key);
    }
    assert_eq!(last_number_beside(player, '●'), figure);
    player.press("enter").wait().sees("✓").lacks("✗");
}

fn lose_and_then_win(player: &mut Player, fight_is_over: &str) {
    let no_marks = "n";
    // Block the head, and strike where neither opponent blocks.
    let good_plan = "X home → x ← ↓ ↓ x ↓ ↓ x ↑ x n";
    for (each_round, verdict) in [(no_marks, "✗"), (good_plan, "✓")] {
        player.press("enter");
        for _ in 0..200 {
            if player.press(each_round).screen().contains(fight_is_over) {
                break;
            }
        }
        player.sees(fight_is_over).press("7").wait().sees(verdict);
    }
}

/// On the first line that has this sign, in either language's way of writing numbers.
#[track_caller]
fn last_number_beside(player: &Player, sign: char) -> f64 {
    let screen = player.screen();
    let line = screen.lines().find(|line| line.contains(sign)).unwrap_or_default();
    let line = line.replace(',', ".").replace('−', "-");
    let mut words = line.rsplit(|c: char| !c.is_ascii_digit() && !".-".contains(c));
    let number = words.find_map(|word| word.trim_end_matches('.').parse().ok());
    number.unwrap_or_else(|| panic!("no number beside {sign} on\n{screen}"))
}
