//! The Fight view: two panels beside the log.

mod derivation;
mod forecast;
mod log;
mod panel;
mod planner;
mod time;

use ratatui::layout::{Constraint, Layout, Rect};

pub use self::derivation::derivation_lines;
use self::forecast::Forecast;
use self::log::Log;
use self::panel::Panel;
use self::time::AutoPlay;
use super::app::{App, Notice};
use super::canvas::Canvas;
use super::keys::Action;
use super::modal::{Modal, Pager};
use super::views::{Offer, Pane, View};
use crate::engine::{BySide, Point, Side};
use crate::text::tr;

/// A narrower log gives a derivation the whole screen.
const DERIVATION_WIDTH: u16 = 64;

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
        }
    }
}

impl FightView {
    pub fn focus(&mut self, pane: Pane) {
        if PANES.contains(&pane) {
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
        let place = PANES.iter().position(|&pane| pane == view.pane).unwrap_or(0);
        match (action, view.pane) {
            (Action::NextPane, _) => view.focus(PANES[(place + 1) % PANES.len()]),
            (Action::PreviousPane, _) => view.focus(PANES[(place + PANES.len() - 1) % PANES.len()]),
            (Action::Zoom, _) => view.zoomed ^= true,
            (Action::Cancel, _) if view.log.is_open() => view.log.close(),
            (Action::Cancel, _) => {
                view.zoomed = false;
                view.auto_play.stop();
                view.log.follow();
            }
            (Action::Copy, _) => self.copy_line(),
            (Action::TakeSide, _) => self.take_side(side),
            (Action::Explain, Pane::Panel(_)) => {
                let title = tr!(self.voice, "explain-title", side);
                let figures = &self.session.playback().status[side].figures;
                self.modal = Some(Modal::Pager(Pager::figures(&self.voice, title, figures)));
            }
            _ if self.act_on_time(action) => {}
            (_, Pane::Panel(side)) => self.act_in_panel(side, action),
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
        let panel = Constraint::Length((area.width / 4 + 1).clamp(26, 40));
        let areas: [Rect; 3] = Layout::horizontal([panel, panel, Constraint::Fill(1)]).areas(area);
        let has_room = areas[2].width >= DERIVATION_WIDTH;
        let alone = view.zoomed || (view.pane == Pane::Log && view.log.is_open() && !has_room);
        for (pane, own_area) in PANES.into_iter().zip(areas) {
            let (focused, area) = (pane == view.pane, if alone { area } else { own_area });
            match pane {
                _ if alone && !focused => {}
                Pane::Panel(side) => self.draw_panel(canvas, area, side, focused),
                _ => self.draw_log(canvas, area, focused, alone || has_room),
            }
        }
    }

    pub(super) fn fight_hint(&self) -> String {
        match self.fight.pane {
            Pane::Panel(side) => self.panel_hint(side),
            _ => self.log_hint(),
        }
    }

    /// The most needed first.
    pub(super) fn fight_offers(&self) -> Vec<Offer> {
        let mut offers = match self.session.playback().outcome {
            Some(_) => vec![(Action::NewSeed, "offer-new-fight"), (Action::Back, "offer-back")],
            None => vec![
                (Action::Step, "offer-step"),
                (Action::FinishRound, "offer-round"),
                (Action::Back, "offer-back"),
            ],
        };
        offers.extend(match self.fight.pane {
            Pane::Panel(side) => self.panel_offers(side),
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
