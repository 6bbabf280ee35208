//! A form as rows that fold.

use std::collections::{HashMap, HashSet};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::form::{Form, Node, Path, Shape};
use crate::message::{Id, msg};
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, cut, fit, pointer};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind<'a> {
    /// A heading over some of a record's fields.
    Group {
        name: &'a str,
        open: bool,
    },
    Fold {
        open: bool,
    },
    Value,
    /// The last row of a list that has room.
    Add,
}

#[derive(Clone, Debug)]
pub struct FormRow<'a> {
    /// Tells the row from all others, and outlasts edits.
    pub id: Path,
    pub kind: RowKind<'a>,
    pub depth: usize,
    /// For a group, its record. For `Add`, its list.
    pub node: Node<'a>,
    /// Whether its number follows a formula.
    pub is_derived: bool,
    /// Whether it is an item that can go into the bag, or is there.
    is_gear: bool,
}

pub struct Editor {
    pub open: HashSet<Path>,
    /// What a variant held when another was chosen, in case it is chosen again.
    pub set_aside: HashMap<(Path, Id), Value>,
}

impl Default for Editor {
    fn default() -> Editor {
        Editor { open: HashSet::from([Path::parse("#stats")]), set_aside: HashMap::new() }
    }
}

impl Editor {
    pub fn rows<'a>(&self, form: &'a Form) -> Vec<FormRow<'a>> {
        let mut rows = Vec::new();
        self.add_children(form, &form.root(), 0, &mut rows);
        rows
    }

    fn add_children<'a>(
        &self,
        form: &Form,
        parent: &Node<'a>,
        depth: usize,
        rows: &mut Vec<FormRow<'a>>,
    ) {
        let (children, mut current) = (parent.children(), None);
        let has_room = match parent.content().shape {
            Shape::List { max, .. } | Shape::Named { max, .. } => children.len() < *max,
            _ => !form.additions(parent).is_empty(),
        };
        for node in children {
            let group = node.field.and_then(|field| field.group.as_deref());
            if let Some(name) = group {
                let id = parent.path.join(format!("#{name}"));
                let open = self.open.contains(&id);
                if current != group {
                    rows.push(FormRow {
                        id,
                        kind: RowKind::Group { name, open },
                        depth,
                        node: parent.clone(),
                        is_derived: false,
                        is_gear: false,
                    });
                }
                current = group;
                if !open {
                    continue;
                }
            }
            let depth = depth + usize::from(group.is_some());
            let kind = if folds(&node) {
                RowKind::Fold { open: self.open.contains(&node.path) }
            } else {
                RowKind::Value
            };
            rows.push(FormRow {
                id: node.path.clone(),
                kind,
                depth,
                node: node.clone(),
                is_derived: form.derivation(&node.path).is_some(),
                is_gear: match node.field {
                    Some(field) => field.is_gear && !node.shape.has_items(),
                    None => form.gear_around(&node.path).as_ref() == Some(&node.path),
                },
            });
            if kind != (RowKind::Fold { open: false }) {
                self.add_children(form, &node, depth + 1, rows);
            }
        }
        if has_room {
            rows.push(FormRow {
                id: parent.path.join("+"),
                kind: RowKind::Add,
                depth,
                node: parent.clone(),
                is_derived: false,
                is_gear: false,
            });
        }
    }
}

fn folds(node: &Node<'_>) -> bool {
    let is_named_item = node.field.is_none() && node.name().is_some();
    is_named_item || node.shape.has_items() || matches!(node.shape, Shape::Record(_))
}

/// The least room for typing a number.
const NUMBER_FIELD: u16 = 9;

