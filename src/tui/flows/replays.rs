//! A whole fight: opened from a replay, shared as a line, or written to a file.

use std::io;
use std::path::PathBuf;

use super::saving::{file_name_prompt, replace_question, tell_of_save};
use crate::actor::Side;
use crate::engine::{Detail, Point, Script};
use crate::games::{Fight, FightLog, RecordedFight};
use crate::store::{Library, Replay, share, write_file_with};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{CopiedText, Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects, SessionWork, TerminalRequest};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

/// What is written of a fight.
#[derive(Clone, Copy, Debug)]
pub enum FightFile {
    Replay,
    /// As Markdown.
    Log(Detail),
}

/// In place of the session's matchup and fight, without asking.
pub fn open_replay(replay: Replay, file: Option<PathBuf>) -> Effects {
    let open = SessionWork::new(move |session, watch| {
        session.open_replay(&replay, file, watch)?;
        Ok(replay.discrepancy(watch))
    });
    open.then(|discrepancy, context| {
        let voice = &context.voice;
        let notice = match discrepancy {
            Some(problem) => Effects::error(tr!(voice, "replay-opened-but", problem)),
            None if context.session.playback().entries.is_empty() => {
                Effects::info(tr!(voice, "share-opened"))
            }
            None => {
                let (back, review) = (KeyAction::Back.key(), context.view_key("review"));
                Effects::info(tr!(voice, "replay-opened", back, review))
            }
        };
        notice
            .and(Effects::request(ViewRequest::ShowFight))
            .and(Effects::request(ViewRequest::FightOpened))
    })
}

/// Its fighters and rules take the place of the session's, without asking.
pub fn open_record(record: Box<RecordedFight>, file: PathBuf) -> Effects {
    let open = SessionWork::new(move |session, watch| {
        if *session.matchup() != record.matchup {
            let script = Script::new(session.script().seed);
            session.open_fight(
                Fight { matchup: record.matchup.clone(), script, reached: Point::START },
                watch,
            )?;
        }
        Ok((record, file))
    });
    open.then(|(record, file), _| {
        Effects::request(ViewRequest::FightOpened)
            .and(Effects::request(ViewRequest::ShowRecord(record, file)))
    })
}

/// Not every terminal lets a program copy, so the line is shown too.
pub fn share_matchup(ViewContext { session, voice, .. }: &ViewContext) -> Effects {
    match share(session.matchup(), session.script().seed) {
        Ok(line) => {
            let heading =
                format!("{}\n{}", tr!(voice, "copied-heading"), tr!(voice, "share-about"));
            let page = CopiedText::new(heading, line.clone()).then(|(), _| Effects::none());
            page.and(Effects::terminal(TerminalRequest::Copy(line)))
        }
        Err(error) => Effects::error(voice.brief(&error)),
    }
}

pub fn ask_export(ViewContext { voice, .. }: &ViewContext) -> Effects {
    let items = [("export-events", Detail::Events), ("export-working", Detail::Working)]
        .map(|(id, detail)| PickerItem::new(voice.word(id), FightFile::Log(detail)));
    Picker::new(tr!(voice, "export-title"), items).then(|file, context| save_fight(file, context))
}

/// To the fight's own file, if it has one.
pub fn save_replay(context: &ViewContext) -> Effects {
    match context.session.replay_path() {
        Some(path) => write_fight(FightFile::Replay, path.into(), context),
        None => save_fight(FightFile::Replay, context),
    }
}

pub fn save_fight(file: FightFile, context: &ViewContext) -> Effects {
    let session = &context.session;
    let [a, b] = Side::BOTH.map(|side| session.matchup().sides[side].name());
    let stem = Library::stem_for_fight([&a, &b], session.script().seed);
    let (title, extension) = match file {
        FightFile::Replay => ("prompt-replay", "ron"),
        FightFile::Log(_) => ("export-title", "md"),
    };
    file_name_prompt(context.voice.word(title), stem, context).then(move |name, context| {
        match context.library.path_for(&name, extension) {
            Ok(path) if path.exists() => replace_question(&path, &context.voice)
                .then(move |(), context| write_fight(file, path.clone(), context)),
            Ok(path) => write_fight(file, path, context),
            Err(message) => Effects::refuse(context.voice.say(&message)),
        }
    })
}

fn write_fight(file: FightFile, path: PathBuf, context: &ViewContext) -> Effects {
    let voice = context.voice.clone();
    let write = SessionWork::new(move |session, watch| {
        let saved = match file {
            FightFile::Replay => session.save_replay(session.replay(watch)?, &path),
            FightFile::Log(detail) => {
                let fight = session.fight();
                let log = FightLog::of(&fight, detail, watch)?;
                let written = write_file_with(&path, |file| {
                    voice.write_markdown(&log, file)?;
                    // A log that was stopped part way must not take the file's place.
                    watch.go_on().map_err(|_| io::ErrorKind::Interrupted.into())
                });
                watch.go_on()?;
                written.map(|()| None)
            }
        };
        Ok((path, saved))
    });
    write.then(|(path, saved), context| tell_of_save(&path, &saved, &context.voice))
}
