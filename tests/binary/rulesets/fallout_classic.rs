use serde_json::Value;

use super::{attacks, critical_percent, events, hits, real, roll, says, some, step, steps, whole};

/// It has 7 AP, acts last and does no harm.
const DUMMY: &str =
    "level: 99, strength: 9, perception: 1, endurance: 4, agility: 4, luck: 3, skill: 0,
    weapon: Custom(class: Gun, min_damage: 0, max_damage: 0, ap: 4)";
/// Hits at 95%, and leaves the target standing for many criticals.
const FEATHER: &str =
    "skill: 300, weapon: Custom(class: OneHanded, min_damage: 0, max_damage: 0, ap: 1)";

fn fight(a: &str, flags: &str) -> Value {
    super::fight("FalloutClassic", a, DUMMY, flags)
}

fn margin(hit: &Value) -> f64 {
    ((95 - whole(&step(hit, "d100")["operands"]["roll"])) / 10) as f64
}

fn effects(hit: &Value) -> Vec<&str> {
    let listed = hit["operands"]["effects"].as_array().into_iter().flatten();
    listed.map(|effect| effect.as_str().unwrap()).collect()
}

#[test]
fn the_published_build_has_95_to_104_at_the_eyes_and_5_less_in_the_engine() {
    let build = "luck: 10, skill: 300, agility: 10, weapon: Pistol10mmAp, aim: Eyes, perks: (finesse: true, more_criticals: 2)";
    for (flags, least) in [("", 95.0), ("--rules engine", 90.0)] {
        for hit in hits(&fight(build, flags)) {
            assert_eq!(critical_percent(hit), least + margin(hit));
        }
    }
}

#[test]
fn sniper_is_a_second_check_or_replaces_the_formula() {
    let sniper = "luck: 6, skill: 300, weapon: Pistol10mmAp, perks: (sniper: true)";
    for hit in hits(&fight(sniper, "")) {
        assert_eq!(critical_percent(hit), 6.0 + margin(hit));
        let first = real(&roll(hit, "critical").unwrap()["roll"]) * 100.0 <= 6.0 + margin(hit);
        assert_eq!(roll(hit, "sniper").is_none(), first);
        assert_eq!(
            hit["tone"] == "critical",
            first || real(&roll(hit, "sniper").unwrap()["roll"]) <= 0.6
        );
    }
    for hit in hits(&fight(sniper, "--set rules.sniper=Replaces")) {
        assert_eq!((critical_percent(hit), roll(hit, "sniper")), (60.0, None));
    }
}

#[test]
fn sniper_is_for_guns_and_slayer_for_melee() {
    for (weapon, perk) in [("Fists", "sniper"), ("Shotgun", "slayer")] {
        for hit in hits(&fight(&format!("skill: 300, weapon: {weapon}, perks: ({perk}: true)"), ""))
        {
            assert_eq!((critical_percent(hit), roll(hit, "sniper")), (5.0 + margin(hit), None));
        }
    }
}

#[test]
fn finesse_costs_damage_or_in_the_engine_adds_dr() {
    for (flags, expected) in [
        // 14 − 5 = 9, less 40%; and bypassed, 14 − 1 = 13, less 8%.
        ("", 6),
        ("bypassed=true", 12),
        // 20 − 5 = 15, less 70%; and bypassed, 20 − 1 = 19, less 8%.
        ("--rules engine", 5),
        ("bypassed=true --rules engine", 18),
    ] {
        let line = format!("calc fallout-classic-damage roll=20 dt=5 dr=40 finesse=true {flags}");
        assert_eq!(crate::json(&line)["value"], expected, "{flags}");
    }
}

#[test]
fn a_shot_counts_skill_aim_armor_strength_and_range() {
    let a = "skill: 150, strength: 3, perception: 7, agility: 10, weapon: Shotgun, aim: Head";
    let fight = fight(a, "--set b.armor=CombatArmor --set rules.round_limit=1");
    // 10 AP pay for one aimed shot. 150 − 40 − (4 + 20 − 10) − 20 + 4 × (14 − 10).
    let [shot] = attacks(&fight)[..] else { panic!("{fight:#}") };
    assert_eq!(step(shot, "d100")["operands"]["hit_chance"], 92);
    says(shot, "house", "10 hexes");
    says(shot, "published", "(game rule)");
}

#[test]
fn a_weapon_of_our_own_says_so() {
    let fight = fight("skill: 100, weapon: Sledgehammer, aim: Legs", "--set rules.round_limit=1");
    says(attacks(&fight)[0], "house", "for 4 action points, and needs Strength 6");
    // 100 − 20 / 2 − 4 − 20.
    assert_eq!(step(attacks(&fight)[0], "d100")["operands"]["hit_chance"], 66);
}

