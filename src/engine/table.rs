//! A weighted table: the outcomes of one draw.

use super::kept_dice::with_term;
use super::{Stopped, Watch};
use crate::form::DiceSum;

const GUIDE: usize = 256;

/// Chances of consecutive whole numbers.
#[derive(Clone, Debug)]
pub struct ChanceTable {
    lowest: i32,
    chances: Vec<f64>,
    cumulative: Vec<f64>,
    /// Where to start looking for a roll in each 256th of 0–1.
    guide: Box<[u32; GUIDE]>,
}

impl ChanceTable {
    pub fn new(lowest: i32, chances: Vec<f64>) -> ChanceTable {
        let mut sum = 0.0;
        let mut cumulative: Vec<f64> = chances
            .iter()
            .map(|chance| {
                sum += chance;
                sum
            })
            .collect();
        if let Some(last) = cumulative.last_mut() {
            // Float error must not leave a roll beyond the table.
            *last = f64::INFINITY;
        }
        let guide = std::array::from_fn(|part| {
            cumulative.partition_point(|&sum| sum <= part as f64 / GUIDE as f64) as u32
        });
        ChanceTable { lowest, chances, cumulative, guide: Box::new(guide) }
    }

    /// The sum of `count` fair dice, each with faces `low..=high`.
    pub fn sum_of(count: usize, low: i32, high: i32) -> ChanceTable {
        let chances = (0..count).fold(vec![1.0], |chances, _| with_die(&chances, low, high));
        ChanceTable::new(count as i32 * low, chances)
    }

    /// The sum of the dice, without the flat number. Sixty large ones take longer than a frame.
    pub fn of_dice(dice: &DiceSum, watch: &Watch) -> Result<ChanceTable, Stopped> {
        let (mut lowest, mut chances) = (0, vec![1.0]);
        for term in dice.terms() {
            let sides = term.sides as i32;
            let (low, high) = if term.is_subtracted { (-sides, -1) } else { (1, sides) };
            lowest += term.kept() as i32 * low;
            if !term.is_plain() {
                chances = with_term(&chances, term, watch)?;
                continue;
            }
            for _ in 0..term.count {
                watch.go_on()?;
                chances = with_die(&chances, low, high);
            }
        }
        Ok(ChanceTable::new(lowest, chances))
    }

    pub fn lowest(&self) -> i32 {
        self.lowest
    }

    pub fn highest(&self) -> i32 {
        self.lowest + self.chances.len() as i32 - 1
    }

    /// From the lowest value up.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// The chance of a value that passes the test.
    pub fn chance_of(&self, passes: impl Fn(i32) -> bool) -> f64 {
        let passing = self.chances.iter().zip(self.lowest..).filter(|&(_, value)| passes(value));
        passing.fold(0.0, |sum, (chance, _)| sum + chance)
    }

    /// The lower of two draws.
    pub fn lower_of_two(&self) -> ChanceTable {
        // Each draw is either the higher or the lower of its pair.
        let higher = self.higher_of_two().chances;
        ChanceTable::new(
            self.lowest,
            self.chances.iter().zip(higher).map(|(any, higher)| 2.0 * any - higher).collect(),
        )
    }

    /// The higher of two draws.
    pub fn higher_of_two(&self) -> ChanceTable {
        let mut below = 0.0;
        let chances = self.chances.iter().map(|chance| {
            let highest = chance * (chance + 2.0 * below);
            below += chance;
            highest
        });
        ChanceTable::new(self.lowest, chances.collect())
    }

    /// The value that a roll in `0..1` lands on. A higher roll never gives a lower value.
    #[inline]
    pub fn at(&self, roll: f64) -> i32 {
        let mut index = self.guide[(roll * GUIDE as f64) as u8 as usize] as usize;
        while self.cumulative[index] <= roll {
            index += 1;
        }
        self.lowest + index as i32
    }
}

/// The chances of a sum, after one more fair die.
fn with_die(chances: &[f64], low: i32, high: i32) -> Vec<f64> {
    let faces = (high - low + 1).max(1) as usize;
    let mut next = vec![0.0; chances.len() + faces - 1];
    for (sum, chance) in chances.iter().enumerate() {
        let share = chance / faces as f64;
        next[sum..sum + faces].iter_mut().for_each(|cell| *cell += share);
    }
    next
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 3,600 evenly spread rolls land on `value`.
    fn count(table: &ChanceTable, value: i32) -> usize {
        (0..3600).filter(|&i| table.at((f64::from(i) + 0.5) / 3600.0) == value).count()
    }

    #[test]
    fn two_dice_make_a_triangle() {
        let table = ChanceTable::sum_of(2, 1, 6);
        assert_eq!([1, 2, 7, 11, 12].map(|sum| count(&table, sum)), [0, 100, 600, 200, 100]);
    }

    #[test]
    fn the_higher_of_two_dice_leans_high() {
        let table = ChanceTable::sum_of(1, 1, 6).higher_of_two();
        assert_eq!([1, 2, 6].map(|face| count(&table, face)), [100, 300, 1100]);
    }
}
