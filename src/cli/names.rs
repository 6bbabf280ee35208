//! Which fighters, teams and rules the names on a command line stand for.

use std::path::Path;
use std::sync::Arc;

use super::context::Context;
use crate::actor::{BySide, Side};
use crate::form::typed_number;
use crate::games::{Fight, Game, Loadout, Rules, Team};
use crate::message::{Message, msg};
use crate::store::{Error, Found, Library, Listed, Origin, holds_shared_line, open_shared};
use crate::text::Lang;

/// A side, as the command line names it.
pub struct NamedSide {
    /// A team that is put together from several names has none.
    pub origin: Option<Origin>,
    pub team: Team,
    /// Each file that was taken, where another would have done as well.
    hidings: Vec<(Origin, Origin)>,
}

impl From<Found> for NamedSide {
    fn from(Found { origin, team, hides }: Found) -> NamedSide {
        NamedSide {
            hidings: Vec::from_iter(hides.map(|other| (origin.clone(), other))),
            origin: Some(origin),
            team,
        }
    }
}

impl Context {
    /// One of `game`, if any has the name.
    pub fn loadout(&self, name: &Path, game: &Arc<Game>) -> Result<Loadout, Error> {
        let found = self.find(name, Some(game))?;
        self.tell_of_hiding(&found.origin, found.hides.as_ref());
        found.team.notices().for_each(|it| self.warn(it));
        found.into_loadout()
    }

    /// Likewise, for `x`, a saved team, or `x+y:3`.
    pub fn team(&self, name: &Path, game: Option<&Arc<Game>>) -> Result<Team, Error> {
        let NamedSide { team, hidings, .. } = self.side(name, game)?;
        hidings.iter().for_each(|(taken, hidden)| self.tell_of_hiding(taken, Some(hidden)));
        team.notices().for_each(|it| self.warn(it));
        Ok(team)
    }

    /// Two of one ruleset, if any have the names: that of `rules`, or else of A, or else of B.
    pub fn pair(
        &self,
        BySide([a, b]): BySide<&Path>,
        rules: Option<&Path>,
    ) -> Result<BySide<NamedSide>, Error> {
        rules.iter().for_each(|path| _ = self.library.pin_game(path));
        let mut first = self.side(a, None)?;
        // A pipe can be read only once.
        let rules = rules.filter(|name| name.is_file() || !name.exists());
        let rules = rules.and_then(|name| self.library.rules(name, first.team.game()).ok());
        if let Some((_, rules)) = rules.filter(|(_, rules)| rules.game != *first.team.game()) {
            first = self.side(a, Some(&rules.game))?;
        }
        let second = self.side(b, Some(first.team.game()))?;
        // Once more, now that the ruleset is known: one of another would not have done as well.
        if first.team.game() != second.team.game() || !first.hidings.is_empty() && a != b {
            first = self.side(a, Some(second.team.game()))?;
        }
        let is_news =
            |(taken, _): &&(Origin, Origin)| first.hidings.iter().all(|(told, _)| told != taken);
        for (taken, hidden) in first.hidings.iter().chain(second.hidings.iter().filter(is_news)) {
            self.tell_of_hiding(taken, Some(hidden));
        }
        let is_news = |notice: &&Message| first.team.notices().all(|told| told != *notice);
        first
            .team
            .notices()
            .chain(second.team.notices().filter(is_news))
            .for_each(|it| self.warn(it));
        Ok(BySide([first, second]))
    }

