//! Dice as people write them: `2d6+3`, `2d6 + 3`, `d8`, `2D6`, `2к6`, `7 (2d6)`, `4d6kh3`.

use std::fmt;

use serde::Deserialize;

use super::dice_term::{DiceTerm, take_number};
use super::problem::excerpt;
use crate::message::{Message, msg};

/// Some dice and a flat number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct DiceSum {
    dice: Vec<DiceTerm>,
    pub flat: i32,
}

impl DiceSum {
    pub const MOST_DICE: i32 = 60;
    pub const MOST_SIDES: i32 = 100;
    pub const MOST_FLAT: i32 = 1000;

    pub fn parse(text: &str) -> Option<DiceSum> {
        let (average, sum) = DiceSum::with_average(text)?;
        average.is_none_or(|average| (f64::from(average) - sum.mean()).abs() < 1.0).then_some(sum)
    }

    /// Why a text that [`DiceSum::parse`] refuses could mean two things, if it could.
    pub(super) fn ambiguity(text: &str) -> Option<Message> {
        let found = excerpt(text);
        if let Some((Some(average), sum)) = DiceSum::with_average(text) {
            let (dice, average) = (sum.to_string(), i32::from(average));
            return Some(msg!("problem-dice-average", found, average, dice));
        }
        // Some dice rollers read `<` as "up to".
        let text = text.to_lowercase();
        DiceSum::parse(&text.replace("ro<=", "ro<").replace("ro<", "ro<="))
            .map(|_| msg!("problem-dice-below", found))
    }

    /// A stat block puts the average before the dice: `7 (2d6)`.
    fn with_average(text: &str) -> Option<(Option<u16>, DiceSum)> {
        let text = text.trim().to_lowercase().replace(['к', 'д'], "d");
        let text = text.replace(['−', '–', '—'], "-");
        match text.strip_suffix(')').and_then(|text| text.split_once('(')) {
            Some((mut before, sum)) => {
                let average = take_number(&mut before);
                before.is_empty().then_some((average, DiceSum::of_terms(sum.trim())?))
            }
            None => Some((None, DiceSum::of_terms(&text)?)),
        }
    }

    fn of_terms(text: &str) -> Option<DiceSum> {
        let (mut sum, mut rest) = (DiceSum::default(), text);
        loop {
            let mut is_subtracted = rest.starts_with('-');
            rest = rest.strip_prefix(['+', '-']).unwrap_or(rest).trim_start();
            // A generator writes a negative modifier as `1d6 + -1`.
            if let Some(after) = rest.strip_prefix('-') {
                (is_subtracted, rest) = (!is_subtracted, after);
            }
            let (mut term, after) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            if term.contains('d') {
                let term = DiceTerm::parse(term, is_subtracted)?;
                (term.sides <= DiceSum::MOST_SIDES as usize).then_some(())?;
                sum.dice.push(term);
            } else {
                let flat = i32::from(take_number(&mut term).filter(|_| term.is_empty())?);
                sum.flat += if is_subtracted { -flat } else { flat };
            }
            let dice: usize = sum.dice.iter().map(|term| term.count).sum();
            (dice <= DiceSum::MOST_DICE as usize && sum.flat.abs() <= DiceSum::MOST_FLAT)
                .then_some(())?;
            if after.is_empty() {
                return Some(sum);
            }
            rest = after;
        }
    }

    pub fn add(&mut self, other: &DiceSum) {
        self.dice.extend_from_slice(&other.dice);
        self.flat += other.flat;
    }

    /// As [`DiceSum::add`], but like dice are written as one term: `9d6`, and not `8d6+1d6`.
    pub fn merge(&mut self, other: &DiceSum) {
        self.flat += other.flat;
        for term in &other.dice {
            let is_like = |own: &&mut DiceTerm| {
                term.is_plain() && DiceTerm { count: own.count, ..term.clone() } == **own
            };
            match self.dice.iter_mut().find(is_like) {
                Some(own) => own.count += term.count,
                None => self.dice.push(term.clone()),
            }
        }
    }

