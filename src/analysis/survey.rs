//! A closer look at sampled fights: how they go, and not only how they end.
//!
//! The fights are those that the sandbox plays for the seeds 1, 2, 3…, so any can be opened.

use std::collections::BTreeMap;
use std::ops::Range;

use super::position::{Setup, UNHURT};
use super::{Counts, Ending, Odds, Position, Stopped, Watch};
use crate::engine::{
    Blow, BySide, Flow, Message, Outcome, Ruleset, Seeded, Side, Silent, Trace, Vitals,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub seed: u64,
    pub ending: Ending,
    /// The winner's health, and what share of the maximum that is.
    pub health: i32,
    pub share: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub fights: Vec<Example>,
    /// How many attacks did each damage. A miss does 0.
    pub blows: BySide<BTreeMap<i32, u64>>,
    /// By round from 0: the change of health and of energy, summed over the fights.
    changes: BySide<Vec<[i64; 2]>>,
    hunts: BySide<Hunts>,
}

/// Fights in which one side's health is topped up after every step.
#[derive(Clone, Copy, Debug, Default)]
struct Hunts {
    fights: u64,
    rounds: u64,
    /// Whether the round limit ever came first.
    cut_short: bool,
}

impl Hunts {
    fn add(&mut self, other: Hunts) {
        self.fights += other.fights;
        self.rounds += other.rounds;
        self.cut_short |= other.cut_short;
    }
}

struct Blows<'a>(&'a mut BySide<BTreeMap<i32, u64>>);

impl Trace for Blows<'_> {
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        *self.0[blow.attacker].entry(blow.damage).or_default() += 1;
    }
}

pub fn survey<R: Ruleset>(rules: &R, seeds: Range<u64>, watch: &Watch) -> Result<Survey, Stopped> {
    let (setup, mut survey) = (Setup::new(rules, &Position::default()), Survey::default());
    for seed in seeds {
        watch.go_on()?;
        let (dice, mut round, mut last) = (Seeded::new(seed, 0), 0, BySide([[0; 2]; 2]));
        let mut note = |state: &R::State| {
            for side in Side::BOTH {
                let Vitals { health, energy } = rules.vitals(state, side);
                let now = [health.now, energy.map_or(0, |energy| energy.now)].map(i64::from);
                let change = [0, 1].map(|bar| now[bar] - last[side][bar]);
                add_at(&mut survey.changes[side], round, change);
                last[side] = now;
            }
            round += 1;
        };
        note(&setup.fight.state);
        let (outcome, fight) = setup.play(dice, &mut Blows(&mut survey.blows), |state, flow| {
            if flow != Flow::Continue {
                note(state);
            }
        });
        let left = outcome.winner().map(|side| rules.vitals(&fight.state, side).health);
        survey.fights.push(Example {
            seed,
            ending: Ending { outcome, rounds: fight.round as u16 },
            health: left.map_or(0, |left| left.now),
            share: left.map_or(0.0, |left| f64::from(left.now) / f64::from(left.max)),
        });
        for side in Side::BOTH {
            let mut hunt = Setup::new(rules, &Position::default());
            R::health(&mut hunt.fight.state)[side] = UNHURT;
            let (mut left, mut cut_short) = (UNHURT, false);
            let (_, fight) = hunt.play(dice, &mut Silent, |state, flow| {
                left = std::mem::replace(&mut R::health(state)[side], UNHURT);
                cut_short = flow == Flow::EndOfRound;
            });
            // Some blows kill outright, whatever the health.
            if left > 0 {
                survey.hunts[side].add(Hunts { fights: 1, rounds: fight.round.into(), cut_short });
            }
        }
    }
    Ok(survey)
}

fn add_at(sums: &mut Vec<[i64; 2]>, round: usize, change: [i64; 2]) {
    if sums.len() <= round {
        sums.resize(round + 1, [0; 2]);
    }
    sums[round] = [0, 1].map(|bar| sums[round][bar] + change[bar]);
}

impl Survey {
    pub fn merged(mut self, later: Survey) -> Survey {
        self.fights.extend(later.fights);
        for side in Side::BOTH {
            for (damage, count) in &later.blows[side] {
                *self.blows[side].entry(*damage).or_default() += count;
            }
            for (round, change) in later.changes[side].iter().enumerate() {
                add_at(&mut self.changes[side], round, *change);
            }
            self.hunts[side].add(later.hunts[side]);
        }
        self
    }

    pub fn odds(&self) -> Odds {
        Counts::of(&Vec::from_iter(self.fights.iter().map(|fight| fight.ending))).odds()
    }

    /// Mean health and energy by round, from 0. A fight that has ended keeps its last figures.
    pub fn means(&self, side: Side) -> Vec<[f64; 2]> {
        let running = self.changes[side].iter().scan([0; 2], |sum, change| {
            *sum = [0, 1].map(|bar| sum[bar] + change[bar]);
            Some(sum.map(|sum| sum as f64 / self.fights.len() as f64))
        });
        running.collect()
    }

    /// The mean damage of a round, with misses, blocks and armor counted.
    pub fn effective_damage(&self, side: Side) -> f64 {
        let dealt =
            self.blows[side].iter().map(|(&damage, &count)| f64::from(damage) * count as f64);
        let rounds: f64 = self.fights.iter().map(|fight| f64::from(fight.ending.rounds)).sum();
        dealt.fold(0.0, |sum, dealt| sum + dealt) / rounds
    }

    /// The mean, were the side never to fall itself, and whether the round limit holds it down.
    pub fn rounds_to_kill(&self, side: Side) -> Option<(f64, bool)> {
        let Hunts { fights, rounds, cut_short } = self.hunts[side];
        (fights > 0).then(|| (rounds as f64 / fights as f64, cut_short))
    }

    pub fn won_by(&self, side: Side) -> impl Iterator<Item = &Example> + Clone {
        self.fights.iter().filter(move |fight| fight.ending.outcome == Outcome::Won(side))
    }

    /// Of the wins of median length, the one with the median health left.
    pub fn typical_win(&self, side: Side) -> Option<Example> {
        let mut wins = Vec::from_iter(self.won_by(side).copied());
        wins.sort_by_key(|win| (win.ending.rounds, win.health));
        let rounds = wins.get(wins.len() / 2)?.ending.rounds;
        wins.retain(|win| win.ending.rounds == rounds);
        wins.get(wins.len() / 2).copied()
    }

    /// The win with the least share of health left.
    pub fn closest(&self) -> Option<Example> {
        let wins = self.fights.iter().filter(|fight| fight.ending.outcome.winner().is_some());
        wins.min_by(|a, b| a.share.total_cmp(&b.share)).copied()
    }
}
