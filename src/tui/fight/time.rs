//! Stepping, rewinding, restarting and auto-play.

use std::time::Duration;

use crate::actor::Actor;
use crate::engine::{Halt, Point};
use crate::message::{Message, msg};
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::fresh_seed;
use crate::tui::keys::Action;
use crate::tui::modal::{Modal, Prompt, Purpose};
use crate::tui::session::Stepped;
use crate::tui::views::Pane;

/// Actions a second.
const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];

pub struct AutoPlay {
    on: bool,
    notch: usize,
}

impl Default for AutoPlay {
    fn default() -> AutoPlay {
        AutoPlay { on: false, notch: 2 }
    }
}

impl AutoPlay {
    pub fn speed(&self) -> f64 {
        SPEEDS[self.notch]
    }

    pub fn pause(&self) -> Option<Duration> {
        self.on.then(|| Duration::from_secs_f64(1.0 / self.speed()))
    }

    pub fn stop(&mut self) {
        self.on = false;
    }
}

impl App {
    /// False if the action is not about time.
    pub(in crate::tui) fn act_on_time(&mut self, action: Action) -> bool {
        let (point, auto) = (self.session.playback().point, &mut self.fight.auto_play);
        match action {
            Action::Step => self.forward(point.next_action()),
            Action::FinishRound => self.forward(point.next_round()),
            Action::FinishFight => self.forward(Point::END),
            Action::Back | Action::BackRound => {
                auto.stop();
                let moved = if action == Action::Back {
                    self.session.back()
                } else {
                    self.session.back_a_round()
                };
                self.notice = (!moved).then(|| Notice::info(tr!(self.voice, "notice-at-start")));
                self.fight.log.follow();
            }
            Action::AutoPlay if auto.on => auto.stop(),
            Action::AutoPlay => {
                auto.on = true;
                self.forward(point.next_action());
            }
            Action::Faster | Action::Slower => {
                let by = if action == Action::Faster { 1 } else { -1 };
                auto.notch = auto.notch.saturating_add_signed(by).min(SPEEDS.len() - 1);
                self.notice =
                    Some(Notice::info(tr!(self.voice, "notice-speed", speed = auto.speed())));
            }
            Action::Restart => self.restart(self.session.script().seed),
            Action::NewSeed => self.restart(fresh_seed()),
            Action::TypeSeed => {
                let prompt = Prompt::new(Purpose::Seed, self.session.script().seed.to_string());
                let (title, about) =
                    (tr!(self.voice, "prompt-seed"), tr!(self.voice, "prompt-seed-about"));
                self.modal = Some(Modal::Prompt(prompt.titled(title, about)));
            }
            _ => return false,
        }
        true
    }

    /// Auto-play's next action. It never gives an order for a person.
    pub fn tick(&mut self) {
        if self.session.needs_new_order() {
            self.fight.auto_play.stop();
            self.notice = Some(Notice::info(tr!(self.voice, "notice-your-move")));
        } else {
            self.forward(self.session.playback().point.next_action());
        }
        self.settle();
    }

    fn forward(&mut self, goal: Point) {
        if self.warns_of_empty_plan() {
            return self.fight.auto_play.stop();
        }
        let logged = self.session.playback().entries.len();
        let stepped = self.session.forward(goal, self.fight.side);
        if stepped != Stepped::Moved || self.session.playback().outcome.is_some() {
            self.fight.auto_play.stop();
        }
        match stepped {
            Stepped::Moved => {
                self.fight.log.follow_from(logged);
                self.tell_of_dropped_marks();
                self.tell_of_lesson_fight();
                self.after_edit();
            }
            Stepped::PlayedOut => self.tell_of_lines(),
            Stepped::WaitsFor(side) => {
                // The cursor would tell where the last mark is.
                self.point_in_panel(side.other(), 0, 0);
                self.fight.focus(Pane::Panel(side));
                self.notice = Some(Notice::info(tr!(
                    self.voice,
                    "notice-locked",
                    side,
                    other = side.other()
                )));
            }
            Stepped::Refused(Halt { refused: None, reason }) => {
                self.notice = Some(Notice::error(self.voice.say(&reason)))
            }
            Stepped::Refused(Halt { refused: Some(Actor { side, .. }), reason }) => {
                self.fight.focus(Pane::Panel(side));
                self.notice = Some(Notice::error(tr!(self.voice, "notice-refused", side, reason)));
            }
            Stepped::AlreadyOver => {
                self.notice = Some(Notice::info(self.voice.say(&fight_is_over())));
            }
        }
    }

    pub(in crate::tui) fn restart(&mut self, seed: u64) {
        self.session.restart(seed);
        self.fight.log.close();
        self.notice =
            Some(Notice::info(tr!(self.voice, "notice-restarted", seed = seed.to_string())));
    }

    /// Says so if the fight now stops at a plan that can no longer be carried out.
    pub(in crate::tui) fn after_edit(&mut self) {
        if let Some(halt) = self.halt_text() {
            self.notice = Some(Notice::error(halt));
            self.fight.auto_play.stop();
        }
    }

    pub(super) fn halt_text(&self) -> Option<String> {
        let playback = self.session.playback();
        let (Halt { refused, reason }, round) = (playback.halt.clone()?, playback.round);
        let Some(side) = refused else { return Some(self.voice.say(&reason)) };
        Some(tr!(self.voice, "notice-halted", side, round, reason, undo = Action::Undo.key()))
    }
}

pub(super) fn fight_is_over() -> Message {
    let (back, again, anew) = (Action::Back.key(), Action::Restart.key(), Action::NewSeed.key());
    msg!("notice-over", back, again, anew)
}
