//! One strike or arrow, from the roll to hit to the damage.

use ordered_float::OrderedFloat;

use super::combatant::{Combatant, ReadyWeapon};
use super::energy::StrikeResult;
use super::fighter::Stats;
use super::settings::Settings;
use crate::actor::Actor;
use crate::engine::{Check, Dice, Purpose, Trace, explain};
use crate::message::{Source, chance, list, msg, term};
use crate::rules::layers::check::{Degree, fumbles};
use crate::rules::layers::damage::{Impact, wound};
use crate::rules::layers::zone::Zone;
use crate::rules::roll_for;

pub static HIT: Purpose = Purpose::new("hit");
pub static BLOCK_BREAK: Purpose = Purpose::new("block_break");
pub static CRITICAL: Purpose = Purpose::new("critical");
pub static ARMOR_PIERCE: Purpose = Purpose::new("armor_pierce");

/// What the roll to hit depends on.
#[derive(Clone, Copy)]
pub struct HitInputs {
    pub accuracy: i32,
    pub influence: f64,
    pub evasion: i32,
    pub target_influence: f64,
    pub off_balance: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HitChance {
    skill: OrderedFloat<f64>,
    ratio: OrderedFloat<f64>,
    pub hit: OrderedFloat<f64>,
}

impl Settings {
    #[inline]
    pub fn odds(&self, aim: HitInputs, t: &mut impl Trace) -> HitChance {
        let HitInputs { accuracy, influence, evasion, target_influence, off_balance } = aim;
        let formula =
            || msg!("hit-chance", accuracy, evasion, influence, target_influence, off_balance);
        t.formula(formula);
        let ratio = influence / target_influence;
        explain!(t, Published, "step-ratio", influence, target_influence => ratio);

        let opening = if off_balance { self.shared.off_balance } else { 0 };
        let skill = f64::from(self.base_skill + opening) + f64::from(accuracy) * influence
            - f64::from(evasion) * target_influence;
        explain!(t, House, "step-skill", base = self.base_skill, accuracy, influence, evasion,
            target_influence, off_balance, opening => skill);

        let on_curve = self.shared.success_chance(skill, t);
        t.formula(formula);
        let uncut = on_curve * ratio;
        explain!(t, Reading, "step-hit-chance", on_curve = chance(on_curve), ratio => chance(uncut));

        let (least, most) = (self.least_hit_chance, self.most_hit_chance);
        let hit = uncut.max(least / 100.0).min(most / 100.0);
        explain!(t, House, "step-hit-held", uncut = chance(uncut), least, most => chance(hit), if hit != uncut);
        HitChance { skill: skill.into(), ratio: ratio.into(), hit: hit.into() }
    }
}

/// The chance of a block break, a critical or an armor pierce.
#[inline]
pub fn by_ratio(what: &'static str, percent: f64, ratio: f64, t: &mut impl Trace) -> f64 {
    let odds = percent / 100.0 * ratio;
    t.formula(|| msg!("ratio-chance", percent, ratio));
    explain!(t, Published, "step-by-ratio", what = msg!(what), percent, ratio => chance(odds));
    odds
}

pub struct Attack<'a> {
    pub rules: &'a Settings,
    pub attacker: &'a Combatant,
    pub target: &'a Combatant,
    pub stats: &'a Stats,
    pub odds: HitChance,
    /// The attacker, and the action's index: the dice to use.
    pub slot: (Actor, usize),
    pub weapons: &'a [ReadyWeapon],
    pub zone: Zone,
    pub meets_block: bool,
    pub is_strike: bool,
}

impl Attack<'_> {
    #[inline]
    pub fn resolve(&self, dice: &mut impl Dice, t: &mut impl Trace) -> StrikeResult {
        self.land(dice, t, |critical, pierced, dice, t| self.damage(critical, pierced, dice, t))
    }

    /// The checks, and then `damage` if they let the attack through.
    #[inline(always)]
    pub fn land<D: Dice, T: Trace>(
        &self,
        dice: &mut D,
        t: &mut T,
        damage: impl FnOnce(bool, bool, &mut D, &mut T) -> i32,
    ) -> StrikeResult {
        let Attack { rules, stats, slot: (actor, slot), .. } = *self;
        if !self.is_strike {
            explain!(t, House, "step-arrow" => term(self.zone));
        } else if let [ReadyWeapon { name: None, delivery, .. }] = self.weapons {
            explain!(t, House, "step-bare-hands", penetration = delivery.penetration => delivery.power);
        }
        let (skill, ratio, hit) = (*self.odds.skill, *self.odds.ratio, *self.odds.hit);
        let check = roll_for("roll-hit", Source::Published, HIT.by(actor, slot), hit, dice, t);
        let show_degree = |check: Check, critical, t: &mut T| {
            rules.shared.show_degree(skill, Degree { check, critical, talent: 0.0 }, t);
        };
        if !check.passed {
            let fumbled = fumbles(rules.shared.critical_failure, self.slot, dice, t);
            show_degree(check, fumbled, t);
            return StrikeResult::Missed { fumbled };
        }

        let mut happens = |what, purpose: &Purpose, percent: f64, t: &mut T| {
            let odds = by_ratio(what, percent, ratio, t);
            roll_for(what, Source::Published, purpose.by(actor, slot), odds, dice, t).passed
        };
        if self.meets_block && !happens("roll-block-break", &BLOCK_BREAK, stats.block_break, t) {
            show_degree(check, false, t);
            return StrikeResult::Blocked;
        }
        let critical = happens("roll-critical", &CRITICAL, stats.critical, t);
        let pierced =
            self.is_strike && happens("roll-armor-pierce", &ARMOR_PIERCE, stats.armor_pierce, t);
        show_degree(check, critical, t);

        let damage = damage(critical, pierced, dice, t);
        StrikeResult::Hit { broke_block: self.meets_block, critical, pierced, damage }
    }

    #[inline]
    pub fn damage(
        &self,
        critical: bool,
        pierced: bool,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> i32 {
        let Attack { rules, zone, .. } = *self;
        let good_strike = self.attacker.fighter.skills.good_strike;
        let swing = rules.shared.swing(critical, good_strike, self.slot, dice, t);
        let mut passed = [0.0; 2];
        for (ReadyWeapon { name, delivery, guards }, passed) in self.weapons.iter().zip(&mut passed)
        {
            let impact = Impact {
                delivery,
                body: &self.target.body,
                zone,
                guard: guards[zone],
                swing,
                extra_power: self.stats.power,
                pierced: pierced.then_some(rules.pierced_armor / 100.0),
                zone_factor: rules.shared.zone_factor[zone],
            };
            let weapon =
                || name.as_ref().map_or(msg!("weapon-none"), |name| msg!("weapon-named", name));
            *passed = impact.passes(weapon, t);
        }
        let both = passed[0] + passed[1];
        explain!(t, House, "step-two-weapons", terms = list(passed) => both, if self.weapons.len() > 1);
        wound(both, rules.shared.zone_factor[zone], t)
    }
}
