use std::collections::BTreeSet;

use serde_json::Value;

use super::{attacks, critical_percent, damages, events, hits, loadout, near, says};

const DUMMY: &str = "level: 50, endurance: 10, skill: 0, hit_chance: 0, weapon: Pistol9mm";
const BEST: &str = "luck: 10, vats: true, armor: UlyssesDuster, headgear: FirstReconBeret,
    perks: [Finesse, BuiltToDestroy, LightTouch, LaserCommander, SetLasersForFun, SetLasersForFun]";

fn fight(a: &str, flags: &str) -> Value {
    super::fight("NewVegas", &format!("skill: 80, hit_chance: 95, {a}"), DUMMY, flags)
}

fn first_hit(a: &str, flags: &str) -> Value {
    hits(&fight(a, &format!("--set rules.round_limit=2 {flags}")))[0].clone()
}

fn percent(a: &str, flags: &str) -> f64 {
    critical_percent(&first_hit(a, flags))
}

#[test]
fn the_published_builds_reach_their_totals() {
    for (weapon, total) in [
        ("LaserPistol", 53.0),
        ("PlasmaPistol", 43.0),
        ("Pistol9mm", 39.0),
        ("ShoulderMountedMachineGun", 11.0),
    ] {
        let build = format!("{BEST}, weapon: {weapon}");
        assert_eq!(percent(&build, ""), total, "{weapon}");
        assert_eq!(percent(&build, "--rules engine"), total - 1.0, "{weapon}");
    }
    let ratslayer = "luck: 10, weapon: Ratslayer, headgear: FirstReconBeret, perks: [Finesse]";
    assert_eq!(percent(ratslayer, ""), 100.0);
}

#[test]
fn each_bonus_falls_before_or_after_the_multiplier() {
    // Luck 5 with a ×2 laser has 10%.
    for (gear, added) in [
        ("perks: [LuckImplant, IntenseTraining, MeatOfChampions, LuckyShades]", 8.0),
        ("armor: NaughtyNightwear", 2.0),
        ("perks: [Finesse]", 10.0),
        ("perks: [BuiltToDestroy]", 6.0),
        ("headgear: FirstReconBeret", 10.0),
        ("headgear: SaltUponWoundsHelmet", 4.0),
        ("headgear: MarkedBeastFaceHelmet", 4.0),
        ("armor: UlyssesDuster", 10.0),
        ("armor: EliteRiotGear", 10.0),
        ("armor: JoshuaGrahamsArmor", 6.0),
        ("armor: ArmorOfThe87thTribe", 6.0),
        ("perks: [TruePoliceStories]", 10.0),
        ("perks: [TruePoliceStories, Comprehension]", 20.0),
        ("perks: [LightTouch]", 5.0),
        ("perks: [LaserCommander]", 10.0),
        ("perks: [SetLasersForFun]", 2.0),
        ("vats: true", 6.0),
    ] {
        assert_eq!(percent(&format!("luck: 5, weapon: Aer14, {gear}"), ""), 10.0 + added, "{gear}");
    }
    assert_eq!(percent("luck: 9, weapon: Aer14, perks: [LuckImplant, LuckyShades]", ""), 20.0);
}

#[test]
fn the_calculation_says_which_bonuses_applied_and_why_the_others_did_not() {
    let a = "luck: 5, weapon: PlasmaPistol, armor: T51b,
        perks: [SetLasersForFun, LaserCommander, LightTouch, Ninja, CertifiedTech, Comprehension]";
    let hit = first_hit(a, "");
    assert_eq!(critical_percent(&hit), 7.0);
    for line in [
        "Set Lasers for Fun: +2% critical chance, not multiplied",
        "Laser Commander does not apply: it needs a laser",
        "Light Touch does not apply: it needs light armor",
        "Ninja does not apply: it needs a melee or unarmed attack",
        "Certified Tech does not apply: it needs a robot",
        "Comprehension does not apply: it needs True Police Stories",
    ] {
        says(&hit, "published", line);
    }
    says(&hit, "house", "T-51b power armor counts as not light");
    says(&hit, "house", "Plasma pistol has multiplier 1");
    says(
        &first_hit("weapon: Aer14, perks: [LightTouch]", ""),
        "reading",
        "No armor counts as light",
    );
}

