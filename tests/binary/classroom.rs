//! `class` and `worksheet`.

use std::fs;

use serde_json::json;

use super::{fails, json, number, run, scratch, stdout};

const LESSON: &str = "../formats/teaching-v1/lesson.ron";

/// Two pupils of today, one of the first release, and one whose file is broken.
fn classroom() -> (tempfile::TempDir, String) {
    let (folder, path) = scratch();
    let today = include_str!("../formats/teaching-v1/progress");
    for (pupil, progress) in [
        ("=first", today),
        ("old", include_str!("../formats/v1/progress")),
        ("second", &today.replace("\"150\"", "\"10\"")),
        ("torn", &today[..40]),
    ] {
        fs::create_dir_all(format!("{path}/{pupil}/.state")).unwrap();
        fs::write(format!("{path}/{pupil}/.state/progress"), progress).unwrap();
    }
    (folder, path)
}

#[test]
fn a_class_is_read_from_its_folders() {
    let (_folder, path) = classroom();
    let class = json(&format!("class {path}"));
    let [first, old, _, torn] = &class["pupils"].as_array().unwrap()[..] else { panic!("{class}") };
    let figures = ["solved", "revealed", "skipped", "attempts", "wrong"]
        .map(|key| number(&first["lessons"][0][key]));
    assert_eq!(figures, [2.0, 1.0, 1.0, 4.0, 3.0]);
    assert_eq!(
        first["drills"],
        json!([{"formula": "damage", "difficulty": "easy", "seed": 7, "asked": 10, "right": 8}])
    );
    assert_eq!(
        (&old["lessons"][0]["id"], &old["lessons"][0]["solved"]),
        (&json!("first-duel"), &json!(2))
    );
    assert!(torn["error"].is_string());
    let hardest = json!({"lesson": "od-budget", "step": 1, "stumbled": 2, "met": 2, "wrong": 4, "usual_answer": "170"});
    assert_eq!(class["hardest"][0], hardest);
    assert_eq!(json(&format!("class {path}/second"))["pupils"][0]["name"], "second");
    fails(&format!("class {path}/nobody"), 1, "nobody");
}

#[test]
fn a_pupils_name_stays_text_in_a_spreadsheet() {
    let (_folder, path) = classroom();
    let table = stdout(&format!("class {path} --csv"));
    assert!(
        table.contains("=first")
            && !table.lines().any(|row| row.trim_start_matches('"').starts_with('=')),
        "{table}"
    );
}

#[test]
fn each_pupil_has_a_version_and_the_key_fits_it() {
    let sheets = json(&format!("worksheet {LESSON} --pupils 3"));
    for (version, (sum, ways)) in [(4, 3.0), (11, 2.0), (7, 6.0)].into_iter().enumerate() {
        let question = &sheets["versions"][version]["questions"][0];
        assert!(
            question["text"].as_str().unwrap().contains(&format!("total = {sum}")),
            "{question}"
        );
        assert!((number(&question["value"]) - ways / 36.0).abs() < 1e-12, "{question}");
    }
    let drill = "worksheet --drill damage --length 4 --difficulty easy --pupils 2";
    let versions = &json(drill)["versions"];
    assert_eq!(versions[1]["questions"].as_array().unwrap().len(), 4);
    assert_ne!(versions[0]["questions"], versions[1]["questions"]);
    assert_eq!(*versions, json(drill)["versions"]);
    fails("worksheet --drill damage --length 0", 2, "endless");
}

#[test]
fn the_answers_are_in_a_file_of_their_own() {
    let (_folder, path) = scratch();
    run(&format!("worksheet {LESSON} --names <b>one,two --html {path}/sheets.html")).success();
    let [sheets, key] =
        ["sheets", "sheets-key"].map(|it| fs::read_to_string(format!("{path}/{it}.html")).unwrap());
    assert!(key.contains("8.33%") && !sheets.contains("8.33%"));
    assert!(sheets.contains("&lt;b&gt;one") && !sheets.contains("<b>one"));
}
