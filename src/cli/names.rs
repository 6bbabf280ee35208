//! Which fighters and rules the names on a command line stand for.

use std::path::Path;
use std::sync::Arc;

use super::context::Context;
use crate::actor::BySide;
use crate::games::{Game, Loadout, Rules};
use crate::message::msg;
use crate::store::{Error, Found, Library, Listed, Origin};
use crate::text::Lang;

impl Context {
    /// One of `game`, if any has the name.
    pub fn loadout(&self, name: &Path, game: &Arc<Game>) -> Result<Loadout, Error> {
        let found = self.find(name, Some(game))?;
        self.tell_of_hiding(&found.origin, found.hides.as_ref());
        Ok(found.loadout)
    }

    /// Two of one ruleset, if any have the names: that of `rules`, or else of A, or else of B.
    pub fn pair(
        &self,
        BySide([a, b]): BySide<&Path>,
        rules: Option<&Path>,
    ) -> Result<BySide<(Origin, Loadout)>, Error> {
        let mut first = self.find(a, None)?;
        // A pipe can be read only once.
        let rules = rules.filter(|name| name.is_file() || !name.exists());
        let rules = rules.and_then(|name| self.library.rules(name, &first.loadout.game).ok());
        if let Some((_, rules)) = rules.filter(|(_, rules)| rules.game != first.loadout.game) {
            first = self.find(a, Some(&rules.game))?;
        }
        let second = self.find(b, Some(&first.loadout.game))?;
        // Once more, now that the ruleset is known: one of another would not have done as well.
        if first.loadout.game != second.loadout.game || first.hides.is_some() && a != b {
            first = self.find(a, Some(&second.loadout.game))?;
        }
        self.tell_of_hiding(&first.origin, first.hides.as_ref());
        if second.origin != first.origin {
            self.tell_of_hiding(&second.origin, second.hides.as_ref());
        }
        Ok(BySide([first, second].map(|found| (found.origin, found.loadout))))
    }

    pub fn rules(&self, name: &Path, game: &Arc<Game>) -> Result<(Option<Origin>, Rules), Error> {
        let (origin, rules) = self.library.rules(name, game)?;
        if let Some(origin) = origin.as_ref().filter(|_| !name.is_file()) {
            let mut presets = Library::presets(game).into_iter().map(|preset| preset.origin);
            let namesake = presets.find(|it| name.as_os_str().eq_ignore_ascii_case(it.stem()));
            self.tell_of_hiding(origin, namesake.as_ref());
        }
        Ok((origin, rules))
    }

    /// A built-in fighter also answers to its Russian name.
    fn find(&self, name: &Path, game: Option<&Arc<Game>>) -> Result<Found, Error> {
        self.library.loadout(name, game).or_else(|error| {
            let wanted = name.to_string_lossy().to_lowercase();
            let is_it = |it: &&Loadout| {
                Lang::Ru.built_in(it.name()).is_some_and(|ru| ru.to_lowercase() == wanted)
            };
            let found = Library::built_ins().into_iter().find_map(|Listed { origin, contents }| {
                let loadout = contents.ok()?.loadout().filter(is_it)?.clone();
                Some(Found { origin, loadout, hides: None })
            });
            found.ok_or(error)
        })
    }

    fn tell_of_hiding(&self, taken: &Origin, hidden: Option<&Origin>) {
        let (Origin::File(path), Some(hidden)) = (taken, hidden) else { return };
        let (path, other) = (path.display().to_string(), self.library.id_of(hidden));
        self.warn(&match hidden {
            Origin::BuiltIn(_) => msg!("problem-hides-built-in", path, other),
            Origin::File(_) => msg!("problem-hides-saved", path, other),
        });
    }
}
