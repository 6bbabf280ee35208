//! The fighters that a result is about.

use std::collections::HashSet;

use crate::games::Team;
use crate::store::{Error, Library, replace};
use crate::text::Voice;

/// A fighter or a team, and what a command calls it.
#[derive(Clone, Debug)]
pub struct Contender {
    pub id: String,
    pub team: Team,
}

impl Contender {
    pub fn names(all: &[Contender], voice: &Voice) -> Vec<String> {
        let own = Vec::from_iter(all.iter().map(|it| it.team.name()));
        voice.told_apart(own.iter().zip(all).map(|(name, it)| (&**name, it.id.clone())))
    }

    /// One file name may stand in two folders. The later is then given a number.
    pub fn tell_ids_apart(all: &mut [Contender]) {
        let mut taken = HashSet::new();
        for it in all {
            let numbered = (2..).map(|number| format!("{}-{number}", it.id));
            let free =
                [it.id.clone()].into_iter().chain(numbered).find(|id| taken.insert(id.clone()));
            it.id = free.unwrap_or_default();
        }
    }

    /// Each under its id. A file that was there, and differed, is kept as a backup.
    pub fn save_all(all: &[Contender], folder: &Library) -> Result<(), Error> {
        for Contender { id, team } in all {
            let path = folder.path_for(&id.replace(':', "-"), "ron")?;
            match team.lone() {
                Some(loadout) => replace(&path, loadout, Some(loadout))?,
                None => replace(&path, team, Some(team))?,
            };
        }
        Ok(())
    }

    pub fn teams(all: &[Contender]) -> Vec<&Team> {
        all.iter().map(|it| &it.team).collect()
    }

    /// The same fighters, with other numbers.
    pub fn changed_to(all: &[Contender], teams: &[Team]) -> Vec<Contender> {
        all.iter()
            .zip(teams)
            .map(|(it, team)| Contender { id: it.id.clone(), team: team.clone() })
            .collect()
    }
}
