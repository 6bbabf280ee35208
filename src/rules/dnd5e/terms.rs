//! The game's own words: kinds of damage, abilities and conditions.

use serde::Deserialize;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::VariantNames, strum::IntoStaticStr,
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
    pub const PHYSICAL: [DamageKind; 3] =
        [DamageKind::Bludgeoning, DamageKind::Piercing, DamageKind::Slashing];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum RollMode {
    Normal,
    Advantage,
    Disadvantage,
}

impl RollMode {
    pub const ALL: [RollMode; 3] = [RollMode::Normal, RollMode::Advantage, RollMode::Disadvantage];

    /// The two cancel, however many causes each has.
    #[inline]
    pub fn of(advantage: bool, disadvantage: bool) -> RollMode {
        match (advantage, disadvantage) {
            (true, false) => RollMode::Advantage,
            (false, true) => RollMode::Disadvantage,
            _ => RollMode::Normal,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantNames)]
pub enum WeaponDefense {
    Normal,
    Resistant,
    Immune,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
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

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum Condition {
    Prone,
    Poisoned,
    Frightened,
    Blinded,
    Restrained,
    Stunned,
    Paralyzed,
}

impl Condition {
    /// The creature cannot act, and fails Strength and Dexterity saves.
    #[inline]
    pub fn incapacitates(self) -> bool {
        matches!(self, Condition::Stunned | Condition::Paralyzed)
    }

    /// The creature attacks with disadvantage.
    #[inline]
    pub fn hampers(self) -> bool {
        !self.incapacitates()
    }

    /// Attacks on the creature have advantage, from any distance.
    #[inline]
    pub fn exposes(self) -> bool {
        self.incapacitates() || matches!(self, Condition::Blinded | Condition::Restrained)
    }
}
