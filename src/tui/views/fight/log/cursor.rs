//! Moving through the log, and opening its lines.

use super::folds::{FoldRow, Folds};
use crate::engine::Step;
use crate::session::{Explained, Session};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::CopiedText;
use crate::tui::effects::{Deferred, Effects, SessionWork, TerminalRequest};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::requests::ViewRequest;
use crate::tui::views::fight::focus::Focus;
use crate::workers::{Priority, Task};

pub struct Log {
    /// With none, the log follows the fight.
    pub(super) selected: Option<usize>,
    pub(super) open: bool,
    pub(super) folds: Folds,
    /// The entry that is on the stage, by the session's revision and its index.
    pub explained: Task<(u64, usize), Option<Explained>>,
}

impl Default for Log {
    fn default() -> Log {
        let explained = Task::new(Priority::Immediate);
        Log { selected: None, open: false, folds: Folds::default(), explained }
    }
}

impl Log {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn close(&mut self) {
        (self.open, self.folds) = (false, Folds::default());
    }

    fn select(&mut self, entry: Option<usize>) {
        (self.selected, self.folds) = (entry, Folds::default());
    }

    pub fn follow(&mut self) {
        self.select(None);
    }

    /// Someone who is reading calculations gets the first of the new ones.
    pub fn follow_from(&mut self, first_new: usize) {
        self.select(self.open.then_some(first_new));
    }

    /// `column` is 0 for the entry's own line, and else a row of its calculation, counted from 1.
    pub fn point_at(&mut self, entry: usize, column: usize) {
        if self.selected.is_some_and(|selected| selected != entry) {
            self.close();
        }
        (self.selected, self.folds.cursor) = (Some(entry), column.checked_sub(1));
    }

    pub fn keep_in_step(&mut self, entries: usize) {
        self.selected = self.selected.filter(|&selected| selected < entries);
        self.open &= entries > 0;
    }

    pub fn ask_task(&mut self, session: &Session) {
        match self.selected_entry(session) {
            Some(entry) if self.explained.is_about(&(session.revision(), entry)) => {}
            Some(entry) => {
                let calculation = session.calculation(entry);
                self.explained.ask_once((session.revision(), entry), move |watch| {
                    calculation.explained(watch)
                });
            }
            None => self.explained.forget(),
        }
    }

    /// A log that follows the fight stands on the last action: on its attack, if it has one.
    pub(super) fn selected_entry(&self, session: &Session) -> Option<usize> {
        let entries = &session.playback().entries;
        let last = entries.len().checked_sub(1)?;
        let mut action =
            (0..=last).rev().take_while(|&index| entries[index].at == entries[last].at);
        let attack = action.find(|&index| entries[index].event.blow.is_some());
        self.selected.or(attack).or(Some(last))
    }

    pub fn on_stage(&self) -> Option<&Explained> {
        self.explained.answer()?.as_ref()
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.on_stage().map_or(&[], |explained| &explained.entry.event.steps)
    }

    pub fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let Some(entry) = self.selected_entry(&context.session) else { return Effects::none() };
        let entries = &context.session.playback().entries;
        let (count, at) = (entries.len(), entries[entry].at);
        match action {
            KeyAction::JumpHere => {
                self.close();
                self.follow();
                context.session.rewind_to(at);
                return Effects::info(tr!(context.voice, "notice-jumped", round = at.round));
            }
            _ if self.open => self.update_calculation(action, entry, count, &context.voice),
            KeyAction::Activate | KeyAction::Explain | KeyAction::Right => {
                (self.selected, self.open) = (Some(entry), true)
            }
            _ => {
                let page = context.painted.height_of(Focus::Log.pane());
                self.selected = action.moved(entry, count, page).or(self.selected);
            }
        }
        Effects::none()
    }

    fn update_calculation(&mut self, action: KeyAction, entry: usize, count: usize, voice: &Voice) {
        const PAGE: usize = 8;
        let parts = voice.parts(self.steps());
        match (action, self.folds.selected(&parts).map(|row| row.part)) {
            (KeyAction::Explain, _) => self.folds.toggle_all(&parts),
            (KeyAction::Activate, None) => self.close(),
            (KeyAction::Left, None) => self.select(Some(entry.saturating_sub(1))),
            (KeyAction::Right, None) => self.select(Some((entry + 1).min(count - 1))),
            (KeyAction::Activate, Some(part)) => {
                self.folds.set(&parts, part, !self.folds.is_unfolded(part))
            }
            (KeyAction::Left | KeyAction::Right, Some(part)) => {
                self.folds.set(&parts, part, action == KeyAction::Right)
            }
            _ => {
                let row = self.folds.cursor.map_or(0, |row| row + 1);
                if let Some(row) = action.moved(row, self.folds.rows(&parts).len() + 1, PAGE) {
                    self.folds.cursor = row.checked_sub(1);
                }
            }
        }
    }

    /// The step under the cursor, or the last of the part under it.
    fn selected_step(&self, voice: &Voice) -> Option<usize> {
        let parts = voice.parts(self.steps());
        let row = self.folds.selected(&parts)?;
        row.step.or(parts[row.part].steps.clone().last())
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
        let index = self.selected_step(&context.voice).unwrap_or(0);
        self.with_entry(context, |entry| {
            derive(entry).then(move |steps, _| {
                Effects::request(ViewRequest::ShowStep { steps, index, keeps_rules: false })
            })
        })
    }

    pub fn hint(&self, ViewContext { session, voice, .. }: &ViewContext) -> String {
        if session.playback().entries.is_empty() {
            return tr!(voice, "log-hint-empty");
        }
        let (enter, all) = (KeyAction::Activate.key(), KeyAction::Explain.key());
        let parts = voice.parts(self.steps());
        match self.folds.selected(&parts) {
            None if self.open => tr!(voice, "log-hint-open", enter, all),
            None => tr!(voice, "log-hint-closed", enter),
            Some(_) if !session.matchup().rules.is_default() => tr!(voice, "rules-changed-note"),
            Some(FoldRow { step: Some(step), .. }) => voice.source_help(self.steps()[step].source),
            Some(FoldRow { part, .. }) if parts[part].steps.len() == 1 => {
                voice.source_help(parts[part].source)
            }
            Some(FoldRow { part, .. }) => {
                tr!(voice, "log-hint-part", source = voice.source(parts[part].source), enter)
            }
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        if self.open {
            return vec![
                (
                    KeyAction::Activate,
                    if self.folds.cursor.is_some() { "offer-unfold" } else { "offer-close" },
                ),
                (KeyAction::Explain, "offer-unfold-all"),
                (KeyAction::Inspect, "offer-inspect"),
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
    SessionWork::new(move |session, watch| session.calculation(entry).steps(watch))
}

/// Copies an action with its working, as one line. Not every terminal lets a program copy, so the
/// text is shown too.
pub fn copy_entry(entry: usize) -> Effects {
    derive(entry).then(move |steps, ViewContext { session, voice, .. }| {
        let lines = steps.iter().map(|step| voice.line(step));
        let working = Vec::from_iter(lines.map(|line| format!("{}: {}", line.label, line.working)));
        let text =
            format!("{} ({})", voice.entry(&session.playback().entries[entry]), working.join("; "));
        CopiedText::new(tr!(voice, "copied-heading"), text.clone())
            .until_next_command()
            .then(|(), _| Effects::none())
            .and(Effects::terminal(TerminalRequest::Copy(text)))
    })
}
