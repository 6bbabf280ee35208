//! The Fight view's panes, and where each stands.

use super::auto_play::AutoPlay;
use super::focus::Focus;
use super::forecast::Forecast;
use super::layout::Wanted;
use super::log::Log;
use super::panel::{Panel, PanelRow};
use super::planner::Coach;
use super::plots::Plots;
use crate::actor::{Actor, BySide, Side};
use crate::engine::Point;
use crate::form::Path;
use crate::games::FormKey;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::editor::{EditedForm, Editor, EditorHost};
use crate::tui::effects::Effects;
use crate::tui::keys::{KeyAction, ViewName};

const PANES: [Focus; 3] = [Focus::Panel(Side::A), Focus::Panel(Side::B), Focus::Log];

pub struct FightView {
    pub(super) focus: Focus,
    /// The panel that has the focus, or had it last.
    pub(super) side: Side,
    pub(super) zoomed: bool,
    /// Whether the stage has the panels' place. The log then has the focus.
    pub(super) big_stage: bool,
    pub(super) plots: Plots,
    pub(super) panels: BySide<Panel>,
    pub(super) log: Log,
    /// Where the user was last warned that their plan is empty, or their roll is missing.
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
            big_stage: false,
            plots: Plots::default(),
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

    pub(super) fn wanted(&self) -> Wanted {
        let on_log = self.focus == Focus::Log;
        Wanted {
            focus: self.focus,
            side: self.side,
            zoomed: self.zoomed,
            big_stage: self.big_stage,
            calculation: on_log && self.log.is_open(),
            coach: !on_log && self.coach.is_open,
        }
    }

    /// The stage takes the panels' place, so the keys go to the log.
    pub(super) fn toggle_stage(&mut self) {
        let was_shown = self.big_stage;
        self.focus_on(if was_shown { Focus::Panel(self.side) } else { Focus::Log });
        (self.big_stage, self.zoomed) = (!was_shown, false);
        self.log.close();
    }

    pub(super) fn focus_on(&mut self, focus: Focus) {
        if self.panes().contains(&focus) {
            self.focus = focus;
            self.big_stage &= focus == Focus::Log;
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
            // A plan is marked on a grid, which only an open member has.
            self.panels[side].is_open |= context.session.matchup().is_arena();
            self.select_panel(side, context);
        }
        let (key, go) = (KeyAction::TakeSide.key(), KeyAction::FinishRound.key());
        Effects::info(tr!(context.voice, "notice-side", side, person, key, go))
    }

    fn panel_of(&mut self, edited: EditedForm) -> &mut Panel {
        match edited {
            EditedForm::Form(FormKey::Fighter(Actor { side, .. })) | EditedForm::Order(side) => {
                &mut self.panels[side]
            }
            EditedForm::Form(FormKey::Rules) => &mut self.panels[self.side],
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
