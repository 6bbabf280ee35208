//! The list of numeric fields to tune.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::games::Part;
use crate::text::tr;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, capitalized, cut, fit, pointer};
use crate::tui::modal::{Item, Modal, Pick, Picker};
use crate::tui::theme;
use crate::tui::views::Pane;
use crate::tune::TunableField;

impl App {
    pub(super) fn find_field(&mut self) {
        let item = |(index, tunable): (usize, &TunableField)| Item {
            detail: self.voice.part(tunable.part),
            ..Item::new(self.voice.tunable(self.session.matchup(), tunable), Pick::Field(index))
        };
        let items = self.tune.tunables.iter().enumerate().map(item).collect();
        self.modal = Some(Modal::Picker(
            Picker::new(tr!(self.voice, "tune-fields"), items).at(self.tune.field),
        ));
    }

    pub(super) fn draw_fields(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, view) = (&self.voice, &self.tune);
        let inner = canvas.titled(area, &tr!(voice, "tune-fields"), true);
        // A row is a heading, or else a field's place in the list.
        let mut rows: Vec<Result<usize, Part>> = Vec::new();
        for (index, tunable) in view.tunables.iter().enumerate() {
            rows.extend(
                (index == 0 || view.tunables[index - 1].part != tunable.part)
                    .then_some(Err(tunable.part)),
            );
            rows.push(Ok(index));
        }
        let at = rows.iter().position(|row| *row == Ok(view.field)).unwrap_or(0);
        let shown =
            canvas.window(List::Pane(Pane::Body), inner, rows.len(), &[at.saturating_sub(1), at]);
        for (line, row) in inner.rows().zip(&rows[shown]) {
            match *row {
                Ok(index) => {
                    canvas.line(
                        line,
                        self.field_line(
                            &view.tunables[index],
                            index == view.field,
                            line.width.into(),
                        ),
                    );
                    canvas.hit(
                        line,
                        Hit::Row { pane: Pane::Body, row: index, column: 0, then: None },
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

    fn field_line(&self, tunable: &TunableField, selected: bool, width: usize) -> Line<'static> {
        let voice = &self.voice;
        let value = tunable
            .value
            .map_or_else(|| voice.word("value-unset"), |value| voice.tunable_value(tunable, value));
        let pin = if Some(tunable.name()) == self.tune.pinned { "↓" } else { "" };
        let (label, room) = (
            voice.tunable(self.session.matchup(), tunable),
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
