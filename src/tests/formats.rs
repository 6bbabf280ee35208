//! Every format: its version 1 loads for good, and no damage to it is a panic.

use std::fs;

use rand::RngExt;

use super::{Player, built_in, matchup, random, read};
use crate::actor::Side;
use crate::engine::Watch;
use crate::games::{GAMES, Loadout, Matchup};
use crate::lessons::ListedLesson;
use crate::store::{
    Contents, DecodedFile, Error, Format, Progress, Recovery, Replay, TextEncoding, open_shared,
    share,
};
use crate::text::{Lang, Voice};
use crate::tui::TerminalRequest;

/// These files must never be changed, only added to.
const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1");

fn text(name: &str) -> String {
    fs::read_to_string(format!("{V1}/{name}")).unwrap()
}

#[test]
fn version_1_of_each_ruleset_opens_whole() {
    for game in GAMES.iter().filter(|game| game.file.is_none()) {
        let load = |kind: &str| {
            Contents::load(
                format!("{V1}/{}-{kind}.ron", game.name).as_ref(),
                TextEncoding::UTF_8,
                &|_| Ok(None),
            )
            .unwrap()
        };
        let (Contents::Loadout(loadout), Contents::Rules(rules), Contents::Replay(replay)) =
            (load("loadout"), load("rules"), load("replay"))
        else {
            panic!("{game:?}")
        };
        // The replay has the same fighter, and writes out every setting that the rules file leaves out.
        assert_eq!(
            (replay.fight.matchup.loadout(Side::A.first()), &replay.fight.matchup.rules),
            (&loadout, &rules)
        );
        assert!(!replay.fight.script.orders.is_empty() && !replay.fight.script.forced.is_empty());
        assert_eq!(replay.discrepancy(&Watch::default()), None, "{game:?}");
    }
}

#[test]
fn version_1_of_a_team_and_of_its_replay_opens_whole() {
    let load = |name: &str| {
        Contents::load(
            format!("{V1}/../teams-v1/{name}.ron").as_ref(),
            TextEncoding::UTF_8,
            &|_| Ok(None),
        )
        .unwrap()
    };
    let (Contents::Team(team), Contents::Replay(replay)) = (load("team"), load("replay")) else {
        panic!()
    };
    assert_eq!((team.size(), &replay.fight.matchup.sides[Side::A]), (3, &team));
    assert_eq!(replay.discrepancy(&Watch::default()), None);
}

#[test]
fn version_1_of_a_game_opens_whole_and_so_does_what_carries_it() {
    let folder = std::path::PathBuf::from(format!("{V1}/../games-v1"));
    let library = crate::store::Library::new(Some(folder.clone()));
    let loadout: Loadout = library.load(&folder.join("loadout.ron")).unwrap();
    assert_eq!((&*loadout.game.name, &loadout.notices[..]), ("brawl", &[][..]));
    // These two are read with no saves folder to find the game in.
    let replay = Replay::load(&folder.join("replay.ron")).unwrap();
    assert_eq!(replay.discrepancy(&Watch::default()), None);
    let shared = crate::store::open_shared(&text("../games-v1/shared.txt")).unwrap().unwrap();
    for fight in [replay.fight, shared.fight] {
        assert_eq!(fight.matchup.sides[Side::A].first().sheet.value, loadout.sheet.value);
    }
}

