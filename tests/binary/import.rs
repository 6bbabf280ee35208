//! `tiltyard import`, on invented monsters.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};
use tempfile::TempDir;

const MONSTERS: &str = include_str!("../imports/monsters.json");
const FILE: &str = "мои чудовища.json";
const OUT: &str = "новая папка";

/// A folder with a monster file in it.
pub struct Yard(TempDir);

impl Yard {
    pub fn with(contents: impl AsRef<[u8]>) -> Yard {
        let yard = Yard(TempDir::new().unwrap());
        fs::write(yard.0.path().join(FILE), contents).unwrap();
        yard
    }

    pub fn imported(contents: impl AsRef<[u8]>) -> Yard {
        let yard = Yard::with(contents);
        yard.import(&[]).success();
        yard
    }

    pub fn run(&self, arguments: &[&str]) -> Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tiltyard"));
        command.current_dir(&self.0).env("TILTYARD_SAVES", OUT).env("LC_ALL", "C");
        command.args(arguments).assert()
    }

    pub fn import(&self, flags: &[&str]) -> Assert {
        self.run(&[&["import", FILE, "--out", OUT], flags].concat())
    }

    fn path(&self, stem: &str) -> PathBuf {
        self.0.path().join(OUT).join(format!("{stem}.ron"))
    }

    /// Each file's name and text, by name.
    pub fn files(&self) -> Vec<(String, String)> {
        let read = |file: fs::DirEntry| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        };
        let folder = fs::read_dir(self.0.path().join(OUT)).unwrap();
        let mut files = Vec::from_iter(folder.map(Result::unwrap).map(read));
        files.sort();
        files
    }

    /// Spaces and last commas do not count.
    #[track_caller]
    pub fn holds(&self, stem: &str, pieces: &[&str]) {
        let bare = |text: &str| {
            String::from_iter(text.split_whitespace()).replace(",)", ")").replace(",]", "]")
        };
        let text = fs::read_to_string(self.path(stem)).unwrap();
        for piece in pieces {
            assert!(bare(&text).contains(&bare(piece)), "no {piece} in {text}");
        }
    }
}

pub fn printed(done: &Assert) -> &str {
    str::from_utf8(&done.get_output().stdout).unwrap()
}

pub fn report(done: Assert) -> Value {
    serde_json::from_str(printed(&done)).unwrap()
}

/// The Ferryman, with these fields changed.
fn ferryman(changes: Value) -> Value {
    let mut monster = serde_json::from_str::<Value>(MONSTERS).unwrap()[1].take();
    monster.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    monster
}

#[test]
fn every_monster_can_fight_or_is_listed_with_a_reason() {
    let yard = Yard::with(MONSTERS);
    let report = report(yard.import(&["--json"]).success());
    assert_eq!(report["imported"], 5);
    let reason = "it has no attack or power that deals damage outright (it has Flutter)";
    assert_eq!(
        report["skipped"],
        json!([{"name": "Lamp Moth", "line": 293, "column": 3, "reason": reason}])
    );
    for file in report["files"].as_array().unwrap() {
        yard.run(&["fight", file["file"].as_str().unwrap(), "peat-hulk"]).success();
    }
}

#[test]
fn a_dragon_has_its_routine_breath_and_saves() {
    Yard::imported(MONSTERS).holds(
        "kiln-drake",
        &[
            "hit_points: 150, armor_class: 17, initiative: -1",
            r#"attacks: [
                (name: "Jaws", bonus: 9, damage: "2d10+5", kind: Piercing,
                    extra: [(damage: "2d4", kind: Fire)]),
                (name: "Rake", count: 2, bonus: 9, damage: "1d8+5", kind: Slashing)]"#,
            r#"powers: [(name: "Cinders", save: Dexterity, dc: 16, damage: "10d6", kind: Fire,
                recharge: 5, area: true)]"#,
            "strength: 5, dexterity: 3, constitution: 8, intelligence: 1, wisdom: 5, charisma: 2",
            "vulnerabilities: [Cold], immunities: [Fire], condition_immunities: [Frightened], legendary_resistance: 2",
        ],
    );
}

