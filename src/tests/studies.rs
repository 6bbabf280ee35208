//! The tools of the Tune view that answer with a page, and reports from the sandbox.

use std::fs;

use super::Player;
use crate::actor::Side::A;

fn tool(arguments: &str, name: &str) -> Player {
    let mut player = Player::new(arguments);
    player.press("3").click(name).wait();
    player
}

#[test]
fn builds_are_ticked_and_compared() {
    let mut player = tool("champion brute", "Compare");
    player
        .sees("is the best")
        .sees("War mage")
        .press("↓ enter")
        .write("mage")
        .press("enter esc")
        .wait();
    player.lacks("War mage").press("↑ enter").wait().sees("still the default");
}

#[test]
fn a_build_is_found_and_taken_as_one_edit() {
    let mut player = tool("champion brute", "Optimize");
    player
        .sees("Pick the numbers")
        .press("enter")
        .write("armor class")
        .press("enter")
        .write("0")
        .press("enter")
        .sees("no price");
    player.press("backspace").write("5").press("enter").wait().sees("Every build was tried: 3");
    let before = player.field(A, "armor_class").as_i64().unwrap();
    player.go_to("1.  ").press("enter").sees("now has this build");
    assert_eq!(player.field(A, "armor_class"), before + 2);
    player.press("u").lacks("Champion*");
}

#[test]
fn a_roster_is_evened_out_and_saved() {
    let mut player = tool("champion brute", "Even out");
    player
        .press("enter")
        .write("hit points")
        .press("enter")
        .wait()
        .sees("within one percentage point");
    player.go_to("Save the balanced").press("enter enter").sees("are saved in");
    assert!(player.saves.path().join("balanced/war-mage.ron").exists());
}

#[test]
fn a_result_is_kept_opened_again_and_written_as_a_page() {
    let mut player = tool("champion brute --set a.hit_points=99", "Why");
    player.sees("Damage dealt").press("P ↓ enter").write("first try").press("enter tab").wait();
    player
        .go_to("first try")
        .press("enter")
        .sees("Damage dealt")
        .press("^L")
        .sees("Нанесённый урон")
        .press("^L P enter");
    player.write("page").press("enter esc").wait().sees("Import fighters");
    let page = fs::read_to_string(player.saves.path().join("page.html")).unwrap();
    // No file has the edit, so the command carries it.
    let line = page.split("<code>tiltyard why ").nth(1).unwrap().split('<').next().unwrap();
    assert_eq!(Player::new(line).field(A, "hit_points"), 99);
}

#[test]
fn every_older_tool_has_a_report_too() {
    let mut player = Player::new("young-wolf veteran-wolf");
    for (keys, command) in
        [("2", "odds"), ("3", "sweep"), ("tab", "weights"), ("tab", "balance"), ("tab", "roster")]
    {
        player.press(keys).wait().press("P enter").write(command).press("enter");
        let page = fs::read_to_string(player.saves.path().join(format!("{command}.html"))).unwrap();
        assert!(
            page.contains(&format!("<code>tiltyard {command} ")) && page.contains("<svg"),
            "{command}"
        );
    }
}

#[test]
fn a_spreadsheet_comes_in_by_asking_for_its_columns_and_goes_out() {
    let mut player = tool("knight duelist", "Files");
    fs::write(
        player.saves.path().join("mine.csv"),
        "name;weapon_od;remark\nImp;33;small\nOgre;x;\n",
    )
    .unwrap();
    player
        .press("enter")
        .write("mine.csv")
        .press("enter")
        .sees("“weapon_od”")
        .press("enter")
        .write("leave this")
        .press("enter");
    player
        .sees("Imported 1 of 2")
        .sees("Row 3 was skipped (Ogre)")
        .press("esc")
        .wait()
        .sees("Imp,");
    player.press("↓ enter").write("all.csv").press("enter");
    let csv = fs::read_to_string(player.saves.path().join("all.csv")).unwrap();
    assert!(csv.lines().any(|it| it.starts_with("Imp,") && it.contains("Longsword,33,")), "{csv}");
}
