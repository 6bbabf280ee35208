//! A creature's attacks, powers and heals, as its loadout describes them.

use std::sync::Arc;

use serde::Deserialize;

use super::terms::{AbilityScore, Condition, DamageKind, OnSave};
use crate::form::{
    DiceSum, Field, Shape, choice, field, flag, list_of, name, optional, record, whole,
};

pub const MOST_REPEATS: usize = 20;
/// The main damage, and the extra.
pub const MOST_PARTS: usize = 4;

#[derive(Clone, Debug, Deserialize)]
pub struct DamageDice {
    pub damage: DiceSum,
    pub kind: DamageKind,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Damage {
    #[serde(flatten)]
    main: DamageDice,
    extra: Vec<DamageDice>,
    pub magical: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Timing {
    #[default]
    Action,
    BonusAction,
    /// Once a turn, beside the action.
    Free,
    InPlaceOfAttack,
    LegendaryOnly,
}

/// When something can be used.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Usage {
    pub timing: Timing,
    pub legendary_cost: Option<u8>,
}

/// How an attack depends on the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Follows {
    Always,
    AfterHit,
    AtOtherTarget,
}

/// A condition, and how long it lasts. With no end given, that is the whole fight.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Affliction {
    pub condition: Option<Condition>,
    pub turns: Option<u8>,
    pub save_ends: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Attack {
    pub name: Arc<str>,
    pub count: u8,
    pub bonus: i32,
    #[serde(flatten)]
    pub damage: Damage,
    pub ranged: bool,
    pub finesse: bool,
    pub critical_from: i32,
    pub critical_dice: DiceSum,
    pub rider: Option<Rider>,
    pub follows: Follows,
    #[serde(flatten)]
    pub usage: Usage,
}

/// What the target of a hit must save against.
#[derive(Clone, Debug, Deserialize)]
pub struct Rider {
    pub save: AbilityScore,
    pub dc: i32,
    #[serde(flatten)]
    pub damage: DamageDice,
    pub on_save: OnSave,
    pub magical: bool,
    /// There is no save against it at first, as with a grapple.
    pub automatic: bool,
    #[serde(flatten)]
    pub affliction: Affliction,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Power {
    pub name: Arc<str>,
    pub save: AbilityScore,
    pub dc: i32,
    pub on_save: OnSave,
    pub uses: Option<u8>,
    /// It comes back on this or more, on a d6.
    pub recharge: Option<i32>,
    pub area: bool,
    #[serde(flatten)]
    pub damage: Damage,
    #[serde(flatten)]
    pub affliction: Affliction,
    #[serde(flatten)]
    pub usage: Usage,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Heal {
    pub name: Arc<str>,
    pub healing: DiceSum,
    pub uses: Option<u8>,
    pub self_only: bool,
    #[serde(flatten)]
    pub usage: Usage,
}

/// Damage that is added to a turn's first hit that qualifies.
#[derive(Clone, Debug, Deserialize)]
pub struct OnceATurn {
    pub name: Arc<str>,
    pub damage: DiceSum,
    pub needs: Opening,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum Opening {
    AnyHit,
    AllyNear,
    SneakAttack,
}

impl Damage {
    /// One part for each kind, since resistance halves a kind's whole damage.
    pub fn parts(&self) -> Vec<DamageDice> {
        let mut parts = vec![self.main.clone()];
        for part in &self.extra {
            match parts.iter_mut().find(|known| known.kind == part.kind) {
                Some(known) => known.damage.add(&part.damage),
                None => parts.push(part.clone()),
            }
        }
        parts
    }

    fn main_fields() -> Vec<Field> {
        vec![
            field("damage", Shape::Dice).required("1d6"),
            field("kind", choice::<DamageKind>()).required("Slashing"),
        ]
    }

    fn more_fields() -> Vec<Field> {
        vec![
            field("extra", list_of(record("Extra", Damage::main_fields()), MOST_PARTS - 1)),
            field("magical", flag()),
        ]
    }
}

pub fn bonus(key: &'static str) -> Field {
    field(key, whole(-20, 40))
}

pub fn legendary_cost(key: &'static str) -> Field {
    field(key, optional(whole(1, 5)))
}

fn named() -> Field {
    field("name", name()).required("")
}

fn uses() -> Field {
    field("uses", optional(whole(1, 20)))
}

fn save_fields(usual: &str) -> Vec<Field> {
    vec![
        field("save", choice::<AbilityScore>()).required(usual),
        field("dc", whole(1, 40)).required(13),
    ]
}

fn usage_fields() -> Vec<Field> {
    vec![field("timing", choice::<Timing>()), legendary_cost("legendary_cost")]
}

fn affliction_fields() -> Vec<Field> {
    vec![
        field("condition", optional(choice::<Condition>())),
        field("turns", optional(whole(1, 100))),
        field("save_ends", flag()),
    ]
}

/// Most creatures need none of these, so the editor folds them away.
fn folded(fields: Vec<Field>) -> Vec<Field> {
    fields.into_iter().map(|it| it.group("more").niche()).collect()
}

impl Attack {
    pub fn shape() -> Shape {
        let own = vec![
            named(),
            field("count", whole(1, MOST_REPEATS as i32)),
            bonus("bonus").required(4),
        ];
        let more = vec![
            field("ranged", flag()),
            field("finesse", flag()),
            field("critical_from", whole(2, 20)).or(20),
            field("critical_dice", Shape::Dice).or("0"),
            field("rider", optional(Rider::shape())),
            field("follows", choice::<Follows>()),
        ];
        record(
            "Attack",
            [
                own,
                Damage::main_fields(),
                Damage::more_fields(),
                folded(more),
                folded(usage_fields()),
            ]
            .concat(),
        )
    }
}

impl Rider {
    fn shape() -> Shape {
        let harm = vec![
            field("damage", Shape::Dice).or("0"),
            field("kind", choice::<DamageKind>()).or("Poison"),
            field("on_save", choice::<OnSave>()),
        ];
        let flags = vec![field("automatic", flag()), field("magical", flag())];
        record("Rider", [save_fields("Constitution"), harm, affliction_fields(), flags].concat())
    }
}

impl Power {
    pub fn shape() -> Shape {
        let limits = vec![
            field("on_save", choice::<OnSave>()),
            uses(),
            field("recharge", optional(whole(2, 6))),
            field("area", flag()),
        ];
        let more = folded([affliction_fields(), usage_fields()].concat());
        record(
            "Power",
            [
                vec![named()],
                save_fields("Dexterity"),
                Damage::main_fields(),
                limits,
                Damage::more_fields(),
                more,
            ]
            .concat(),
        )
    }
}

impl Heal {
    pub fn shape() -> Shape {
        let own = vec![
            named(),
            field("healing", Shape::Dice).required("1d8"),
            uses(),
            field("self_only", flag()),
        ];
        record("Heal", [own, usage_fields()].concat())
    }
}

impl OnceATurn {
    pub fn shape() -> Shape {
        let name = field("name", name()).or("Extra damage");
        record(
            "OnceATurn",
            [
                name,
                field("damage", Shape::Dice).required("1d6"),
                field("needs", choice::<Opening>()),
            ],
        )
    }
}
