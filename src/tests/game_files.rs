//! Game files in the sandbox.

use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use super::{Player, read};
use crate::actor::Side::{A, B};
use crate::engine::Watch;
use crate::session::Session;
use crate::store::{Ending, Format, KeptSandbox, Replay};

const ALLEY: &str = include_str!("../../assets/games/alley.ron");

fn brawl() -> String {
    ALLEY.replace("name: \"alley\"", "name: \"brawl\"")
}

/// With the game `brawl` and its two fighters saved.
fn designer() -> Player {
    let saves = TempDir::new().unwrap();
    fs::write(saves.path().join("brawl.ron"), brawl()).unwrap();
    for (name, text) in [
        ("x", include_str!("../../assets/loadouts/alley/cutthroat.ron")),
        ("y", include_str!("../../assets/loadouts/alley/watchman.ron")),
    ] {
        fs::write(saves.path().join(format!("{name}.ron")), text.replace("Alley", "Brawl"))
            .unwrap();
    }
    Player::with_saves(saves, "x y", 200, 40)
}

impl Player {
    #[track_caller]
    fn saves_game(&mut self, text: &str, news: &str) -> &mut Player {
        fs::write(self.saves.path().join("brawl.ron"), text).unwrap();
        let start = Instant::now();
        while !self.wait().screen().contains(news) && start.elapsed() < Duration::from_secs(60) {
            thread::sleep(Duration::from_millis(20));
        }
        self.sees(news)
    }
}

#[test]
fn a_changed_file_replays_the_fight_and_a_broken_one_keeps_the_rules() {
    let mut player = designer();
    let before = player.press("n").fight();
    player
        .saves_game(&brawl().replace("health + 2 * level", "health + 20 * level"), "Reloaded brawl")
        .sees("/84");
    let lost = |fight: &crate::engine::Playback| {
        [A, B].map(|side| {
            let life = fight.vitals[side.first()].life();
            life.max - life.now
        })
    };
    assert_eq!((player.fight().point, lost(&player.fight())), (before.point, lost(&before)));

    player
        .saves_game(&brawl().replace("power / 2", "powr / 2"), "The last good rules stay")
        .sees("powr")
        .sees("/84");
    let mended = brawl().replace("health + 2 * level", "health + 20 * level");
    player.saves_game(&mended, "has the rules that are in play").press("u").sees("/30");
}

#[test]
fn a_stat_that_is_dropped_comes_back_with_its_value() {
    let mut player = designer();
    let renamed = brawl().replace("\"speed\"", "\"haste\"");
    player.saves_game(&renamed, "no stat speed").sees("haste 5").lacks("Cutthroat*");
    assert_eq!(player.field(A, "haste"), 5);
    player.saves_game(&brawl(), "no stat haste");
    assert_eq!(player.field(A, "speed"), 7);
}

#[test]
fn a_replay_and_a_kept_sandbox_carry_their_game() {
    let mut player = designer();
    player.press("p space enter").write("gash").press("enter n n");
    let (session, watch) = (player.sandbox.app.session(), &Watch::default());
    assert_eq!(session.script().orders[&(1, A.first())]["action"], "Gash");
    let replay = session.replay(watch).unwrap();
    assert_eq!(read::<Replay>(&replay.to_text().unwrap()), Ok(replay));
    let kept = KeptSandbox { ending: Ending::Quit, sessions: vec![session.kept()] };
    let again = read::<KeptSandbox>(&kept.to_text().unwrap()).unwrap().sessions.remove(0);
    super::assert_same_fight(
        Session::resumed(again, watch).unwrap().playback(),
        session.playback(),
    );
}

#[test]
fn a_saved_game_is_picked_with_the_others_and_has_lab_pages() {
    let mut player = Player::with_saves(designer().saves, "", 120, 40);
    player.press("m").write("brawl").press("enter").sees("Cutthroat").sees("Watchman");
    // 10 × 100 / 140 is 7.1.
    player.press("4").sees("brawl: blow").sees("Result: 7");
}

#[test]
fn a_plan_over_its_budget_is_refused_and_the_coach_gives_a_good_one() {
    let mut player = Player::sized("bruiser fencer", 140, 40);
    player.press("p enter ↓ enter n").sees("over its budget");
    player.press("c").sees("Best mix for Bruiser").press("enter n").sees("round 2");
}
