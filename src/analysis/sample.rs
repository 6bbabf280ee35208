//! Playing many fights, with nothing kept but how each ends.

use std::ops::{Add, Range};

use super::runner::Runner;
use super::{Odds, Position};
use crate::actor::BySide;
use crate::engine::{Fates, NoAnswer, Outcome, SeededDice, Simulator, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub rounds: u16,
    pub fates: Fates,
}

/// Plays a seed's fights by number. None of them is the one that the sandbox plays for the seed.
pub fn sample<S: Simulator>(
    rules: &S,
    position: &Position,
    seed: u64,
    fights: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Ending>, NoAnswer> {
    let runner = Runner::new(rules, position, watch);
    let mut endings = Vec::with_capacity((fights.end - fights.start) as usize);
    for number in fights {
        let (outcome, fight) = runner.play_out(SeededDice::new(seed, number + 1))?;
        endings.push(Ending {
            outcome,
            rounds: fight.round as u16,
            fates: rules.fates(&fight.state, outcome),
        });
    }
    Ok(endings)
}

/// Whole numbers, so that the order in which threads add them up changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub fights: u64,
    wins: BySide<u64>,
    both_fell: u64,
    rounds: u64,
}

impl Counts {
    pub fn of(endings: &[Ending]) -> Counts {
        let count = |outcome| endings.iter().filter(|it| it.outcome == outcome).count() as u64;
        Counts {
            fights: endings.len() as u64,
            wins: BySide::from_fn(|side| count(Outcome::Won(side))),
            both_fell: count(Outcome::BothFell),
            rounds: endings.iter().map(|ending| u64::from(ending.rounds)).sum(),
        }
    }

    pub fn odds(&self) -> Odds {
        let share = |count: u64| count as f64 / self.fights.max(1) as f64;
        let decided = self.wins.0.iter().sum::<u64>() + self.both_fell;
        Odds {
            wins: BySide(self.wins.0.map(share)),
            both_fell: share(self.both_fell),
            out_of_rounds: share(self.fights - decided),
            mean_rounds: share(self.rounds),
            fights: Some(self.fights),
            has_unfinished: false,
        }
    }
}

impl Add for Counts {
    type Output = Counts;

    fn add(self, other: Counts) -> Counts {
        Counts {
            fights: self.fights + other.fights,
            wins: BySide::from_fn(|side| self.wins[side] + other.wins[side]),
            both_fell: self.both_fell + other.both_fell,
            rounds: self.rounds + other.rounds,
        }
    }
}
