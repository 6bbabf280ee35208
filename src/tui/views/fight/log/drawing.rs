//! The log on screen. Every sentence is shown whole, and only those in view are put into words.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::cursor::Log;
use super::sentences::{sentence_lines, tally_lines};
use crate::engine::{LogEntry, Tone};
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, cut, wrap};
use crate::tui::context::ViewContext;
use crate::tui::flows::halts::halt_text;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::views::fight::focus::Focus;
use crate::tui::widgets::calculation::working_lines;

/// An entry that is taller than the log scrolls by itself.
const TALL_ENTRY: Pane = Pane("log entry");

struct LogLine {
    line: Line<'static>,
    /// What a click selects: the entry, and 0 for its own line or else a row of its calculation.
    place: Option<(usize, usize)>,
}

impl From<Line<'static>> for LogLine {
    fn from(line: Line<'static>) -> LogLine {
        LogLine { line, place: None }
    }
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
        let inner = draw_frame(canvas, area, focused, context);
        let Some(selected) = self.selected_entry(&context.session) else {
            draw_welcome(canvas, inner, context);
            return;
        };
        let (pane, count) = (Focus::Log.pane(), context.session.playback().entries.len());
        let lines_of = |index| {
            let is_selected = index == selected;
            let shows_cursor = is_selected && (focused || self.selected.is_some());
            let is_open = is_selected && self.open && may_open;
            self.entry_lines(context, index, inner.width.into(), shows_cursor, is_open)
        };
        let (first, height) = (context.painted.offset_of(pane), usize::from(inner.height));
        // A log that follows the fight shows its end, unless that would hide an open calculation.
        let anchor = if self.selected.is_none() && !self.open { count - 1 } else { selected };
        let (mut shown, mut lines) = in_view(lines_of, count, anchor, first, height);
        // The top line always says which round this is.
        let entries = &context.session.playback().entries;
        if !begins_round(entries, shown.start) {
            if lines.len() == height {
                (shown, lines) = in_view(lines_of, count, anchor, shown.start, height - 1);
            }
            if !begins_round(entries, shown.start) {
                lines.insert(0, heading(&context.voice, &entries[shown.start]));
            }
        }
        canvas.scrolled(pane, inner, shown, count);

        let cursor = Some((anchor, self.folds.cursor.map_or(0, |row| row + 1)));
        let wanted = (0..lines.len()).rev().filter(|&row| lines[row].place == cursor);
        let rows = canvas.window(TALL_ENTRY, inner, lines.len(), &Vec::from_iter(wanted));
        for (area, LogLine { line, place }) in inner.rows().zip(lines.drain(rows)) {
            canvas.line(area, line);
            if let Some((row, column)) = place {
                let then = Some(KeyAction::Activate);
                canvas.clickable(area, ClickTarget::Row { pane, row, column, then });
            }
        }
    }

    /// With the round's heading if it begins one, and whatever hangs under it.
    fn entry_lines(
        &self,
        context: &ViewContext,
        index: usize,
        width: usize,
        shows_cursor: bool,
        is_open: bool,
    ) -> Vec<LogLine> {
        let (voice, playback) = (&context.voice, context.session.playback());
        let (entry, mut lines) = (&playback.entries[index], Vec::new());
        lines.extend(begins_round(&playback.entries, index).then(|| heading(voice, entry)));
        let is_result = entry.event.tone == Tone::Result;
        lines.extend(is_result.then(|| Line::default().into()));
        let own = sentence_lines(voice, entry, width, shows_cursor && self.folds.cursor.is_none());
        lines.extend(own.into_iter().map(|line| LogLine { line, place: Some((index, 0)) }));
        if is_open {
            let rows = self.folds.working_rows(voice, self.steps());
            let working = working_lines(voice, &rows, width, self.folds.cursor).into_iter();
            lines
                .extend(working.map(|(row, line)| LogLine { line, place: Some((index, row + 1)) }));
        }
        if is_result {
            lines.extend(tally_lines(voice, &playback.tally(), width).into_iter().map(Into::into));
        }
        if index + 1 == playback.entries.len() {
            let halt = halt_text(context).map(|halt| wrap(&halt, width)).unwrap_or_default();
            lines.extend(halt.into_iter().map(|line| Line::styled(line, theme::ERROR).into()));
        }
        lines
    }
}

fn begins_round(entries: &[LogEntry], index: usize) -> bool {
    index == 0 || entries[index - 1].at.round != entries[index].at.round
}

fn heading(voice: &Voice, entry: &LogEntry) -> LogLine {
    Line::styled(tr!(voice, "log-round", round = entry.at.round), theme::BOLD).into()
}

/// The whole entries that fit, scrolled no further from `first` than it takes to show the
/// selected one. Only that one may be taller than `height`.
fn in_view<T>(
    lines_of: impl Fn(usize) -> Vec<T>,
    count: usize,
    selected: usize,
    first: usize,
    height: usize,
) -> (Range<usize>, Vec<T>) {
    let (mut shown, mut lines) = (selected..selected + 1, lines_of(selected));
    let grow_up = |shown: &mut Range<usize>, lines: &mut Vec<T>, down_to: usize| {
        while shown.start > down_to
            && let earlier = lines_of(shown.start - 1)
            && earlier.len() + lines.len() <= height
        {
            lines.splice(0..0, earlier);
            shown.start -= 1;
        }
    };
    grow_up(&mut shown, &mut lines, first);
    while shown.end < count
        && let later = lines_of(shown.end)
        && later.len() + lines.len() <= height
    {
        lines.extend(later);
        shown.end += 1;
    }
    if shown.end == count && shown.start <= first {
        grow_up(&mut shown, &mut lines, 0);
    }
    (shown, lines)
}

/// A narrow header has no room for the seed, nor always for the ruleset, so they stand here.
fn draw_frame(canvas: &mut Canvas<'_>, area: Rect, focused: bool, context: &ViewContext) -> Rect {
    canvas.clickable(area, ClickTarget::Pane(Focus::Log.pane()));
    let mut title = vec![tr!(context.voice, "log-title")];
    let mut spilled = canvas.left_off_header.clone().into_iter();
    title.extend(spilled.next());
    let inner = canvas.titled(area, &title.join(" · "), focused);
    if let Some(ruleset) = spilled.next() {
        let label = format!(" {} ", cut(&ruleset, usize::from(inner.width) - 2));
        canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label.into());
    }
    inner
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
