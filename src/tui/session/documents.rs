//! Where each part of the matchup came from, and whether it has been saved.

use std::path::{Path, PathBuf};

use super::Session;
use crate::actor::Side;
use crate::form::Form;
use crate::games::{Loadout, Matchup, Part, Rules};
use crate::store::{Contents, Error, Origin, Unsaved, replace};

pub struct Document {
    pub origin: Option<Origin>,
    /// As it was opened, or last saved.
    pub saved: Form,
}

impl Session {
    fn document(&self, part: Part) -> &Document {
        &self.documents[self.now.opened[part.index()]]
    }

    pub fn origin(&self, part: Part) -> Option<&Origin> {
        self.document(part).origin.as_ref()
    }

    pub fn file(&self, part: Part) -> Option<&Path> {
        match &self.document(part).origin {
            Some(Origin::File(path)) => Some(path),
            _ => None,
        }
    }

    pub fn is_unsaved(&self, part: Part) -> bool {
        self.document(part).saved != *self.matchup().form(part)
    }

    /// Nothing, if all is saved.
    pub fn unsaved(&self) -> Option<Unsaved> {
        Part::ALL.iter().any(|&part| self.is_unsaved(part)).then(|| {
            let mut saved = self.matchup().clone();
            Part::ALL
                .into_iter()
                .for_each(|part| saved.form_mut(part).clone_from(&self.document(part).saved));
            // The next start may be from another folder.
            let files = Part::ALL.map(|part| std::path::absolute(self.file(part)?).ok());
            Unsaved { edited: self.matchup().clone(), saved, files }
        })
    }

    pub fn restored(
        Unsaved { edited, saved, files }: Unsaved,
        seed: u64,
    ) -> Result<Session, Error> {
        let mut session = Session::new(saved, files.map(|file| file.map(Origin::File)), seed)?;
        session.change_to(edited)?;
        Ok(session)
    }

    /// A loadout goes to `side`.
    pub fn open(
        &mut self,
        side: Side,
        origin: Option<Origin>,
        contents: Contents,
    ) -> Result<(), Error> {
        let mut next = self.now.clone();
        let Matchup { mut sides, mut rules } = next.matchup;
        let part = match contents {
            Contents::Loadout(loadout) => {
                sides[side] = loadout;
                // They were plans for another fighter.
                next.script.orders.retain(|(_, giver), _| giver.side != side);
                Part::Fighter(side)
            }
            Contents::Rules(opened) => {
                rules = opened;
                Part::Rules
            }
            // The picker offers neither in place of a part.
            Contents::Replay(_) | Contents::Lesson(_) => return Ok(()),
        };
        next.matchup = Matchup::new(sides, Some(rules))?;
        next.opened[part.index()] = self.documents.len();
        self.documents.push(Document { origin, saved: next.matchup.form(part).clone() });
        self.adopt(next)?;
        self.drafts.retain(|(_, giver), _| Part::Fighter(giver.side) != part);
        Ok(())
    }

    /// Gives the path of the backup, if the old file needed one.
    pub fn save(&mut self, part: Part, path: &Path) -> Result<Option<PathBuf>, Error> {
        let (game, form) = (self.matchup().game(), self.matchup().form(part).clone());
        let opened = (self.file(part) == Some(path)).then(|| self.document(part).saved.clone());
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
        for document in self.documents.iter_mut().filter(|document| document.origin == origin) {
            *document = Document { origin: None, saved: form.clone() };
        }
        self.documents[self.now.opened[part.index()]] = Document { origin, saved: form };
        Ok(backup)
    }
}