/// Each cell is M and its effects. After `?` comes one that needs a d10 over that figure, for
/// Endurance 4 and Luck 3.
const TABLE: [(&str, &str); 6] = [
    ("Head", "4|4 B ?4 K|5 B ?1 K|5 B D ?1 K|6 B K ?3 blind|6 dead"),
    ("Eyes", "4 ?7 blind|4 B ?6 blind|6 B ?5 blind|6 B T blind|8 B K blind|8 dead"),
    ("Torso", "3|3 B|4 B D|4 B D|6 B K|6 dead"),
    ("LeftArm", "3|3 T|4 ?1 C|4 B C|4 B C|4 B C"),
    ("Legs", "3 D|3 D ?4 C|4 D ?1 C|4 B D C|4 B D C ?4 K|4 B K C"),
    ("Groin", "3|3 B ?1 D|3 D ?1 K|3 K|4 B D ?4 K|4 B K"),
];

fn letter(effect: &str) -> &str {
    match effect {
        "Bypass" => "B",
        "LoseTurn" => "T",
        "KnockDown" => "D",
        "KnockOut" => "K",
        "Cripple" => "C",
        "Blind" => "blind",
        _ => "dead",
    }
}

#[test]
fn every_cell_of_the_critical_table_has_its_m_and_effects() {
    for (zone, row) in TABLE {
        let (cells, mut seen) = (Vec::from_iter(row.split('|')), [false; 6]);
        for (better, bonus) in [(false, 0), (true, 20)] {
            let a = format!(
                "{FEATHER}, aim: {zone}, perks: (slayer: true, better_criticals: {better})"
            );
            let fight = fight(&a, "--set rules.round_limit=30");
            for hit in hits(&fight) {
                let severity = whole(&step(hit, "severity")["operands"]["roll"]) + bonus;
                let column = [20, 45, 70, 90, 100].iter().filter(|&&top| severity > top).count();
                let mut expected = Vec::from_iter(cells[column].split(' '));
                if let Some(at) = expected.iter().position(|it| it.starts_with('?')) {
                    let figure: i64 = expected.remove(at)[1..].parse().unwrap();
                    let befalls = whole(&step(hit, "stat-check")["operands"]["roll"]) > figure;
                    expected.truncate(at + usize::from(befalls));
                }
                assert_eq!(step(hit, "raw-damage")["operands"]["m"].to_string(), expected[0]);
                assert_eq!(Vec::from_iter(effects(hit).into_iter().map(letter)), expected[1..]);
                assert_eq!(steps(hit, "bypass").len(), usize::from(expected.contains(&"B")));
                if expected.contains(&"dead") {
                    assert!(fight["b"]["health"] == 0 && step(hit, "dead")["result"] == 0);
                }
                seen[column] = true;
            }
        }
        assert_eq!(seen, [true; 6], "{zone}");
    }
}

/// Two rounds of a fight whose first attack has exactly these effects.
fn after(zone: &str, wanted: &[&str]) -> Value {
    let a = format!(
        "skill: 80, agility: 1, aim: {zone}, perks: (slayer: true),
        weapon: Custom(class: OneHanded, min_damage: 0, max_damage: 0, ap: 4)"
    );
    let play = |seed, rounds| {
        fight(&a, &format!("--seed {seed} --set rules.round_limit={rounds} --set b.skill=90"))
    };
    play((0..300).find(|&seed| effects(attacks(&play(seed, 1))[0]) == wanted).unwrap(), 2)
}

fn replies(fight: &Value) -> Vec<&Value> {
    some(events(fight).iter().filter(|it| it["side"] == "b"))
}

#[test]
fn standing_up_costs_3_ap() {
    let fight = after("Legs", &["KnockDown"]);
    assert_eq!(replies(&fight)[0]["kind"], "stands-up");
    assert_eq!(step(replies(&fight)[1], "spend-ap")["operands"]["ap"], 7 - 3);
}

#[test]
fn a_knockout_costs_turns_and_adds_40_to_be_hit() {
    let fight = after("Groin", &["KnockOut"]);
    // (35 − 3 × 4) / 5 = 4 turns, of which this is the first.
    assert_eq!(step(replies(&fight)[0], "lost-turn")["result"], 3);
    let chances = attacks(&fight).into_iter().map(|it| &step(it, "d100")["operands"]["hit_chance"]);
    assert_eq!(Vec::from_iter(chances), [80 - 15 - 4, 95]);
    assert_eq!(step(attacks(&fight)[1], "hit-cap")["operands"]["uncut"], 101);
}

#[test]
fn an_arm_costs_a_turn_or_a_two_handed_weapon() {
    assert_eq!(step(replies(&after("RightArm", &["LoseTurn"]))[0], "lost-turn")["result"], 0);
    assert_eq!(replies(&after("RightArm", &["Cripple"]))[0]["kind"], "cannot-wield");
}

#[test]
fn blindness_takes_25_and_5_perception() {
    let a = format!("{FEATHER}, perception: 10, aim: Eyes, perks: (slayer: true)");
    let flags = "--set b.perception=8 --set b.skill=100 --set b.endurance=10";
    let fight = fight(&a, flags);
    let blind = some(replies(&fight).into_iter().filter(|it| !steps(it, "blind").is_empty()));
    // 100 − 5 + 4 × (2 × 3 − 10) − 25.
    assert_eq!(step(blind[0], "d100")["operands"]["hit_chance"], 54);
}
