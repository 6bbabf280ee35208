//! Perks, items and weapons, as the catalogs of Fallout 3 and New Vegas list them.

use serde::Deserialize;

use crate::form::{Field, Shape, choice, field, percent, real, record, whole};
use crate::message::{Message, msg, term};
use crate::rules::fallout::catalog::Catalog;

#[derive(Deserialize)]
#[serde(bound = "'de: 'static")]
pub struct Gear {
    pub weapons: Catalog<Weapon>,
    pub armor: Catalog<Armor>,
    pub headgear: Catalog<Bonus>,
    pub perks: Catalog<Bonus>,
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
    Firearm,
    Laser,
    Plasma,
    /// Unarmed too.
    HandToHand,
}

/// Which of a weapon's figures are ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum HouseFigure {
    Damage,
    Multiplier,
    Ap,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Weapon {
    pub class: WeaponClass,
    pub damage: i32,
    pub critical_damage: i32,
    pub multiplier: f64,
    pub ap: i32,
    pub house: Vec<HouseFigure>,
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
pub enum ArmorWeight {
    /// No armor counts as light.
    #[default]
    Light,
    Heavier,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Armor {
    pub dr: i32,
    pub dt: i32,
    pub weight: ArmorWeight,
    pub bonus: Option<Bonus>,
    /// Whether DR and DT are ours.
    pub house: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Bonus {
    pub effect: BonusEffect,
    pub needs: Need,
    /// How many times more than once it may be taken.
    pub extra_ranks: usize,
    /// Whether its group is our reading.
    pub reading: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum BonusEffect {
    #[default]
    Nothing,
    Luck(f64),
    /// Added before the weapon's multiplier.
    Standing(f64),
    /// Added after it.
    Conditional(f64),
    /// Conditional, or a factor on the total, as the settings say.
    Ninja(f64),
    /// Conditional, by as much as the settings say.
    CertifiedTech,
    CriticalDamage(f64),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub enum Need {
    #[default]
    Nothing,
    Melee,
    Laser,
    LaserOrPlasma,
    LightArmor,
    Robot,
    Perk(String),
}

impl Need {
    pub fn message(&self, gear: &Gear) -> Message {
        match self {
            Need::Nothing => msg!("need-nothing"),
            Need::Melee => msg!("need-melee"),
            Need::Laser => msg!("need-laser"),
            Need::LaserOrPlasma => msg!("need-energy"),
            Need::LightArmor => msg!("need-light-armor"),
            Need::Robot => msg!("need-robot"),
            Need::Perk(perk) => msg!("need-perk", perk = gear.perks.named(perk).name()),
        }
    }
}

impl Gear {
    fn about(&self, bonus: &Bonus) -> Message {
        let effect = match bonus.effect {
            BonusEffect::Nothing => msg!("effect-nothing"),
            BonusEffect::Luck(points) => msg!("effect-luck", points),
            BonusEffect::Standing(points) => msg!("effect-standing", points),
            BonusEffect::Conditional(points) | BonusEffect::Ninja(points) => {
                msg!("effect-conditional", points)
            }
            BonusEffect::CertifiedTech => msg!("effect-tech"),
            BonusEffect::CriticalDamage(factor) => msg!("effect-critical-damage", factor),
        };
        msg!(
            "about-bonus",
            effect,
            always = bonus.needs == Need::Nothing,
            need = bonus.needs.message(self)
        )
    }

    pub fn bonus_shape(&self, catalog: &Catalog<Bonus>) -> Shape {
        catalog.shape(|bonus| self.about(bonus), None)
    }

    pub fn weapon_shape(&self) -> Shape {
        let custom = [
            field("class", choice::<WeaponClass>()),
            field("damage", whole(0, 2000)).required(20),
            field("critical_damage", whole(0, 2000)).required(20),
            multiplier_field(),
            field("ap", whole(5, 200)).required(25),
        ];
        let about = |it: &Weapon| {
            msg!(
                "about-weapon",
                damage = it.damage,
                critical = it.critical_damage,
                multiplier = it.multiplier,
                ap = it.ap,
                class = term(it.class),
                house = !it.house.is_empty()
            )
        };
        self.weapons.shape(about, Some(record("Custom", custom)))
    }

    /// Only New Vegas has DT, and cares for weight.
    pub fn armor_shape(&self, has_dt: bool) -> Shape {
        let mut custom = vec![field("dr", percent(whole(0, 100)))];
        if has_dt {
            custom.extend([field("dt", whole(0, 200)), field("weight", choice::<ArmorWeight>())]);
        }
        let about = |it: &Armor| {
            let bonus = self.about(&it.bonus.clone().unwrap_or_default());
            msg!(
                "about-armor",
                has_dt,
                dt = it.dt,
                dr = it.dr,
                weight = term(it.weight),
                house = it.house,
                helps = it.bonus.is_some(),
                bonus
            )
        };
        self.armor.shape(about, Some(record("Custom", custom)))
    }
}

pub fn multiplier_field() -> Field {
    field("multiplier", real(0.0, 100.0, 0.25)).or(1)
}

/// The bonuses that apply, summed by group.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bonuses {
    pub luck: f64,
    pub standing: f64,
    pub conditional: f64,
    /// Multiplies the whole chance.
    pub factor: Option<f64>,
    pub critical_damage: Option<f64>,
}

/// An effect, once the settings have had their say.
pub enum AppliedBonus {
    Luck(f64),
    Standing(f64),
    Conditional(f64),
    Factor(f64),
    CriticalDamage(f64),
}

impl From<BonusEffect> for AppliedBonus {
    fn from(effect: BonusEffect) -> AppliedBonus {
        match effect {
            BonusEffect::Luck(points) => AppliedBonus::Luck(points),
            BonusEffect::Standing(points) => AppliedBonus::Standing(points),
            BonusEffect::Conditional(points) | BonusEffect::Ninja(points) => {
                AppliedBonus::Conditional(points)
            }
            BonusEffect::CriticalDamage(factor) => AppliedBonus::CriticalDamage(factor),
            BonusEffect::Nothing | BonusEffect::CertifiedTech => AppliedBonus::Conditional(0.0),
        }
    }
}
