//! What must hold for every declared formula.

use std::fs;

use serde_json::json;

use super::{built_ins, random};
use crate::actor::BySide;
use crate::engine::{Detail, Playback, Point, Script, Watch};
use crate::formula::{Declared, FORMULAS};
use crate::games::{GAMES, Matchup};
use crate::message::Source;
use crate::text::{Lang, Voice};

fn with(matchup: &Matchup, formulas: &[&Declared], text: impl Fn(&Declared) -> String) -> Matchup {
    let mut changed = matchup.clone();
    for formula in formulas {
        changed.rules.form.value[FORMULAS][formula.name] = json!(text(formula));
    }
    changed
}

fn played(matchup: &Matchup, seed: u64) -> Result<Playback, String> {
    let watch = &Watch::default();
    let simulator = matchup.simulator(watch).map_err(|it| Voice::default().say(&it.reason()))?;
    Ok(simulator.play(&Script::new(seed), Point::END, &|_| Detail::Working, watch).unwrap())
}

/// Each event with the results of its steps, but for steps that only the user's formulas show.
fn course(playback: &Playback, only_ids_of: &Playback) -> Vec<String> {
    let entries = playback.entries.iter().zip(&only_ids_of.entries);
    Vec::from_iter(entries.map(|(entry, other)| {
        let mut wanted = other.event.steps.iter().peekable();
        let steps = entry.event.steps.iter().filter(|step| {
            wanted.next_if(|it| it.rule.id == step.rule.id && it.result == step.result).is_some()
        });
        format!("{:?} {:?} {}", entry.event.message, entry.event.blow, steps.count())
    }))
}

/// `* 1` makes it another formula with the same value, which is interpreted and not compiled.
#[test]
fn a_formula_replaced_by_its_own_text_gives_the_same_fights() {
    for (game, seed) in GAMES.iter().flat_map(|game| (0..25).map(move |seed| (game, seed))) {
        let usual = with(&random::matchup(game, seed), &game.declared, |it| it.text.into());
        let expected = played(&usual, seed).unwrap();
        let respelt = with(&usual, &game.declared, |it| format!("({})", it.text.to_uppercase()));
        assert_eq!(played(&respelt, seed).unwrap().entries, expected.entries);

        let interpreted =
            played(&with(&usual, &game.declared, |it| format!("({}) * 1", it.text)), seed).unwrap();
        assert_eq!(
            (interpreted.outcome, &interpreted.vitals),
            (expected.outcome, &expected.vitals)
        );
        assert_eq!(course(&interpreted, &expected), course(&expected, &expected), "{usual:?}");
    }
}

fn pairs(formula: &'static Declared) -> impl Iterator<Item = Matchup> + Clone {
    let game = GAMES.iter().find(|game| game.declared.contains(&formula)).unwrap();
    let all = built_ins(game);
    let mirrors =
        (0..all.len()).map(move |a| BySide([a, (a + 1) % all.len()]).map(|it| all[it].clone()));
    mirrors.map(|sides| Matchup::new(sides, None).unwrap())
}

fn all_declared() -> Vec<&'static Declared> {
    let mut all = Vec::new();
    for formula in GAMES.iter().flat_map(|game| &game.declared) {
        all.extend((!all.contains(formula)).then_some(*formula));
    }
    all
}

/// Whatever it gives, a fight ends or says why not, its bars stay in range, and it can be put in
/// words.
#[test]
fn no_value_of_any_formula_breaks_a_fight() {
    for formula in all_declared() {
        for (matchup, text) in
            pairs(formula).cycle().zip(["0", "-7.5", "0.4", "1e7", "1e300", "-1e300", "1 / 0"])
        {
            let mut matchup = with(&matchup, &[formula], |_| text.into());
            matchup.rules.form.value["round_limit"] = json!(3);
            let Ok(end) = played(&matchup, 1) else { continue };
            assert!(end.outcome.is_some() || end.halt.is_some(), "{}", formula.name);
            let mut pools = end.vitals.0.0.iter().flatten().flat_map(|it| &it.0);
            assert!(
                pools.all(|pool| (0..=pool.max).contains(&pool.now)),
                "{} = {text}",
                formula.name
            );
            let voice = Voice::new(if text == "0" { Lang::Ru } else { Lang::En }).facing(&matchup);
            for event in end.entries.iter().map(|entry| &entry.event) {
                for step in &event.steps {
                    let is_it = step.working.as_ref().is_some_and(|it| it.formula == formula);
                    assert!(!is_it || step.source == Source::Yours, "{step:?}");
                    assert!(!voice.line(step).working.contains("NaN"), "{step:?}");
                }
                let way = event.scene.as_ref().and_then(|scene| scene.way.last());
                if let Some((last, blow)) = way.zip(event.blow) {
                    assert!(
                        (last.total - f64::from(blow.damage)).abs() <= 0.5 + 1e-6,
                        "{} = {text}: {event:?}",
                        formula.name
                    );
                }
            }
        }
    }
}

#[test]
fn every_formula_and_input_has_words_in_both_languages() {
    for (formula, lang) in
        all_declared().into_iter().flat_map(|it| [(it, Lang::En), (it, Lang::Ru)])
    {
        let voice = Voice::new(lang);
        let inputs = formula.inputs.iter().map(|input| formula.word_for(input));
        assert!(
            inputs.chain([formula.title(), formula.help()]).all(|it| !voice.say(&it).is_empty())
        );
    }
}

fn table_of(set: &str) -> String {
    let voice = Voice::default();
    let row = |formula: &Declared| {
        let inputs = Vec::from_iter(formula.inputs.iter().map(|input| input.name())).join(", ");
        let (name, text, source) = (formula.name, formula.text, voice.source(formula.source));
        format!(
            "| **{name}** ({inputs}) | `{text}` | {} | {source} |\n",
            voice.formula_help(formula)
        )
    };
    let rows = String::from_iter(Declared::in_sets(&[set]).into_iter().map(row));
    format!("| Formula and inputs | Expression | Meaning | Source |\n|---|---|---|---|\n{rows}")
}

/// `TILTYARD_WRITE_DOCS=1 cargo test the_manual` writes the tables afresh.
#[test]
fn the_manual_lists_every_formula_as_it_is_declared() {
    const START: &str = "<!-- From assets/formulas/";
    const END: &str = "<!-- End -->";
    let mut listed = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules")).unwrap() {
        let path = file.unwrap().path();
        let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let mut parts = page.split(START);
        let mut fresh = parts.next().unwrap().to_owned();
        for part in parts {
            let (set, rest) = (part.split_once(".ron").unwrap().0, part.split_once(END).unwrap().1);
            fresh += &format!("{START}{set}.ron -->\n\n{}\n{END}{rest}", table_of(set));
            listed.push(set.to_owned());
        }
        if std::env::var_os("TILTYARD_WRITE_DOCS").is_some() {
            fs::write(&path, fresh).unwrap();
        } else {
            assert!(page == fresh, "{path:?} is stale");
        }
    }
    assert!(
        all_declared()
            .iter()
            .all(|it| it.words.is_some() || listed.iter().any(|set| set == it.set))
    );
}
