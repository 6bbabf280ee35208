//! A fighter of the first Fallout games, and the figures that follow from its stats.

use serde::{Deserialize, Serialize};

use super::gear::{Armor, GEAR, Weapon, Zone};
use crate::engine::{Silent, Trace, explain, work};
use crate::form::{Field, Problem, choice, field, flag, optional, percent, record, whole};
use crate::rules::fallout::catalog::GearChoice;
use crate::rules::fallout::{special, start_health_field, start_health_problem};

#[derive(Clone, Debug, Deserialize)]
pub struct Fighter {
    pub level: i32,
    pub strength: i32,
    pub perception: i32,
    pub endurance: i32,
    pub agility: i32,
    pub luck: i32,
    pub skill: i32,
    pub player: bool,
    pub start_health: Option<i32>,
    pub perks: Perks,
    pub weapon: GearChoice<Weapon>,
    pub armor: GearChoice<Armor>,
    pub aim: Option<Zone>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Perks {
    pub finesse: bool,
    pub more_criticals: i32,
    pub better_criticals: bool,
    pub sniper: bool,
    pub slayer: bool,
}

/// Where every attack of a turn is aimed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Order {
    pub aim: Option<Zone>,
}

pub fn aim_field() -> Field {
    field("aim", optional(choice::<Zone>()))
}

/// Fallout 2 makes its player character shoot worse than anyone else.
pub fn player_field() -> Field {
    field("player", flag())
}

pub fn more_criticals_field() -> Field {
    field("more_criticals", whole(0, 3))
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        let perk = |key| field(key, flag());
        let perks = [
            perk("finesse"),
            more_criticals_field(),
            perk("better_criticals"),
            perk("sniper"),
            perk("slayer"),
        ];
        let mut fields = vec![field("level", whole(1, 99)).group("stats")];
        fields.extend(["strength", "perception", "endurance", "agility", "luck"].map(special));
        fields.extend([
            field("skill", percent(whole(0, 300))).required(80).group("stats"),
            start_health_field(),
            player_field().group("stats"),
            Field { required: true, ..field("weapon", GEAR.weapon_shape()) },
            field("armor", GEAR.armor_shape()),
            aim_field(),
            field("perks", record("Perks", perks)),
        ]);
        fields
    }

    pub fn problems(&self) -> Vec<Problem> {
        Vec::from_iter(start_health_problem(self.start_health, self.hit_points(&mut Silent)))
    }

    pub fn hit_points(&self, t: &mut impl Trace) -> i32 {
        let Fighter { level, strength, endurance, .. } = *self;
        let each = endurance / 2 + 2;
        let points = 15 + strength + 2 * endurance + (level - 1) * each;
        explain!(t, Published, "step-classic-hp", strength, endurance, levels = level - 1, each => points);
        points
    }

    #[inline]
    pub fn action_points(&self, t: &mut impl Trace) -> i32 {
        work!(t, 5 + self.agility / 2 => Published, "step-classic-ap", agility = self.agility)
    }
}
