//! A fighter's panel: the bars, the plan and the sheet.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::focus::Focus;
use super::planner::PlanGrid;
use crate::actor::Side;
use crate::form::{Form, Path};
use crate::games::Part;
use crate::session::Session;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, below, cut, wrap};
use crate::tui::context::ViewContext;
use crate::tui::editor::{EditedForm, Editor, FormRow};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;
use crate::tui::widgets::pools::pool_lines;

/// With fewer rows than this left for the sheet, the plan scrolls along with it.
const LEAST_SHEET: usize = 5;
/// From this width on, the sheet stands beside the plan.
const TWO_COLUMNS: u16 = 70;

/// A row that the cursor can stand on.
#[derive(Clone, Debug, PartialEq)]
pub enum PanelRow {
    Plan(usize),
    Field(EditedForm, Path),
}

pub struct Panel {
    side: Side,
    sheet: Editor,
    order: Editor,
    /// It stays with its row while others come and go, and with its index if the row goes.
    pub cursor: Option<PanelRow>,
    index: usize,
    /// In the plan: 0 for strikes, 1 for blocks.
    column: usize,
}

impl Panel {
    pub fn new(side: Side) -> Panel {
        Panel {
            side,
            sheet: Editor::default(),
            order: Editor::default(),
            cursor: None,
            index: 0,
            column: 0,
        }
    }

    fn editor(&self, edited: EditedForm) -> &Editor {
        if matches!(edited, EditedForm::Order(_)) { &self.order } else { &self.sheet }
    }

    pub fn editor_mut(&mut self, edited: EditedForm) -> &mut Editor {
        if matches!(edited, EditedForm::Order(_)) { &mut self.order } else { &mut self.sheet }
    }

    pub fn is_on_sheet(&self) -> bool {
        matches!(self.cursor, Some(PanelRow::Field(EditedForm::Part(_), _)))
    }

    /// The cursor's row and column in the plan.
    pub fn cell(&self) -> (usize, usize) {
        (self.index, self.column)
    }

    /// A person who has no grid marks their order as a form.
    fn forms(&self, has_grid: bool, session: &Session) -> Vec<(EditedForm, Form)> {
        let side = self.side;
        let marks_order = !has_grid && session.is_person(side) && !session.is_locked(side);
        let order = marks_order.then_some(EditedForm::Order(side));
        let all = order.into_iter().chain([EditedForm::Part(Part::Fighter(side))]);
        all.map(|edited| (edited, edited.read(session))).collect()
    }

    pub fn shown_forms(&self, session: &Session) -> Vec<(EditedForm, Form)> {
        self.forms(PlanGrid::of(session, self.side, self.side).is_some(), session)
    }

    pub fn keep_in_step(&mut self, ViewContext { session, .. }: &ViewContext) {
        let grid = PlanGrid::of(session, self.side, self.side);
        let mut rows =
            Vec::from_iter((0..grid.as_ref().map_or(0, PlanGrid::rows)).map(PanelRow::Plan));
        for (edited, form) in self.forms(grid.is_some(), session) {
            rows.extend(
                self.editor(edited)
                    .rows(&form)
                    .into_iter()
                    .map(|row| PanelRow::Field(edited, row.id)),
            );
        }
        let index = rows.iter().position(|row| Some(row) == self.cursor.as_ref());
        self.index = index.unwrap_or(self.index).min(rows.len().saturating_sub(1));
        self.cursor = rows.into_iter().nth(self.index);
    }

    pub fn point_at(&mut self, index: usize, column: usize, context: &ViewContext) {
        (self.cursor, self.index, self.column) = (None, index, column);
        self.keep_in_step(context);
    }

    /// False if the action does not move it.
    pub fn move_cursor(&mut self, action: KeyAction, context: &ViewContext) -> bool {
        let page = context.painted.height_of(Focus::Panel(self.side).pane());
        let is_in_plan = !matches!(self.cursor, Some(PanelRow::Field(..)));
        // Pointing holds it to the rows that there are.
        match (action.moved(self.index, usize::from(u16::MAX), page), action) {
            (Some(index), _) => self.point_at(index, self.column, context),
            (_, KeyAction::Left) if is_in_plan => self.column = 0,
            (_, KeyAction::Right) if is_in_plan => self.column = 1,
            _ => return false,
        }
        true
    }

