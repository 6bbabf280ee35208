//! Going on under another version of the game's file.

use std::sync::Arc;

use super::history::UndoScope;
use super::state::{OpenedPart, Session};
use crate::engine::{NoAnswer, Point, Watch};
use crate::games::{Game, Part};

impl Session {
    /// The fight is replayed on the same dice, and one undo brings the old rules back.
    pub fn take_up_game(&mut self, game: &Arc<Game>, watch: &Watch) -> Result<(), NoAnswer> {
        let was_over = self.playback.outcome.is_some();
        let mut next = self.now.clone();
        next.matchup = next.matchup.fitted(game);
        next.matchup.check()?;
        next.script.orders.values_mut().for_each(|order| *order = game.fitted_order(order));
        next.script.forced.retain(|roll, _| game.purposes.iter().any(|it| it.name == roll.purpose));
        (next.other_line, next.is_what_if) = (None, false);
        for part in Part::ALL {
            let OpenedPart { origin, saved } = self.opened_part(part);
            let fitted = OpenedPart { origin: origin.clone(), saved: saved.fitted(game) };
            next.opened[part.index()] = self.opened_parts.len();
            Arc::make_mut(&mut self.opened_parts).push(fitted);
        }
        self.stop_revising();
        self.drafts.values_mut().for_each(|order| *order = game.fitted_order(order));
        self.history.record_unplayed(std::mem::replace(&mut self.now, next), UndoScope::Everything);
        self.fall_behind(Point::START);
        self.catch_up(watch)?;
        // It may now last longer.
        if was_over {
            self.play_on(Point::END, watch)?;
        }
        Ok(())
    }
}
