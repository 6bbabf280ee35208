//! Finds loadouts and rules by name: the user's saved ones, and the built-in ones.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};

use super::{Contents, DecodedFile, Error, Format, Replay, open_shared};
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::{GAMES, Game, Loadout, Rules};
use crate::message::{Id, Message, list, msg};

static LOADOUTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/loadouts");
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
    pub fn load(path: PathBuf) -> Listed {
        Listed { contents: Contents::load(&path), origin: Origin::File(path) }
    }
}

#[derive(Clone, Debug)]
pub struct Library {
    pub saves: PathBuf,
}

/// By ruleset, then by name.
fn built_in_sources() -> impl Iterator<Item = (&'static str, DecodedFile)> {
    GAMES.iter().flat_map(|game| sources(&LOADOUTS, game))
}

fn sources(
    assets: &'static Dir<'_>,
    game: &Game,
) -> impl Iterator<Item = (&'static str, DecodedFile)> + use<> {
    assets.get_dir(game.name.as_str()).into_iter().flat_map(Dir::files).filter_map(|file| {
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
        Library { saves: saves.or_else(from_env).or_else(platform).unwrap_or(here) }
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

    /// A plain fighter that is armed, to build on.
    pub fn new_fighter(game: &Game) -> Result<Loadout, Error> {
        let name = format!("{}.ron", game.name);
        let text = NEW_FIGHTERS.get_file(&name).and_then(|file| file.contents_utf8());
        let text = text.ok_or_else(|| no_loadout(&name, Vec::new()))?.into();
        Loadout::read(&DecodedFile { name, text })
    }

    /// The saved files, then the built-in ones.
    pub fn list(&self) -> Vec<Listed> {
        self.saved(&Watch::default()).chain(Library::built_ins()).collect()
    }

    /// Each file is read when its turn comes. The list ends early if the watch stops it.
    pub fn saved(&self, watch: &Watch) -> impl Iterator<Item = Listed> {
        let paths = ron_files(&self.saves, watch).unwrap_or_default().into_iter();
        paths.take_while(|_| watch.go_on().is_ok()).map(Listed::load)
    }

    pub fn folder(folder: &Path) -> Result<Vec<Listed>, Error> {
        let paths = ron_files(folder, &Watch::default())
            .map_err(|error| Error::unreadable(folder, &error))?;
        Ok(paths.into_iter().map(Listed::load).collect())
    }

    pub fn built_ins() -> Vec<Listed> {
        let listed = |(id, source): (&str, _)| Listed {
            origin: Origin::BuiltIn(id.into()),
            contents: Contents::read(&source),
        };
        built_in_sources().map(listed).collect()
    }

    /// A path, a saved file's name, a built-in one's, or else a fighter's own name.
    pub fn loadout(&self, name: &Path) -> Result<(Origin, Loadout), Error> {
        if let Some(path) = self.file_named(name) {
            return Ok((Origin::File(path.clone()), Loadout::load(&path)?));
        }
        let typed = name.to_string_lossy();
        let wanted = typed.strip_suffix(".ron").unwrap_or(&typed).to_lowercase();
        if let Some((id, source)) = built_in_sources().find(|(id, _)| *id == wanted) {
            return Ok((Origin::BuiltIn(id.into()), Loadout::read(&source)?));
        }
        let mut known = Vec::new();
        for Listed { origin, contents } in self.saved(&Watch::default()).chain(Library::built_ins())
        {
            let Ok(Contents::Loadout(loadout)) = contents else { continue };
            if [&origin.stem(), loadout.name()].iter().any(|name| name.to_lowercase() == wanted) {
                return Ok((origin, loadout));
            }
            known.push(origin.stem());
        }
        Err(no_loadout(&typed, known).into())
    }

    /// A path, a saved file's name, or a preset of `game`.
    pub fn rules(&self, name: &Path, game: &Arc<Game>) -> Result<(Option<Origin>, Rules), Error> {
        if let Some(path) = self.file_named(name) {
            return Ok((Some(Origin::File(path.clone())), Rules::load(&path)?));
        }
        let name = name.to_string_lossy();
        if let Some(game) = Game::named(&name) {
            return Ok((None, Rules::default_for(game)));
        }
        let presets = Library::presets(game);
        if let Some(Listed { origin, contents: Ok(Contents::Rules(rules)) }) =
            presets.iter().find(|it| it.origin.stem() == name)
        {
            return Ok((Some(origin.clone()), rules.clone()));
        }
        let presets = list(presets.iter().map(|preset| preset.origin.stem()));
        Err(msg!("error-no-rules", name = &*name, game = &game.name, presets).into())
    }

    pub fn presets(game: &Arc<Game>) -> Vec<Listed> {
        let default = Listed {
            origin: Origin::BuiltIn("default".into()),
            contents: Ok(Contents::Rules(Rules::default_for(game))),
        };
        let others = sources(&PRESETS, game).map(|(id, source)| Listed {
            origin: Origin::BuiltIn(Id::new_static(id)),
            contents: Contents::read(&source),
        });
        [default].into_iter().chain(others).collect()
    }

    /// A shared line, a path, or a saved file's name.
    pub fn replay(&self, name: &Path) -> Result<Replay, Error> {
        let shared = name.to_str().filter(|_| !name.exists()).and_then(open_shared);
        shared
            .unwrap_or_else(|| Replay::load(&self.file_named(name).unwrap_or_else(|| name.into())))
    }

    /// A name with a folder in it can only be a path, so that a missing file is reported as one.
    pub fn file_named(&self, name: &Path) -> Option<PathBuf> {
        if name.components().count() > 1 || name.is_file() {
            return Some(name.into());
        }
        let saved = [self.saves.join(name), self.saves.join(format!("{}.ron", name.display()))];
        saved.into_iter().find(|path| path.is_file())
    }

    /// Where a file of this name is saved. No name can lead out of the saves folder.
    pub fn path_for(&self, name: &str, extension: &str) -> Result<PathBuf, Message> {
        let stem = name.trim();
        let stem = stem.strip_suffix(&format!(".{extension}")).unwrap_or(stem);
        if stem.is_empty()
            || stem.starts_with('.')
            || stem.len() > 200
            || stem.contains(unfit_for_file_name)
        {
            return Err(msg!("error-file-name"));
        }
        Ok(self.saves.join(format!("{stem}.{extension}")))
    }

    /// What Tiltyard keeps for itself, out of the way of the user's files.
    pub fn state(&self, name: &str) -> PathBuf {
        self.saves.join(".state").join(name)
    }

    /// A file name made from a fighter's.
    pub fn stem_for(name: &str) -> String {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
    }
}

fn no_loadout(name: &str, known: Vec<String>) -> Message {
    let known = Vec::from_iter(known.iter().map(String::as_str));
    match Problem::probably_meant(name.trim_end_matches(".ron"), &known) {
        Some(meant) => msg!("error-no-loadout-but", name, meant),
        None => msg!("error-no-loadout", name),
    }
}

fn unfit_for_file_name(c: char) -> bool {
    c.is_control() || r#"/\:*?"<>|"#.contains(c)
}

fn ron_files(folder: &Path, watch: &Watch) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?
        .flatten()
        .take_while(|_| watch.go_on().is_ok())
        .map(|entry| entry.path());
    let is_ron =
        |path: &PathBuf| path.extension().is_some_and(|ext| ext.eq_ignore_ascii_case("ron"));
    let mut paths: Vec<_> = paths.filter(|path| is_ron(path) && path.is_file()).collect();
    // They are all in one folder, and whole paths are slow to compare.
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}
