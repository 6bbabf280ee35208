//! Dice of one size, and what is done with them: `2d6`, `4d6kh3`, `2d6ro<=2`.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Highest(usize),
    Lowest(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceTerm {
    pub count: usize,
    pub sides: usize,
    pub is_subtracted: bool,
    /// These faces are rolled again, once, before any die is dropped.
    pub rerolled: Option<RangeInclusive<usize>>,
    /// Fewer than all.
    pub keep: Option<Keep>,
}

/// Takes a number off the front, and the spaces around it.
pub(super) fn take_number(rest: &mut &str) -> Option<u16> {
    let text = rest.trim_start();
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after.len()].parse().ok()?;
    *rest = after.trim_start();
    Some(number)
}

fn take_word(rest: &mut &str, word: &str) -> bool {
    rest.trim_start().strip_prefix(word).map(|after| *rest = after.trim_start()).is_some()
}

impl DiceTerm {
    /// From lower-case text with no sign. The limits are those of the whole sum.
    pub(super) fn parse(mut text: &str, is_subtracted: bool) -> Option<DiceTerm> {
        let rest = &mut text;
        let count = usize::from(take_number(rest).unwrap_or(1));
        take_word(rest, "d").then_some(())?;
        let sides = if take_word(rest, "%") { 100 } else { take_number(rest)?.into() };
        let mut rerolled = None;
        if take_word(rest, "ro") {
            let up_to = take_word(rest, "<=") || take_word(rest, "≤");
            *rest = rest.strip_prefix('=').filter(|_| !up_to).unwrap_or(rest);
            let face = take_number(rest).map(usize::from).filter(|it| (1..=sides).contains(it))?;
            rerolled = Some(if up_to { 1..=face } else { face..=face });
        }
        let mut keep = None;
        if let Some(word) = ["kh", "kl", "k", "dl", "dh"].into_iter().find(|it| take_word(rest, it))
        {
            let named = usize::from(take_number(rest).unwrap_or(1));
            let kept = if word.starts_with('d') { count.checked_sub(named)? } else { named };
            (1..=count).contains(&kept).then_some(())?;
            let end = if matches!(word, "kl" | "dh") { Keep::Lowest } else { Keep::Highest };
            keep = (kept < count).then(|| end(kept));
        }
        let term = DiceTerm { count, sides, is_subtracted, rerolled, keep };
        (rest.is_empty() && count > 0 && sides > 0).then_some(term)
    }

    pub fn is_plain(&self) -> bool {
        self.rerolled.is_none() && self.keep.is_none()
    }

    pub fn kept(&self) -> usize {
        self.keep.map_or(self.count, |(Keep::Highest(kept) | Keep::Lowest(kept))| kept)
    }

    /// Of one die after its reroll, from face 1 up.
    pub fn face_chances(&self) -> Vec<f64> {
        let is_rerolled = |face: &usize| self.rerolled.as_ref().is_some_and(|it| it.contains(face));
        let second_rolls = (1..=self.sides).filter(is_rerolled).count();
        let ways = |face| second_rolls + if is_rerolled(&face) { 0 } else { self.sides };
        (1..=self.sides).map(|face| ways(face) as f64 / (self.sides * self.sides) as f64).collect()
    }

    pub fn mean(&self) -> f64 {
        let sign = if self.is_subtracted { -1.0 } else { 1.0 };
        if self.is_plain() {
            return sign * (self.count * (self.sides + 1)) as f64 / 2.0;
        }
        // The sum is, over every face, the number of kept dice that reach that face.
        let kept_among = |reaching: usize| match self.keep {
            Some(Keep::Lowest(kept)) => reaching.saturating_sub(self.count - kept),
            _ => reaching.min(self.kept()),
        };
        let (mut reach, mut mean) = (0.0, 0.0);
        for chance in self.face_chances().into_iter().rev() {
            reach += chance;
            let counts = binomial(self.count, reach.min(1.0)).into_iter().enumerate();
            mean += counts.map(|(count, chance)| chance * kept_among(count) as f64).sum::<f64>();
        }
        // A mean of exactly 7 must not be rounded down to 6.
        sign * (mean * 1e12).round() / 1e12
    }
}

/// The chances of 0 to `tries` successes. Without powers, which differ between platforms.
pub fn binomial(tries: usize, chance: f64) -> Vec<f64> {
    let mut chances = vec![0.0; tries + 1];
    chances[0] = 1.0;
    for made in 1..=tries {
        for count in (1..=made).rev() {
            chances[count] = chances[count] * (1.0 - chance) + chances[count - 1] * chance;
        }
        chances[0] *= 1.0 - chance;
    }
    chances
}

/// With its sign, even if that is a plus.
impl fmt::Display for DiceTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}d{}", if self.is_subtracted { '-' } else { '+' }, self.count, self.sides)?;
        match &self.rerolled {
            Some(faces) if faces.start() == faces.end() => write!(f, "ro{}", faces.end())?,
            Some(faces) => write!(f, "ro<={}", faces.end())?,
            None => {}
        }
        match self.keep {
            Some(Keep::Highest(kept)) => write!(f, "kh{kept}"),
            Some(Keep::Lowest(kept)) => write!(f, "kl{kept}"),
            None => Ok(()),
        }
    }
}
