//! Moving through the log, and opening its lines.

use crate::engine::Step;
use crate::session::Session;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork, TerminalRequest};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::requests::ViewRequest;
use crate::tui::views::fight::focus::Focus;
use crate::workers::{Priority, Task};

pub struct Log {
    /// With none, the log follows the fight.
    pub(super) selected: Option<usize>,
    pub(super) open: bool,
    /// The selected step of the open derivation.
    pub(super) step: Option<usize>,
    /// The open derivation, by the session's revision and the entry.
    pub working: Task<(u64, usize), Vec<Step>>,
}

impl Default for Log {
    fn default() -> Log {
        Log { selected: None, open: false, step: None, working: Task::new(Priority::Immediate) }
    }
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

    pub fn keep_in_step(&mut self, entries: usize) {
        self.selected = self.selected.filter(|&selected| selected < entries);
        self.open &= entries > 0;
    }

    pub fn ask_task(&mut self, session: &Session) {
        match self.selected_entry(session).filter(|_| self.open) {
            Some(entry) if self.working.is_about(&(session.revision(), entry)) => {}
            Some(entry) => {
                let derivation = session.derivation(entry);
                self.working
                    .ask_once((session.revision(), entry), move |watch| derivation.steps(watch));
            }
            None => self.working.forget(),
        }
    }

    pub(super) fn selected_entry(&self, session: &Session) -> Option<usize> {
        self.selected.or(session.playback().entries.len().checked_sub(1))
    }

    /// Of the open derivation.
    pub(super) fn steps(&self) -> &[Step] {
        self.working.answer().map_or(&[], Vec::as_slice)
    }

    pub fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let Some(entry) = self.selected_entry(&context.session) else { return Effects::none() };
        let entries = &context.session.playback().entries;
        let (count, at, page) =
            (entries.len(), entries[entry].at, context.painted.height_of(Focus::Log.pane()));
        match action {
            KeyAction::Activate | KeyAction::Explain if self.open => self.close(),
            KeyAction::Left if self.open => {
                (self.selected, self.step) = (Some(entry.saturating_sub(1)), None)
            }
            KeyAction::Right if self.open => {
                (self.selected, self.step) = (Some((entry + 1).min(count - 1)), None)
            }
            KeyAction::Activate | KeyAction::Explain | KeyAction::Right => {
                (self.selected, self.open) = (Some(entry), true)
            }
            KeyAction::JumpHere => {
                self.close();
                self.follow();
                context.session.rewind_to(at);
                return Effects::info(tr!(context.voice, "notice-jumped", round = at.round));
            }
            _ if self.open => {
                let row = self.step.map_or(0, |step| step + 1);
                if let Some(row) = action.moved(row, self.steps().len() + 1, page / 2) {
                    self.step = row.checked_sub(1);
                }
            }
            _ => {
                if let Some(moved) = action.moved(entry, count, page) {
                    self.selected = (moved + 1 < count).then_some(moved);
                }
            }
        }
        Effects::none()
    }

    /// Acts on the selected line, or else on the last attack. If there is none, it says so.
    pub fn with_entry(&self, context: &ViewContext, act: impl FnOnce(usize) -> Effects) -> Effects {
        let entries = &context.session.playback().entries;
        let last_attack = entries.iter().rposition(|entry| entry.event.blow.is_some());
        match self.selected.or(last_attack).or(self.selected_entry(&context.session)) {
            Some(entry) => act(entry),
            None => Effects::info(tr!(context.voice, "log-hint-empty")),
        }
    }

    pub fn inspect(&self, context: &ViewContext) -> Effects {
        let index = self.step.unwrap_or(0);
        self.with_entry(context, |entry| {
            derive(entry).then(move |steps, _| {
                Effects::request(ViewRequest::ShowStep { steps, index, keeps_rules: false })
            })
        })
    }

    pub fn hint(&self, ViewContext { session, voice, .. }: &ViewContext) -> String {
        let Some(entry) = self.selected_entry(session) else { return tr!(voice, "log-hint-empty") };
        match self.step.and_then(|step| self.steps().get(step)) {
            Some(_) if !session.matchup().rules.is_default() => tr!(voice, "rules-changed-note"),
            Some(step) => voice.source_help(step.source),
            None if self.open => tr!(voice, "log-hint-open"),
            None => voice.entry(&session.playback().entries[entry]),
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        if self.open {
            return vec![
                (KeyAction::Inspect, "offer-inspect"),
                (KeyAction::Activate, "offer-close"),
                (KeyAction::WhatIf, "offer-what-if"),
                (KeyAction::Copy, "offer-copy"),
            ];
        }
        vec![
            (KeyAction::Activate, "offer-explain"),
            (KeyAction::WhatIf, "offer-what-if"),
            (KeyAction::JumpHere, "offer-jump"),
            (KeyAction::Copy, "offer-copy"),
        ]
    }
}

fn derive(entry: usize) -> SessionWork<Vec<Step>> {
    SessionWork::new(move |session, watch| session.derivation(entry).steps(watch))
}

/// Copies an action with its working, as one line. Not every terminal lets a program copy, so the
/// text is shown too.
pub fn copy_entry(entry: usize) -> Effects {
    derive(entry).then(move |steps, ViewContext { session, voice, .. }| {
        let lines = steps.iter().map(|step| voice.line(step));
        let working = Vec::from_iter(lines.map(|line| format!("{}: {}", line.label, line.working)));
        let text =
            format!("{} ({})", voice.entry(&session.playback().entries[entry]), working.join("; "));
        Effects::info(tr!(voice, "notice-copied", text = &text))
            .and(Effects::terminal(TerminalRequest::Copy(text)))
    })
}
