//! The formulas of one attack: the chance to hit, the chance of a critical, and the damage.

use super::fighter::Perks;
use super::gear::{Armor, Weapon, WeaponClass, Zone};
use super::settings::{Finesse, Game, Settings, Sniper};
use crate::engine::{Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Message, chance, list, msg, term};

/// What blindness takes from Perception.
const BLIND_PERCEPTION: i32 = 5;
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

impl Settings {
    /// In percent. It may be negative.
    pub fn chance_to_hit(&self, shot: &HitInputs<'_>, t: &mut impl Trace) -> Result<i32, Failure> {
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
            ($adjusted:expr => $id:literal $($rest:tt)*) => {{
                let (before, adjusted) = (chance, $adjusted);
                let by = adjusted.value - before;
                chance = tell!(t, adjusted => $id, before, by, size = by.abs() $($rest)*);
            }};
        }
        adjust!(self.after_armor_class(skill, agility, armor.ac, weapon.ammo_ac, ap)?
            => "step-armor-class", agility, ac = armor.ac, ap);
        if let Some(zone) = aim {
            let figure = self.figure(zone);
            adjust!(self.after_aim(figure, chance, melee)? => "step-aim-penalty", zone = term(zone), figure);
        }
        if let missing @ 1.. = weapon.min_strength - strength {
            adjust!(self.after_weakness(missing, chance)? => "step-too-weak", missing);
        }
        if weapon.accurate {
            adjust!(self.with_accurate_weapon(chance)? => "step-accurate");
        }
        if !melee {
            chance = self.at_range(chance, shot, t)?;
        }
        if blind {
            adjust!(self.when_blind(chance)? => "step-blind");
        }
        if prone {
            adjust!(self.against_the_fallen(chance)? => "step-prone");
        }
        let held = self.hit_chance(chance)?;
        Ok(tell!(t, held => "step-hit-cap", uncut = chance; if held.value != chance))
    }

    /// A gun's chance to hit, once the distance is counted.
    fn at_range(
        &self,
        before: i32,
        shot: &HitInputs<'_>,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let HitInputs { mut perception, weapon, blind, player, .. } = *shot;
        if blind {
            perception = tell!(t, self.blind_perception(perception, BLIND_PERCEPTION)? => "step-blind-perception");
        }
        let (k, distance) =
            (if weapon.class == WeaponClass::LongRangeGun { 4 } else { 2 }, self.distance);
        explain!(t, House, "step-distance" => distance);
        let less = if player && self.game == Game::Fallout2 { PLAYER_PERCEPTION } else { 0 };
        let spare = self.spare_hexes(perception, k, less)?;
        let per_hex = if blind && spare.value < 0 { BLIND_PER_HEX } else { PER_HEX };
        let after = self.after_range(spare.value, before, per_hex)?;
        let by = after.value - before;
        Ok(
            tell!(t, after => "step-range", before, by, size = by.abs(), k, perception, less, distance; aside spare),
        )
    }

    /// Fallout 1 never reads its ammunition's modifiers. That is said where it `matters`.
    fn loaded(&self, weapon: &Weapon, matters: bool, t: &mut impl Trace) -> Weapon {
        if self.game == Game::Fallout2 {
            return *weapon;
        }
        explain!(t, Published, "step-ammo-ignored" => 0, if matters);
        weapon.without_ammo()
    }

    /// The chance that a hit is critical by either check, as a fraction.
    pub fn chance_by_either_check(
        &self,
        inputs: CriticalInputs,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let (first, second) = self.critical_chances(inputs, t)?;
        let [first, either] = [first, second.unwrap_or(0)]
            .map(|percent| (f64::from(percent) / 100.0).clamp(0.0, 1.0));
        let total = first + (1.0 - first) * either;
        explain!(t, Published, "step-either-check", first = chance(first), second = chance(either), twice = second.is_some() => chance(total));
        Ok(total)
    }

    /// The chance of a critical in percent, and that of Sniper's second check if there is one.
    #[inline]
    pub fn critical_chances(
        &self,
        inputs: CriticalInputs,
        t: &mut impl Trace,
    ) -> Result<(i32, Option<i32>), Failure> {
        let CriticalInputs { luck, perks, melee, aim, hit_chance, roll } = inputs;
        let sniper = (perks.sniper && !melee).then(|| self.sniper_chance(luck)).transpose()?;
        t.formula(|| inputs.as_formula());
        if perks.slayer && melee {
            explain!(t, Published, "step-slayer" => 100);
            return Ok((100, None));
        }
        if let (Some(chance), Sniper::Replaces) = (sniper, self.sniper) {
            return Ok((tell!(t, chance => "step-sniper-replaces"), None));
        }
        let margin = tell!(t, self.margin(roll, hit_chance)? => "step-margin");
        let aimed = match aim.map(|zone| (zone, self.figure(zone))) {
            Some((zone, figure)) => {
                tell!(t, self.aim_bonus(figure)? => "step-aim-bonus", bonus = self.aim_bonus, zone = term(zone), figure)
            }
            None => 0,
        };
        let chance = tell!(t, self.critical_chance(luck, margin, perks.finesse, perks.more_criticals, aimed)?
            => "step-classic-critical", finesse = if perks.finesse { self.finesse_bonus } else { 0 },
            more = self.more_criticals_bonus * perks.more_criticals, aimed);
        Ok((chance, sniper.map(|second| tell!(t, second => "step-sniper-check"))))
    }

    pub fn wound(&self, wound: DamageInputs<'_>, t: &mut impl Trace) -> Result<i32, Failure> {
        let DamageInputs {
            mut roll,
            m,
            bypassed,
            finesse,
            weapon,
            armor: &Armor { mut dt, dr, .. },
        } = wound;
        t.formula(|| wound.as_formula());
        let has_modifiers = weapon.ammo_dr != 0 || weapon.ammo_multiplier != weapon.ammo_divisor;
        let weapon = self.loaded(weapon, has_modifiers, t);
        if finesse && self.finesse == Finesse::LessDamage {
            roll = tell!(t, self.finesse_damage(roll)? => "step-finesse", kept = 100 - self.finesse_cost);
            t.scene(|scene| scene.leaves(msg!("way-finesse"), roll));
        }
        let (multiplier, divisor) = (weapon.ammo_multiplier, weapon.ammo_divisor);
        let raw = self.raw_damage(roll, m, multiplier, divisor)?;
        let label = || msg!("way-multiplied", critical = m > 2, ammo = multiplier != divisor);
        t.scene(|scene| {
            scene.multiplies(if raw.is_own() { msg!("way-own") } else { label() }, raw.value, m > 2)
        });
        let raw = tell!(t, raw => "step-raw-damage", m, multiplier, divisor);

        let held = self.held_resistance(dr)?;
        let mut dr = tell!(t, held => "step-most-dr", dr; if held.value != dr);
        if bypassed {
            let left_dt = self.bypassed_threshold(dt)?;
            dr = tell!(t, self.bypassed_resistance(dr)? => "step-bypass", dt, dr, share = self.bypass,
                left_dt = left_dt.value; aside left_dt);
            dt = left_dt.value;
        }
        let past = tell!(t, self.after_threshold(raw, dt)? => "step-threshold-damage", raw, dt);
        t.scene(|scene| scene.leaves(msg!("way-threshold", dt), past));

        let finesse = finesse && !bypassed && self.finesse == Finesse::MoreResistance;
        let resistance = self.resistance(dr, weapon.ammo_dr, finesse)?;
        let resistance = tell!(t, resistance => "step-classic-dr", dr, finesse = if finesse { self.finesse_cost } else { 0 };
            if resistance.value != dr || weapon.ammo_dr != 0);
        let damage = self.damage(past, resistance)?;
        let resisted = past - damage.value;
        t.scene(|scene| scene.stops(msg!("way-dr", dr = resistance), resisted.into()));
        Ok(tell!(t, damage => "step-classic-damage", past, resisted))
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
