//! What the commands cannot show of the Fallout rulesets: the panels, and a person's orders.

use serde_json::json;

use super::{built_in, fighter, matchup};
use crate::actor::Side;
use crate::engine::{Detail, Playback, Point, Script, Watch};
use crate::games::{Fight, Matchup};
use crate::text::Voice;

fn played(matchup: &Matchup, script: Script, reached: Point) -> Playback {
    let fight = Fight { matchup: matchup.clone(), script, reached };
    fight.play(Detail::Events, &Watch::default()).unwrap()
}

fn panel(matchup: &Matchup, side: Side, reached: Point) -> String {
    let playback = played(matchup, Script::new(1), reached);
    let figures = playback.status[side.first()].figures.iter();
    Vec::from_iter(figures.map(|it| Voice::default().say_short(&it.message))).join("\n")
}

#[track_caller]
fn shows(panel: &str, text: &str) {
    assert!(panel.contains(text), "no “{text}” in {panel}");
}

#[test]
fn a_panel_counts_the_aim_in_the_cost_and_in_the_critical_chance() {
    let of = |a, changes| {
        panel(&matchup(built_in(a), built_in("paladin"), changes), Side::A, Point::START)
    };
    // Luck 10 + 10 + 10 + 65, and up to 6 for the margin of a 64% shot.
    shows(&of("sharpshooter", &[]), "10 action points, 6 per attack");
    shows(&of("sharpshooter", &[]), "critical 95%–100% (eyes)");
    // 6 + 45, and up to 4 for a 49% shot; then Sniper takes 60% of the rest.
    shows(&of("desert-sniper", &[]), "critical 80.4%–82% (head)");
    shows(&of("slayer", &[]), "4 per attack");
    shows(&of("slayer", &[]), "critical 100%\n");
}

#[test]
fn a_panel_counts_the_ap_that_the_target_will_have_by_then() {
    let harmless = |perception| {
        fighter(&format!(
            "FalloutClassic(perception: {perception}, agility: 10, skill: 50,
            weapon: Custom(class: OneHanded, min_damage: 0, max_damage: 0, ap: 4))"
        ))
    };
    // Each has 10 AP and leaves 2, and A goes first.
    for (game, ap_of_b) in [("rules.game=Fallout2", 10), ("rules.game=Fallout1", 0)] {
        let pair = matchup(harmless(6), harmless(5), &["rules.ap_as_armor=true", game]);
        shows(&panel(&pair, Side::A, Point::START), &format!("unaimed {}%", 40 - ap_of_b));
        for action in 0..3 {
            shows(&panel(&pair, Side::B, Point { round: 1, action }), "unaimed 38%");
        }
    }
}

#[test]
fn two_crippled_arms_stop_a_knife_but_not_fists() {
    let slayer = fighter(
        "FalloutClassic(level: 99, skill: 300, agility: 10, perks: (slayer: true),
        weapon: Custom(class: OneHanded, min_damage: 0, max_damage: 0, ap: 1))",
    );
    let mut script = Script::new(1);
    for round in 1..=20 {
        let aim = if round <= 10 { "RightArm" } else { "LeftArm" };
        script.orders.insert((round, Side::A.first()), json!({ "aim": aim }));
    }
    for (weapon, stopped) in [("CombatKnife", true), ("Fists", false)] {
        let target = fighter(&format!("FalloutClassic(level: 99, skill: 0, weapon: {weapon})"));
        let end = Point { round: 21, action: 0 };
        let playback = played(&matchup(slayer.clone(), target, &[]), script.clone(), end);
        let conditions = &playback.status[Side::B.first()].conditions;
        assert!(conditions.iter().any(|it| Voice::default().say(it) == "both arms crippled"));
        let mut events = playback.entries.iter().map(|entry| &entry.event.message.id);
        assert_eq!(events.any(|id| id == "event-cannot-wield"), stopped, "{weapon}");
    }
}
