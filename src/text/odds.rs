//! Odds and the tuning tools' findings in words.

use super::{Voice, tr};
use crate::analysis::{Estimate, Odds};
use crate::engine::{Side, msg};
use crate::games::{Matchup, Part};
use crate::tune::{Balance, Jump, Knob, Roster, Verdict, Weight};

impl Voice {
    pub fn fixed(&self, number: f64, decimals: usize) -> String {
        self.localized(&format!("{number:.decimals$}"))
    }

    /// A chance never reads as 0% or 100% unless it is known to be so.
    pub fn share(&self, chance: f64, odds: &Odds, decimals: usize) -> String {
        let (grain, [low, high]) = (10_f64.powi(-2 - decimals as i32), odds.interval(chance));
        let percent = |chance: f64| self.fixed(chance * 100.0, decimals) + "%";
        match chance {
            _ if high == 0.0 => "0%".into(),
            _ if low > 0.5 && odds.total() == chance && odds.fights.is_none() => "100%".into(),
            _ if chance < grain / 2.0 => format!("<{}", percent((high / grain).ceil() * grain)),
            _ if chance > 1.0 - grain / 2.0 => {
                format!(">{}", percent(((low / grain).floor() * grain).min(1.0 - grain)))
            }
            _ => percent(chance),
        }
    }

    pub fn score(&self, score: Estimate, decimals: usize) -> String {
        let grain = 10_f64.powi(-2 - decimals as i32);
        let percent = |chance: f64| self.fixed(chance * 100.0, decimals) + "%";
        let bound = (score.margin / grain).ceil().max(1.0) * grain;
        match score.value {
            value if value < grain / 2.0 => format!("<{}", percent(bound)),
            value if value > 1.0 - grain / 2.0 => format!(">{}", percent(1.0 - bound)),
            value => percent(value),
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
        let text = format!("{number:+.decimals$}");
        if text.parse() == Ok(0.0) { self.fixed(0.0, decimals) } else { self.localized(&text) }
    }

    /// How often a mix does something. Only never and always read as 0% and 100%.
    pub fn frequency(&self, chance: f64) -> String {
        match chance {
            1e-9..0.005 => "<1%".into(),
            0.995..0.999_999_999 => ">99%".into(),
            _ => self.fixed(chance.max(0.0) * 100.0, 0) + "%",
        }
    }

    /// A change in percentage points, with its margin if it has one.
    pub fn gain(&self, gain: Estimate, decimals: usize) -> String {
        let points = self.localized(&format!("{:+.decimals$}", gain.value * 100.0));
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

    pub fn roster_method(&self, roster: &Roster, fights: u64) -> String {
        let margins = roster.scores.iter().flatten().flatten().map(|score| score.margin);
        let (margin, partly) =
            (self.margin(margins.fold(0.0, f64::max)), roster.sampled < roster.pairs);
        match roster.sampled {
            0 => tr!(self, "method-exact"),
            _ => tr!(
                self,
                "method-sampled",
                margin,
                count = fights as i64,
                fights = self.count(fights),
                partly
            ),
        }
    }

    pub fn part(&self, part: Part) -> String {
        match part {
            Part::Fighter(side) => self.names[side].clone(),
            Part::Rules => tr!(self, "part-rules"),
        }
    }

    /// The field with what holds it, as in "Longsword, Power".
    pub fn knob(&self, matchup: &Matchup, knob: &Knob) -> String {
        let form = matchup.form(knob.part);
        let around = std::iter::successors(Some(knob.path.clone()), |path| path.parent());
        let mut labels = Vec::new();
        for path in around.filter(|path| !path.0.is_empty()) {
            let Ok(node) = form.node(&path) else {
                labels.push(self.term(path.last()));
                continue;
            };
            labels.push(self.label(&node));
            if node.name().is_some() {
                break;
            }
        }
        labels.reverse();
        labels.join(" › ")
    }

    pub fn knob_value(&self, knob: &Knob, number: f64) -> String {
        match (&knob.dice, knob.stored(number)) {
            (Some(_), Ok(dice)) => dice.as_str().unwrap_or_default().into(),
            _ => self.number(number) + if knob.range.percent { "%" } else { "" },
        }
    }

    pub fn jump(&self, knob: &Knob, jump: &Jump) -> String {
        let [from, to] = [jump.from, jump.to].map(|value| self.knob_value(knob, value));
        tr!(self, "sweep-jump", from, to, change = self.gain(jump.change, 1))
    }

    /// For a jump from the cell on the left, from the one above, or from both.
    pub fn jump_sign(jumps: [bool; 2]) -> char {
        match jumps {
            [false, false] => ' ',
            [true, false] => '→',
            [false, true] => '↓',
            [true, true] => '»',
        }
    }

    /// The step that was taken, what it gained, and any doubt about that.
    pub fn weight(&self, weight: &Weight) -> [String; 3] {
        let Weight { knob, to, gain, ties_with_next } = weight;
        let doubt = match (gain.is_clear(), gain.margin > 0.0) {
            (false, false) => tr!(self, "weight-nothing"),
            (false, true) => tr!(self, "weight-unclear"),
            (true, _) if *ties_with_next => tr!(self, "weight-tied"),
            (true, _) => String::new(),
        };
        let [from, to] = [knob.start(), *to].map(|value| self.knob_value(knob, value));
        let gain = if gain.value.abs() < 1e-12 { Estimate { value: 0.0, ..*gain } } else { *gain };
        [format!("{from} → {to}"), self.gain(gain, 2), doubt]
    }

    pub fn balance(&self, matchup: &Matchup, balance: &Balance) -> Vec<String> {
        let Balance { knob, target, start, best, verdict } = balance;
        let field =
            tr!(self, "knob-of", owner = self.part(knob.part), field = self.knob(matchup, knob));
        let score = |odds: &Odds| self.score(odds.score(Side::A), 1);
        let (side, target, value) =
            (Side::A, self.percent(*target), self.knob_value(knob, best.value));
        let now = tr!(
            self,
            "balance-now",
            field,
            value = self.knob_value(knob, start.value),
            side,
            score = score(&start.odds)
        );
        let found = match verdict {
            Verdict::Reached => {
                tr!(self, "balance-reached", target, value, side, score = score(&best.odds))
            }
            Verdict::JumpedOver(other) => tr!(
                self,
                "balance-jumped",
                target,
                value,
                score = score(&best.odds),
                other = self.knob_value(knob, other.value),
                other_score = score(&other.odds)
            ),
            Verdict::OutOfReach => tr!(
                self,
                "balance-none",
                target,
                range = self.range(&knob.range),
                value,
                score = score(&best.odds)
            ),
        };
        vec![
            now,
            found,
            tr!(self, "score-note", method = self.method([&start.odds, &best.odds], false)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::BySide;

    #[test]
    fn only_a_certainty_reads_as_0_or_100() {
        let voice = Voice::default();
        let shown = |a: f64, b: f64, fights| {
            let odds = Odds { wins: BySide([a, b]), fights, ..Odds::default() };
            [a, b].map(|chance| voice.share(chance, &odds, 2))
        };
        assert_eq!(shown(1.0, 0.0, None), ["100%", "0%"]);
        assert_eq!(shown(1.0 - 1e-7, 1e-7, None), [">99.99%", "<0.01%"]);
        // No event in 1,000 fights bounds its chance by 3.84 / 1003.84.
        assert_eq!(shown(1.0, 0.0, Some(1000)), [">99.61%", "<0.39%"]);
        assert_eq!(shown(0.4861, 0.5139, Some(10_000)), ["48.61%", "51.39%"]);
    }
}
