//! A lesson's fight, which is played in the Fight view.

use crate::actor::Side;
use crate::engine::{Outcome, Point};
use crate::games::{Fight, RoundResults};
use crate::lessons::Exercise;
use crate::message::msg;
use crate::store::Replay;
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::keys::Action;
use crate::tui::views::Pane;

impl App {
    /// Whether the fight in hand is one that a lesson waits for. It may have been given new dice.
    fn is_lesson_fight(&self) -> bool {
        self.lessons.open.as_ref().is_some_and(|(_, attempt)| {
            !attempt.is_settled() && matches!(&attempt.exercise, Ok(Exercise::Win(fight)) if fight.matchup == *self.session.matchup())
        })
    }

    pub(super) fn go_to_lesson_fight(&mut self, fight: Fight) {
        let playback = self.session.playback();
        if self.is_lesson_fight() && playback.outcome.is_none() && playback.point > Point::START {
            self.show_fight();
        } else {
            self.pick_replay(Replay { fight, recorded: RoundResults::default() }.into());
        }
    }

    /// False if the fight that has just been opened is no lesson's.
    pub(in crate::tui) fn begin_lesson_fight(&mut self) -> bool {
        if !self.is_lesson_fight() || self.session.playback().point > Point::START {
            return false;
        }
        self.session.toggle_person(Side::A);
        self.fight.focus(Pane::Panel(Side::A));
        self.point_in_panel(Side::A, 0, 0);
        let (go, back) = (Action::FinishRound.key(), Action::LessonsView.key());
        let side = self.voice.facing(self.session.matchup()).names[Side::A].clone();
        self.notice = Some(Notice::info(tr!(self.voice, "lesson-fight", side, go, back)));
        true
    }

    pub(in crate::tui) fn tell_of_lesson_fight(&mut self) {
        if self.is_lesson_fight() && self.session.playback().outcome.is_some() {
            self.notice = Some(Notice::info(tr!(
                self.voice,
                "lesson-fight-over",
                back = Action::LessonsView.key()
            )));
        }
    }

    pub(super) fn judge_lesson_fight(&mut self) {
        let playback = self.session.playback();
        let Some(outcome) = playback.outcome.filter(|_| self.is_lesson_fight()) else { return };
        let own = playback
            .entries
            .iter()
            .enumerate()
            .filter(|(_, it)| it.event.actor == Some(Side::A.first()));
        let best_blow = own
            .max_by_key(|(_, it)| it.event.blow.map(|blow| blow.damage))
            .map(|(index, _)| self.session.derivation(index));
        let fault = match outcome {
            _ if playback.entries.iter().any(|entry| !entry.forced.is_empty()) => {
                Some(msg!("lesson-forced"))
            }
            _ if self.session.script().orders.keys().all(|&(_, side)| side != Side::A.first()) => {
                Some(msg!("lesson-not-yours"))
            }
            Outcome::Won(Side::A) => None,
            _ => Some(msg!("lesson-lost")),
        };
        if let Some((_, attempt)) = &mut self.lessons.open {
            attempt.best_blow = best_blow.unwrap_or_default();
            attempt.evaluator(fault);
        }
    }
}
