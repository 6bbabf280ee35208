//! A form as rows that fold. It serves fighters, orders and rules alike.

use std::collections::{HashMap, HashSet};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, cut, fit, pointer};
use super::keys::Action;
use super::theme;
use crate::form::{Form, Node, Path, Shape};
use crate::message::{Id, msg};
use crate::text::{Voice, tr};
use crate::tui::views::Offer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role<'a> {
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
pub struct Row<'a> {
    /// Tells the row from all others, and outlasts edits.
    pub id: Path,
    pub role: Role<'a>,
    pub depth: usize,
    /// For a group, its record. For `Add`, its list.
    pub node: Node<'a>,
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
    pub fn rows<'a>(&self, form: &'a Form) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        self.add_children(form, &form.root(), 0, &mut rows);
        rows
    }

    fn add_children<'a>(
        &self,
        form: &Form,
        parent: &Node<'a>,
        depth: usize,
        rows: &mut Vec<Row<'a>>,
    ) {
        let (children, mut current) = (parent.children(), None);
        let has_room = match parent.content().shape {
            Shape::List { max, .. } => children.len() < *max,
            _ => !form.additions(parent).is_empty(),
        };
        for node in children {
            let group = node.field.and_then(|field| field.group.as_deref());
            if let Some(name) = group {
                let id = parent.path.join(format!("#{name}"));
                let open = self.open.contains(&id);
                if current != group {
                    rows.push(Row {
                        id,
                        role: Role::Group { name, open },
                        depth,
                        node: parent.clone(),
                    });
                }
                current = group;
                if !open {
                    continue;
                }
            }
            let depth = depth + usize::from(group.is_some());
            let role = if folds(&node) {
                Role::Fold { open: self.open.contains(&node.path) }
            } else {
                Role::Value
            };
            rows.push(Row { id: node.path.clone(), role, depth, node: node.clone() });
            if role != (Role::Fold { open: false }) {
                self.add_children(form, &node, depth + 1, rows);
            }
        }
        if has_room {
            rows.push(Row {
                id: parent.path.join("+"),
                role: Role::Add,
                depth,
                node: parent.clone(),
            });
        }
    }
}

fn folds(node: &Node<'_>) -> bool {
    let is_named_item = node.field.is_none() && node.name().is_some();
    is_named_item || matches!(node.shape, Shape::List { .. } | Shape::Map { .. } | Shape::Record(_))
}

/// Where a row's parts were drawn.
pub struct Drawn {
    pub value: Rect,
    /// Whether the value has arrows at its ends.
    pub nudges: bool,
}

impl Row<'_> {
    pub fn is_text(&self) -> bool {
        matches!(self.node.shape, Shape::Text(_) | Shape::Name)
    }

    pub fn label(&self, voice: &Voice) -> String {
        match self.role {
            Role::Group { name, .. } => voice.word(&format!("group-{name}")),
            Role::Add => tr!(voice, "row-add"),
            Role::Fold { .. } | Role::Value => voice.label(&self.node),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, selected: bool) -> Drawn {
        let (voice, Row { node, role, .. }) = (canvas.voice, self);
        let sign = match role {
            Role::Group { open: true, .. } | Role::Fold { open: true } => "▾ ",
            Role::Group { .. } | Role::Fold { .. } => "▸ ",
            Role::Add => "+ ",
            Role::Value => "",
        };
        let label = format!("{:depth$}{sign}{}", "", self.label(voice), depth = self.depth);
        let nudges = selected && *role == Role::Value && !self.is_text();
        let (mut value, style) = match role {
            Role::Value => (voice.value(node.shape, node.value), theme::PLAIN),
            Role::Fold { open: false } => (voice.value(node.shape, node.value), theme::DIM),
            _ => (String::new(), theme::PLAIN),
        };
        // A number is never cut. Words give way to the label, down to half of the row.
        let room = usize::from(area.width).saturating_sub(2);
        let spare = room.saturating_sub(label.width() + 1);
        value = match (role, node.shape.when_set()) {
            (Role::Value, Shape::Number(_)) => value,
            (Role::Value, _) => cut(&value, spare.saturating_sub(1).max(room / 2)),
            _ => cut(&value, spare),
        };
        value = if nudges { format!("‹{value}›") } else { format!("{value} ") };
        let label = fit(&label, (room + 1).saturating_sub(value.width()));
        let value_area =
            Rect { x: area.x + 1 + label.width() as u16, width: value.width() as u16, ..area };
        let label_style = if *role == Role::Add { theme::DIM } else { theme::PLAIN };
        let line = Line::from(vec![
            pointer(selected),
            Span::styled(label, label_style),
            Span::styled(value, style),
        ]);
        canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
        Drawn { value: value_area.intersection(area), nudges }
    }

    /// The one line of help.
    pub fn hint(&self, form: &Form, voice: &Voice) -> String {
        let node = &self.node;
        if let Role::Group { name, .. } = self.role {
            return voice.render(&format!("group-{name}"), Some("help"), &[]).unwrap_or_default();
        }
        if matches!(node.shape, Shape::Text(_)) && *node.value != "" {
            return voice.value(node.shape, node.value);
        }
        // An item has no help of its own, so it has its list's.
        let list = node.path.parent().and_then(|parent| form.node(&parent).ok());
        let owner = if node.field.is_some() { Some(node) } else { list.as_ref() };
        let of_field = owner.and_then(|owner| voice.field_help(owner.scope, owner.field?));
        let variant = node.shape.variant_of(node.value).filter(|_| self.role != Role::Add);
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
            Action::Activate,
            match self.role {
                Role::Value => "offer-edit",
                Role::Add => "offer-add",
                Role::Group { open: true, .. } | Role::Fold { open: true } => "offer-close",
                Role::Group { .. } | Role::Fold { .. } => "offer-open",
            },
        )];
        if matches!(self.role, Role::Value | Role::Fold { .. }) && self.node.field.is_none() {
            offers.extend([(Action::Remove, "offer-remove"), (Action::MoveUp, "offer-up")]);
        }
        offers
    }
}
