//! The log: a line for each action, any of which opens into its derivation.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::derivation_lines;
use crate::engine::{BySide, Entry, Side, Tone};
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::canvas::{Canvas, Hit, List, cut, fit, pointer, wrap};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Offer;
use crate::tui::views::Pane;

/// A narrower log has every line in its short form, so that the lines read alike.
const FULL_WORDS: usize = 48;

#[derive(Default)]
pub struct Log {
    /// With none, the log follows the fight.
    selected: Option<usize>,
    open: bool,
    /// The selected step of the open derivation.
    step: Option<usize>,
}

impl Log {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn close(&mut self) {
        (self.open, self.step) = (false, None);
    }

    pub fn follow(&mut self) {
        (self.selected, self.step) = (None, None);
    }

    /// Someone who is reading derivations gets the first of the new ones.
    pub fn follow_from(&mut self, first_new: usize) {
        (self.selected, self.step) = (self.open.then_some(first_new), None);
    }

    /// `column` is 0 for the entry's own line, and else its step, counted from 1.
    pub fn point_at(&mut self, entry: usize, column: usize) {
        self.open &= self.selected.is_none_or(|selected| selected == entry);
        (self.selected, self.step) = (Some(entry), column.checked_sub(1));
    }

    pub fn settle(&mut self, entries: usize) {
        self.selected = self.selected.filter(|&selected| selected < entries);
        self.open &= entries > 0;
    }
}

/// Only the rows in view are put into words.
enum Row {
    Round(u32),
    Entry(usize),
    Ready(Option<(usize, usize)>, Box<Line<'static>>),
}

impl App {
    fn selected_entry(&self) -> Option<usize> {
        self.fight.log.selected.or(self.session.playback().entries.len().checked_sub(1))
    }

    pub(super) fn act_in_log(&mut self, action: Action) {
        let Some(entry) = self.selected_entry() else { return };
        let (entries, page) =
            (&self.session.playback().entries, self.painted.height_of(List::Pane(Pane::Log)));
        let (count, at, log) = (entries.len(), entries[entry].at, &mut self.fight.log);
        match action {
            Action::Activate | Action::Explain if log.open => log.close(),
            Action::Left if log.open => {
                (log.selected, log.step) = (Some(entry.saturating_sub(1)), None)
            }
            Action::Right if log.open => {
                (log.selected, log.step) = (Some((entry + 1).min(count - 1)), None)
            }
            Action::Activate | Action::Explain | Action::Right => {
                (log.selected, log.open) = (Some(entry), true)
            }
            Action::JumpHere => {
                log.close();
                log.follow();
                self.session.go_to(at);
                self.notice =
                    Some(Notice::info(tr!(self.voice, "notice-jumped", round = at.round)));
            }
            _ if log.open => {
                let steps = self.session.derivation(entry).len();
                if let Some(row) =
                    action.moved(log.step.map_or(0, |step| step + 1), steps + 1, page / 2)
                {
                    log.step = row.checked_sub(1);
                }
            }
            _ => {
                if let Some(moved) = action.moved(entry, count, page) {
                    log.selected = (moved + 1 < count).then_some(moved);
                }
            }
        }
    }

    /// The selected line, or else the last attack. If there is none, it says so.
    pub(super) fn entry_in_hand(&mut self) -> Option<usize> {
        let entries = &self.session.playback().entries;
        let last_attack = entries.iter().rposition(|entry| entry.event.damage.is_some());
        let index = self.fight.log.selected.or(last_attack).or(self.selected_entry());
        self.notice = index.is_none().then(|| Notice::info(tr!(self.voice, "log-hint-empty")));
        index
    }

    pub(super) fn inspect_log(&mut self) {
        if let Some(entry) = self.entry_in_hand() {
            self.inspect(&self.session.derivation(entry), self.fight.log.step.unwrap_or(0));
        }
    }

    /// Copies an action with its working, as one line.
    pub(super) fn copy_line(&mut self) {
        let Some(index) = self.entry_in_hand() else { return };
        let (voice, entries) = (&self.voice, &self.session.playback().entries);
        let steps = self.session.derivation(index).into_iter().map(|step| voice.line(&step));
        let working = Vec::from_iter(steps.map(|line| format!("{}: {}", line.label, line.working)));
        self.copy(format!("{} ({})", voice.event(&entries[index]), working.join("; ")));
    }

    pub(super) fn log_hint(&self) -> String {
        let (voice, log) = (&self.voice, &self.fight.log);
        let Some(entry) = self.selected_entry() else { return tr!(voice, "log-hint-empty") };
        match log.step.and_then(|step| self.session.derivation(entry).into_iter().nth(step)) {
            Some(_) if !self.session.matchup().rules.is_default() => {
                tr!(voice, "rules-changed-note")
            }
            Some(step) => voice.mark_help(step.mark),
            None if log.open => tr!(voice, "log-hint-open"),
            None => voice.event(&self.session.playback().entries[entry]),
        }
    }

    pub(super) fn log_offers(&self) -> Vec<Offer> {
        if self.fight.log.open {
            return vec![
                (Action::Inspect, "offer-inspect"),
                (Action::Activate, "offer-close"),
                (Action::WhatIf, "offer-what-if"),
                (Action::Copy, "offer-copy"),
            ];
        }
        vec![
            (Action::Activate, "offer-explain"),
            (Action::WhatIf, "offer-what-if"),
            (Action::JumpHere, "offer-jump"),
            (Action::Copy, "offer-copy"),
        ]
    }

    pub(super) fn draw_log(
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
        for (index, Entry { at, event, .. }) in self.session.playback().entries.iter().enumerate() {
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
        let name = event.side.map(|side| {
            Span::styled(fit(&self.short_name(side, column), column + 1), theme::side(side))
        });
        let forced = (!entry.forced.is_empty()).then(|| Span::styled("! ", theme::WARNING.bold()));
        let lead = Vec::from_iter([pointer(selected)].into_iter().chain(name).chain(forced));
        let room = width.saturating_sub(lead.iter().map(Span::width).sum());
        let text =
            if width >= FULL_WORDS { voice.entry(entry) } else { voice.say_short(&event.message) };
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
