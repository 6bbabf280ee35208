use serde_json::Value;

use super::{attacks, events, says, some, whole};
use crate::fails;

fn fight(a: &str, b: &str, flags: &str) -> Value {
    super::fight("D12", a, b, flags)
}

fn needing_first_aid(fight: &Value) -> Vec<&Value> {
    events(fight).iter().filter(|it| it["kind"] == "first-aid").map(|it| &it["side"]).collect()
}

#[test]
fn each_face_deals_the_damage_of_its_row() {
    // Full is 20 + 20 × 45% − 15 × 20% = 26, and an 11 deals (26 + 20) × 115% = 52.9.
    let expected = [10, 10, 10, 15, 15, 15, 15, 25, 25, 25, 55, 55];
    let (a, b) =
        ("rank: Leader, attack_bonus: 23, crit_bonus: 15", "rank: Veteran, defense_bonus: 17");
    let mut seen = [false; 12];
    for seed in 0..12 {
        for attack in attacks(&fight(a, b, &format!("--seed {seed}"))) {
            let face = whole(&attack["operands"]["roll"]) as usize - 1;
            assert_eq!(attack["damage"], expected[face]);
            seen[face] = true;
        }
    }
    assert_eq!(seen, [true; 12]);
}

#[test]
fn defense_absorbs_at_most_z_and_a_tie_is_a_reading() {
    let answer =
        crate::json("calc d12-damage roll=9 rank=leader target_rank=young defense_bonus=300");
    // 20 + 20 × 20% − 10 = 14.
    assert_eq!(answer["value"], 15);
    says(&crate::json("calc d12-damage roll=1 rank=veteran target_rank=young"), "reading", "7.5");
}

#[test]
fn a_fight_to_the_death_empties_one_bar_whatever_the_script() {
    let fight = fight("rank: Leader", "rank: Young, health: 10", "--set rules.scripted_winner=B");
    assert_eq!((fight["winner"].as_str(), whole(&fight["b"]["health"])), (Some("a"), 0));
    assert!(needing_first_aid(&fight).is_empty());
}

#[test]
fn a_quest_ends_as_a_bar_reaches_50_and_that_side_needs_first_aid() {
    // Any roll up to 10 deals exactly 5.
    let flags = "--set rules.mode=Quest --set rules.first=A";
    let fight = fight("rank: Adolescent", "rank: Leader, health: 55", flags);
    assert_eq!((attacks(&fight).len(), whole(&fight["b"]["health"])), (1, 50));
    assert_eq!(fight["winner"], "a");
    assert_eq!(needing_first_aid(&fight), ["b"]);
}

#[test]
fn a_scripted_winner_wins_from_the_lower_bar_and_still_needs_first_aid() {
    let flags = "--set rules.mode=Quest --set rules.scripted_winner=B";
    let won = fight("rank: Leader", "rank: Adolescent, health: 55", flags);
    assert_eq!(won["winner"], "b");
    assert_eq!(needing_first_aid(&won), ["b"]);
    says(events(&won).last().unwrap(), "published", "whatever health is left");

    let short = format!("{flags} --set rules.round_limit=1");
    assert_eq!(fight("rank: Young", "rank: Young", &short)["winner"], "b");
}

#[test]
fn wounded_bars_can_end_a_quest_before_a_roll() {
    let fight =
        fight("rank: Young, health: 50", "rank: Young, health: 20", "--set rules.mode=Quest");
    assert!(fight["winner"].is_null());
    assert_eq!(needing_first_aid(&fight), ["a", "b"]);
}

#[test]
fn the_named_side_starts_and_then_they_take_turns() {
    for (first, order) in [("A", ["a", "b"]), ("B", ["b", "a"])] {
        let fight = fight("rank: Young", "rank: Young", &format!("--set rules.first={first}"));
        let rolls = some(events(&fight).iter().filter(|it| it["kind"] == "d12"));
        for (nth, roll) in rolls.into_iter().enumerate() {
            assert!(roll["side"] == order[nth % 2] && roll["round"] == nth / 2 + 1);
        }
    }
}

#[test]
fn a_critical_bonus_comes_in_fives() {
    fails("fight young-wolf.ron veteran-wolf.ron --set a.crit_bonus=12", 1, "not a multiple of 5");
}
