//! The log on screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::cursor::Log;
use crate::actor::{Actor, BySide, Side};
use crate::engine::{LogEntry, Tone};
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, cut, fit, pointer, wrap};
use crate::tui::context::ViewContext;
use crate::tui::flows::halts::halt_text;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::views::fight::focus::Focus;
use crate::tui::widgets::derivation::derivation_lines;

/// A narrower log has every line in its short form, so that the lines read alike.
const FULL_WORDS: usize = 48;

/// Only the rows in view are put into words.
enum LogRow {
    Round(u32),
    Entry(usize),
    Ready(Option<(usize, usize)>, Box<Line<'static>>),
}

impl Log {
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        focused: bool,
        may_open: bool,
        context: &ViewContext,
    ) {
        canvas.clickable(area, ClickTarget::Pane(Focus::Log.pane()));
        // A narrow header has no room for the seed, nor always for the ruleset.
        let mut title = vec![tr!(context.voice, "log-title")];
        let mut spilled = canvas.left_off_header.clone().into_iter();
        title.extend(spilled.next());
        let inner = canvas.titled(area, &title.join(" · "), focused);
        if let Some(ruleset) = spilled.next() {
            let label = format!(" {} ", cut(&ruleset, usize::from(inner.width) - 2));
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label.into());
        }
        let Some(selected) = self.selected_entry(&context.session) else {
            return draw_welcome(canvas, inner, context);
        };
        let width = usize::from(inner.width);
        let open = self.open && may_open;
        let steps = if open { self.steps() } else { &[] };
        let mut steps =
            derivation_lines(&context.voice, steps, width, self.step.filter(|_| focused));

        let (mut rows, mut round, mut wanted) = (Vec::new(), 0, Vec::new());
        for (index, LogEntry { at, event, .. }) in
            context.session.playback().entries.iter().enumerate()
        {
            if std::mem::replace(&mut round, at.round) != at.round {
                rows.push(LogRow::Round(round));
            }
            let own = rows.len();
            if event.tone == Tone::Result {
                let lines = result_lines(context, width, focused && index == selected).into_iter();
                rows.extend(lines.map(|line| LogRow::Ready(Some((index, 0)), Box::new(line))));
            } else {
                rows.push(LogRow::Entry(index));
            }
            if index == selected {
                let step_rows =
                    steps.iter().enumerate().filter(|(_, (step, _))| Some(*step) == self.step);
                let step_rows = Vec::from_iter(step_rows.map(|(row, _)| rows.len() + row).rev());
                rows.extend(
                    steps
                        .drain(..)
                        .map(|(step, line)| LogRow::Ready(Some((index, step + 1)), Box::new(line))),
                );
                wanted = if step_rows.is_empty() {
                    vec![rows.len() - 1, own.saturating_sub(1)]
                } else {
                    step_rows
                };
            }
        }
        for line in halt_text(context).map(|halt| wrap(&halt, width)).unwrap_or_default() {
            wanted.extend(self.selected.is_none().then_some(rows.len()));
            rows.push(LogRow::Ready(None, Box::new(Line::styled(line, theme::ERROR))));
        }
        let shown = canvas.window(Focus::Log.pane(), inner, rows.len(), &wanted);
        for (area, row) in inner.rows().zip(rows.drain(shown)) {
            let (place, line) = match row {
                LogRow::Round(round) => {
                    (None, Line::styled(tr!(context.voice, "log-round", round), theme::BOLD))
                }
                LogRow::Entry(index) => {
                    let is_selected = index == selected && (focused || open) && self.step.is_none();
                    (Some((index, 0)), entry_line(context, index, width, is_selected))
                }
                LogRow::Ready(place, line) => (place, *line),
            };
            canvas.line(area, line);
            if let Some((row, column)) = place {
                canvas.clickable(
                    area,
                    ClickTarget::Row {
                        pane: Focus::Log.pane(),
                        row,
                        column,
                        then: (column == 0).then_some(KeyAction::Activate),
                    },
                );
            }
        }
    }
}

fn entry_line(context: &ViewContext, index: usize, width: usize, selected: bool) -> Line<'static> {
    let (voice, entry) = (&context.voice, &context.session.playback().entries[index]);
    let event = &entry.event;
    let longest = voice.names.0.iter().map(|name| name.width()).max().unwrap_or(0);
    let column = longest.min((width / 4).max(7));
    let name = event.actor.map(|Actor { side, .. }| {
        Span::styled(fit(&short_name(voice, side, column), column + 1), theme::side(side))
    });
    let forced = (!entry.forced.is_empty()).then(|| Span::styled("! ", theme::WARNING.bold()));
    let lead = Vec::from_iter([pointer(selected)].into_iter().chain(name).chain(forced));
    let room = width.saturating_sub(lead.iter().map(Span::width).sum());
    let text =
        if width >= FULL_WORDS { voice.entry(entry) } else { voice.entry(entry) };
    let text = Span::styled(fit(&text, room), theme::tone(event.tone));
    let line = Line::from_iter(lead.into_iter().chain([text]));
    if selected { line.style(theme::SELECTED) } else { line }
}

/// If cutting makes the two names alike, the side's letter tells them apart.
fn short_name(voice: &Voice, side: Side, width: usize) -> String {
    let names = BySide::from_fn(|side| cut(&voice.names[side], width));
    match names[side] == names[side.other()] {
        true => cut(&voice.names[side], width.saturating_sub(1)) + &side.key().to_uppercase(),
        false => names[side].clone(),
    }
}

fn result_lines(context: &ViewContext, width: usize, selected: bool) -> Vec<Line<'static>> {
    let (voice, playback) = (&context.voice, context.session.playback());
    let result =
        playback.entries.last().map(|entry| voice.say(&entry.event.message)).unwrap_or_default();
    let style = if selected { theme::BOLD.patch(theme::SELECTED) } else { theme::BOLD };
    let mut lines = vec![Line::default()];
    for (index, text) in wrap(&result, width.saturating_sub(1)).into_iter().enumerate() {
        lines.push(Line::from(vec![pointer(selected && index == 0), Span::styled(text, style)]));
    }
    let column = (width.saturating_sub(10) / 2).clamp(2, 14);
    let right = |text: &str| format!("{}{text}", " ".repeat(column.saturating_sub(text.width())));
    let names = Side::BOTH
        .map(|side| Span::styled(right(&short_name(voice, side, column - 1)), theme::side(side)));
    lines.push(Line::from_iter([Span::raw(fit("", 10))].into_iter().chain(names)));
    for (label, BySide([a, b])) in voice.tally_rows(&playback.tally()) {
        lines.push(Line::from(format!(" {}{}{}", fit(&label, 9), right(&a), right(&b))));
    }
    lines
}

fn draw_welcome(canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
    let text = tr!(
        context.voice,
        "log-welcome",
        step = KeyAction::Step.key(),
        round = KeyAction::FinishRound.key(),
        take = KeyAction::TakeSide.key(),
        pane = KeyAction::NextPane.key(),
        enter = KeyAction::Activate.key(),
        open = KeyAction::Open.key()
    );
    let text = halt_text(context).unwrap_or(text);
    let area = area.inner(Margin::new(1, 0));
    canvas.lines(area, wrap(&text, area.width.into()));
}
