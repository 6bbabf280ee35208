use serde_json::Value;

use super::{attacks, critical_percent, damages, hits, says};

const DUMMY: &str = "level: 50, endurance: 10, skill: 0, hit_chance: 0, weapon: Pistol10mm";

fn fight(a: &str, flags: &str) -> Value {
    super::fight("Fallout3", &format!("skill: 80, hit_chance: 95, {a}"), DUMMY, flags)
}

fn first_hit(a: &str, flags: &str) -> Value {
    hits(&fight(a, &format!("--set rules.round_limit=2 {flags}")))[0].clone()
}

#[test]
fn the_published_builds_reach_their_totals() {
    let best = "luck: 10, perks: [Finesse, SurvivalGuru, Ninja]";
    for (weapon, vats, total) in [
        ("Pistol10mm", false, 18.0),
        ("Pistol10mm", true, 33.0),
        ("BaseballBat", false, 33.0),
        ("BaseballBat", true, 48.0),
        ("Ripper", true, 0.0),
    ] {
        for flags in ["", "--rules engine"] {
            let hit = first_hit(&format!("{best}, weapon: {weapon}, vats: {vats}"), flags);
            assert_eq!(critical_percent(&hit), total, "{weapon}");
        }
    }
    assert_eq!(
        critical_percent(&first_hit("luck: 5, weapon: SniperRifle, condition: 50", "")),
        12.5
    );
}

#[test]
fn every_listed_weapon_has_its_multiplier() {
    let rows = [
        (0.0, "Ripper SawedOffShotgun TheKneecapper Grenade Mine HeavyAreaWeapon"),
        (1.0, "Pistol10mm HuntingRifle"),
        (2.0, "LincolnsRepeater PlasmaRifle"),
        (2.5, "A321PlasmaRifle DartGun"),
        (3.0, "VictoryRifle RailwayRifle VampiresEdge OccamsRazor CombatKnife"),
        (4.0, "Stabhappy"),
        (5.0, "DeathclawGauntlet SniperRifle ReservistsRifle LeverActionRifle BackwaterRifle"),
        (100.0, "AlienBlaster Firelance"),
    ];
    for (multiplier, weapons) in rows {
        for weapon in weapons.split(' ') {
            let hit = first_hit(&format!("luck: 1, weapon: {weapon}"), "");
            assert_eq!(critical_percent(&hit), multiplier, "{weapon}");
            says(&hit, "published", "has multiplier");
        }
    }
}

#[test]
fn vats_is_added_last_or_multiplied() {
    let a = "luck: 5, weapon: SniperRifle, condition: 50, vats: true";
    assert_eq!(critical_percent(&first_hit(a, "")), 27.5);
    assert_eq!(critical_percent(&first_hit(a, "--set rules.vats=BeforeMultiplier")), 50.0);
}

#[test]
fn the_calculation_says_what_applied_and_whose_the_figures_are() {
    let hit = first_hit("weapon: VictoryRifle, perks: [Finesse, Ninja]", "");
    says(&hit, "published", "Finesse: +5");
    says(&hit, "published", "Ninja does not apply: it needs a melee or unarmed attack");
    says(&hit, "house", "Victory rifle has damage");
    let custom = first_hit("weapon: Custom(damage: 1, critical_damage: 1, ap: 30)", "");
    says(&custom, "house", "has multiplier");
}

#[test]
fn damage_counts_skill_condition_criticals_and_dr() {
    // 40 × 0.9 × 0.83 = 29.88, and 60 more if critical; then 50% DR.
    let gun = "luck: 10, weapon: SniperRifle, condition: 50, perks: [BetterCriticals]";
    assert_eq!(damages(&fight(gun, "--set b.armor=T51b")), [15, 45]);
    // 100 × 0.9 × 0.75 + 7 / 2 = 71, and 29 more if critical; DR stops at 85%.
    let club = "luck: 10, strength: 7, condition: 50,
        weapon: Custom(class: HandToHand, damage: 100, critical_damage: 29, multiplier: 5, ap: 30)";
    assert_eq!(damages(&fight(club, "--set b.armor=Custom(dr:99)")), [11, 15]);
}

#[test]
fn ap_pay_for_whole_attacks_and_at_least_one() {
    let round = |a| fight(a, "--set rules.round_limit=1");
    // 38 AP each, out of 75 and 77.
    assert_eq!(attacks(&round("agility: 5, weapon: SniperRifle")).len(), 1);
    assert_eq!(attacks(&round("agility: 6, weapon: SniperRifle")).len(), 2);
    let slow =
        round("level: 3, endurance: 4, weapon: Custom(damage: 1, critical_damage: 1, ap: 200)");
    assert_eq!(attacks(&slow).len(), 1);
    assert_eq!(slow["a"]["health"], 90 + 80 + 30);
}
