//! A result on screen into a web page, or into the history.

use std::path::PathBuf;

use super::saving::{file_name_prompt, replace_question, tell_of_save};
use crate::actor::{BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::games::{Matchup, Part};
use crate::report::{Page, Pages, command_line};
use crate::session::Session;
use crate::store::{Library, Origin, share};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects, SessionWork};

/// A matchup, and how a command would name its parts. What no file holds goes in a shared line.
#[derive(Clone)]
pub struct Spelling {
    pub matchup: Matchup,
    /// Of the sides that have not been edited.
    files: BySide<Option<String>>,
}

impl Spelling {
    pub fn of(session: &Session) -> Spelling {
        let file = |side| {
            session
                .origin(Part::Team(side))
                .filter(|_| !session.is_unsaved(Part::Team(side)))
                .and_then(Spelling::origin)
        };
        Spelling { matchup: session.matchup().clone(), files: BySide::from_fn(file) }
    }

    /// Nothing, for a fighter that was made in the sandbox.
    pub fn origin(origin: &Origin) -> Option<String> {
        match origin {
            Origin::BuiltIn(id) => Library::built_in(id).ok().map(|_| id.to_string()),
            Origin::File(path) => Some(path.display().to_string()),
        }
    }

    fn line(&self) -> String {
        share(&self.matchup, 0).unwrap_or_default()
    }

    pub fn side(&self, side: Side) -> String {
        self.files[side].clone().unwrap_or_else(|| format!("{}:{}", side.key(), self.line()))
    }

    pub fn rules(&self) -> Vec<String> {
        if self.matchup.rules.is_default() {
            Vec::new()
        } else {
            vec!["--rules".into(), self.line()]
        }
    }

    /// The page in both languages, with the command that has these `arguments`.
    pub fn pages(&self, arguments: &[String], page: impl Fn(&Voice) -> Page) -> Pages {
        let command = command_line(arguments);
        Pages::new(|lang| page(&Voice::new(lang).facing(&self.matchup)).made_by(&command))
    }

    /// For a command that takes both sides, and then `more`. `fights` are those that were sampled.
    pub fn of_pair(&self, command: &str, more: Vec<String>, fights: Option<u64>) -> Vec<String> {
        let pair = match &self.files.0 {
            [Some(a), Some(b)] if self.matchup.rules.is_default() => vec![a.clone(), b.clone()],
            _ => vec![self.line()],
        };
        [vec![command.into()], pair, more, Spelling::fights(fights)].concat()
    }

    pub fn fights(fights: Option<u64>) -> Vec<String> {
        fights.map_or_else(Vec::new, |fights| vec!["--fights".into(), fights.to_string()])
    }
}

#[derive(Clone, Copy)]
enum Place {
    WebPage,
    History,
}

pub fn no_result_yet(voice: &Voice) -> Effects {
    Effects::info(tr!(voice, "report-nothing-yet"))
}

pub fn ask_report(
    make: impl FnOnce(Spelling, &Watch) -> Result<Pages, NoAnswer> + Send + 'static,
) -> Effects {
    SessionWork::new(|session, watch| make(Spelling::of(session), watch)).then(
        |pages, ViewContext { voice, .. }| {
            let items = [("report-as-page", Place::WebPage), ("report-to-history", Place::History)];
            Picker::new(
                tr!(voice, "action-report"),
                items.map(|(id, place)| PickerItem::new(voice.word(id), place)),
            )
            .then(move |place, context| ask_name(pages.clone(), place, context))
        },
    )
}

fn ask_name(pages: Pages, place: Place, context: &ViewContext) -> Effects {
    let voice = &context.voice;
    let stem =
        Library::stem_for(&String::from_iter(pages.in_language_of(voice).title.chars().take(48)));
    let prompt = match place {
        Place::WebPage => file_name_prompt(tr!(voice, "report-as-page"), stem, context),
        Place::History => {
            Prompt::new(tr!(voice, "report-to-history"), tr!(voice, "report-history-about"), stem)
        }
    };
    prompt.then(move |name, ViewContext { library, voice, .. }| {
        let path = match place {
            Place::WebPage => library.path_for(&name, "html"),
            Place::History => Pages::path(&name, library),
        };
        let pages = pages.clone();
        match path {
            Ok(path) if path.exists() => replace_question(&path, voice)
                .then(move |(), context| write(pages.clone(), place, path.clone(), &context.voice)),
            Ok(path) => write(pages, place, path, voice),
            Err(message) => Effects::refuse(voice.say(&message)),
        }
    })
}

fn write(pages: Pages, place: Place, path: PathBuf, voice: &Voice) -> Effects {
    let voice = voice.clone();
    let write = SessionWork::new(move |_, _| {
        let written = match place {
            Place::WebPage => pages.in_language_of(&voice).write_html(&path, &voice),
            Place::History => pages.save(&path),
        };
        Ok((path, written.map(|()| None)))
    });
    write.then(|(path, written), context| tell_of_save(&path, &written, &context.voice))
}
