use serde_json::{Value, json};

use super::{loadout, near, says, step};
use crate::{fails, json};

/// DPR 31, at +7.
const ELEMENTAL: &str = r#"hit_points: 90, armor_class: 15,
    attacks: [(name: "Slam", count: 2, bonus: 7, damage: "3d6+5", kind: Bludgeoning)]"#;

fn rate(more: &str) -> Value {
    let file = loadout("Dnd5e", &format!("{ELEMENTAL}, {more}"));
    json(&format!("rate {}", file.path().display()))
}

#[test]
fn the_published_example_rates_1610_beside_its_listed_1800() {
    let rating = rate("nonmagical_weapons: Resistant, challenge_rating: 5");
    assert_eq!(rating["profile"], json!({"hp": 135.0, "ac": 15.0, "dpr": 31.0, "attack": 7.0}));
    for (key, expected) in [
        ("xp", 1609.615),
        ("exponential_xp", 1757.633),
        ("cr", 4.728),
        ("effective_hp", 206.088),
        ("effective_damage", 32.683),
        ("listed_cr", 5.0),
        ("listed_xp", 1800.0),
    ] {
        near(&rating[key], expected, 0.001);
    }
}

#[test]
fn traits_adjust_hit_points_by_band_and_armor_class() {
    for (traits, hp, ac) in [
        // Unlisted, the first rating is 1,073 XP: under CR 4.
        ("nonmagical_weapons: Resistant", 180.0, 15.0),
        ("resistances: [Fire, Cold, Acid], challenge_rating: 11", 112.5, 15.0),
        ("resistances: [Fire, Cold, Psychic]", 90.0, 15.0),
        ("nonmagical_weapons: Immune, challenge_rating: 10", 180.0, 15.0),
        ("immunities: [Fire, Cold, Poison], challenge_rating: 17", 112.5, 15.0),
        ("legendary_resistance: 3, challenge_rating: 5", 150.0, 15.0),
        ("regeneration: 10, magic_resistance: true", 120.0, 17.0),
        ("proficient_saves: 2", 90.0, 15.0),
        ("proficient_saves: 3", 90.0, 17.0),
        ("proficient_saves: 5", 90.0, 19.0),
    ] {
        let profile = &rate(traits)["profile"];
        assert_eq!([&profile["hp"], &profile["ac"]], [hp, ac], "{traits}");
    }
}

#[test]
fn what_the_guide_leaves_open_is_a_reading() {
    let rating =
        rate("nonmagical_weapons: Resistant, immunities: [Fire, Cold, Acid], regeneration: 5");
    says(&rating, "reading", "immunities: HP 90 × factor 2");
    says(&rating, "reading", "HP 180 + 3 × regeneration 5");
}

#[test]
fn an_area_counts_twice_and_a_save_as_dc_less_8() {
    let breath = r#"powers: [(name: "Breath", save: Dexterity, dc: 13, damage: "8d6", kind: Fire, recharge: 5, area: true)]"#;
    let profile = &rate(breath)["profile"];
    near(&profile["dpr"], (56.0 + 62.0) / 3.0, 1e-9);
    near(&profile["attack"], (56.0 * 5.0 + 62.0 * 7.0) / 118.0, 1e-9);
}

#[test]
fn xp_stops_at_0_and_the_working_says_so() {
    let answer = json("calc monster-xp hp=52 dpr=1 ac=0 attack=0");
    assert_eq!(answer["value"], 0);
    near(&step(&answer, "xp")["result"], -2.0, 1e-9);
    says(&answer, "published", "−2 is raised to 0");
}

#[test]
fn a_budget_sums_thresholds_raised_by_items_and_a_short_day() {
    let plain = json("encounter --party 3,3,3,2");
    assert_eq!(
        plain["budgets"],
        json!({"easy": 275.0, "medium": 550.0, "hard": 825.0, "deadly": 1400.0})
    );
    assert!(plain["difficulty"].is_null());
    let raised = json("encounter --party 5,1 --attack 1,0 --defense 2,0 --damage 3 --encounters 2");
    near(&raised["budgets"]["medium"], (500.0 * 1.323 + 50.0 * 1.203) * 1.2, 1e-9);
}

#[test]
fn the_multiplier_follows_both_head_counts() {
    let rows = [
        (1, 1.0),
        (2, 1.5),
        (3, 2.0),
        (6, 2.0),
        (7, 2.5),
        (10, 2.5),
        (11, 3.0),
        (14, 3.0),
        (15, 4.0),
    ];
    let multiplier = |party, count| {
        json(&format!("encounter --party {party} xp=10:{count}"))["multiplier"].clone()
    };
    for (count, expected) in rows {
        assert_eq!(multiplier("1,1,1", count), expected);
    }
    assert_eq!(
        [multiplier("1,1", 15), multiplier("1,1,1,1,1", 1), multiplier("1,1,1,1,1,1", 1)],
        [5.0, 1.0, 0.5]
    );
}

#[test]
fn the_difficulty_is_the_highest_budget_reached() {
    for (monsters, expected) in [
        ("xp=274", "trivial"),
        ("xp=275", "easy"),
        ("cr=1/4:4", "easy"),
        ("xp=824", "medium"),
        ("cr=1 cr=1/2:3", "hard"),
        ("cr=5", "deadly"),
    ] {
        assert_eq!(json(&format!("encounter --party 3,3,3,2 {monsters}"))["difficulty"], expected);
    }
}

#[test]
fn a_monster_counts_as_listed_unless_it_is_to_be_rated() {
    let file = loadout("Dnd5e", &format!("{ELEMENTAL}, challenge_rating: 5"));
    let xp = |flag| {
        json(&format!("encounter --party 5 {}:2 {flag}", file.path().display()))["xp"].clone()
    };
    near(&xp(""), 3600.0, 0.0);
    near(&xp("--rated"), 2.0 * 90.0 * 31.0 / 4.0 * 20.0 / 13.0, 1e-9);
}

#[test]
fn bad_input_is_refused() {
    fails("rate knight.ron", 1, "takes only dnd5e");
    fails("encounter --party 5,5,5 --attack 1,2", 2, "one for each of its 3");
    fails("encounter --party 5 cr=31", 1, "cr=31");
    fails("encounter --party 5 cr=1:0", 1, "cr=1:0");
}
