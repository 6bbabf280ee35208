//! A session to what is kept of it, and back.

use std::sync::Arc;

use super::history::Snapshot;
use super::state::{OpenedPart, Session};
use crate::engine::Watch;
use crate::games::{Fight, Holding, Part};
use crate::rules::MOST_ROUNDS;
use crate::store::{Contents, Error, KeptSession, Origin, TextEncoding};

impl Session {
    /// All but its undo.
    pub fn kept(&self) -> KeptSession {
        let mut saved = self.matchup().clone();
        for part in Part::ALL {
            saved.put(part, self.opened_part(part).saved.fitted(self.matchup().game()));
        }
        let origin = |part| match self.origin(part)? {
            // The next start may be from another folder.
            Origin::File(path) => std::path::absolute(path).ok().map(Origin::File),
            built_in => Some(built_in.clone()),
        };
        let mut people = self.people;
        if let Some(side) = self.revising.and_then(|revising| revising.borrowed) {
            people[side] = false;
        }
        let mut drafts = self.drafts.clone();
        // One may be planned for the round after the last, which no file can name.
        drafts.retain(|&(round, actor), _| people[actor.side] && round <= MOST_ROUNDS as u32);
        KeptSession {
            fight: self.fight(),
            stands_at: self.now.target.min(self.now.reached),
            saved,
            origins: Part::ALL.map(origin),
            people,
            drafts,
            other_line: self.other_line(),
            is_what_if: self.now.is_what_if,
        }
    }

    pub fn resumed(kept: KeptSession, watch: &Watch) -> Result<Session, Error> {
        let KeptSession { fight, stands_at, saved, origins, people, drafts, .. } = kept;
        let mut session = Session::new(saved, origins, fight.script.seed)?;
        // So that one undo takes back the unsaved edits.
        session.change_to(fight.matchup.clone())?;
        session.catch_up(watch)?;
        session.now = Snapshot::new(fight, session.now.opened);
        session.now.other_line = kept.other_line.map(|line| session.adopt_line(line).into());
        session.now.is_what_if = kept.is_what_if;
        session.go_to(stands_at, watch)?;
        (session.people, session.drafts) = (people, drafts);
        session.turn_to_asked();
        Ok(session)
    }

    /// A part that differs may be another fighter, and must not be saved over this one's file.
    fn adopt_line(&mut self, line: Fight) -> Snapshot {
        let opened = Part::ALL.map(|part| {
            let (held, saved) = (line.matchup.holding(part), self.opened_part(part).saved.clone());
            if self.matchup().holds(part, &held) || held == saved {
                return self.now.opened[part.index()];
            }
            Arc::make_mut(&mut self.opened_parts).push(OpenedPart { origin: None, saved });
            self.opened_parts.len() - 1
        });
        Snapshot::new(line, opened)
    }

    /// Whether the part's file holds something else than when it was opened, or last saved.
    pub fn has_changed_on_disk(&self, part: Part) -> bool {
        let game = self.matchup().game();
        let find = |tag: &str| Ok((game.tag == tag).then(|| game.clone()));
        match self.file(part).map(|path| Contents::load(path, TextEncoding::UTF_8, &find)) {
            Some(Ok(Contents::Rules(rules))) => {
                Holding::Rules(rules) != self.opened_part(part).saved
            }
            Some(Ok(other)) => {
                other.team().is_some_and(|it| Holding::Team(it) != self.opened_part(part).saved)
            }
            _ => false,
        }
    }
}
