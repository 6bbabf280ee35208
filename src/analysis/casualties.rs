//! What becomes of each member: who drops, who is down at the end, and who dies.

use std::ops::Add;

use crate::actor::{Actor, BySide, MOST_MEMBERS, Side};
use crate::engine::Fates;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Risk {
    /// It is down at some time.
    pub drops: f64,
    /// It is down at the end.
    pub falls: f64,
    pub dies: f64,
}

/// Chances, or while fights are being sampled their counts. Those are whole, so the order in which
/// threads add them up changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Casualties {
    risks: Box<BySide<[Risk; MOST_MEMBERS]>>,
    /// By how many die. That none does is left out.
    deaths: Box<BySide<[f64; MOST_MEMBERS]>>,
}

impl Casualties {
    pub fn note(&mut self, fates: Fates, weight: f64) {
        for actor in fates.drops.actors() {
            let risk = &mut self.risks[actor.side][usize::from(actor.member)];
            risk.drops += weight;
            risk.falls += weight * f64::from(fates.falls.has(actor));
            risk.dies += weight * f64::from(fates.dies.has(actor));
        }
        for side in Side::BOTH {
            if let Some(place) = fates.dies[side].len().checked_sub(1) {
                self.deaths[side][place] += weight;
            }
        }
    }

    pub fn counted(all: impl IntoIterator<Item = Fates>) -> Casualties {
        let mut counts = Casualties::default();
        all.into_iter().for_each(|fates| counts.note(fates, 1.0));
        counts
    }

    fn figures(&mut self) -> impl Iterator<Item = &mut f64> {
        let risks = self.risks.0.iter_mut().flatten();
        risks
            .flat_map(|it| [&mut it.drops, &mut it.falls, &mut it.dies])
            .chain(self.deaths.0.iter_mut().flatten())
    }

    /// Turns sums into chances. Exact ones are out of 1, and only lose the floats' error.
    pub fn out_of(mut self, fights: u64) -> Casualties {
        self.figures().for_each(|figure| *figure = (*figure / fights.max(1) as f64).min(1.0));
        self
    }

    pub fn risk(&self, actor: Actor) -> Risk {
        self.risks[actor.side][usize::from(actor.member)]
    }

    /// The chance that at least so many of a side die.
    pub fn at_least(&self, count: usize, side: Side) -> f64 {
        self.deaths[side].iter().skip(count.saturating_sub(1)).fold(0.0, Add::add).min(1.0)
    }
}

impl Add for Casualties {
    type Output = Casualties;

    fn add(mut self, mut other: Casualties) -> Casualties {
        self.figures().zip(other.figures()).for_each(|(sum, more)| *sum += *more);
        self
    }
}
