//! Dice as people write them: `2d6+3`, `2d6 + 3`, `d8`, `2D6`, `2к6`.

use std::fmt;

use serde::Deserialize;

/// Some dice and a flat number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct DiceSum {
    /// A count and a number of sides. A negative count is subtracted.
    dice: Vec<(i32, i32)>,
    pub flat: i32,
}

impl DiceSum {
    pub const MOST_DICE: i32 = 60;
    pub const MOST_SIDES: i32 = 100;
    pub const MOST_FLAT: i32 = 1000;

    pub fn parse(text: &str) -> Option<DiceSum> {
        let text = text.trim().to_lowercase().replace(['к', 'д'], "d").replace(['−', '–'], "-");
        let text = text.strip_prefix('+').unwrap_or(&text).replace('-', "+-");
        let number = |digits: &str| {
            let digits = digits.trim();
            digits
                .bytes()
                .all(|byte| byte.is_ascii_digit())
                .then(|| digits.parse::<u16>().ok())?
                .map(i32::from)
        };
        let mut pool = DiceSum::default();
        for term in
            text.strip_prefix("+-").map_or(text.clone(), |rest| format!("-{rest}")).split('+')
        {
            let (sign, term) = term.strip_prefix('-').map_or((1, term), |term| (-1, term));
            match term.split_once('d') {
                Some((count, sides)) => {
                    let count = if count.trim().is_empty() { 1 } else { number(count)? };
                    let sides = if sides.trim() == "%" { 100 } else { number(sides)? };
                    (count > 0 && (1..=DiceSum::MOST_SIDES).contains(&sides)).then_some(())?;
                    pool.dice.push((sign * count, sides));
                }
                None => pool.flat += sign * number(term)?,
            }
            let dice: i32 = pool.dice.iter().map(|(count, _)| count.abs()).sum();
            (dice <= DiceSum::MOST_DICE && pool.flat.abs() <= DiceSum::MOST_FLAT).then_some(())?;
        }
        Some(pool)
    }

    pub fn add(&mut self, other: &DiceSum) {
        self.dice.extend(&other.dice);
        self.flat += other.flat;
    }

    pub fn with_flat(&self, flat: i32) -> DiceSum {
        DiceSum { flat, ..self.clone() }
    }

    /// The dice twice over, and the flat number once.
    pub fn doubled(&self) -> DiceSum {
        DiceSum {
            dice: self.dice.iter().map(|&(count, sides)| (2 * count, sides)).collect(),
            flat: self.flat,
        }
    }

    /// The lowest and the highest face of each die.
    pub fn faces(&self) -> impl Iterator<Item = (i32, i32)> {
        self.dice.iter().flat_map(|&(count, sides)| {
            let faces = if count < 0 { (-sides, -1) } else { (1, sides) };
            std::iter::repeat_n(faces, count.unsigned_abs() as usize)
        })
    }

    pub fn mean(&self) -> f64 {
        let twice: i32 = self.dice.iter().map(|(count, sides)| count * (sides + 1)).sum();
        f64::from(twice) / 2.0 + f64::from(self.flat)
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
        let mut text: String =
            self.dice.iter().map(|(count, sides)| format!("{count:+}d{sides}")).collect();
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
            "2d6+-3",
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
                .map(|_| *['1', '6', '0', 'd', 'к', '+', '-', ' ', '%', 'é'].choose(rng).unwrap())
                .collect();
            if let Some(pool) = DiceSum::parse(&text) {
                assert_eq!(DiceSum::parse(&pool.to_string()), Some(pool));
                parsed += 1;
            }
        }
        assert!(parsed > 1000);
    }
}
