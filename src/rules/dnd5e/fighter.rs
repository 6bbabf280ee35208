//! A fifth-edition creature, as its loadout describes it.

use std::sync::Arc;

use serde::Deserialize;

use super::actions::{Attack, Heal, OnceATurn, Power, bonus, legendary_cost};
use super::spells::{Casting, Spell};
use super::terms::{AbilityScore, Condition, DamageKind, RollMode, WeaponDefense};
use crate::form::{
    Field, Problem, Shape, choice, field, flag, list_of, name, optional, real, record, whole,
};
use crate::message::{Id, Message, msg};
use crate::rules::repeated_names;

pub const MOST_POWERS: usize = 8;
pub const MOST_HEALS: usize = 4;
pub const MOST_SPELLS: usize = 30;
pub const SLOT_LEVELS: usize = 9;
pub const MOST_NOT_PLAYED: usize = 100;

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
    nonmagical_weapons: WeaponDefense,
    nonmagical_resistances: Vec<DamageKind>,
    nonmagical_immunities: Vec<DamageKind>,
    pub condition_immunities: Vec<Condition>,
    pub magic_resistance: bool,
    pub legendary_resistance: u8,
    pub evasion: bool,
    pub uncanny_dodge: bool,
    pub death_saves: bool,
    pub humanoid: bool,
    pub pack_tactics: bool,
    pub undead_fortitude: bool,
    pub regeneration_stopped_by: Vec<DamageKind>,
    pub once_a_turn: Option<OnceATurn>,
    pub extra_actions: u8,
    pub legendary_actions: u8,
    pub heals: Vec<Heal>,
    /// Cantrips, and spells that take slots.
    pub spells: Vec<Id>,
    /// Spells that take no slot, each with its uses unless it is cast at will.
    pub innate_spells: Vec<(Id, Option<u8>)>,
    pub spell_slots: Vec<u8>,
    pub caster_level: u8,
    pub spell_attack: i32,
    pub spell_dc: i32,
    pub spell_modifier: i32,
    pub disciple_of_life: bool,
    pub legendary_cantrip_cost: Option<u8>,
    pub legendary_spell_cost: Option<u8>,
    pub challenge_rating: Option<f64>,
    pub level: Option<usize>,
    pub proficient_saves: i32,
    pub damage_adjustment: f64,
    pub attack_adjustment: f64,
    not_played: Vec<Arc<str>>,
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

pub fn hit_points() -> Shape {
    whole(1, 10_000)
}

fn kinds(key: &'static str) -> Field {
    field(key, list_of(choice::<DamageKind>(), 13))
}

fn grouped<const N: usize>(group: &str, fields: [Field; N]) -> Vec<Field> {
    fields.map(|field| field.group(group)).into()
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        let stats = grouped(
            "stats",
            [
                field("hit_points", hit_points()).required(30),
                field("armor_class", whole(0, 40)).required(12),
                bonus("initiative"),
                field("attack_roll", choice::<RollMode>()),
                field("regeneration", whole(0, 1000)),
                field("start_hit_points", optional(hit_points())).up_to("hit_points"),
            ],
        );
        let saves = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
        let lists = vec![
            field("attacks", list_of(Attack::shape(), 12)).gear(),
            field("powers", list_of(Power::shape(), MOST_POWERS)),
            field("saves", record("Saves", saves.map(bonus))),
        ];
        let rating = grouped(
            "rating",
            [
                field("challenge_rating", optional(real(0.0, 30.0, 1.0))),
                field("level", optional(whole(1, 20))),
                field("proficient_saves", whole(0, 6)),
                field("damage_adjustment", real(-1000.0, 1000.0, 1.0)),
                field("attack_adjustment", real(-20.0, 20.0, 1.0)),
            ],
        );
        let niche = trait_fields().into_iter().chain(spell_fields()).map(Field::niche);
        let not_played = vec![field("not_played", list_of(name(), MOST_NOT_PLAYED))];
        [stats, lists, defense_fields(), niche.collect(), rating, not_played].concat()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = repeated_names("powers", self.powers.iter().map(|power| &*power.name));
        problems.extend(repeated_names("heals", self.heals.iter().map(|heal| &*heal.name)));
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

    /// How it takes this kind of damage from a weapon that is not magical.
    pub fn against_plain_weapons(&self, kind: DamageKind) -> WeaponDefense {
        let by_kind = match kind {
            _ if self.nonmagical_immunities.contains(&kind) => WeaponDefense::Immune,
            _ if self.nonmagical_resistances.contains(&kind) => WeaponDefense::Resistant,
            _ => WeaponDefense::Normal,
        };
        if DamageKind::PHYSICAL.contains(&kind) {
            by_kind.max(self.nonmagical_weapons)
        } else {
            by_kind
        }
    }

    pub fn unplayed(&self) -> Vec<Message> {
        let named = self.not_played.iter().map(|name| Message::literal(name));
        let known = self.spells.iter().chain(self.innate_spells.iter().map(|(name, _)| name));
        let has_slot = |spell: &Spell| {
            spell.level == 0
                || self
                    .spell_slots
                    .iter()
                    .skip(usize::from(spell.level) - 1)
                    .any(|&slots| slots > 0)
        };
        let is_innate =
            |spell: &Spell| self.innate_spells.iter().any(|(name, _)| *name == spell.name);
        let lack = |spell: &Spell| match spell.casting {
            _ if !has_slot(spell) && !is_innate(spell) => {
                Some(msg!("unplayed-no-slot", spell = spell.term()))
            }
            Casting::Beforehand => None,
            _ => spell.is_simplified.then(|| msg!("unplayed-in-part", spell = spell.term())),
        };
        named.chain(known.filter_map(|name| lack(Spell::named(name)?))).collect()
    }
}

fn defense_fields() -> Vec<Field> {
    grouped(
        "defenses",
        [
            kinds("resistances"),
            kinds("vulnerabilities"),
            kinds("immunities"),
            field("nonmagical_weapons", choice::<WeaponDefense>()),
            kinds("nonmagical_resistances"),
            kinds("nonmagical_immunities"),
            field("condition_immunities", list_of(choice::<Condition>(), 7)),
            field("magic_resistance", flag()),
            field("legendary_resistance", whole(0, 10)),
            field("evasion", flag()),
            field("uncanny_dodge", flag()),
        ],
    )
}

fn trait_fields() -> Vec<Field> {
    grouped(
        "features",
        [
            field("death_saves", flag()),
            field("humanoid", flag()),
            field("pack_tactics", flag()),
            field("undead_fortitude", flag()),
            kinds("regeneration_stopped_by"),
            field("once_a_turn", optional(OnceATurn::shape())),
            field("extra_actions", whole(0, 10)),
            field("legendary_actions", whole(0, 5)),
            field("heals", list_of(Heal::shape(), MOST_HEALS)),
        ],
    )
}

fn spell_fields() -> Vec<Field> {
    grouped(
        "spells",
        [
            field("spells", list_of(Spell::choice(), MOST_SPELLS)),
            field("spell_slots", list_of(whole(0, 9), SLOT_LEVELS)),
            field("innate_spells", Spell::map_of(optional(whole(1, 20)))),
            field("caster_level", whole(1, 20)),
            bonus("spell_attack").or(5),
            field("spell_dc", whole(1, 40)).or(13),
            bonus("spell_modifier").or(3),
            field("disciple_of_life", flag()),
            legendary_cost("legendary_cantrip_cost"),
            legendary_cost("legendary_spell_cost"),
        ],
    )
}
