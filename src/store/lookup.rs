//! From a name on the command line to a file or a built-in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::file_kind::telling_field;
use super::library::{built_in_sources, no_loadout};
use super::{Contents, Error, Format, Library, Listed, Origin, Replay, open_shared, read_file};
use crate::engine::Watch;
use crate::form::Problem;
use crate::games::{Game, Loadout, RecordedFight, Rules, Team};
use crate::message::{list, msg};
use crate::notation::ScannedText;

pub struct Found {
    pub origin: Origin,
    /// A loadout is a team of one.
    pub team: Team,
    /// Another that answers to the name, and that would have done as well.
    pub hides: Option<Origin>,
}

impl Found {
    pub fn into_loadout(self) -> Result<Loadout, Error> {
        match self.team.size() {
            1 => Ok(self.team.first().clone()),
            _ => Err(msg!("error-is-a-team", name = self.team.name()).into()),
        }
    }
}

/// As names are compared.
fn folded(name: &Path) -> String {
    let name = name.to_string_lossy().to_lowercase().replace('\\', "/");
    name.strip_suffix(".ron").unwrap_or(&name).into()
}

impl Library {
    /// Whether there is such a file, be it good or bad.
    pub fn has_file(&self, name: &Path) -> bool {
        name.is_file() || !self.saved_named(name).is_empty()
    }

    /// A path, a saved file's name, a built-in one's, or else a fighter's own name. Of several, the
    /// first that plays by `game`, or else the first of all.
    pub fn side(&self, name: &Path, game: Option<&Arc<Game>>) -> Result<Found, Error> {
        let alone = |origin, team| Found { origin, team, hides: None };
        let load = |path: &Path| self.load_side(path);
        if name.is_file() {
            return Ok(alone(Origin::File(name.into()), load(name)?));
        }
        let (wanted, saved) = (folded(name), self.saved_named(name));
        let files = saved.iter().filter(|path| self.may_be_side(path));
        let files = files.map(|path| (Origin::File(path.clone()), load(path)));
        let built_in = built_in_sources().filter(|(id, _)| *id == wanted);
        let mut built_in = built_in
            .map(|(id, it)| (Origin::BuiltIn(id.into()), Loadout::read(&it).map(Team::from)));
        let built_in = built_in.next();
        let its_game = built_in.as_ref().and_then(|(_, it)| Some(it.as_ref().ok()?.game().clone()));
        // An imported folder of monsters must not take over a script's `knight` or `troll`.
        let (before, after): (Vec<_>, Vec<_>) = files.partition(|(origin, loadout)| {
            let games = its_game.as_ref().zip(loadout.as_ref().ok());
            folded(Path::new(&self.id_of(origin))) == wanted
                || games.is_none_or(|(game, it)| it.game() == game)
        });
        let suits = |team: &Team| game.is_none_or(|game| team.game() == game);
        // A file that does not load may be the one that is meant, so it is not passed over.
        let (suited, foreign): (Vec<_>, Vec<_>) = before
            .into_iter()
            .chain(built_in)
            .chain(after)
            .partition(|(_, loadout)| loadout.as_ref().ok().is_none_or(suits));
        let mut suited = suited.into_iter();
        if let Some((origin, team)) = suited.next() {
            return Ok(Found { origin, team: team?, hides: suited.next().map(|it| it.0) });
        }
        let mut other = foreign.into_iter().find_map(|(origin, it)| Some(alone(origin, it.ok()?)));
        let paths = self.saved_paths(&Watch::default());
        for Listed { origin, contents } in
            self.that_mention(&format!("\"{wanted}\""), &paths).chain(Library::built_ins())
        {
            let Some(team) = contents.ok().as_ref().and_then(Contents::team) else { continue };
            if team.name().to_lowercase() == wanted {
                if suits(&team) {
                    return Ok(alone(origin, team));
                }
                other = other.or(Some(alone(origin, team)));
            }
        }
        match (other, saved.into_iter().next().or_else(|| as_path(name))) {
            (Some(found), _) => Ok(found),
            // Its error says what it is, or that it is missing.
            (None, Some(path)) => Ok(alone(Origin::File(path.clone()), load(&path)?)),
            (None, None) => Err(self.unknown_loadout(&name.to_string_lossy(), paths)),
        }
    }

