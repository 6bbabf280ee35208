//! An arena fighter, as its loadout describes it.

use std::sync::Arc;

use serde::Deserialize;

use super::habits::Habits;
use super::plan::MOST_ABILITIES;
use crate::form::{
    Field, Problem, Shape, choice, field, flag, list_of, name, optional, percent, real, record,
    variant, whole,
};
use crate::message::msg;
use crate::rules::layers::gear::{self, ByKind, Delivery, Layer, LayerOrigin};
use crate::rules::layers::zone::Zone;
use crate::rules::repeated_names;

pub const MOST_OD: i32 = 2000;
pub const MOST_SKILL: i32 = 100;
const HANDS: usize = 2;

#[derive(Clone, Debug, Deserialize)]
pub struct Fighter {
    pub health: i32,
    pub energy: i32,
    pub od: i32,
    pub accuracy: i32,
    pub evasion: i32,
    pub critical: f64,
    pub block_break: f64,
    pub armor_pierce: f64,
    pub start_health: Option<i32>,
    pub start_energy: Option<i32>,
    pub skills: Skills,
    pub weapons: Vec<Weapon>,
    pub armor: Vec<Piece>,
    pub resistances: ByKind,
    pub abilities: Vec<Ability>,
    pub tactic: Tactic,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Skills {
    pub second_wind: i32,
    pub swift_strikes: i32,
    pub defense_master: i32,
    pub unseen_techniques: i32,
    pub exhausting_technique: i32,
    pub good_strike: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Weapon {
    pub name: Arc<str>,
    pub od: i32,
    #[serde(flatten)]
    pub delivery: Delivery,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Piece {
    pub artifact: bool,
    #[serde(flatten)]
    pub layer: Layer,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Ability {
    Arrow {
        name: Arc<str>,
        level: i32,
        od: i32,
        #[serde(flatten)]
        delivery: Delivery,
    },
    Technique {
        name: Arc<str>,
        od: i32,
        #[serde(flatten)]
        adds: Stats,
    },
}

/// The figures that a technique can raise.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Stats {
    pub accuracy: i32,
    pub evasion: i32,
    pub critical: f64,
    pub block_break: f64,
    pub armor_pierce: f64,
    pub power: i32,
}

#[derive(Clone, Debug, Deserialize, strum::IntoStaticStr)]
pub enum Tactic {
    Random,
    Aggressive,
    Defensive,
    Priority(Vec<PriorityEntry>),
    Solver,
    Habits(Habits),
    Adaptive,
    Master,
}

/// One entry of a priority list.
#[derive(Clone, Debug, Deserialize)]
pub enum PriorityEntry {
    Strike(Zone),
    Block(Zone),
    Ability(Arc<str>),
}

impl Ability {
    pub fn name(&self) -> &Arc<str> {
        let (Ability::Arrow { name, .. } | Ability::Technique { name, .. }) = self;
        name
    }

    pub fn od(&self) -> i32 {
        let (Ability::Arrow { od, .. } | Ability::Technique { od, .. }) = self;
        *od
    }
}

pub fn od() -> Shape {
    whole(0, MOST_OD)
}

pub fn skill(key: &'static str) -> Field {
    field(key, percent(whole(0, MOST_SKILL)))
}

pub const MOST_ENERGY: i32 = 10_000;

pub fn level() -> Field {
    field("level", whole(1, 1000)).required(10)
}

/// A fighter has these, and a technique adds to them.
fn stat_fields() -> [Field; 5] {
    let rate = |key| field(key, percent(real(0.0, 100.0, 1.0)));
    [
        field("accuracy", whole(0, 200)),
        field("evasion", whole(0, 200)),
        rate("critical"),
        rate("block_break"),
        rate("armor_pierce"),
    ]
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        let named =
            |cost: i32| vec![field("name", name()).required(""), field("od", od()).required(cost)];
        let weapon = [named(40), gear::delivery_fields("Slash").into()].concat();
        let arrow = [named(50), vec![level()], gear::delivery_fields("Fire").into()].concat();
        let technique =
            [named(30), stat_fields().into(), vec![field("power", gear::power())]].concat();
        let ability = Shape::Choice(vec![
            variant("Arrow", record("Arrow", arrow)),
            variant("Technique", record("Technique", technique)),
        ]);
        let skills = [
            skill("second_wind"),
            skill("swift_strikes"),
            skill("defense_master"),
            skill("unseen_techniques"),
            skill("exhausting_technique"),
            field("good_strike", flag()),
        ];
        let entry = Shape::Choice(vec![
            variant("Strike", choice::<Zone>()),
            variant("Block", choice::<Zone>()),
            variant("Ability", Shape::Ref("abilities".into())),
        ]);
        let tactic = Shape::Choice(vec![
            variant("Random", None),
            variant("Aggressive", None),
            variant("Defensive", None),
            variant("Priority", list_of(entry, 32)),
            variant("Solver", None),
            variant("Habits", Habits::shape()),
            variant("Adaptive", None),
            variant("Master", None),
        ]);

        let mut stats = vec![
            field("health", whole(1, 1_000_000)).required(500),
            field("energy", whole(1, MOST_ENERGY)).required(100),
            field("od", od()).required(200),
        ];
        stats.extend(stat_fields());
        stats.extend([
            field("start_health", optional(whole(1, 1_000_000))).up_to("health"),
            field("start_energy", optional(whole(0, MOST_ENERGY))).up_to("energy"),
        ]);
        let rest = [
            field("skills", record("Skills", skills)),
            field("weapons", list_of(record("Weapon", weapon), HANDS)).gear(),
            gear::armor_field([field("artifact", flag())]),
            gear::resistances_field(),
            field("abilities", list_of(ability, MOST_ABILITIES)),
            field("tactic", tactic),
        ];
        stats.into_iter().map(|stat| stat.group("stats")).chain(rest).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = repeated_names("abilities", self.abilities.iter().map(|a| &**a.name()));
        if let Tactic::Habits(habits) = &self.tactic {
            let named = habits.by_ability.iter().map(|it| &*it.name);
            problems.extend(repeated_names("tactic.by_ability", named));
        }
        let (weapons, shields) = (self.weapons.len(), self.shields());
        if weapons + shields > HANDS {
            let list = if weapons > 0 { "weapons" } else { "armor" };
            problems.push(Problem::at(list, msg!("problem-hands", weapons, shields)));
        }
        problems
    }

    pub fn shields(&self) -> usize {
        self.armor.iter().filter(|piece| piece.layer.source == LayerOrigin::Shield).count()
    }

    pub fn ability_named(&self, name: &str) -> Option<usize> {
        self.abilities.iter().position(|ability| &**ability.name() == name)
    }
}
