//! What deals damage, and what stops it.

use std::sync::Arc;

use serde::Deserialize;

use super::zone::{ByZone, by_zone};
use crate::form::{Field, Shape, choice, field, list_of, map_of, name, real, record, whole};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum DamageKind {
    Slash,
    Pierce,
    Blunt,
    Fire,
    Frost,
    Lightning,
    Poison,
    Arcane,
}

/// A figure for some of the kinds of damage.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct ByKind(pub Vec<(DamageKind, f64)>);

impl ByKind {
    pub fn get(&self, kind: DamageKind) -> Option<f64> {
        self.0.iter().find(|(listed, _)| *listed == kind).map(|(_, figure)| *figure)
    }
}

/// What a weapon, an arrow or a spell delivers.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Delivery {
    pub power: i32,
    pub penetration: f64,
    pub intensity: f64,
    pub kind: DamageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum LayerOrigin {
    Worn,
    Shield,
    Natural,
    Ward,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Layer {
    pub name: Arc<str>,
    pub source: LayerOrigin,
    pub hardness: f64,
    pub protection: ByZone<i32>,
    pub versus: ByKind,
}

pub fn power() -> Shape {
    whole(0, 10_000)
}

pub fn penetration() -> Shape {
    real(-5.0, 20.0, 0.5)
}

/// Hardness, and intensity too.
pub fn hardness() -> Shape {
    real(0.0, 20.0, 0.5)
}

pub fn resistance() -> Shape {
    real(-5.0, 20.0, 0.5)
}

pub fn protection() -> Shape {
    whole(0, 10_000)
}

pub fn delivery_fields(kind: &'static str) -> [Field; 4] {
    [
        field("power", power()).required(50),
        field("penetration", penetration()),
        field("intensity", hardness()),
        field("kind", choice::<DamageKind>()).required(kind),
    ]
}

/// The fighter's `armor`. A ruleset may give each layer `more` fields.
pub fn armor_field(more: impl IntoIterator<Item = Field>) -> Field {
    let mut fields =
        vec![field("name", name()).required(""), field("source", choice::<LayerOrigin>())];
    fields.extend(more);
    fields.extend([
        field("hardness", hardness()),
        field(
            "protection",
            by_zone("Protection", |zone| field(zone, protection())).with_shorthand(),
        ),
        field("versus", map_of::<DamageKind>(real(0.0, 10.0, 0.25))),
    ]);
    field("armor", list_of(record("Layer", fields), 12)).gear()
}

pub fn resistances_field() -> Field {
    field("resistances", map_of::<DamageKind>(resistance()))
}
