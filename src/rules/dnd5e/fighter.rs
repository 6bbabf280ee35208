//! A fifth-edition creature, as its loadout describes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::form::{
    DiceSum, Field, Problem, Shape, choice, field, flag, list_of, name, optional, real, record,
    variant, whole,
};
use crate::message::msg;
use crate::rules::repeated_names;

pub const MOST_POWERS: usize = 6;
pub const MOST_REPEATS: usize = 20;
/// The main damage, and the extra.
pub const MOST_PARTS: usize = 4;

#[derive(Clone, Debug, Deserialize)]
pub struct Fighter {
    pub hit_points: i32,
    pub start_hit_points: Option<i32>,
    pub armor_class: i32,
    pub initiative: i32,
    pub attack_roll: RollMode,
    pub regeneration: i32,
    pub attacks: Vec<Attack>,
    pub powers: Vec<Power>,
    pub saves: Saves,
    pub resistances: Vec<DamageKind>,
    pub vulnerabilities: Vec<DamageKind>,
    pub immunities: Vec<DamageKind>,
    pub nonmagical_weapons: WeaponDefense,
    pub magic_resistance: bool,
    pub legendary_resistance: u8,
    pub challenge_rating: Option<f64>,
    pub proficient_saves: i32,
    pub damage_adjustment: f64,
    pub attack_adjustment: f64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum DamageKind {
    Bludgeoning,
    Piercing,
    Slashing,
    Acid,
    Cold,
    Fire,
    Force,
    Lightning,
    Necrotic,
    Poison,
    Psychic,
    Radiant,
    Thunder,
}

impl DamageKind {
    pub fn is_physical(self) -> bool {
        matches!(self, DamageKind::Bludgeoning | DamageKind::Piercing | DamageKind::Slashing)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum RollMode {
    Normal,
    Advantage,
    Disadvantage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum WeaponDefense {
    Normal,
    Resistant,
    Immune,
}

#[derive(Clone, Copy, Debug, Deserialize, strum::VariantNames, strum::IntoStaticStr)]
pub enum AbilityScore {
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum OnSave {
    Half,
    Negated,
}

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

#[derive(Clone, Debug, Deserialize)]
pub struct Attack {
    pub name: Arc<str>,
    pub count: u8,
    pub bonus: i32,
    #[serde(flatten)]
    pub damage: Damage,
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
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Saves {
    strength: i32,
    dexterity: i32,
    constitution: i32,
    intelligence: i32,
    wisdom: i32,
    charisma: i32,
}

impl Saves {
    pub fn bonus(self, ability: AbilityScore) -> i32 {
        let Saves { strength, dexterity, constitution, intelligence, wisdom, charisma } = self;
        [strength, dexterity, constitution, intelligence, wisdom, charisma][ability as usize]
    }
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
}

/// What a person does with a turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub action: TurnAction,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TurnAction {
    Attacks,
    Power(Arc<str>),
}

impl Order {
    pub fn fields() -> Vec<Field> {
        vec![field(
            "action",
            Shape::Choice(vec![
                variant("Attacks", None),
                variant("Power", Shape::Ref("powers".into())),
            ]),
        )]
    }
}

pub fn hit_points() -> Shape {
    whole(1, 10_000)
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        let bonus = |key| field(key, whole(-20, 40));
        let kinds = |key| field(key, list_of(choice::<DamageKind>(), 13)).group("defenses");
        let part = || {
            vec![
                field("damage", Shape::Dice).required("1d6"),
                field("kind", choice::<DamageKind>()).required("Slashing"),
            ]
        };
        let more = || {
            vec![
                field("extra", list_of(record("Extra", part()), MOST_PARTS - 1)),
                field("magical", flag()),
            ]
        };
        let named = field("name", name()).required("");
        let attack = vec![
            named.clone(),
            field("count", whole(1, MOST_REPEATS as i32)),
            bonus("bonus").required(4),
        ];
        let power = vec![
            named,
            field("save", choice::<AbilityScore>()).required("Dexterity"),
            field("dc", whole(1, 40)).required(13),
        ];
        let limits = vec![
            field("on_save", choice::<OnSave>()),
            field("uses", optional(whole(1, 20))),
            field("recharge", optional(whole(2, 6))),
            field("area", flag()),
        ];
        let saves = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
            .map(bonus);
        vec![
            field("hit_points", hit_points()).required(30).group("stats"),
            field("armor_class", whole(0, 40)).required(12).group("stats"),
            bonus("initiative").group("stats"),
            field("attack_roll", choice::<RollMode>()).group("stats"),
            field("regeneration", whole(0, 1000)).group("stats"),
            field("start_hit_points", optional(hit_points())).up_to("hit_points").group("stats"),
            field("attacks", list_of(record("Attack", [attack, part(), more()].concat()), 12)),
            field(
                "powers",
                list_of(record("Power", [power, part(), limits, more()].concat()), MOST_POWERS),
            ),
            field("saves", record("Saves", saves)),
            kinds("resistances"),
            kinds("vulnerabilities"),
            kinds("immunities"),
            field("nonmagical_weapons", choice::<WeaponDefense>()).group("defenses"),
            field("magic_resistance", flag()).group("defenses"),
            field("legendary_resistance", whole(0, 10)).group("defenses"),
            field("challenge_rating", optional(real(0.0, 30.0, 1.0))).group("rating"),
            field("proficient_saves", whole(0, 6)).group("rating"),
            field("damage_adjustment", real(-1000.0, 1000.0, 1.0)).group("rating"),
            field("attack_adjustment", real(-20.0, 20.0, 1.0)).group("rating"),
        ]
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = repeated_names("powers", self.powers.iter().map(|power| &*power.name));
        let both = self
            .powers
            .iter()
            .enumerate()
            .filter(|(_, power)| power.uses.is_some() && power.recharge.is_some());
        problems.extend(both.map(|(index, _)| {
            Problem::at(&format!("powers.{index}.recharge"), msg!("problem-uses-and-recharge"))
        }));
        problems
    }
}
