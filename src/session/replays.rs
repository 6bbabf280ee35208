//! The fight as a replay, and the file that it is saved to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::state::{ReplayFile, Session};
use crate::actor::{BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::games::Part;
use crate::store::{Error, Replay, replace};

impl Session {
    pub fn replay(&self, watch: &Watch) -> Result<Replay, NoAnswer> {
        let borrowed = self.revising.and_then(|revising| revising.borrowed);
        let mut people = Side::BOTH.to_vec();
        people.retain(|&side| self.people[side] && Some(side) != borrowed);
        let goes_without_saying = people.is_empty() && self.script().orders.is_empty();
        let people = (!goes_without_saying).then_some(people);
        Ok(Replay { people, ..Replay::of(self.fight(), watch)? })
    }

    pub fn open_replay(
        &mut self,
        replay: &Replay,
        path: Option<PathBuf>,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        self.open_fight(replay.fight.clone(), watch)?;
        if let Some(people) = &replay.people {
            self.people = BySide::from_fn(|side| people.contains(&side));
        }
        let opened = self.now.opened;
        self.replay_file = path.map(|path| {
            Arc::new(ReplayFile { path, saved: replay.clone(), opened, gave_the_parts: true })
        });
        Ok(())
    }

    /// Other dice or other fighters make another fight, which must not take that one's place.
    fn own_replay_file(&self) -> Option<&ReplayFile> {
        self.replay_file.as_deref().filter(|file| {
            file.opened == self.now.opened && file.saved.fight.script.seed == self.script().seed
        })
    }

    /// Where this fight was opened from, or last saved.
    pub fn replay_path(&self) -> Option<&Path> {
        self.own_replay_file().map(|file| &*file.path)
    }

    /// Whether the part came with the replay, and has no other file.
    pub fn is_kept_in_replay(&self, part: Part) -> bool {
        self.own_replay_file().is_some_and(|file| file.gave_the_parts)
            && self.origin(part).is_none()
    }

    /// Takes what [`Session::replay`] gave. Gives the path of the backup, if one was needed.
    pub fn save_replay(&mut self, replay: Replay, path: &Path) -> Result<Option<PathBuf>, Error> {
        let own = self.own_replay_file();
        let backup = replace(path, &replay, own.filter(|it| it.path == path).map(|it| &it.saved))?;
        let (opened, gave_the_parts) = (self.now.opened, own.is_some_and(|it| it.gave_the_parts));
        for part in Part::ALL {
            if self.is_kept_in_replay(part) {
                Arc::make_mut(&mut self.opened_parts)[opened[part.index()]].saved =
                    replay.fight.matchup.holding(part);
            }
        }
        self.replay_file =
            Some(Arc::new(ReplayFile { path: path.into(), saved: replay, opened, gave_the_parts }));
        Ok(backup)
    }
}
