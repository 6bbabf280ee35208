//! Two fighters with their gear looked up.

use super::fighter::Fighter;
use super::gear::{Armor, Weapon, Zone};
use super::settings::Settings;
use crate::actor::BySide;
use crate::engine::{Trace, explain};
use crate::rules::fallout::catalog::ChosenGear;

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
        let (Weapon { class, min_damage: min, max_damage: max, .. }, strength) =
            (self.weapon.item, self.fighter.strength);
        if !class.is_melee() {
            return (min, max);
        }
        let raised = max + (strength - 5).max(1);
        explain!(t, Published, "step-melee-bonus", max, strength => raised);
        (min, raised)
    }
}
