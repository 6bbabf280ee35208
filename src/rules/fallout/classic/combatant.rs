//! Fighters with their gear looked up.

use strum::VariantNames;

use super::attack::CriticalInputs;
use super::fighter::Fighter;
use super::gear::{Armor, GEAR, Weapon, Zone};
use super::settings::Settings;
use crate::actor::{BySide, Targeting};
use crate::engine::{Memo, Pairs, Silent, Trace, explain, tell};
use crate::formula::Failure;
use crate::rules::fallout::catalog::ChosenGear;

const MOST_STRENGTH: i32 = 10;

pub struct Classic {
    pub pairs: Pairs<Combatant>,
    pub targeting: BySide<Targeting>,
}

impl Classic {
    /// For the constants, which everyone shares.
    #[inline]
    pub fn settings(&self) -> &Settings {
        &self.pairs.any().rules
    }
}

pub struct Combatant {
    pub rules: Settings,
    pub fighter: Fighter,
    pub weapon: ChosenGear<Weapon>,
    pub armor: Armor,
    pub hit_points: i32,
    pub action_points: u8,
    /// The least and the most that the weapon rolls.
    pub damage_rolls: (i32, i32),
    /// By the target's unspent AP, the aim, being blind, and the target's being down.
    pub hit_chances: Memo,
    /// By the roll, the multiplier, and whether armor is bypassed.
    pub damage: Memo,
}

/// No aim, and each zone.
const AIMS: usize = Zone::VARIANTS.len() + 1;
/// More than any multiplier in the table of criticals.
const MULTIPLIERS: usize = 9;

impl Combatant {
    pub fn new(rules: Settings, fighter: Fighter) -> Result<Combatant, Failure> {
        let mut ready = Combatant {
            weapon: GEAR.weapons.pick(&fighter.weapon),
            armor: GEAR.armor.pick(&fighter.armor).item,
            hit_points: fighter.hit_points(&rules, &mut Silent)?,
            action_points: fighter.action_points(&rules, &mut Silent)? as u8,
            damage_rolls: (0, 0),
            hit_chances: Memo::new((usize::from(u8::MAX) + 1) * AIMS * 4),
            damage: Memo::new(0),
            rules,
            fighter,
        };
        let (min, max) = ready.damage_range(&mut Silent)?;
        (ready.damage_rolls, ready.damage) =
            ((min, max), Memo::new((max - min + 1) as usize * MULTIPLIERS * 2));
        Ok(ready)
    }

    #[inline]
    pub fn place_of_hit(target_ap: u8, aim: Option<Zone>, blind: bool, prone: bool) -> usize {
        let aim = aim.map_or(0, |zone| zone as usize + 1);
        (usize::from(target_ap) * AIMS + aim) * 4 + 2 * usize::from(blind) + usize::from(prone)
    }

    #[inline]
    pub fn place_of_wound(&self, roll: i32, m: i32, bypassed: bool) -> usize {
        ((roll - self.damage_rolls.0) as usize * MULTIPLIERS + m as usize) * 2
            + usize::from(bypassed)
    }

    /// In AP.
    #[inline]
    pub fn cost(&self, aim: Option<Zone>) -> u8 {
        self.weapon.item.ap as u8 + u8::from(aim.is_some())
    }

    /// The aim of a fighter that no person plays, in a turn with so many AP.
    #[inline]
    pub fn usual_aim(&self, ap: u8) -> Option<Zone> {
        self.fighter.aim.filter(|&aim| self.cost(Some(aim)) <= ap)
    }

    /// With the armor's bonus, which counts for weapons and melee damage but not for hit points.
    #[inline]
    pub fn strength(&self, t: &mut impl Trace) -> Result<i32, Failure> {
        let (own, bonus, most) = (self.fighter.strength, self.armor.strength_bonus, MOST_STRENGTH);
        Ok(
            tell!(t, self.rules.strength(own, bonus, most)? => "step-armor-strength", own, bonus; if bonus > 0),
        )
    }

    #[inline]
    pub fn critical_inputs(&self, aim: Option<Zone>, hit_chance: i32, roll: i32) -> CriticalInputs {
        let (Fighter { luck, perks, .. }, class) = (&self.fighter, self.weapon.item.class);
        CriticalInputs {
            luck: *luck,
            perks: *perks,
            melee: class.is_melee(),
            aim,
            hit_chance,
            roll,
        }
    }

    /// The rules that use a weapon's figures are the game's, even where the figures are ours.
    #[inline]
    pub fn show_house_figures(&self, t: &mut impl Trace) {
        let Weapon { house, min_damage: min, max_damage: max, min_strength, ap, .. } =
            self.weapon.item;
        if house {
            explain!(t, House, "step-house-weapon", weapon = self.weapon.name(), min, max, min_strength => ap);
        }
    }

    #[inline]
    pub fn damage_range(&self, t: &mut impl Trace) -> Result<(i32, i32), Failure> {
        let Weapon { class, min_damage: min, max_damage: max, .. } = self.weapon.item;
        if !class.is_melee() {
            return Ok((min, max));
        }
        let strength = self.strength(t)?;
        Ok((
            min,
            tell!(t, self.rules.most_melee_damage(strength, min, max)? => "step-melee-bonus", max),
        ))
    }
}
