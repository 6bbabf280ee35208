//! The formulas of one attack: the chance to hit, the chance of a critical, and the damage.

use super::fighter::Perks;
use super::gear::{Armor, Weapon, WeaponClass, Zone};
use super::settings::{Finesse, Game, Settings, Sniper};
use crate::engine::{Trace, explain, work};
use crate::message::{Message, chance, list, msg, term};

const BLIND_PENALTY: i32 = 25;
const BLIND_PERCEPTION: i32 = 5;
const ACCURATE_BONUS: i32 = 20;
/// What a hex of range is worth, and what one too many costs a blind shooter.
const PER_HEX: i32 = 4;
const BLIND_PER_HEX: i32 = 12;
/// Fallout 2's player has this much less Perception for range, but not for the cap on its bonus.
const PLAYER_PERCEPTION: i32 = 2;

/// What the roll to hit depends on.
pub struct HitInputs<'a> {
    pub skill: i32,
    pub strength: i32,
    pub perception: i32,
    pub weapon: &'a Weapon,
    pub aim: Option<Zone>,
    pub blind: bool,
    pub player: bool,
    pub target_agility: i32,
    /// Those that count as armor.
    pub target_ap: i32,
    pub armor: &'a Armor,
    pub prone: bool,
}

/// What the chance of a critical depends on.
#[derive(Clone, Copy)]
pub struct CriticalInputs {
    pub luck: i32,
    pub perks: Perks,
    pub melee: bool,
    pub aim: Option<Zone>,
    pub hit_chance: i32,
    /// The d100 that hit.
    pub roll: i32,
}

/// What the damage depends on.
#[derive(Clone, Copy)]
pub struct DamageInputs<'a> {
    pub roll: i32,
    pub m: i32,
    pub bypassed: bool,
    pub finesse: bool,
    pub weapon: &'a Weapon,
    pub armor: &'a Armor,
}

#[inline]
pub fn margin(hit_chance: i32, roll: i32) -> i32 {
    (hit_chance - roll).abs() / 10
}

impl Settings {
    /// In percent. It may be negative.
    #[inline]
    pub fn hit_chance(&self, shot: &HitInputs<'_>, t: &mut impl Trace) -> i32 {
        let HitInputs {
            skill,
            strength,
            weapon,
            aim,
            blind,
            target_agility: agility,
            target_ap: ap,
            armor,
            prone,
            ..
        } = *shot;
        t.formula(|| shot.as_formula());
        let weapon = self.loaded(weapon, weapon.ammo_ac != 0, t);
        let (mut chance, melee) = (skill, weapon.class.is_melee());
        macro_rules! adjust {
            ($id:literal, $by:expr $(, $($operands:tt)*)?) => {{
                let (before, by): (i32, i32) = (chance, $by);
                chance += by;
                explain!(t, Published, $id, before, by, size = by.abs() $(, $($operands)*)? => chance);
            }};
        }
        let defense = (agility + armor.ac + weapon.ammo_ac + ap).max(0);
        adjust!("step-armor-class", -defense, agility, ac = armor.ac, ammo = weapon.ammo_ac, ap);
        if let Some(zone) = aim {
            let figure = self.figure(zone);
            adjust!(
                "step-aim-penalty",
                -if melee { figure / 2 } else { figure },
                zone = term(zone),
                figure,
                melee
            );
        }
        if let missing @ 1.. = weapon.min_strength - strength {
            adjust!("step-too-weak", -20 * missing, missing);
        }
        if weapon.accurate {
            adjust!("step-accurate", ACCURATE_BONUS);
        }
        if !melee {
            chance = self.at_range(chance, shot, t);
        }
        if blind {
            adjust!("step-blind", -BLIND_PENALTY);
        }
        if prone {
            adjust!("step-prone", self.prone_bonus);
        }
        if chance > self.most_hit_chance {
            explain!(t, Published, "step-hit-cap", uncut = chance => self.most_hit_chance);
        }
        chance.min(self.most_hit_chance)
    }

