//! A closer look at sampled fights: how they go, and not only how they end.
//!
//! The fights are those that the sandbox plays for the seeds 1, 2, 3…, so any can be opened.

use std::collections::BTreeMap;
use std::ops::Range;

use super::runner::{Runner, UNHURT};
use super::{Casualties, Counts, Ending, Position, Prospects};
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{Blow, Flow, NoAnswer, Outcome, SeededDice, Silent, Simulator, Trace, Watch};
use crate::message::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExampleFight {
    pub seed: u64,
    pub ending: Ending,
    /// The life that the winners have left, and what share of the maximum that is.
    pub life: i32,
    pub share: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub fights: Vec<ExampleFight>,
    /// How many attacks did each damage. A miss does 0.
    pub blows: BySide<BTreeMap<i32, u64>>,
    /// By pool, then by round from 0: its change, summed over the members and the fights.
    changes: BySide<Vec<Vec<i64>>>,
    kill_times: BySide<Vec<KillTime>>,
}

/// How long a side takes to win a fight in which its life is topped up after every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KillTime {
    Rounds(u32),
    /// The other side still stood after so many, when the fight could go no further.
    MoreThan(u32),
}

struct BlowCounter<'a>(&'a mut BySide<BTreeMap<i32, u64>>);

impl Trace for BlowCounter<'_> {
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        *self.0[blow.attacker.side].entry(blow.damage).or_default() += 1;
    }
}

pub fn survey<S: Simulator>(
    rules: &S,
    seeds: Range<u64>,
    watch: &Watch,
) -> Result<Survey, NoAnswer> {
    let (runner, mut survey) = (Runner::new(rules, &Position::default(), watch), Survey::default());
    for seed in seeds {
        survey.follow(&runner, seed)?;
        for side in Side::BOTH {
            survey.kill_times[side].extend(kill_time(rules, side, seed, watch)?);
        }
    }
    Ok(survey)
}

fn kill_time<S: Simulator>(
    rules: &S,
    side: Side,
    seed: u64,
    watch: &Watch,
) -> Result<Option<KillTime>, NoAnswer> {
    // Gives whether anyone still stood.
    let top_up = |state: &mut S::State| {
        let left = |actor| rules.swap_life(state, actor, UNHURT);
        rules.team(side).map(left).max() > Some(0)
    };
    let mut runner = Runner::new(rules, &Position::default(), watch);
    let (mut stands, mut cut_short) = (top_up(&mut runner.fight.state), false);
    let played = runner.play(SeededDice::new(seed, 0), &mut Silent, |state, flow| {
        (stands, cut_short) = (top_up(state), flow == Flow::EndOfRound);
    });
    let fight = match played {
        Ok((_, fight)) => fight,
        // No real fight goes like this one, so the rules need not have an answer for it.
        Err(NoAnswer::Failed(_)) => return Ok(None),
        Err(NoAnswer::Stopped) => return Err(NoAnswer::Stopped),
    };
    // Some blows kill outright, whatever the life.
    let time = if cut_short { KillTime::MoreThan } else { KillTime::Rounds };
    Ok(stands.then(|| time(fight.round)))
}

/// Grows the list as far as the index.
fn slot<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

