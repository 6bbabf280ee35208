//! Opening and saving, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::app::{App, Notice, Request};
use super::keys::Action;
use super::modal::{Answer, Item, Modal, Pick, Picker, Prompt, Purpose, Question};
use super::session::Session;
use super::views::View;
use crate::actor::Side;
use crate::games::{Matchup, Part};
use crate::message::{Message, msg};
use crate::store::{Contents, Error, Library, Listed, Replay};
use crate::text::{printable, tr};

/// What the user was about to do when a question or a save came between.
#[derive(Clone, Debug)]
pub enum Then {
    Nothing,
    Quit,
    Open(Part, Box<Listed>),
    Replay(Box<Replay>),
}

impl App {
    pub(super) fn file_action(&mut self, action: Action) {
        let part =
            if self.view == View::Rules { Part::Rules } else { Part::Fighter(self.fight.side) };
        match action {
            Action::Open => self.begin_opening(part),
            Action::Save => self.save(part, Then::Nothing),
            _ => self.ask_file_name(part, Then::Nothing),
        }
    }

    fn begin_opening(&mut self, part: Part) {
        let title = tr!(self.voice, "picker-open", name = self.voice.part(part));
        self.offer_files(title, part, |contents| match contents {
            Contents::Loadout(_) => part != Part::Rules,
            Contents::Rules(_) => part == Part::Rules,
            Contents::Replay(_) | Contents::Lesson(_) => false,
        });
    }

    /// A file that does not load may be of any kind, so it is always listed.
    pub(super) fn offer_files(
        &mut self,
        title: String,
        part: Part,
        wanted: impl Fn(&Contents) -> bool,
    ) {
        let (voice, game) = (&self.voice, self.session.matchup().game());
        let mut listed = [Library::presets(game), self.library.list()].concat();
        listed.retain(|listed| listed.contents.as_ref().ok().is_none_or(&wanted));
        listed.sort_by_key(|listed| {
            listed.contents.as_ref().is_ok_and(|contents| contents.game() != Some(game))
        });
        let item = |listed: Listed| {
            let (stem, origin) = (printable(&listed.origin.stem()), voice.origin(&listed.origin));
            let (label, detail, about) = match &listed.contents {
                Ok(contents) => {
                    let (name, notes) =
                        contents.loadout().map_or((&*stem, ""), |it| (it.name(), it.notes()));
                    (
                        voice.name(name),
                        format!(
                            "{stem} · {} · {origin}",
                            contents.game().map_or("", |game| &game.name)
                        ),
                        voice.name(notes),
                    )
                }
                Err(error) => (stem, tr!(voice, "picker-broken"), voice.brief(error)),
            };
            Item { label, detail, about, pick: Pick::Open(part, Box::new(listed)) }
        };

        self.modal =
            Some(Modal::Picker(Picker::new(title, listed.into_iter().map(item).collect())));
    }

    /// Opens a picked file, unless that would lose an edit.
    pub(super) fn pick_file(&mut self, part: Part, listed: Box<Listed>) {
        if let Ok(Contents::Replay(replay)) = listed.contents {
            return self.pick_replay(replay);
        }
        let fits = listed
            .contents
            .as_ref()
            .is_ok_and(|contents| contents.game() == Some(self.session.matchup().game()));
        let then = Then::Open(part, listed);
        if fits && self.session.is_unsaved(part) {
            self.ask_about_unsaved(part, then)
        } else {
            self.carry_on(then)
        }
    }

    /// A replay takes the place of both fighters and the rules.
    pub(super) fn pick_replay(&mut self, replay: Box<Replay>) {
        self.switch_to(replay.fight.matchup.game());
        let first = unsaved(&self.session).next();
        match first {
            Some(part) => self.ask_about_unsaved(part, Then::Replay(replay)),
            None => self.open_replay(*replay),
        }
    }

    /// Goes to the first ruleset that has something unsaved, and asks.
    pub(super) fn quit(&mut self) {
        let first = self
            .sessions()
            .find_map(|session| Some((session.matchup().game().clone(), unsaved(session).next()?)));
        let Some((game, part)) = first else { return self.request = Some(Request::Quit) };
        self.switch_to(&game);
        self.ask_about_unsaved(part, Then::Quit);
    }

    pub(super) fn name_in(&self, matchup: &Matchup, part: Part) -> String {
        match part {
            Part::Fighter(side) => self.voice.facing(matchup).names[side].clone(),
            Part::Rules => tr!(self.voice, "part-rules-of", game = &matchup.game().name),
        }
    }

