//! A whole fight in a file: replays, and the log as Markdown.

use std::path::{Path, PathBuf};

use super::app::{App, Notice, Request};
use super::keys::Action;
use super::modal::{Answer, Item, Modal, Pager, Pick, Picker, Purpose};
use super::session::Session;
use crate::actor::Side;
use crate::engine::{Detail, Watch};
use crate::games::Part;
use crate::message::Message;
use crate::store::{Contents, Error, Library, Replay, open_shared, replace, share, write_file};
use crate::text::{Lang, tr};

/// What is written of a fight.
#[derive(Clone, Copy, Debug)]
pub enum Record {
    Replay,
    Log(Detail),
}

impl App {
    pub fn of_replay(replay: Replay, library: Library, lang: Lang) -> Result<App, Error> {
        let session = Session::new(
            replay.fight.matchup.clone(),
            Default::default(),
            replay.fight.script.seed,
        )?;
        let mut app = App::new(session, library, lang);
        app.open_replay(replay);
        app.settle();
        Ok(app)
    }

    pub(super) fn open_replay(&mut self, replay: Replay) {
        let discrepancy = replay.discrepancy(&Watch::default());
        let opened = self.session.open_fight(replay.fight);
        self.show_fight();
        self.notice = Some(match (opened, discrepancy) {
            (Err(problem), _) => Notice::error(self.voice.say(&problem.describe())),
            _ if self.begin_lesson_fight() => return,
            (_, Some(problem)) => Notice::error(tr!(self.voice, "replay-opened-but", problem)),
            _ if self.session.playback().entries.is_empty() => {
                Notice::info(tr!(self.voice, "share-opened"))
            }
            _ => {
                let (back, review) = (Action::Back.key(), Action::ReviewView.key());
                Notice::info(tr!(self.voice, "replay-opened", back, review))
            }
        });
    }

    /// Not every terminal lets a program copy, so the line is shown too.
    pub(super) fn share(&mut self) {
        match share(self.session.matchup(), self.session.script().seed) {
            Ok(line) => {
                let about = tr!(self.voice, "share-about");
                self.modal = Some(Modal::Pager(Pager::plain(
                    tr!(self.voice, "share-title"),
                    &format!("{about}\n\n{line}"),
                )));
                self.request = Some(Request::Copy(line));
            }
            Err(error) => self.notice = Some(Notice::error(self.voice.brief(&error))),
        }
    }

    /// False if the text holds no shared line.
    pub(super) fn open_pasted(&mut self, text: &str) -> bool {
        let Some(shared) = open_shared(text) else { return false };
        self.modal = None;
        match shared {
            Ok(replay) => self.pick_replay(replay.into()),
            Err(error) => self.notice = Some(Notice::error(self.voice.brief(&error))),
        }
        true
    }

    pub(super) fn replay_action(&mut self, action: Action) {
        if action == Action::Open {
            let is_replay = |contents: &Contents| matches!(contents, Contents::Replay(_));
            self.offer_files(
                tr!(self.voice, "picker-replay"),
                Part::Fighter(self.fight.side),
                is_replay,
            );
        } else {
            self.ask_record_name(Record::Replay);
        }
    }

    pub(super) fn ask_export(&mut self) {
        let items = [("export-events", Detail::Events), ("export-working", Detail::Working)]
            .map(|(id, detail)| Item::new(self.voice.word(id), Pick::Export(detail)));
        self.modal =
            Some(Modal::Picker(Picker::new(tr!(self.voice, "export-title"), items.into())));
    }

    pub(super) fn ask_record_name(&mut self, record: Record) {
        let (voice, sides) = (&self.voice, &self.session.matchup().sides);
        let [a, b] = Side::BOTH.map(|side| sides[side].name());
        let stem = Library::stem_for(&format!("{a} {b} {}", self.session.script().seed));
        let title = voice.word(if matches!(record, Record::Replay) {
            "prompt-replay"
        } else {
            "export-title"
        });
        self.ask_where_to_save(Purpose::RecordName(record), stem, title);
    }

    pub(super) fn save_record_as(&mut self, record: Record, name: &str) -> Result<(), Message> {
        let path = self
            .library
            .path_for(name, if matches!(record, Record::Replay) { "ron" } else { "md" })?;
        if path.exists() {
            self.ask_to_replace(&path, Answer::ReplaceRecord(record, path.clone()));
        } else {
            self.write_record(record, &path);
        }
        Ok(())
    }

    pub(super) fn write_record(&mut self, record: Record, path: &Path) {
        let fight = self.session.fight();
        let write = || -> Result<Option<PathBuf>, Error> {
            let Record::Log(detail) = record else {
                return replace(path, &Replay::of(fight, &Watch::default())?, None);
            };
            write_file(path, &self.voice.markdown(&fight, &fight.play(detail, &Watch::default())?))
                .map(|()| None)
        };
        let saved = write();
        self.tell_of_save(path, saved);
    }
}
