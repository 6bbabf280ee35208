//! `tiltyard import` on other formats than 5e-database's, and on what monsters' texts say.

use serde_json::{Value, json};

use super::import::{Yard, printed, report};

const NIP: &str =
    "Melee Weapon Attack: +5 to hit, reach 5 ft., one foe. Hit: 8 (1d10 + 3) piercing damage.";
const RAKE: &str =
    "Melee Weapon Attack: +5 to hit, reach 5 ft., one foe. Hit: 6 (1d6 + 3) slashing damage.";
const FLURRY: &str = "The otter makes three attacks: one with its nip and two with its rakes.";
const SPRAY: &str = "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking \
    14 (4d6) acid damage on a failed save, or half as much damage on a successful one.";
const WARD: &str = "cold; bludgeoning, piercing, and slashing from non-magical attacks";
const BLOCK: &str = "Otter
Small beast, unaligned
Armor Class 14 (natural armor)
Hit Points 60 (11d6 + 22)
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 6 (−2) 10 (+0) 6 (−2)
Saving Throws Con +4
Damage Resistances cold; bludgeoning, piercing, and
slashing from nonmagical attacks
Challenge 3 (700 XP)
Pack Tactics. It hunts in a raft.
Actions
";

/// As 5e-database's older files have it, with these fields changed.
fn otter(changes: Value) -> String {
    let mut otter = json!({
        "name": "Otter", "armor_class": 14, "hit_points": 60, "challenge_rating": 3,
        "strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 10, "charisma": 6,
        "constitution_save": 4,
        "damage_resistances": ["cold", "bludgeoning", "piercing", "and slashing from nonmagical weapons"],
        "special_abilities": [{"name": "Pack Tactics", "desc": "It hunts in a raft.", "attack_bonus": 0}],
        "actions": [
            {"name": "Multiattack", "desc": FLURRY, "attack_bonus": 0},
            {"name": "Nip", "desc": NIP, "attack_bonus": 5, "damage": [{"damage_type": {"name": "Piercing"}, "damage_dice": "1d10", "damage_bonus": 3}]},
            {"name": "Rake", "desc": RAKE, "damage": [{"type": "slashing", "dice": "1d6", "bonus": 3}]},
            {"name": "Spray (Recharge 5-6)", "desc": SPRAY, "attack_bonus": 0},
        ],
    });
    otter.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    otter.to_string()
}

/// An otter with this Multiattack, if any, and these actions beside its nip and its rake.
fn armed(multiattack: &str, more: &[(&str, &str)]) -> Yard {
    let all = [("Multiattack", multiattack), ("Nip", NIP), ("Rake", RAKE)]
        .into_iter()
        .chain(more.iter().copied());
    let actions =
        all.filter(|it| !it.1.is_empty()).map(|(name, desc)| json!({"name": name, "desc": desc}));
    Yard::imported(otter(json!({"actions": Value::from_iter(actions)})))
}

fn damage_a_round(yard: &Yard) -> f64 {
    report(yard.run(&["rate", "otter", "--json"]))["profile"]["dpr"].as_f64().unwrap()
}

