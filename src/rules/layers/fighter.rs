//! A fighter of the `layers` duel, as its loadout describes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::gear::{self, ByKind, Delivery, Layer};
use super::zone::Zone;
use crate::form::{
    Field, Shape, choice, field, flag, name, optional, percent, real, record, whole,
};
use crate::message::msg;

#[derive(Clone, Debug, Deserialize)]
pub struct Fighter {
    pub health: i32,
    pub start_health: Option<i32>,
    pub evasion: i32,
    pub talent: f64,
    pub good_strike: bool,
    pub good_shot: bool,
    #[serde(flatten)]
    pub criticals: CriticalBonuses,
    pub attacks: Vec<Attack>,
    pub armor: Vec<Layer>,
    pub resistances: ByKind,
    pub aim: Option<Zone>,
    pub tactic: Tactic,
}

/// Percentage points added to the shares of successes and of failures that are critical.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CriticalBonuses {
    pub critical_success: f64,
    pub critical_failure: f64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Attack {
    pub name: Arc<str>,
    pub style: AttackStyle,
    pub skill: i32,
    #[serde(flatten)]
    pub delivery: Delivery,
    #[serde(flatten)]
    pub criticals: CriticalBonuses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum AttackStyle {
    Melee,
    Ranged,
    Spell,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum Tactic {
    First,
    Random,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub attack: Arc<str>,
    pub aim: Option<Zone>,
}

impl Order {
    pub fn fields() -> Vec<Field> {
        vec![
            field("attack", Shape::Ref("attacks".into())),
            field("aim", optional(choice::<Zone>())),
        ]
    }
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        let criticals = || {
            ["critical_success", "critical_failure"]
                .map(|key| field(key, percent(real(-100.0, 100.0, 1.0))))
        };
        let mut attack = vec![
            field("name", name()).required(""),
            field("style", choice::<AttackStyle>()),
            field("skill", whole(0, 200)).required(60),
        ];
        attack.extend(gear::delivery_fields("Slash").into_iter().chain(criticals()));
        let mut stats = vec![
            field("health", whole(1, 1_000_000)).required(100),
            field("evasion", whole(0, 200)),
            field("talent", real(0.0, 10.0, 0.5)),
            field("good_strike", flag()),
            field("good_shot", flag()),
        ];
        stats.extend(criticals());
        stats.push(field("start_health", optional(whole(1, 1_000_000))).up_to("health"));
        let attacks = Shape::List { item: record("Move", attack).into(), min: 1, max: 6 };
        let rest = [
            Field { required: true, ..field("attacks", attacks).gear() },
            gear::armor_field([]),
            gear::resistances_field(),
            field("aim", optional(choice::<Zone>())),
            field("tactic", choice::<Tactic>().about("Random", msg!("about-any-attack"))),
        ];
        stats.into_iter().map(|stat| stat.group("stats")).chain(rest).collect()
    }
}
