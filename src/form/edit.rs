//! Changes to a form. Each keeps every field within its own shape.

use serde_json::{Value, json};

use super::{Field, Form, Node, Path, Problem, Range, Shape};
use crate::form::DiceSum;
use crate::message::msg;

impl Form {
    /// Sets a field, or a map's entry whether or not it is there yet.
    pub fn set(&mut self, path: &Path, value: Value) -> Result<(), Problem> {
        self.refuse_if_derived(path)?;
        self.write(path, value)?;
        self.derive();
        Ok(())
    }

    /// For a change to the field itself, which its formula would undo at once.
    pub fn refuse_if_derived(&self, path: &Path) -> Result<(), Problem> {
        let refusal = |formula| Err(Problem::new(path, msg!("problem-is-derived", formula)));
        self.derivation(path).map_or(Ok(()), refusal)
    }

    pub(super) fn write(&mut self, path: &Path, value: Value) -> Result<(), Problem> {
        if self.node(path).is_err()
            && let Some(map) = path.parent()
        {
            self.shape_at(path)?;
            self.items(&map)?.push(json!([path.last(), value]));
            return Ok(());
        }
        let Node { pointer, is_shorthand, .. } = self.node(path)?;
        if is_shorthand {
            let siblings = self.node(&path.parent().unwrap_or_default())?.children().into_iter();
            let paths = Vec::from_iter(siblings.filter(|it| !it.is_shorthand).map(|it| it.path));
            return paths.iter().try_for_each(|path| self.write(path, value.clone()));
        }
        if let (Some((list, old)), Some(new)) = (self.renamed_by(path), value.as_str()) {
            self.rename_references(&list, &old, new);
        }
        self.put(&pointer, value);
        Ok(())
    }

    /// Follows the renaming of an item of the fighter's `list`.
    pub fn rename_references(&mut self, list: &str, old: &str, new: &str) {
        for reference in self.references(list, old) {
            if let Ok(pointer) = self.node(&reference).map(|node| node.content().pointer) {
                self.put(&pointer, json!(new));
            }
        }
    }

    /// The list and the present name of the item that setting `path` would rename.
    pub fn renamed_by(&self, path: &Path) -> Option<(String, String)> {
        let [list, _, key] = path.0.as_slice() else { return None };
        let old = self.node(path).ok()?.value.as_str()?;
        (key == "name").then(|| (list.clone(), old.into()))
    }

    /// The shape of what [`Form::set`] takes at this path.
    pub fn shape_at(&self, path: &Path) -> Result<&Shape, Problem> {
        let parent = self.node(&path.parent().unwrap_or_default())?;
        match parent.content().shape {
            Shape::Map { keys, value } if keys.iter().any(|key| key == path.last()) => Ok(value),
            Shape::Map { keys, .. } => {
                Err(Problem::new(&parent.path, Problem::unknown_name(path.last(), keys)))
            }
            Shape::Named { keys, value, max } if self.node(path).is_err() => {
                let taken = parent.children();
                let has_room =
                    (taken.len() < *max).then_some(()).ok_or(msg!("problem-list-full", max = *max));
                let admitted =
                    has_room.and(keys.admit(path.last(), taken.iter().map(|it| it.path.last())));
                admitted.map(|()| &**value).map_err(|message| Problem::new(&parent.path, message))
            }
            _ => Ok(self.node(path)?.shape),
        }
    }

    /// The number `steps` nudges away, held to its range. Nothing, if the node is no number or dice.
    pub fn nudged(&self, node: &Node<'_>, steps: i32) -> Option<Value> {
        if let Shape::Dice = node.shape {
            let mut pool = DiceSum::parse(node.value.as_str()?)?;
            pool.flat = (pool.flat + steps).clamp(-DiceSum::MOST_FLAT, DiceSum::MOST_FLAT);
            return Some(json!(pool.to_string()));
        }
        let Shape::Number(range) = node.shape.when_set() else { return None };
        let (optional, ceiling) = (matches!(node.shape, Shape::Optional(_)), self.ceiling(node));
        let from = node.value.as_f64().or(ceiling).or_else(|| self.mean_of_siblings(node));
        let from = from.unwrap_or(range.min - range.step);
        let to = Range::tidy(from + f64::from(steps) * range.step);
        let unset = optional && ceiling.map_or(to < range.min, |most| to >= most);
        Some(if unset { Value::Null } else { range.value(to.clamp(range.min, range.max)) })
    }

