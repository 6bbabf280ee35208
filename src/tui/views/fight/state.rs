//! The Fight view's panes, and where each stands.

use ratatui::layout::{Constraint, Layout, Rect};

use super::auto_play::AutoPlay;
use super::focus::Focus;
use super::forecast::Forecast;
use super::log::Log;
use super::panel::{Panel, PanelRow};
use super::planner::Coach;
use crate::actor::{BySide, Side};
use crate::engine::Point;
use crate::form::Path;
use crate::games::Part;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::editor::{EditedForm, Editor, EditorHost};
use crate::tui::effects::Effects;
use crate::tui::keys::{KeyAction, ViewName};

/// A narrower log gives a derivation the whole screen.
pub const DERIVATION_WIDTH: u16 = 64;
/// A narrower log gives the coach the other panel's place too.
const COACH_WIDTH: u16 = 52;
const COACH_HEIGHT: u16 = 24;
const PANES: [Focus; 3] = [Focus::Panel(Side::A), Focus::Panel(Side::B), Focus::Log];

pub struct FightView {
    pub(super) focus: Focus,
    /// The panel that has the focus, or had it last.
    pub(super) side: Side,
    pub(super) zoomed: bool,
    pub(super) panels: BySide<Panel>,
    pub(super) log: Log,
    /// Where the user was last warned that their plan is empty.
    pub(super) warned_at: Option<Point>,
    pub(super) auto_play: AutoPlay,
    pub(super) forecast: Forecast,
    pub(super) coach: Coach,
}

impl Default for FightView {
    fn default() -> FightView {
        FightView {
            focus: Focus::Panel(Side::A),
            side: Side::A,
            zoomed: false,
            panels: BySide::from_fn(Panel::new),
            log: Log::default(),
            warned_at: None,
            auto_play: AutoPlay::default(),
            forecast: Forecast::default(),
            coach: Coach::default(),
        }
    }
}

impl FightView {
    pub(super) const NAME: ViewName = "fight";

    /// The coach comes next after the panel that it speaks of.
    fn panes(&self) -> Vec<Focus> {
        let mut panes = PANES.to_vec();
        if self.coach.is_open {
            panes.insert(self.side as usize + 1, Focus::Coach);
        }
        panes
    }

    pub(super) fn layout(&self, area: Rect) -> Vec<(Focus, Rect)> {
        let (panel, rest) =
            (Constraint::Length((area.width / 4 + 1).clamp(26, 40)), Constraint::Fill(1));
        let [a, b, log] = Layout::horizontal([panel, panel, rest]).areas(area);
        let mut panes = Vec::from_iter(PANES.into_iter().zip([a, b, log]));
        let reads_working = self.focus == Focus::Log && self.log.is_open();
        if self.zoomed || (reads_working && log.width < DERIVATION_WIDTH) {
            return vec![(self.focus, area)];
        }
        if self.coach.is_open && self.focus != Focus::Log {
            if log.width < COACH_WIDTH {
                return vec![(Focus::Panel(self.side), a), (Focus::Coach, b.union(log))];
            }
            let height = if log.height < COACH_HEIGHT + 6 { log.height } else { COACH_HEIGHT };
            let [coach, log] = Layout::vertical([Constraint::Length(height), rest]).areas(log);
            panes[2] = (Focus::Coach, coach);
            panes.extend((!log.is_empty()).then_some((Focus::Log, log)));
        }
        panes
    }

    pub(super) fn focus_on(&mut self, focus: Focus) {
        if self.panes().contains(&focus) {
            self.focus = focus;
        }
        if let Focus::Panel(side) = focus {
            self.side = side;
        }
    }

    pub(super) fn move_focus(&mut self, by: isize) {
        let panes = self.panes();
        let place = panes.iter().position(|&pane| pane == self.focus).unwrap_or(0);
        self.focus_on(panes[(place + panes.len()).saturating_add_signed(by) % panes.len()]);
    }

    pub(super) fn select_panel(&mut self, side: Side, context: &ViewContext) {
        self.focus_on(Focus::Panel(side));
        self.panels[side].point_at(0, 0, context);
    }

    /// Comes to the view after the fight has been moved from elsewhere.
    pub(super) fn show(&mut self) -> Effects {
        self.auto_play.stop();
        self.log.close();
        self.log.follow();
        Effects::show(FightView::NAME)
    }

    pub(super) fn take_side(&mut self, side: Side, context: &mut ViewContext) -> Effects {
        if Side::BOTH.iter().any(|&side| context.session.is_locked(side)) {
            return Effects::info(tr!(
                context.voice,
                "notice-is-locked",
                back = KeyAction::Back.key()
            ));
        }
        context.session.toggle_person(side);
        self.focus_on(Focus::Panel(side));
        let person = context.session.is_person(side);
        if person {
            self.select_panel(side, context);
        }
        let (key, go) = (KeyAction::TakeSide.key(), KeyAction::FinishRound.key());
        Effects::info(tr!(context.voice, "notice-side", side, person, key, go))
    }

    fn panel_of(&mut self, edited: EditedForm) -> &mut Panel {
        match edited {
            EditedForm::Part(Part::Fighter(side)) | EditedForm::Order(side) => {
                &mut self.panels[side]
            }
            EditedForm::Part(Part::Rules) => &mut self.panels[self.side],
        }
    }
}

impl EditorHost for FightView {
    fn editor(&mut self, edited: EditedForm) -> &mut Editor {
        self.panel_of(edited).editor_mut(edited)
    }

    fn select(&mut self, edited: EditedForm, id: Path, _: &ViewContext) {
        self.panel_of(edited).cursor = Some(PanelRow::Field(edited, id));
    }
}