    /// Nothing, if the cursor is in the plan.
    fn with_field<T>(
        &self,
        session: &Session,
        read: impl FnOnce(&Form, &FormRow<'_>) -> T,
    ) -> Option<T> {
        let Some(PanelRow::Field(edited, id)) = &self.cursor else { return None };
        let form = edited.read(session);
        self.editor(*edited)
            .rows(&form)
            .iter()
            .find(|row| row.id == *id)
            .map(|row| read(&form, row))
    }

    pub fn hint(&self, viewer: Side, ViewContext { session, voice, .. }: &ViewContext) -> String {
        let of_plan = || {
            Some(PlanGrid::of(session, self.side, viewer)?.with_leanings(session).hint(
                voice,
                self.index,
                self.column,
            ))
        };
        self.with_field(session, |form, row| row.hint(form, voice))
            .or_else(of_plan)
            .unwrap_or_default()
    }

    pub fn offers(&self, has_coach: bool, ViewContext { session, .. }: &ViewContext) -> Vec<Offer> {
        let take = (
            KeyAction::TakeSide,
            if session.is_person(self.side) { "offer-release" } else { "offer-take" },
        );
        if let Some(own) = self.with_field(session, |_, row| row.offers()) {
            return [own, vec![take]].concat();
        }
        let coach = if has_coach {
            (KeyAction::TakeAdvice, "offer-take-plan")
        } else {
            (KeyAction::Coach, "offer-coach")
        };
        vec![
            (KeyAction::Activate, "offer-mark"),
            coach,
            take,
            (KeyAction::Explain, "offer-explain"),
        ]
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        focused: bool,
        viewer: Side,
        context: &ViewContext,
    ) {
        let (side, pane) = (self.side, Focus::Panel(self.side).pane());
        canvas.clickable(area, ClickTarget::Pane(pane));
        let inner = draw_frame(canvas, area, side, focused, context);
        let (upper, beside) = if inner.width >= TWO_COLUMNS {
            let [upper, _, beside] = Layout::horizontal([
                Constraint::Length(34),
                Constraint::Length(2),
                Constraint::Fill(1),
            ])
            .areas(inner);
            (upper, Some(beside))
        } else {
            (inner, None)
        };
        let mut rest = draw_status(canvas, upper, side, context);

        let grid = PlanGrid::of(&context.session, side, viewer)
            .map(|it| it.with_leanings(&context.session));
        let (grid_rows, mut scrolled) = grid.as_ref().map_or((0, 0), |it| (it.rows(), it.height()));
        let cell = (focused && self.index < grid_rows).then_some((self.index, self.column));
        if let Some(grid) = &grid
            && (beside.is_some() || usize::from(rest.height) >= scrolled + LEAST_SHEET)
        {
            rest.rows()
                .zip(0..scrolled)
                .for_each(|(row, line)| grid.draw_line(canvas, row, line, cell));
            rest = below(rest, std::mem::take(&mut scrolled));
        }

        let list = beside.unwrap_or(rest);
        let forms = self.forms(grid.is_some(), &context.session);
        let rows =
            Vec::from_iter(forms.iter().flat_map(|(edited, form)| self.editor(*edited).rows(form)));
        let at = self.index.checked_sub(grid_rows).map_or(0, |row| scrolled + row);
        let shown =
            canvas.window(pane, list, scrolled + rows.len(), &[at + 1, at.saturating_sub(1), at]);
        for (area, line) in list.rows().zip(shown) {
            match (line.checked_sub(scrolled), &grid) {
                (Some(row), _) => {
                    let index = grid_rows + row;
                    rows[row].draw(canvas, area, (pane, index), focused && index == self.index);
                }
                (None, Some(grid)) => grid.draw_line(canvas, area, line, cell),
                (None, None) => {}
            }
        }
    }
}

fn draw_frame(
    canvas: &mut Canvas<'_>,
    area: Rect,
    side: Side,
    focused: bool,
    context: &ViewContext,
) -> Rect {
    let (voice, status) = (&context.voice, &context.session.playback().status[side.first()]);
    let player = match (context.session.is_person(side), context.session.is_locked(side)) {
        (true, true) => tr!(voice, "panel-locked"),
        (true, false) if context.session.is_person(side.other()) => {
            tr!(voice, "panel-player", number = side as usize + 1)
        }
        (true, false) => tr!(voice, "panel-you"),
        (false, _) => voice.say(&status.tactic),
    };
    let room = usize::from(area.width).saturating_sub(4);
    let unsaved = if context.session.is_unsaved(Part::Fighter(side)) { "*" } else { "" };
    let name = format!(" {}{unsaved} ", cut(&voice.names[side], room - unsaved.len()));
    let player = format!("· {player} ");
    // A long name keeps the top edge to itself.
    let shares_top = name.width() + player.width() <= room + 2;
    let title = Line::styled(name.clone(), theme::side(side).bold());
    let inner = canvas.frame(area, title, theme::side(side), focused);
    let mut foot = Rect { y: inner.bottom(), height: 1, ..inner };
    let (place, player) = if shares_top {
        (Rect::new(inner.x + name.width() as u16, area.y, player.width() as u16, 1), player)
    } else {
        let player = player.replacen('·', "", 1);
        let place = Rect { width: foot.width.min(player.width() as u16), ..foot };
        foot = Rect { x: place.right(), width: foot.width - place.width, ..foot };
        (place, player)
    };
    canvas.label(place, player.into());
    canvas.clickable(place, ClickTarget::Action(KeyAction::TakeSide));
    if !status.conditions.is_empty() {
        let conditions =
            Vec::from_iter(status.conditions.iter().map(|condition| voice.say(condition)));
        let text = cut(&conditions.join(", "), foot.width.saturating_sub(2).into());
        canvas.label(foot, Line::styled(format!(" {text} "), theme::WARNING.bold()));
    }
    inner
}

/// Draws the bars and the headline figures, and gives the area left below them.
fn draw_status(canvas: &mut Canvas<'_>, area: Rect, side: Side, context: &ViewContext) -> Rect {
    let (voice, playback, width) =
        (&context.voice, context.session.playback(), usize::from(area.width));
    let (vitals, status) = (&playback.vitals[side.first()], &playback.status[side.first()]);
    let mut lines = pool_lines(voice, vitals, width);
    for figure in status.figures.iter().filter(|figure| figure.headline) {
        lines.extend(wrap(&voice.say_short(&figure.message), width).into_iter().map(Line::from));
    }
    let height = lines.len();
    canvas
        .clickable(Rect { height: height as u16, ..area }, ClickTarget::Action(KeyAction::Explain));
    canvas.lines(area, lines);
    below(area, height)
}
