//! Sampling on all cores. A fight's dice depend on its number alone, so threads change nothing.

use std::ops::{Add, Range};
use std::sync::Arc;

use rayon::prelude::*;

use crate::actor::Side;
use crate::analysis::{Casualties, Counts, Ending, Estimate, Odds, Position, Prospects, Survey};
use crate::engine::{NoAnswer, Outcome, Watch};
use crate::games::AnySimulator;

/// The seed of every sample that is not given one, so that asking twice gives one answer.
pub const SEED: u64 = 0;

/// A matchup, and where it is taken up.
#[derive(Clone)]
pub struct Sampler {
    pub simulator: Arc<dyn AnySimulator>,
    pub position: Position,
}

fn chunks(fights: Range<u64>) -> impl IndexedParallelIterator<Item = Range<u64>> {
    const CHUNK: u64 = 256;
    let count = (fights.end - fights.start).div_ceil(CHUNK) as usize;
    (0..count).into_par_iter().map(move |index| {
        let start = fights.start + index as u64 * CHUNK;
        start..fights.end.min(start + CHUNK)
    })
}

/// All that is kept of many fights.
#[derive(Default)]
struct Sums(Counts, Casualties);

impl Add for Sums {
    type Output = Sums;

    fn add(self, other: Sums) -> Sums {
        Sums(self.0 + other.0, self.1 + other.1)
    }
}

impl Sums {
    fn of(endings: &[Ending]) -> Sums {
        Sums(Counts::of(endings), Casualties::counted(endings.iter().map(|it| it.fates)))
    }

    fn prospects(self) -> Prospects {
        Prospects { odds: self.0.odds(), casualties: self.1.out_of(self.0.fights) }
    }
}

impl Sampler {
    pub fn at_start(simulator: Arc<dyn AnySimulator>) -> Sampler {
        Sampler { simulator, position: Position::default() }
    }

    /// Takes the same memory for any number of fights.
    fn sums(&self, seed: u64, fights: Range<u64>, watch: &Watch) -> Result<Sums, NoAnswer> {
        let sum =
            |chunk| Ok(Sums::of(&self.simulator.sample(&self.position, seed, chunk, watch)?));
        chunks(fights).map(sum).try_reduce(Sums::default, |a, b| Ok(a + b))
    }

    pub fn sample(&self, seed: u64, fights: u64, watch: &Watch) -> Result<Odds, NoAnswer> {
        Ok(self.prospects(seed, fights, watch)?.odds)
    }

    pub fn prospects(&self, seed: u64, fights: u64, watch: &Watch) -> Result<Prospects, NoAnswer> {
        let (mut sums, batch) = (Sums::default(), (fights / 100).max(50_000));
        while sums.0.fights < fights {
            let done = sums.0.fights;
            sums = sums + self.sums(seed, done..fights.min(done + batch), watch)?;
            watch.progress(sums.0.fights as usize, fights as usize);
        }
        Ok(sums.prospects())
    }

    /// To ±0.3 points, unless a game file's fights are so long and heavy that it would take minutes.
    pub fn usual_prospects(&self, seed: u64, watch: &Watch) -> Result<Prospects, NoAnswer> {
        const MARGIN: f64 = 0.003;
        const MOST_ROUNDS: f64 = 5e6;
        let weight = self.simulator.round_weight() as f64;
        if weight > 1.0 {
            let affordable = MOST_ROUNDS / (weight * self.sample(seed, 20, watch)?.mean_rounds);
            if affordable < MARGIN.powi(-2) {
                return self.prospects(seed, affordable.max(20.0) as u64, watch);
            }
        }
        self.sample_to_margin(seed, MARGIN, watch)
    }

    pub fn sample_to_margin(
        &self,
        seed: u64,
        margin: f64,
        watch: &Watch,
    ) -> Result<Prospects, NoAnswer> {
        let (mut sums, mut batch) = (Sums::default(), 1000);
        loop {
            let done = sums.0.fights + batch;
            sums = sums + self.sums(seed, done - batch..done, watch)?;
            let odds = sums.0.odds();
            if odds.margin() <= margin {
                return Ok(sums.prospects());
            }
            let needed = (done as f64 * (odds.margin() / margin).powi(2)) as u64;
            watch.progress(done as usize, needed as usize);
            batch = (needed - done).min(done).clamp(1, 1_000_000).next_multiple_of(1000);
        }
    }
}

/// How each fight ends, to compare with others on the same dice.
pub fn endings(
    of: &Sampler,
    seed: u64,
    fights: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Ending>, NoAnswer> {
    let sample = |chunk| of.simulator.sample(&of.position, seed, chunk, watch);
    chunks(fights).map(sample).collect::<Result<Vec<_>, _>>().map(|chunks| chunks.concat())
}

pub fn survey(
    simulator: &dyn AnySimulator,
    seeds: Range<u64>,
    watch: &Watch,
) -> Result<Survey, NoAnswer> {
    let surveys = chunks(seeds).map(|chunk| simulator.survey(chunk, watch));
    surveys.try_reduce(Survey::default, |a, b| Ok(a.merged(b)))
}

/// What is being compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Wins(Side),
    /// A draw counts as half.
    Score(Side),
}

impl Measure {
    pub(super) fn halves(self, outcome: Outcome) -> i64 {
        match (self, outcome.winner()) {
            (Measure::Wins(side) | Measure::Score(side), Some(winner)) => {
                2 * i64::from(winner == side)
            }
            (Measure::Score(_), None) => 1,
            (Measure::Wins(_), None) => 0,
        }
    }

    pub fn of(self, odds: &Odds) -> Estimate {
        match self {
            Measure::Wins(side) => Estimate { value: odds.wins[side], margin: odds.margin() },
            Measure::Score(side) => odds.score(side),
        }
    }
}

/// Between two sets of fights on the same dice. Most end alike, which makes the error small.
#[derive(Clone, Copy, Debug, Default)]
pub struct Difference {
    fights: u64,
    halves: i64,
    squares: i64,
}

impl Difference {
    pub fn of(before: &[Ending], after: &[Ending], worth: Measure) -> Difference {
        let one = |(before, after): (&Ending, &Ending)| {
            let halves = worth.halves(after.outcome) - worth.halves(before.outcome);
            Difference { fights: 1, halves, squares: halves * halves }
        };
        before.iter().zip(after).map(one).fold(Difference::default(), Add::add)
    }

    pub fn estimate(self) -> Estimate {
        let mean = |sum: i64| sum as f64 / self.fights as f64;
        Estimate::of_mean(mean(self.halves) / 2.0, mean(self.squares) / 4.0, self.fights)
    }
}

impl Add for Difference {
    type Output = Difference;

    fn add(self, other: Difference) -> Difference {
        Difference {
            fights: self.fights + other.fights,
            halves: self.halves + other.halves,
            squares: self.squares + other.squares,
        }
    }
}
