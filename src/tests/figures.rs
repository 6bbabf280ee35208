//! Figures that must not mislead, in every ruleset and view.

use std::cell::RefCell;

use serde_json::json;

use super::{Player, built_in, built_ins, fighter, matchup};
use crate::actor::Side;
use crate::analysis::KillTime;
use crate::engine::{Detail, Point, Script, Watch};
use crate::games::Team;
use crate::games::{Fight, FightLog, GAMES, Rules};
use crate::lab::{Experiment, PAGES};
use crate::text::page_text;
use crate::text::{Lang, Voice};
use crate::tune::{Evaluator, Method, Roster, RosterStage, roster, roster_in_stages};

/// Each roll is forced to fall as it did, so the fight stays the same.
#[test]
fn a_forced_roll_has_one_step_that_says_so() {
    for game in GAMES.iter() {
        let fighters = built_ins(game);
        let matchup = matchup(fighters[0].clone(), fighters[1].clone(), &["rules.round_limit=2"]);
        let voice = Voice::default().facing(&matchup);
        let fair = Fight { matchup, script: Script::new(1), reached: Point::END };
        let rolls = fair.play(Detail::Working, &Watch::default()).unwrap().rolls;
        assert!(!rolls.is_empty(), "{}", game.name);
        for roll in rolls {
            let mut fight = fair.clone();
            fight.script.forced.insert(roll.id.clone(), roll.fell);
            let entries = fight.play(Detail::Working, &Watch::default()).unwrap().entries;
            let steps = entries.iter().flat_map(|entry| &entry.event.steps);
            let forced =
                Vec::from_iter(steps.filter(|step| voice.line(step).working.contains("forced")));
            let [step] = forced[..] else { panic!("{roll:?}: {forced:?}") };
            let of_rolls = "roll d20 d100 dice initiative recharge coin zone swing damage-roll severity \
                            stat-check glancing half whole crushing game-dice";
            assert!(of_rolls.split(' ').any(|id| step.rule.id == format!("step-{id}")), "{step:?}");
            let parts = entries.iter().flat_map(|entry| voice.parts(&entry.event.steps));
            assert_eq!(parts.map(|part| part.answer.matches("forced").count()).sum::<usize>(), 1);
        }
    }
}

#[test]
fn the_lab_and_the_help_quote_the_rules_in_force() {
    let mut player = Player::new("knight duelist --set rules.influence.peak=2");
    player.press("4 /").write("energy-influence").press("enter");
    player.sees("min(1, 2 − 0.879 ×").lacks("1.323");
    let mut player = Player::new("young-wolf veteran-wolf --set rules.ranks.leader=35");
    player.go_to("Rank").sees("from 5 to 35");
}

/// A page must change with every number that changes its result, if it quotes that number.
#[test]
fn no_page_has_a_setting_written_into_it() {
    for (page, lang) in PAGES.iter().flat_map(|page| [(page, Lang::En), (page, Lang::Ru)]) {
        let (example, voice) = (Experiment::example(page), Voice::new(lang));
        let text = |rules: &Rules| {
            let experiment = Experiment { rules: rules.clone(), ..example.clone() };
            ["formula", "reference"].map(|part| page_text(&voice, &experiment, part)).join(" ")
        };
        let usual = text(&example.rules);
        let quoted = Vec::from_iter(
            usual.split([' ', '(', ')', '%']).map(|it| it.trim_end_matches([',', '.', ';'])),
        );
        for node in example.rules.form.nodes() {
            let Some(number) = node.value.as_f64().filter(|&it| it != 0.0 && it != 1.0) else {
                continue;
            };
            let mut changed = example.clone();
            let lower =
                if node.value.is_u64() { json!(number as u64 - 1) } else { json!(number * 0.97) };
            let matters = changed.rules.form.set(&node.path, lower).is_ok()
                && changed.value().is_some_and(|value| Some(value) != example.value());
            if matters && quoted.contains(&&*voice.number(number)) {
                assert_ne!(text(&changed.rules), usual, "{}: {:?}", page.formula, node.path);
            }
        }
    }
}

/// A needs one hit, and hits on 15 or more: 30% a round, so 51% in two rounds, with a mean of 3.3.
/// B cannot attack.
#[test]
fn the_time_to_win_is_a_median_and_a_chance_by_round() {
    let attack = r#"(name: "Jab", bonus: 0, damage: "1", kind: Fire)"#;
    let a = fighter(&format!("Dnd5e(hit_points: 1, armor_class: 15, attacks: [{attack}])"));
    let b = fighter("Dnd5e(hit_points: 1, armor_class: 15)");
    let watch = Watch::default();
    let simulator = matchup(a, b, &["rules.round_limit=5"]).simulator(&watch).unwrap();
    let survey = simulator.survey(1..20_001, &watch).unwrap();
    let medians = Side::BOTH.map(|side| survey.median_kill_time(side));
    assert_eq!(medians, [Some(KillTime::Rounds(2)), Some(KillTime::MoreThan(5))]);
    for (chance, round) in survey.chances_by_round(Side::A, 5).into_iter().zip(0..) {
        assert!((chance - (1.0 - 0.7_f64.powi(round))).abs() < 0.012, "{round}: {chance}");
    }
    assert_eq!(survey.chances_by_round(Side::B, 2), [0.0; 3]);
}

