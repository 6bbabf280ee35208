//! Reading and writing files, good and bad.

use std::fs;

use tempfile::TempDir;

use super::{built_in, matchup, read};
use crate::games::{Loadout, Rules};
use crate::store::{Contents, DecodedFile, Format, Library, replace};
use crate::text::Voice;

const KNIGHT: &str = include_str!("../../tests/samples/knight.ron");

fn load(bytes: &[u8]) -> Result<Loadout, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("мой боец.ron");
    fs::write(&path, bytes).unwrap();
    Loadout::load(&path).map_err(|error| Voice::default().report(&error))
}

/// The knight with one change must be refused at this line and column, in these words.
#[track_caller]
fn check(from: &str, to: &str, expected: &str) {
    assert!(KNIGHT.contains(from));
    let error = read::<Loadout>(&KNIGHT.replacen(from, to, 1)).unwrap_err();
    assert_eq!(Voice::default().brief(&error), format!("test.ron:{expected}"));
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let variants = [
        format!("\u{feff}{KNIGHT}").into_bytes(),
        utf16(&format!("\u{feff}{KNIGHT}"), u16::to_le_bytes),
        utf16(KNIGHT, u16::to_be_bytes),
        KNIGHT.replace('\n', "\r\n").into(),
        KNIGHT.replace('\n', " // «a comment», 0,5 (\r").into(),
        KNIGHT.replace("    ", "\t").into(),
        KNIGHT.replace("    ", "\u{a0}\u{202f}").into(),
        KNIGHT.replace("Loadout(", "/* a /* nested */ one */ (").into(),
        KNIGHT.replace("620", "620.0").into(),
        format!("#![enable(unwrap_variant_newtypes)]\n{KNIGHT}").into(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(load(bytes), Ok(built_in("knight")), "variant {index}");
    }
}

#[test]
fn a_fault_is_reported_with_its_place_and_its_cure() {
    check(
        "health: 620",
        "health: -5",
        "6:17: fighter.health: “-5” is not allowed; give a whole number from 1 to 1000000",
    );
    check(
        "health: 620",
        "health: \"a\"",
        "6:17: fighter.health: “\"a\"” is not allowed; give a whole number from 1 to 1000000, without quotes",
    );
    check(
        "penetration: 1",
        "penetration: NaN",
        "16:65: fighter.weapons.0.penetration: “NaN” is not allowed; give a number from −5 to 20",
    );
    check(
        "health: 620",
        "helth: 620",
        "6:9: fighter: “helth” is not known; did you mean “health”?",
    );
    check(
        "kind: Slash",
        "kind: slash",
        "16:74: fighter.weapons.0.kind: “slash” is not known; did you mean “Slash”?",
    );
    check("Arena(", "arena(", "5:14: fighter: “arena” is not known; did you mean “Arena”?");
    check(
        "health: 620,",
        "",
        "5:14: fighter: “health” is missing; give a whole number from 1 to 1000000",
    );
    check(
        "620",
        "1,000",
        "6:17: 1,000 has a comma; write 1000 if it groups thousands, or 1.000 if it is a decimal comma",
    );
    check(
        "critical: 5",
        "critical: 5%",
        "11:20: a percentage is written as a bare number; remove the %",
    );
    check(
        "penetration: 1",
        "penetration: −1",
        "16:65: − is not a minus that RON knows; use the plain -",
    );
    check(
        "\"Knight\"",
        "\"\u{200b}\"",
        "3:11: name: “\u{200b}” is not allowed; give a name of 1 to 60 characters",
    );
    check("Pierce: 0.5", "Pierce: 0,5", "23:34: 0,5 has a decimal comma; write 0.5");
    check(
        "Pierce: 0.5",
        "Pierce: 1, Pierce: 2",
        "23:37: fighter.armor.0.versus: “Pierce” is given twice; keep one",
    );
    check("\"Knight\"", "“Knight”", "3:11: “ is not a quote that RON knows; use the straight \"");
    check("\"Knight\"", "Knight", "3:11: name: text needs \"straight quotes\" around it");
    check(
        "\"Knight\"",
        "\"\\u{1b}[2J\"",
        "3:11: name: text cannot hold the control character U+001B",
    );
    check(
        "energy: 120,",
        "energy: 120",
        "8:9: fighter: a comma or a closing bracket is missing before this",
    );
    check(
        "version: 1",
        "version: 2, more: 1",
        "2:14: version: the file has version 2, and this Tiltyard reads up to 1; install a newer one",
    );
    check(
        "od: 200",
        "od: 200, start_health: 621",
        "8:32: fighter.start_health: 621 is more than health, which is 620",
    );
    check(
        "source: Worn",
        "source: Shield",
        "15:18: fighter.weapons: a fighter has two hands, which cannot hold a weapon and 2 shields",
    );
    check(
        "Random",
        "Priority([Ability(\"Zap\")])",
        "39:27: fighter.tactic.0: “Zap” is not known; there is nothing here to name",
    );
}

#[test]
fn all_range_errors_are_reported_at_once() {
    let text = KNIGHT
        .replace("620", "0")
        .replace("accuracy: 40", "accuracy: 201")
        .replace("head: 22", "head: 1.5");
    insta::assert_snapshot!(Voice::default().report(&read::<Loadout>(&text).unwrap_err()));
}

#[test]
fn what_is_no_loadout_is_named_for_what_it_is() {
    let (cp1251, ..) = encoding_rs::WINDOWS_1251.encode("Loadout(name: \"Рыцарь\")");
    let cases: [(&[u8], &str); 7] = [
        (b" // nothing\n", "the file is empty"),
        (&KNIGHT.as_bytes()[..500], "it is cut off"),
        (&cp1251, "is not UTF-8"),
        (b"\x89PNG\0\0\0", "not a text file"),
        (&[b' '; (1 << 20) + 1], "limit of 1 MiB"),
        (&[b'('; 100], "at most 32 deep"),
        (b"Rules(version: 1, rules: Arena())", "this is a rules file, where a loadout is needed"),
    ];
    for (bytes, expected) in cases {
        let report = load(bytes).unwrap_err();
        assert!(report.contains(expected) && report.contains("мой боец.ron"), "{report}");
    }
}

#[test]
fn a_rules_file_lists_only_what_it_changes() {
    let changed =
        matchup(built_in("knight"), built_in("knight"), &["rules.zone_factor.head=2"]).rules;
    let text: String =
        changed.to_text().unwrap().lines().skip(2).flat_map(str::split_whitespace).collect();
    assert_eq!(text, "Rules(version:1,rules:Arena(zone_factor:(head:2,),),)");
    assert_eq!(read::<Rules>(&text), Ok(changed));
}

#[test]
fn replacing_a_file_loses_nothing() {
    let (folder, knight, duelist) =
        (TempDir::new().unwrap(), built_in("knight"), built_in("duelist"));
    let path = folder.path().join("a.ron");
    assert_eq!(replace(&path, &knight, None), Ok(None));
    assert_eq!(replace(&path, &duelist, Some(&knight)), Ok(None));

    // Someone else has changed it since it was opened as the knight.
    let backup = replace(&path, &knight, Some(&knight)).unwrap().unwrap();
    assert_eq!(Loadout::load(&backup), Ok(duelist));

    let commented = format!("// mine\n{KNIGHT}");
    fs::write(&path, &commented).unwrap();
    let second = replace(&path, &built_in("monk"), Some(&knight)).unwrap().unwrap();
    assert_eq!((second != backup, fs::read_to_string(second).unwrap()), (true, commented));

    fs::write(&path, "Loadout(").unwrap();
    assert!(replace(&path, &knight, None).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "Loadout(");
}

#[test]
fn a_name_cannot_leave_the_saves_folder() {
    let library = Library::new(Some("saves".into()));
    for name in ["../x", "/etc/x", "a\\b", "..", "", "c:x"] {
        assert!(library.path_for(name, "ron").is_err(), "{name}");
    }
    assert_eq!(
        library.path_for(&Library::stem_for("../Sir Kay!"), "ron"),
        Ok("saves/sir-kay.ron".into())
    );
}

#[test]
fn a_misspelt_main_key_is_blamed_and_not_the_outer_name() {
    let source = DecodedFile { name: "r".into(), text: "Rules(version: 1, rulez: Arena())".into() };
    assert!(
        Voice::default()
            .brief(&Contents::read(&source).unwrap_err())
            .ends_with("did you mean “rules”?")
    );
}
