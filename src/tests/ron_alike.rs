//! Whatever the `ron` crate reads as one of our files, we read alike.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::random::{Rng, rng};
use super::read;
use crate::games::Loadout;
use crate::store::{Contents, DecodedFile};
use crate::text::Voice;

/// A loadout or a rules file, as someone would declare a part of it for serde.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Loadout", deny_unknown_fields)]
struct TheirLoadout {
    version: u8,
    name: String,
    notes: String,
    fighter: TheirFighter,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum TheirFighter {
    Dnd5e(Monster),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Monster {
    hit_points: i32,
    armor_class: u8,
    challenge_rating: Option<f64>,
    resistances: Vec<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Fire,
    Cold,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct TheirRules {
    version: u8,
    rules: TheirSettings,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum TheirSettings {
    Dnd5e { short_day_worth: [f64; 2] },
}

/// As ron prints it under random options, and then with its tokens spelt in other ways.
fn written(value: &impl Serialize, rng: &mut Rng) -> String {
    let config = PrettyConfig::new()
        .struct_names(rng.random())
        .number_suffixes(rng.random())
        .escape_strings(rng.random())
        .compact_structs(rng.random())
        .enumerate_arrays(rng.random_bool(0.2))
        .extensions(Extensions::from_bits_truncate(rng.random_range(0..16)));
    let mut text = match rng.random_bool(0.2) {
        true => ron::to_string(value).unwrap(),
        false => ron::ser::to_string_pretty(value, config).unwrap(),
    };
    let respellings: [(&str, &[&str]); 12] = [
        ("60", &["0x3C", "0b11_1100", "0o74", "+60", "6_0", "060"]),
        ("0.5", &[".5", "5e-1", "+0.50", "5_0E-2"]),
        ("40.0", &["40.", "40", "4e1"]),
        ("20.0", &["20", "2_0.0_"]),
        ("#![", &["# ! [ ", "#/* ] */!\n[", "#![// ]\n"]),
        ("rules", &["r#rules"]),
        ("fighter", &["r#fighter"]),
        ("Dnd5e", &["r#Dnd5e", "Dnd5e /* ( */ "]),
        ("Fire", &["r#Fire"]),
        (":", &[" : ", "/* a /* b */ */:", ":\u{200e}"]),
        (",", &[" ,", ", // 1,5 \"\n", ",\u{2028}"]),
        ("Axe", &["\\x41xe", "\\u{41}xe", "A\\\n   xe"]),
    ];
    for (from, ways) in respellings {
        if rng.random_bool(0.3) {
            text = text.replacen(from, ways.choose(rng).unwrap(), rng.random_range(1..4));
        }
    }
    text
}

fn ours(text: &str) -> Contents {
    Contents::read(&DecodedFile { name: "test.ron".into(), text: text.into() })
        .unwrap_or_else(|error| panic!("{text}\n{}", Voice::default().report(&error)))
}

#[test]
fn loadouts_are_read_as_ron_reads_them() {
    let (rng, mut compared) = (&mut rng(1), 0);
    for _ in 0..600 {
        let monster = Monster {
            hit_points: *[60, 1, 9999].choose(rng).unwrap(),
            armor_class: rng.random_range(5..25),
            challenge_rating: *[None, Some(0.5), Some(20.0)].choose(rng).unwrap(),
            resistances: [Kind::Fire, Kind::Cold][..rng.random_range(0..3)].into(),
        };
        let [name, notes] = [(); 2]
            .map(|()| ["Axe", "Меч # 1 000", "a \"# \\ “b”"].choose(rng).unwrap().to_string());
        let text = written(
            &TheirLoadout { version: 1, name, notes, fighter: TheirFighter::Dnd5e(monster) },
            rng,
        );
        let Ok(theirs) = ron::from_str::<TheirLoadout>(&text) else { continue };
        let (TheirFighter::Dnd5e(monster), ours) = (theirs.fighter, ours(&text));
        let ours = ours.loadout().unwrap();
        assert_eq!((ours.name(), ours.notes()), (&*theirs.name, &*theirs.notes), "{text}");
        for (key, value) in json!(monster).as_object().unwrap() {
            assert_eq!(ours.sheet.value[key], *value, "{text}");
        }
        compared += 1;
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn rules_are_read_as_ron_reads_them() {
    let (rng, mut compared) = (&mut rng(2), 0);
    for _ in 0..600 {
        let rules = TheirSettings::Dnd5e { short_day_worth: [40.0, 20.0] };
        let text = written(&TheirRules { version: 1, rules }, rng);
        let Ok(theirs) = ron::from_str::<TheirRules>(&text) else { continue };
        let TheirSettings::Dnd5e { short_day_worth } = theirs.rules;
        let Contents::Rules(ours) = ours(&text) else { panic!("{text}") };
        assert_eq!(ours.form.value["short_day_worth"], json!(short_day_worth), "{text}");
        compared += 1;
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn what_people_add_to_ron_is_read_or_named() {
    let load = |fields: &str| {
        read::<Loadout>(&format!(
            "(version: 1, name: \"X\", fighter: Arena(energy: 1, od: 1, {fields}))"
        ))
        .map_err(|error| Voice::default().brief(&error))
    };
    let clean = load("health: 1000, resistances: {Fire: 0.1}").unwrap();
    for fields in [
        "health: 1 000, resistances: {Fire: 0.1f32}",
        "health: 1\u{202f}000.0, resistances: {\"Fire\": 0.1}",
        "\n# don't (yet)\nhealth: 1000, # 5%\nresistances: {Fire: 0.1}",
    ] {
        assert_eq!(load(fields).as_ref(), Ok(&clean));
    }
    for (fields, cause) in [
        ("health: 1.000", "1.000 is ambiguous; write 1000"),
        ("health: 9, armor: [100 200]", "100 200 has a space"),
        ("health: 1я", "a comma or a closing bracket"),
    ] {
        assert!(load(fields).unwrap_err().contains(cause), "{:?}", load(fields));
    }
}
