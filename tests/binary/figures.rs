//! Figures that people act on: how they are rounded, bounded, ranked and written out.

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
    says("rate bog-horror --lang ru", &["+ 3 раунда ×"]);
    says("rate bog-horror --set rules.rated_rounds=1", &["+ 1 round ×"]);
}
