//! The log: a line for each action, any of which opens into its derivation.

mod drawing;

use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::canvas::List;
use crate::tui::keys::Action;
use crate::tui::views::Offer;
use crate::tui::views::Pane;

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
        let last_attack = entries.iter().rposition(|entry| entry.event.blow.is_some());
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
        self.copy(format!("{} ({})", voice.entry(&entries[index]), working.join("; ")));
    }

    pub(super) fn log_hint(&self) -> String {
        let (voice, log) = (&self.voice, &self.fight.log);
        let Some(entry) = self.selected_entry() else { return tr!(voice, "log-hint-empty") };
        match log.step.and_then(|step| self.session.derivation(entry).into_iter().nth(step)) {
            Some(_) if !self.session.matchup().rules.is_default() => {
                tr!(voice, "rules-changed-note")
            }
            Some(step) => voice.source_help(step.source),
            None if log.open => tr!(voice, "log-hint-open"),
            None => voice.entry(&self.session.playback().entries[entry]),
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
}
