//! The log on screen.

use crate::actor::{Actor, BySide, Side};
use crate::engine::{LogEntry, Tone};
use crate::text::tr;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, cut, fit, pointer, wrap};
use crate::tui::fight::derivation_lines;
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Pane;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// A narrower log has every line in its short form, so that the lines read alike.
const FULL_WORDS: usize = 48;

/// Only the rows in view are put into words.
enum Row {
    Round(u32),
    Entry(usize),
    Ready(Option<(usize, usize)>, Box<Line<'static>>),
}

impl App {
    pub(in crate::tui::fight) fn draw_log(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        focused: bool,
        may_open: bool,
    ) {
        canvas.hit(area, Hit::Pane(Pane::Log));
        // A narrow header has no room for the seed, nor always for the ruleset.
        let mut title = vec![tr!(self.voice, "log-title")];
        let mut spilled = self.standing(canvas.buffer.area.width).0.into_iter();
        title.extend(spilled.next());
        let inner = canvas.titled(area, &title.join(" · "), focused);
        if let Some(ruleset) = spilled.next() {
            let label = format!(" {} ", cut(&ruleset, usize::from(inner.width) - 2));
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label.into());
        }
        let Some(selected) = self.selected_entry() else { return self.draw_welcome(canvas, inner) };
        let (log, width) = (&self.fight.log, usize::from(inner.width));
        let open = log.open && may_open;
        let steps = if open { self.session.derivation(selected) } else { Vec::new() };
        let mut steps = derivation_lines(&self.voice, &steps, width, log.step.filter(|_| focused));

        let (mut rows, mut round, mut wanted) = (Vec::new(), 0, Vec::new());
        for (index, LogEntry { at, event, .. }) in
            self.session.playback().entries.iter().enumerate()
        {
            if std::mem::replace(&mut round, at.round) != at.round {
                rows.push(Row::Round(round));
            }
            let own = rows.len();
            if event.tone == Tone::Result {
                let lines = self.result_lines(width, focused && index == selected).into_iter();
                rows.extend(lines.map(|line| Row::Ready(Some((index, 0)), Box::new(line))));
            } else {
                rows.push(Row::Entry(index));
            }
            if index == selected {
                let step_rows =
                    steps.iter().enumerate().filter(|(_, (step, _))| Some(*step) == log.step);
                let step_rows = Vec::from_iter(step_rows.map(|(row, _)| rows.len() + row).rev());
                rows.extend(
                    steps
                        .drain(..)
                        .map(|(step, line)| Row::Ready(Some((index, step + 1)), Box::new(line))),
                );
                wanted = if step_rows.is_empty() {
                    vec![rows.len() - 1, own.saturating_sub(1)]
                } else {
                    step_rows
                };
            }
        }
        for line in self.halt_text().map(|halt| wrap(&halt, width)).unwrap_or_default() {
            wanted.extend(log.selected.is_none().then_some(rows.len()));
            rows.push(Row::Ready(None, Box::new(Line::styled(line, theme::ERROR))));
        }
        let shown = canvas.window(List::Pane(Pane::Log), inner, rows.len(), &wanted);
        for (area, row) in inner.rows().zip(rows.drain(shown)) {
            let (place, line) = match row {
                Row::Round(round) => {
                    (None, Line::styled(tr!(self.voice, "log-round", round), theme::BOLD))
                }
                Row::Entry(index) => {
                    let is_selected = index == selected && (focused || open) && log.step.is_none();
                    (Some((index, 0)), self.entry_line(index, width, is_selected))
                }
                Row::Ready(place, line) => (place, *line),
            };
            canvas.line(area, line);
            if let Some((row, column)) = place {
                canvas.hit(
                    area,
                    Hit::Row {
                        pane: Pane::Log,
                        row,
                        column,
                        then: (column == 0).then_some(Action::Activate),
                    },
                );
            }
        }
    }

    fn entry_line(&self, index: usize, width: usize, selected: bool) -> Line<'static> {
        let (voice, entry) = (&self.voice, &self.session.playback().entries[index]);
        let event = &entry.event;
        let longest = voice.names.0.iter().map(|name| name.width()).max().unwrap_or(0);
        let column = longest.min((width / 4).max(7));
        let name = event.actor.map(|Actor { side, .. }| {
            Span::styled(fit(&self.short_name(side, column), column + 1), theme::side(side))
        });
        let forced = (!entry.forced.is_empty()).then(|| Span::styled("! ", theme::WARNING.bold()));
        let lead = Vec::from_iter([pointer(selected)].into_iter().chain(name).chain(forced));
        let room = width.saturating_sub(lead.iter().map(Span::width).sum());
        let text = if width >= FULL_WORDS { voice.entry(entry) } else { voice.entry(entry) };
        let text = Span::styled(fit(&text, room), theme::tone(event.tone));
        let line = Line::from_iter(lead.into_iter().chain([text]));
        if selected { line.style(theme::SELECTED) } else { line }
    }

    /// If cutting makes the two names alike, the side's letter tells them apart.
    fn short_name(&self, side: Side, width: usize) -> String {
        let names = BySide::from_fn(|side| cut(&self.voice.names[side], width));
        match names[side] == names[side.other()] {
            true => {
                cut(&self.voice.names[side], width.saturating_sub(1)) + &side.key().to_uppercase()
            }
            false => names[side].clone(),
        }
    }

    fn result_lines(&self, width: usize, selected: bool) -> Vec<Line<'static>> {
        let (voice, playback) = (&self.voice, self.session.playback());
        let result = playback
            .entries
            .last()
            .map(|entry| voice.say(&entry.event.message))
            .unwrap_or_default();
        let style = if selected { theme::BOLD.patch(theme::SELECTED) } else { theme::BOLD };
        let mut lines = vec![Line::default()];
        for (index, text) in wrap(&result, width.saturating_sub(1)).into_iter().enumerate() {
            lines
                .push(Line::from(vec![pointer(selected && index == 0), Span::styled(text, style)]));
        }
        let column = (width.saturating_sub(10) / 2).clamp(2, 14);
        let right =
            |text: &str| format!("{}{text}", " ".repeat(column.saturating_sub(text.width())));
        let names = Side::BOTH
            .map(|side| Span::styled(right(&self.short_name(side, column - 1)), theme::side(side)));
        lines.push(Line::from_iter([Span::raw(fit("", 10))].into_iter().chain(names)));
        for (label, BySide([a, b])) in voice.tally_rows(&playback.tally()) {
            lines.push(Line::from(format!(" {}{}{}", fit(&label, 9), right(&a), right(&b))));
        }
        lines
    }

    fn draw_welcome(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = tr!(
            self.voice,
            "log-welcome",
            step = Action::Step.key(),
            round = Action::FinishRound.key(),
            take = Action::TakeSide.key(),
            pane = Action::NextPane.key(),
            enter = Action::Activate.key(),
            open = Action::Open.key()
        );
        let text = self.halt_text().unwrap_or(text);
        let area = area.inner(Margin::new(1, 0));
        area.rows()
            .zip(wrap(&text, area.width.into()))
            .for_each(|(row, line)| canvas.line(row, line));
    }
}
