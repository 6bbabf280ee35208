//! Watches the file of the game in hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use notify_debouncer_mini::notify::{self, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

use crate::message::Id;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::games::{game_path, reload_game};
use crate::workers::Workers;

/// An editor may write a file in several steps.
const QUIET: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct GameWatch {
    /// The game that has been looked for, be it found or not.
    game: Option<Id>,
    file: Option<(PathBuf, Debouncer<RecommendedWatcher>)>,
    was_written: Arc<AtomicBool>,
}

impl GameWatch {
    /// Turns to the session's game, and reads its file again if that has been written.
    pub fn follow(&mut self, context: &ViewContext, workers: &Workers) -> Effects {
        let tag = &context.session.matchup().game().tag;
        if self.game.as_ref() != Some(tag) {
            *self = GameWatch { game: Some(tag.clone()), ..GameWatch::default() };
            let Some(path) = game_path(&context.session, &context.library) else {
                return Effects::none();
            };
            match self.start(&path, workers.clone()) {
                Ok(watcher) => self.file = Some((path, watcher)),
                Err(error) => {
                    return Effects::error(tr!(
                        context.voice,
                        "game-not-watched",
                        cause = error.to_string()
                    ));
                }
            }
        }
        match &self.file {
            Some((path, _)) if self.was_written.swap(false, Ordering::Relaxed) => {
                reload_game(path.clone(), context)
            }
            _ => Effects::none(),
        }
    }

    pub fn has_news(&self) -> bool {
        self.was_written.load(Ordering::Relaxed)
    }

    /// It watches the folder, since many editors put a new file in the old one's place.
    fn start(
        &self,
        path: &Path,
        workers: Workers,
    ) -> notify::Result<Debouncer<RecommendedWatcher>> {
        let (path, was_written) = (path.canonicalize()?, self.was_written.clone());
        let name = path.file_name().map(ToOwned::to_owned);
        let mut debouncer = new_debouncer(QUIET, move |events: DebounceEventResult| {
            let may_be_it = match events {
                Ok(DebouncedEventBatch::Events(all)) => {
                    all.iter().any(|it| it.path.file_name() == name.as_deref())
                }
                // Some were lost.
                _ => true,
            };
            if may_be_it {
                was_written.store(true, Ordering::Relaxed);
                workers.wake();
            }
        })?;
        debouncer.watcher().watch(path.parent().unwrap_or(&path), RecursiveMode::NonRecursive)?;
        Ok(debouncer)
    }
}
