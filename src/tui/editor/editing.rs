//! What the editing keys do to the row under the cursor.

use serde_json::{Value, json};

use super::bag::begin_swap;
use super::formulas::{add_named, edit_derivation, edit_formula};
use super::host::{EditedForm, EditorHost, tell_of_edit};
use super::rows::{FormRow, RowKind};
use crate::form::{Form, Node, Path, Problem, Shape};
use crate::message::msg;
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::keys::KeyAction;

type Edited = Result<Effects, Problem>;

pub fn edit_row<V: EditorHost>(
    view: &mut V,
    edited: EditedForm,
    id: &Path,
    action: KeyAction,
    context: &mut ViewContext,
) -> Effects {
    let form = edited.read(&context.session);
    let rows = view.editor(edited).rows(&form);
    let Some(index) = rows.iter().position(|row| row.id == *id) else { return Effects::none() };
    let (row, steps) = (&rows[index], action.nudge().unwrap_or(0));
    if let (KeyAction::Swap, EditedForm::Form(key)) = (action, edited) {
        return begin_swap(view, key, id, context);
    }
    let is_item = matches!(row.kind, RowKind::Value | RowKind::Fold { .. });
    let done = match (action, row.kind) {
        (KeyAction::Add, _) | (KeyAction::Activate, RowKind::Add) => {
            begin_adding(view, edited, &form, row, context)
        }
        (KeyAction::Remove, _) if is_item => remove(view, edited, &row.node, context),
        (KeyAction::MoveUp, _) if is_item => reorder(view, edited, id, -1, context),
        (KeyAction::MoveDown, _) if is_item => reorder(view, edited, id, 1, context),
        (KeyAction::Activate | KeyAction::Mark, RowKind::Value) => {
            begin_editing(view, edited, row, context)
        }
        (_, RowKind::Value) if steps != 0 => nudge(view, edited, &form, &row.node, steps, context),
        (
            KeyAction::Activate | KeyAction::Left,
            RowKind::Group { open: true, .. } | RowKind::Fold { open: true },
        ) => {
            view.editor(edited).open.remove(id);
            Ok(Effects::none())
        }
        (KeyAction::Activate | KeyAction::Right, RowKind::Group { .. } | RowKind::Fold { .. }) => {
            view.editor(edited).open.insert(id.clone());
            Ok(Effects::none())
        }
        (KeyAction::Left, _) => {
            if let Some(parent) = rows[..index].iter().rfind(|above| above.depth < row.depth) {
                view.select(edited, parent.id.clone(), context);
            }
            Ok(Effects::none())
        }
        _ => Ok(Effects::none()),
    };
    tell_of_edit(edited, done, context)
}

pub fn set_field(
    view: &mut impl EditorHost,
    edited: EditedForm,
    path: &Path,
    mut value: Value,
    context: &mut ViewContext,
) -> Edited {
    let mut form = edited.read(&context.session);
    let node = form.node(path)?;
    let variant =
        |value: &Value| node.shape.variant_of(value).map(|(variant, _)| variant.name.clone());
    if let (Some(old), Some(new)) = (variant(node.value), variant(&value))
        && old != new
    {
        let set_aside = &mut view.editor(edited).set_aside;
        if !node.children().is_empty() {
            set_aside.insert((path.clone(), old), node.value.clone());
        }
        value = set_aside.remove(&(path.clone(), new)).unwrap_or(value);
    }
    match edited {
        EditedForm::Form(key) => context.session.set(key, path, value)?,
        EditedForm::Order(side) => {
            form.set(path, value)?;
            context.session.mark(side, form.value);
        }
    }
    Ok(Effects::none())
}

fn nudge(
    view: &mut impl EditorHost,
    edited: EditedForm,
    form: &Form,
    node: &Node<'_>,
    steps: i32,
    context: &mut ViewContext,
) -> Edited {
    if let Some(number) = form.nudged(node, steps) {
        return set_field(view, edited, &node.path, number, context);
    }
    let options = edited.options(node, &context.session);
    let (count, at) = (options.len() as i32, place_among(&options, node) as i32);
    // Pass over what the rules refuse, or the options beyond it could not be reached.
    let mut first_refusal = None;
    for distance in 1..count {
        let option = &options[(at + distance * steps.signum()).rem_euclid(count) as usize];
        let Err(problem) = set_field(view, edited, &node.path, option.clone(), context) else {
            break;
        };
        first_refusal.get_or_insert(problem);
    }
    first_refusal.map_or(Ok(Effects::none()), Err)
}

fn begin_editing<V: EditorHost>(
    view: &mut V,
    edited: EditedForm,
    row: &FormRow<'_>,
    context: &mut ViewContext,
) -> Edited {
    let (node, path) = (&row.node, row.node.path.clone());
    if let EditedForm::Form(key) = edited {
        if let Shape::Formula = node.shape {
            return Ok(edit_formula::<V>(key, path, context));
        }
        if let Some(editing) = edit_derivation::<V>(key, &path, context) {
            return Ok(editing);
        }
    }
    if let Some(flag) = node.value.as_bool() {
        return set_field(view, edited, &path, json!(!flag), context);
    }
    let (voice, options) = (&context.voice, edited.options(node, &context.session));
    if options.is_empty() {
        let prompt = Prompt::in_place(voice.typed(node.shape, node.value))
            .keeping_breaks(matches!(node.shape.when_set(), Shape::Text(_)));
        return Ok(prompt.then_in(move |view: &mut V, text, context| {
            let form = edited.read(&context.session);
            let parse = |shape: &Shape| shape.parse(&text).map_err(|it| Problem::new(&path, it));
            let value = form.shape_at(&path).and_then(parse);
            match value.and_then(|value| set_field(view, edited, &path, value, context)) {
                Ok(effects) => effects.and(tell_of_halt()),
                Err(problem) => Effects::refuse(edited.explain(problem, context)),
            }
        }));
    }
    let at = place_among(&options, node);
    let items = options.into_iter().map(|option| option_item(voice, node.shape, option));
    Ok(Picker::new(row.label(voice), items).at(at).then_in(move |view: &mut V, value, context| {
        let done = set_field(view, edited, &path, value, context);
        tell_of_edit(edited, done, context)
    }))
}

