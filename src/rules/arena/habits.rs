//! The figures of the `Habits` tactic.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::memory::Aftermath;
use super::plan::{MOST_ABILITIES, Plan};
use crate::actor::Side;
use crate::form::{Shape, field, list_of, real, record};
use crate::rules::layers::zone::{ByZone, ZoneSet, by_zone};

pub const HEAVIEST: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub strikes: ByZone<f64>,
    pub blocks: ByZone<f64>,
    /// For each ability that `by_ability` does not name.
    pub abilities: f64,
    pub by_ability: Vec<AbilityWeight>,
    pub after_landing: f64,
    pub after_blocked: f64,
    pub after_hurt: f64,
    pub after_blocking: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AbilityWeight {
    pub name: Arc<str>,
    pub weight: f64,
}

/// Something in the last round that multiplies a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "after_")]
pub enum Cue {
    Landing,
    Blocked,
    Hurt,
    Blocking,
}

impl Cue {
    pub const ALL: [Cue; 4] = [Cue::Landing, Cue::Blocked, Cue::Hurt, Cue::Blocking];

    /// The moves of `side` whose weights it multiplies.
    pub fn moves(self, last: &Aftermath, side: Side) -> Plan {
        let none = ZoneSet::default();
        match self {
            Cue::Landing => Plan::of_zones(last.landed[side], none),
            Cue::Blocked => Plan::of_zones(last.stopped[side], none),
            Cue::Hurt => Plan::of_zones(none, last.landed[side.other()]),
            Cue::Blocking => Plan::of_zones(none, last.stopped[side.other()]),
        }
    }
}

impl Habits {
    pub fn shape() -> Shape {
        let weight = |key: &'static str| field(key, real(0.0, HEAVIEST, 0.25)).or(1);
        let named = [field("name", Shape::Ref("abilities".into())).required(""), weight("weight")];
        let weights = [
            field("strikes", by_zone("Weights", weight)),
            field("blocks", by_zone("Weights", weight)),
            weight("abilities"),
            field("by_ability", list_of(record("AbilityWeight", named), MOST_ABILITIES)),
        ];
        record("Habits", [&weights[..], &Cue::ALL.map(|cue| weight(cue.into()))].concat())
    }

    pub fn factor(&self, cue: Cue) -> f64 {
        match cue {
            Cue::Landing => self.after_landing,
            Cue::Blocked => self.after_blocked,
            Cue::Hurt => self.after_hurt,
            Cue::Blocking => self.after_blocking,
        }
    }

    pub fn weight_of_ability(&self, name: &str) -> f64 {
        self.by_ability.iter().find(|it| &*it.name == name).map_or(self.abilities, |it| it.weight)
    }
}