#[test]
fn the_engine_multiplies_by_ninja_and_all_but_drops_certified_tech() {
    let a = "luck: 10, vats: true, weapon: Machete, perks: [Ninja, CertifiedTech]";
    let hit = first_hit(a, "--set b.robot=true");
    assert_eq!(critical_percent(&hit), 10.0 + 6.0 + 15.0 + 25.0);
    says(&hit, "reading", "Ninja: +15");
    // (10 + 5 + 0.25) × 1.15.
    assert_eq!(percent(a, "--set b.robot=true --rules engine"), 17.5375);
}

#[test]
fn damage_counts_wear_then_dr_then_dt_and_keeps_a_fifth() {
    let rifle = "luck: 10, weapon: SniperRifle, perks: [Finesse, BetterCriticals]";
    // 45 × 0.9 = 40.5, and 67.5 more if critical.
    assert_eq!(damages(&fight(rifle, "--set a.condition=76")), [41, 108]);
    assert_eq!(damages(&fight(rifle, "--set b.armor=Custom(dr:50,dt:10)")), [10, 44]);
    // 40.5 × 0.665 = 26.93, which DT 28 would stop.
    assert_eq!(
        damages(&fight(rifle, "--set a.condition=25 --set b.armor=RemnantsPowerArmor")),
        [5, 66]
    );
}

#[test]
fn hit_points_and_ap_follow_the_stats() {
    let fight =
        fight("level: 3, endurance: 4, agility: 7, weapon: Pistol9mm", "--set rules.round_limit=1");
    assert_eq!(fight["a"]["health"], 95 + 80 + 15);
    assert_eq!(attacks(&fight).len(), 86 / 17);
}

/// Of the 80 AP, it spends so many on each attack.
fn duellist(ap: u32, rest: &str) -> String {
    format!("skill: 100, weapon: Custom(damage: 9, critical_damage: 0, ap: {ap}), {rest}")
}

#[test]
fn where_the_fallen_stop_attacks_are_spread_over_the_round_and_a_coin_parts_ties() {
    let [a, b] = [20, 40].map(|ap| duellist(ap, "hit_chance: 0"));
    let orders = (1..=8).map(|seed| {
        let flags = format!("--rules engine --set rules.round_limit=1 --seed {seed}");
        let fight = super::fight("NewVegas", &a, &b, &flags);
        String::from_iter(events(&fight).iter().filter_map(|it| it["side"].as_str()))
    });
    // The toss, then A's at each quarter of the round and B's at each half.
    assert_eq!(BTreeSet::from_iter(orders), ["aaabaab", "babaaba"].map(String::from).into());
}

#[test]
fn the_first_to_fall_loses_or_by_default_shoots_on() {
    for tag in ["Fallout3", "NewVegas"] {
        // Any hit kills. A has one attack and B has two, each at 50%.
        let [a, b] =
            [70, 35].map(|ap| loadout(tag, &duellist(ap, "hit_chance: 50, start_health: 1")));
        let (a, b) = (a.path().display(), b.path().display());
        for (rules, expected) in [
            // A kills 1 time in 2, and B 3 in 4.
            ("default", [0.125, 0.375, 0.5]),
            // B's first shot misses half the time. Then A wins 1 in 2 if quicker, and else 1 in 4.
            ("engine", [0.1875, 0.6875, 0.125]),
        ] {
            let line = format!("odds {a} {b} --exact --rules {rules} --set rules.round_limit=1");
            let odds = crate::json(&line);
            for (key, expected) in ["a_wins", "b_wins", "draws"].into_iter().zip(expected) {
                near(&odds[key], expected, 1e-12);
            }
        }
    }
    near(&crate::json("odds courier ranger --exact --rules engine")["draws"], 0.0, 1e-12);
    near(&crate::json("odds courier courier --exact --rules engine")["a_wins"], 0.5, 1e-12);
}
