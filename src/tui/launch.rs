//! What a sandbox starts with.

use std::path::PathBuf;

use super::context::ViewContext;
use super::effects::Effects;
use super::flows::games::tell_of_fitting;
use super::flows::recovery::Succession;
use super::flows::replays::open_replay;
use super::requests::ViewRequest;
use crate::games::Fight;
use crate::lab::Drill;
use crate::lessons::{ListedLesson, is_first_start};
use crate::session::Session;
use crate::store::{Error, Library, Replay};
use crate::text::{Lang, tr};

pub struct Launch {
    pub session: Session,
    pub library: Library,
    pub lang: Lang,
    pub opening: Opening,
}

/// What is shown first.
pub enum Opening {
    /// The matchup that was asked for.
    Fight,
    /// In a terminal, whatever the last sandbox held.
    LastFight,
    /// The first matchup, in place of that.
    FreshFight,
    /// With its file, if it has one.
    Replay(Box<Replay>, Option<PathBuf>),
    /// The list, or one lesson.
    Lessons(Option<Box<ListedLesson>>),
    Drill(Drill),
}

impl Launch {
    pub fn of_replay(
        replay: Replay,
        file: Option<PathBuf>,
        library: Library,
        lang: Lang,
    ) -> Result<Launch, Error> {
        let Fight { matchup, script, .. } = &replay.fight;
        let session = Session::new(matchup.clone(), Default::default(), script.seed)?;
        Ok(Launch { session, library, lang, opening: Opening::Replay(replay.into(), file) })
    }
}

impl Opening {
    pub(super) fn succession(&self) -> Succession {
        match self {
            Opening::LastFight => Succession::Resumes,
            Opening::FreshFight => Succession::StartsAfresh,
            Opening::Fight | Opening::Replay(..) => Succession::Replaces,
            Opening::Lessons(_) | Opening::Drill(_) => Succession::Visits,
        }
    }

    pub(super) fn effects(self, context: &ViewContext) -> Effects {
        match self {
            Opening::Fight | Opening::LastFight | Opening::FreshFight
                if is_first_start(&context.library) =>
            {
                let key = context.view_key("lessons");
                Effects::info(tr!(context.voice, "lesson-offer", key))
                    .and(tell_of_fitting(context.session.matchup(), context))
            }
            Opening::Fight | Opening::LastFight | Opening::FreshFight => {
                tell_of_fitting(context.session.matchup(), context)
            }
            Opening::Replay(replay, file) => open_replay(*replay, file),
            Opening::Lessons(lesson) => Effects::request(ViewRequest::ShowLessons(lesson)),
            Opening::Drill(drill) => Effects::request(ViewRequest::Drill(drill)),
        }
    }
}
