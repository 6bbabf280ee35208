//! Where each pane of the Fight view stands, at each size of screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::focus::Focus;
use crate::actor::Side;
use crate::tui::widgets::stage::STAGE_HEIGHT;

/// A narrower log gives a calculation more room.
pub const DERIVATION_WIDTH: u16 = 64;
/// The least that the coach needs.
const COACH: Size = Size::new(52, 18);
/// A taller coach would only be empty.
const TALLEST_COACH: u16 = 24;
/// Beside an open calculation.
const STAGE_WIDTH: u16 = 54;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScreenSize {
    /// The stage shows only in the panels' place.
    Small,
    /// The stage stands over the log.
    Medium,
    /// The plots stand under the panels.
    Large,
    /// The stage has a column of its own, and the plots the whole width.
    Wide,
}

impl ScreenSize {
    pub fn of(Size { width, height }: Size) -> ScreenSize {
        match (width, height) {
            (180.., 40..) => ScreenSize::Wide,
            (140.., 40..) => ScreenSize::Large,
            (120.., 30..) => ScreenSize::Medium,
            _ => ScreenSize::Small,
        }
    }
}

/// What the user has asked to see.
pub struct Wanted {
    pub focus: Focus,
    /// The panel that has the focus, or had it last.
    pub side: Side,
    pub zoomed: bool,
    pub big_stage: bool,
    pub calculation: bool,
    pub coach: bool,
}

#[derive(Default)]
pub struct Places {
    pub panes: Vec<(Focus, Rect)>,
    pub stage: Option<Rect>,
    pub plots: Option<Rect>,
}

impl Wanted {
    pub fn places(&self, area: Rect, size: ScreenSize) -> Places {
        let Usual { panels: [a, b], log, stage, plots } = Usual::of(area, size);
        let alone = Places { panes: vec![(self.focus, area)], ..Places::default() };
        let is_cramped = self.calculation && log.width < DERIVATION_WIDTH;
        if self.zoomed || (is_cramped && size == ScreenSize::Small) {
            return alone;
        }
        if is_cramped || self.big_stage {
            let width = if is_cramped { STAGE_WIDTH } else { a.width + b.width };
            let [stage, log] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
            return Places { panes: vec![(Focus::Log, log)], stage: Some(stage), plots: None };
        }
        let mut panes = vec![(Focus::Panel(Side::A), a), (Focus::Panel(Side::B), b)];
        if !self.coach {
            panes.push((Focus::Log, log));
        } else if log.width >= COACH.width && log.height >= COACH.height {
            let height = if log.height < TALLEST_COACH + 6 { log.height } else { TALLEST_COACH };
            let [coach, log] = Layout::vertical([Length(height), Fill(1)]).areas(log);
            panes.push((Focus::Coach, coach));
            panes.extend((!log.is_empty()).then_some((Focus::Log, log)));
        } else {
            // The coach takes the other panel's place too.
            let width = if stage.is_some() { Length(COACH.width) } else { Fill(1) };
            let rest = Length(if stage.is_some() { area.width - a.width - COACH.width } else { 0 });
            let [panel, coach, rest] =
                Layout::horizontal([Length(a.width), width, rest]).areas(area);
            let panes = vec![(Focus::Panel(self.side), panel), (Focus::Coach, coach)];
            return Places { panes, stage: stage.map(|_| rest), plots: None };
        }
        Places { panes, stage, plots }
    }
}

/// The places when nothing is opened.
struct Usual {
    panels: [Rect; 2],
    log: Rect,
    stage: Option<Rect>,
    plots: Option<Rect>,
}

impl Usual {
    fn of(area: Rect, size: ScreenSize) -> Usual {
        let panel = match size {
            ScreenSize::Wide => (area.width / 6).clamp(32, 40),
            _ => (area.width / 4 + 1).clamp(26, 40),
        };
        let plots_under =
            |area: Rect| Layout::vertical([Fill(1), Length(area.height * 3 / 10)]).areas(area);
        let columns = |area| Layout::horizontal([Length(2 * panel), Fill(1)]).areas(area);
        let stage_over = |area| Layout::vertical([Length(STAGE_HEIGHT), Fill(1)]).areas(area);
        let [left, right] = columns(area);
        let (panels, log, stage, plots) = match size {
            ScreenSize::Small => (left, right, None, None),
            ScreenSize::Medium => {
                let [stage, log] = stage_over(right);
                (left, log, Some(stage), None)
            }
            ScreenSize::Large => {
                let ([panels, plots], [stage, log]) = (plots_under(left), stage_over(right));
                (panels, log, Some(stage), Some(plots))
            }
            ScreenSize::Wide => {
                let [upper, plots] = plots_under(area);
                let [panels, right] = columns(upper);
                let [stage, log] = Layout::horizontal([Fill(1); 2]).areas(right);
                (panels, log, Some(stage), Some(plots))
            }
        };
        Usual { panels: Layout::horizontal([Fill(1); 2]).areas(panels), log, stage, plots }
    }
}
