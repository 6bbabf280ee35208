//! Two fighters with their gear looked up.

use super::attack::CriticalInputs;
use super::fighter::Fighter;
use super::gear::{Armor, Weapon, Zone};
use super::settings::Settings;
use crate::actor::BySide;
use crate::engine::{Trace, explain};
use crate::rules::fallout::catalog::ChosenGear;

const MOST_STRENGTH: i32 = 10;

pub struct Classic {
    pub settings: Settings,
    pub sides: BySide<Combatant>,
}

pub struct Combatant {
    pub fighter: Fighter,
    pub weapon: ChosenGear<Weapon>,
    pub armor: Armor,
    pub hit_points: i32,
}

impl Combatant {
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
    pub fn strength(&self, t: &mut impl Trace) -> i32 {
        let (own, bonus) = (self.fighter.strength, self.armor.strength_bonus);
        let strength = (own + bonus).min(MOST_STRENGTH);
        explain!(t, Published, "step-armor-strength", own, bonus, most = MOST_STRENGTH => strength, if bonus > 0);
        strength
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
    pub fn damage_range(&self, t: &mut impl Trace) -> (i32, i32) {
        let Weapon { class, min_damage: min, max_damage: max, .. } = self.weapon.item;
        if !class.is_melee() {
            return (min, max);
        }
        let strength = self.strength(t);
        let raised = max + (strength - 5).max(1);
        explain!(t, Published, "step-melee-bonus", max, strength => raised);
        (min, raised)
    }
}