fn option_item(voice: &Voice, shape: &Shape, option: Value) -> PickerItem<Value> {
    let help = shape.variant_of(&option).and_then(|(variant, _)| voice.variant_help(variant));
    let label =
        option["name"].as_str().map_or_else(|| voice.value(shape, &option), |it| voice.name(it));
    PickerItem { about: help.unwrap_or_default(), ..PickerItem::new(label, option) }
}

/// Adds to the list under the cursor, or else to the nearest one around it.
fn begin_adding<V: EditorHost>(
    view: &mut V,
    edited: EditedForm,
    form: &Form,
    row: &FormRow<'_>,
    context: &mut ViewContext,
) -> Edited {
    let around = std::iter::successors(Some(row.node.path.clone()), Path::parent);
    let mut around = around.filter_map(|path| form.node(&path).ok());
    let list = around.find(|node| node.content().shape.has_items());
    let list = list.ok_or_else(|| Problem::new(&row.node.path, msg!("problem-not-a-list")))?;
    if let (Shape::Named { keys, .. }, EditedForm::Form(key)) = (list.shape, edited) {
        return Ok(add_named::<V>(key, *keys, context));
    }
    let (additions, path) = (form.additions(&list), list.path.clone());
    if additions.is_empty() {
        return Err(Problem::new(&path, msg!("problem-nothing-to-add")));
    }
    if let [only] = additions.as_slice() {
        return add(view, edited, &path, only.clone(), context);
    }
    let voice = &context.voice;
    let item = |addition: Value| match list.content().shape {
        Shape::List { item, .. } => option_item(voice, item, addition),
        _ => PickerItem::new(voice.term(addition[0].as_str().unwrap_or_default()), addition),
    };
    let picker = Picker::new(voice.label(&list), additions.into_iter().map(item));
    Ok(picker.then_in(move |view: &mut V, item, context| {
        let done = add(view, edited, &path, item, context);
        tell_of_edit(edited, done, context)
    }))
}

fn add(
    view: &mut impl EditorHost,
    edited: EditedForm,
    list: &Path,
    item: Value,
    context: &mut ViewContext,
) -> Edited {
    let EditedForm::Form(key) = edited else { return Ok(Effects::none()) };
    let voice = &context.voice;
    let added = context.session.edit(key, |form| {
        let added = form.add(list, item)?;
        if let Shape::Record(record) = form.node(&added)?.content().shape
            && form.node(&added.join("name")).is_ok_and(|name| matches!(name.shape, Shape::Name))
        {
            let plain = voice.word(&format!("new-{}", record.name));
            let taken = form.names_in(&list.to_string());
            let mut names =
                std::iter::once(plain.clone()).chain((2..).map(|n| format!("{plain} {n}")));
            let name = names.find(|name| !taken.contains(&name.as_str()));
            form.set(&added.join("name"), json!(name))?;
        }
        Ok(added)
    })?;
    view.editor(edited).open.extend([list.clone(), added.clone()]);
    view.select(edited, added, context);
    Ok(Effects::none())
}

fn remove(
    view: &mut impl EditorHost,
    edited: EditedForm,
    node: &Node<'_>,
    context: &mut ViewContext,
) -> Edited {
    match (edited, node.shape) {
        (_, Shape::Optional(_)) => set_field(view, edited, &node.path, Value::Null, context),
        (EditedForm::Form(key), _) => {
            context.session.edit(key, |form| form.remove(&node.path))?;
            view.editor(edited).open.remove(&node.path);
            let (item, undo) = (context.voice.title(node), KeyAction::Undo.key());
            Ok(Effects::info(tr!(context.voice, "notice-removed", item, undo)))
        }
        (EditedForm::Order(_), _) => Ok(Effects::none()),
    }
}

fn reorder(
    view: &mut impl EditorHost,
    edited: EditedForm,
    item: &Path,
    by: isize,
    context: &mut ViewContext,
) -> Edited {
    let EditedForm::Form(key) = edited else { return Ok(Effects::none()) };
    let moved = context.session.edit(key, |form| form.reorder(item, by))?;
    // An open item stays open, and so does the one that it changed places with.
    let open = &mut view.editor(edited).open;
    let (was_open, other_was_open) = (open.remove(item), open.remove(&moved));
    if was_open {
        open.insert(moved.clone());
    }
    if other_was_open {
        open.insert(item.clone());
    }
    view.select(edited, moved, context);
    Ok(Effects::none())
}

/// An option that holds a list or a record stands for any value of its variant.
fn place_among(options: &[Value], node: &Node<'_>) -> usize {
    let name = |value| node.shape.variant_of(value).map(|(variant, _)| &variant.name);
    let same = options.iter().position(|option| option == node.value);
    same.or_else(|| options.iter().position(|option| name(option) == name(node.value))).unwrap_or(0)
}