impl FormRow<'_> {
    pub fn is_text(&self) -> bool {
        matches!(self.node.shape, Shape::Text(_) | Shape::Name | Shape::Formula)
    }

    pub fn label(&self, voice: &Voice) -> String {
        match self.kind {
            RowKind::Group { name, .. } => voice.word(&format!("group-{name}")),
            RowKind::Add => tr!(voice, "row-add"),
            RowKind::Fold { .. } | RowKind::Value => voice.label(&self.node),
        }
    }

    /// `place` is the pane, and the row's index in it.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, place: (Pane, usize), selected: bool) {
        let (voice, FormRow { node, kind, .. }) = (canvas.voice, self);
        let sign = match kind {
            RowKind::Group { open: true, .. } | RowKind::Fold { open: true } => "▾ ",
            RowKind::Group { .. } | RowKind::Fold { .. } => "▸ ",
            RowKind::Add => "+ ",
            RowKind::Value => "",
        };
        let label = format!("{:depth$}{sign}{}", "", self.label(voice), depth = self.depth);
        let nudges = selected && *kind == RowKind::Value && !self.is_text() && !self.is_derived;
        let (mut value, style) = match kind {
            RowKind::Value if self.is_derived => {
                (format!("= {}", voice.value(node.shape, node.value)), theme::FORMULA)
            }
            RowKind::Value => (voice.value(node.shape, node.value), theme::PLAIN),
            RowKind::Fold { open: false } => (voice.value(node.shape, node.value), theme::DIM),
            _ => (String::new(), theme::PLAIN),
        };
        // A number is never cut. Words give way to the label, down to half of the row.
        let room = usize::from(area.width).saturating_sub(2);
        let spare = room.saturating_sub(label.width() + 1);
        value = match (kind, node.shape.when_set()) {
            (RowKind::Value, Shape::Number(_)) => value,
            (RowKind::Value, _) => cut(&value, spare.saturating_sub(1).max(room / 2)),
            _ => cut(&value, spare),
        };
        value = if nudges { format!("‹{value}›") } else { format!("{value} ") };
        let label = fit(&label, (room + 1).saturating_sub(value.width()));
        let value_area =
            Rect { x: area.x + 1 + label.width() as u16, width: value.width() as u16, ..area };
        let label_style = if *kind == RowKind::Add { theme::DIM } else { theme::PLAIN };
        let line = Line::from(vec![
            pointer(selected),
            Span::styled(label, label_style),
            Span::styled(value, style),
        ]);
        canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
        let value = value_area.intersection(area);
        let target = |then| ClickTarget::Row { pane: place.0, row: place.1, column: 0, then };
        // The first click on a value only selects it.
        canvas.clickable(
            area,
            target((selected || *kind != RowKind::Value).then_some(KeyAction::Activate)),
        );
        if nudges && value.width > 0 {
            canvas.clickable(Rect { width: 1, ..value }, target(Some(KeyAction::Lower)));
            canvas.clickable(
                Rect { x: value.right() - 1, width: 1, ..value },
                target(Some(KeyAction::Raise)),
            );
        }
        if selected {
            let width = if self.is_text() { area.width } else { NUMBER_FIELD.max(value.width) };
            let width = width.min(area.width.saturating_sub(1));
            canvas.typing_area = Some(Rect { x: area.right() - width, width, ..area });
        }
    }

    /// The one line of help.
    pub fn hint(&self, form: &Form, voice: &Voice) -> String {
        let node = &self.node;
        if let RowKind::Group { name, .. } = self.kind {
            return voice.render(&format!("group-{name}"), Some("help"), &[]).unwrap_or_default();
        }
        if matches!(node.shape, Shape::Text(_)) && *node.value != "" {
            return voice.value(node.shape, node.value);
        }
        if let Some(formula) = form.derivation(&node.path) {
            return tr!(voice, "hint-derived", label = voice.title(node), formula);
        }
        // An item has no help of its own, so it has its list's.
        let list = node.path.parent().and_then(|parent| form.node(&parent).ok());
        let owner = if node.field.is_some() { Some(node) } else { list.as_ref() };
        let of_field = owner.and_then(|owner| voice.field_help(owner.scope, owner.field?));
        let variant = node.shape.variant_of(node.value).filter(|_| self.kind != RowKind::Add);
        let of_variant = variant.and_then(|(variant, _)| voice.variant_help(variant));
        let help = of_variant.or(of_field).unwrap_or_default();
        let label = voice.title(node);
        voice.say(&match node.shape.when_set() {
            Shape::Number(range) => {
                let range =
                    form.ceiling(node).map_or(*range, |max| crate::form::Range { max, ..*range });
                msg!("hint-number", label, range = voice.range(&range), help)
            }
            _ => msg!("hint-field", label, help),
        })
    }

    /// What the footer offers on this row.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![(
            KeyAction::Activate,
            match self.kind {
                RowKind::Value => "offer-edit",
                RowKind::Add => "offer-add",
                RowKind::Group { open: true, .. } | RowKind::Fold { open: true } => "offer-close",
                RowKind::Group { .. } | RowKind::Fold { .. } => "offer-open",
            },
        )];
        offers.extend(self.is_gear.then_some((KeyAction::Swap, "offer-bag")));
        if matches!(self.kind, RowKind::Value | RowKind::Fold { .. }) && self.node.field.is_none() {
            offers.extend([(KeyAction::Remove, "offer-remove"), (KeyAction::MoveUp, "offer-up")]);
        }
        offers
    }
}
