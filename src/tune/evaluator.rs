//! The odds of one matchup after another, all on the same dice.

use super::{Difference, Measure, Sampler, endings};
use crate::analysis::{Counts, Ending, Estimate, Odds, Prospects};
use crate::engine::{NoAnswer, Watch};
use crate::games::Matchup;
use crate::message::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Exact where the budget allows, and else sampled.
    Best,
    Exact,
    Sampled,
}

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub method: Method,
    pub seed: u64,
    /// For each matchup that is sampled.
    pub fights: u64,
    pub watch: &'a Watch,
}

#[derive(Clone)]
pub(super) struct Measured {
    pub odds: Odds,
    /// Exact odds have none.
    endings: Vec<Ending>,
}

impl Evaluator<'_> {
    pub const MOST_FIGHTS: u64 = 1_000_000;

    /// On dice that a search with this one has not seen.
    pub(super) fn fresh(self) -> Self {
        Evaluator { seed: self.seed ^ (1 << 63), ..self }
    }

    /// Nothing, if the odds are to be sampled.
    pub fn exact(&self, of: &Sampler) -> Result<Option<Prospects>, NoAnswer> {
        if self.method == Method::Sampled {
            return Ok(None);
        }
        match of.simulator.exact_prospects(&of.position, self.watch)? {
            Ok(odds) => Ok(Some(odds)),
            Err(_) if self.method == Method::Best => Ok(None),
            Err(limit) => Err(msg!("error-not-exact", reason = limit.reason()).into()),
        }
    }

    pub fn prospects(&self, matchup: &Matchup) -> Result<Prospects, NoAnswer> {
        let sampler = Sampler::at_start(matchup.simulator(self.watch)?);
        self.exact(&sampler)?
            .map_or_else(|| sampler.prospects(self.seed, self.fights, self.watch), Ok)
    }

    pub(super) fn measure(&self, matchup: &Matchup) -> Result<Measured, NoAnswer> {
        let sampler = Sampler::at_start(matchup.simulator(self.watch)?);
        if let Some(Prospects { odds, .. }) = self.exact(&sampler)? {
            return Ok(Measured { odds, endings: Vec::new() });
        }
        let endings = endings(&sampler, self.seed, 0..self.fights, self.watch)?;
        Ok(Measured { odds: Counts::of(&endings).odds(), endings })
    }

    /// Once one matchup has been too large, its like are not tried for exact odds again.
    pub(super) fn measure_next(&mut self, matchup: &Matchup) -> Result<Measured, NoAnswer> {
        let measured = self.measure(matchup)?;
        if measured.odds.fights.is_some() {
            self.method = Method::Sampled;
        }
        Ok(measured)
    }
}

impl Measured {
    /// What each sampled fight was worth, in half points.
    pub fn halves(&self, worth: Measure) -> impl Iterator<Item = i64> {
        self.endings.iter().map(move |ending| worth.halves(ending.outcome))
    }

    pub fn gain_over(&self, before: &Measured, worth: Measure) -> Estimate {
        if !self.endings.is_empty() && !before.endings.is_empty() {
            return Difference::of(&before.endings, &self.endings, worth).estimate();
        }
        let [before, after] = [before, self].map(|measured| worth.of(&measured.odds));
        Estimate { value: after.value - before.value, margin: before.margin + after.margin }
    }
}