    fn ask_about_unsaved(&mut self, part: Part, then: Then) {
        let name = |session: &Session, part| self.name_in(session.matchup(), part);
        let names = match then {
            Then::Quit => self
                .sessions()
                .flat_map(|session| unsaved(session).map(|part| name(session, part)))
                .collect(),
            Then::Replay(_) => {
                unsaved(&self.session).map(|part| name(&self.session, part)).collect()
            }
            _ => vec![name(&self.session, part)],
        };
        let text = tr!(self.voice, "ask-unsaved", names = names.join(", "));
        let discard = if matches!(then, Then::Quit) { "answer-quit" } else { "answer-discard" };
        let answers = vec![
            ("s", "answer-save", Answer::Save(part, then.clone())),
            ("y", discard, Answer::Discard(then)),
        ];
        self.modal = Some(Modal::Question(Question::new(text, answers)));
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Save(part, then) => self.save(part, then),
            Answer::Replace(part, path, then) => self.write(part, &path, then),
            Answer::Discard(Then::Quit) => self.request = Some(Request::Quit),
            Answer::Discard(Then::Replay(replay)) => self.open_replay(*replay),
            Answer::Discard(then) => self.carry_on(then),
            Answer::ReplaceRecord(record, path) => self.write_record(record, &path),
            Answer::Restore => self.restore_leftover(),
            Answer::Forget => self.forget_leftover(),
            Answer::Cancel => {}
        }
    }

    fn carry_on(&mut self, then: Then) {
        match then {
            Then::Nothing => {}
            Then::Quit => self.quit(),
            Then::Replay(replay) => self.pick_replay(replay),
            Then::Open(part, listed) => {
                let side = if let Part::Fighter(side) = part { side } else { Side::A };
                let Listed { origin, contents } = *listed;
                let is_foreign = contents
                    .as_ref()
                    .is_ok_and(|it| it.game() != Some(self.session.matchup().game()));
                match contents
                    .and_then(|contents: Contents| self.session.open(side, Some(origin), contents))
                {
                    Ok(()) => self.after_edit(),
                    Err(error) if is_foreign => {
                        let hint = tr!(self.voice, "notice-switch", key = Action::Ruleset.key());
                        self.notice =
                            Some(Notice::error(format!("{}. {hint}", self.voice.brief(&error))));
                    }
                    Err(error) => self.notice = Some(Notice::error(self.voice.brief(&error))),
                }
            }
        }
    }

    fn save(&mut self, part: Part, then: Then) {
        match self.session.file(part).map(PathBuf::from) {
            Some(path) => self.write(part, &path, then),
            None => self.ask_file_name(part, then),
        }
    }

    fn ask_file_name(&mut self, part: Part, then: Then) {
        let matchup = self.session.matchup();
        let stem = match (self.session.file(part).and_then(Path::file_stem), part) {
            (Some(stem), _) => stem.to_string_lossy().into(),
            (None, Part::Fighter(side)) => Library::stem_for(matchup.sides[side].name()),
            (None, Part::Rules) => format!("{}-rules", matchup.game().name),
        };
        let title = tr!(self.voice, "prompt-save", name = self.voice.part(part));
        self.ask_where_to_save(Purpose::FileName(part, then), stem, title);
    }

    pub(super) fn ask_where_to_save(&mut self, purpose: Purpose, stem: String, title: String) {
        let about =
            tr!(self.voice, "prompt-save-about", folder = self.library.saves.display().to_string());
        self.modal = Some(Modal::Prompt(Prompt::new(purpose, stem).titled(title, about)));
    }

    pub(super) fn ask_to_replace(&mut self, path: &Path, replace: Answer) {
        let text = tr!(self.voice, "ask-replace", path = path.display().to_string());
        let answers = vec![("y", "answer-replace", replace)];
        self.modal = Some(Modal::Question(Question::new(text, answers)));
    }

    pub(super) fn save_as(&mut self, part: Part, name: &str, then: Then) -> Result<(), Message> {
        let path = self.library.path_for(name, "ron")?;
        let is_alike = |old: Contents| {
            matches!(
                (old, part),
                (Contents::Loadout(_), Part::Fighter(_)) | (Contents::Rules(_), Part::Rules)
            )
        };
        if path.exists() && !Contents::load(&path).is_ok_and(is_alike) {
            return Err(msg!("error-keeps-unreadable", path = path.display().to_string()));
        }
        if path.exists() && self.session.file(part) != Some(&path) {
            self.ask_to_replace(&path, Answer::Replace(part, path.clone(), then));
        } else {
            self.write(part, &path, then);
        }
        Ok(())
    }

    fn write(&mut self, part: Part, path: &Path, then: Then) {
        let saved = self.session.save(part, path);
        if self.tell_of_save(path, saved) {
            self.carry_on(then);
        }
    }

    /// `saved` has the backup, if one was made. False if the save failed.
    pub(super) fn tell_of_save(
        &mut self,
        path: &Path,
        saved: Result<Option<PathBuf>, Error>,
    ) -> bool {
        let (voice, path) = (&self.voice, path.display().to_string());
        self.notice = Some(match &saved {
            Ok(Some(backup)) => Notice::info(tr!(
                voice,
                "notice-saved-with-backup",
                path,
                backup = backup.display().to_string()
            )),
            Ok(None) => Notice::info(tr!(voice, "notice-saved", path)),
            Err(error) => Notice::error(voice.brief(error)),
        });
        saved.is_ok()
    }
}

fn unsaved(session: &Session) -> impl Iterator<Item = Part> {
    Part::ALL.into_iter().filter(|&part| session.is_unsaved(part))
}
