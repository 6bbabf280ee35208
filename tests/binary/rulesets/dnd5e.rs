use serde_json::Value;

use super::{attacks, events, hits, mean, near, real, says, some, step, whole};

/// The target has AC 15, no save bonus and no attacks.
fn fight(a: &str, target: &str, rounds: u32) -> Value {
    let a = format!("hit_points: 10, armor_class: 10, initiative: 40, {a}");
    let b = format!("hit_points: 10000, armor_class: 15, {target}");
    super::fight("Dnd5e", &a, &b, &format!("--set rules.round_limit={rounds}"))
}

fn sword(fields: &str) -> String {
    format!(r#"attacks: [(name: "Sword", count: 10, kind: Slashing, {fields})]"#)
}

fn blast(fields: &str) -> String {
    format!(r#"powers: [(name: "Blast", save: Dexterity, damage: "15", kind: Fire, {fields})]"#)
}

fn d20(event: &Value) -> i64 {
    whole(&step(event, "d20")["result"])
}

fn column<'a>(events: Vec<&'a Value>, key: &str) -> Vec<&'a Value> {
    events.into_iter().map(|event| &event[key]).collect()
}

#[test]
fn an_attack_hits_from_the_armor_class_and_a_20_doubles_only_the_dice() {
    for (bonus, least) in [(4, 11), (40, 2), (-20, 20)] {
        let fight = fight(&sword(&format!(r#"bonus: {bonus}, damage: "2к1 + 3""#)), "", 15);
        let faces = Vec::from_iter(attacks(&fight).into_iter().map(d20));
        assert!([least - 1, least, 20].iter().all(|face| faces.contains(face)), "{faces:?}");
        for attack in attacks(&fight) {
            let expected = match d20(attack) {
                20 => 7,
                roll if roll >= least => 5,
                _ => 0,
            };
            assert_eq!(attack["damage"], expected);
        }
    }
}

#[test]
fn advantage_and_disadvantage_take_one_of_two_dice() {
    for (edge, expected) in [("Normal", 10.5), ("Advantage", 13.825), ("Disadvantage", 7.175)] {
        let a = format!("attack_roll: {edge}, {}", sword(r#"bonus: 0, damage: "1""#));
        // The standard error is at most 0.29.
        near(
            &mean(attacks(&fight(&a, "", 40)).into_iter().map(|it| d20(it) as f64)),
            expected,
            1.0,
        );
    }
}

#[test]
fn each_kind_is_halved_doubled_or_cancelled() {
    for (magical, target, expected) in [
        (false, "", 7 + 5),
        (false, "resistances: [Slashing, Fire]", 3 + 2),
        (false, "vulnerabilities: [Fire], immunities: [Slashing]", 10),
        (false, "resistances: [Fire], vulnerabilities: [Fire]", 7 + 4),
        (false, "nonmagical_weapons: Resistant, resistances: [Slashing]", 3 + 5),
        (false, "nonmagical_weapons: Immune", 5),
        (true, "nonmagical_weapons: Immune", 7 + 5),
    ] {
        let a = sword(&format!(
            r#"bonus: 20, damage: "7", extra: [(damage: "5", kind: Fire)], magical: {magical}"#
        ));
        assert_eq!(hits(&fight(&a, target, 1))[0]["damage"], expected, "{target}");
    }
    assert_eq!(fight(&sword(r#"bonus: 20, damage: "d4-9""#), "", 1)["b"]["health"], 10000);
}

#[test]
fn a_save_halves_or_negates_a_power() {
    for (on_save, saved) in [("Half", 7), ("Negated", 0)] {
        let fight = fight(
            &blast(&format!("dc: 14, on_save: {on_save}")),
            "saves: (dexterity: 3, wisdom: 9)",
            60,
        );
        for power in attacks(&fight) {
            assert_eq!(power["damage"], if d20(power) >= 11 { saved } else { 15 });
        }
    }
    let mixed = fight(&blast(r#"dc: 1, extra: [(damage: "5", kind: Cold)]"#), "", 1);
    says(attacks(&mixed)[0], "reading", "5 / 2 = 2.5, rounded down is 2");
}

#[test]
fn magic_resistance_meets_only_magic() {
    for (magical, expected) in [(true, 13.825), (false, 10.5)] {
        let fight =
            fight(&blast(&format!("dc: 10, magical: {magical}")), "magic_resistance: true", 400);
        near(&mean(attacks(&fight).into_iter().map(|it| d20(it) as f64)), expected, 1.0);
    }
}

#[test]
fn legendary_resistance_and_uses_run_out() {
    let fight = fight(&blast("dc: 40, uses: 3"), "legendary_resistance: 2", 5);
    assert_eq!(column(attacks(&fight), "damage"), [7, 7, 15]);
}

#[test]
fn a_spent_power_returns_on_its_recharge_roll() {
    let fight = fight(&blast("dc: 40, recharge: 5"), "", 40);
    let rolls = some(events(&fight).iter().filter(|it| it["kind"] == "recharge"));
    let ready = rolls.iter().filter(|it| real(&step(it, "recharge")["operands"]["roll"]) >= 5.0);
    assert_eq!(rolls.len(), 39);
    assert_eq!(column(attacks(&fight), "round")[1..], column(some(ready.copied()), "round"));
}

#[test]
fn a_power_replaces_the_attacks_only_if_it_does_more_to_this_target() {
    // The attacks are worth 10 × 50% × 2 = 10, and the power 15, or 7 if it is resisted.
    let a = format!("{}, {}", sword(r#"bonus: 4, damage: "2""#), blast("dc: 40"));
    assert_eq!(column(attacks(&fight(&a, "", 1)), "kind"), ["power"]);
    assert_eq!(attacks(&fight(&a, "resistances: [Fire]", 1)).len(), 10);
}

#[test]
fn regeneration_stops_at_the_maximum_and_raises_no_one() {
    let healed =
        |target, rounds| fight(&blast("dc: 40, uses: 1"), target, rounds)["b"]["health"].clone();
    assert_eq!([1, 2].map(|rounds| healed("regeneration: 10", rounds)), [9995, 10000]);
    assert_eq!(healed("regeneration: 100, start_hit_points: 15", 2), 0);
}
