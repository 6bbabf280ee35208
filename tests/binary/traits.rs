//! The traits of `dnd5e`, each in a fight of one round whose odds are worked out by hand.
//!
//! A strikes first, at +0 against AC 11 and DC 11 against +0, so that a hit or a save is even odds.

use std::fs;

use super::json;

/// The chance that A wins. `a` and `b` are fields, and `allies` stand idle beside A.
fn chance(a: &str, (hit_points, b): (i32, &str), allies: usize, rounds: u32) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, fields: String| {
        let path = folder.path().join(format!("{name}.ron"));
        fs::write(
            &path,
            format!("Loadout(version: 1, name: \"{name}\", fighter: Dnd5e({fields}))"),
        )
        .unwrap();
        path.display().to_string()
    };
    let a = write("a", format!("hit_points: 9, armor_class: 11, initiative: 40, {a}"));
    let ally = write("c", "hit_points: 99, armor_class: 11, initiative: 15".into());
    let b = write("b", format!("hit_points: {hit_points}, armor_class: 11, initiative: -20, {b}"));
    let side = a + &format!("+{ally}").repeat(allies);
    let odds = json(&format!("odds {side} {b} --exact --set rules.round_limit={rounds}"));
    odds["a_wins"].as_f64().unwrap()
}

#[track_caller]
fn wins(a: &str, b: (i32, &str), expected: f64) {
    let found = chance(a, b, 0, 1);
    assert!((found - expected).abs() < 1e-9, "{found}, not {expected}");
}

fn jab(fields: &str) -> String {
    format!(r#"(name: "Jab", bonus: 0, damage: "1", kind: Piercing, {fields})"#)
}

fn jabs(fields: &str) -> String {
    format!("attacks: [{}]", jab(fields))
}

#[test]
fn a_critical_can_come_sooner_and_roll_more() {
    wins(&jabs("critical_from: 18").replace("bonus: 0", "bonus: -20"), (1, ""), 0.15);
    wins(&jabs(r#"critical_dice: "1d4""#), (4, ""), 0.05 * 0.5);
}

#[test]
fn a_rider_needs_a_hit_and_a_failed_save_and_is_never_doubled() {
    let rider = |damage, on_save| {
        jabs(&format!(r#"rider: (save: Wisdom, dc: 11, damage: "{damage}", on_save: {on_save})"#))
    };
    wins(&rider("10", "Negated"), (6, ""), 0.25);
    wins(&rider("10", "Half"), (6, ""), 0.5);
    wins(&rider("1d4", "Half"), (6, ""), 0.0);
}

#[test]
fn a_follow_up_needs_a_hit_or_another_target() {
    let pair = |follows| {
        format!(
            r#"attacks: [{}, (name: "Beak", bonus: 0, damage: "5", kind: Slashing, follows: {follows})]"#,
            jab("")
        )
    };
    wins(&pair("Always"), (5, ""), 0.5);
    wins(&pair("AfterHit"), (5, ""), 0.25);
    wins(&pair("AtOtherTarget"), (5, ""), 0.0);
}

#[test]
fn damage_is_added_once_a_turn_and_sneak_attack_needs_an_ally() {
    let any_hit = jabs("count: 2") + r#", once_a_turn: (damage: "10")"#;
    wins(&any_hit, (12, ""), 0.25);
    wins(&any_hit, (13, ""), 0.0);
    let sneak = |weapon| jabs(weapon) + r#", once_a_turn: (damage: "10", needs: SneakAttack)"#;
    wins(&sneak("finesse: true"), (11, ""), 0.0);
    assert!((chance(&sneak("finesse: true"), (11, ""), 1, 1) - 0.5).abs() < 1e-9);
    assert_eq!(chance(&sneak(""), (11, ""), 1, 1), 0.0);
}

#[test]
fn pack_tactics_needs_an_ally() {
    let hound = jabs("") + ", pack_tactics: true";
    wins(&hound, (1, ""), 0.5);
    assert!((chance(&hound, (1, ""), 1, 1) - 0.75).abs() < 1e-9);
}

#[test]
fn undead_fortitude_fails_against_a_critical_and_radiance() {
    let (blow, zombie) = (jabs("").replace("\"1\"", "\"6\""), (1, "undead_fortitude: true"));
    wins(&blow, zombie, 0.05 + 0.45 * 0.5);
    wins(&blow.replace("Piercing", "Radiant"), zombie, 0.5);
}

#[test]
fn regeneration_is_stopped_by_its_kind() {
    // Two hits of 1 kill only if the first one's wound stays.
    let troll = |kind| format!("regeneration: 5, regeneration_stopped_by: [{kind}]");
    assert!((chance(&jabs(""), (2, &troll("Piercing")), 0, 2) - 0.25).abs() < 1e-9);
    assert_eq!(chance(&jabs(""), (2, &troll("Fire")), 0, 2), 0.0);
}

#[test]
fn immunity_to_plain_weapons_goes_by_kind() {
    wins(&jabs(""), (1, "nonmagical_immunities: [Piercing]"), 0.0);
    wins(&jabs("magical: true"), (1, "nonmagical_immunities: [Piercing]"), 0.5);
    wins(&jabs(""), (1, "nonmagical_immunities: [Slashing]"), 0.5);
}

#[test]
fn legendary_bonus_and_extra_actions_each_give_another_attack() {
    // One other creature has a turn, so one of the three points is spent.
    wins(&(jabs("legendary_cost: 1") + ", legendary_actions: 3"), (1, ""), 0.75);
    wins(
        &format!("attacks: [{}, {}], extra_actions: 1", jab(""), jab("timing: BonusAction")),
        (1, ""),
        0.875,
    );
}

#[test]
fn prone_helps_a_melee_attack_and_hinders_a_ranged_one() {
    let trip = |more| {
        jabs(&format!("count: 2, rider: (save: Strength, dc: 11, condition: Prone), {more}"))
    };
    wins(&trip(""), (2, ""), 0.5 * (0.5 * 0.75 + 0.25));
    wins(&trip("ranged: true"), (2, ""), 0.5 * (0.5 * 0.25 + 0.25));
    wins(&trip(""), (2, "condition_immunities: [Prone]"), 0.25);
}

#[test]
fn a_melee_hit_on_the_paralyzed_is_a_critical() {
    // The die always shows 1, so the two hits deal 3 only if one of them is a critical.
    let claws = jabs("count: 2, rider: (save: Wisdom, dc: 40, condition: Paralyzed)")
        .replace("\"1\"", "\"1d1\"");
    wins(&claws, (3, ""), 0.5 * 0.75);
}

#[test]
fn a_cantrip_grows_and_a_spell_is_chosen_for_its_target() {
    // 4d10 reach 20 in 6,628 of 10,000 ways.
    wins(
        "spells: [FireBolt], caster_level: 5, spell_attack: 0",
        (20, ""),
        0.45 * 0.01 + 0.05 * 0.6628,
    );
    // From the third slot come five darts of at least 2.
    let mage = "spells: [Fireball, MagicMissile], spell_slots: [0, 0, 1]";
    wins(mage, (10, "immunities: [Fire]"), 1.0);
    wins(mage, (10, "immunities: [Fire], spells: [Shield], spell_slots: [1]"), 0.0);
}

#[test]
fn a_spell_spends_its_slot() {
    // Three darts deal 6 to 15.
    assert_eq!(chance("spells: [MagicMissile], spell_slots: [1]", (16, ""), 0, 3), 0.0);
    assert!(
        (chance("spells: [MagicMissile], spell_slots: [3]", (16, ""), 0, 3) - 1.0).abs() < 1e-9
    );
}