#[test]
fn every_format_gives_the_same_loadout() {
    let usual = Yard::imported(otter(json!({})));
    usual.holds("otter", &[
        r#"(name: "Nip", bonus: 5, damage: "1d10+3", kind: Piercing), (name: "Rake", count: 2"#,
        r#"(name: "Spray", save: Dexterity, dc: 12, damage: "4d6", kind: Acid, recharge: 5, area: true)"#,
        "constitution: 4",
        "resistances: [Cold], nonmagical_weapons: Resistant, pack_tactics: true, challenge_rating: 3",
    ]);
    let actions =
        [("Multiattack", FLURRY), ("Nip", NIP), ("Rake", RAKE), ("Spray (Recharge 5–6)", SPRAY)];
    let open5e_v1 = format!(
        r#"{{"count": 1, "results": [{}]}}"#,
        otter(json!({"damage_resistances": WARD, "cr": 3.0, "reactions": null, "slug": "otter"}))
    );
    let open5e_v2 = json!({
        "name": "Otter", "key": "otter", "armor_class": 14, "hit_points": 60, "challenge_rating": 3.0,
        "ability_scores": {"strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 10, "charisma": 6},
        "saving_throws": {"constitution": 4},
        "resistances_and_immunities": {"damage_resistances": [{"name": "Cold"}, {"name": "Slashing"}], "damage_resistances_display": WARD},
        "traits": [{"name": "Pack Tactics", "desc": ""}],
        "actions": actions.map(|(name, desc)| json!({
            "name": name.split(' ').next(), "desc": desc, "action_type": "ACTION", "legendary_action_cost": 1,
            "usage_limits": (desc == SPRAY).then(|| json!({"type": "RECHARGE_ON_ROLL", "param": 5})),
        })),
    });
    let five_tools = json!({"monster": [{
        "name": "Otter", "ac": [{"ac": 14, "from": ["natural armor"]}], "hp": {"average": 60}, "cr": {"cr": "3"},
        "str": 16, "dex": 12, "con": 14, "int": 6, "wis": 10, "cha": 6, "save": {"con": "+4"},
        "resist": ["cold", {"resist": ["bludgeoning", "piercing", "slashing"], "note": "from nonmagical attacks"}],
        "trait": [{"name": "Pack Tactics", "entries": ["It hunts in a raft."]}],
        "action": [
            {"name": "Multiattack", "entries": [FLURRY]},
            {"name": "Nip", "entries": ["{@atk mw} {@hit 5} to hit, one foe. {@h}8 ({@damage 1d10 + 3}) piercing damage."]},
            {"name": "Rake", "entries": [RAKE]},
            {"name": "Spray {@recharge 5}", "entries": [SPRAY.replace("DC 12", "{@dc 12}")]},
        ],
    }]});
    let text = BLOCK.to_owned() + &actions.map(|(name, desc)| format!("{name}. {desc}\n")).concat();
    let markdown = "___\n> ## Otter\n>*Small beast, unaligned*\n> ___\n> - **Armor Class** 14\n> - **Hit Points** 60\n\
        >|STR|DEX|CON|INT|WIS|CHA|\n>|:-:|:-:|:-:|:-:|:-:|:-:|\n>|16 (+3)|12 (+1)|14 (+2)|6 (-2)|10 (+0)|6 (-2)|\n\
        > - **Saving Throws** Con +4\n> - **Damage Resistances** ".to_owned()
        + WARD + "\n> - **Challenge** 3\n> ***Pack Tactics.*** It hunts.\n> ### Actions\n"
        + &actions.map(|(name, desc)| format!("> ***{name}.*** {}\n>\n", desc.replace("Hit:", "*Hit:*"))).concat();
    let wrapped = text
        .replace(" Hit:", "\nHit:")
        .replace("Dexterity", "\nDexterity")
        .replace(") piercing", ") pierc-\ning")
        .replace('\n', "\r\n");
    let upright = text.replace(
        "STR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 6 (−2) 10 (+0) 6 (−2)",
        "STR\n16 (+3)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n6 (-2)\nWIS\n10 (+0)\nCHA\n6 (-2)",
    );
    let mixed =
        otter(json!({"hit_points": null, "hp": "60 (11d6 + 22)", "armor_class": "14 (hide)"}));
    for variant in [
        open5e_v1,
        open5e_v2.to_string(),
        five_tools.to_string(),
        text,
        markdown,
        wrapped,
        upright,
        mixed,
    ] {
        assert_eq!(Yard::imported(&variant).files(), usual.files(), "{variant}");
    }
}

#[test]
fn a_multiattack_is_read_from_its_text() {
    // A nip deals 8.5, and a rake 6.5.
    for (text, damage) in [
        (FLURRY, 21.5),
        ("It makes one nip attack and two rake attacks.", 21.5),
        (
            "It makes three attacks with its rakes. It can replace one rake attack with a shove.",
            19.5,
        ),
        ("It makes two melee attacks.", 17.0),
        ("It attacks twice with its rake.", 13.0),
        ("It attacks three times.", 25.5),
        ("It makes two nip attacks or three rake attacks.", 19.5),
        ("It makes two attacks: one with its rake and one with its rake or nip.", 15.0),
        ("It makes three attacks, only one of which can be a nip.", 21.5),
        ("It makes two melee attacks, each one with a different weapon.", 15.0),
        ("It makes three attacks: two with its rakes and one with its net.", 13.0),
    ] {
        assert_eq!(damage_a_round(&armed(text, &[])), damage, "{text}");
    }
}

#[test]
fn a_multiattack_says_how_its_parts_depend_on_each_other() {
    armed("It makes one rake attack. If that attack hits, it can make one nip attack.", &[])
        .holds("otter", &["kind: Piercing, follows: AfterHit"]);
    armed("It makes one rake attack and one nip attack. It can't make both attacks against the same target.", &[])
        .holds("otter", &["kind: Slashing, follows: AtOtherTarget"]);
    let swap = format!("{FLURRY} It can use its spray in place of one rake.");
    armed(&swap, &[("Spray (1/Day)", SPRAY)])
        .holds("otter", &["uses: 1, area: true, timing: InPlaceOfAttack"]);
}

#[test]
fn a_hit_carries_its_condition() {
    let numbing = format!(
        "{RAKE} The target must succeed on a DC 11 Constitution saving throw or be paralyzed for 1 minute. It can repeat the saving throw at the end of each of its turns."
    );
    armed("", &[("Sting", &numbing)]).holds(
        "otter",
        &["rider: (save: Constitution, dc: 11, condition: Paralyzed, turns: 10, save_ends: true)"],
    );
    let coil =
        format!("{NIP} The target is grappled (escape DC 14), and is restrained until it escapes.");
    armed("", &[("Coil", &coil)]).holds(
        "otter",
        &[
            "save: Strength, dc: 14, condition: Restrained, save_ends: true, automatic: true",
            "\"part of Coil\"",
        ],
    );
}

#[test]
fn spells_and_legendary_actions_are_played_and_the_rest_are_named() {
    let spells = "It is a 5th-level spellcaster. It casts by Wisdom (spell save DC 13, +5 to hit with spell attacks).\n\
        Cantrips (at will): fire bolt, light\n1st level (4 slots): shield of faith\n3rd level (2 slots): fireball, fly";
    let yard = Yard::imported(otter(json!({
        "special_abilities": [{"name": "Spellcasting", "desc": spells}],
        "legendary_desc": "It can take 2 legendary actions.",
        "legendary_actions": [{"name": "Snap (Costs 2 Actions)", "desc": "It makes one nip attack."}, {"name": "Dive", "desc": "It swims."}],
    })));
    yard.holds("otter", &[
        "kind: Piercing, legendary_cost: 2",
        "legendary_actions: 2, spells: [FireBolt, ShieldOfFaith, Fireball], spell_slots: [4, 0, 2], caster_level: 5",
        r#"not_played: ["fly", "light", "Dive"]"#,
    ]);
    // Two fireballs at two targets, then the spray, and a nip in each round.
    assert!((damage_a_round(&yard) - ((56.0 + 56.0 + 28.0) / 3.0 + 8.5)).abs() < 1e-9);
}

#[test]
fn odd_but_clear_fields_are_read() {
    let tool = NIP.replace("piercing", "bludgeoning, piercing, or slashing");
    let slip = json!({"name": "Nip", "attack_bonus": 5, "desc": NIP.replace("damage.", "damage plus 9 (Zd8) fire damage."), "damage": [
        {"damage_type": "piercing", "damage_dice": "1d10+3"}, {"damage_type": "fire", "damage_dice": "2d8"},
    ]});
    let casters = json!([
        {"name": "Innate Spellcasting", "desc": "It casts by Charisma (spell save DC 11).\n1/day: web"},
        {"name": "Spellcasting", "desc": "It casts by Wisdom (spell save DC 18).\nCantrips (at will): sacred flame"},
    ]);
    for (changes, held) in [
        (json!({"challenge_rating": "—"}), "pack_tactics: true, proficient_saves: 1"),
        (
            json!({"damage_resistances": "cold, fire", "damage_immunities": ""}),
            "resistances: [Cold, Fire]",
        ),
        (
            json!({"damage_immunities": "piercing from nonmagical attacks"}),
            "nonmagical_immunities: [Piercing]",
        ),
        (json!({"actions": [{"name": "Tool", "desc": tool}]}), "kind: Bludgeoning"),
        (
            json!({"damage_immunities": "Poison; Poisoned, Charmed"}),
            "condition_immunities: [Poisoned]",
        ),
        (
            json!({"damage_resistances": "slashing from nonmagical attacks, fire"}),
            "resistances: [Fire]",
        ),
        (
            json!({"armor_class": "12 in human form, 16 (hide) in otter form"}),
            "AC 16 (in otter form)",
        ),
        (json!({"hit_points": "1,040 (99d20)"}), "hit_points: 1040"),
        (
            json!({"actions": [{"name": "Nip", "desc": NIP, "damage": [{"damage_dice": "1d10"}]}]}),
            r#"damage: "1d10+3""#,
        ),
        (json!({"lair_actions": [{"name": "Flood"}]}), r#"not_played: ["lair actions"]"#),
        (
            json!({"special_abilities": casters}),
            r#"spell_dc: 18, spell_modifier: 0, challenge_rating: 3, proficient_saves: 1, not_played: ["part of Innate Spellcasting"]"#,
        ),
        (json!({"actions": [slip.clone()]}), r#"extra: [(damage: "2d8", kind: Fire)]"#),
        (json!({"actions": [slip]}), "where the text cannot be read: Nip"),
    ] {
        Yard::imported(otter(changes)).holds("otter", &[held]);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (otter(json!({})).replace("\"name\":\"Otter\",", ""), "“name” is missing"),
        (format!("```json\n{}\n```", otter(json!({}))), "Markdown fence"),
        (otter(json!({})).replace(":60", ":NaN"), "JSON has no NaN"),
        (BLOCK.replace("Hit Points 60 (11d6 + 22)\n", ""), "“hit_points” is missing"),
        ("A shopping list".into(), "neither JSON nor a stat block"),
    ] {
        let failed = Yard::with(text).import(&[]).code(1);
        let said =
            printed(&failed).to_owned() + &String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(said.contains(cause), "{said}");
    }
}
