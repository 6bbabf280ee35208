//! Stepping, rewinding and restarting.

use super::focus::Focus;
use super::planner::tell_of_dropped_marks;
use super::state::FightView;
use crate::actor::Side;
use crate::engine::{Halt, Point};
use crate::session::{Stepped, fresh_seed};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::Prompt;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::halts::{fight_is_over, tell_of_halt};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

impl FightView {
    /// Nothing, if the action is not about time.
    pub(super) fn act_on_time(
        &mut self,
        action: KeyAction,
        context: &mut ViewContext,
    ) -> Option<Effects> {
        let (session, voice) = (&mut context.session, &context.voice);
        let (point, seed) = (session.playback().point, session.script().seed);
        Some(match action {
            KeyAction::Step => self.forward(point.next_action(), context),
            KeyAction::FinishRound => self.forward(point.next_round(), context),
            KeyAction::FinishFight => self.forward(Point::END, context),
            KeyAction::Back | KeyAction::BackRound => {
                self.auto_play.stop();
                self.log.follow();
                let moved =
                    if action == KeyAction::Back { session.back() } else { session.back_a_round() };
                if moved { Effects::none() } else { Effects::info(tr!(voice, "notice-at-start")) }
            }

            KeyAction::AutoPlay => {
                self.auto_play.start();
                let (slower, faster) = (KeyAction::Slower.key(), KeyAction::Faster.key());
                Effects::info(tr!(voice, "notice-auto-play", slower, faster))
                    .and(self.forward(point.next_action(), context))
            }
            KeyAction::Faster | KeyAction::Slower => {
                self.auto_play.change_speed(if action == KeyAction::Faster { 1 } else { -1 });
                Effects::info(tr!(voice, "notice-speed", speed = self.auto_play.speed()))
            }
            KeyAction::Restart => self.restart(seed, context),
            KeyAction::NewSeed => self.restart(fresh_seed(), context),
            KeyAction::TypeSeed => {
                let (title, about) = (tr!(voice, "prompt-seed"), tr!(voice, "prompt-seed-about"));
                Prompt::new(title, about, seed.to_string()).then_in(FightView::restart_as_typed)
            }
            _ => return None,
        })
    }

    /// Auto-play's next action. It never gives an order for a person.
    pub(super) fn play_by_itself(&mut self, context: &mut ViewContext) -> Effects {
        if context.session.needs_new_order() {
            self.auto_play.stop();
            return Effects::info(tr!(context.voice, "notice-your-move"));
        }
        self.forward(context.session.playback().point.next_action(), context)
    }

    fn forward(&mut self, goal: Point, context: &mut ViewContext) -> Effects {
        if let Some(warning) =
            self.warn_of_empty_plan(context).or_else(|| self.ask_for_roll(context))
        {
            self.auto_play.stop();
            return warning;
        }
        let (session, first) = (&context.session, self.side);
        let logged = session.playback().entries.len();
        // Only people's orders move the focus.
        let has_people = Side::BOTH.iter().any(|&side| session.is_person(side));
        SessionWork::new(move |session, watch| session.forward(goal, first, watch))
            .overtaken_if(!has_people)
            .then_in(move |view: &mut FightView, stepped, context| {
                view.tell_of_step(stepped, logged, context)
            })
    }

    /// Says whose roll is missing, once, before it is made for them.
    fn ask_for_roll(&mut self, context: &mut ViewContext) -> Option<Effects> {
        let (actor, point) = (context.session.awaited_roller()?, context.session.playback().point);
        if self.warned_at.replace(point) == Some(point) {
            return None;
        }
        context.session.take_in_hand(actor);
        self.select_panel(actor.side, context);
        let (enter, go) = (KeyAction::Activate.key(), KeyAction::Step.key());
        Some(Effects::info(tr!(context.voice, "notice-no-roll", side = actor, enter, go)))
    }

    /// `logged` is how long the log was before the step.
    fn tell_of_step(
        &mut self,
        stepped: Stepped,
        logged: usize,
        context: &mut ViewContext,
    ) -> Effects {
        let voice = &context.voice;
        if stepped != Stepped::Moved || context.session.playback().outcome.is_some() {
            self.auto_play.stop();
        }
        match stepped {
            Stepped::Moved => {
                self.log.follow_from(logged);
                tell_of_dropped_marks(context)
                    .and(Effects::request(ViewRequest::FightMoved))
                    .and(tell_of_halt())
            }
            Stepped::PlayedOut => self.tell_of_lines(),
            Stepped::WaitsFor(side) => {
                // The cursor would tell where the last mark is.
                self.panels[side.other()].point_at(0, 0, context);
                self.focus_on(Focus::Panel(side));
                Effects::info(tr!(voice, "notice-locked", side, other = side.other()))
            }
            Stepped::Refused(Halt { refused: Some(actor), reason }) => {
                context.session.take_in_hand(actor);
                self.focus_on(Focus::Panel(actor.side));
                Effects::error(tr!(voice, "notice-refused", side = actor, reason))
            }
            Stepped::Refused(Halt { refused: None, reason }) => Effects::error(voice.say(&reason)),
            Stepped::AlreadyOver => Effects::info(voice.say(&fight_is_over())),
        }
    }

    fn restart(&mut self, seed: u64, context: &mut ViewContext) -> Effects {
        context.session.restart(seed);
        self.warned_at = None;
        self.log.close();
        Effects::info(tr!(context.voice, "notice-restarted", seed = seed.to_string()))
    }

    fn restart_as_typed(&mut self, typed: String, context: &mut ViewContext) -> Effects {
        match typed.trim().parse() {
            Ok(seed) => self.restart(seed, context),
            Err(_) => {
                Effects::refuse(tr!(context.voice, "problem-seed", most = u64::MAX.to_string()))
            }
        }
    }
}