    pub fn is_nothing(&self) -> bool {
        *self == DiceSum::default()
    }

    pub fn with_flat(&self, flat: i32) -> DiceSum {
        DiceSum { flat, ..self.clone() }
    }

    /// The dice twice over, and the flat number once.
    pub fn doubled(&self) -> DiceSum {
        // The best three of four, twice, are not the best six of eight.
        let twice = |term: &DiceTerm| match term.keep {
            Some(_) => vec![term.clone(); 2],
            None => vec![DiceTerm { count: 2 * term.count, ..term.clone() }],
        };
        DiceSum { dice: self.dice.iter().flat_map(twice).collect(), flat: self.flat }
    }

    pub fn terms(&self) -> &[DiceTerm] {
        &self.dice
    }

    pub fn mean(&self) -> f64 {
        self.dice.iter().fold(self.flat.into(), |mean, term| mean + term.mean())
    }
}

impl TryFrom<String> for DiceSum {
    type Error = String;

    fn try_from(text: String) -> Result<DiceSum, String> {
        DiceSum::parse(&text).ok_or(text)
    }
}

impl fmt::Display for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text: String = self.dice.iter().map(DiceTerm::to_string).collect();
        if self.flat != 0 || text.is_empty() {
            text += &format!("{:+}", self.flat);
        }
        f.write_str(text.trim_start_matches('+'))
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn dice_are_read_as_people_write_them() {
        let cases = [
            ("2d6+3", "2d6+3"),
            (" 2d6 + 3 ", "2d6+3"),
            ("d8", "1d8"),
            ("2D6", "2d6"),
            ("2к6", "2d6"),
            ("2К6 − 1", "2d6-1"),
            ("3+1d4+d6-1", "1d4+1d6+2"),
            ("7", "7"),
            ("-1 + d%", "1d100-1"),
            ("d8-d4", "1d8-1d4"),
            ("1d6 + -1", "1d6-1"),
            ("1d6 - -1", "1d6+1"),
            ("7 (2d6)", "2d6"),
            ("7 (1d8 + 3)", "1d8+3"),
            ("4D6 KH3", "4d6kh3"),
            ("4d6dl1", "4d6kh3"),
            ("2d20kl", "2d20kl1"),
            ("2d6kh2", "2d6"),
            ("2к6ro≤2+4", "2d6ro<=2+4"),
            ("4d6ro=1k3", "4d6ro1kh3"),
        ];
        for (typed, meant) in cases {
            assert_eq!(DiceSum::parse(typed).map(|pool| pool.to_string()).as_deref(), Some(meant));
        }
        for typed in [
            "",
            "d",
            "2d",
            "0d6",
            "2d0",
            "2d6+",
            "2d6 3",
            "2d6++3",
            "2d6+--3",
            "4d6kh5",
            "4d6kh0",
            "4d6dl4",
            "2d6ro<=7",
            "2d6ro",
            "2d6ro<2",
            "2d6kh1ro1",
            "9 (2d6)",
            "61d6",
            "d101",
            "1.5d6",
            "99999999999d6",
            "2x6",
        ] {
            assert_eq!(DiceSum::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn whatever_parses_prints_as_itself() {
        let (rng, mut parsed) = (&mut crate::tests::random::rng(1), 0);
        for length in (0..20_000).map(|n| n % 9) {
            let text: String = (0..length)
                .map(|_| {
                    *["1", "6", "0", "d", "к", "+", "-", " ", "%", "é", "2d6", "kh", "ro<=2"]
                        .choose(rng)
                        .unwrap()
                })
                .collect();
            if let Some(pool) = DiceSum::parse(&text) {
                assert_eq!(DiceSum::parse(&pool.to_string()), Some(pool));
                parsed += 1;
            }
        }
        assert!(parsed > 500);
    }
}
