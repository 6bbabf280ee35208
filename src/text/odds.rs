//! Odds, and other figures with a margin, in words.

use super::numbers::rounded;
use super::{Voice, tr};
use crate::analysis::{Estimate, Odds};
use crate::message::msg;

impl Voice {
    pub fn fixed(&self, number: f64, decimals: usize) -> String {
        let text = rounded(number, decimals);
        self.localized(if text.parse() == Ok(0.0) { text.trim_start_matches('-') } else { &text })
    }

    /// A chance never reads as 0% or 100% unless it is known to be so.
    pub fn share(&self, chance: f64, odds: &Odds, decimals: usize) -> String {
        match chance {
            0.0 if odds.is_complete() => "0%".into(),
            0.5.. if odds.is_foregone() => "100%".into(),
            _ => self.uncertain(chance, odds.interval(chance), decimals),
        }
    }

    /// As [`Voice::share`], for a chance other than that of a result.
    pub fn risk(&self, chance: f64, odds: &Odds) -> String {
        match chance {
            0.0 if odds.is_complete() => "0%".into(),
            _ => self.uncertain(chance, odds.interval(chance), 1),
        }
    }

    /// The ends of a sampled chance's interval, in percent.
    pub fn interval(&self, [low, high]: [f64; 2]) -> String {
        const GRAIN: f64 = 0.0001;
        let ends = [low.min(1.0 - GRAIN), high.max(GRAIN)].map(|end| self.fixed(end * 100.0, 2));
        ends.join("–")
    }

    pub fn score(&self, Estimate { value, margin }: Estimate, decimals: usize) -> String {
        self.uncertain(value, [value - margin, value + margin], decimals)
    }

    /// A chance that would round to 0% or 100% is given as a bound, from its interval.
    fn uncertain(&self, chance: f64, [low, high]: [f64; 2], decimals: usize) -> String {
        let grains = 10_f64.powi(2 + decimals as i32);
        let percent = |chance: f64| self.fixed(chance * 100.0, decimals) + "%";
        match rounded(chance * 100.0, decimals).parse::<f64>() {
            Ok(..=0.0) => format!("<{}", percent((high * grains).ceil().max(1.0) / grains)),
            Ok(100.0..) => {
                format!(">{}", percent((low * grains).floor().min(grains - 1.0) / grains))
            }
            _ => percent(chance),
        }
    }

    /// In percentage points, rounded up.
    pub fn margin(&self, margin: f64) -> String {
        let decimals = if margin < 0.001 { 2 } else { 1 };
        let scale = 10_f64.powi(decimals);
        format!(
            "±{}",
            self.fixed((margin * 100.0 * scale - 1e-9).ceil() / scale, decimals as usize)
        )
    }

    /// A share of maximum health, signed, and never a signed zero.
    pub fn points(&self, share: f64) -> String {
        self.signed(share * 100.0, 2)
    }

    pub fn signed(&self, number: f64, decimals: usize) -> String {
        let is_zero = rounded(number, decimals).parse() == Ok(0.0);
        if is_zero { self.fixed(0.0, decimals) } else { self.with_sign(number, decimals) }
    }

    fn with_sign(&self, number: f64, decimals: usize) -> String {
        format!("{}{}", if number < 0.0 { '−' } else { '+' }, self.fixed(number.abs(), decimals))
    }

    /// How often a mix does something. Only never and always read as 0% and 100%.
    pub fn frequency(&self, chance: f64) -> String {
        self.precise_frequency(chance, 0)
    }

    pub fn precise_frequency(&self, chance: f64, decimals: usize) -> String {
        match chance {
            1e-9..0.999_999_999 => self.uncertain(chance, [chance; 2], decimals),
            _ => self.fixed(chance * 100.0, decimals) + "%",
        }
    }

    /// A change in percentage points, with its margin if it has one.
    pub fn gain(&self, gain: Estimate, decimals: usize) -> String {
        let points = self.with_sign(gain.value * 100.0, decimals);
        if gain.margin > 0.0 { format!("{points} {}", self.margin(gain.margin)) } else { points }
    }

    pub fn count(&self, count: u64) -> String {
        let digits = count.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        Vec::from_iter(groups).join(&self.word("thousands"))
    }

    /// Which method gave these odds, and how far to trust them.
    pub fn method<'a>(&self, all: impl IntoIterator<Item = &'a Odds>, short: bool) -> String {
        let all = Vec::from_iter(all);
        let Some(fights) = all.iter().find_map(|odds| odds.fights) else {
            return tr!(self, "method-exact");
        };
        let margin = self.margin(all.iter().map(|odds| odds.margin()).fold(0.0, f64::max));
        let partly = all.iter().any(|odds| odds.fights.is_none());
        let message = msg!(
            "method-sampled",
            margin,
            count = fights as i64,
            fights = self.count(fights),
            partly
        );
        if short { self.say_short(&message) } else { self.say(&message) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::actor::BySide;

    #[test]
    fn only_a_certainty_reads_as_0_or_100() {
        let voice = Voice::default();
        let shown = |a: f64, b: f64, fights| {
            let odds = Odds { wins: BySide([a, b]), fights, ..Odds::default() };
            [a, b].map(|chance| voice.share(chance, &odds, 2))
        };
        assert_eq!(shown(1.0, 0.0, None), ["100%", "0%"]);
        assert_eq!(shown(1.0 - 1e-7, 1e-7, None), [">99.99%", "<0.01%"]);
        // A float cannot tell the first of these from 1.
        assert_eq!(shown(1.0, 1e-30, None), [">99.99%", "<0.01%"]);
        assert_eq!(shown(0.99995, 0.00005, None), [">99.99%", "0.01%"]);
        assert_eq!([0.995, 0.004, 1.0].map(|it| voice.frequency(it)), [">99%", "<1%", "100%"]);
        assert_eq!(voice.interval([0.999_996, 1.0]), "99.99–100.00");
        // No event in 1,000 fights bounds its chance by 3.84 / 1003.84.
        assert_eq!(shown(1.0, 0.0, Some(1000)), [">99.61%", "<0.39%"]);
        assert_eq!(shown(0.4861, 0.5139, Some(10_000)), ["48.61%", "51.39%"]);
    }
}
