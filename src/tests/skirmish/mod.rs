//! What the engine offers beyond the built-in rulesets' needs.

mod rules;

use std::sync::Arc;
use std::time::Instant;

use serde_json::json;

use self::rules::Skirmish;
use super::{built_in, matchup};
use crate::actor::Side::{A, B};
use crate::actor::{Actor, ByActor, BySide};
use crate::analysis::{Counts, Position};
use crate::engine::{
    Detail, NoAnswer, Outcome, Playback, Point, RollId, RollValue, Script, Stopped, Watch,
};
use crate::form::{Form, Path};
use crate::games::{AnySimulator, Game};
use crate::message::Message;
use crate::notation;
use crate::text::Voice;

pub fn game() -> Arc<Game> {
    let rules = Skirmish {
        name: String::from("Skirmish"),
        pools: ["blood", "wind", "luck"].map(Into::into),
        roll: "lunge".into(),
    };
    Arc::new(Game::new(rules, ["", ""]))
}

/// Each fighter is its fields as a file has them.
fn ready(a: &[&str], b: &[&str], effort: i32) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
    let game = game();
    let form = |fields: &&str| {
        let value = notation::read(&format!("(name: \"X\", {fields})"), &game.sheet).unwrap();
        Form { shape: game.sheet.clone(), value }
    };
    let teams = BySide([a, b]).map(|team| Vec::from_iter(team.iter().map(form)));
    let settings = Form { shape: game.settings.clone(), value: json!({"effort": effort}) };
    let fighters = ByActor(BySide::from_fn(|side| teams[side].iter().collect()));
    game.simulator(&settings, &fighters, BySide::default(), &Watch::default())
}

fn play(simulator: &dyn AnySimulator, script: &Script) -> Playback {
    simulator.play(script, Point::END, &|_| Detail::Events, &Watch::default()).unwrap()
}

/// Who struck whom, in order.
fn blows(playback: &Playback) -> Vec<String> {
    let blows = playback.entries.iter().filter_map(|entry| entry.event.blow);
    blows.map(|blow| format!("{}>{}", blow.attacker.key(), blow.target.key())).collect()
}

/// Alone, A wins p = 1/2 + p/4 = 2/3. With a partner, q = 3/4 + q/8 + p/8 = 20/21. If the partners
/// shared their dice, it would be q = 1/2 + q/4 + p/4 = 8/9.
#[test]
fn two_against_one_has_its_odds_and_each_member_its_own_dice() {
    let (simulator, watch) = (ready(&["", ""], &[""], 0).unwrap(), Watch::default());
    let exact = simulator.exact(&Position::default(), &watch).unwrap().unwrap();
    assert!((exact.wins[A] - 20.0 / 21.0).abs() < 1e-12, "{exact:?}");
    let endings = simulator.sample(&Position::default(), 1, 0..20_000, &watch).unwrap();
    // Four standard errors.
    assert!((Counts::of(&endings).odds().wins[A] - 20.0 / 21.0).abs() < 0.006);
}

#[test]
fn orders_forced_rolls_and_blows_name_their_actors() {
    let simulator = ready(&["chance: 1", "chance: 0.000001"], &["chance: 0"; 3], 1).unwrap();
    let (second, mut script) = (Actor { side: A, member: 1 }, Script::new(1));
    assert_eq!(blows(&play(&*simulator, &script))[..4], ["a>b", "a2>b2", "b2>a", "b3>a"]);

    script.orders.insert((1, second), json!({"target": 2}));
    let roll = RollId { round: 1, actor: second, slot: 0, purpose: "lunge".into() };
    script.forced.insert(roll, RollValue::Yes);
    let end = play(&*simulator, &script);
    assert_eq!(blows(&end), ["a>b", "a2>b3", "b2>a", "a>b2"]);
    assert_eq!(
        (end.outcome, end.tally()[A].damage, end.tally()[B].attacks),
        (Some(Outcome::Won(A)), 3, 1)
    );
    let pools = end.vitals[second].0.iter().map(|pool| (pool.name.as_str(), pool.now));
    assert_eq!(Vec::from_iter(pools), [("blood", 1), ("wind", 4), ("luck", 7)]);

    // Both of A's members spend 1 of their 5 in round 1, and the first does in rounds 2 and 3.
    let survey = simulator.survey(1..2, &Watch::default()).unwrap();
    assert_eq!(survey.means(A, 1), [10.0, 8.0, 6.0, 5.0]);
}

#[test]
fn a_failing_step_stops_the_fight_and_every_analysis_with_its_reason() {
    let (reason, watch) = (Message::literal("out of stamina"), Watch::default());
    let simulator = ready(&["chance: 0"], &["chance: 0, stamina: 3"], 2).unwrap();
    let end = play(&*simulator, &Script::new(1));
    assert_eq!((end.point, end.failure()), (Point { round: 2, action: 1 }, Some(&reason)));
    assert_eq!(end.vitals[B.first()].named("wind").map(|pool| pool.now), Some(1));

    let (failed, start) = (Some(NoAnswer::from(reason)), Position::default());
    assert_eq!(simulator.exact(&start, &watch).err(), failed);
    assert_eq!(simulator.sample(&start, 0, 0..1, &watch).err(), failed);
    assert_eq!(simulator.survey(0..1, &watch).err(), failed);
    let unready = ready(&["stamina: 0"], &[""], 0).err();
    assert_eq!(unready, Some(Message::literal("too tired to begin").into()));
}

#[test]
fn its_own_names_are_shown_written_and_read() {
    let game = game();
    let mut sheet = Form::blank(&game.sheet);
    let path = Path::parse("stamina");
    sheet.set(&Path::parse("name"), json!("X")).unwrap();
    sheet.set(&path, json!(9)).unwrap();
    assert_eq!(Voice::default().label(&sheet.node(&path).unwrap()), "stamina of Skirmish");
    let text = notation::write(&sheet.value, &game.sheet).unwrap();
    assert!(text.ends_with("Skirmish(\n    name: \"X\",\n    stamina: 9,\n)\n"), "{text}");
    assert_eq!(notation::read(&text, &game.sheet), Ok(sheet.value));
}

#[test]
fn a_watch_whose_time_has_come_stops_every_kind_of_work() {
    let (late, script, start) = (Watch::until(Instant::now()), Script::new(1), Position::default());
    let monsters = matchup(built_in("brute"), built_in("champion"), &[]);
    assert_eq!(monsters.simulator(&late).err(), Some(NoAnswer::Stopped));
    let knights = matchup(built_in("knight"), built_in("knight"), &["a.tactic=Solver"]);
    let simulator = knights.simulator(&Watch::default()).unwrap();
    // Even at the start, the next action is tried, and that calls the solver.
    assert_eq!(
        simulator.play(&script, Point::START, &|_| Detail::Events, &late).err(),
        Some(Stopped)
    );
    assert_eq!(simulator.exact(&start, &late).err(), Some(NoAnswer::Stopped));
    assert_eq!(simulator.sample(&start, 0, 0..1, &late).err(), Some(NoAnswer::Stopped));
    assert_eq!(simulator.luck(&script, Point::END, &late).err(), Some(NoAnswer::Stopped));
}
