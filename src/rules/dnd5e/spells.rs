//! The catalog of spells. Their figures are in `assets/catalogs/spells.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::actions::DamageDice;
use super::terms::{AbilityScore, Condition, DamageKind, OnSave};
use crate::form::{DiceSum, Shape, Variant, variant};
use crate::message::{Arg, Id, LazyMessage, Message, list, msg, term};

static ALL: LazyLock<Vec<Spell>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/catalogs/spells.ron"))
        .expect("the catalog is valid")
});

/// The build script lists them, so that fighters with no spells need not read the catalog.
const NAMES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/spell_names.rs"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: Id,
    /// A cantrip's is 0.
    pub level: u8,
    pub does: SpellEffect,
    #[serde(default)]
    pub casting: Casting,
    #[serde(default)]
    damage: Vec<(DiceSum, DamageKind)>,
    /// What each slot level above its own adds to its first dice.
    #[serde(default)]
    per_slot: DiceSum,
    /// It takes two slot levels to add them.
    #[serde(default)]
    by_two_slots: bool,
    #[serde(default)]
    adds_modifier: bool,
    /// Rays or darts. With a higher slot or level it has more of them, in place of more dice.
    rays: Option<u8>,
    #[serde(default)]
    pub area: bool,
    pub condition: Option<Condition>,
    pub turns: Option<u8>,
    /// The save that ends the condition, at the end of a turn.
    pub ended_by: Option<AbilityScore>,
    #[serde(default)]
    pub concentration: bool,
    /// What it takes to use it again in each later turn, if it lasts.
    pub again: Option<Casting>,
    pub limit: Option<SpellLimit>,
    /// It has further effects, which are not played.
    #[serde(default)]
    pub is_simplified: bool,
}

#[derive(Clone, Debug, Deserialize, strum::IntoStaticStr)]
pub enum SpellEffect {
    MeleeAttack,
    RangedAttack,
    Save(AbilityScore, OnSave),
    Outright,
    Heals(DiceSum),
    /// By so much.
    RaisesArmor(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Casting {
    #[default]
    Action,
    BonusAction,
    Reaction,
    Free,
    /// It lasts for hours, so it has been cast before the fight.
    Beforehand,
}

/// What sets one spell apart from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum SpellLimit {
    HumanoidsOnly,
    StoppedByShield,
    LeavesOneHitPoint,
    /// It works on a target with at most so many hit points.
    UpTo(i32),
    /// Likewise, and it kills.
    KillsUpTo(i32),
}

/// Who casts a spell, and how.
#[derive(Clone, Copy)]
pub struct Cast {
    pub slot: u8,
    pub caster_level: u8,
    pub modifier: i32,
}

impl Spell {
    pub fn all() -> &'static [Spell] {
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Spell> {
        ALL.iter().find(|spell| spell.name == name)
    }

    pub fn deals_damage(&self) -> bool {
        !self.damage.is_empty()
    }

    pub fn term(&self) -> Arg {
        Arg::Term(self.name.clone())
    }

    pub(super) fn choice() -> Shape {
        let each = |(place, name): (usize, &&'static str)| Variant {
            about: Some(LazyMessage::new(move || ALL[place].figures())),
            ..variant(*name, None)
        };
        Shape::Choice(NAMES.iter().enumerate().map(each).collect())
    }

    pub(super) fn map_of(value: Shape) -> Shape {
        Shape::Map { keys: NAMES.iter().map(|&name| name.into()).collect(), value: value.into() }
    }

    /// How many times it has grown: a cantrip at the caster's levels 5, 11 and 17.
    fn growth(&self, cast: Cast) -> u8 {
        match self.level {
            0 => [5, 11, 17].partition_point(|&level| level <= cast.caster_level) as u8,
            level => (cast.slot - level) / (1 + u8::from(self.by_two_slots)),
        }
    }

    pub(super) fn rays(&self, cast: Cast) -> u8 {
        self.rays.map_or(1, |rays| rays + self.growth(cast))
    }

    pub(super) fn grown(&self, dice: &DiceSum, cast: Cast) -> DiceSum {
        let (mut grown, more) = (dice.clone(), if self.level == 0 { dice } else { &self.per_slot });
        (0..self.growth(cast)).filter(|_| self.rays.is_none()).for_each(|_| grown.merge(more));
        grown.flat += if self.adds_modifier { cast.modifier } else { 0 };
        grown
    }

    pub(super) fn parts(&self, cast: Cast) -> Vec<DamageDice> {
        let part = |(index, (dice, kind)): (usize, &(DiceSum, DamageKind))| DamageDice {
            damage: if index == 0 { self.grown(dice, cast) } else { dice.clone() },
            kind: *kind,
        };
        self.damage.iter().enumerate().map(part).collect()
    }

    fn figures(&self) -> Message {
        let damage = self.damage.iter().map(|(dice, kind)| {
            msg!(
                "spell-damage",
                rays = i32::from(self.rays.unwrap_or(1)),
                dice = dice.to_string(),
                kind = term(*kind)
            )
        });
        let how = match &self.does {
            SpellEffect::Save(ability, _) => msg!("spell-save", ability = term(*ability)),
            SpellEffect::Heals(dice) => msg!("spell-heals", dice = dice.to_string()),
            &SpellEffect::RaisesArmor(armor) => msg!("spell-armor", armor),
            other => msg!("spell-hits", how = <&str>::from(other)),
        };
        let mut facts = Vec::from_iter([how].into_iter().chain(damage).map(Arg::from));
        facts.extend(self.condition.map(term));
        facts.extend(self.area.then(|| msg!("spell-area").into()));
        facts.extend(self.concentration.then(|| msg!("spell-concentration").into()));
        msg!("spell-figures", level = i32::from(self.level), facts = list(facts))
    }
}
