//! A side's panel: its list of members, or one member's bars, plan and sheet.

use ratatui::layout::{Constraint, Layout, Rect};

use super::focus::Focus;
use super::panel_frame::{draw_frame, draw_status};
use super::planner::PlanGrid;
use super::team_rows::TeamRow;
use crate::actor::Side;
use crate::form::{Form, Path};
use crate::games::FormKey;
use crate::session::Session;

use crate::tui::canvas::{Canvas, ClickTarget, below};
use crate::tui::context::ViewContext;
use crate::tui::editor::{EditedForm, Editor, FormRow};
use crate::tui::keys::{KeyAction, Offer};

/// With fewer rows than this left for the sheet, the plan scrolls along with it.
const LEAST_SHEET: usize = 5;
/// From this width on, the sheet stands beside the plan.
const TWO_COLUMNS: u16 = 70;

/// A row that the cursor can stand on.
#[derive(Clone, Debug, PartialEq)]
pub enum PanelRow {
    Plan(usize),
    Team(TeamRow),
    Field(EditedForm, Path),
}

/// What stands under the plan.
enum Section {
    Team(TeamRow),
    Form(EditedForm, Form),
}

enum ShownRow<'a> {
    Team(TeamRow),
    Field(EditedForm, FormRow<'a>),
}

pub struct Panel {
    side: Side,
    /// Whether a team's member has been opened. A lone fighter is always shown.
    pub is_open: bool,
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
            is_open: false,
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
        matches!(self.cursor, Some(PanelRow::Field(EditedForm::Form(_), _)))
    }

    /// The cursor's row and column in the plan.
    pub fn cell(&self) -> (usize, usize) {
        (self.index, self.column)
    }

    pub fn lists_members(&self, session: &Session) -> bool {
        !self.is_open && session.matchup().sides[self.side].size() > 1
    }

    pub fn is_in_member(&self, session: &Session) -> bool {
        self.is_open && session.matchup().sides[self.side].size() > 1
    }

    fn grid(&self, viewer: Side, session: &Session) -> Option<PlanGrid> {
        PlanGrid::of(session, self.side, viewer).filter(|_| !self.lists_members(session))
    }

    fn sections(&self, session: &Session) -> Vec<Section> {
        let (side, sizes, is_list) =
            (self.side, session.matchup().sizes(), self.lists_members(session));
        let has_choice_of_foes = sizes[side.other()] > 1;
        let gives_orders = session.is_person(side) && !session.is_locked(side);
        // A person who has no grid marks their order as a form.
        let marks_form = gives_orders && PlanGrid::of(session, side, side).is_none();
        let form = |edited: EditedForm| Section::Form(edited, edited.read(session));
        let mut all =
            Vec::from_iter(self.is_in_member(session).then_some(Section::Team(TeamRow::Back)));
        all.extend((gives_orders && has_choice_of_foes).then_some(Section::Team(TeamRow::Target)));
        all.extend(marks_form.then(|| form(EditedForm::Order(side))));
        all.extend(
            (0..sizes[side]).filter(|_| is_list).map(|it| Section::Team(TeamRow::Member(it))),
        );
        all.extend(
            (has_choice_of_foes && !self.is_in_member(session))
                .then_some(Section::Team(TeamRow::Targeting)),
        );
        all.push(if is_list {
            Section::Team(TeamRow::Add)
        } else {
            form(EditedForm::Form(FormKey::Fighter(session.member(side))))
        });
        all
    }

    fn rows<'a>(&self, sections: &'a [Section]) -> Vec<ShownRow<'a>> {
        let of = |section: &'a Section| match section {
            Section::Team(row) => vec![ShownRow::Team(*row)],
            Section::Form(edited, form) => self
                .editor(*edited)
                .rows(form)
                .into_iter()
                .map(|row| ShownRow::Field(*edited, row))
                .collect(),
        };
        sections.iter().flat_map(of).collect()
    }

    pub fn shown_forms(&self, session: &Session) -> Vec<(EditedForm, Form)> {
        let form = |section| {
            if let Section::Form(edited, form) = section { Some((edited, form)) } else { None }
        };
        self.sections(session).into_iter().filter_map(form).collect()
    }

    pub fn keep_in_step(&mut self, ViewContext { session, .. }: &ViewContext) {
        let plan = (0..self.grid(self.side, session).map_or(0, |it| it.rows())).map(PanelRow::Plan);
        let id = |row| match row {
            ShownRow::Team(row) => PanelRow::Team(row),
            ShownRow::Field(edited, row) => PanelRow::Field(edited, row.id),
        };
        let rows =
            Vec::from_iter(plan.chain(self.rows(&self.sections(session)).into_iter().map(id)));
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
        let is_in_plan = !matches!(self.cursor, Some(PanelRow::Field(..) | PanelRow::Team(_)));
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
        // Its member may have gone since the cursor was put there.
        if matches!(edited, EditedForm::Form(FormKey::Fighter(actor)) if *actor != session.member(self.side))
        {
            return None;
        }
        let form = edited.read(session);
        self.editor(*edited)
            .rows(&form)
            .iter()
            .find(|row| row.id == *id)
            .map(|row| read(&form, row))
    }

    pub fn hint(
        &self,
        viewer: Side,
        context @ ViewContext { session, voice, .. }: &ViewContext,
    ) -> String {
        if let Some(PanelRow::Team(row)) = self.cursor {
            return row.hint(self.side, context);
        }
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
        if let Some(PanelRow::Team(row)) = self.cursor {
            return [row.offers(), vec![take]].concat();
        }
        let back =
            Vec::from_iter(self.is_in_member(session).then_some((KeyAction::Cancel, "offer-team")));
        if let Some(own) = self.with_field(session, |_, row| row.offers()) {
            return [own, back, vec![take]].concat();
        }
        if !session.matchup().is_duel() {
            return [vec![(KeyAction::Activate, "offer-mark")], back, vec![take]].concat();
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
        let is_list = self.lists_members(&context.session);
        let inner = draw_frame(canvas, area, (side, is_list), focused, context);
        let (upper, beside) = if inner.width >= TWO_COLUMNS && !is_list {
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
        let mut rest = if is_list { upper } else { draw_status(canvas, upper, side, context) };

        let grid = self.grid(viewer, &context.session).map(|it| it.with_leanings(&context.session));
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
        let sections = self.sections(&context.session);
        let rows = self.rows(&sections);
        let at = self.index.checked_sub(grid_rows).map_or(0, |row| scrolled + row);
        let shown =
            canvas.window(pane, list, scrolled + rows.len(), &[at + 1, at.saturating_sub(1), at]);
        for (area, line) in list.rows().zip(shown) {
            match (line.checked_sub(scrolled), &grid) {
                (Some(row), _) => {
                    let index = grid_rows + row;
                    let selected = focused && index == self.index;
                    match &rows[row] {
                        ShownRow::Team(row) => {
                            row.draw(canvas, area, (side, index), selected, context)
                        }
                        ShownRow::Field(_, row) => row.draw(canvas, area, (pane, index), selected),
                    }
                }
                (None, Some(grid)) => grid.draw_line(canvas, area, line, cell),
                (None, None) => {}
            }
        }
    }
}
