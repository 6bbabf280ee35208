//! Numbers, with as many digits as the reader needs to follow the working.

use super::{Lang, Voice};
use crate::engine::Unit;

impl Voice {
    pub fn number(&self, number: f64) -> String {
        let decimals = if number.abs() < 10.0 { 4 } else { 3 };
        self.localized(&digits(number, decimals))
    }

    pub fn percent(&self, fraction: f64) -> String {
        format!("{}%", self.localized(&digits(fraction * 100.0, 2)))
    }

    pub fn quantity(&self, number: f64, unit: Unit) -> String {
        if unit == Unit::Chance { self.percent(number) } else { self.number(number) }
    }

    pub fn localized(&self, number: &str) -> String {
        number.replace('-', "−").replace('.', if self.lang == Lang::Ru { "," } else { "." })
    }

    /// Where numbers have decimal commas, a comma cannot also part them.
    pub fn separator(&self, of_numbers: bool) -> &'static str {
        if of_numbers && self.lang == Lang::Ru { "; " } else { ", " }
    }
}

/// To so many decimals, with halves away from zero, as decimal arithmetic gives them.
pub(super) fn rounded(number: f64, decimals: usize) -> String {
    // Formatting alone takes a half to the even digit, and a float may fall just short of a half.
    let (size, slack) = (number.abs(), 10_f64.powi(-4 - decimals as i32).min(1e-9));
    let nudged = if size.fract() == 0.0 { size } else { (size + slack).max(size.next_up()) };
    format!("{:.decimals$}", nudged.copysign(number))
}

/// Adds decimals where fewer would mislead: 88.4996 must not read as a half that rounds up,
/// nor 99.999 as 100.
fn digits(number: f64, decimals: usize) -> String {
    let misleads = |shown: f64| {
        let is_landmark = shown.fract().abs() == 0.5 || [0.0, 1.0, 100.0].contains(&shown);
        is_landmark && (shown - number).abs() > 1e-9
    };
    let shown = |decimals| rounded(number, decimals);
    let mut tries = (decimals..=9).map(shown);
    let text =
        tries.find(|text| !text.parse().is_ok_and(misleads)).unwrap_or_else(|| shown(decimals));
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        trimmed => trimmed.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_but_never_misleading() {
        let voice = Voice::default();
        let shown = [96.8, 13.499999999999998, 88.4996, 0.999_634, -0.0, -1.5, 100.0]
            .map(|x| voice.number(x));
        assert_eq!(shown, ["96.8", "13.5", "88.4996", "0.9996", "0", "−1.5", "100"]);
        assert_eq!(
            [0.999_999, 0.000_001, 0.7324].map(|x| voice.percent(x)),
            ["99.9999%", "0.0001%", "73.24%"]
        );
    }

    #[test]
    fn halves_round_away_from_zero() {
        let voice = Voice::default();
        let percents = [0.00625, 0.01005, 1.0 - 0.99375].map(|x| voice.percent(x));
        assert_eq!(percents, ["0.63%", "1.01%", "0.63%"]);
        let numbers = [0.03125, -10.0625, 1e15].map(|x| voice.number(x));
        assert_eq!(numbers, ["0.0313", "−10.063", "1000000000000000"]);
        assert_eq!([0.5, 2.5, -2.5, -0.4].map(|x| voice.fixed(x, 0)), ["1", "3", "−3", "0"]);
        assert_eq!([0.25, -0.25, -0.04].map(|x| voice.signed(x, 1)), ["+0.3", "−0.3", "0.0"]);
    }
}