#[test]
fn a_turn_is_the_best_routine_that_needs_no_opening() {
    let yard = Yard::imported(MONSTERS);
    // Two hands without a shield, and one with it. The warden's data says three attacks.
    yard.holds("ferryman", &[r#"bonus: 5, damage: "1d8+3""#]);
    yard.holds("toll-warden", &["armor_class: 16", r#"count: 2, bonus: 5, damage: "1d6+3""#]);
    yard.holds("nettle-knot", &[r#"count: 3, bonus: 2, damage: "1d4", kind: Poison"#]);
    yard.holds(
        "peat-hulk",
        &[r#"attacks: [
            (name: "Fist", bonus: 7, damage: "2d6+4", kind: Bludgeoning, magical: true),
            (name: "Thorn", bonus: 7, damage: "1d4+4", kind: Piercing, magical: true,
                rider: (save: Constitution, dc: 13, damage: "4d6", on_save: Negated))]"#],
    );
}

#[test]
fn ratings_match_the_formula_worked_from_the_stat_block() {
    let yard = Yard::imported(MONSTERS);
    // The drake breathes once on two targets (70 at DC 16), then attacks twice (40 at +9).
    let drake = (150.0 + 2.0 * 30.0, 150.0 / 3.0, 17.0 + 2.0, (70.0 * 8.0 + 80.0 * 9.0) / 150.0);
    let hulk = (80.0 * 1.5 + 3.0 * 7.0, 11.0 + 6.5 + 14.0, 14.0 + 2.0, 7.0);
    for (stem, (hp, dpr, ac, attack)) in [("kiln-drake", drake), ("peat-hulk", hulk)] {
        let expected: f64 = hp * dpr / 4.0 * (ac + attack - 2.0) / 13.0;
        let xp = report(yard.run(&["rate", stem, "--json"]))["xp"].as_f64().unwrap();
        assert!((xp - expected).abs() < 1e-6, "{stem}: {xp}, not {expected}");
    }
}

#[test]
fn what_is_not_modelled_shows_beside_the_rating() {
    let yard = Yard::imported(MONSTERS);
    let notes = [
        ("kiln-drake", "Actions not used: Glower, Soot"),
        ("kiln-drake", "Legendary actions not modelled: Stoke"),
        ("kiln-drake", "Not played for Kiln Drake: "),
        ("kiln-drake", "Movement and senses not modelled: fly"),
        ("kiln-drake", "Skills not modelled: Perception"),
        ("toll-warden", "Spells not modelled: Bar the Way, Tin Skin"),
        ("toll-warden", "Reactions not modelled: Raise the Bar"),
        ("toll-warden", "Defenses not modelled: AC 18 (Tin Skin)"),
        ("toll-warden", "where the data differs: Multiattack"),
        ("toll-warden", "Fields not read: lair_actions"),
        ("peat-hulk", "part of Regeneration"),
        ("peat-hulk", "Traits not modelled: Reek"),
        ("peat-hulk", "the exception “blades, bar cold iron”"),
        ("nettle-knot", "Lash × 3 (for 1d6)"),
    ];
    for (stem, note) in notes {
        let rated = yard.run(&["rate", stem]).success();
        assert!(printed(&rated).contains(note), "no {note} in {}", printed(&rated));
    }
}

#[test]
fn no_file_is_replaced_without_force() {
    let yard = Yard::imported(MONSTERS);
    let (path, fresh) = (yard.path("ferryman"), yard.files());
    let edited = fresh[0].1.replace("hit_points: 30,", "hit_points: 31, // Fed well.");
    fs::write(&path, &edited).unwrap();
    fs::write(yard.path("peat-hulk"), "a shopping list").unwrap();

    let refused = report(yard.import(&["--json"]).code(1));
    assert_eq!(refused["imported"], 0);
    assert!(refused["skipped"][1]["reason"].as_str().unwrap().contains("--force replaces it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);

    assert_eq!(report(yard.import(&["--json", "--force"]).success())["imported"], 4);
    assert_eq!(yard.files()[..2], [fresh[0].clone(), ("ferryman.ron.bak".into(), edited)]);
    assert_eq!(fs::read_to_string(yard.path("peat-hulk")).unwrap(), "a shopping list");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected = Yard::imported(MONSTERS).files();
    let marked = format!("\u{feff}{MONSTERS}");
    let variants: [Vec<u8>; 10] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        MONSTERS.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        MONSTERS.replace('\n', "\r\n").into(),
        MONSTERS.replace("  ", "\t").into(),
        MONSTERS.replace("  ", "\u{a0}").replace("\": ", "\":\u{202f}").into(),
        MONSTERS.replace(": 150", ": 150.0").replace(": 2}", ": 2.0}").into(),
        MONSTERS.replace(": 150", ": \"150\"").replace(": 0.25", ": \"1/4\"").into(),
        MONSTERS.replace("Kiln Drake", "Kiln\u{a0}Drake").replace(" damage", "\u{a0}damage").into(),
        (" ".repeat(2 << 20) + MONSTERS).into(),
    ];
    for (index, variant) in variants.into_iter().enumerate() {
        assert_eq!(Yard::imported(variant).files(), expected, "variant {index}");
    }
}

#[test]
fn a_broken_file_gets_its_place_and_cure() {
    let (deep, huge) = ("[".repeat(5000), " ".repeat((32 << 20) + 1));
    let cases = [
        ("", ":1:1", "the file is empty; give"),
        ("[\n {\"name\": \"Fer", ":2:14", "copy it again"),
        ("[\n {\"name\": \"Ёж\" \"size\": 1}]", ":2:16", "a comma or a closing bracket"),
        ("[\u{a0}{\"name\": 1},\n]", ":2:1", "remove the comma"),
        ("[{“name”: 1}]", ":1:3", "use the straight"),
        ("[{name: 1}]", ":1:3", "straight quotes"),
        ("// mine\n[]", ":1:1", "no comments"),
        ("{}\n{}", ":2:1", "in one [list]"),
        ("[1, 2]", ":1:1", "holds no monsters"),
        (&deep, ":1:33", "at most 32 deep"),
        (&huge, ":", "limit of 32 MiB"),
    ];
    for (text, place, cure) in cases {
        let yard = Yard::with(text);
        let failed = yard.import(&[]).code(1).stdout("");
        let said = String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(said.contains(&format!("{FILE}{place}")) && said.contains(cure), "{said}");
        assert!(!yard.0.path().join(OUT).exists());
    }
}

#[test]
fn a_bad_entry_does_not_stop_the_rest() {
    let bad_dice = json!([{"name": "Oar", "attack_bonus": 1,
        "damage": [{"damage_dice": "2x6", "damage_type": "cold"}]}]);
    let cases = [
        (json!(7), "not a monster"),
        (ferryman(json!({"name": null})), "“name” is missing"),
        (ferryman(json!({"hit_points": 7.5})), "“hit_points” must be a whole number"),
        (ferryman(json!({"hit_points": 0})), "hit_points: “0” is not allowed"),
        (ferryman(json!({"actions": "Oar"})), "“actions” must be a list"),
        (ferryman(json!({"actions": bad_dice})), "Oar: “2x6” is not allowed"),
        (ferryman(json!({"reactions": vec!["Duck"; 201]})), "limit of 200 items"),
        (ferryman(json!({"speed": {"fly": 1, "TWICE": 2}})), "“fly” is given twice"),
        (ferryman(json!({"name": "A\u{1b}[2J\u{9b}2J"})), "control character U+001B"),
    ];
    let entries = cases.iter().map(|(entry, _)| entry.clone()).chain([ferryman(json!({}))]);
    let yard = Yard::with(Value::from_iter(entries).to_string().replace("TWICE", "fly"));
    let report = report(yard.import(&["--json"]).success());
    assert_eq!(report["imported"], 1);
    assert_eq!(report["skipped"][1]["name"], "entry 2");
    for (index, (_, expected)) in cases.iter().enumerate() {
        let reason = report["skipped"][index]["reason"].as_str().unwrap();
        assert!(reason.contains(expected), "{reason}");
    }
    let text = printed(&yard.import(&["--force"])).to_owned() + &report.to_string();
    assert!(!text.contains(['\u{1b}', '\u{9b}']), "{text}");
}

#[test]
fn every_name_gets_a_file_of_its_own_inside_the_folder() {
    let names = ["Eel", "EEL!", "Eel 2", "../eel", "..\\..", "Угорь", "Nul"];
    let entries = names.map(|name| ferryman(json!({"name": name})));
    let yard = Yard::imported(json!(entries).to_string());
    let stems = ["eel", "eel-2", "eel-2-2", "eel-3", "monster", "угорь", "nul-2"];
    for (stem, name) in stems.into_iter().zip(names) {
        yard.holds(stem, &[&format!("name: {name:?}")]);
    }
    assert_eq!((yard.files().len(), fs::read_dir(&yard.0).unwrap().count()), (7, 2));
}

#[test]
fn a_fault_has_its_line_and_its_cure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.json");
    let import = format!("import {} --out {}", path.display(), folder.path().display());
    std::fs::write(&path, "[\n {\"name\": \"Я\"},\n {\"name\": \"B\",\n  \"Hit_pionts\": 4}]")
        .unwrap();
    let said = String::from_utf8(super::run(&import).code(1).get_output().stdout.clone()).unwrap();
    assert!(said.contains("m.json:2:2: Я: “hit_points” is missing"), "{said}");
    assert!(
        said.contains("m.json:4:3: B: “Hit_pionts” is not known; did you mean “hit_points”?"),
        "{said}"
    );
    std::fs::write(&path, "{\"name\": \"A\", \"challenge_rating\": 0,5}").unwrap();
    super::fails(&import, 1, "write 0.5");
}
