//! The session, with no screen.

use std::time::Instant;

use serde_json::json;

use super::{ParkedSessions, Session, Stepped};
use crate::actor::Side;
use crate::engine::{NoAnswer, Point, Watch};
use crate::form::Path;
use crate::games::{FormKey, GAMES, Rules};
use crate::tests::assert_same_fight;

const ROUND_4: Point = Point { round: 4, action: 0 };

fn session() -> Session {
    Session::first(Rules::default_for(&GAMES[0]), None, 3, &crate::store::Library::new(None))
        .unwrap()
}

fn set(session: &mut Session, field: &str, value: i32) {
    session.set(FormKey::Fighter(Side::A.first()), &Path::parse(field), json!(value)).unwrap();
}

fn play_to(session: &mut Session, goal: Point) {
    session.catch_up(&Watch::default()).unwrap();
    assert_eq!(session.forward(goal, Side::A, &Watch::default()), Ok(Stepped::Moved));
}

#[test]
fn edits_pile_up_and_are_replayed_once() {
    let (mut edited, mut from_the_start) = (session(), session());
    play_to(&mut edited, ROUND_4);
    let before = edited.playback().clone();
    for accuracy in 41..=90 {
        set(&mut edited, "accuracy", accuracy);
    }
    assert!(edited.is_behind());
    assert_same_fight(edited.playback(), &before);

    edited.catch_up(&Watch::default()).unwrap();
    set(&mut from_the_start, "accuracy", 90);
    play_to(&mut from_the_start, ROUND_4);
    assert_same_fight(edited.playback(), from_the_start.playback());
    assert_ne!(edited.playback().entries, before.entries);
}

#[test]
fn a_replay_that_is_stopped_can_be_begun_again() {
    let mut session = session();
    play_to(&mut session, ROUND_4);
    set(&mut session, "health", 700);
    assert_eq!(session.catch_up(&Watch::until(Instant::now())), Err(NoAnswer::Stopped));
    assert!(session.is_behind());
    session.catch_up(&Watch::default()).unwrap();
    let playback = session.playback();
    assert_eq!((playback.point, playback.vitals[Side::A.first()].life().max), (ROUND_4, 700));
}

#[test]
fn playing_a_clone_leaves_its_original_alone() {
    let mut original = session();
    play_to(&mut original, ROUND_4);
    let (before, mut clone) = (original.playback().clone(), original.clone());
    play_to(&mut clone, Point::END);
    assert_same_fight(original.playback(), &before);
    play_to(&mut original, Point::END);
    assert_same_fight(original.playback(), clone.playback());
}

#[test]
fn undo_brings_back_a_fight_that_a_run_of_edits_cut_short() {
    let mut session = session();
    play_to(&mut session, ROUND_4);
    let whole = session.playback().clone();
    set(&mut session, "health", 2);
    set(&mut session, "health", 1);
    session.catch_up(&Watch::default()).unwrap();
    assert!(session.playback().point < ROUND_4 && session.back());
    assert!(session.undo() && session.undo() && !session.undo());
    session.catch_up(&Watch::default()).unwrap();
    assert_same_fight(session.playback(), &whole);
}

#[test]
fn edits_that_cannot_be_played_are_taken_back_together() {
    let mut session = session();
    set(&mut session, "health", 700);
    play_to(&mut session, ROUND_4);
    let played = session.matchup().clone();
    set(&mut session, "health", 701);
    set(&mut session, "health", 702);
    session.take_back_edits();
    assert_eq!(*session.matchup(), played);
    assert!(session.undo() && !session.has_unsaved());
}

#[test]
fn a_parked_session_waits_with_its_edits() {
    let (mut in_hand, mut parked) = (session(), ParkedSessions::default());
    set(&mut in_hand, "health", 700);
    let (id, matchup) = (in_hand.id(), in_hand.matchup().clone());
    parked.switch(&mut in_hand, &GAMES[1], &crate::store::Library::new(None)).unwrap();
    assert!(in_hand.matchup().game() == &GAMES[1] && !in_hand.has_unsaved());
    parked.switch(&mut in_hand, &GAMES[0], &crate::store::Library::new(None)).unwrap();
    assert_eq!((in_hand.id(), in_hand.matchup(), parked.iter().count()), (id, &matchup, 1));
}
