//! The list of numeric fields to tune.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{TUNE_LIST, TuneView};
use crate::games::Owner;
use crate::text::{Voice, capitalized, tr};
use crate::tui::canvas::{Canvas, ClickTarget, fit, pointer, wrap};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::theme;
use crate::tune::TunableField;

enum ListRow {
    Owner(Owner),
    /// What holds the fields below, where their rows have no room to say it.
    Holder(String),
    /// A field's place in the list, and its label.
    Field(usize, String),
}

fn shown_value(tunable: &TunableField, voice: &Voice) -> String {
    let value = tunable.value.map(|value| voice.tunable_value(tunable, value));
    value.unwrap_or_else(|| voice.word("value-unset"))
}

impl TuneView {
    pub fn find_field(&self, ViewContext { session, voice, .. }: &ViewContext) -> Effects {
        let item = |(index, tunable): (usize, &TunableField)| PickerItem {
            detail: voice.owner(tunable.owner),
            ..PickerItem::new(voice.tunable(session.matchup(), tunable), index)
        };
        let picker =
            Picker::new(tr!(voice, "tune-fields"), self.tunables.iter().enumerate().map(item));
        picker.at(self.field).then_in(|view: &mut TuneView, field, _| {
            view.choose_field(field);
            Effects::none()
        })
    }

    fn list_rows(&self, width: usize, context: &ViewContext) -> Vec<ListRow> {
        let (voice, matchup) = (&context.voice, context.session.matchup());
        let fields = Vec::from_iter(self.tunables.iter().enumerate());
        let mut rows = Vec::new();
        for part in fields.chunk_by(|(_, a), (_, b)| a.owner == b.owner) {
            rows.push(ListRow::Owner(part[0].1.owner));
            for siblings in part.chunk_by(|(_, a), (_, b)| a.path.parent() == b.path.parent()) {
                let labels = Vec::from_iter(siblings.iter().map(|it| voice.tunable(matchup, it.1)));
                let is_crowded = siblings.iter().zip(&labels).any(|((_, tunable), label)| {
                    label.width() + shown_value(tunable, voice).width() + 3 > width
                });
                let holder = labels[0].rsplit_once(" › ").filter(|_| is_crowded).map(|it| it.0);
                let lines = holder.into_iter().flat_map(|it| wrap(it, width.saturating_sub(1)));
                rows.extend(lines.map(ListRow::Holder));
                rows.extend(siblings.iter().zip(&labels).map(|(&(index, _), label)| {
                    let own =
                        holder.and(label.rsplit_once(" › ")).map(|(_, own)| format!(" {own}"));
                    ListRow::Field(index, own.unwrap_or_else(|| label.clone()))
                }));
            }
        }
        rows
    }

    pub fn draw_fields(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let voice = &context.voice;
        let inner = canvas.titled(area, &tr!(voice, "tune-fields"), true);
        let rows = self.list_rows(inner.width.into(), context);
        let is_chosen = |row: &ListRow| matches!(row, ListRow::Field(it, _) if *it == self.field);
        let at = rows.iter().position(is_chosen).unwrap_or(0);
        let shown = canvas.window(TUNE_LIST, inner, rows.len(), &[at.saturating_sub(1), at]);
        for (line, row) in inner.rows().zip(&rows[shown]) {
            match *row {
                ListRow::Holder(ref holder) => {
                    canvas.line(line, Span::styled(format!(" {holder}"), theme::DIM))
                }
                ListRow::Field(index, ref label) => {
                    canvas.line(line, self.field_line(index, label, line.width.into(), voice));
                    canvas.clickable(
                        line,
                        ClickTarget::Row { pane: TUNE_LIST, row: index, column: 0, then: None },
                    );
                }
                ListRow::Owner(owner) => {
                    let style = owner.side().map_or(theme::PLAIN, theme::side);
                    canvas.line(line, Span::styled(capitalized(&voice.owner(owner)), style.bold()));
                }
            }
        }
    }

    fn field_line(&self, index: usize, label: &str, width: usize, voice: &Voice) -> Line<'static> {
        let (tunable, selected) = (&self.tunables[index], index == self.field);
        let value = shown_value(tunable, voice);
        let pin = if Some(tunable.name()) == self.pinned { "↓" } else { "" };
        let room = width.saturating_sub(2 + value.width() + pin.width());
        let line = Line::from(vec![
            pointer(selected),
            pin.into(),
            fit(label, room).into(),
            format!(" {value}").into(),
        ]);
        if selected { line.style(theme::SELECTED) } else { line }
    }
}