    /// The items that could be added to a list or a map.
    pub fn additions(&self, node: &Node<'_>) -> Vec<Value> {
        match node.content().shape {
            Shape::List { item, .. } if matches!(**item, Shape::Choice(_)) => self.options(item),
            Shape::List { item, .. } => match item.fields().first() {
                Some(Field { key, shape: named @ Shape::Ref(_), .. }) => {
                    let with = |name| {
                        let mut item = item.blank();
                        item[key.as_str()] = name;
                        item
                    };
                    let listed = node.children();
                    let is_new = |name: &Value| listed.iter().all(|it| it.name() != name.as_str());
                    self.options(named).into_iter().filter(is_new).map(with).collect()
                }
                _ => vec![item.blank()],
            },
            Shape::Map { keys, value } => {
                let present = node.children();
                let absent =
                    keys.iter().filter(|key| present.iter().all(|n| n.path.last() != key.as_str()));
                let one = match **value {
                    Shape::Number(range) => range.value(1_f64.clamp(range.min, range.max)),
                    _ => value.blank(),
                };
                absent.map(|key| json!([key, one])).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Appends to a list or a map, and gives the new item's path.
    pub fn add(&mut self, list: &Path, item: Value) -> Result<Path, Problem> {
        let node = self.node(list)?;
        let length = node.children().len();
        let part = match node.content().shape {
            Shape::List { max, .. } if length >= *max => {
                return Err(Problem::new(list, msg!("problem-list-full", max = *max)));
            }
            Shape::List { .. } => length.to_string(),
            _ => item[0].as_str().unwrap_or_default().into(),
        };
        self.items(list)?.push(item);
        Ok(list.join(part))
    }

    /// Removes an item, along with the list items that referred to it.
    pub fn remove(&mut self, item: &Path) -> Result<(), Problem> {
        let (list, index) = self.place_of(item)?;
        let node = self.node(&list)?;
        if let Shape::List { min, .. } = node.content().shape
            && node.children().len() <= *min
        {
            return Err(Problem::new(&list, msg!("problem-list-short", min = *min)));
        }
        let name = self.node(item)?.name().unwrap_or_default().to_owned();
        self.move_derivations(&list, |part| match part.parse::<usize>() {
            _ if part == item.last() => None,
            Ok(later) if later > index => Some((later - 1).to_string()),
            _ => Some(part.into()),
        });
        self.items(&list)?.remove(index);
        for reference in self.references(&list.to_string(), &name).iter().rev() {
            if self.place_of(reference).is_ok() {
                self.remove(reference)?;
            } else if let (Shape::Ref(_), Some(item)) =
                (self.shape_at(reference)?, reference.parent())
            {
                self.remove(&item)?;
            } else {
                self.set(reference, Value::Null)?;
            }
        }
        self.derive();
        Ok(())
    }

    /// Moves an item along its list, as far as it can go, and gives its new path.
    pub fn reorder(&mut self, item: &Path, by: isize) -> Result<Path, Problem> {
        let (list, from) = self.place_of(item)?;
        let items = self.items(&list)?;
        let to = from.saturating_add_signed(by).min(items.len() - 1);
        items.swap(from, to);
        self.move_derivations(&list, |part| match part.parse::<usize>() {
            Ok(place) if place == from || place == to => Some((from + to - place).to_string()),
            _ => Some(part.into()),
        });
        Ok(self.node(&list)?.children().swap_remove(to).path)
    }

    /// The list or map that holds an item, and the item's place in it.
    fn place_of(&self, item: &Path) -> Result<(Path, usize), Problem> {
        let list = item.parent().unwrap_or_default();
        let siblings = self.node(&list)?.children();
        let index = siblings.iter().position(|node| node.path == *item && node.field.is_none());
        Ok((list, index.ok_or_else(|| Problem::new(item, msg!("problem-not-an-item")))?))
    }

    fn items(&mut self, list: &Path) -> Result<&mut Vec<Value>, Problem> {
        let pointer = self.node(list)?.content().pointer;
        let items = self.value.pointer_mut(&pointer).and_then(Value::as_array_mut);
        items.ok_or_else(|| Problem::new(list, msg!("problem-not-an-item")))
    }

    fn put(&mut self, pointer: &str, value: Value) {
        if let Some(slot) = self.value.pointer_mut(pointer) {
            *slot = value;
        }
    }

    fn references(&self, list: &str, name: &str) -> Vec<Path> {
        let nodes = self.nodes().into_iter();
        nodes.filter(|node| node.reference() == Some((list, name))).map(|node| node.path).collect()
    }
}
