//! Spreadsheets in and out.

use std::fs;

use serde_json::{Value, json};

use super::{fails, json, run, scratch, stdout};

const COLUMNS: &str = "--column weapon_od=weapons.0.od --column armor=armor.0.protection.all";
const CLEAN: &str =
    "name,health,critical,weapons.0.penetration\nPike,1200,4,1.5\nWitch,430,12,-2.5\n";

/// What the import said, and the fighters as rows again.
fn imported(text: &str) -> (Value, Value) {
    let (_folder, path) = scratch();
    fs::write(format!("{path}/in.csv"), text).unwrap();
    let said = json(&format!("import {path}/in.csv --like knight --out {path}/out"));
    (said, json(&format!("export {path}/out --like knight")))
}

#[test]
fn a_workbook_gives_what_its_csv_does() {
    for kind in ["csv", "xlsx", "ods"] {
        let (_folder, path) = scratch();
        let said =
            json(&format!("import ../sheets/fighters.{kind} --like knight --out {path} {COLUMNS}"));
        assert_eq!((&said["imported"], &said["skipped"]), (&json!(3), &json!([])));
        let witch = &json(&format!("export {path}"))[0];
        let fields = [
            "name",
            "health",
            "weapons.0.od",
            "weapons.0.power",
            "weapons.0.penetration",
            "armor.0.protection.legs",
            "energy",
        ];
        assert_eq!(
            Value::from_iter(fields.map(|it| witch[it].clone())),
            json!(["Hedge witch, old", 430, 57, 118, -2.5, 3, 120])
        );
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_clean_result() {
    let clean = imported(CLEAN).1;
    assert_eq!(
        (&clean[0]["health"], &clean[1]["weapons.0.penetration"]),
        (&json!(1200), &json!(-2.5))
    );
    for text in [
        "\u{feff}NAME;Health;Critical;weapons[0].penetration\r\nPike;1 200;4%;1,5\r\nWitch;430,00;12;−2,5\r\n",
        "Classes, draft 3\n\n,,,\nname,health,critical,Penetration\n\nPike,1200,4,\"1,5\"\n,,,\nWitch,430,12,-2.5\n",
        "sep=\t\n\tИмя\tЗдоровье\tcritical\tpenetration\n\tPike\t1200\t4\t1.5\n\tWitch\t430\t12\t-2.5",
    ] {
        assert_eq!(imported(text).1, clean, "{text}");
    }
}

#[test]
fn a_bad_row_is_skipped_with_its_line_and_its_cause() {
    for (row, cause) in [
        ("Ogre,1.200,4,1", "ambiguous"),
        ("Ogre,500,4,1,5", "decimal comma"),
        (",500,4,1", "no name"),
        ("Total,1630,16,-1", "row of sums"),
        ("Casters,,,", "nothing else"),
        ("\"Ogre,500,4,1\nImp,9,9,9", "never closed"),
    ] {
        let said = imported(&format!("{CLEAN}\n{row}\n")).0;
        assert_eq!(
            (&said["imported"], &said["skipped"][0]["line"]),
            (&json!(2), &json!(5)),
            "{said}"
        );
        assert!(said["skipped"][0]["reason"].as_str().unwrap().contains(cause), "{said}");
    }
}

#[test]
fn an_unknown_header_lists_the_nearest_fields_and_writes_nothing() {
    let (folder, path) = scratch();
    let command = format!("import ../sheets/fighters.csv --out {path}/out");
    fails(&command, 2, "--like");
    fails(&format!("{command} --like knight"), 1, "the nearest are weapons.0.od");
    fails(&format!("{command} --like knight"), 1, "--column armor=armor.0.protection.all");
    fails(&format!("{command} --like duelist {COLUMNS}"), 1, "weapons.0.power, weapons.1.power");
    fails(
        &format!("{command} --like knight {COLUMNS} --column power=health"),
        1,
        "two columns fill health",
    );
    assert!(!folder.path().join("out").exists());
}

#[test]
fn every_built_in_fighter_comes_back_the_same_whoever_it_is_like() {
    let listed = json("list");
    let all = listed["loadouts"].as_array().unwrap();
    for group in all.chunk_by(|a, b| a["ruleset"] == b["ruleset"]) {
        let ids = Vec::from_iter(group.iter().map(|it| it["id"].as_str().unwrap()));
        for (kind, like) in [("csv --excel --lang ru", ids[0]), ("xlsx", ids[ids.len() - 1])] {
            let ((_folder, path), file) = (scratch(), kind.split(' ').next().unwrap());
            run(&format!("export {} --out {path}/all.{kind}", ids.join(" "))).success();
            let said = json(&format!("import {path}/all.{file} --like {like} --out {path}/out"));
            assert_eq!(said["skipped"], json!([]));
            for (id, written) in ids.iter().zip(said["files"].as_array().unwrap()) {
                // A shared line holds all of a fighter.
                let line = |name: &str| stdout(&format!("share {name} {like} --seed 1"));
                assert_eq!(line(written["file"].as_str().unwrap()), line(id), "{id}");
            }
        }
    }
}

#[test]
fn names_stay_text_and_come_back() {
    let (_folder, path) = scratch();
    fs::write(format!("{path}/in.csv"), "name,health\n=1+1,5\n\"a;@b\",6\n").unwrap();
    run(&format!("import {path}/in.csv --like knight --out {path}/one")).success();
    let csv = stdout(&format!("export {path}/one --like knight"));
    assert_eq!(csv, "name,health\n'=1+1,5\n\"a;'@b\",6\n");
    assert_eq!(
        imported(&csv).1,
        json!([{"name": "=1+1", "health": 5}, {"name": "a;@b", "health": 6}])
    );
}

#[test]
fn a_workbook_is_refused_where_a_cell_is_ambiguous_or_far_off() {
    let (_folder, path) = scratch();
    let write = |fill: &dyn Fn(&mut rust_xlsxwriter::Worksheet)| {
        let mut book = rust_xlsxwriter::Workbook::new();
        fill(
            book.add_worksheet()
                .write_row(0, 0, ["name", "critical"])
                .unwrap()
                .write_row(1, 0, ["Imp", "15%"])
                .unwrap(),
        );
        book.save(format!("{path}/in.xlsx")).unwrap();
    };
    let command = format!("import {path}/in.xlsx --like knight --out {path}/out");
    write(&|sheet| _ = sheet.write(2, 0, "Ogre").unwrap().write(2, 1, 0.15));
    assert!(json(&command)["skipped"][0]["reason"].as_str().unwrap().contains("15% or 0.15%"));
    write(&|sheet| _ = sheet.write(1_000_000, 16_000, 1));
    fails(&command, 1, "at most 5000 rows and 1000 columns");
}
