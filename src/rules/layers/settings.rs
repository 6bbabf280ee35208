//! The settings of the check and of damage.

use serde::Deserialize;

use super::zone::{ByZone, by_zone};
use crate::form::{Field, Problem, Shape, field, percent, real, whole};
use crate::formula::{Formulas, compiled_formulas, holds_formulas};
use crate::message::Source::{House, Published};
use crate::message::msg;
use crate::rules::round_limit_field;

pub const CURVE_POINTS: usize = 21;

/// What `layers` and `arena` both have.
#[derive(Clone, Debug, Deserialize)]
pub struct Shared {
    pub critical_failure: f64,
    pub off_balance: i32,
    pub critical_swing: f64,
    pub zone_factor: ByZone<f64>,
    /// The chance of success, in percent, at every fifth point of skill.
    pub curve: [f64; CURVE_POINTS],
    #[serde(skip)]
    pub formulas: Formulas,
}

compiled_formulas!(blow for Shared);
compiled_formulas!(pierce for Shared);

impl Shared {
    pub fn fields() -> [Field; 5] {
        let factor = |zone| field(zone, real(0.0, 10.0, 0.1)).sourced(House);
        let point = percent(real(0.01, 99.99, 0.1)).into();
        [
            field("critical_failure", percent(real(0.0, 100.0, 1.0))).sourced(Published),
            field("off_balance", whole(0, 200)).sourced(House),
            field("critical_swing", real(0.0, 5.0, 0.1)).sourced(Published),
            field("zone_factor", by_zone("ZoneFactor", factor)).sourced(House),
            field("curve", Shape::List { item: point, min: CURVE_POINTS, max: CURVE_POINTS })
                .sourced(Published),
        ]
    }

    /// A curve that does not rise would give one roll several thresholds.
    pub fn problems(&self) -> Vec<Problem> {
        let dips = (1..CURVE_POINTS).filter(|&point| self.curve[point] <= self.curve[point - 1]);
        let problem = |point: usize| {
            let message = msg!("problem-curve-dips", previous = self.curve[point - 1]);
            Problem::at(&format!("curve.{point}"), message)
        };
        dips.map(problem).collect()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub critical_success: f64,
    #[serde(flatten)]
    pub shared: Shared,
}

compiled_formulas!(layers for Settings);
holds_formulas!(Settings in shared Shared);

impl Settings {
    pub fn fields() -> Vec<Field> {
        let critical = field("critical_success", percent(real(0.0, 100.0, 1.0))).sourced(Published);
        [round_limit_field(), critical].into_iter().chain(Shared::fields()).collect()
    }
}
