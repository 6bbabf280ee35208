//! The lab, and the way to it from the log.

use std::collections::BTreeSet;

use super::{Player, random};
use crate::engine::{Detail, Picture, Point, Script, Watch};
use crate::games::{Calculator, GAMES};
use crate::lab::{Difficulty, Drill, Experiment, PAGES};
use crate::lessons::NumberQuestion;
use crate::message::Id;
use crate::text::page_text;
use crate::text::{Lang, Voice};

fn experiment(name: &str, given: &str) -> Experiment {
    Experiment::new(name, &Vec::from_iter(given.split_whitespace().map(String::from)), &[]).unwrap()
}

#[test]
fn every_formula_has_a_page_that_works() {
    let formulas =
        BTreeSet::from_iter(Calculator::all().iter().map(|(_, formula)| formula.name.clone()));
    let paged = BTreeSet::from_iter(PAGES.iter().map(|page| Id::from(&page.formula)));
    assert!(paged.is_superset(&formulas) && PAGES.len() == paged.len());
    let shown = Vec::from_iter(PAGES.iter().flat_map(|page| page.declared()));
    assert!(GAMES.iter().flat_map(|game| &game.declared).all(|formula| shown.contains(formula)));
    for page in PAGES.iter() {
        let example = Experiment::example(page);
        let sliders = example.sliders();
        let has = |key: &str| sliders.iter().any(|slider| slider.key == key);
        assert!(example.inputs.shape.fields().iter().all(|field| has(&field.key)), "{page:?}");
        assert_eq!(page.declared().len(), page.shows.len(), "{page:?}");
        assert!(page.spans.keys().all(|key| has(key)), "{page:?}");
        let curve = example.curve(&sliders[example.plotted()]);
        assert!(
            curve.iter().any(|(_, value)| *value != curve[0].1),
            "{page:?} opens on a flat line"
        );
        if page.readings.is_some() {
            let both = example.readings().unwrap().1;
            assert_ne!(both[0].value(), both[1].value(), "{page:?} hides the difference");
        }
        for (lang, part) in
            [Lang::En, Lang::Ru].into_iter().flat_map(|it| [(it, "formula"), (it, "meaning")])
        {
            assert!(!page_text(&Voice::new(lang), &example, part).is_empty());
        }
    }
}

/// The row under the cursor, without the plot beside it.
fn selected_row(player: &Player) -> String {
    let screen = player.screen();
    let row = screen.split('┃').find(|cell| cell.starts_with('>'));
    row.unwrap_or_else(|| panic!("no row is selected on\n{screen}")).into()
}

#[test]
fn every_slider_of_every_page_moves_and_is_reset() {
    for keys in ["4", "4 v ^L"] {
        let mut player = Player::new("");
        player.press(keys);
        for (page, number) in PAGES.iter().zip(1..) {
            let opened = player.press("home").sees(&format!(" {number}/{} ", PAGES.len())).screen();
            for _ in Experiment::example(page).sliders() {
                let rows = ["", "L", "H H"].map(|keys| selected_row(player.press(keys)));
                assert!(rows[0] != rows[1] || rows[1] != rows[2], "{page:?}: {rows:?} is stuck");
                player.press("↓");
            }
            assert_eq!(player.press("a d r home").screen(), opened);
            player.press("tab ↓ pgdn");
        }
    }
}

/// The calculator, given a step's own numbers, must come to that step's result.
#[test]
fn a_step_opens_its_formula_with_its_own_numbers() {
    // These are about the roll, or the fighter's gear, and only lead up to a formula or follow one.
    const NEAR: [&str; 7] = [
        "step-roll",
        "step-health",
        "step-plan",
        "step-success",
        "step-failure",
        "step-wound",
        "step-rounding",
    ];
    let mut reached = BTreeSet::new();
    for (game, seed) in GAMES.iter().flat_map(|game| (0..25).map(move |seed| (game, seed))) {
        let matchup = random::matchup(game, seed);
        let playback = matchup
            .simulator(&Watch::default())
            .unwrap()
            .play(
                &Script::new(seed),
                Point { round: 4, action: 0 },
                &|_| Detail::Working,
                &Watch::default(),
            )
            .unwrap();
        for entry in &playback.entries {
            let steps = &entry.event.steps;
            assert!(
                game.file.is_some()
                    || entry.event.blow.is_none_or(|blow| blow.damage == 0)
                    || steps.iter().any(|step| step.formula.is_some()),
                "{entry:?}"
            );
            for step in steps {
                let Some(named) = &step.formula else { continue };
                let experiment = Experiment {
                    rules: matchup.rules.clone(),
                    ..Experiment::of_step(named, &[]).unwrap()
                };
                let working = experiment.work().unwrap_or_else(|it| panic!("{named:?}: {it:?}")).1;
                let is_its_own = working.iter().any(|it| it.rule.id == step.rule.id)
                    && !NEAR.contains(&step.rule.id.as_str());
                assert!(
                    !is_its_own || working.iter().any(|it| it.repeats(step)),
                    "{step:?}\n{working:?}"
                );
                reached.insert(named.id.clone());
            }
        }
    }
    assert!(reached.len() >= 26, "{reached:?}");
}

