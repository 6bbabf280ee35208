//! The five zones of a body.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::form::{Field, Shape, record};
use crate::message::Id;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum Zone {
    Head,
    Torso,
    RightArm,
    LeftArm,
    Legs,
}

impl Zone {
    pub const ALL: [Zone; 5] = [Zone::Head, Zone::Torso, Zone::RightArm, Zone::LeftArm, Zone::Legs];

    pub fn id(self) -> Id {
        Id::new_static(self.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Named<T>", into = "Named<T>", bound(serialize = "T: Clone + Serialize"))]
pub struct ByZone<T>(pub [T; 5]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Named<T> {
    head: T,
    torso: T,
    right_arm: T,
    left_arm: T,
    legs: T,
}

impl<T> From<Named<T>> for ByZone<T> {
    fn from(Named { head, torso, right_arm, left_arm, legs }: Named<T>) -> Self {
        ByZone([head, torso, right_arm, left_arm, legs])
    }
}

impl<T> From<ByZone<T>> for Named<T> {
    fn from(ByZone([head, torso, right_arm, left_arm, legs]): ByZone<T>) -> Self {
        Named { head, torso, right_arm, left_arm, legs }
    }
}

pub fn by_zone(name: &'static str, field: impl Fn(&'static str) -> Field) -> Shape {
    record(name, ["head", "torso", "right_arm", "left_arm", "legs"].map(field))
}

impl<T> Index<Zone> for ByZone<T> {
    type Output = T;

    #[inline]
    fn index(&self, zone: Zone) -> &T {
        &self.0[zone as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ZoneSet(pub u8);

impl ZoneSet {
    #[inline]
    pub fn contains(self, zone: Zone) -> bool {
        self.0 >> zone as u8 & 1 == 1
    }

    /// From the head down.
    pub fn iter(self) -> impl Iterator<Item = Zone> {
        Zone::ALL.into_iter().filter(move |&zone| self.contains(zone))
    }
}

impl FromIterator<Zone> for ZoneSet {
    fn from_iter<I: IntoIterator<Item = Zone>>(zones: I) -> Self {
        ZoneSet(zones.into_iter().fold(0, |bits, zone| bits | 1 << zone as u8))
    }
}
