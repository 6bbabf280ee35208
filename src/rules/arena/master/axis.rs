//! One side of the table: the levels at which it holds values.

/// From the lowest up. There is at least one.
#[derive(Clone, Debug)]
pub struct Axis(Vec<i32>);

/// How a value between two levels is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// More health then never reads as worse, so this is for choosing a plan.
    Straight,
    /// A straight reading blurs a little. Over the many rounds that fill the table, that would
    /// pull every score toward a half.
    Curved,
}

impl Axis {
    /// Evenly spread over `low..=high`, on whole numbers. A single level is the highest.
    pub fn new(low: i32, high: i32, count: usize) -> Axis {
        let (span, gaps) = (i64::from(high - low), count as i64 - 1);
        let gaps = gaps.min(span);
        Axis((0..=gaps).rev().map(|gap| high - (span * gap / gaps.max(1)) as i32).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn level(&self, index: usize) -> i32 {
        self.0[index]
    }

    /// The levels that a number's value is read from, by index, each with its share. The last is
    /// the lowest level that is not below the number. Beyond an end, that end has it all.
    #[inline]
    pub fn around(&self, number: f64, reading: Reading) -> [(usize, f64); 3] {
        let above = self.0.partition_point(|&level| f64::from(level) < number);
        if above == 0 || above == self.0.len() {
            let end = above.saturating_sub(1);
            return [(end, 0.0), (end, 0.0), (end, 1.0)];
        }
        let places = [above.saturating_sub(2), above - 1, above];
        let [first, low, high] = places.map(|index| f64::from(self.0[index]));
        let share = (number - low) / (high - low);
        // Newton's form of the parabola through three points: the line, and a bend.
        let is_bent = reading == Reading::Curved && above > 1;
        let bend = if is_bent { (number - low) * (number - high) / (high - first) } else { 0.0 };
        let [of_first, of_high] = [bend / (low - first).max(1.0), share + bend / (high - low)];
        [(places[0], of_first), (places[1], 1.0 - of_first - of_high), (above, of_high)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curved_reading_is_true_of_squares() {
        let axis = Axis::new(1, 11, 4);
        let square = |&(index, share): &(usize, f64)| f64::from(axis.level(index).pow(2)) * share;
        let read = |reading| axis.around(9.0, reading).iter().map(square).sum::<f64>();
        // The levels are 1, 5, 8 and 11.
        assert!((read(Reading::Curved) - 81.0).abs() < 1e-9);
        assert!((read(Reading::Straight) - (2.0 * 64.0 + 121.0) / 3.0).abs() < 1e-9);
    }
}
