//! The games that can be played: the built-in ones, and the user's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folders::{DEEPEST, ron_files};
use super::{Error, Library, Listed, Origin};
use crate::actor::BySide;
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::{GAMES, Game, Loadout};
use crate::message::{Id, Message};
use crate::rules::game_file::tag_of;

impl Library {
    /// Those in the saves folder. One that cannot be read is listed with its error.
    pub fn saved_games(&self) -> Vec<(PathBuf, Result<Arc<Game>, Error>)> {
        self.game_files.forget_folders();
        let index = self.game_files.index(&self.saves, DEEPEST, self.encoding);
        index.iter().map(|(_, path)| (path.clone(), self.load_game(path))).collect()
    }

    pub fn load_game(&self, path: &Path) -> Result<Arc<Game>, Error> {
        self.game_files.load(path, self.encoding)
    }

    /// If the path is a game file's, that game is found from now on, wherever its fighters are.
    pub fn pin_game(&self, path: &Path) -> bool {
        self.game_files.pin(path, self.encoding)
    }

    /// A built-in game's name, a game file's path, or the name of a game beside `near` or in the
    /// saves folder.
    pub fn find_game(&self, name: &str, near: Option<&Path>) -> Result<Option<Arc<Game>>, Error> {
        match Game::named(name) {
            Some(game) => Ok(Some(game.clone())),
            None if self.pin_game(name.as_ref()) => self.load_game(name.as_ref()).map(Some),
            None => self.own_game(&tag_of(name), near),
        }
    }

    /// Says that no game has this name, and which was probably meant.
    pub fn unknown_game(&self, name: &str) -> Message {
        let saved = self.saved_games().into_iter().filter_map(|(_, game)| game.ok());
        Problem::unknown_name(
            name,
            &Vec::from_iter(GAMES.iter().cloned().chain(saved).map(|game| game.name.clone())),
        )
    }

    /// The user's game that a formula such as `GAME.NAME` belongs to, if any.
    pub fn games_of_formula(
        &self,
        formula: &str,
        near: Option<&Path>,
    ) -> Result<Vec<Arc<Game>>, Error> {
        let game = formula
            .split_once('.')
            .map(|(game, _)| self.find_game(game, near))
            .transpose()?
            .flatten();
        Ok(Vec::from_iter(game.filter(|it| it.own_text().is_some())))
    }

    /// The two that a game opens with. For the user's own, they are the first beside its file or in
    /// the saves folder, or else new ones.
    pub fn first_pair(&self, game: &Arc<Game>) -> Result<BySide<(Option<Origin>, Loadout)>, Error> {
        if game.own_text().is_none() {
            let built_in =
                |id: &Id| Ok((Some(Origin::BuiltIn(id.clone())), Library::built_in(id)?));
            return BySide::try_from_fn(|side| built_in(&game.first_pair[side]));
        }
        let (file, watch) = (self.game_path(&game.tag, None).ok().flatten(), &Watch::default());
        let folder =
            file.as_deref().and_then(Path::parent).filter(|it| !it.starts_with(&self.saves));
        let mut paths =
            folder.map(|it| ron_files(&Path::new(".").join(it), 1, watch)).unwrap_or_default();
        paths.extend(self.saved_paths(watch));
        let mut found = self.that_mention(&game.tag.to_lowercase(), &paths).filter_map(
            |Listed { origin, contents }| {
                let loadout = contents.ok()?.loadout().filter(|it| it.game == *game)?.clone();
                Some((Some(origin), loadout))
            },
        );
        BySide::try_from_fn(|_| {
            found.next().map_or_else(|| Ok((None, Library::new_fighter(game)?)), Ok)
        })
    }
}
