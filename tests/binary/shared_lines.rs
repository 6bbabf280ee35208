//! A shared line in the place of two fighters.

use super::{fails, json, stdout};

const PAIR: &str = "knight duelist --set b.od=230 --set rules.energy_regen=2";

#[test]
fn every_command_that_takes_two_fighters_takes_a_line() {
    let line = stdout(&format!("share {PAIR} --seed 9"));
    for (command, rest) in [
        ("fight", "--seed 4"),
        ("share", "--seed 4"),
        ("plan", ""),
        ("odds", "--fights 100"),
        ("weights", "--fights 20"),
        ("sweep", "a.armor.0.protection.all=0..20:10 b.health=500..600:100 --fights 50"),
        ("balance", "b.armor.0.protection.all --fights 50"),
    ] {
        let report = |fighters: &str| json(&format!("{command} {fighters} {rest} --set a.od=180"));
        assert_eq!(report(&line), report(PAIR), "{command}");
    }
}

#[test]
fn a_line_brings_its_seed_and_rules_unless_others_are_given() {
    let line = stdout(&format!("share {PAIR} --seed 9"));
    assert_eq!(json(&format!("fight {line}")), json(&format!("fight {PAIR} --seed 9")));
    assert_eq!(json(&format!("fight --rules default {line}"))["rules_changed"], false);
    fails(&format!("{line} --seed 2 --set a.od=0x"), 1, "0x");
    fails(&format!("odds knight {line}"), 1, "give it alone");
    fails(&format!("odds {line} knight"), 2, "not expected");
    fails(&format!("odds {}", &line[..60]), 1, "cut off or damaged");
}
