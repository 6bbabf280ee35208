//! A designer's loop on the command line.

use super::Desk;

fn brawl() -> Desk {
    let desk = Desk::new();
    desk.run("new-game brawl --like alley").success();
    desk
}

const PAIR: &str = "brawl-cutthroat brawl-watchman";
const ALLEY: [f64; 3] = [0.566_528_461_4, 0.0, 6.867_003_485_1];

#[test]
fn a_new_game_is_a_commented_copy_that_is_listed_and_overwrites_nothing() {
    let desk = brawl();
    desk.has_odds(PAIR, ALLEY);
    assert!(desk.read("brawl.ron").contains("// The bars."));
    assert_eq!(desk.json("list")["games"].as_array().unwrap().last().unwrap()["name"], "brawl");
    assert_eq!(desk.json("check brawl.ron")["files"][0]["kind"], "game");
    assert_eq!(desk.json("calc brawl.blow force=10 armor=100")["value"], 5);
    assert!(desk.said("new-game Brawl --like high_low", 1).contains("there already"));
    assert!(desk.said("new-game d12", 1).contains("built-in"));
    assert!(desk.said("new-game ../up", 2).contains("cannot name a game"));

    desk.run("new-game драка --like dice_pool --lang ru").success();
    assert!(desk.read("драка.ron").contains("// Запасы."));
    desk.has_odds("драка-raider драка-warden", [0.650_827_378_3, 0.0, 8.980_429_670_8]);
}

#[test]
fn a_fighter_survives_a_stat_that_comes_or_goes() {
    let desk = brawl();
    let text = desk
        .read("brawl.ron")
        .replace(r#"(name: "speed""#, r#"(name: "luck""#)
        .replace(r#"order: "speed""#, r#"order: "accuracy""#);
    desk.write("brawl.ron", &text);
    let said = desk.said(&format!("odds {PAIR}"), 0);
    assert!(said.contains("its default: luck 5") && said.contains("no stat speed"), "{said}");
    // The cutthroat is the more accurate too.
    desk.has_odds(PAIR, ALLEY);
}

#[test]
fn a_shared_line_carries_its_game() {
    let desk = brawl();
    let line = desk.json(&format!("share {PAIR} --seed 5"))["line"].as_str().unwrap().to_owned();
    assert_eq!(
        Desk::new().json(&format!("fight {line}"))["events"],
        desk.json(&format!("fight {PAIR} --seed 5"))["events"]
    );
}

#[test]
fn a_fighter_whose_game_is_missing_or_broken_says_so() {
    let desk = brawl();
    desk.write("brawl.ron", &desk.read("brawl.ron").replace("power / 2", "powr / 2"));
    assert!(desk.said(&format!("odds {PAIR}"), 1).contains("brawl.ron:"));
    desk.write("brawl.ron", "");
    assert!(desk.said(&format!("odds {PAIR}"), 1).contains("no game Brawl"));
}

#[test]
fn the_tools_and_lessons_take_a_game_file() {
    let desk = brawl();
    assert_eq!(
        desk.json(&format!("sweep {PAIR} a.power=5..7"))["points"].as_array().unwrap().len(),
        3
    );
    assert_eq!(desk.json("roster --ruleset brawl")["fighters"][0]["id"], "brawl-cutthroat");
    desk.has_odds(
        &format!("{PAIR} --set rules.formulas.blow=99 --set all.accuracy=100"),
        [1.0, 0.0, 1.0],
    );
    desk.write("lesson.ron", r#"Lesson(version: 1, title: (en: "Brawl"), steps: [
    (say: (en: "?"), task: Predict(formula: "brawl.blow", given: ["force=9"])),
    (say: (en: "?"), task: Follow(fight: (a: "brawl-cutthroat", b: "brawl-watchman"), step: "game-amount")),
    (say: (en: "?"), task: Odds(fight: (a: "brawl-cutthroat", b: "brawl-watchman"))),
])"#);
    desk.run("check lesson.ron").success();
}
