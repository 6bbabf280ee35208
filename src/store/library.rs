//! Finds loadouts and rules by name: the user's saved ones, and the built-in ones.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};
use walkdir::DirEntry;

use super::folders::{DEEPEST, files, ron_files};
use super::game_files::GameFiles;
use super::read_file;
use super::team::read_side;
use super::{Contents, DecodedFile, Error, Format, TextEncoding};
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::{GAMES, Game, Loadout, Rules, Team};
use crate::message::{Id, Message, msg};

static LOADOUTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/loadouts");
static RIVALS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/rivals");
static CHARACTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/characters");
static NEW_FIGHTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/new-fighters");
static PRESETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/presets");

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn(Id),
    File(PathBuf),
}

impl Origin {
    /// The name by which a command finds it.
    pub fn stem(&self) -> String {
        match self {
            Origin::BuiltIn(id) => id.to_string(),
            Origin::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }
}

/// A file that cannot be read is listed too, with its error.
#[derive(Clone, Debug)]
pub struct Listed {
    pub origin: Origin,
    pub contents: Result<Contents, Error>,
}

impl Listed {
    fn built_in((id, source): (&str, DecodedFile)) -> Listed {
        Listed { origin: Origin::BuiltIn(id.into()), contents: Contents::read(&source) }
    }
}

#[derive(Clone, Debug)]
pub struct Library {
    pub saves: PathBuf,
    /// Of the files that it finds and lists.
    pub encoding: TextEncoding,
    pub(super) game_files: GameFiles,
}

/// By ruleset, then by name, with the rivals and the ready characters last.
pub(super) fn built_in_sources() -> impl Iterator<Item = (&'static str, DecodedFile)> {
    GAMES.entries().iter().flat_map(|game| {
        [&LOADOUTS, &RIVALS, &CHARACTERS].into_iter().flat_map(|it| sources(it, game.name))
    })
}

fn sources(
    assets: &'static Dir<'_>,
    game: &str,
) -> impl Iterator<Item = (&'static str, DecodedFile)> + use<> {
    assets.get_dir(game).into_iter().flat_map(Dir::files).filter_map(|file| {
        let id = file.path().file_stem()?.to_str()?;
        Some((id, DecodedFile { name: id.into(), text: file.contents_utf8()?.into() }))
    })
}

impl Library {
    pub fn new(saves: Option<PathBuf>) -> Library {
        let from_env =
            || env::var_os("TILTYARD_SAVES").filter(|dir| !dir.is_empty()).map(PathBuf::from);
        let here = PathBuf::from("saves");
        let platform = || {
            let folders = etcetera::base_strategy::choose_native_strategy().ok();
            folders.filter(|_| !here.is_dir()).map(|folders| folders.data_dir().join("tiltyard"))
        };
        Library {
            saves: saves.or_else(from_env).or_else(platform).unwrap_or(here),
            encoding: TextEncoding::UTF_8,
            game_files: GameFiles::default(),
        }
    }

    /// The same, with another folder for its saves.
    pub fn in_folder(&self, folder: &Path) -> Library {
        Library { saves: folder.into(), ..self.clone() }
    }

    /// The file of the user's game that goes by this name in the file `near`, or else anywhere.
    pub fn game_path(&self, tag: &str, near: Option<&Path>) -> Result<Option<PathBuf>, Error> {
        self.game_files.path_of(tag, near, &self.saves, self.encoding)
    }

    pub(super) fn own_game(
        &self,
        tag: &str,
        near: Option<&Path>,
    ) -> Result<Option<Arc<Game>>, Error> {
        self.game_path(tag, near)?
            .map(|path| self.game_files.load_or_last_good(&path, self.encoding))
            .transpose()
    }

    /// A name that is nearly a saved game's is refused with that game's.
    fn game_of_file(&self, tag: &str, file: &Path) -> Result<Option<Arc<Game>>, Error> {
        let found = self.own_game(tag, Some(file))?;
        if found.is_some() {
            return Ok(found);
        }
        let saved = self.game_files.index(&self.saves, DEEPEST, self.encoding);
        let meant = Problem::probably_meant(
            tag,
            &Vec::from_iter(saved.iter().map(|(tag, _)| tag.as_str())),
        );
        meant.map_or(Ok(None), |meant| Err(msg!("problem-misspelt", found = tag, meant).into()))
    }

    pub fn load<F: Format>(&self, path: &Path) -> Result<F, Error> {
        F::read_with(&read_file(path, F::MOST_MEBIBYTES, self.encoding)?, &|tag| {
            self.game_of_file(tag, path)
        })
    }

    pub fn contents(&self, path: &Path) -> Result<Contents, Error> {
        Contents::load(path, self.encoding, &|tag| self.game_of_file(tag, path))
    }

