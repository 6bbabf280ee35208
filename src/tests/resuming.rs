//! What is kept of a sandbox gives the same sandbox back.

use std::fs;

use tempfile::TempDir;

use super::{Player, assert_same_fight, read};
use crate::actor::Side;
use crate::engine::Watch;
use crate::games::{GAMES, Part};
use crate::session::{SandboxKeeper, Session};
use crate::store::{Ending, Format, KeptFile, KeptSandbox, Leftover, Library, Origin};

fn sandbox_of(player: &Player, ending: Ending) -> KeptSandbox {
    KeptSandbox { ending, sessions: vec![player.sandbox.app.session().kept()] }
}

#[test]
fn every_ruleset_resumes_through_its_file() {
    for game in GAMES.iter() {
        let mut player = Player::new(&format!("{} --set a.name=Kay", game.first_pair.0.join(" ")));
        for keys in ["", "n p x n x", "b", "p n w enter enter", "f"] {
            let kept = sandbox_of(player.press(keys), Ending::Quit);
            assert_eq!(read(&kept.to_text().unwrap()).as_ref(), Ok(&kept), "{game:?} {keys}");
            let resumed = Session::resumed(kept.sessions[0].clone(), &Watch::default()).unwrap();
            assert_same_fight(resumed.playback(), &player.fight());
            assert_eq!(resumed.kept(), kept.sessions[0]);
        }
    }
}

#[test]
fn version_1_opens_whole() {
    let text = include_str!("../../tests/formats/sandbox-v1/last.sandbox");
    let kept = read::<KeptSandbox>(text).unwrap().sessions.remove(0);
    let session = Session::resumed(kept, &Watch::default()).unwrap();
    let (script, a) = (session.script(), Part::Team(Side::A));
    assert!(script.seed == 3 && !script.orders.is_empty() && !script.forced.is_empty());
    assert!(session.is_unsaved(a) && session.is_person(Side::A) && session.is_what_if());
    assert_eq!(session.origin(a), Some(&Origin::BuiltIn("knight".into())));
}

#[test]
fn old_leftovers_go_unless_nobody_was_asked_about_their_edits() {
    let saves = TempDir::new().unwrap();
    let library = Library::new(Some(saves.path().into()));
    let edited = Player::new("--set a.health=7");
    let endings = [Ending::CutOff, Ending::SetAside].into_iter().chain([Ending::Quit; 25]);
    for ending in endings {
        KeptFile::new(&library).write(&sandbox_of(&edited, ending)).unwrap();
    }
    let left =
        Vec::from_iter(Leftover::all(&library).into_iter().map(|it| it.sandbox.unwrap().ending));
    assert_eq!(left[19..], [Ending::Quit, Ending::SetAside, Ending::CutOff]);
}

#[test]
fn a_running_sandbox_is_no_leftover_and_its_last_state_is_kept() {
    let saves = TempDir::new().unwrap();
    let (library, mut player) = (Library::new(Some(saves.path().into())), Player::new(""));
    let mut keeper = SandboxKeeper::new(KeptFile::new(&library), Vec::new());
    for _ in 0..20 {
        keeper.keep(sandbox_of(player.press("space"), Ending::CutOff).sessions);
    }
    keeper.when_written().recv().unwrap();
    assert!(Leftover::all(&library).is_empty());
    keeper.finish(false);
    assert_eq!(Leftover::all(&library).remove(0).sandbox, Ok(sandbox_of(&player, Ending::CutOff)));
}

#[test]
fn without_a_terminal_nothing_is_resumed_or_kept() {
    let saves = TempDir::new().unwrap();
    let library = Library::new(Some(saves.path().into()));
    KeptFile::new(&library).write(&sandbox_of(&Player::new("troll monk"), Ending::Quit)).unwrap();
    let arguments = ["--lang", "en", "--saves", saves.path().to_str().unwrap()];
    let mut player = Player { sandbox: crate::Headless::open(arguments, 80, 24).unwrap(), saves };
    player.sees("Knight").press("n F").sees("Started afresh.").sees("round 1");
    assert_eq!(fs::read_dir(library.state("unsaved")).unwrap().count(), 2);
}
