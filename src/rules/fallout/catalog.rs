//! Gear and perks that a loadout picks by name. The lists are in `assets/catalogs`.

use serde::Deserialize;

use crate::form::{Shape, Variant, variant};
use crate::message::{Arg, Message, term};

#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "T: Deserialize<'de>, 'de: 'static")]
pub struct Catalog<T>(Vec<(&'static str, T)>);

/// What a loadout says: an entry's name, or figures of its own.
#[derive(Clone, Debug, Deserialize)]
pub enum GearChoice<T> {
    Custom(T),
    #[serde(untagged)]
    Listed(String),
}

/// A pick, looked up.
#[derive(Clone, Debug)]
pub struct ChosenGear<T> {
    pub id: &'static str,
    pub item: T,
}

impl<T> ChosenGear<T> {
    pub fn name(&self) -> Arg {
        term(self.id)
    }

    pub fn is_custom(&self) -> bool {
        self.id == "Custom"
    }
}

pub fn parse<T: Deserialize<'static>>(text: &'static str) -> T {
    ron::from_str(text).expect("the built-in catalogs are valid")
}

impl<T: Clone + Default> Catalog<T> {
    /// A choice among the entries, and of a `custom` one if there can be any.
    pub fn shape(&self, about: impl Fn(&T) -> Message, custom: Option<Shape>) -> Shape {
        let listed = self
            .0
            .iter()
            .map(|(id, item)| Variant { about: Some(about(item).into()), ..variant(*id, None) });
        Shape::Choice(listed.chain(custom.map(|shape| variant("Custom", shape))).collect())
    }

    /// The shape has already refused any name that is not listed.
    pub fn named(&self, name: &str) -> ChosenGear<T> {
        let found = self.0.iter().find(|(id, _)| *id == name).cloned();
        let (id, item) = found.unwrap_or(("Custom", T::default()));
        ChosenGear { id, item }
    }

    pub fn pick(&self, pick: &GearChoice<T>) -> ChosenGear<T> {
        match pick {
            GearChoice::Custom(item) => ChosenGear { id: "Custom", item: item.clone() },
            GearChoice::Listed(name) => self.named(name),
        }
    }
}
