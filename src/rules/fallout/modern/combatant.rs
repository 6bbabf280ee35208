//! A fighter made ready for one opponent.

use super::build::Build;
use super::edition::{CriticalInputs, Edition, WeaponUse};
use super::fighter::Fighter;
use super::gear::HouseFigure;
use crate::engine::{Silent, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Source, msg};

pub struct Combatant<E: Edition> {
    pub rules: E::Settings,
    pub build: Build,
    foe: Build,
    pub hit_points: i32,
    /// In a round.
    pub attack_count: u8,
    /// Outside V.A.T.S., and in it.
    pub critical_chances: [Result<f64, Failure>; 2],
    /// Of a plain hit, and of a critical.
    pub damages: [Result<i32, Failure>; 2],
}

impl<E: Edition> Combatant<E> {
    pub fn new(rules: E::Settings, fighter: &Fighter, foe: &Fighter) -> Result<Self, Failure> {
        let ([build, foe], t) =
            ([fighter, foe].map(|it| Build::new(it.clone(), E::gear())), &mut Silent);
        let plain = Combatant::<E> {
            hit_points: E::hit_points(&rules, fighter, t)?,
            rules,
            build,
            foe,
            attack_count: 0,
            critical_chances: [Ok(0.0), Ok(0.0)],
            damages: [Ok(0), Ok(0)],
        };
        Ok(Combatant {
            attack_count: plain.attacks(t)?,
            critical_chances: [false, true].map(|vats| plain.critical_chance(vats, t)),
            damages: [false, true].map(|critical| plain.damage(critical, t)),
            ..plain
        })
    }

    /// No origin states the figures of a custom weapon.
    fn gear_source(&self, figure: HouseFigure) -> Source {
        let weapon = &self.build.weapon;
        if weapon.is_custom() || weapon.item.house.contains(&figure) {
            Source::House
        } else {
            Source::Published
        }
    }

    pub fn attacks(&self, t: &mut impl Trace) -> Result<u8, Failure> {
        let Build { fighter, weapon, .. } = &self.build;
        let (ap, cost) = (E::action_points(&self.rules, fighter, t)?, weapon.item.ap.max(1));
        explain!(t, self.gear_source(HouseFigure::Ap), "step-weapon-ap", weapon = weapon.name() => cost);
        Ok(tell!(t, self.rules.attacks(ap, cost)? => "step-attacks", ap, cost) as u8)
    }

    pub fn critical_chance(&self, vats: bool, t: &mut impl Trace) -> Result<f64, Failure> {
        let build = &self.build;
        let (bonuses, multiplier) =
            (build.bonuses::<E>(&self.rules, &self.foe, t), build.weapon.item.multiplier);
        explain!(t, self.gear_source(HouseFigure::Multiplier), "step-weapon-multiplier", weapon = build.weapon.name() => multiplier);
        let (luck, condition) =
            (build.fighter.luck.into(), f64::from(build.fighter.condition) / 100.0);
        E::critical_chance(
            &self.rules,
            CriticalInputs { luck, bonuses, multiplier, condition, vats },
            t,
        )
    }

    pub fn damage(&self, critical: bool, t: &mut impl Trace) -> Result<i32, Failure> {
        let (build, foe) = (&self.build, &self.foe);
        let (rules, weapon, armor) = (&self.rules, &build.weapon.item, &foe.armor.item);
        explain!(t, self.gear_source(HouseFigure::Damage), "step-weapon-figures", weapon = build.weapon.name(),
            critical = weapon.critical_damage => weapon.damage);
        let mut damage = E::weapon_damage(rules, WeaponUse::of(&build.fighter, weapon), t)?;
        t.scene(|scene| scene.deals(msg!("way-weapon", weapon = build.weapon.name()), damage));
        if critical {
            let factor = build.bonuses::<E>(&self.rules, foe, &mut Silent).critical_damage;
            let (critical, better, factor) =
                (weapon.critical_damage, factor.is_some(), factor.unwrap_or(1.0));
            damage = tell!(t, rules.critical_hit_damage(critical, damage, factor)? => "step-critical-damage",
                critical, factor, better);
            t.scene(|scene| scene.multiplies(msg!("way-critical"), damage, true));
        }
        if armor.house {
            explain!(t, House, "step-armor-figures", armor = foe.armor.name(), has_dt = E::HAS_DT, dt = armor.dt => armor.dr);
        }
        rules.rounded(E::after_armor(rules, damage, armor, t)?, t)
    }
}