    pub fn listed(&self, path: PathBuf) -> Listed {
        Listed { contents: self.contents(&path), origin: Origin::File(path) }
    }

    /// A team's file, or a loadout's as a team of one.
    pub fn load_side(&self, path: &Path) -> Result<Team, Error> {
        read_side(&read_file(path, Team::MOST_MEBIBYTES, self.encoding)?, &|tag| {
            self.game_of_file(tag, path)
        })
    }

    pub fn built_in(id: &str) -> Result<Loadout, Error> {
        let found = built_in_sources().find(|(known, _)| *known == id);
        Loadout::read(
            &found
                .ok_or_else(|| {
                    no_loadout(id, built_in_sources().map(|(id, _)| id.into()).collect())
                })?
                .1,
        )
    }

    /// A plain fighter that is armed, to build on. A game file's has every default.
    pub fn new_fighter(game: &Arc<Game>) -> Result<Loadout, Error> {
        if game.file.is_some() {
            let mut sheet = game.sheet.blank();
            sheet["name"] = "New fighter".into();
            return Ok(Loadout::from_value(game, sheet));
        }
        let name = format!("{}.ron", game.name);
        let text = NEW_FIGHTERS.get_file(&name).and_then(|file| file.contents_utf8());
        let text = text.ok_or_else(|| no_loadout(&name, Vec::new()))?.into();
        Loadout::read(&DecodedFile { name, text })
    }

    /// The saved files, then the built-in ones.
    pub fn list(&self) -> impl Iterator<Item = Listed> {
        let paths = self.saved_paths(&Watch::default()).into_iter();
        paths.map(|path| self.listed(path)).chain(Library::built_ins())
    }

    /// Each file is read when its turn comes. The list ends early if the watch stops it.
    pub fn saved(&self, watch: &Watch) -> impl Iterator<Item = Listed> {
        self.game_files.forget_folders();
        let paths = self.saved_paths(watch).into_iter();
        paths.take_while(|_| watch.go_on().is_ok()).map(|path| self.listed(path))
    }

    /// Those in subfolders come later.
    pub(super) fn saved_paths(&self, watch: &Watch) -> Vec<PathBuf> {
        ron_files(&self.saves, DEEPEST, watch)
    }

    /// Every file in the saves folder and its subfolders, whatever its kind.
    pub(super) fn every_file(&self) -> impl Iterator<Item = DirEntry> {
        files(&self.saves, DEEPEST)
    }

    /// Without its subfolders.
    pub fn folder(&self, folder: &Path) -> Result<Vec<Listed>, Error> {
        fs::read_dir(folder).map_err(|error| Error::unreadable(folder, &error))?;
        let paths = ron_files(folder, 1, &Watch::default());
        Ok(paths.into_iter().map(|path| self.listed(path)).collect())
    }

    /// The name that finds just this one: its stem, after its subfolder if it is saved in one.
    pub fn id_of(&self, origin: &Origin) -> String {
        let inside = match origin {
            Origin::File(path) => path.strip_prefix(&self.saves).ok().and_then(Path::parent),
            Origin::BuiltIn(_) => None,
        };
        let folders = inside.into_iter().flatten().map(|it| it.to_string_lossy().into_owned());
        Vec::from_iter(folders.chain([origin.stem()])).join("/")
    }

    pub fn built_ins() -> Vec<Listed> {
        built_in_sources().map(Listed::built_in).collect()
    }

    /// Without the rivals and the ready characters, who are not meant to be even.
    pub fn built_in_roster() -> Vec<Listed> {
        GAMES
            .entries()
            .iter()
            .flat_map(|game| sources(&LOADOUTS, game.name))
            .map(Listed::built_in)
            .collect()
    }

    pub fn presets(game: &Arc<Game>) -> Vec<Listed> {
        let default = Listed {
            origin: Origin::BuiltIn("default".into()),
            contents: Ok(Contents::Rules(Rules::default_for(game))),
        };
        let others = sources(&PRESETS, &game.name).map(|(id, source)| Listed {
            origin: Origin::BuiltIn(Id::new_static(id)),
            contents: Contents::read(&source),
        });
        [default].into_iter().chain(others).collect()
    }

    /// What Tiltyard keeps for itself, out of the way of the user's files.
    pub fn state(&self, name: &str) -> PathBuf {
        self.saves.join(".state").join(name)
    }
}

pub(super) fn no_loadout(name: &str, known: Vec<String>) -> Message {
    let known = Vec::from_iter(known.iter().map(String::as_str));
    match Problem::probably_meant(name.trim_end_matches(".ron"), &known) {
        Some(meant) => msg!("error-no-loadout-but", name, meant),
        None => msg!("error-no-loadout", name),
    }
}
