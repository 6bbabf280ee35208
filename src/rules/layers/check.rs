//! The skill check: its chance, and the degree of its success or failure.

use super::settings::{CURVE_POINTS, Shared};
use crate::actor::Actor;
use crate::engine::{Check, Dice, Purpose, Trace, round_to_hundredths, tell};
use crate::formula::Failure;
use crate::message::{Source, msg};
use crate::rules::{roll_for, sum_up};

const SKILL_PER_POINT: f64 = 5.0;
const TOP_SKILL: f64 = 100.0;

pub static FUMBLE: Purpose = Purpose::new("fumble");

impl Shared {
    #[inline(always)]
    pub fn chance_on_curve(&self, skill: f64, t: &mut impl Trace) -> Result<f64, Failure> {
        let chance = self.success_chance(skill)?;
        t.show(|t| {
            t.formula(|| msg!("success-chance", skill));
            let (curve, place) = (&self.curve, skill / SKILL_PER_POINT);
            let point = (place as usize).min(CURVE_POINTS - 2);
            let from = point as f64 * SKILL_PER_POINT;
            if skill < 0.0 {
                tell!(t, chance => "step-curve-below", edge = curve[0]; as House);
            } else if skill > TOP_SKILL {
                tell!(t, chance => "step-curve-above", edge = 100.0 - curve[CURVE_POINTS - 1]; as House);
            } else if place.fract() == 0.0 {
                tell!(t, chance => "step-curve-point");
            } else {
                tell!(t, chance => "step-curve", from, to = from + SKILL_PER_POINT, low = curve[point],
                    high = curve[point + 1]; as Reading);
            }
        });
        Ok(chance.value)
    }

    /// Negative for a failure. A `talent` adds to a success only.
    pub fn degree(&self, skill: f64, result: Degree, t: &mut impl Trace) -> Result<f64, Failure> {
        let Degree { check: Check { passed, roll }, critical, talent } = result;
        t.formula(|| msg!("check-degree", skill, roll, critical, talent));
        let threshold = tell!(t, self.skill_needed(roll)? => "step-threshold");
        Ok(if passed {
            tell!(t, self.success_degree(skill, threshold, critical, talent)? => "step-success",
                threshold, roll, talented = talent != 0.0)
        } else {
            -tell!(t, self.failure_degree(skill, threshold, critical)? => "step-failure", threshold, roll)
        })
    }

    /// The degree changes nothing in a fight, so it is worked out only to be shown.
    #[inline]
    pub fn show_degree(&self, skill: f64, result: Degree, t: &mut impl Trace) {
        t.try_show(|t| {
            let degree = round_to_hundredths(self.degree(skill, result, t)?.abs());
            sum_up(|| msg!("part-degree", passed = result.check.passed, degree), t);
            Ok(())
        });
    }
}

/// How a check came out.
#[derive(Clone, Copy)]
pub struct Degree {
    pub check: Check,
    pub critical: bool,
    pub talent: f64,
}

/// Whether a failure is critical, as `percent` of them are.
#[inline]
pub fn fumbles(
    percent: f64,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> bool {
    roll_for("roll-fumble", Source::Published, FUMBLE.by(actor, slot), percent / 100.0, dice, t)
        .passed
}
