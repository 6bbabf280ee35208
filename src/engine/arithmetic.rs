//! The rules' rounding.

use crate::expression::arithmetic::{self, SLACK};

/// The nearest whole number, halves away from zero, as decimal arithmetic gives it.
#[inline]
pub fn round(x: f64) -> i32 {
    arithmetic::round(x) as i32
}

pub fn round_to_hundredths(x: f64) -> f64 {
    arithmetic::round_to(x, 2.0)
}

/// A chance that the floats' error has carried past 0 or 1 is put back. One that is further out
/// is a figure that its rule has yet to cut.
pub fn without_overshoot(chance: f64) -> f64 {
    let cut = chance.clamp(0.0, 1.0);
    if (chance - cut).abs() < SLACK { cut } else { chance }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_go_away_from_zero() {
        assert_eq!([2.5, -2.5, 2.4999, -0.4, 0.0].map(round), [3, -3, 2, 0, 0]);
    }

    #[test]
    fn a_decimal_half_is_a_half() {
        assert_eq!(round(30.0 * (1.0 - 0.55)), 14);
        assert_eq!(round(50.0 * 0.57), 29);
    }
}
