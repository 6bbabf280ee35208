//! The weights that make the observed plans likeliest.
//!
//! A plan shows which moves were drawn and not in what order, so its chance is summed over every
//! order. A prior pulls each weight toward 1, so that a few rounds move it little.

use super::observations::{OTHER_ABILITY, Observed};
use crate::engine::{Stopped, Watch};
use crate::rules::arena::habits::Cue;
use crate::rules::arena::plan::MOVES;

/// The moves come first.
pub const FIRST_CUE: usize = OTHER_ABILITY + 1;
const FIGURES: usize = FIRST_CUE + Cue::ALL.len();
/// Of the logarithm of a weight, before any plan is seen.
const PRIOR_VARIANCE: f64 = 2.5;

/// The logarithms of the moves' weights, and of the cues' factors.
#[derive(Clone, Copy, Default)]
pub struct Fit(pub [f64; FIGURES]);

/// For each figure: how often its moves were drawn, and how often the fit would draw them.
#[derive(Default)]
struct Draws {
    seen: [f64; FIGURES],
    expected: [f64; FIGURES],
    log_likelihood: f64,
}

impl Fit {
    /// Moves all but the `held` figure to their best. Gives the logarithm of the fit's chance.
    pub fn improve(
        &mut self,
        rounds: &[Observed],
        held: Option<usize>,
        watch: &Watch,
    ) -> Result<f64, Stopped> {
        let mut likelihood = 0.0;
        for _ in 0..400 {
            let mut draws = Draws::default();
            for round in rounds {
                watch.go_on()?;
                self.count(round, &mut draws);
            }
            let prior: f64 = self.0.iter().map(|it| it * it / (2.0 * PRIOR_VARIANCE)).sum();
            likelihood = draws.log_likelihood - prior;
            let mut longest: f64 = 0.0;
            for figure in (0..FIGURES).filter(|&figure| Some(figure) != held) {
                let slope =
                    draws.seen[figure] - draws.expected[figure] - self.0[figure] / PRIOR_VARIANCE;
                // A move's weight and its cue's factor both rise at once, so each goes part way.
                let step = 0.8 * slope / (draws.expected[figure] + 1.0 / PRIOR_VARIANCE);
                self.0[figure] += step.clamp(-1.0, 1.0);
                longest = longest.max(step.abs());
            }
            // Only the prior cares for the weights' common size, and it wants them about 1.
            let moves = &mut self.0[..FIRST_CUE];
            let mean = moves.iter().sum::<f64>() / moves.len() as f64;
            moves.iter_mut().for_each(|it| *it -= mean);
            if longest < 1e-3 {
                break;
            }
        }
        Ok(likelihood)
    }

    fn count(&self, round: &Observed, draws: &mut Draws) {
        let figures = |index: usize| {
            let cues =
                round.cued.iter().zip(FIRST_CUE..).filter(move |(it, _)| it.0 >> index & 1 == 1);
            cues.map(|(_, figure)| figure).chain([round.places[index]])
        };
        let weights: [f64; MOVES] =
            std::array::from_fn(|index| libm::exp(figures(index).map(|it| self.0[it]).sum()));
        let totals = round.rooms.iter().map(|room| room.indices().map(|it| weights[it]).sum());
        let (totals, whole) = (Vec::<f64>::from_iter(totals), round.rooms.len() - 1);
        // Each way on from a part of the plan, with its chance.
        let steps = |part: usize| {
            let (moves, total) = (round.plan.indices().zip(0..), totals[part]);
            let left = moves.filter(move |(_, bit)| part >> bit & 1 == 0);
            left.map(move |(index, bit)| (part | 1 << bit, weights[index] / total))
        };
        let (mut to_reach, mut to_finish) = (vec![0.0; whole + 1], vec![1.0; whole + 1]);
        to_reach[0] = 1.0;
        for part in 0..whole {
            steps(part).for_each(|(next, chance)| to_reach[next] += to_reach[part] * chance);
        }
        let mut expected = [0.0; MOVES];
        for part in (0..whole).rev() {
            to_finish[part] = steps(part).map(|(next, chance)| chance * to_finish[next]).sum();
            let passed_through = to_reach[part] * to_finish[part] / to_reach[whole];
            for index in round.rooms[part].indices() {
                expected[index] += passed_through * weights[index] / totals[part];
            }
        }
        for (index, expected) in expected.into_iter().enumerate() {
            for figure in figures(index) {
                draws.seen[figure] += f64::from(round.plan.0 >> index & 1);
                draws.expected[figure] += expected;
            }
        }
        draws.log_likelihood += libm::log(to_reach[whole]);
    }
}
