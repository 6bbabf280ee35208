//! A fighter, as its loadout describes it.

use serde::Deserialize;

use super::gear::{Armor, Weapon};
use crate::form::{Field, field, flag, percent, whole};
use crate::rules::fallout::catalog::GearChoice;

#[derive(Clone, Debug, Deserialize)]
pub struct Fighter {
    pub level: i32,
    pub endurance: i32,
    pub agility: i32,
    pub luck: i32,
    pub skill: i32,
    pub hit_chance: i32,
    pub vats: bool,
    pub start_health: Option<i32>,
    pub weapon: GearChoice<Weapon>,
    pub condition: i32,
    pub armor: GearChoice<Armor>,
    pub perks: Vec<String>,
    /// Fallout 3 only.
    #[serde(default)]
    pub strength: i32,
    /// These two are in New Vegas only.
    pub headgear: Option<String>,
    #[serde(default)]
    pub robot: bool,
}

pub fn condition_field() -> Field {
    field("condition", percent(whole(0, 100))).or(100)
}

pub fn vats_field() -> Field {
    field("vats", flag())
}
