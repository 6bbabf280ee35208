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
    let a = "skill: 130, strength: 3, perception: 7, agility: 10, weapon: Shotgun, aim: Head";
    let fight = fight(a, "--set b.armor=CombatArmor --set rules.round_limit=1");
    // 10 AP pay for one aimed shot. 130 − 40 − (4 + 20 − 10) − 20 + 20 + 4 × (14 − 10).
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
    // 100 − 5 + 12 × (2 × 3 − 10) − 25.
    assert_eq!(step(blind[0], "d100")["operands"]["hit_chance"], 22);
}

fn hit_percent(inputs: &str) -> f64 {
    (real(&crate::json(&format!("calc fallout-classic-hit {inputs}"))["value"]) * 100.0).round()
}

fn hit_chance(attack: &Value) -> i64 {
    whole(&step(attack, "d100")["operands"]["hit_chance"])
}

#[test]
fn a_hex_too_far_costs_a_blind_shooter_12_and_a_hex_to_spare_still_gives_4() {
    for rules in ["default", "engine", "fallout1"] {
        // Perception stops at 1. 130 − 5 − 12 × (10 − 2) − 25.
        assert_eq!(hit_percent(&format!("skill=130 perception=5 blind=true --rules {rules}")), 4.0);
    }
    // 80 − 5 + 4 × (4 × 3 − 10) − 25.
    assert_eq!(hit_percent("skill=80 perception=8 class=LongRangeGun blind=true"), 58.0);
    assert_eq!(hit_percent("skill=80 class=OneHanded blind=true"), 50.0);
}

#[test]
fn only_fallout_2s_player_has_less_perception_for_range() {
    for (inputs, expected) in [
        // 60 − 5 + 4 × (2 × 8 − 10), and then with 2 × 6.
        ("", 79.0),
        ("player=true", 63.0),
        ("player=true --rules fallout1", 79.0),
        // 4 × 6 − 10 = 14 hexes to spare, and at 1 hex 23, which the whole Perception caps at 16.
        ("player=true class=LongRangeGun agility=10 ac=50", 56.0),
        ("player=true class=LongRangeGun agility=10 ac=50 --set rules.distance=1", 64.0),
    ] {
        assert_eq!(hit_percent(&format!("skill=60 perception=8 {inputs}")), expected, "{inputs}");
    }
    for (player, expected, whose) in
        [(false, 80, "Fallout 1 and for non-players"), (true, 64, "Fallout 2's player")]
    {
        let a = format!("skill: 60, perception: 8, weapon: Pistol10mmAp, player: {player}");
        let fight = fight(&a, "--set rules.round_limit=1");
        assert_eq!(hit_chance(attacks(&fight)[0]), expected);
        says(attacks(&fight)[0], "published", whose);
    }
}

#[test]
fn an_accurate_weapon_adds_20() {
    let first = |weapon: &str, flags: &str| {
        let flags = format!("--set rules.round_limit=1 {flags}");
        hit_chance(attacks(&fight(&format!("skill: 50, weapon: {weapon}"), &flags))[0])
    };
    // The shell's −10 cancels Agility 4, but only 6 of that and 7 AP. Fallout 1 has neither.
    assert_eq!(first("Shotgun", ""), 50 + 20);
    assert_eq!(first("Shotgun", "--rules engine"), 50 + 20 - 1);
    assert_eq!(first("Shotgun", "--rules fallout1"), 50 + 20 - 4);
    assert_eq!(first("Custom(min_damage: 1, max_damage: 1, ap: 5, accurate: true)", ""), 66);
    assert_eq!(hit_percent("skill=50 accurate=true"), 65.0);
}

#[test]
fn power_armor_adds_strength_for_weapons_and_melee_but_not_for_hit_points() {
    // The hammer needs 6, and does at most 14 and max(1, Strength − 5).
    for (strength, armor, missing, most) in [
        (1, "CombatArmor", 5, 15),
        (1, "PowerArmor", 2, 15),
        (1, "AdvancedPowerArmor", 1, 15),
        (5, "PowerArmor", 0, 17),
        (8, "AdvancedPowerArmor", 0, 19),
        (5, "Custom(strength_bonus: 2)", 0, 16),
    ] {
        let skill = 90 + 20 * missing;
        let a =
            format!("strength: {strength}, skill: {skill}, weapon: Sledgehammer, armor: {armor}");
        let fight = fight(&a, "--set rules.round_limit=3");
        assert_eq!(hit_chance(attacks(&fight)[0]), 90 - 4, "{a}");
        assert_eq!(step(hits(&fight)[0], "damage-roll")["operands"]["max"], most, "{a}");
        assert_eq!(fight["a"]["health"], 15 + strength + 10);
    }
}

