use serde_json::Value;

use super::{attacks, events, hits, mean, near, real, roll, says, some, step, steps};

const DUMMY: &str =
    r#"health: 1000000, attacks: [(name: "Twig", skill: 50, power: 0, kind: Blunt)]"#;

/// 300 rounds against a target that does no harm.
fn fight(own: &str, attack: &str, target: &str) -> Value {
    let a =
        format!(r#"health: 1, attacks: [(name: "It", power: 100, kind: Fire, {attack})], {own}"#);
    super::fight("Layers", &a, &format!("{DUMMY}, {target}"), "--set rules.round_limit=300")
}

#[test]
fn a_degree_is_the_gap_between_skill_and_threshold() {
    let fight = fight(
        "talent: 0.5, critical_success: 25",
        "skill: 90",
        "evasion: 15, critical_failure: -5",
    );
    let (mut successes, mut failures) = (0, 0);
    for attack in attacks(&fight) {
        let check = roll(attack, "hit").unwrap();
        near(&check["chance"], 0.905, 1e-12);
        let extra =
            if attack["tone"] == "critical" || attack["tone"] == "fumble" { 2.0 } else { 0.0 };
        let rolled = real(&check["roll"]);
        if (0.4..=0.6).contains(&rolled) {
            // From skill 45 to 55 the curve rises 2% a point.
            let threshold = 45.0 + (rolled - 0.4) * 50.0;
            near(&step(attack, "success")["result"], (75.0 - threshold) / 10.0 + extra + 0.5, 1e-9);
            successes += 1;
        } else if rolled > 0.905 && rolled < 0.963 {
            // The threshold is under 85, so the least degree applies, and no talent.
            near(&step(attack, "failure")["result"], 1.0 + extra, 1e-9);
            failures += 1;
        }
    }
    assert!(successes > 0 && failures > 0);
}

#[test]
fn good_strike_is_for_melee_and_good_shot_for_ranged() {
    let cases = [
        ("good_strike", "Melee", true),
        ("good_strike", "Ranged", false),
        ("good_shot", "Ranged", true),
        ("good_shot", "Melee", false),
        ("good_shot: true, good_strike", "Spell", false),
    ];
    for (skill, style, twice) in cases {
        let fight = fight(
            &format!("critical_success: -5, {skill}: true"),
            &format!("skill: 200, style: {style}"),
            "",
        );
        let swings = hits(&fight).into_iter().map(|hit| real(&step(hit, "swing")["result"]));
        // The higher of two has a mean of 1.119. The standard error is 0.012.
        near(&mean(swings), if twice { 1.119 } else { 1.0 }, 0.04);
    }
}

#[test]
fn a_critical_spell_meets_each_layer_then_resistance_then_the_zone() {
    let target = r#"resistances: {Fire: 2}, armor: [
        (name: "Ward", source: Ward, hardness: 3, protection: (head: 10), versus: {Fire: 2}),
        (name: "Helm", hardness: 1, protection: (head: 24)),
        (name: "Mail", protection: (torso: 99))]"#;
    let spell = "skill: 200, style: Spell, penetration: 2, intensity: 1, critical_success: 45";
    let fight = fight("aim: Head, critical_success: 50", spell, target);
    for hit in hits(&fight) {
        // (150 − 10 × 2 − 24 / 2) / 2 × 1.5 = 88.5.
        assert!(hit["tone"] == "critical" && hit["damage"] == 89, "{hit:#}");
    }
    says(hits(&fight)[0], "house", "1 / 2^(resistance 2 − intensity 1)");
}

#[test]
fn without_an_aim_any_zone_is_struck() {
    let fight = fight("critical_success: 95", "skill: 200", "");
    let zones = [("Head", 225), ("Torso", 150), ("RightArm", 120), ("LeftArm", 120), ("Legs", 135)];
    for (zone, damage) in zones {
        let struck = some(hits(&fight).into_iter().filter(|it| it["operands"]["zone"] == zone));
        assert!(struck.iter().all(|hit| hit["damage"] == damage));
    }
}

#[test]
fn a_fumble_is_named_and_leaves_an_opening_for_one_round() {
    for (style, kind) in [("Melee", "left-open"), ("Spell", "distorted")] {
        let fight = fight("critical_failure: 45", &format!("skill: 50, style: {style}"), "");
        let fumbles = some(attacks(&fight).into_iter().filter(|it| it["tone"] == "fumble"));
        assert!(fumbles.iter().all(|it| it["kind"] == kind && steps(it, "force").is_empty()));
        for reply in some(events(&fight).iter().filter(|it| it["side"] == "b")) {
            let open = fumbles.iter().any(|it| real(&it["round"]) + 1.0 == real(&reply["round"]));
            near(&roll(reply, "hit").unwrap()["chance"], if open { 0.855 } else { 0.5 }, 1e-12);
        }
    }
}

#[test]
fn both_attack_at_once_so_both_can_fall() {
    let glass = r#"health: 1, attacks: [(name: "Axe", skill: 200, power: 50, kind: Slash)]"#;
    let fight = super::fight("Layers", glass, glass, "");
    assert_eq!(events(&fight).last().unwrap()["kind"], "both-fell");
}