#[test]
fn version_1_of_the_other_formats_opens_whole() {
    let shelved = ListedLesson::load(
        format!("{V1}/lesson.ron").as_ref(),
        &crate::store::Library::new(Some(V1.into())),
    )
    .unwrap();
    assert_eq!((shelved.check(), shelved.lesson.steps.len()), (Ok(Vec::new()), 6));
    assert_eq!(read(&shelved.lesson.to_text().unwrap()), Ok(shelved.lesson));
    let key = crate::store::LessonKey { name: "first-duel".into(), folder: None };
    let progress = read::<Progress>(&text("progress")).unwrap();
    assert!(progress.of(&key).unwrap().standing(crate::store::Standing::Solved).eq([0, 1]));
    let Recovery(unsaved) = read(&text("unsaved.edits")).unwrap();
    let health = |it: &Matchup| it.sides[Side::A].member(0).sheet.value["health"].clone();
    assert_eq!([health(&unsaved[0].edited), health(&unsaved[0].saved)], [40, 100]);
    assert_eq!(unsaved[0].files, [Some("/saves/wolf.ron".into()), None, None]);
    let shared = open_shared(&text("shared.txt")).unwrap().unwrap().fight;
    assert_eq!((shared.script.seed, shared.matchup.sides[Side::B].name()), (7, "Duelist".into()));
}

#[test]
fn a_shared_line_survives_a_chat() {
    for (game, seed) in GAMES.iter().flat_map(|game| (0..8).map(move |seed| (game, seed))) {
        let matchup = random::matchup(game, seed);
        let line = share(&matchup, seed).unwrap();
        let quoted = format!("tiltyard: try `{}\r\n> {}` and tell me", &line[..50], &line[50..]);
        let opened = open_shared(&quoted).unwrap().unwrap().fight;
        assert_eq!((opened.matchup, opened.script.seed), (matchup, seed));
        assert!(open_shared(&[&line[..40], &line[44..]].concat()).unwrap().is_err());
    }
}

#[test]
fn a_matchup_is_copied_in_one_sandbox_and_pasted_into_another() {
    let mut sender = Player::new("brute champion --set a.hit_points=77");
    let Some(TerminalRequest::Copy(line)) =
        sender.press("Y").sees("tiltyard:").sandbox.app.request.take()
    else {
        panic!()
    };
    // Where a terminal lets no program copy, the line is selected on the screen, frame and all.
    for text in [line, sender.screen()] {
        let mut receiver = Player::new("");
        receiver.sandbox.send(crossterm::event::Event::Paste(text));
        let expected = matchup(built_in("brute"), built_in("champion"), &["a.hit_points=77"]);
        assert_eq!(*receiver.sees("77/77").sandbox.app.session().matchup(), expected);
    }
}

#[test]
fn a_mutated_file_of_any_kind_never_panics() {
    const SCRAPS: [&str; 16] = [
        "(", ")", "[", "}", ",", ":", "\"", "\\", "é", "-1", "/*", "r#\"", "None", "\u{1b}",
        "99999", "0",
    ];
    let files = fs::read_dir(V1).unwrap().map(|file| file.unwrap().path());
    let mut files =
        Vec::from_iter(files.filter(|path| path.extension().is_some_and(|it| it == "ron")));
    files.sort();
    let texts = Vec::from_iter(files.iter().map(|path| fs::read_to_string(path).unwrap()));
    let (rng, mut refused) = (&mut random::rng(5), 0);
    for (text, lang) in
        texts.iter().cycle().zip([Lang::En, Lang::En, Lang::Ru].into_iter().cycle()).take(4000)
    {
        let mut chars = Vec::from_iter(text.chars());
        let at = rng.random_range(0..chars.len());
        let end = if rng.random_bool(0.1) {
            chars.len()
        } else {
            chars.len().min(at + rng.random_range(0..4))
        };
        chars.splice(at..end, SCRAPS[rng.random_range(0..SCRAPS.len())].chars());
        match Contents::read(&DecodedFile { name: "m.ron".into(), text: String::from_iter(chars) })
        {
            Ok(Contents::Replay(replay)) => drop(replay.discrepancy(&Watch::default())),
            Ok(_) => {}
            Err(error @ Error::InFile(..)) => {
                let report = Voice::new(lang).report(&error);
                assert!(
                    report.contains("m.ron")
                        && !report.contains('\u{1b}')
                        && Voice::new(lang).brief(&error).starts_with("m.ron")
                );
                refused += 1;
            }
            Err(error) => panic!("{error:?} has no place"),
        }
    }
    assert!(refused > 2000);
}
