//! Weapons, armor and the table of criticals, from `assets/catalogs/fallout_classic.ron`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::form::{Shape, choice, field, flag, percent, record, whole};
use crate::message::{msg, term};
use crate::rules::fallout::catalog::{Catalog, parse};

pub static GEAR: LazyLock<Gear> =
    LazyLock::new(|| parse(include_str!("../../../../assets/catalogs/fallout_classic.ron")));

#[derive(Deserialize)]
#[serde(bound = "'de: 'static")]
pub struct Gear {
    pub weapons: Catalog<Weapon>,
    pub armor: Catalog<Armor>,
    criticals: CriticalTables,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum WeaponClass {
    #[default]
    Pistol,
    Gun,
    LongRangeGun,
    OneHanded,
    TwoHanded,
}

impl WeaponClass {
    pub fn is_melee(self) -> bool {
        matches!(self, WeaponClass::OneHanded | WeaponClass::TwoHanded)
    }
}

/// A weapon with its ammunition.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct Weapon {
    pub class: WeaponClass,
    pub min_damage: i32,
    pub max_damage: i32,
    pub ap: i32,
    pub min_strength: i32,
    pub ammo_ac: i32,
    pub ammo_dr: i32,
    pub ammo_multiplier: i32,
    pub ammo_divisor: i32,
    /// Whether it has the games' bonus to hit.
    pub accurate: bool,
    /// No crippled arm stops an attack without a weapon.
    pub unarmed: bool,
    /// Whether the figures are ours.
    pub house: bool,
}

impl Default for Weapon {
    fn default() -> Weapon {
        Weapon {
            class: WeaponClass::Pistol,
            min_damage: 0,
            max_damage: 0,
            ap: 1,
            min_strength: 1,
            ammo_ac: 0,
            ammo_dr: 0,
            ammo_multiplier: 1,
            ammo_divisor: 1,
            accurate: false,
            unarmed: false,
            house: false,
        }
    }
}

impl Weapon {
    pub fn hands(&self) -> usize {
        match self.class {
            _ if self.unarmed => 0,
            WeaponClass::Pistol | WeaponClass::OneHanded => 1,
            _ => 2,
        }
    }

    pub fn without_ammo(self) -> Weapon {
        Weapon { ammo_ac: 0, ammo_dr: 0, ammo_multiplier: 1, ammo_divisor: 1, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Armor {
    pub ac: i32,
    pub dt: i32,
    pub dr: i32,
    pub strength_bonus: i32,
}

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
    Torso,
    Legs,
    RightArm,
    LeftArm,
    Groin,
    Head,
    Eyes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
pub enum CriticalEffect {
    Bypass,
    LoseTurn,
    KnockDown,
    KnockOut,
    Cripple,
    Blind,
    Dead,
}

#[derive(Clone, Copy, Debug, Deserialize, strum::IntoStaticStr)]
pub enum Stat {
    Endurance,
    Luck,
}

/// M, the sure effects, and an effect that befalls if a d10 beats a stat plus a modifier.
#[derive(Debug, Deserialize)]
pub struct Critical(pub i32, pub Vec<CriticalEffect>, pub Option<(Stat, i32, CriticalEffect)>);

#[derive(Deserialize)]
struct CriticalTables {
    head: [Critical; 6],
    eyes: [Critical; 6],
    torso: [Critical; 6],
    arm: [Critical; 6],
    leg: [Critical; 6],
    groin: [Critical; 6],
}

impl Gear {
    pub fn criticals(&self, zone: Zone) -> &[Critical; 6] {
        let table = &self.criticals;
        match zone {
            Zone::Torso => &table.torso,
            Zone::Legs => &table.leg,
            Zone::RightArm | Zone::LeftArm => &table.arm,
            Zone::Groin => &table.groin,
            Zone::Head => &table.head,
            Zone::Eyes => &table.eyes,
        }
    }

    pub fn weapon_shape(&self) -> Shape {
        let custom = [
            field("class", choice::<WeaponClass>()),
            field("min_damage", whole(0, 500)).required(5).up_to("max_damage"),
            field("max_damage", whole(0, 500)).required(12),
            field("ap", whole(1, 10)).required(5),
            field("min_strength", whole(1, 10)),
            field("ammo_ac", whole(-100, 100)),
            field("ammo_dr", percent(whole(-100, 100))),
            field("ammo_multiplier", whole(1, 10)),
            field("ammo_divisor", whole(1, 10)),
            field("accurate", flag()),
        ];
        let about = |it: &Weapon| {
            msg!(
                "about-classic-weapon",
                class = term(it.class),
                min = it.min_damage,
                max = it.max_damage,
                ap = it.ap,
                strength = it.min_strength,
                accurate = it.accurate,
                house = it.house
            )
        };
        self.weapons.shape(about, Some(record("Custom", custom)))
    }

    pub fn armor_shape(&self) -> Shape {
        let custom = [
            field("ac", whole(0, 100)),
            field("dt", whole(0, 100)),
            field("dr", percent(whole(0, 100))),
            field("strength_bonus", whole(0, 9)),
        ];
        self.armor.shape(
            |it| {
                msg!(
                    "about-classic-armor",
                    ac = it.ac,
                    dt = it.dt,
                    dr = it.dr,
                    strength = it.strength_bonus
                )
            },
            Some(record("Custom", custom)),
        )
    }
}
