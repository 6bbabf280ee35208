//! The Fight view: two panels beside the log.

mod derivation;
mod forecast;
mod log;
mod panel;
mod planner;
mod time;
mod what_if;

use ratatui::layout::{Constraint, Layout, Rect};

pub use self::derivation::derivation_lines;
use self::forecast::Forecast;
use self::log::Log;
use self::panel::Panel;
use self::planner::Coach;
use self::time::AutoPlay;
pub use self::what_if::WhatIf;
use super::app::{App, Notice};
use super::canvas::Canvas;
use super::keys::Action;
use super::modal::{Modal, Pager};
use super::views::{Offer, Pane, View};
use crate::actor::{BySide, Side};
use crate::engine::Point;
use crate::text::tr;

/// A narrower log gives a derivation the whole screen.
const DERIVATION_WIDTH: u16 = 64;

/// A narrower log gives the coach the other panel's place too.
const COACH_WIDTH: u16 = 52;
const PANES: [Pane; 3] = [Pane::Panel(Side::A), Pane::Panel(Side::B), Pane::Log];

pub struct FightView {
    pane: Pane,
    /// The panel that has the focus, or had it last.
    pub side: Side,
    zoomed: bool,
    pub panels: BySide<Panel>,
    pub log: Log,
    /// Where the user was last warned that their plan is empty.
    warned_at: Option<Point>,
    pub auto_play: AutoPlay,
    pub forecast: Forecast,
    pub coach: Coach,
}

impl Default for FightView {
    fn default() -> FightView {
        FightView {
            pane: Pane::Panel(Side::A),
            side: Side::A,
            zoomed: false,
            panels: BySide::default(),
            log: Log::default(),
            warned_at: None,
            auto_play: AutoPlay::default(),
            forecast: Forecast::default(),
            coach: Coach::default(),
        }
    }
}

impl FightView {
    /// The coach comes next after the panel that it speaks of.
    fn panes(&self) -> Vec<Pane> {
        let mut panes = PANES.to_vec();
        if self.coach.is_open {
            panes.insert(self.side as usize + 1, Pane::Coach);
        }
        panes
    }

    fn layout(&self, area: Rect) -> Vec<(Pane, Rect)> {
        const COACH_HEIGHT: u16 = 24;
        let (panel, rest) =
            (Constraint::Length((area.width / 4 + 1).clamp(26, 40)), Constraint::Fill(1));
        let [a, b, log] = Layout::horizontal([panel, panel, rest]).areas(area);
        let mut panes = Vec::from_iter(PANES.into_iter().zip([a, b, log]));
        let reads_working = self.pane == Pane::Log && self.log.is_open();
        if self.zoomed || (reads_working && log.width < DERIVATION_WIDTH) {
            return vec![(self.pane, area)];
        }
        if self.coach.is_open && self.pane != Pane::Log {
            if log.width < COACH_WIDTH {
                return vec![(Pane::Panel(self.side), a), (Pane::Coach, b.union(log))];
            }
            let height = if log.height < COACH_HEIGHT + 6 { log.height } else { COACH_HEIGHT };
            let [coach, log] = Layout::vertical([Constraint::Length(height), rest]).areas(log);
            panes[2] = (Pane::Coach, coach);
            panes.extend((!log.is_empty()).then_some((Pane::Log, log)));
        }
        panes
    }

    pub fn focus(&mut self, pane: Pane) {
        if self.panes().contains(&pane) {
            self.pane = pane;
        }
        if let Pane::Panel(side) = pane {
            self.side = side;
        }
    }
}

