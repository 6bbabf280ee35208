//! What the editing keys do to the row under the cursor.

use serde_json::{Value, json};

use super::app::{App, Notice};
use super::editor::{Role, Row};
use super::keys::Action;
use super::modal::{Item, Modal, Pick, Picker, Prompt, Purpose};
use crate::actor::Side;
use crate::form::{Form, Node, Path, Problem, Shape};
use crate::games::Part;
use crate::message::msg;
use crate::text::tr;

/// A form that can be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Part(Part),
    /// The order that a person is marking.
    Order(Side),
}

impl App {
    pub(super) fn form(&self, subject: Subject) -> Form {
        match subject {
            Subject::Part(part) => self.session.matchup().form(part).clone(),
            Subject::Order(side) => Form {
                shape: self.session.matchup().game().order.clone(),
                value: self.session.draft(side),
            },
        }
    }

    /// The values that a node can be switched between.
    fn options(&self, subject: Subject, node: &Node<'_>) -> Vec<Value> {
        let part = match subject {
            Subject::Part(part) => part,
            Subject::Order(side) => Part::Fighter(side),
        };
        self.session.matchup().form(part).options(node.shape)
    }

    pub(super) fn edit_row(&mut self, subject: Subject, id: &Path, action: Action) {
        let form = self.form(subject);
        let rows = self.editor(subject).rows(&form);
        let Some(index) = rows.iter().position(|row| row.id == *id) else { return };
        let row = &rows[index];
        let steps = action.nudge().unwrap_or(0);
        let done = match (action, row.role) {
            (Action::Add, _) | (Action::Activate, Role::Add) => {
                self.begin_adding(subject, &form, row)
            }
            (Action::Remove, Role::Value | Role::Fold { .. }) => self.remove(subject, &row.node),
            (Action::MoveUp, Role::Value | Role::Fold { .. }) => self.reorder(subject, id, -1),
            (Action::MoveDown, Role::Value | Role::Fold { .. }) => self.reorder(subject, id, 1),
            (Action::Activate | Action::Mark, Role::Value) => self.begin_editing(subject, row),
            (_, Role::Value) if steps != 0 => self.nudge(subject, &form, &row.node, steps),
            (
                Action::Activate | Action::Left,
                Role::Group { open: true, .. } | Role::Fold { open: true },
            ) => {
                self.editor_mut(subject).open.remove(id);
                Ok(())
            }
            (Action::Activate | Action::Right, Role::Group { .. } | Role::Fold { .. }) => {
                self.editor_mut(subject).open.insert(id.clone());
                Ok(())
            }
            (Action::Left, _) => {
                if let Some(parent) = rows[..index].iter().rfind(|above| above.depth < row.depth) {
                    self.select(subject, parent.id.clone());
                }
                Ok(())
            }
            _ => Ok(()),
        };
        self.tell(subject, done);
    }

    /// Says why an edit was refused, or that it stopped the fight.
    pub(super) fn tell(&mut self, subject: Subject, done: Result<(), Problem>) {
        match done {
            Ok(()) => self.after_edit(),
            Err(problem) => {
                self.notice = Some(Notice::error(self.explain_problem(subject, problem)))
            }
        }
    }

    /// Names the fighter and the field as the screen does.
    pub(super) fn explain_problem(&self, subject: Subject, problem: Problem) -> String {
        let form = self.form(subject);
        let field = form
            .node(&problem.path)
            .map_or(problem.path.to_string(), |node| self.voice.label(&node));
        match subject {
            Subject::Part(Part::Fighter(side)) | Subject::Order(side) => {
                tr!(self.voice, "problem-of-fighter", side, field, problem = problem.message)
            }
            Subject::Part(Part::Rules) => {
                tr!(self.voice, "problem-in-field", path = field, problem = problem.message)
            }
        }
    }

    pub(super) fn set_field(
        &mut self,
        subject: Subject,
        path: &Path,
        value: Value,
    ) -> Result<(), Problem> {
        let mut form = self.form(subject);
        let node = form.node(path)?;
        let variant = |value| node.shape.variant_of(value).map(|(variant, _)| variant);
        let mut value = value.clone();
        if let (Some(old), Some(new)) = (variant(node.value), variant(&value.clone()))
            && old.name != new.name
        {
            let set_aside = &mut self.editor_mut(subject).set_aside;
            if !node.children().is_empty() {
                set_aside.insert((path.clone(), old.name.clone()), node.value.clone());
            }
            value = set_aside.remove(&(path.clone(), new.name.clone())).unwrap_or(value);
        }
        match subject {
            Subject::Part(part) => self.session.set(part, path, value),
            Subject::Order(side) => {
                form.set(path, value)?;
                self.session.mark(side, form.value);
                Ok(())
            }
        }
    }

    fn nudge(
        &mut self,
        subject: Subject,
        form: &Form,
        node: &Node<'_>,
        steps: i32,
    ) -> Result<(), Problem> {
        if let Some(number) = form.nudged(node, steps) {
            return self.set_field(subject, &node.path, number);
        }
        let options = self.options(subject, node);
        let (count, at) = (options.len() as i32, place_among(&options, node) as i32);
        // Pass over what the rules refuse, or the options beyond it could not be reached.
        let mut first_refusal = None;
        for distance in 1..count {
            let option = &options[(at + distance * steps.signum()).rem_euclid(count) as usize];
            match self.set_field(subject, &node.path, option.clone()) {
                Ok(()) => break,
                Err(problem) => drop(first_refusal.get_or_insert(problem)),
            }
        }
        first_refusal.map_or(Ok(()), Err)
    }

