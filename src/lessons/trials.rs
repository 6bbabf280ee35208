//! The same thing tried 10, 100 and 1,000 times.

use super::dice::DiceQuestion;
use super::question::{GivenFacts, NumberQuestion};
use super::staging::odds;
use crate::actor::Side;
use crate::engine::{ChanceTable, Dice, Outcome, Purpose, SeededDice, Watch};
use crate::form::Problem;
use crate::games::Matchup;
use crate::tune::{Sampler, endings};

const TRIAL: Purpose = Purpose::new("trial");

#[derive(Clone)]
pub struct Trials {
    /// With the figure that the runs close in on.
    pub subject: NumberQuestion,
    /// For each of [`Trials::SIZES`], what several runs of that size came to.
    pub runs: [[f64; Trials::RUNS]; 3],
}

impl Trials {
    pub const SIZES: [usize; 3] = [10, 100, 1000];
    /// Side by side, they show how far one run can be trusted.
    pub const RUNS: usize = 5;
    const ALL: usize = Trials::RUNS * (Trials::SIZES[0] + Trials::SIZES[1] + Trials::SIZES[2]);

    fn new(subject: NumberQuestion, mut results: impl Iterator<Item = f64>) -> Trials {
        let runs = Trials::SIZES.map(|size| {
            std::array::from_fn(|_| results.by_ref().take(size).sum::<f64>() / size as f64)
        });
        Trials { subject, runs }
    }

    pub(super) fn of_dice(dice: DiceQuestion, seed: u64) -> Trials {
        let (values, chances): (Vec<_>, _) = dice.spread.iter().copied().unzip();
        let (table, answer, unit) = (ChanceTable::new(0, chances), dice.answer(), dice.unit());
        let trial = |number| {
            values
                [SeededDice::new(seed, number).draw(TRIAL.by(Side::A.first(), 0), &table) as usize]
        };
        Trials::new(
            NumberQuestion::new(GivenFacts::Dice(dice), answer, unit, Vec::new()),
            (0..).map(trial),
        )
    }

    pub(super) fn of_fight(matchup: Matchup, seed: u64, watch: &Watch) -> Result<Trials, Problem> {
        let fights = endings(
            &Sampler::at_start(matchup.simulator(watch)?),
            seed,
            0..Trials::ALL as u64,
            watch,
        )?;
        let wins = fights.into_iter().map(|it| f64::from(it.outcome == Outcome::Won(Side::A)));
        Ok(Trials::new(odds(matchup, false, watch)?, wins))
    }

    /// From the lowest of the runs of one size to the highest.
    pub fn spread(&self, size: usize) -> f64 {
        let [low, high] = [f64::min, f64::max]
            .map(|pick| self.runs[size].into_iter().reduce(pick).unwrap_or(0.0));
        high - low
    }
}
