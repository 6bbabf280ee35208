//! Where each part of the matchup came from, and whether it has been saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::state::{OpenedPart, Session};
use crate::actor::Side;
use crate::games::{Loadout, Matchup, Part, Rules};
use crate::store::{Contents, Error, Origin, replace};

impl Session {
    pub(super) fn opened_part(&self, part: Part) -> &OpenedPart {
        &self.opened_parts[self.now.opened[part.index()]]
    }

    pub fn origin(&self, part: Part) -> Option<&Origin> {
        self.opened_part(part).origin.as_ref()
    }

    pub fn file(&self, part: Part) -> Option<&Path> {
        match &self.opened_part(part).origin {
            Some(Origin::File(path)) => Some(path),
            _ => None,
        }
    }

    pub fn is_unsaved(&self, part: Part) -> bool {
        self.opened_part(part).saved != *self.matchup().form(part)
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

    /// A loadout goes to `side`.
    pub fn open(
        &mut self,
        side: Side,
        origin: Option<Origin>,
        contents: Contents,
    ) -> Result<(), Error> {
        let (mut next, keeps_orders) = (self.now.clone(), self.simulator().takes_typed_rolls());
        let Matchup { mut sides, mut rules } = next.matchup;
        let part = match contents {
            Contents::Loadout(loadout) => {
                sides[side] = loadout;
                // A plan is for one fighter, and a roll is the same for any.
                next.script.orders.retain(|(_, giver), _| keeps_orders || giver.side != side);
                Part::Fighter(side)
            }
            Contents::Rules(opened) => {
                rules = opened;
                Part::Rules
            }
            // The picker offers neither in place of a part.
            Contents::Replay(_) | Contents::Lesson(_) | Contents::Record(_) => return Ok(()),
        };
        next.matchup = Matchup::new(sides, Some(rules))?;
        next.opened[part.index()] = self.opened_parts.len();
        Arc::make_mut(&mut self.opened_parts)
            .push(OpenedPart { origin, saved: next.matchup.form(part).clone() });
        self.adopt(next)?;
        self.drafts.retain(|(_, giver), _| keeps_orders || Part::Fighter(giver.side) != part);
        Ok(())
    }

    /// Gives the path of the backup, if the old file needed one.
    pub fn save(&mut self, part: Part, path: &Path) -> Result<Option<PathBuf>, Error> {
        let (game, form) = (self.matchup().game().clone(), self.matchup().form(part).clone());
        let opened = (self.file(part) == Some(path)).then(|| self.opened_part(part).saved.clone());
        let backup = match part {
            Part::Fighter(_) => {
                let loadout = |sheet| Loadout { game: game.clone(), sheet };
                replace(path, &loadout(form.clone()), opened.map(loadout).as_ref())?
            }
            Part::Rules => {
                let rules = |form| Rules { game: game.clone(), form };
                replace(path, &rules(form.clone()), opened.map(rules).as_ref())?
            }
        };
        let origin = Some(Origin::File(path.into()));
        // Another side may have come from the same file. It is unsaved now, and must be saved under
        // a name of its own, or the two would replace each other without a word.
        let opened_parts = Arc::make_mut(&mut self.opened_parts);
        for opened_part in
            opened_parts.iter_mut().filter(|opened_part| opened_part.origin == origin)
        {
            *opened_part = OpenedPart { origin: None, saved: form.clone() };
        }
        opened_parts[self.now.opened[part.index()]] = OpenedPart { origin, saved: form };
        Ok(backup)
    }
}