    fn begin_editing(&mut self, subject: Subject, row: &Row<'_>) -> Result<(), Problem> {
        let (node, path) = (&row.node, row.node.path.clone());
        let options = self.options(subject, node);
        if let Some(flag) = node.value.as_bool() {
            return self.set_field(subject, &path, json!(!flag));
        }
        self.modal = Some(if options.is_empty() {
            let text = self.voice.typed(node.shape, node.value);
            Modal::Prompt(Prompt::new(Purpose::Field(subject, path), text))
        } else {
            let at = place_among(&options, node);
            let item = |option: Value| {
                self.option(node.shape, &option, Pick::Set(subject, path.clone(), option.clone()))
            };
            Modal::Picker(
                Picker::new(row.label(&self.voice), options.into_iter().map(item).collect()).at(at),
            )
        });
        Ok(())
    }

    fn option(&self, shape: &Shape, option: &Value, pick: Pick) -> Item {
        let help =
            shape.variant_of(option).and_then(|(variant, _)| self.voice.variant_help(variant));
        Item { about: help.unwrap_or_default(), ..Item::new(self.voice.value(shape, option), pick) }
    }

    /// Adds to the list under the cursor, or else to the nearest one around it.
    fn begin_adding(
        &mut self,
        subject: Subject,
        form: &Form,
        row: &Row<'_>,
    ) -> Result<(), Problem> {
        let around = std::iter::successors(Some(row.node.path.clone()), Path::parent);
        let mut around = around.filter_map(|path| form.node(&path).ok());
        let list = around
            .find(|node| matches!(node.content().shape, Shape::List { .. } | Shape::Map { .. }));
        let list = list.ok_or_else(|| Problem::new(&row.node.path, msg!("problem-not-a-list")))?;
        let additions = form.additions(&list);
        if let [only] = additions.as_slice() {
            return self.add(subject, &list.path, only.clone());
        }
        let item = |addition: Value| {
            let pick = Pick::Add(subject, list.path.clone(), addition.clone());
            match list.content().shape {
                Shape::List { item, .. } => self.option(item, &addition, pick),
                _ => Item::new(self.voice.term(addition[0].as_str().unwrap_or_default()), pick),
            }
        };
        let picker =
            Picker::new(self.voice.label(&list), additions.into_iter().map(item).collect());
        self.modal = Some(Modal::Picker(picker));
        Ok(())
    }

    pub(super) fn add(
        &mut self,
        subject: Subject,
        list: &Path,
        item: Value,
    ) -> Result<(), Problem> {
        let Subject::Part(part) = subject else { return Ok(()) };
        let voice = &self.voice;
        let added = self.session.edit(part, |form| {
            let added = form.add(list, item)?;
            if let Shape::Record(record) = form.node(&added)?.content().shape
                && form.node(&added.join("name")).is_ok()
            {
                let (plain, taken) =
                    (voice.word(&format!("new-{}", record.name)), form.names_in(&list.to_string()));
                let mut names =
                    std::iter::once(plain.clone()).chain((2..).map(|n| format!("{plain} {n}")));
                let name = names.find(|name| !taken.contains(&name.as_str()));
                form.set(&added.join("name"), json!(name))?;
            }
            Ok(added)
        })?;
        self.editor_mut(subject).open.extend([list.clone(), added.clone()]);
        self.select(subject, added);
        Ok(())
    }

    fn remove(&mut self, subject: Subject, node: &Node<'_>) -> Result<(), Problem> {
        match (subject, node.shape) {
            (_, Shape::Optional(_)) => self.set_field(subject, &node.path, Value::Null),
            (Subject::Part(part), _) => {
                self.session.edit(part, |form| form.remove(&node.path))?;
                self.editor_mut(subject).open.remove(&node.path);
                let (item, undo) = (self.voice.title(node), Action::Undo.key());
                self.notice = Some(Notice::info(tr!(self.voice, "notice-removed", item, undo)));
                Ok(())
            }
            (Subject::Order(_), _) => Ok(()),
        }
    }

    fn reorder(&mut self, subject: Subject, item: &Path, by: isize) -> Result<(), Problem> {
        let Subject::Part(part) = subject else { return Ok(()) };
        let moved = self.session.edit(part, |form| form.reorder(item, by))?;
        // An open item stays open, and so does the one that it changed places with.
        let open = &mut self.editor_mut(subject).open;
        let (was_open, other_was_open) = (open.remove(item), open.remove(&moved));
        open.extend(
            was_open.then(|| moved.clone()).into_iter().chain(other_was_open.then(|| item.clone())),
        );
        self.select(subject, moved);
        Ok(())
    }
}

/// An option that holds a list or a record stands for any value of its variant.
fn place_among(options: &[Value], node: &Node<'_>) -> usize {
    let name = |value| node.shape.variant_of(value).map(|(variant, _)| &variant.name);
    let same = options.iter().position(|option| option == node.value);
    same.or_else(|| options.iter().position(|option| name(option) == name(node.value))).unwrap_or(0)
}
