//! Remembering how far the learner has got.

use crate::store::{Format, Progress};
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::keys::Action;

const PROGRESS: &str = "progress";

impl App {
    pub(super) fn stored_progress(&self) -> Progress {
        Progress::load(&self.library.state(PROGRESS)).unwrap_or_default()
    }

    /// Offers the first lesson, at the first start.
    pub fn greeting(mut self) -> App {
        if !self.library.state(PROGRESS).exists() {
            self.notice = Some(Notice::info(tr!(
                self.voice,
                "lesson-offer",
                key = Action::LessonsView.key()
            )));
        }
        self
    }

    /// So that the offer is not made again. Where nothing can be written, it does no harm.
    pub(in crate::tui) fn note_first_start(&self) {
        let path = self.library.state(PROGRESS);
        if !path.exists() {
            let _ = Progress::default().save(&path);
        }
    }

    /// The file is read afresh, since another sandbox may have added to it.
    pub(super) fn remember(&mut self, passed: usize) {
        let (view, path) = (&mut self.lessons, self.library.state(PROGRESS));
        let stored = if path.exists() { Progress::load(&path) } else { Ok(Progress::default()) };
        let name = view.shelf[view.cursor].name.clone();
        for (name, passed) in stored.iter().flat_map(|it| it.0.clone()).chain([(name, passed)]) {
            let known = view.progress.0.entry(name).or_default();
            *known = passed.max(*known);
        }
        if let Err(error) = stored.and_then(|_| view.progress.save(&path)) {
            self.notice = Some(Notice::error(tr!(
                self.voice,
                "lesson-not-remembered",
                cause = self.voice.brief(&error)
            )));
        }
    }
}