    /// A gun's chance to hit, once the distance is counted.
    #[inline]
    fn at_range(&self, before: i32, shot: &HitInputs<'_>, t: &mut impl Trace) -> i32 {
        let HitInputs { mut perception, weapon, blind, player, .. } = *shot;
        if blind {
            perception = work!(t, (perception - BLIND_PERCEPTION).max(1)
                => Published, "step-blind-perception", perception, lost = BLIND_PERCEPTION);
        }
        let (k, distance) =
            (if weapon.class == WeaponClass::LongRangeGun { 4 } else { 2 }, self.distance);
        explain!(t, House, "step-distance" => distance);
        let less = if player && self.game == Game::Fallout2 { PLAYER_PERCEPTION } else { 0 };
        let spare_hexes = (k * (perception - less) - distance).min(2 * perception);
        let per_hex = if blind && spare_hexes < 0 { BLIND_PER_HEX } else { PER_HEX };
        let by = per_hex * spare_hexes;
        work!(t, before + by => Published, "step-range", before, by, size = by.abs(), per_hex, k, perception, less, distance)
    }

    /// Fallout 1 never reads its ammunition's modifiers. That is said where it `matters`.
    #[inline]
    fn loaded(&self, weapon: &Weapon, matters: bool, t: &mut impl Trace) -> Weapon {
        if self.game == Game::Fallout2 {
            return *weapon;
        }
        explain!(t, Published, "step-ammo-ignored" => 0, if matters);
        weapon.without_ammo()
    }

    /// The chance that a hit is critical by either check, as a fraction.
    pub fn critical_chance(&self, inputs: CriticalInputs, t: &mut impl Trace) -> f64 {
        let (first, second) = self.critical_chances(inputs, t);
        let [first, either] =
            [first, second.unwrap_or(0)].map(|percent| (f64::from(percent) / 100.0).min(1.0));
        let total = first + (1.0 - first) * either;
        explain!(t, Published, "step-either-check", first = chance(first), second = chance(either), twice = second.is_some() => chance(total));
        total
    }

    /// The chance of a critical in percent, and that of Sniper's second check if there is one.
    #[inline]
    pub fn critical_chances(
        &self,
        inputs: CriticalInputs,
        t: &mut impl Trace,
    ) -> (i32, Option<i32>) {
        let CriticalInputs { luck, perks, melee, aim, hit_chance, roll } = inputs;
        let sniper = (perks.sniper && !melee).then_some(luck * 10);
        t.formula(|| inputs.as_formula());
        if perks.slayer && melee {
            explain!(t, Published, "step-slayer" => 100);
            return (100, None);
        }
        if let (Some(chance), Sniper::Replaces) = (sniper, self.sniper) {
            explain!(t, Reading, "step-sniper-replaces", luck => chance);
            return (chance, None);
        }
        let margin = margin(hit_chance, roll);
        explain!(t, Published, "step-margin", hit_chance, roll => margin);
        let finesse = if perks.finesse { self.finesse_bonus } else { 0 };
        let more = self.more_criticals_bonus * perks.more_criticals;
        let aimed = aim.map_or(0, |zone| self.aim_bonus + self.figure(zone));
        if let Some(zone) = aim {
            explain!(t, Published, "step-aim-bonus", bonus = self.aim_bonus, zone = term(zone), figure = self.figure(zone) => aimed);
        }
        let chance = luck + margin + finesse + more + aimed;
        explain!(t, Published, "step-classic-critical", luck, margin, finesse, more, aimed => chance);
        if let Some(second) = sniper {
            explain!(t, Reading, "step-sniper-check", luck => second);
        }
        (chance, sniper)
    }

