//! The skill check: its chance, and the degree of its success or failure.

use super::settings::{CURVE_POINTS, Shared};
use crate::actor::Actor;
use crate::engine::{Check, Dice, Purpose, Trace, explain, round_to_hundredths};
use crate::message::{Source, chance, msg};
use crate::rules::{roll_for, sum_up};

const SKILL_PER_POINT: f64 = 5.0;
const TOP_SKILL: f64 = 100.0;
/// Beyond the curve's ends, neither outcome gets rarer than this.
const RAREST: f64 = 0.000_001;

pub static FUMBLE: Purpose = Purpose::new("fumble");

impl Shared {
    #[inline]
    pub fn success_chance(&self, skill: f64, t: &mut impl Trace) -> f64 {
        t.formula(|| msg!("success-chance", skill));
        let halved = |edge: f64, beyond: f64| {
            (edge / 100.0 * libm::exp2(-beyond / SKILL_PER_POINT)).max(RAREST)
        };
        if skill < 0.0 {
            let edge = self.curve[0];
            let success = halved(edge, -skill);
            explain!(t, House, "step-curve-below", skill, edge => chance(success));
            return success;
        }
        if skill > TOP_SKILL {
            let edge = 100.0 - self.curve[CURVE_POINTS - 1];
            let success = 1.0 - halved(edge, skill - TOP_SKILL);
            explain!(t, House, "step-curve-above", skill, edge => chance(success));
            return success;
        }
        let place = skill / SKILL_PER_POINT;
        let point = (place as usize).min(CURVE_POINTS - 2);
        let (low, high, along) = (self.curve[point], self.curve[point + 1], place - point as f64);
        let success = (low + (high - low) * along) / 100.0;
        if t.explains() && place.fract() == 0.0 {
            explain!(t, Published, "step-curve-point", skill => chance(success));
        } else {
            let from = point as f64 * SKILL_PER_POINT;
            explain!(t, Reading, "step-curve", skill, from, to = from + SKILL_PER_POINT, low, high
                => chance(success));
        }
        success
    }

    /// The skill whose chance equals the roll, held to the curve's ends.
    fn threshold(&self, roll: f64, t: &mut impl Trace) -> f64 {
        let percent = (roll * 100.0).clamp(self.curve[0], self.curve[CURVE_POINTS - 1]);
        let point = self.curve.partition_point(|&point| point < percent).max(1) - 1;
        let (low, high) = (self.curve[point], self.curve[point + 1]);
        let threshold = (point as f64 + (percent - low) / (high - low)) * SKILL_PER_POINT;
        // The definition is published, but it reads back along our straight lines.
        explain!(t, Reading, "step-threshold", roll => threshold);
        threshold
    }

    /// Negative for a failure. A `talent` adds to a success only.
    pub fn degree(&self, skill: f64, result: Degree, t: &mut impl Trace) -> f64 {
        let Degree { check: Check { passed, roll }, critical, talent } = result;
        t.formula(|| msg!("check-degree", skill, roll, critical, talent));
        let threshold = self.threshold(roll, t);
        let extra = if critical { 2.0 } else { 0.0 };
        if passed {
            let degree = ((skill - threshold) / 10.0).max(1.0) + extra + talent;
            explain!(t, Published, "step-success", skill, threshold, roll, critical, talent,
                talented = talent != 0.0 => degree);
            degree
        } else {
            let degree = ((threshold - skill) / 10.0).max(1.0) + extra;
            explain!(t, Published, "step-failure", skill, threshold, roll, critical => degree);
            -degree
        }
    }

    /// The degree changes nothing in a fight, so it is worked out only to be shown.
    #[inline]
    pub fn show_degree(&self, skill: f64, result: Degree, t: &mut impl Trace) {
        t.show(|t| {
            let degree = self.degree(skill, result, t);
            sum_up(
                || {
                    msg!(
                        "part-degree",
                        passed = degree > 0.0,
                        degree = round_to_hundredths(degree.abs())
                    )
                },
                t,
            );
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
