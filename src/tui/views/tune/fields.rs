//! The list of numeric fields to tune.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{TUNE_LIST, TuneView};
use crate::games::Part;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, capitalized, cut, fit, pointer};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::theme;
use crate::tune::TunableField;

impl TuneView {
    pub fn find_field(&self, ViewContext { session, voice, .. }: &ViewContext) -> Effects {
        let item = |(index, tunable): (usize, &TunableField)| PickerItem {
            detail: voice.part(tunable.part),
            ..PickerItem::new(voice.tunable(session.matchup(), tunable), index)
        };
        let picker =
            Picker::new(tr!(voice, "tune-fields"), self.tunables.iter().enumerate().map(item));
        picker.at(self.field).then_in(|view: &mut TuneView, field, _| {
            view.choose_field(field);
            Effects::none()
        })
    }

    pub fn draw_fields(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let voice = &context.voice;
        let inner = canvas.titled(area, &tr!(voice, "tune-fields"), true);
        // A row is a heading, or else a field's place in the list.
        let mut rows: Vec<Result<usize, Part>> = Vec::new();
        for (index, tunable) in self.tunables.iter().enumerate() {
            rows.extend(
                (index == 0 || self.tunables[index - 1].part != tunable.part)
                    .then_some(Err(tunable.part)),
            );
            rows.push(Ok(index));
        }
        let at = rows.iter().position(|row| *row == Ok(self.field)).unwrap_or(0);
        let shown = canvas.window(TUNE_LIST, inner, rows.len(), &[at.saturating_sub(1), at]);
        for (line, row) in inner.rows().zip(&rows[shown]) {
            match *row {
                Ok(index) => {
                    canvas.line(
                        line,
                        self.field_line(
                            &self.tunables[index],
                            index == self.field,
                            line.width.into(),
                            context,
                        ),
                    );
                    canvas.clickable(
                        line,
                        ClickTarget::Row { pane: TUNE_LIST, row: index, column: 0, then: None },
                    );
                }
                Err(part) => {
                    let style = if let Part::Fighter(side) = part {
                        theme::side(side)
                    } else {
                        theme::PLAIN
                    };
                    canvas.line(line, Span::styled(capitalized(&voice.part(part)), style.bold()));
                }
            }
        }
    }

    fn field_line(
        &self,
        tunable: &TunableField,
        selected: bool,
        width: usize,
        context: &ViewContext,
    ) -> Line<'static> {
        let voice = &context.voice;
        let value = tunable
            .value
            .map_or_else(|| voice.word("value-unset"), |value| voice.tunable_value(tunable, value));
        let pin = if Some(tunable.name()) == self.pinned { "↓" } else { "" };
        let (label, room) = (
            voice.tunable(context.session.matchup(), tunable),
            width.saturating_sub(2 + value.width() + pin.width()),
        );
        // The field's own name matters most, so what holds it gives way first.
        let label = match label.rsplit_once(" › ") {
            Some((holder, own)) if label.width() > room => {
                match room.saturating_sub(own.width() + 3) {
                    ..4 => format!("… {own}"),
                    left => format!("{} › {own}", cut(holder, left)),
                }
            }
            _ => label,
        };
        let line = Line::from(vec![
            pointer(selected),
            pin.into(),
            fit(&label, room).into(),
            format!(" {value}").into(),
        ]);
        if selected { line.style(theme::SELECTED) } else { line }
    }
}
