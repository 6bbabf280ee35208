//! Finds the user's own game files: beside a file that names one, or in the saves folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::file_kind::{GAME_FIELD, telling_field};
use super::folders::{DEEPEST, ron_files};
use super::{DecodedFile, Error, TextEncoding, read_file};
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::Game;
use crate::message::{Id, msg};
use crate::notation::ScannedText;
use crate::rules::game_file::tag_of;

/// Game files, each after the name that it has in other files.
type Index = Arc<Vec<(Id, PathBuf)>>;

#[derive(Debug, Default)]
struct Known {
    /// By folder, and how deep it was searched.
    indexes: HashMap<(PathBuf, usize), Index>,
    last_good: HashMap<PathBuf, Arc<Game>>,
    /// Named by their paths, and so found before any other.
    pinned: Vec<(Id, PathBuf)>,
}

/// Its clones share what it has found.
#[derive(Clone, Debug, Default)]
pub struct GameFiles(Arc<Mutex<Known>>);

pub fn read_game(source: &DecodedFile) -> Result<Arc<Game>, Error> {
    let game =
        Game::from_text(&source.text).map_err(|faults| Error::InFile(source.clone(), faults))?;
    let namesake =
        Game::named(&game.name).or_else(|| Game::named(&game.tag)).filter(|it| **it != game);
    match namesake.and_then(|other| Some((other, ScannedText::scan(&source.text).ok()?))) {
        Some((other, document)) => {
            let problem = Problem::at("name", msg!("problem-game-is-built-in", name = &other.name));
            Err(Error::InFile(source.clone(), vec![document.locate(problem)]))
        }
        None => Ok(game),
    }
}

/// Nothing, unless it is a game file. One too broken to tell its name goes by the file's.
fn tag_in(path: &Path, encoding: TextEncoding) -> Option<Id> {
    let text = read_file(path, 1, encoding)
        .ok()
        .map(|it| it.text)
        .filter(|it| it.contains("pools") || it.contains("Game"))?;
    let name = match ScannedText::scan(&text) {
        Ok(document) if telling_field(&document) != Some(GAME_FIELD) => return None,
        Ok(document) => document.text_at("name"),
        Err(_) => text.contains(GAME_FIELD).then_some(None)?,
    };
    Some(tag_of(&name.or_else(|| Some(path.file_stem()?.to_str()?.into()))?))
}

impl GameFiles {
    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The folders are searched anew when they are next needed.
    pub fn forget_folders(&self) {
        self.known().indexes.clear();
    }

    pub fn index(&self, folder: &Path, deepest: usize, encoding: TextEncoding) -> Index {
        let key = (folder.to_owned(), deepest);
        let known = self.known().indexes.get(&key).cloned();
        known.unwrap_or_else(|| {
            let paths = ron_files(folder, deepest, &Watch::default()).into_par_iter();
            let index: Index =
                Arc::new(paths.filter_map(|path| Some((tag_in(&path, encoding)?, path))).collect());
            self.known().indexes.insert(key, index.clone());
            index
        })
    }

    /// False if it is no game file.
    pub fn pin(&self, path: &Path, encoding: TextEncoding) -> bool {
        let tag = path.is_file().then(|| tag_in(path, encoding)).flatten();
        tag.map(|tag| self.known().pinned.insert(0, (tag, path.into()))).is_some()
    }

    /// Of several in one place, it is the one that is named after its game.
    pub fn path_of(
        &self,
        tag: &str,
        near: Option<&Path>,
        saves: &Path,
        encoding: TextEncoding,
    ) -> Result<Option<PathBuf>, Error> {
        let is_it = |own: &str| own.to_lowercase() == tag.to_lowercase();
        let pinned =
            self.known().pinned.iter().find(|(own, _)| is_it(own)).map(|(_, path)| path.clone());
        let beside = near
            .and_then(Path::parent)
            .map(|it| (if it.as_os_str().is_empty() { Path::new(".") } else { it }, 1));
        for (folder, deepest) in
            beside.into_iter().chain([(saves, DEEPEST)]).filter(|_| pinned.is_none())
        {
            let index = self.index(folder, deepest, encoding);
            let all =
                Vec::from_iter(index.iter().filter(|(own, _)| is_it(own)).map(|(_, path)| path));
            let is_named = |path: &&&PathBuf| {
                path.file_stem().is_some_and(|stem| is_it(&tag_of(&stem.to_string_lossy())))
            };
            match (&all[..], all.iter().find(is_named)) {
                ([], _) => {}
                ([path], _) | (_, Some(path)) => return Ok(Some(path.to_path_buf())),
                ([first, second, ..], None) => {
                    let [first, second] = [first, second].map(|it| it.display().to_string());
                    return Err(msg!("error-games-alike", tag, first, second).into());
                }
            }
        }
        Ok(pinned)
    }

    pub fn load(&self, path: &Path, encoding: TextEncoding) -> Result<Arc<Game>, Error> {
        let game = read_game(&read_file(path, 1, encoding)?)?;
        self.known().last_good.insert(path.into(), game.clone());
        Ok(game)
    }

    /// While a designer's edit is broken, their fighters still open.
    pub fn load_or_last_good(
        &self,
        path: &Path,
        encoding: TextEncoding,
    ) -> Result<Arc<Game>, Error> {
        self.load(path, encoding)
            .or_else(|error| self.known().last_good.get(path).cloned().ok_or(error))
    }
}