#[test]
fn a_log_that_is_played_as_it_is_read_is_the_whole_log() {
    let watch = Watch::default();
    for game in GAMES.iter() {
        let fighters = built_ins(game);
        let matchup = matchup(fighters[0].clone(), fighters[1].clone(), &[]);
        for reached in [Point::START, Point { round: 2, action: 1 }, Point::END] {
            let fight = Fight { matchup: matchup.clone(), script: Script::new(1), reached };
            let whole = fight.play(Detail::Working, &watch).unwrap();
            let log = FightLog::of(&fight, Detail::Working, &watch).unwrap();
            assert_eq!((log.tally, &log.end.vitals), (whole.tally(), &whole.vitals));
            assert_eq!(Vec::from_iter(log.entries()), whole.entries);
        }
    }
}

/// The truth is the exact roster, which shares no arithmetic with the margins.
#[test]
fn a_rosters_margins_cover_the_truth_95_times_in_100() {
    let wolf = |(rank, health)| fighter(&format!("D12(rank: {rank}, health: {health})"));
    let wolves =
        [("Young", 40), ("Young", 30), ("Veteran", 25), ("Leader", 15), ("Adolescent", 50)];
    let (fighters, watch) = (wolves.map(wolf).map(Team::from), Watch::default());
    let played = |method, seed| {
        let evaluator = Evaluator { method, seed, fights: 150, watch: &watch };
        let found =
            roster(&fighters.each_ref(), &Rules::default_for(fighters[0].game()), evaluator)
                .unwrap();
        let row = |fighter| found.ranking.iter().position(|&it| it == fighter).unwrap();
        let of = |own| [found.means[row(own)], found.scores[row(own)][row((own + 1) % 5)].unwrap()];
        Vec::from_iter((0..5).map(of))
    };
    let (truth, mut covered) = (played(Method::Exact, 0), [0; 2]);
    for (found, truth) in
        (0..200).flat_map(|seed| played(Method::Sampled, seed).into_iter().zip(&truth))
    {
        for kind in 0..2 {
            covered[kind] +=
                i32::from((found[kind].value - truth[kind].value).abs() <= found[kind].margin);
        }
    }
    // Of 1,000 means and 1,000 pairs. The standard deviation of each count is about 8.
    assert!(covered.iter().all(|count| (925..=980).contains(count)), "{covered:?}");
}

/// Tune's roster, beside so many saved wolves. The first two have one name.
fn among_wolves(count: usize) -> Player {
    let saves = tempfile::tempdir().unwrap();
    for number in 1..=count {
        let name = if number <= 2 { "Me".into() } else { format!("Wolf {number}") };
        let fighter = format!("D12(rank: Young, health: {})", 3 * number);
        let text = format!(r#"Loadout(version: 1, name: "{name}", fighter: {fighter})"#);
        std::fs::write(saves.path().join(format!("w{number}.ron")), text).unwrap();
    }
    let mut player = Player::with_saves(saves, "young-wolf veteran-wolf", 80, 24);
    player.press("3 tab tab tab").wait();
    player
}

#[test]
fn a_roster_of_15_scrolls_its_columns_and_tells_namesakes_apart() {
    let mut player = among_wolves(10);
    player.sees("Me (w1)").sees("Me (w2)").sees("Columns 1–10 of 15").sees("exact");
    player.press("→ → → → → → → →").sees("Columns 6–15 of 15").press("←").sees("Columns 5–14");
}

#[test]
fn a_roster_follows_a_file_that_has_changed() {
    let mut player = among_wolves(3);
    player.sees("8 Me (w1)").press("1");
    let strong = r#"Loadout(version: 1, name: "Me", fighter: D12(rank: Leader))"#;
    std::fs::write(player.saves.path().join("w1.ron"), strong).unwrap();
    player.press("3").wait().sees("1 Me (w1)");
}

#[test]
fn a_large_roster_waits_to_be_told_who_takes_part() {
    let mut player = among_wolves(25);
    player.sees("Chosen: 25. Pairs to play: 300.").sees("[ ] Built-in fighters 0/3").lacks("%");
    player.press("X enter").sees("needs from 2 to 500");
    player.press("x /").write("Wolf 17").press("enter x").sees("Chosen: 3.");
    player.press("enter").wait().sees("3 Wolf 17").lacks("Wolf 16").lacks("Old leader");
    player.press("x ↓ x").sees("Chosen: 27.").press("enter").wait().sees("of 27");
    player.press("1 3").wait().sees("of 27");
}

#[test]
fn a_roster_in_stages_sharpens_to_the_same_figures() {
    let fighters = built_ins(&built_in("young-wolf").game);
    let (rules, watch) = (Rules::default_for(&fighters[0].game), Watch::default());
    let evaluator = Evaluator { method: Method::Best, seed: 0, fights: 100, watch: &watch };
    let teams = Vec::from_iter(fighters.into_iter().map(Team::from));
    let (fighters, stages) = (Vec::from_iter(&teams), RefCell::new(Vec::new()));
    let note = |rough: Roster| {
        assert!(rough.means.iter().all(|mean| (0.2..0.8).contains(&mean.value)), "{rough:?}");
        stages.borrow_mut().push(rough.stage);
    };
    assert_eq!(
        roster_in_stages(&fighters, &rules, evaluator, note),
        roster(&fighters, &rules, evaluator)
    );
    use RosterStage::{Rough, Sharpening};
    assert_eq!(stages.take(), [Rough(5), Sharpening(0), Sharpening(5), Sharpening(10)]);
}
