//! Whether a row of figures has moved, beyond its own scatter.

/// The means of the earlier and the later half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub earlier: f64,
    pub later: f64,
    /// By Student's t-test, at 95%.
    pub is_clear: bool,
}

impl Trend {
    /// Fewer figures show no trend.
    pub const LEAST: usize = 6;

    pub fn of(figures: &[f64]) -> Option<Trend> {
        if figures.len() < Trend::LEAST {
            return None;
        }
        let halves = <[&[f64]; 2]>::from(figures.split_at(figures.len() / 2));
        let mean = |half: &[f64]| half.iter().sum::<f64>() / half.len() as f64;
        let scatter = |half: &[f64]| {
            let mean = mean(half);
            half.iter().map(|it| (it - mean).powi(2)).sum::<f64>()
        };
        let freedom = figures.len() as f64 - 2.0;
        let variance = halves.map(scatter).iter().sum::<f64>() / freedom;
        let error = halves.iter().map(|half| variance / half.len() as f64).sum::<f64>().sqrt();
        // Within 1% of the t-distribution's quantile, from four degrees of freedom up.
        let quantile = 1.96 + 2.37 / freedom + 3.6 / (freedom * freedom);
        let [earlier, later] = halves.map(mean);
        Some(Trend {
            earlier,
            later,
            is_clear: (later - earlier).abs() > (quantile * error).max(1e-4),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each half has a variance of 1, so the standard error is 0.8165, and t must pass 2.776.
    #[test]
    fn a_change_is_clear_only_beyond_the_scatter() {
        let trend =
            |fall: f64| Trend::of(&[4.0, 5.0, 6.0, 4.0 - fall, 5.0 - fall, 6.0 - fall]).unwrap();
        assert_eq!(trend(2.5), Trend { earlier: 5.0, later: 2.5, is_clear: true });
        assert!(!trend(2.25).is_clear && trend(2.28).is_clear && trend(-2.28).is_clear);
        assert_eq!(Trend::of(&[9.0, 9.0, 1.0, 1.0, 1.0]), None);
    }
}
