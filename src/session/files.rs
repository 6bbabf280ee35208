//! Where each part of the matchup came from, and whether it has been saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::state::{OpenedPart, Session};
use crate::actor::Side;
use crate::form::Shape;
use crate::games::{Holding, Matchup, Part};
use crate::store::{Contents, Error, Library, Origin, replace};

impl Session {
    pub(super) fn opened_part(&self, part: Part) -> &OpenedPart {
        &self.opened_parts[self.now.opened[part.index()]]
    }

    pub fn origin(&self, part: Part) -> Option<&Origin> {
        self.opened_part(part).origin.as_ref()
    }

    /// A fighter that has become a team has no file yet, and nor has a team that has become one fighter.
    pub fn file(&self, part: Part) -> Option<&Path> {
        let OpenedPart { origin, saved } = self.opened_part(part);
        let is_same_kind = match (part, saved) {
            (Part::Team(side), Holding::Team(saved)) => {
                saved.lone().is_some() == self.matchup().sides[side].lone().is_some()
            }
            _ => true,
        };
        match origin {
            Some(Origin::File(path)) if is_same_kind => Some(path),
            _ => None,
        }
    }

    pub fn is_unsaved(&self, part: Part) -> bool {
        !self.matchup().holds(part, &self.opened_part(part).saved)
    }

    pub fn unsaved_parts(&self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(|&part| self.is_unsaved(part))
    }

    pub fn has_unsaved(&self) -> bool {
        self.unsaved_parts().next().is_some()
    }

    /// How many of a person's choices would go if another fighter took this side.
    pub fn choices_at_stake(&self, side: Side) -> usize {
        let given = self.script().orders.keys().filter(|(_, giver)| giver.side == side);
        if self.simulator().takes_typed_rolls() { 0 } else { given.count() }
    }

    /// A loadout or a team goes to `side`.
    pub fn open(
        &mut self,
        side: Side,
        origin: Option<Origin>,
        contents: Contents,
    ) -> Result<(), Error> {
        let (mut next, keeps_orders) = (self.now.clone(), self.simulator().takes_typed_rolls());
        let Matchup { mut sides, mut rules } = next.matchup;
        let part = match (contents.team(), contents) {
            (Some(team), _) => {
                sides[side] = team;
                // A plan is for one fighter, and a roll is the same for any.
                next.script.orders.retain(|(_, giver), _| keeps_orders || giver.side != side);
                self.in_hand[side] = 0;
                Part::Team(side)
            }
            (_, Contents::Rules(opened)) => {
                rules = opened;
                Part::Rules
            }
            // The picker offers nothing else in place of a part.
            _ => return Ok(()),
        };
        next.matchup = Matchup::new(sides, Some(rules))?;
        next.opened[part.index()] = self.opened_parts.len();
        Arc::make_mut(&mut self.opened_parts)
            .push(OpenedPart { origin, saved: next.matchup.holding(part) });
        self.adopt(next)?;
        self.drafts.retain(|(_, giver), _| keeps_orders || Part::Team(giver.side) != part);
        Ok(())
    }

    /// A team that is saved under a name goes by it, unless the name only lists its members.
    fn name_team(&mut self, side: Side, path: &Path) -> Result<(), Error> {
        let (mut matchup, stem) =
            (self.matchup().clone(), path.file_stem().unwrap_or_default().to_string_lossy());
        if stem != Library::stem_for(&matchup.sides[side].name())
            && Shape::Name.parse(&stem).is_ok()
        {
            matchup.sides[side].title = Some(stem.into());
        }
        Ok(self.change_to(matchup)?)
    }

    /// Gives the path of the backup, if the old file needed one.
    pub fn save(&mut self, part: Part, path: &Path) -> Result<Option<PathBuf>, Error> {
        if let Part::Team(side) = part
            && self.file(part) != Some(path)
            && self.matchup().sides[side].size() > 1
        {
            self.name_team(side, path)?;
        }
        let held = self.matchup().holding(part);
        let opened = (self.file(part) == Some(path)).then(|| &self.opened_part(part).saved);
        let opened_team =
            opened.and_then(|it| if let Holding::Team(team) = it { Some(team) } else { None });
        let backup = match (&held, opened) {
            (Holding::Rules(rules), Some(Holding::Rules(opened))) => {
                replace(path, rules, Some(opened))
            }
            (Holding::Rules(rules), _) => replace(path, rules, None),
            (Holding::Team(team), _) => match team.lone() {
                Some(only) => replace(path, only, opened_team.map(|it| it.first())),
                None => replace(path, team, opened_team),
            },
        }?;
        let origin = Some(Origin::File(path.into()));
        // Another side may have come from the same file. It is unsaved now, and must be saved under
        // a name of its own, or the two would replace each other without a word.
        let opened_parts = Arc::make_mut(&mut self.opened_parts);
        for opened_part in
            opened_parts.iter_mut().filter(|opened_part| opened_part.origin == origin)
        {
            *opened_part = OpenedPart { origin: None, saved: held.clone() };
        }
        opened_parts[self.now.opened[part.index()]] = OpenedPart { origin, saved: held };
        Ok(backup)
    }
}
