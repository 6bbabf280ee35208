//! A race: each side's time to kill is found alone, and the sooner decides.

use super::budget::{Budget, GaveUp};
use super::probe::{Damages, OrderedMap, StepDamages};

use super::work::{ExactOdds, NEGLIGIBLE};
use crate::actor::Side;
use crate::analysis::runner::RunState;
use crate::engine::{Flow, Race, Simulator};

/// For each state with life left out, the chance of each life of the target above the floor,
/// from 1 up.
type LifeChances<State> = OrderedMap<RunState<State>, Vec<f64>>;

/// One side wearing the other down.
struct Lane<State> {
    target: Side,
    floor: i32,
    width: usize,
    spread: LifeChances<State>,
    steps: OrderedMap<RunState<State>, StepDamages<State>>,
    /// The chance that the target falls in this round.
    fallen: f64,
    /// The chance that it has fallen in this round, after each step.
    fallen_by_step: Vec<f64>,
}

/// Below this, a chance may become 0 for want of digits.
const VANISHING: f64 = 1e-200;

impl<State> Lane<State> {
    /// The most life that the target can have left, if it can still stand.
    fn most_life(&self) -> Option<usize> {
        self.spread.values().filter_map(|lives| lives.iter().rposition(|&it| it > 0.0)).max()
    }

    /// The chance that both lanes kill in the round just played, and this one at an earlier step.
    fn kills_before(&self, other: &Lane<State>) -> f64 {
        let in_all = other.fallen_by_step.last().copied().unwrap_or(0.0);
        let (mut before, mut sum) = (0.0, 0.0);
        for (&own, &others) in self.fallen_by_step.iter().zip(&other.fallen_by_step) {
            sum += (own - before) * (in_all - others);
            before = own;
        }
        sum
    }
}

impl<S: Simulator> ExactOdds<'_, S> {
    pub(super) fn race(
        &mut self,
        start: RunState<S::State>,
        race: Race,
        chance: f64,
    ) -> Result<(), GaveUp> {
        let mut lanes =
            Side::BOTH.map(|attacker| self.lane(start.clone(), attacker.other(), race.floor));
        let (scripted, [a_falls, b_falls]) = (race.scripted_winner, Side::BOTH.map(Some));
        let mut undecided = chance;
        for round in self.rounds() {
            let before = lanes.each_ref().map(Lane::most_life);
            let [a, b] = &mut lanes;
            let played = self.play_round(a).and_then(|first| Ok((first, self.play_round(b)?)));
            let ((a_kills, a_fails), (b_kills, b_fails)) = match played {
                Err(GaveUp::TooLarge(_)) if undecided < NEGLIGIBLE => {
                    self.odds.has_unfinished = true;
                    return Ok(());
                }
                played => played?,
            };
            self.add_fall(b_falls, scripted, round, chance * a_kills * b_fails);
            self.add_fall(a_falls, scripted, round, chance * b_kills * a_fails);
            if race.in_step {
                self.add_fall(b_falls, scripted, round, chance * a.kills_before(b));
                self.add_fall(a_falls, scripted, round, chance * b.kills_before(a));
            } else {
                self.add_fall(
                    race.leader.map(Side::other),
                    scripted,
                    round,
                    chance * a_kills * b_kills,
                );
            }
            undecided = chance * a_fails * b_fails;
            // A race that is bound to end is followed to its end, to learn what cannot happen.
            let is_closing = || lanes.iter().zip(before).any(|(lane, was)| lane.most_life() < was);
            if undecided < VANISHING || (undecided < NEGLIGIBLE && !is_closing()) {
                self.odds.has_unfinished |= a_fails > 0.0 && b_fails > 0.0;
                return Ok(());
            }
        }
        self.reach_limit(undecided);
        Ok(())
    }

    fn lane(&self, mut start: RunState<S::State>, target: Side, floor: i32) -> Lane<S::State> {
        let most = self.runner.rules.life_of_side(&start.state, target).1;
        let above = self.blank(&mut start)[target] - floor;
        let width = (most - floor).max(above).max(1) as usize;
        let (mut lives, mut fallen) = (vec![0.0; width], 0.0);
        // Where both act at once, a round can be taken up after one has already fallen.
        if above > 0 {
            lives[above as usize - 1] = 1.0;
        } else {
            fallen = 1.0;
        }
        Lane {
            target,
            floor,
            width,
            spread: OrderedMap::from_iter([(start, lives)]),
            steps: OrderedMap::default(),
            fallen,
            fallen_by_step: Vec::new(),
        }
    }

    /// Plays a round. Gives the chances that the target falls in it, and that it still stands.
    fn play_round(&mut self, lane: &mut Lane<S::State>) -> Result<(f64, f64), GaveUp> {
        let (mut wave, idle, width) =
            (std::mem::take(&mut lane.spread), Some(lane.target), lane.width);
        lane.fallen_by_step.clear();
        while !wave.is_empty() {
            let mut going_on = LifeChances::default();
            for (run, lives) in wave {
                if !lane.steps.contains_key(&run) {
                    lane.steps.insert(run.clone(), self.step_damages(&run, idle)?);
                    Budget::hold_states(lane.steps.len())?;
                }
                let mut into = |run, flow, add: &mut dyn FnMut(&mut [f64])| {
                    let spread =
                        if flow == Flow::Continue { &mut going_on } else { &mut lane.spread };
                    add(spread.entry(run).or_insert_with(|| vec![0.0; width]));
                };
                let step = &lane.steps[&run];
                if step.target.is_some() {
                    for ((next, flow), damages) in &step.damages {
                        self.budget.spend_products(width * (damages.len() + 4))?;
                        let spares = step.target != idle;
                        let whole = vec![(0, damages.iter().map(|(_, chance)| chance).sum())];
                        let damages = if spares { &whole } else { damages };
                        into(next.clone(), *flow, &mut |after| {
                            lane.fallen += wound(&lives, damages, after)
                        });
                    }
                    continue;
                }
                // Any other step may heal, so the rules are asked at each life.
                for (index, &reached) in lives.iter().enumerate().filter(|(_, it)| **it > 0.0) {
                    let mut from = run.clone();
                    self.runner.rules.swap_life(
                        &mut from.state,
                        lane.target.first(),
                        lane.floor + index as i32 + 1,
                    );
                    for ((mut next, flow), chance) in self.outcomes(&from, idle)? {
                        let index = (self.blank(&mut next)[lane.target] - lane.floor - 1) as usize;
                        into(next, flow, &mut |after| after[index] += reached * chance);
                    }
                }
            }
            lane.fallen_by_step.push(lane.fallen);
            wave = going_on;
        }
        Ok((std::mem::take(&mut lane.fallen), lane.spread.values().flatten().sum()))
    }
}

/// Adds the survivors to `after`, and gives the chance of the rest.
fn wound(before: &[f64], damages: &Damages, after: &mut [f64]) -> f64 {
    let before = &before[..before.iter().rposition(|&it| it > 0.0).map_or(0, |last| last + 1)];
    let deepest = damages.iter().map(|(damage, _)| *damage).max().unwrap_or(0);
    let mut felled_by = Vec::with_capacity(deepest.min(before.len()) + 1);
    felled_by.push(0.0);
    felled_by.extend(before.iter().take(deepest).scan(0.0, |sum, chance| {
        *sum += chance;
        Some(*sum)
    }));
    let mut fallen = 0.0;
    for &(damage, chance) in damages {
        let damage = damage.min(before.len());
        fallen += chance * felled_by[damage];
        after
            .iter_mut()
            .zip(&before[damage..])
            .for_each(|(after, before)| *after += chance * before);
    }
    fallen
}
