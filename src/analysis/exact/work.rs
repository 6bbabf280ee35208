//! Exact odds in the making.

use super::budget::Budget;
use crate::actor::Side;
use crate::analysis::runner::Runner;
use crate::analysis::{Casualties, Odds, Position};
use crate::engine::{Outcome, Simulator, Watch};

/// Fights less likely than this, all together, are not followed further. A float near 1 cannot
/// hold so small a difference.
pub const NEGLIGIBLE: f64 = 1e-17;

pub struct ExactOdds<'a, S: Simulator> {
    pub runner: Runner<'a, S>,
    pub budget: Budget<'a>,
    pub odds: Odds,
    pub casualties: Casualties,
    /// What the shortcuts have found: the chances that each duellist alone falls, and that both do.
    falls: [f64; 3],
}

impl<'a, S: Simulator> ExactOdds<'a, S> {
    pub fn new(rules: &'a S, position: &Position, watch: &'a Watch) -> Self {
        let runner = Runner::new(rules, position, watch);
        ExactOdds {
            runner,
            budget: Budget::new(watch),
            odds: Odds::default(),
            casualties: Casualties::default(),
            falls: [0.0; 3],
        }
    }

    pub fn rounds(&self) -> std::ops::RangeInclusive<u32> {
        self.runner.fight.round..=self.runner.rules.round_limit()
    }

    /// A duel in which one side falls, or else both. Some rules name the winner beforehand.
    #[inline]
    pub fn add_fall(
        &mut self,
        fallen: Option<Side>,
        scripted: Option<Side>,
        round: u32,
        chance: f64,
    ) {
        let outcome =
            fallen.map_or(Outcome::BothFell, |side| Outcome::Won(scripted.unwrap_or(side.other())));
        self.odds.add(outcome, round, chance);
        self.falls[fallen.map_or(2, |side| side as usize)] += chance;
    }

    /// The shortcuts keep no states, so the rules are asked what each kind of fall means.
    pub fn into_casualties(mut self) -> Casualties {
        let endings = [
            (&[Side::A][..], Outcome::Won(Side::B)),
            (&[Side::B], Outcome::Won(Side::A)),
            (&Side::BOTH, Outcome::BothFell),
        ];
        for ((fallen, outcome), chance) in endings.into_iter().zip(self.falls) {
            let (rules, mut state) = (self.runner.rules, self.runner.fight.state.clone());
            fallen.iter().for_each(|side| _ = rules.swap_life(&mut state, side.first(), 0));
            self.casualties.note(rules.fates(&state, outcome), chance);
        }
        self.casualties.out_of(1)
    }

    pub fn reach_limit(&mut self, chance: f64) {
        let rules = self.runner.rules;
        self.odds.add(Outcome::at_limit(rules.winner_at_limit()), rules.round_limit(), chance);
    }
}
