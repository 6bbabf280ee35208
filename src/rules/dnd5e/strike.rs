//! One attack, power or spell on one creature, in the terms that they all share.

use super::actions::{Affliction, Attack, DamageDice, Follows, Power, Rider};
use super::fighter::Fighter;
use super::spells::{Cast, Spell, SpellEffect, SpellLimit};
use super::terms::{AbilityScore, Condition, OnSave};
use crate::form::DiceSum;
use crate::message::Arg;

#[derive(Clone, Debug)]
pub struct Strike {
    pub name: Arg,
    pub roll: Roll,
    pub parts: Vec<DamageDice>,
    /// It comes of an entry of `attacks`, and not of a power or a spell.
    pub is_weapon: bool,
    pub magical: bool,
    pub area: bool,
    pub effect: Option<Effect>,
    pub rider: Option<Box<Strike>>,
    pub follows: Follows,
    pub limit: Option<SpellLimit>,
}

#[derive(Clone, Debug)]
pub enum Roll {
    Attack(AttackRoll),
    Save(Save, OnSave),
    Outright,
}

#[derive(Clone, Debug)]
pub struct AttackRoll {
    pub bonus: i32,
    pub critical_from: i32,
    pub critical_dice: DiceSum,
    pub ranged: bool,
    pub finesse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Save {
    pub ability: AbilityScore,
    pub dc: i32,
    pub magical: bool,
}

/// A condition that a strike inflicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub condition: Condition,
    /// Of the target's.
    pub turns: Option<u8>,
    /// It is tried at the end of each of the target's turns.
    pub ended_by: Option<Save>,
    pub by_concentration: bool,
}

impl Affliction {
    fn effect(self, save: Save) -> Option<Effect> {
        Some(Effect {
            condition: self.condition?,
            turns: self.turns,
            ended_by: self.save_ends.then_some(save),
            by_concentration: false,
        })
    }
}

impl Strike {
    fn new(name: Arg, roll: Roll, parts: Vec<DamageDice>, magical: bool) -> Strike {
        Strike {
            name,
            roll,
            parts,
            is_weapon: false,
            magical,
            area: false,
            effect: None,
            rider: None,
            follows: Follows::Always,
            limit: None,
        }
    }

    pub fn of_attack(attack: &Attack) -> Strike {
        let Attack { bonus, critical_from, ranged, finesse, follows, ref name, ref damage, .. } =
            *attack;
        let roll = AttackRoll {
            bonus,
            critical_from,
            critical_dice: attack.critical_dice.clone(),
            ranged,
            finesse,
        };
        Strike {
            is_weapon: true,
            rider: attack.rider.as_ref().map(|rider| Strike::of_rider(name.into(), rider).into()),
            follows,
            ..Strike::new(name.into(), Roll::Attack(roll), damage.parts(), damage.magical)
        }
    }

    fn of_rider(name: Arg, rider: &Rider) -> Strike {
        let save = Save { ability: rider.save, dc: rider.dc, magical: rider.magical };
        let roll = if rider.automatic { Roll::Outright } else { Roll::Save(save, rider.on_save) };
        let parts = Vec::from_iter(Some(rider.damage.clone()).filter(|it| !it.damage.is_nothing()));
        Strike {
            effect: rider.affliction.effect(save),
            ..Strike::new(name, roll, parts, rider.magical)
        }
    }

    pub fn of_power(power: &Power) -> Strike {
        let save = Save { ability: power.save, dc: power.dc, magical: power.damage.magical };
        let (effect, mut parts) = (power.affliction.effect(save), power.damage.parts());
        parts.retain(|part| effect.is_none() || !part.damage.is_nothing());
        let roll = Roll::Save(save, power.on_save);
        Strike {
            area: power.area,
            effect,
            ..Strike::new((&power.name).into(), roll, parts, save.magical)
        }
    }

    pub fn of_spell(spell: &Spell, caster: &Fighter, cast: Cast) -> Strike {
        let save = |ability| Save { ability, dc: caster.spell_dc, magical: true };
        let attack = |ranged| {
            Roll::Attack(AttackRoll {
                bonus: caster.spell_attack,
                critical_from: 20,
                critical_dice: DiceSum::default(),
                ranged,
                finesse: false,
            })
        };
        let roll = match spell.does {
            SpellEffect::MeleeAttack => attack(false),
            SpellEffect::RangedAttack => attack(true),
            SpellEffect::Save(ability, on_save) => Roll::Save(save(ability), on_save),
            _ => Roll::Outright,
        };
        let effect = spell.condition.map(|condition| Effect {
            condition,
            turns: spell.turns,
            ended_by: spell.ended_by.map(save),
            by_concentration: spell.concentration,
        });
        Strike {
            area: spell.area,
            effect,
            limit: spell.limit,
            ..Strike::new(spell.term(), roll, spell.parts(cast), true)
        }
    }

    /// Its own, or else its rider's.
    pub fn any_effect(&self) -> Option<Effect> {
        self.effect.or(self.rider.as_ref().and_then(|rider| rider.effect))
    }

    /// Its mean damage to one target, if it hits and every save fails.
    pub fn full_damage(&self) -> f64 {
        if let Some(SpellLimit::KillsUpTo(most)) = self.limit {
            return most.into();
        }
        let own = self.parts.iter().fold(0.0, |sum, part| sum + part.damage.mean().max(0.0));
        own + self.rider.as_ref().map_or(0.0, |rider| rider.full_damage())
    }
}
