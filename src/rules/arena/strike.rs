//! One strike or arrow, from the roll to hit to the damage.

use ordered_float::OrderedFloat;

use super::combatant::{Combatant, ReadyWeapon};
use super::energy::StrikeResult;
use super::plan::{MOVES, Plan};
use super::settings::Settings;
use crate::actor::Actor;
use crate::engine::{Check, Dice, EveryOutcome, Purpose, Silent, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Source, chance, list, msg, term};
use crate::rules::layers::check::{Degree, FUMBLE, fumbles};
use crate::rules::layers::damage::{Impact, SwingRoll};
use crate::rules::layers::zone::Zone;
use crate::rules::roll_for;

pub static HIT: Purpose = Purpose::new("hit");
pub static BLOCK_BREAK: Purpose = Purpose::new("block_break");
pub static CRITICAL: Purpose = Purpose::new("critical");
pub static ARMOR_PIERCE: Purpose = Purpose::new("armor_pierce");

pub const CHECKS: [&Purpose; 5] = [&HIT, &FUMBLE, &BLOCK_BREAK, &CRITICAL, &ARMOR_PIERCE];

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
    #[inline(always)]
    pub fn odds(&self, aim: HitInputs, t: &mut impl Trace) -> Result<HitChance, Failure> {
        let HitInputs { accuracy, influence, evasion, target_influence, off_balance } = aim;
        let formula =
            || msg!("hit-chance", accuracy, evasion, influence, target_influence, off_balance);
        t.formula(formula);
        let ratio = tell!(t, self.ratio(influence, target_influence)? => "step-ratio");
        let skill = tell!(t, self.hit_skill(accuracy, influence, evasion, target_influence, off_balance)?
            => "step-skill", base = self.base_skill, opening = if off_balance { self.off_balance } else { 0 });
        let on_curve = self.chance_on_curve(skill, t)?;
        t.formula(formula);
        let uncut = tell!(t, self.hit_chance(on_curve, ratio, accuracy, influence, evasion, target_influence)?
            => "step-hit-chance", on_curve = chance(on_curve));
        let hit = self.held_hit_chance(uncut)?;
        tell!(t, hit => "step-hit-held", uncut = chance(uncut), least = self.least_hit_chance,
            most = self.most_hit_chance; if hit.value != uncut);
        Ok(HitChance { skill: skill.into(), ratio: ratio.into(), hit: hit.value.into() })
    }

    #[inline(always)]
    pub fn by_ratio(
        &self,
        of: RatioCheck,
        percent: f64,
        ratio: f64,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        t.formula(|| msg!("ratio-chance", percent, ratio, check = term(of)));
        let odds = match of {
            RatioCheck::BlockBreak => self.block_break_chance(percent, ratio),
            RatioCheck::CriticalHit => self.critical_chance(percent, ratio),
            RatioCheck::ArmorPierce => self.armor_pierce_chance(percent, ratio),
        };
        Ok(tell!(t, odds? => "step-by-ratio", what = msg!(of.roll().0)))
    }
}

/// The checks whose chance goes by the ratio of the two fighters' freshness.
#[derive(Clone, Copy, serde::Deserialize, strum::VariantNames, strum::IntoStaticStr)]
pub enum RatioCheck {
    CriticalHit,
    BlockBreak,
    ArmorPierce,
}

