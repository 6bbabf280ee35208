//! A fighter of the first Fallout games, and the figures that follow from its stats.

use serde::{Deserialize, Serialize};

use super::gear::{Armor, GEAR, Weapon, Zone};
use super::settings::Settings;
use crate::engine::{Trace, tell};
use crate::form::{Field, Problem, choice, field, flag, optional, percent, record, whole};
use crate::formula::{Declared, Failure};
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
            Field { required: true, ..field("weapon", GEAR.weapon_shape()).gear() },
            field("armor", GEAR.armor_shape()).gear(),
            aim_field(),
            field("perks", record("Perks", perks)),
        ]);
        fields
    }

    pub fn problems(&self) -> Vec<Problem> {
        let inputs = [self.level, self.strength, self.endurance].map(f64::from);
        let most = Declared::numbered(Settings::HIT_POINTS).built_in_value(&inputs);
        Vec::from_iter(
            most.ok().and_then(|most| start_health_problem(self.start_health, most as i32)),
        )
    }

    pub fn hit_points(&self, rules: &Settings, t: &mut impl Trace) -> Result<i32, Failure> {
        let Fighter { level, strength, endurance, .. } = *self;
        let at = |level| rules.hit_points(level, strength, endurance);
        let points = at(level)?;
        Ok(tell!(t, points => "step-classic-hp", levels = level - 1,
            each = at(level + 1).map_or(0, |next| next.value - points.value)))
    }

    #[inline]
    pub fn action_points(&self, rules: &Settings, t: &mut impl Trace) -> Result<i32, Failure> {
        Ok(tell!(t, rules.action_points(self.agility)? => "step-classic-ap"))
    }
}
