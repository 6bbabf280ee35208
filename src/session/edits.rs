//! Changing the matchup, and undoing changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::history::{Snapshot, UndoScope, UndoStep};
use super::state::Session;
use crate::actor::Actor;
use crate::engine::Point;
use crate::form::{Form, Path, Problem};
use crate::games::{FormKey, Matchup};

impl Session {
    /// Applies a change to one form, unless the result breaks a rule.
    pub fn edit<T>(
        &mut self,
        key: FormKey,
        change: impl FnOnce(&mut Form) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut next = self.now.clone();
        let result = change(next.matchup.form_mut(key))?;
        self.adopt_edit(key, next).map(|()| result)
    }

    /// Sets one field. People's orders follow the renaming of what they name.
    pub fn set(&mut self, key: FormKey, path: &Path, value: Value) -> Result<(), Problem> {
        let mut next = self.now.clone();
        let renamed = next.matchup.form(key).renamed_by(path);
        next.matchup.form_mut(key).set(path, value.clone())?;
        let shape = next.matchup.game().order.clone();
        let follow = |orders: &mut BTreeMap<(u32, Actor), Value>| {
            let (Some((list, old)), Some(new)) = (&renamed, value.as_str()) else { return };
            for (_, order) in
                orders.iter_mut().filter(|((_, actor), _)| FormKey::Fighter(*actor) == key)
            {
                let mut form = Form { shape: shape.clone(), value: order.take() };
                form.rename_references(list, old, new);
                *order = form.value;
            }
        };
        follow(&mut next.script.orders);
        self.adopt_edit(key, next)?;
        follow(&mut self.drafts);
        Ok(())
    }

    pub fn change_to(&mut self, matchup: Matchup) -> Result<(), Problem> {
        self.adopt(Snapshot { matchup, ..self.now.clone() })
    }

    fn adopt_edit(&mut self, key: FormKey, next: Snapshot) -> Result<(), Problem> {
        if let Some(problem) = next.matchup.problems(key).into_iter().next() {
            return Err(problem);
        }
        // A formula of the rules may read what the edit has taken away.
        self.adopt(next)
    }

    pub(super) fn adopt(&mut self, next: Snapshot) -> Result<(), Problem> {
        next.matchup.check()?;
        self.move_on_to(next);
        Ok(())
    }

    /// The fight will be replayed up to where it stood.
    fn move_on_to(&mut self, next: Snapshot) {
        if next.matchup != self.now.matchup || next.opened != self.now.opened {
            let scope = if next.script == self.now.script {
                UndoScope::Matchup
            } else {
                UndoScope::Everything
            };
            self.history.record_unplayed(std::mem::replace(&mut self.now, next), scope);
            self.fall_behind(Point::START);
        }
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let step = self.history.undo(&self.now);
        self.restore(step)
    }

    pub fn redo(&mut self) -> bool {
        let step = self.history.redo(&self.now);
        self.restore(step)
    }

    fn restore(&mut self, step: Option<UndoStep>) -> bool {
        let Some((snapshot, scope)) = step else { return false };
        let snapshot = Arc::unwrap_or_clone(snapshot);
        if scope == UndoScope::Matchup {
            (self.now.matchup, self.now.opened) = (snapshot.matchup, snapshot.opened);
        } else {
            self.now = snapshot;
            self.drafts.clear();
        }
        self.fall_behind(Point::START);
        true
    }
}
