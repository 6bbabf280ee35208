//! An editor's rows on screen: the clicks that they take, and the typing that happens in them.

use ratatui::layout::Rect;

use super::app::App;
use super::canvas::{Canvas, Hit};
use super::editing::Subject;
use super::editor::{Drawn, Role, Row};
use super::keys::Action;
use super::modal::{Modal, Prompt, Purpose};
use super::views::Pane;
use crate::form::{Form, Path};

const NUMBER_FIELD: u16 = 9;

impl App {
    pub(super) fn with_row<T>(
        &self,
        subject: Subject,
        id: &Path,
        read: impl FnOnce(&Form, &Row<'_>) -> T,
    ) -> Option<T> {
        let form = self.form(subject);
        self.editor(subject)
            .rows(&form)
            .iter()
            .find(|row| row.id == *id)
            .map(|row| read(&form, row))
    }

    /// `place` is the pane, and the row's index in it.
    pub(super) fn draw_row(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        subject: Subject,
        row: &Row<'_>,
        place: (Pane, usize),
        selected: bool,
    ) {
        let Drawn { value, nudges } = row.draw(canvas, area, selected);
        let hit = |then| Hit::Row { pane: place.0, row: place.1, column: 0, then };
        // The first click on a value only selects it.
        canvas.hit(area, hit((selected || row.role != Role::Value).then_some(Action::Activate)));
        if nudges && value.width > 0 {
            canvas.hit(Rect { width: 1, ..value }, hit(Some(Action::Lower)));
            canvas.hit(Rect { x: value.right() - 1, width: 1, ..value }, hit(Some(Action::Raise)));
        }
        if let Some(Modal::Prompt(Prompt { purpose: Purpose::Field(edited, path), field, .. })) =
            &self.modal
            && (*edited, path) == (subject, &row.id)
        {
            let width = if row.is_text() { area.width } else { NUMBER_FIELD.max(value.width) };
            let width = width.min(area.width.saturating_sub(1));
            field.draw(canvas, Rect { x: area.right() - width, width, ..area });
        }
    }
}
