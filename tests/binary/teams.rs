//! Teams on the command line. The figures are from an independent simulation, within ±0.3 points.

use serde_json::Value;

use super::{fails, json, run, stdout};

const PARTY: &str = "reaver.ron+torchbearer.ron marsh-hound.ron:2+moss-hulk.ron";
const DUELS: [&str; 4] =
    ["knight duelist", "champion brute", "young-wolf veteran-wolf", "fighter-5 cleric-5"];

/// That margin, and three standard errors of 40,000 fights.
#[track_caller]
fn is_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 0.0105, "{found}, not {expected}");
}

#[test]
fn teams_have_the_odds_and_the_length_of_an_independent_simulation() {
    for (teams, wins, rounds) in [
        ("champion.ron:2 brute.ron:2", 0.770, 7.77),
        ("champion.ron:2 brute.ron:2 --set a.targeting=Random", 0.406, 7.17),
        ("young-wolf.ron+veteran-wolf.ron young-wolf.ron:2", 0.361, 11.72),
    ] {
        let odds = json(&format!("odds {teams} --fights 40000"));
        is_near(&odds["a_wins"], wins);
        assert!((odds["mean_rounds"].as_f64().unwrap() - rounds).abs() < 0.06, "{odds}");
    }
}

#[test]
fn each_character_has_its_chance_to_drop_to_end_down_and_to_die() {
    let odds = json(&format!("odds {PARTY} --fights 40000"));
    is_near(&odds["a_wins"], 0.831);
    for (member, chances) in [[0.169; 3], [0.807, 0.765, 0.305]].into_iter().enumerate() {
        for (fate, chance) in ["drops", "falls", "dies"].into_iter().zip(chances) {
            is_near(&odds["members"][member][fate], chance);
        }
    }
    is_near(&odds["everyone_dies"]["a"], 0.169);
}

#[test]
fn a_team_of_one_is_the_duel() {
    for duel in DUELS {
        let teams = duel.replace(' ', ":1 ") + ":1";
        assert_eq!(
            stdout(&format!("fight {teams} --seed 5 --explain")),
            stdout(&format!("fight {duel} --seed 5 --explain"))
        );
    }
}

#[test]
fn a_shared_line_holds_the_whole_of_both_teams() {
    for duel in DUELS {
        let fight = format!(
            "{}:3 --seed 5 --set b.targeting=Random --set b2.name=Middle",
            duel.replace(' ', ":2 ")
        );
        let line = stdout(&format!("share {fight}"));
        let played = stdout(&format!("fight {fight}"));
        assert_eq!(stdout(&format!("fight {}", line.lines().next().unwrap())), played);
        assert!(played.contains("Middle"));
    }
}

#[test]
fn a_saved_team_fights_as_its_members_do() {
    let folder = tempfile::tempdir().unwrap();
    let saves = format!("--saves {}", folder.path().display());
    let save = format!("team Pair champion:2 --set a.targeting=Random {saves}");
    run(&save).success();
    fails(&save, 1, "--force");
    let wins = |teams: &str| json(&format!("odds {teams} --fights 2000 {saves}"))["a_wins"].clone();
    assert_eq!(wins("pair brute:2"), wins("champion:2 brute:2 --set a.targeting=Random"));
}

#[test]
fn an_opponent_that_cannot_be_harmed_is_passed_over() {
    let fight = json(
        "fight champion brute:2 --seed 1 --set b1.hit_points=1 --set b1.nonmagical_weapons=Immune",
    );
    let first = fight["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["actor"] == "a" && !it["target"].is_null());
    assert_eq!(first.unwrap()["target"], "b2");
}

#[test]
fn balance_says_when_it_starts_from_the_members_average() {
    let said =
        stdout("balance champion:2 brute:2 b.hit_points --set b1.hit_points=110 --fights 500");
    assert!(said.contains("With all set to their average, 160"), "{said}");
}

#[test]
fn a_mixed_or_oversized_team_is_refused_with_its_cause() {
    fails("odds knight+champion brute", 1, "dnd5e");
    fails("odds champion:31 brute", 1, "from 1 to 30 members, and this one would have 31");
    fails("odds champion:20+brute:11 brute", 1, "would have 31");
    fails("odds champion:0 brute", 1, "count after the colon");
    fails("odds champion+ brute", 1, "no fighter beside it");
    fails("plan knight:2 duelist", 1, "not for teams");
}

#[test]
fn an_encounter_with_characters_has_the_books_difficulty_and_the_played_chances() {
    let party = "fighter-5+rogue-5+cleric-5+wizard-5";
    let played = json(&format!("encounter brute:3 --party {party} --fights 2000"));
    assert_eq!(played["difficulty"], json("encounter brute:3 --party 5,5,5,5")["difficulty"]);
    assert_eq!(played["a_wins"], json(&format!("odds {party} brute:3 --fights 2000"))["a_wins"]);
    fails(&format!("encounter cr=3 --party {party}"), 2, "cannot fight");
}

#[test]
fn the_count_that_is_found_is_nearer_the_wanted_risk_than_its_neighbours() {
    let found = json(
        "encounter --party fighter-5+cleric-5 --find marsh-hound.ron --risk 40% --fights 2000",
    );
    let count = found["find"]["count"].as_i64().unwrap();
    let miss = |count: i64| {
        let odds = json(&format!("odds fighter-5+cleric-5 marsh-hound.ron:{count} --fights 2000"));
        (odds["anyone_dies"]["a"].as_f64().unwrap() - 0.4).abs()
    };
    assert!(miss(count) <= miss(count - 1).min(miss(count + 1)), "{found}");
}

#[test]
fn what_is_not_played_is_named_beside_the_odds_and_the_rating() {
    for command in ["odds brute champion", "rate brute"] {
        assert!(
            stdout(&format!("{command} --set a.not_played=[\"Gaze\"]"))
                .contains("Not played for Brute: Gaze")
        );
    }
}
