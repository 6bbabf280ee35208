//! The bag: gear that a fighter owns and is not using.

use serde_json::Value;

use super::{Field, Form, Path, Problem, Shape, field, record};
use crate::message::{Message, msg};

pub const BAG: &str = "bag";
/// Of each kind.
const MOST_ITEMS: usize = 24;

/// It has a list for each kind of gear. A ruleset with no gear has no bag.
pub fn bag_field(tag: &str, fighter: &[Field]) -> Option<Field> {
    let pocket = |Field { key, shape, .. }: &Field| {
        let item = match shape {
            Shape::List { item, .. } => item.clone(),
            single => single.clone().into(),
        };
        Field {
            label: Some(Message::first_of([format!("field-{tag}-{key}"), format!("field-{key}")])),
            help: Some(msg!("bag-pocket-help")),
            ..field(key.clone(), Shape::List { item, min: 0, max: MOST_ITEMS })
        }
    };
    let pockets = Vec::from_iter(fighter.iter().filter(|it| it.is_gear).map(pocket));
    (!pockets.is_empty()).then(|| field(BAG, record("Bag", pockets)))
}

impl Path {
    pub fn is_in_bag(&self) -> bool {
        self.0.first().is_some_and(|first| first == BAG)
    }

    /// The field of gear that it lies in, in use or in the bag.
    fn kind_of_gear(&self) -> Path {
        Path(self.0.iter().skip(self.is_in_bag().into()).take(1).cloned().collect())
    }

    fn pocket(&self) -> Path {
        Path::parse(BAG).join(self.kind_of_gear())
    }
}

impl Form {
    fn item_paths(&self, list: &Path) -> Vec<Path> {
        self.node(list).iter().flat_map(|list| list.children()).map(|item| item.path).collect()
    }

    /// Whether a fighter can use several of this kind at once.
    pub fn uses_several(&self, gear: &Path) -> bool {
        self.node(&gear.kind_of_gear()).is_ok_and(|node| node.shape.has_items())
    }

    /// The items in use that are of the same kind as `gear`.
    pub fn in_use(&self, gear: &Path) -> Vec<Path> {
        match self.node(&gear.pocket()) {
            Ok(_) if self.uses_several(gear) => self.item_paths(&gear.kind_of_gear()),
            Ok(_) => vec![gear.kind_of_gear()],
            Err(_) => Vec::new(),
        }
    }

    /// Likewise, those in the bag.
    pub fn bagged(&self, gear: &Path) -> Vec<Path> {
        self.item_paths(&gear.pocket())
    }

    /// The item of gear that a path names, or names a part of.
    pub fn gear_around(&self, path: &Path) -> Option<Path> {
        let mut items = self.in_use(path).into_iter().chain(self.bagged(path));
        items.find(|item| path.0.starts_with(&item.0))
    }

    fn gear_name(&self, item: &Path) -> Option<&str> {
        let node = self.node(item).ok()?;
        node.name().or_else(|| Some(&*node.shape.variant_of(node.value)?.0.name))
    }

    /// How `--set` names an item of the bag: by its name, or by its path if it has a namesake.
    pub fn gear_id(&self, item: &Path) -> String {
        let name = |item: &Path| self.gear_name(item).map(str::to_lowercase);
        let all = self.in_use(item).into_iter().chain(self.bagged(item));
        let is_alone = all.filter(|other| name(other) == name(item)).count() == 1;
        self.gear_name(item).filter(|_| is_alone).map_or_else(|| item.to_string(), String::from)
    }

    /// The item of the bag that `text` names, if it can take the place of `slot`.
    pub fn bagged_as(&self, slot: &Path, text: &str) -> Option<Path> {
        let text = self.in_use(slot).contains(slot).then(|| text.trim().to_lowercase())?;
        self.bagged(slot).into_iter().find(|item| {
            item.to_string() == text
                || self.gear_name(item).is_some_and(|name| name.trim().to_lowercase() == text)
        })
    }

    /// Two items of one kind change places. Their derived numbers go with them.
    pub fn exchange(&mut self, one: &Path, other: &Path) -> Result<(), Problem> {
        let values = [self.node(other)?.value.clone(), self.node(one)?.value.clone()];
        for (path, value) in [one, other].into_iter().zip(values) {
            self.write(path, value)?;
        }
        self.repath_derivations(|path| {
            let moved = |from: &Path, to: &Path| {
                Some(Path([&to.0[..], path.0.strip_prefix(&from.0[..])?].concat()))
            };
            Some(moved(one, other).or_else(|| moved(other, one)).unwrap_or_else(|| path.clone()))
        });
        Ok(())
    }

    /// Into the bag, or out of it. What a fighter cannot be without is copied into it.
    pub fn move_gear(&mut self, item: &Path) -> Result<Path, Problem> {
        let list = if item.is_in_bag() { item.kind_of_gear() } else { item.pocket() };
        let copy = self.add(&list, Value::clone(self.node(item)?.value))?;
        if self.uses_several(item) {
            self.exchange(item, &copy)?;
            self.remove(item)?;
        }
        Ok(copy)
    }
}