    /// Every division rounds toward zero.
    #[inline]
    pub fn damage(&self, wound: DamageInputs<'_>, t: &mut impl Trace) -> i32 {
        let DamageInputs {
            mut roll,
            m,
            bypassed,
            finesse,
            weapon,
            armor: &Armor { mut dt, mut dr, .. },
        } = wound;
        t.formula(|| wound.as_formula());
        let has_modifiers = weapon.ammo_dr != 0 || weapon.ammo_multiplier != weapon.ammo_divisor;
        let weapon = self.loaded(weapon, has_modifiers, t);
        if finesse && self.finesse == Finesse::LessDamage {
            let kept = 100 - self.finesse_cost;
            roll = work!(t, roll * kept / 100 => Reading, "step-finesse", roll, kept);
            t.scene(|scene| scene.leaves(msg!("way-finesse"), roll));
        }
        let (multiplier, divisor) = (weapon.ammo_multiplier, weapon.ammo_divisor);
        let raw = roll * m * multiplier / divisor / 2;
        explain!(t, Published, "step-raw-damage", roll, m, multiplier, divisor => raw);
        t.scene(|scene| {
            scene
                .leaves(msg!("way-multiplied", critical = m > 2, ammo = multiplier != divisor), raw)
        });
        if dr > self.most_dr {
            dr = work!(t, self.most_dr => Published, "step-most-dr", dr);
        }
        if bypassed {
            let (left_dt, left_dr) = (dt * self.bypass / 100, dr * self.bypass / 100);
            explain!(t, Published, "step-bypass", dt, dr, share = self.bypass, left_dt => left_dr);
            (dt, dr) = (left_dt, left_dr);
        }
        let past = (raw - dt).max(0);
        explain!(t, Published, "step-threshold-damage", raw, dt => past);
        t.scene(|scene| scene.leaves(msg!("way-threshold", dt), past));

        let finesse = if finesse && !bypassed && self.finesse == Finesse::MoreResistance {
            self.finesse_cost
        } else {
            0
        };
        let resistance = (dr + weapon.ammo_dr + finesse).clamp(0, 100);
        if resistance != dr || weapon.ammo_dr != 0 {
            explain!(t, Published, "step-classic-dr", dr, ammo = weapon.ammo_dr, finesse => resistance);
        }
        let resisted = past * resistance / 100;
        t.scene(|scene| scene.stops(msg!("way-dr", dr = resistance), resisted.into()));
        work!(t, past - resisted => Published, "step-classic-damage", past, resistance, resisted)
    }
}

impl HitInputs<'_> {
    fn as_formula(&self) -> Message {
        let HitInputs { skill, strength, perception, weapon, aim, blind, armor, prone, .. } = *self;
        let agility = self.target_agility;
        msg!(
            "fallout-classic-hit",
            skill,
            class = term(weapon.class),
            perception,
            aim = list(aim.map(term)),
            agility,
            ac = armor.ac,
            ammo_ac = weapon.ammo_ac,
            strength,
            min_strength = weapon.min_strength,
            blind,
            prone,
            accurate = weapon.accurate,
            player = self.player,
            target_ap = self.target_ap
        )
    }
}

impl CriticalInputs {
    fn as_formula(&self) -> Message {
        let CriticalInputs { luck, perks, melee, aim, hit_chance, roll } = *self;
        msg!(
            "fallout-classic-crit",
            luck,
            hit_chance,
            roll,
            finesse = perks.finesse,
            more_criticals = perks.more_criticals,
            aim = list(aim.map(term)),
            sniper = perks.sniper && !melee,
            slayer = perks.slayer && melee
        )
    }
}

impl DamageInputs<'_> {
    fn as_formula(&self) -> Message {
        let DamageInputs { roll, m, bypassed, finesse, weapon, armor: &Armor { dt, dr, .. } } =
            *self;
        msg!(
            "fallout-classic-damage",
            roll,
            m,
            dt,
            dr,
            ammo_dr = weapon.ammo_dr,
            ammo_multiplier = weapon.ammo_multiplier,
            ammo_divisor = weapon.ammo_divisor,
            bypassed,
            finesse
        )
    }
}