/// What each side's first attack of each of two rounds loses to the target's AP. A goes first and
/// leaves 10 − 4 − 4 = 2, and B leaves 7 − 4 = 3.
fn lost_to_ap(flags: &str) -> Vec<i64> {
    let a = "agility: 10, skill: 0, weapon: Custom(min_damage: 0, max_damage: 0, ap: 4)";
    let fight = fight(a, &format!("--set rules.round_limit=2 {flags}"));
    let lost = |round: i64, side: &str, agility: i64| {
        let is_it = |it: &&Value| it["round"] == round && it["side"] == side && it["damage"] == 0;
        -whole(&step(events(&fight).iter().find(is_it).unwrap(), "armor-class")["result"]) - agility
    };
    vec![lost(1, "a", 4), lost(1, "b", 10), lost(2, "a", 4), lost(2, "b", 10)]
}

#[test]
fn unspent_ap_are_armor_and_each_game_refills_them_at_its_own_time() {
    assert_eq!(lost_to_ap(""), [0, 0, 0, 0]);
    assert_eq!(lost_to_ap("--rules engine"), [7, 2, 7, 2]);
    assert_eq!(lost_to_ap("--rules fallout1"), [0, 2, 3, 2]);
    assert_eq!(hit_percent("skill=80 target_ap=10"), 65.0);
}

#[test]
fn a_lost_turn_leaves_every_ap_as_armor_and_standing_up_spends_some() {
    // B goes first, so A attacks what B has left of 7: 3 after a shot, and 0 after standing up too.
    for (zone, effect, left) in [("RightArm", "LoseTurn", 7), ("Legs", "KnockDown", 0)] {
        let a = format!(
            "skill: 200, perception: 1, luck: 1, agility: 1, aim: {zone}, perks: (slayer: true),
            weapon: Custom(class: OneHanded, min_damage: 0, max_damage: 0, ap: 4)"
        );
        let play =
            |seed| fight(&a, &format!("--seed {seed} --rules engine --set rules.round_limit=2"));
        let fight = (0..300).map(play).find(|it| effects(attacks(it)[0]) == [effect]).unwrap();
        let results = attacks(&fight).into_iter().map(|it| &step(it, "armor-class")["result"]);
        assert_eq!(Vec::from_iter(results), [200 - 4 - 3, 200 - 4 - left]);
    }
}

#[test]
fn fallout_1_ignores_ammo_and_the_games_stop_dr_at_90() {
    let hollow_point = "roll=10 dt=5 dr=40 ammo_dr=25 ammo_multiplier=2";
    for (inputs, rules, expected) in [
        // 20 − 5 = 15, less 65%; and 10 − 5 = 5, less 40%.
        (hollow_point, "engine", 6),
        (hollow_point, "fallout1", 3),
        ("roll=10 dt=5 dr=40 ammo_dr=25 ammo_divisor=2 bypassed=true", "fallout1", 10),
        ("roll=100 dr=100", "default", 0),
        ("roll=100 dr=100", "engine", 10),
        ("roll=100 dr=100 ammo_dr=5", "engine", 5),
        ("roll=100 dr=100 bypassed=true", "engine", 82),
    ] {
        let line = format!("calc fallout-classic-damage {inputs} --rules {rules}");
        assert_eq!(crate::json(&line)["value"], expected, "{line}");
    }
    assert_eq!(hit_percent("skill=80 ac=20 ammo_ac=-10 --rules fallout1"), 55.0);
}

#[test]
fn the_order_is_the_games_and_the_coin_is_ours() {
    let tied =
        fight("skill: 0, weapon: Fists, perception: 1, luck: 3", "--set rules.round_limit=1");
    says(&events(&tied)[0], "published", "game rule from round 2");
    says(&events(&tied)[0], "house", "a coin");
}