impl RatioCheck {
    #[inline(always)]
    fn roll(self) -> (&'static str, &'static Purpose) {
        match self {
            RatioCheck::BlockBreak => ("roll-block-break", &BLOCK_BREAK),
            RatioCheck::CriticalHit => ("roll-critical", &CRITICAL),
            RatioCheck::ArmorPierce => ("roll-armor-pierce", &ARMOR_PIERCE),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Attack<'a> {
    pub rules: &'a Settings,
    pub attacker: &'a Combatant,
    pub target: &'a Combatant,
    pub plan: Plan,
    pub odds: HitChance,
    /// The attacker, and the action's index: the dice to use.
    pub slot: (Actor, usize),
    pub weapons: &'a [ReadyWeapon],
    pub zone: Zone,
    pub meets_block: bool,
    pub is_strike: bool,
}

impl Attack<'_> {
    #[inline(always)]
    pub fn resolve(
        &self,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<StrikeResult, Failure> {
        self.land(
            dice,
            t,
            #[inline(always)]
            |critical, pierced, dice, t| self.damage(critical, pierced, dice, t),
        )
    }

    /// Every way in which its checks can go, with its chance. A hit's damage is left at 0.
    pub fn results(&self) -> Result<Vec<(StrikeResult, f64)>, Failure> {
        EveryOutcome::all(|dice| self.land(dice, &mut Silent, |_, _, _, _| Ok(0)))
    }

    /// The checks, and then `damage` if they let the attack through.
    #[inline(always)]
    pub fn land<D: Dice, T: Trace>(
        &self,
        dice: &mut D,
        t: &mut T,
        damage: impl FnOnce(bool, bool, &mut D, &mut T) -> Result<i32, Failure>,
    ) -> Result<StrikeResult, Failure> {
        let Attack { rules, .. } = *self;
        if !self.is_strike {
            explain!(t, House, "step-arrow" => term(self.zone));
        } else if let [ReadyWeapon { name: None, delivery, .. }] = self.weapons {
            explain!(t, House, "step-bare-hands", penetration = delivery.penetration => delivery.power);
        }
        let (skill, check) = (*self.odds.skill, self.roll_to_hit(dice, t));
        let show_degree = |check: Check, critical, t: &mut T| {
            rules.show_degree(skill, Degree { check, critical, talent: 0.0 }, t);
        };
        if !check.passed {
            let fumbled = fumbles(rules.critical_failure, self.slot, dice, t);
            show_degree(check, fumbled, t);
            return Ok(StrikeResult::Missed { fumbled });
        }

        if self.meets_block && !self.happens(RatioCheck::BlockBreak, dice, t)? {
            show_degree(check, false, t);
            return Ok(StrikeResult::Blocked);
        }
        let critical = self.happens(RatioCheck::CriticalHit, dice, t)?;
        let pierced = self.is_strike && self.happens(RatioCheck::ArmorPierce, dice, t)?;
        show_degree(check, critical, t);

        let damage = damage(critical, pierced, dice, t)?;
        Ok(StrikeResult::Hit { broke_block: self.meets_block, critical, pierced, damage })
    }

    #[inline(always)]
    fn roll_to_hit(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Check {
        roll_for(
            "roll-hit",
            Source::Published,
            HIT.by(self.slot.0, self.slot.1),
            *self.odds.hit,
            dice,
            t,
        )
    }

    /// Each check that [`Attack::land`] may ask for, rolled whether it does or not. It gives a bit
    /// for each of [`CHECKS`] that passed.
    pub fn every_check(&self, dice: &mut impl Dice) -> Result<usize, Failure> {
        let t = &mut Silent;
        let passed: [bool; CHECKS.len()] = [
            self.roll_to_hit(dice, t).passed,
            fumbles(self.rules.critical_failure, self.slot, dice, t),
            self.happens(RatioCheck::BlockBreak, dice, t)?,
            self.happens(RatioCheck::CriticalHit, dice, t)?,
            self.happens(RatioCheck::ArmorPierce, dice, t)?,
        ];
        Ok(passed.iter().rfold(0, |bits, &it| 2 * bits + usize::from(it)))
    }

    #[inline(always)]
    fn happens(
        &self,
        check: RatioCheck,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<bool, Failure> {
        let ((what, purpose), (actor, slot)) = (check.roll(), self.slot);
        let stats = self.attacker.stats(self.plan);
        let percent = match check {
            RatioCheck::BlockBreak => stats.block_break,
            RatioCheck::CriticalHit => stats.critical,
            RatioCheck::ArmorPierce => stats.armor_pierce,
        };
        let odds = self.rules.by_ratio(check, percent, *self.odds.ratio, t)?;
        Ok(roll_for(what, Source::Published, purpose.by(actor, slot), odds, dice, t).passed)
    }

    #[inline(always)]
    pub fn damage(
        &self,
        critical: bool,
        pierced: bool,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let swing =
            SwingRoll::new(critical, self.attacker.fighter.skills.good_strike, self.slot, dice);
        self.damage_at(swing, pierced, t)
    }

    #[inline(always)]
    pub fn damage_at(
        &self,
        swing: SwingRoll,
        pierced: bool,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let place = (self.plan.ability_bits() * MOVES + self.slot.1) * 2 + usize::from(pierced);
        let attack = *self;
        self.attacker.damage.recall(place * SwingRoll::WAYS + swing.index(), t, move |t| {
            attack.wound(swing, pierced, t)
        })
    }

    fn wound(&self, swing: SwingRoll, pierced: bool, t: &mut impl Trace) -> Result<i32, Failure> {
        let Attack { rules, zone, attacker, .. } = *self;
        let swing = rules.swing_from(swing, attacker.fighter.skills.good_strike, t)?;
        let mut passed = [0.0; 2];
        for (ReadyWeapon { name, delivery }, passed) in self.weapons.iter().zip(&mut passed) {
            let impact = Impact {
                rules,
                delivery,
                body: &self.target.body,
                zone,

                swing,
                extra_power: attacker.stats(self.plan).power,
                pierced: pierced.then_some(rules.pierced_armor / 100.0),
                zone_factor: rules.zone_factor[zone],
            };
            let weapon =
                || name.as_ref().map_or(msg!("weapon-none"), |name| msg!("weapon-named", name));
            *passed = impact.passes(weapon, t)?;
        }
        let both = passed[0] + passed[1];
        explain!(t, House, "step-two-weapons", terms = list(passed) => both, if self.weapons.len() > 1);
        rules.wound(both, rules.zone_factor[zone], t)
    }
}
