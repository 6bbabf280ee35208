//! A lesson's fight, which is played in the Fight view.

use super::attempt::Attempt;
use crate::actor::Side;
use crate::engine::{Outcome, Point};
use crate::games::{Fight, RoundResults};
use crate::lessons::Exercise;
use crate::message::{Message, msg};
use crate::session::Session;
use crate::store::Replay;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::files::offer_replay;
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

impl Attempt {
    /// The fight that it waits for, if any.
    fn awaited_fight(&self) -> Option<&Fight> {
        match &self.exercise {
            Ok(Exercise::Win(fight)) if !self.is_settled() => Some(fight),
            _ => None,
        }
    }

    /// Whether the fight in hand is that one. It may have been given new dice.
    fn is_fought_in(&self, session: &Session) -> bool {
        self.awaited_fight().is_some_and(|fight| fight.matchup == *session.matchup())
    }

    /// Whether that fight was played to its end, but with a fighter or a rule changed.
    fn is_voided_in(&self, session: &Session) -> bool {
        let is_edited = |fight: &Fight| {
            fight.matchup.game() == session.matchup().game() && fight.matchup != *session.matchup()
        };
        self.has_fought
            && session.playback().outcome.is_some()
            && self.awaited_fight().is_some_and(is_edited)
    }

    pub fn go_to_fight(&self, context: &mut ViewContext) -> Effects {
        let playback = context.session.playback();
        if self.is_fought_in(&context.session)
            && playback.outcome.is_none()
            && playback.point > Point::START
        {
            return Effects::request(ViewRequest::ShowFight);
        }
        let Some(fight) = self.awaited_fight().cloned() else { return Effects::none() };
        offer_replay(
            Replay { fight, recorded: RoundResults::default(), people: None }.into(),
            None,
            context,
        )
    }

    /// If the fight that has just been opened is the lesson's, the learner takes side A.
    pub fn begin_fight(&mut self, context: &mut ViewContext) -> Effects {
        if !self.is_fought_in(&context.session) || context.session.playback().point > Point::START {
            return Effects::none();
        }
        self.has_fought = true;
        context.session.toggle_person(Side::A);
        let (go, back) = (KeyAction::FinishRound.key(), context.view_key("lessons"));
        let side = context.voice.names[Side::A].clone();
        let notice = Effects::info(tr!(context.voice, "lesson-fight", side, go, back));
        notice.and(Effects::request(ViewRequest::SelectPanel(Side::A)))
    }

    pub fn tell_of_fight(&self, context: &ViewContext) -> Effects {
        if self.is_fought_in(&context.session) && context.session.playback().outcome.is_some() {
            Effects::info(tr!(
                context.voice,
                "lesson-fight-over",
                back = context.view_key("lessons")
            ))
        } else if self.is_voided_in(&context.session) {
            Effects::info(tr!(
                context.voice,
                "lesson-fight-voided",
                back = context.view_key("lessons")
            ))
        } else {
            Effects::none()
        }
    }

    /// A fight that has ended is judged at every frame, and counts once.
    fn grade_fight(&mut self, fault: Option<Message>, session: &Session) {
        if self.judged.replace(session.revision()) != Some(session.revision()) {
            self.grade(fault, String::new());
        }
    }

    pub fn judge_fight(&mut self, session: &Session) {
        let (playback, learner) = (session.playback(), Side::A.first());
        if self.is_voided_in(session) {
            self.grade_fight(Some(msg!("lesson-edited")), session);
        }
        if let Some(outcome) = playback.outcome.filter(|_| self.is_fought_in(session)) {
            let fault = match outcome {
                _ if playback.entries.iter().any(|entry| !entry.forced.is_empty()) => {
                    Some(msg!("lesson-forced"))
                }
                _ if session.script().orders.keys().all(|&(_, actor)| actor != learner) => {
                    Some(msg!("lesson-not-yours"))
                }
                Outcome::Won(Side::A) => None,
                _ => Some(msg!("lesson-lost")),
            };
            self.grade_fight(fault, session);
            if self.is_settled() {
                let own = playback
                    .entries
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.event.actor == Some(learner));
                let hardest = own.max_by_key(|(_, it)| it.event.blow.map(|blow| blow.damage));
                self.best_blow = hardest.map(|(index, _)| session.calculation(index));
            }
        }
        if !self.best_blow_working.is_about(&())
            && let Some(calculation) = self.best_blow.clone()
        {
            self.best_blow_working.ask_once((), move |watch| calculation.steps(watch));
        }
    }
}
