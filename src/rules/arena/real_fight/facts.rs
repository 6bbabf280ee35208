//! What is written down of a real fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::actor::{BySide, Side};
use crate::engine::Outcome;
use crate::form::{Shape, choice, field, list_of, map_of, name, record, variant, whole};
use crate::rules::arena::plan::{MOST_ABILITIES, Order};
use crate::rules::layers::zone::Zone;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RealFight {
    pub rounds: Vec<BySide<Deeds>>,
    /// There is none while the fight is unfinished.
    pub outcome: Option<Outcome>,
}

/// What came of a strike or an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    /// All that can be said of a technique.
    Used,
    Miss,
    Fumble,
    Blocked,
    Hit(i32),
    Critical(i32),
}

/// What one side did in a round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    pub strikes: Vec<(Zone, Fact)>,
    /// The strikes that the game said had pierced armor.
    pub pierced: Vec<Zone>,
    pub blocks: Vec<Zone>,
    pub abilities: Vec<AbilityUse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AbilityUse {
    pub name: Arc<str>,
    pub was: Fact,
}

impl Fact {
    pub const MOST_DAMAGE: i32 = 1_000_000;

    pub fn damage(self) -> Option<i32> {
        if let Fact::Hit(damage) | Fact::Critical(damage) = self { Some(damage) } else { None }
    }

    fn shape(is_strike: bool) -> Shape {
        let plain = [if is_strike { "Blocked" } else { "Used" }, "Miss", "Fumble"];
        let hits = ["Hit", "Critical"].map(|name| variant(name, whole(0, Fact::MOST_DAMAGE)));
        Shape::Choice(plain.map(|name| variant(name, None)).into_iter().chain(hits).collect())
    }
}

impl Deeds {
    pub fn shape() -> Shape {
        let zones = |key| field(key, list_of(choice::<Zone>(), Zone::ALL.len()));
        let ability = [field("name", name()).required(""), field("was", Fact::shape(false))];
        let fields = [
            field("strikes", map_of::<Zone>(Fact::shape(true))),
            zones("pierced"),
            zones("blocks"),
            field("abilities", list_of(record("AbilityUse", ability), MOST_ABILITIES)),
        ];
        record("Deeds", fields)
    }

    pub fn order(&self) -> Order {
        Order {
            strikes: self.strikes.iter().map(|&(zone, _)| zone).collect(),
            blocks: self.blocks.clone(),
            abilities: self.abilities.iter().map(|it| it.name.clone()).collect(),
        }
    }

    pub fn damage(&self) -> i32 {
        let facts =
            self.strikes.iter().map(|it| it.1).chain(self.abilities.iter().map(|it| it.was));
        facts.filter_map(Fact::damage).sum()
    }
}

impl RealFight {
    pub fn has_fallen(&self, side: Side) -> bool {
        [Some(Outcome::Won(side.other())), Some(Outcome::BothFell)].contains(&self.outcome)
    }

    /// The least and the most health that a side can have begun with.
    pub fn health_bounds(&self, side: Side) -> (i32, Option<i32>) {
        let lost = |rounds: &[BySide<Deeds>]| {
            rounds
                .iter()
                .fold(0, |sum: i32, round| sum.saturating_add(round[side.other()].damage()))
        };
        let (in_all, before_last) =
            (lost(&self.rounds), lost(&self.rounds[..self.rounds.len().saturating_sub(1)]));
        match (self.has_fallen(side), self.outcome) {
            (true, _) => (before_last.saturating_add(1), Some(in_all)),
            (false, Some(_)) => (in_all.saturating_add(1), None),
            (false, None) => (before_last.saturating_add(1), None),
        }
    }
}