impl App {
    pub(super) fn act_in_fight(&mut self, action: Action) {
        let (side, view) = (self.fight.side, &mut self.fight);
        let panes = view.panes();
        let place = panes.iter().position(|&pane| pane == view.pane).unwrap_or(0);
        match (action, view.pane) {
            (Action::NextPane, _) => view.focus(panes[(place + 1) % panes.len()]),
            (Action::PreviousPane, _) => view.focus(panes[(place + panes.len() - 1) % panes.len()]),
            (Action::Zoom, _) => view.zoomed ^= true,
            (Action::Cancel, _) if view.log.is_open() => view.log.close(),
            (Action::Cancel, _) if view.coach.is_open && !view.zoomed => self.toggle_coach(),
            (Action::Cancel, _) => {
                self.session.cancel_revising();
                view.zoomed = false;
                view.auto_play.stop();
                view.log.follow();
            }
            (Action::Copy, _) => self.copy_line(),
            (Action::WhatIf, _) => {
                self.entry_in_hand().into_iter().for_each(|entry| self.ask_what_if(entry))
            }
            (Action::Inspect, _) => self.inspect_log(),
            (Action::Coach, _) => self.toggle_coach(),
            (Action::TakeAdvice, _) => self.take_advice(side),
            (Action::TakeSide, _) => self.take_side(side),
            (Action::Explain, Pane::Panel(_)) => {
                let title = tr!(self.voice, "explain-title", side);
                let figures = &self.session.playback().status[side.first()].figures;
                self.modal = Some(Modal::Pager(Pager::figures(&self.voice, title, figures)));
            }
            _ if self.act_on_time(action) => {}
            (_, Pane::Panel(side)) => self.act_in_panel(side, action),
            (_, Pane::Coach) => self.act_in_coach(action),
            (_, _) => self.act_in_log(action),
        }
    }

    fn take_side(&mut self, side: Side) {
        if Side::BOTH.iter().any(|&side| self.session.is_locked(side)) {
            self.notice =
                Some(Notice::info(tr!(self.voice, "notice-is-locked", back = Action::Back.key())));
            return;
        }
        self.session.toggle_person(side);
        self.fight.focus(Pane::Panel(side));
        let person = self.session.is_person(side);
        if person {
            self.point_at(Pane::Panel(side), 0, 0);
        }
        let (key, go) = (Action::TakeSide.key(), Action::FinishRound.key());
        self.notice = Some(Notice::info(tr!(self.voice, "notice-side", side, person, key, go)));
    }

    pub(super) fn settle_fight(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.settle_panel(side));
        self.fight.log.settle(self.session.playback().entries.len());
        self.settle_forecast();
        self.settle_coach();
    }

    /// Two people share one screen, so each sees only their own marks.
    fn sees_marks_of(&self, side: Side) -> bool {
        let is_their_go = side == self.fight.side || !self.session.is_person(side.other());
        self.session.is_person(side) && !self.session.is_locked(side) && is_their_go
    }

    /// Comes to the view from another, which has moved the fight.
    pub(super) fn show_fight(&mut self) {
        self.view = View::Fight;
        self.fight.auto_play.stop();
        self.fight.log.close();
        self.fight.log.follow();
    }

    pub(super) fn draw_fight(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (view, area) = (&self.fight, self.draw_forecast(canvas, area));
        for (pane, area) in view.layout(area) {
            let focused = pane == view.pane;
            match pane {
                Pane::Panel(side) => self.draw_panel(canvas, area, side, focused),
                Pane::Coach => self.draw_coach(canvas, area, focused),
                _ => self.draw_log(canvas, area, focused, area.width >= DERIVATION_WIDTH),
            }
        }
    }

    pub(super) fn fight_hint(&self) -> String {
        match self.fight.pane {
            Pane::Panel(side) => self.panel_hint(side),
            Pane::Coach => self.coach_hint(),
            _ => self.log_hint(),
        }
    }

    /// The most needed first.
    pub(super) fn fight_offers(&self) -> Vec<Offer> {
        let mut offers = match self.session.playback().outcome {
            Some(_) => vec![
                (Action::NewSeed, "offer-new-fight"),
                (Action::Back, "offer-back"),
                (Action::ReviewView, "offer-review"),
            ],
            None => vec![
                (Action::Step, "offer-step"),
                (Action::FinishRound, "offer-round"),
                (Action::Back, "offer-back"),
            ],
        };
        offers.extend(match self.fight.pane {
            Pane::Panel(side) => self.panel_offers(side),
            Pane::Coach => {
                vec![(Action::Activate, "offer-take-plan"), (Action::Coach, "offer-close")]
            }
            _ => self.log_offers(),
        });
        offers.extend([
            (Action::NextPane, "offer-pane"),
            (Action::Save, "offer-save"),
            (Action::Open, "offer-open"),
            (Action::Ruleset, "offer-ruleset"),
            (Action::Undo, "offer-undo"),
            (Action::AutoPlay, "offer-auto"),
            (Action::Zoom, "offer-zoom"),
            (Action::Palette, "offer-palette"),
        ]);
        offers
    }
}
