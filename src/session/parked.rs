//! Changing ruleset. Each one's session waits, untouched, until it is wanted again.

use std::sync::Arc;

use super::state::Session;
use crate::games::{Game, Rules};
use crate::store::{Error, Library};

#[derive(Default)]
pub struct ParkedSessions(Vec<Session>);

impl FromIterator<Session> for ParkedSessions {
    fn from_iter<I: IntoIterator<Item = Session>>(sessions: I) -> ParkedSessions {
        ParkedSessions(sessions.into_iter().collect())
    }
}

impl ParkedSessions {
    pub fn iter(&self) -> impl Iterator<Item = &Session> {
        self.0.iter()
    }

    /// Takes up that ruleset's session, or else a first one on the same seed. All versions of a game
    /// file have one session between them.
    pub fn switch(
        &mut self,
        in_hand: &mut Session,
        game: &Arc<Game>,
        library: &Library,
    ) -> Result<(), Error> {
        if game.tag != in_hand.matchup().game().tag {
            let next = match self
                .0
                .iter()
                .position(|parked| parked.matchup().game().tag == game.tag)
            {
                Some(place) => self.0.swap_remove(place),
                None => {
                    Session::first(Rules::default_for(game), None, in_hand.script().seed, library)?
                }
            };
            self.take_up(in_hand, next);
        }
        Ok(())
    }

    /// Any other session of the same ruleset is dropped.
    pub fn take_up(&mut self, in_hand: &mut Session, next: Session) {
        self.0.push(std::mem::replace(in_hand, next));
        self.0.retain(|parked| parked.matchup().game().tag != in_hand.matchup().game().tag);
    }
}