#[test]
fn one_key_opens_a_step_in_the_lab_and_esc_returns() {
    let mut player = Player::new("");
    let log =
        player.press("n tab tab enter e").go_to("▾ damage").press("↓").go_to("Plate").screen();
    player.press("i").sees("A blow through armor").sees("numbers of that step").sees("Penetration");
    assert_eq!(player.press("esc").screen(), log);
}

#[test]
fn sliders_are_nudged_typed_and_clicked() {
    let mut player = Player::new("");
    player
        .press("4")
        .sees("The skill curve")
        .sees("Result: 73.24%")
        .press("← ←")
        .sees("Result: 69.8%");
    player.press("enter").write("52,5").press("enter").sees("Result: 55%");
    // The second of the slider's nine cells is skill 13, which has 2.7 + 3/5 × (3.7 − 2.7).
    player.click("━━━●").sees("Result: 3.3%");
    // The user's own rules apply.
    let mut player = Player::new("knight duelist --set rules.ladder=FromFirstMark");
    player
        .press("4 /")
        .write("each zone")
        .press("enter")
        .sees("Result: 180")
        .sees("changed rules")
        .press("v");
    player.sees("From the head → 210").sees("From top move → 180");
}

#[test]
fn pictures_have_the_rules_figures() {
    let spans = |name, given| match experiment(name, given).picture() {
        Some(Picture::Bars { bars, .. }) => Vec::from_iter(bars.iter().map(|bar| bar.span)),
        other => panic!("{other:?}"),
    };
    let ladder = [[0., 50.], [50., 110.], [50., 120.], [120., 200.], [120., 210.], [0., 120.]];
    assert_eq!(spans("zones-od", "base=50 zones=head,rightarm"), ladder);
    let blow = spans(
        "damage",
        "power=100 penetration=2 armor=20,30 hardness=1,2 resistance=1 zone_factor=1.5",
    );
    assert_eq!(blow, [100., 90., 60., 30., 45.].map(|left| [0., left]));
    assert_eq!(
        spans("d12-damage", "attack_bonus=40"),
        [5., 10., 15., 25.].map(|damage| [0., damage])
    );
    let Some(Picture::Distributions(swings, _)) = experiment("swing", "").picture() else {
        panic!()
    };
    // One pair of dice in 51 sums to 50; and Good Strike has the top sum unless both rolls lack it.
    assert!((swings[0].1[50].1 - 1.0 / 51.0).abs() < 1e-12);
    assert!((swings[1].1[100].1 - (1.0 - (2600.0_f64 / 2601.0).powi(2))).abs() < 1e-12);
}

#[test]
fn the_formulas_of_single_rolls_follow_the_rules() {
    for (name, given, expected) in [
        ("attack-roll", "bonus=5 armor_class=15", 0.55),
        ("attack-roll", "bonus=0 armor_class=30 edge=Advantage", 1.0 - 0.95 * 0.95),
        ("attack-roll", "bonus=20 armor_class=5 edge=Disadvantage", 0.95 * 0.95),
        ("saving-throw", "bonus=0 dc=21", 0.0),
        ("mean-damage", "dice=2d6+3 critical=true", 17.0),
        ("mean-damage", "dice=1d4 resistant=true", (0.0 + 1.0 + 1.0 + 2.0) / 4.0),
        ("party-budget", "level=3 party=4 difficulty=Hard", 900.0),
        (
            "strike-energy",
            "outcome=BlockBroken critical=true damage=150 exhausting_technique=25",
            3.0 + 3.0 + 13.0,
        ),
        ("ratio-chance", "percent=60 ratio=2", 1.0),
        ("swing", "drawn=0", 0.5),
        ("damage", "power=100 armor=40 versus=0.5 armor_counts=50", 90.0),
        // 90 − (5 + 10) − 40 for the head + 4 × (2 × 7 − 5)
        ("fallout-classic-hit", "skill=90 perception=7 ac=10 aim=Head rules.distance=5", 0.71),
        ("fallout3-weapon", "base=40 skill=50 condition=50", 40.0 * 0.75 * 0.83),
        ("fallout3-damage", "damage=100 dr=95", 15.0),
        ("new-vegas-weapon", "base=100 condition=25", 66.5),
    ] {
        let found = experiment(name, given).value().unwrap();
        assert!((found - expected).abs() < 1e-9, "{name} {given}: {found}");
    }
}

#[test]
fn drills_are_seeded_varied_and_answerable() {
    for page in PAGES.iter() {
        let drill =
            |seed| Drill { page: page.clone(), seed, difficulty: Difficulty::Normal, length: 0 };
        let questions = |seed| {
            Vec::from_iter(
                (0..30).map(|number| drill(seed).question(number).0.inputs.value.to_string()),
            )
        };
        // A formula on its own may have one input, with few values.
        let enough = if page.formula.contains('.') { 4 } else { 15 };
        assert!(questions(1) == questions(1) && questions(1) != questions(2), "{page:?}");
        assert!(BTreeSet::from_iter(questions(1)).len() >= enough, "{page:?}");
        assert!(
            (0..30).all(|number| NumberQuestion::of_drill(&drill(1), number).is_ok()),
            "{page:?}"
        );
    }
}
