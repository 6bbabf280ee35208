//! What one step of each stat is worth.

use std::cmp::Reverse;

use super::{Evaluator, Measure, TunableField};
use crate::analysis::{Estimate, Odds};
use crate::engine::NoAnswer;
use crate::games::{Matchup, Owner};

/// A difference smaller than this is the floats' error.
const NOISE: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub struct StatWeight {
    pub tunable: TunableField,
    /// Above the present value, or below it where there is no room above.
    pub to: f64,
    /// To the score of the field's owner, or of side A for a rule or for all fighters.
    pub gain: Estimate,
    /// Whether its size cannot be told from that of the next in the ranking.
    pub ties_with_next: bool,
}

/// The odds as they stand, and the weights, the largest first.
pub fn weights(
    matchup: &Matchup,
    owner: Owner,
    steps: u32,
    mut evaluator: Evaluator<'_>,
) -> Result<(Odds, Vec<StatWeight>), NoAnswer> {
    owner.forms(matchup)?;
    let worth = Measure::Score(owner.scorer());
    let (base, tunables) = (evaluator.measure_next(matchup)?, TunableField::all(matchup, owner));
    let (total, mut weights) = (tunables.len(), Vec::new());
    for (index, tunable) in tunables.into_iter().enumerate() {
        let forms = tunable.owner.forms(matchup)?;
        if forms.into_iter().all(|key| matchup.form(key).is_dormant(&tunable.path)) {
            continue;
        }
        let tunable = tunable.keeping_gap(matchup);
        // A shorthand would only add up the weights of the fields that it stands for.
        let Some(from) = tunable.value.filter(|_| tunable.mean.is_none()) else { continue };
        let tries = [1.0, -1.0].map(|way| tunable.moved(from, way * f64::from(steps)));
        let mut tries = tries.into_iter().filter(|&to| to != from);
        if let Some((to, turned)) =
            tries.find_map(|to| Some((to, tunable.try_turned(matchup, to)?)))
        {
            let gain =
                evaluator.measure_next(&turned)?.gain_over(&base, worth).without_noise(NOISE);
            weights.push(StatWeight { tunable, to, gain, ties_with_next: false });
        }
        evaluator.watch.progress(index + 1, total);
    }
    // Equal gains keep the order of their fields.
    weights.sort_by_key(|it| Reverse(it.gain.rank(NOISE)));
    let size = |weight: &StatWeight| weight.gain.value.abs();
    for index in 1..weights.len() {
        let (upper, lower) = (&weights[index - 1], &weights[index]);
        let gap = Estimate {
            value: size(upper) - size(lower),
            margin: upper.gain.margin.hypot(lower.gain.margin),
        };
        weights[index - 1].ties_with_next = !gap.is_clear();
    }
    Ok((base.odds, weights))
}
