//! Walks a value along its shape.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Field, Path, Problem, Shape, Variant};
use crate::message::msg;

/// A value, and the shape that describes it.
#[derive(Clone, Debug)]
pub struct Form {
    pub shape: Arc<Shape>,
    pub value: Value,
}

impl PartialEq for Form {
    fn eq(&self, other: &Form) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) && self.value == other.value
    }
}

/// One place in a form.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub shape: &'a Shape,
    pub value: &'a Value,
    pub path: Path,
    /// The field that this is. An item of a list or a map has none.
    pub field: Option<&'a Field>,
    /// The name of the nearest record around it.
    pub scope: &'a str,
    /// Whether it only stands for its siblings. Its value is then theirs, or null if they differ.
    pub is_shorthand: bool,
    pub(super) pointer: String,
}

impl Form {
    pub fn blank(shape: &Arc<Shape>) -> Form {
        Form { shape: shape.clone(), value: shape.blank() }
    }

    /// Whether it is a niche field of a group that is all at its defaults.
    pub fn is_dormant(&self, path: &Path) -> bool {
        let own = self.node(path).ok().and_then(|node| node.field).filter(|field| field.is_niche);
        let parent = path.parent().and_then(|parent| self.node(&parent).ok());
        own.zip(parent).is_some_and(|(own, parent)| {
            let is_idle = |it: &Node<'_>| {
                it.field.is_none_or(|field| field.group != own.group || field.default == *it.value)
            };
            parent.children().iter().all(is_idle)
        })
    }

    pub fn root(&self) -> Node<'_> {
        let (shape, value) = (&*self.shape, &self.value);
        Node {
            shape,
            value,
            path: Path::default(),
            field: None,
            scope: "",
            is_shorthand: false,
            pointer: String::new(),
        }
    }

    pub fn node(&self, path: &Path) -> Result<Node<'_>, Problem> {
        path.0.iter().try_fold(self.root(), |node, part| {
            let mut children = node.children();
            match children.iter().position(|child| child.path.last() == part) {
                Some(index) => Ok(children.swap_remove(index)),
                None if matches!(node.content().shape, Shape::List { .. }) => Err(Problem::new(
                    &node.path,
                    msg!("problem-no-item", found = part, count = children.len()),
                )),
                None => {
                    let known: Vec<_> = children.iter().map(|child| child.path.last()).collect();
                    Err(Problem::new(&node.path, Problem::unknown_name(part, &known)))
                }
            }
        })
    }

    /// Every node, parents first.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        let (mut nodes, mut pending) = (Vec::new(), vec![self.root()]);
        while let Some(node) = pending.pop() {
            pending.extend(node.children().into_iter().rev());
            nodes.push(node);
        }
        nodes
    }

    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(&self.value).map_err(|error| Problem::misfit(&error))
    }

    /// The names of the items in one of the form's lists.
    pub fn names_in(&self, list: &str) -> Vec<&str> {
        let Ok(list) = self.node(&Path::parse(list)) else { return Vec::new() };
        let items = list.value.as_array().into_iter().flatten().zip(list.children());
        // An item may be a bare choice, or an entry of a map.
        items
            .filter_map(|(value, item)| item.name().or(value.as_str()).or(value[0].as_str()))
            .collect()
    }

    /// The value of the sibling that bounds a node.
    pub fn ceiling(&self, node: &Node<'_>) -> Option<f64> {
        let sibling = node.path.parent()?.join(node.field?.ceiling.as_ref()?);
        self.node(&sibling).ok()?.value.as_f64()
    }

    /// Where a shorthand's changes start from while its siblings differ: the step nearest their mean.
    pub fn mean_of_siblings(&self, node: &Node<'_>) -> Option<f64> {
        let parent = self.node(&node.path.parent().filter(|_| node.is_shorthand)?).ok()?.content();
        let (Shape::Record(record), Shape::Number(range)) = (parent.shape, node.shape) else {
            return None;
        };
        Some((record.mean(parent.value)? / range.step).round() * range.step)
    }

    /// Faults between fields: a derivation that fails, a value above its ceiling, or a name that
    /// refers to nothing.
    pub fn problems(&self) -> Vec<Problem> {
        let problem = |node: &Node<'_>| {
            if let (Some(found), Some(most)) = (node.value.as_f64(), self.ceiling(node)) {
                let other = node.field?.ceiling.as_ref()?;
                return (found > most).then(|| msg!("problem-above", found, most, other));
            }
            let (list, name) = node.reference()?;
            let known = self.names_in(list);
            (!known.contains(&name)).then(|| Problem::unknown_name(name, &known))
        };
        let nodes = self.nodes();
        let between =
            nodes.iter().filter_map(|node| Some(Problem::new(&node.path, problem(node)?)));
        self.derivation_problems().into_iter().chain(between).collect()
    }

    /// The values that a node of this shape can be switched between. `self` has the named lists.
    pub fn options(&self, shape: &Shape) -> Vec<Value> {
        match shape {
            Shape::Flag => vec![json!(false), json!(true)],
            Shape::Ref(list) => self.names_in(list).into_iter().map(Value::from).collect(),
            Shape::Optional(inner) if matches!(**inner, Shape::Record(_)) => {
                vec![Value::Null, inner.blank()]
            }
            Shape::Optional(inner) if !matches!(**inner, Shape::Number(_)) => {
                std::iter::once(Value::Null).chain(self.options(inner)).collect()
            }
            Shape::Choice(variants) => variants
                .iter()
                .flat_map(|variant| match &variant.payload {
                    Some(inner @ (Shape::Choice(_) | Shape::Ref(_))) => {
                        let inners = self.options(inner).into_iter();
                        inners.map(|inner| json!({ variant.name.as_str(): inner })).collect()
                    }
                    _ => vec![variant.blank()],
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Shape {
    /// The variant that a value of a choice holds, and its payload.
    pub fn variant_of<'v>(&self, value: &'v Value) -> Option<(&Variant, &'v Value)> {
        let Shape::Choice(variants) = self.when_set() else { return None };
        let (name, payload) = match value {
            Value::String(name) => (name, &Value::Null),
            other => other.as_object()?.iter().next()?,
        };
        Some((variants.iter().find(|variant| variant.name == name)?, payload))
    }
}

impl<'a> Node<'a> {
    /// What the node holds, seen through its variant if that carries anything.
    pub fn content(&self) -> Node<'a> {
        match self.shape.variant_of(self.value) {
            Some((Variant { name, payload: Some(shape), .. }, value)) => {
                Node { shape, value, pointer: format!("{}/{name}", self.pointer), ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    pub fn children(&self) -> Vec<Node<'a>> {
        let Node { shape, value, path, scope, pointer, .. } = self.content();
        let child = |part: &str, step: &str, shape, value| Node {
            shape,
            value,
            path: path.join(part),
            field: None,
            scope,
            is_shorthand: false,
            pointer: format!("{pointer}/{step}"),
        };
        let items = value.as_array().into_iter().flatten().enumerate();
        match if value.is_null() { shape } else { shape.when_set() } {
            Shape::Record(record) => {
                let fields = record.fields.iter().map(|field| Node {
                    field: Some(field),
                    scope: &record.name,
                    ..child(&field.key, &field.key, &field.shape, &value[field.key.as_str()])
                });
                let shorthand = record.shorthand.as_deref().map(|field| Node {
                    field: Some(field),
                    scope: &record.name,
                    is_shorthand: true,
                    ..child(&field.key, &field.key, &field.shape, record.common_value(value))
                });
                shorthand.into_iter().chain(fields).collect()
            }
            Shape::List { item, .. } => {
                let items = items.map(|(index, value)| (index.to_string(), value));
                items.map(|(index, value)| child(&index, &index, item, value)).collect()
            }
            Shape::Map { value: shape, .. } | Shape::Named { value: shape, .. } => items
                .map(|(index, pair)| {
                    let key = pair[0].as_str().unwrap_or_default();
                    child(key, &format!("{index}/1"), shape, &pair[1])
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The `name` of a record that has one.
    pub fn name(&self) -> Option<&'a str> {
        self.content().value.get("name")?.as_str()
    }

    /// The list that the node refers into, and the name that it refers to.
    pub(super) fn reference(&self) -> Option<(&'a str, &'a str)> {
        let content = self.content();
        match content.shape.when_set() {
            Shape::Ref(list) => Some((list, content.value.as_str()?)),
            _ => None,
        }
    }
}
