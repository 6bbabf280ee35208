//! Figures that people act on: how they are rounded, bounded, ranked and written out.

use std::fs;

use super::{json, stdout};

#[track_caller]
fn says(command: &str, expected: &[&str]) {
    let text = stdout(command);
    assert!(expected.iter().all(|part| text.contains(part)), "{expected:?} in\n{text}");
}

#[test]
fn a_half_is_rounded_up() {
    says("calc fallout3-crit luck=5 multiplier=0.125", &["fallout3-crit = 0.63%"]);
}

#[test]
fn a_plural_follows_a_number_that_may_have_a_fraction() {
    for (targets, words) in
        [("1", "1 цель"), ("2", "2 цели"), ("5", "5 целей"), ("2.5", "2,5 цели")]
    {
        let command = format!("rate ember-drake --lang ru --set rules.area_targets={targets}");
        says(&command, &[&format!("× {words} =")]);
    }
}

/// Either fighter can miss every time, and the brute can hit every time.
#[test]
fn only_a_certainty_reads_as_0_or_100() {
    for hit_points in [700, 10_000] {
        let text = stdout(&format!("odds champion brute --set a.hit_points={hit_points}"));
        let shown = Vec::from_iter(text.split_whitespace().filter(|word| word.ends_with('%')));
        assert_eq!(shown, [">99.99%", "<0.01%", "<0.01%"], "{text}");
    }
    says("sweep champion brute a.hit_points=700..700", &[">99.9%"]);
    // Every d12 roll does damage, so no fight lasts to the limit.
    says("odds young-wolf veteran-wolf", &[" 0%"]);
    says("odds paladin paladin --set rules.most_hit_chance=0", &[" 0%", " 100%"]);
}

#[test]
fn no_figure_in_json_is_beyond_what_can_be() {
    let odds = json("odds paladin paladin --exact --set rules.most_hit_chance=0");
    for (key, most) in [("draws", 1.0), ("out_of_rounds", 1.0), ("mean_rounds", 100.0)] {
        assert!((most - 1e-9..=most).contains(&odds[key].as_f64().unwrap()), "{odds}");
    }
    for edge in ["Normal", "Advantage", "Disadvantage"] {
        let save = json(&format!("calc saving-throw bonus=20 dc=5 edge={edge}"));
        for chance in [&save["value"], &save["steps"][2]["result"]] {
            assert!((1.0 - 1e-9..=1.0).contains(&chance.as_f64().unwrap()), "{save}");
        }
    }
}

/// CR 10 is 5,900 XP and CR 0 is 10. Four of level 10 have budgets of 4,800 (medium) and 11,200.
#[test]
fn an_encounter_is_also_given_without_the_far_weaker() {
    let horde = "encounter --party 10,10,10,10 cr=10 cr=0:14";
    says(
        horde,
        &["deadly: 6040 XP × 4 = 24160 XP", "medium if the 14 far weaker", "× 1 = 6040 XP"],
    );
    let both = |flags: &str| {
        let found = json(&format!("{horde} {flags}"));
        [&found, &found["recounted"]].map(|it| it["adjusted_xp"].as_f64())
    };
    assert_eq!(both(""), [Some(24_160.0), Some(6040.0)]);
    assert_eq!(both("--set rules.skip_weak_monsters=true"), [Some(6040.0), Some(24_160.0)]);
    assert_eq!(both("--set rules.weak_monster_share=0"), [Some(24_160.0), None]);
    says(&format!("{horde} --set rules.skip_weak_monsters=true --lang ru"), &["Если считать"]);
    assert!(!stdout("encounter --party 1,1,1,1 cr=10 cr=0:14").contains("far weaker"));
}

/// The limit is on the heap, and these logs are several times its size when they are held whole.
#[cfg(target_os = "linux")]
#[test]
fn a_long_log_is_written_in_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    let attack = r#"(name: "Jab", count: 20, bonus: 5, damage: "1d2", kind: Fire),"#;
    let fighter =
        format!("Dnd5e(hit_points: 10000, armor_class: 10, attacks: [{}])", attack.repeat(12));
    let text = format!(r#"Loadout(version: 1, name: "Many", fighter: {fighter})"#);
    fs::write(folder.path().join("many.ron"), text).unwrap();
    let fight = "fight many.ron many.ron --seed 1 --set rules.round_limit=15";
    for command in [format!("{fight} --json --save log.ron"), "replay log.ron --markdown".into()] {
        let line = format!(r#"ulimit -d 20000 && exec "$0" {command} --explain >/dev/null"#);
        let mut shell = assert_cmd::Command::new("sh");
        shell.current_dir(&folder).args(["-c", &line, env!("CARGO_BIN_EXE_tiltyard")]);
        shell.assert().success();
    }
}

#[test]
fn csv_has_a_form_for_excel() {
    let text = stdout("odds knight duelist --fights 10 --excel --lang ru");
    assert!(
        text.starts_with("\u{feff}method;a_wins;") && text.contains("\r\nsampled;0,"),
        "{text}"
    );
}

#[test]
fn help_lists_arguments_in_the_order_of_its_usage_line() {
    for command in ["sweep", "balance", "calc", "odds", "fight"] {
        let help = stdout(&format!("{command} --help"));
        let usage = help.lines().find(|line| line.starts_with("  tiltyard")).unwrap();
        let listed = help.lines().skip_while(|line| !line.starts_with("Arguments")).skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        let places = Vec::from_iter(names.map(|name| usage.find(name).unwrap()));
        assert!(places.len() >= 2 && places.is_sorted(), "{help}");
    }
}

#[test]
fn a_tie_shares_its_rank_and_namesakes_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let wolves = [
        ("a", "Zed", "Young"),
        ("b", "Me", "Young"),
        ("c", "Me", "Leader"),
        ("d", "abe", "Young"),
        ("e", "Pup", "Adolescent"),
    ];
    for (file, name, rank) in wolves {
        let text = format!(r#"Loadout(version: 1, name: "{name}", fighter: D12(rank: {rank}))"#);
        fs::write(folder.path().join(format!("{file}.ron")), text).unwrap();
    }
    for flags in ["", "--fights 300"] {
        let command = format!("roster {} {flags}", folder.path().display());
        let fighters = json(&command)["fighters"].as_array().unwrap().clone();
        let ranks =
            fighters.iter().map(|it| format!("{}{}", it["rank"], it["id"].as_str().unwrap()));
        assert_eq!(Vec::from_iter(ranks), ["1c", "2d", "2b", "2a", "5e"]);
        says(&command, &["1.  Me (c) ", "2.  Me (b) ", "2.  Zed "]);
    }
}
