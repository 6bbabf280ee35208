//! Changing ruleset. Each one's session waits, untouched, until it is wanted again.

use std::sync::Arc;

use super::app::{App, Notice};
use super::fight::FightView;
use super::modal::{Item, Modal, Pick, Picker};
use super::session::Session;
use super::settings::RulesView;
use crate::games::{GAMES, Game, Part, Rules};
use crate::text::tr;

pub struct Parked {
    pub session: Session,
    fight: FightView,
    rules: RulesView,
}

impl App {
    pub(super) fn sessions(&self) -> impl Iterator<Item = &Session> {
        [&self.session].into_iter().chain(self.parked.iter().map(|parked| &parked.session))
    }

    pub(super) fn ask_ruleset(&mut self) {
        let item = |game: &Arc<Game>| {
            let session = self.sessions().find(|session| session.matchup().game() == game);
            let unsaved = session
                .is_some_and(|session| Part::ALL.iter().any(|&part| session.is_unsaved(part)));
            Item {
                label: format!("{}{}", game.name, if unsaved { "*" } else { "" }),
                detail: self.voice.word(&format!("ruleset-{}", game.name)),
                about: String::new(),
                pick: Pick::Ruleset(game.clone()),
            }
        };
        let current =
            GAMES.iter().position(|game| game == self.session.matchup().game()).unwrap_or(0);
        let picker =
            Picker::new(tr!(self.voice, "picker-ruleset"), GAMES.iter().map(item).collect());
        self.modal = Some(Modal::Picker(picker.at(current)));
    }

    /// In place of the session in hand, which must be of the same ruleset.
    pub(super) fn take_up(&mut self, session: Session) {
        (self.session, self.fight, self.rules) =
            (session, FightView::default(), RulesView::default());
        self.settle();
    }

    pub(super) fn switch_to(&mut self, game: &Arc<Game>) {
        if game == self.session.matchup().game() {
            return;
        }
        let seed = self.session.script().seed;
        let fresh = || {
            let session = Session::first(Rules::default_for(game), None, seed)?;
            Ok(Parked { session, fight: FightView::default(), rules: RulesView::default() })
        };
        let waiting = self.parked.iter().position(|parked| parked.session.matchup().game() == game);
        let mut other = match waiting.map_or_else(fresh, |index| Ok(self.parked.swap_remove(index)))
        {
            Ok(other) => other,
            Err(error) => return self.notice = Some(Notice::error(self.voice.brief(&error))),
        };
        self.fight.auto_play.stop();
        self.fight.forecast.task.shelve();
        self.fight.coach.task.shelve();
        std::mem::swap(&mut self.session, &mut other.session);
        std::mem::swap(&mut self.fight, &mut other.fight);
        std::mem::swap(&mut self.rules, &mut other.rules);
        self.parked.push(other);
        self.settle();
    }
}
