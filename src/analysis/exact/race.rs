//! A race: each side's time to kill is found alone, and the sooner decides.

use super::budget::Budget;
use super::probe::{Damages, Kernel, Map, blank};
use super::{NEGLIGIBLE, Refusal, Solver};
use crate::analysis::position::Spot;
use crate::engine::{Flow, Outcome, Race, Ruleset, Side};

/// For each spot with health left out, the chance of each health of the target above the floor,
/// from 1 up.
type Spread<State> = Map<Spot<State>, Vec<f64>>;

/// One side wearing the other down.
struct Lane<State> {
    target: Side,
    floor: i32,
    width: usize,
    spread: Spread<State>,
    kernels: Map<Spot<State>, Kernel<State>>,
    /// The chance that the target falls in this round.
    fallen: f64,
}

impl<R: Ruleset> Solver<'_, R> {
    pub(super) fn race(
        &mut self,
        start: Spot<R::State>,
        race: Race,
        chance: f64,
    ) -> Result<(), Refusal> {
        let mut lanes = Side::BOTH.map(|attacker| self.lane(start, attacker.other(), race.floor));
        let won_by = |side| Outcome::Won(race.scripted_winner.unwrap_or(side));
        let mut undecided = chance;
        for round in self.rounds() {
            let [a, b] = &mut lanes;
            let ((a_kills, a_fails), (b_kills, b_fails)) = (self.run(a)?, self.run(b)?);
            self.odds.add(won_by(Side::A), round, chance * a_kills * b_fails);
            self.odds.add(won_by(Side::B), round, chance * b_kills * a_fails);
            self.odds.add(
                race.leader.map_or(Outcome::BothFell, won_by),
                round,
                chance * a_kills * b_kills,
            );
            undecided = chance * a_fails * b_fails;
            if undecided < NEGLIGIBLE {
                return Ok(());
            }
        }
        self.reach_limit(undecided);
        Ok(())
    }

    fn lane(&self, mut start: Spot<R::State>, target: Side, floor: i32) -> Lane<R::State> {
        let most = self.setup.rules.vitals(&start.state, target).health.max;
        let above = blank::<R>(&mut start)[target] - floor;
        let width = (most - floor).max(above).max(1) as usize;
        let (mut healths, mut fallen) = (vec![0.0; width], 0.0);
        // Where both act at once, a round can be taken up after one has already fallen.
        *if above > 0 { &mut healths[above as usize - 1] } else { &mut fallen } = 1.0;
        Lane {
            target,
            floor,
            width,
            spread: Map::from_iter([(start, healths)]),
            kernels: Map::default(),
            fallen,
        }
    }

    /// Plays a round. Gives the chances that the target falls in it, and that it still stands.
    fn run(&mut self, lane: &mut Lane<R::State>) -> Result<(f64, f64), Refusal> {
        let (mut wave, idle, width) =
            (std::mem::take(&mut lane.spread), Some(lane.target), lane.width);
        while !wave.is_empty() {
            let mut going_on = Spread::default();
            for (spot, healths) in wave {
                if !lane.kernels.contains_key(&spot) {
                    lane.kernels.insert(spot, self.kernel(spot, idle)?);
                    Budget::hold_states(lane.kernels.len())?;
                }
                let mut into = |spot, flow, add: &mut dyn FnMut(&mut [f64])| {
                    let spread =
                        if flow == Flow::Continue { &mut going_on } else { &mut lane.spread };
                    add(spread.entry(spot).or_insert_with(|| vec![0.0; width]));
                };
                let kernel = &lane.kernels[&spot];
                if kernel.target.is_some() {
                    for (&(next, flow), damages) in &kernel.damages {
                        self.budget.spend_products(width * (damages.len() + 4))?;
                        let spares = kernel.target != idle;
                        let whole = vec![(0, damages.iter().map(|(_, chance)| chance).sum())];
                        let damages = if spares { &whole } else { damages };
                        into(next, flow, &mut |after| {
                            lane.fallen += wound(&healths, damages, after)
                        });
                    }
                    continue;
                }
                // Any other step may heal, so the rules are asked at each health.
                for (index, &reached) in healths.iter().enumerate().filter(|(_, it)| **it > 0.0) {
                    let mut from = spot;
                    R::health(&mut from.state)[lane.target] = lane.floor + index as i32 + 1;
                    for ((mut next, flow), chance) in self.outcomes(from, idle)?.chances {
                        let index = (blank::<R>(&mut next)[lane.target] - lane.floor - 1) as usize;
                        into(next, flow, &mut |after| after[index] += reached * chance);
                    }
                }
            }
            wave = going_on;
        }
        Ok((std::mem::take(&mut lane.fallen), lane.spread.values().flatten().sum()))
    }
}

/// Adds the survivors to `after`, and gives the chance of the rest.
fn wound(before: &[f64], damages: &Damages, after: &mut [f64]) -> f64 {
    let deepest = damages.iter().map(|(damage, _)| *damage).max().unwrap_or(0);
    let mut felled_by = vec![0.0];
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