impl Survey {
    /// Plays a seed's fight, and notes how it goes.
    fn follow<S: Simulator>(&mut self, runner: &Runner<'_, S>, seed: u64) -> Result<(), NoAnswer> {
        let (rules, mut round) = (runner.rules, 0);
        let mut last = ByActor::from_fn(rules.team_sizes(), |_| Vec::new());
        let mut note = |state: &S::State| {
            for actor in Side::BOTH.into_iter().flat_map(|side| rules.team(side)) {
                for (index, pool) in rules.pools(state, actor).enumerate() {
                    let before = std::mem::replace(slot(&mut last[actor], index), pool.now);
                    let change = i64::from(pool.now) - i64::from(before);
                    *slot(slot(&mut self.changes[actor.side], index), round) += change;
                }
            }
            round += 1;
        };
        note(&runner.fight.state);
        let mut blows = BlowCounter(&mut self.blows);
        let (outcome, fight) =
            runner.play(SeededDice::new(seed, 0), &mut blows, |state, flow| {
                if flow != Flow::Continue {
                    note(state);
                }
            })?;
        let (life, most) =
            outcome.winner().map_or((0, 1), |side| rules.life_of_side(&fight.state, side));
        let ending = Ending {
            outcome,
            rounds: fight.round as u16,
            fates: rules.fates(&fight.state, outcome),
        };
        self.fights.push(ExampleFight {
            seed,
            ending,
            life,
            share: f64::from(life) / f64::from(most),
        });
        Ok(())
    }

    pub fn merged(mut self, later: Survey) -> Survey {
        self.fights.extend(later.fights);
        for side in Side::BOTH {
            for (damage, count) in &later.blows[side] {
                *self.blows[side].entry(*damage).or_default() += count;
            }
            for (pool, changes) in later.changes[side].iter().enumerate() {
                for (round, change) in changes.iter().enumerate() {
                    *slot(slot(&mut self.changes[side], pool), round) += change;
                }
            }
            self.kill_times[side].extend(&later.kill_times[side]);
        }
        self
    }

    pub fn prospects(&self) -> Prospects {
        let endings = Vec::from_iter(self.fights.iter().map(|fight| fight.ending));
        let casualties = Casualties::counted(endings.iter().map(|it| it.fates));
        Prospects {
            odds: Counts::of(&endings).odds(),
            casualties: casualties.out_of(endings.len() as u64),
        }
    }

    /// A pool's mean by round, from 0. A fight that has ended keeps its last figure.
    pub fn means(&self, side: Side, pool: usize) -> Vec<f64> {
        let running = self.changes[side].get(pool).into_iter().flatten().scan(0, |sum, change| {
            *sum += change;
            Some(*sum as f64 / self.fights.len() as f64)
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

    /// The median, since the fights in which a side runs out of energy would swamp a mean.
    pub fn median_kill_time(&self, side: Side) -> Option<KillTime> {
        let mut times = self.kill_times[side].clone();
        let middle = times.len().checked_sub(1)? / 2;
        Some(*times.select_nth_unstable(middle).1)
    }

    /// The chance that a side has won by the end of each round, from 0 to `last`.
    pub fn chances_by_round(&self, side: Side, last: usize) -> Vec<f64> {
        let mut wins = vec![0_u32; last + 1];
        for win in self.won_by(side) {
            *slot(&mut wins, win.ending.rounds.into()) += 1;
        }
        let running = wins[..=last].iter().scan(0, |sum, wins| {
            *sum += wins;
            Some(f64::from(*sum) / self.fights.len() as f64)
        });
        running.collect()
    }

    pub fn won_by(&self, side: Side) -> impl Iterator<Item = &ExampleFight> + Clone {
        self.fights.iter().filter(move |fight| fight.ending.outcome == Outcome::Won(side))
    }

    /// Of the wins of median length, the one with the median life left.
    pub fn typical_win(&self, side: Side) -> Option<ExampleFight> {
        let mut wins = Vec::from_iter(self.won_by(side).copied());
        wins.sort_by_key(|win| (win.ending.rounds, win.life));
        let rounds = wins.get(wins.len() / 2)?.ending.rounds;
        wins.retain(|win| win.ending.rounds == rounds);
        wins.get(wins.len() / 2).copied()
    }

    /// The win with the least share of life left.
    pub fn closest(&self) -> Option<ExampleFight> {
        let wins = self.fights.iter().filter(|fight| fight.ending.outcome.winner().is_some());
        wins.min_by(|a, b| a.share.total_cmp(&b.share)).copied()
    }
}