    /// Parsing thousands of files takes seconds, and searching their text does not.
    pub(super) fn that_mention(
        &self,
        text: &str,
        paths: &[PathBuf],
    ) -> impl Iterator<Item = Listed> + use<'_> {
        let mentions = |path: &&PathBuf| {
            read_file(path, Loadout::MOST_MEBIBYTES, self.encoding).is_ok_and(|file| {
                // An escape may spell it.
                file.text.contains('\\') || file.text.to_lowercase().contains(text)
            })
        };
        let paths: Vec<_> = paths.par_iter().filter(mentions).cloned().collect();
        paths.into_iter().map(|path| self.listed(path))
    }

    fn unknown_loadout(&self, name: &str, paths: Vec<PathBuf>) -> Error {
        let stems = Vec::from_iter(
            paths.iter().map(|it| it.file_stem().and_then(|it| it.to_str()).unwrap_or_default()),
        );
        let nearest = Problem::probably_meant(name.trim_end_matches(".ron"), &stems);
        let is_loadout = |stem: &&str| {
            let mut files = paths.iter().zip(&stems).filter(|(_, it)| *it == stem);
            files.any(|(path, _)| self.may_be_side(path))
        };
        let known = nearest.filter(is_loadout).into_iter().map(String::from);
        no_loadout(name, known.chain(built_in_sources().map(|(id, _)| id.into())).collect()).into()
    }

    /// A path, a saved file's name, or a preset of `game`. Those of another ruleset come last.
    /// A game's name or file gives its defaults.
    pub fn rules(&self, name: &Path, game: &Arc<Game>) -> Result<(Option<Origin>, Rules), Error> {
        let load = |path: &Path| Ok((Some(Origin::File(path.into())), self.load::<Rules>(path)?));
        if self.pin_game(name) {
            return Ok((None, Rules::default_for(&self.load_game(name)?)));
        }
        if name.is_file() {
            return load(name);
        }
        let saved = self.saved_named(name);
        let files = saved.iter().filter(|path| self.may_be(path, Rules::TELLING_FIELD));
        let (suited, foreign): (Vec<_>, Vec<Result<_, Error>>) = files
            .map(|path| load(path))
            .partition(|found| found.as_ref().ok().is_none_or(|(_, it)| it.game == *game));
        let (wanted, presets) = (folded(name), Library::presets(game));
        let preset = presets.iter().find_map(|Listed { origin, contents }| match contents {
            Ok(Contents::Rules(rules)) if origin.stem() == wanted => {
                Some(Ok((Some(origin.clone()), rules.clone())))
            }
            _ => None,
        });
        let defaults = || {
            Some(
                self.find_game(&wanted, None)
                    .transpose()?
                    .map(|game| (None, Rules::default_for(&game))),
            )
        };
        let found = suited.into_iter().chain(preset).chain(foreign).next().or_else(defaults);
        found
            .or_else(|| Some(load(&saved.into_iter().next().or_else(|| as_path(name))?)))
            .unwrap_or_else(|| {
                let (name, presets) = (
                    name.to_string_lossy(),
                    list(presets.iter().map(|preset| preset.origin.stem())),
                );
                Err(msg!("error-no-rules", name = &*name, game = &game.name, presets).into())
            })
    }

    /// A shared line, a path, or a saved file's name.
    pub fn replay(&self, name: &Path) -> Result<Replay, Error> {
        let shared = name.to_str().filter(|_| !name.exists()).and_then(open_shared);
        shared.unwrap_or_else(|| {
            let path = self.file_named::<Replay>(name).or_else(|| self.saved_named(name).pop());
            self.load(path.as_deref().unwrap_or(name))
        })
    }

    /// A path, or the name of a saved replay or record.
    pub fn file_of_fight(&self, name: &Path) -> Option<PathBuf> {
        let files = [self.file_named::<Replay>(name), self.file_named::<RecordedFight>(name)];
        files.into_iter().flatten().find(|path| path.is_file())
    }

    /// A path, or the name of a saved file of this kind.
    pub fn file_named<F: Format>(&self, name: &Path) -> Option<PathBuf> {
        if name.is_file() {
            return Some(name.into());
        }
        let mut saved = self.saved_named(name).into_iter();
        saved.find(|path| self.may_be(path, F::TELLING_FIELD)).or_else(|| as_path(name))
    }

    /// In any letter case and any subfolder, after the file that has just this name.
    fn saved_named(&self, name: &Path) -> Vec<PathBuf> {
        let exact = [self.saves.join(name), self.saves.join(format!("{}.ron", name.display()))];
        let is_inside = name.is_relative() && !name.starts_with(".") && !name.starts_with("..");
        let exact = exact.into_iter().find(|path| is_inside && path.is_file());
        let wanted = format!("/{}", folded(name));
        let mut paths = self.saved_paths(&Watch::default());
        paths.retain(|path| {
            let inside = path.strip_prefix(&self.saves).unwrap_or(path);
            format!("/{}", folded(inside)).ends_with(&wanted)
        });
        match exact {
            Some(exact) if paths.contains(&exact) => paths.sort_by_key(|path| *path != exact),
            // Where letter case does not count, it is among them under another spelling.
            Some(exact) if paths.iter().all(|it| folded(it) != folded(&exact)) => {
                paths.insert(0, exact)
            }
            _ => {}
        }
        paths
    }

    fn may_be_side(&self, path: &Path) -> bool {
        self.may_be(path, Loadout::TELLING_FIELD) || self.may_be(path, Team::TELLING_FIELD)
    }

    /// Whether the file is not known to be of another kind.
    fn may_be(&self, path: &Path, kind: &str) -> bool {
        let file = read_file(path, Replay::MOST_MEBIBYTES, self.encoding).ok();
        let found = file.and_then(|file| telling_field(&ScannedText::scan(&file.text).ok()?));
        found.is_none_or(|found| found == kind)
    }
}

/// A name with a folder in it is a path, so that a missing file is reported as one.
fn as_path(name: &Path) -> Option<PathBuf> {
    (name.components().count() > 1).then(|| name.into())
}