    /// A name that stands for a file or a fighter as it is, is never split.
    fn side(&self, name: &Path, game: Option<&Arc<Game>>) -> Result<NamedSide, Error> {
        if let Some((side, fight)) = side_of_line(name) {
            let team = fight?.matchup.sides[side].clone();
            return Ok(NamedSide { origin: None, team, hidings: Vec::new() });
        }
        let whole = self.find(name, game);
        let may_split = |text: &&str| {
            whole.is_err() && text.contains(['+', ':']) && !self.library.has_file(name)
        };
        let Some(text) = name.to_str().filter(may_split) else { return whole.map(NamedSide::from) };
        let terms = self.terms(text)?;
        let find_all = |game: Option<&Arc<Game>>| -> Result<Vec<_>, Error> {
            terms.iter().map(|(name, _)| self.find(Path::new(name), game)).collect()
        };
        let mut found = find_all(game)?;
        // A name may answer in several rulesets, so each member's own is tried for the others.
        for game in Vec::from_iter(found.iter().map(|it| it.team.game().clone())) {
            if found.iter().any(|it| it.team.game() != found[0].team.game()) {
                found = find_all(Some(&game))?;
            }
        }
        let counted = || found.iter().zip(&terms).map(|(it, &(_, count))| (&it.team, count));
        Team::check_size(counted().map(|(team, count)| usize::from(team.size()) * count).sum())?;
        let members = counted()
            .flat_map(|(team, count)| std::iter::repeat_n(team, count))
            .flat_map(Team::members);
        let team = Team::new(members.cloned().collect())?;
        let hidings = found.into_iter().flat_map(|it| NamedSide::from(it).hidings).collect();
        Ok(NamedSide { origin: None, team, hidings })
    }

    /// Splits `x+y:3` into names and counts. A file's name may have a `+` of its own.
    fn terms(&self, text: &str) -> Result<Vec<(String, usize)>, Error> {
        let pieces = Vec::from_iter(text.split('+'));
        // Each piece is looked for on disk, so a hopeless list is refused first.
        Team::check_size(pieces.len().div_ceil(2)).or_else(|_| Team::check_size(pieces.len()))?;
        let (mut rest, mut terms) = (&pieces[..], Vec::new());
        while !rest.is_empty() {
            let is_file = |length: &usize| {
                self.library.has_file(Path::new(with_count(&rest[..*length].join("+")).0))
            };
            let (term, later) =
                rest.split_at((2..=rest.len().min(4)).rev().find(is_file).unwrap_or(1));
            let term = term.join("+");
            let (name, count) = with_count(&term);
            if name.is_empty() {
                return Err(msg!("error-team-gap", found = text).into());
            }
            let count = count.map_or(Some(1), |count| {
                count.trim().parse().ok().filter(|&count: &u32| count > 0)
            });
            terms.push((
                name.into(),
                count.ok_or_else(|| msg!("error-team-count", found = &term))? as usize,
            ));
            rest = later;
        }
        Ok(terms)
    }

    pub fn rules(&self, name: &Path, game: &Arc<Game>) -> Result<(Option<Origin>, Rules), Error> {
        if let Some(fight) = shared_fight(name) {
            return Ok((None, fight?.matchup.rules));
        }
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
        self.library.side(name, game).or_else(|error| {
            let wanted = name.to_string_lossy().to_lowercase();
            let is_it = |it: &&Loadout| {
                Lang::Ru.built_in(it.name()).is_some_and(|ru| ru.to_lowercase() == wanted)
            };
            let found = Library::built_ins().into_iter().find_map(|Listed { origin, contents }| {
                let loadout = contents.ok()?.loadout().filter(is_it)?.clone();
                Some(Found { origin, team: loadout.into(), hides: None })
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

/// Parts `wolf:3`. What follows the colon is left as it is typed.
pub fn with_count(term: &str) -> (&str, Option<&str>) {
    let counted = term
        .rsplit_once(':')
        .filter(|(_, count)| count.is_empty() || typed_number(count).is_some());
    counted.map_or((term.trim(), None), |(name, count)| (name.trim(), Some(count)))
}

pub fn is_shared_line(name: &Path) -> bool {
    name.to_str().is_some_and(holds_shared_line) && !name.exists()
}

pub fn shared_fight(name: &Path) -> Option<Result<Fight, Error>> {
    let replay = open_shared(name.to_str().filter(|_| is_shared_line(name))?)?;
    Some(replay.map(|replay| replay.fight))
}

/// `a:LINE` and `b:LINE` name one side of a shared line.
fn side_of_line(name: &Path) -> Option<(Side, Result<Fight, Error>)> {
    let (key, _) = name.to_str()?.split_once(':')?;
    Some((Side::BOTH.into_iter().find(|it| it.key() == key)?, shared_fight(name)?))
}
