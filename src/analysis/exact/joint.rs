//! The way that suits any ruleset: a chance for every state of the whole fight.

use std::hash::Hash;

use super::budget::{Budget, GaveUp, MOST_JOINT_OUTCOMES, MOST_STATES, TooLarge};
use super::probe::OrderedMap;

use super::work::{ExactOdds, NEGLIGIBLE};
use crate::analysis::runner::RunState;
use crate::engine::{Fates, Flow, Outcome, SeededDice, Silent, Simulator};

struct Transition {
    /// The next state, or where the fight ends, its fates.
    to: u32,
    flow: Flow,
    chance: f64,
}

/// Chances by state, which remembers the few states that have any.
#[derive(Default)]
struct Frontier {
    chances: Vec<f64>,
    held: Vec<usize>,
}

impl Frontier {
    #[inline]
    fn add(&mut self, state: usize, chance: f64) {
        if self.chances.len() <= state {
            self.chances.resize(state + 1, 0.0);
        }
        if self.chances[state] == 0.0 && chance > 0.0 {
            self.held.push(state);
        }
        self.chances[state] += chance;
    }

    fn take(&mut self) -> Vec<(usize, f64)> {
        self.held.drain(..).map(|state| (state, std::mem::take(&mut self.chances[state]))).collect()
    }
}

impl<S: Simulator> ExactOdds<'_, S> {
    pub(super) fn joint(&mut self, start: RunState<S::State>, chance: f64) -> Result<(), GaveUp> {
        self.refuse_the_hopeless()?;
        self.budget.most_outcomes = MOST_JOINT_OUTCOMES / self.runner.rules.step_weight();
        let mut graph = OrderedMap::<_, Option<Vec<Transition>>>::from_iter([(start, None)]);
        let (mut this_round, mut next_round) = (Frontier::default(), Frontier::default());
        let mut endings = OrderedMap::<Fates, f64>::default();
        let (mut wave, mut expanded) = (vec![(0, chance)], 0);
        for round in self.rounds() {
            while !wave.is_empty() {
                for (state, reached) in wave {
                    if graph[state].is_none() {
                        graph[state] = Some(self.edges(state, &mut graph, &mut endings)?);
                        expanded += 1;
                        // States found in the last round may never be played from.
                        if round < self.runner.rules.round_limit() {
                            self.look_ahead(expanded, graph.len())?;
                        }
                    }
                    let edges = graph[state].as_deref().unwrap_or_default();
                    // Each costs several of the products that the shortcuts make in a row.
                    self.budget.spend_products(8 * edges.len())?;
                    for &Transition { to, flow, chance } in edges {
                        match (Outcome::of(flow), flow) {
                            (Some(outcome), _) => {
                                self.odds.add(outcome, round, reached * chance);
                                endings[to as usize] += reached * chance;
                            }
                            (_, Flow::Continue) => this_round.add(to as usize, reached * chance),
                            _ => next_round.add(to as usize, reached * chance),
                        }
                    }
                }
                wave = this_round.take();
            }
            wave = next_round.take();
            if wave.iter().map(|(_, chance)| chance).sum::<f64>() < NEGLIGIBLE {
                self.odds.has_unfinished |= !std::mem::take(&mut wave).is_empty();
                break;
            }
        }
        self.reach_limit(wave.iter().map(|(_, chance)| chance).sum());
        let rules = self.runner.rules;
        let at_limit = |state: usize| {
            rules.fates(&graph.keys()[state].state, Outcome::at_limit(rules.winner_at_limit()))
        };
        for (fates, chance) in
            wave.into_iter().map(|(state, chance)| (at_limit(state), chance)).chain(endings)
        {
            self.casualties.note(fates, chance);
        }
        Ok(())
    }

    fn edges(
        &mut self,
        from: usize,
        graph: &mut OrderedMap<RunState<S::State>, Option<Vec<Transition>>>,
        endings: &mut OrderedMap<Fates, f64>,
    ) -> Result<Vec<Transition>, GaveUp> {
        let outcomes = self.outcomes(&graph.keys()[from], None)?;
        let edge = |((run, flow), chance): ((RunState<S::State>, Flow), f64)| {
            let to = match Outcome::of(flow) {
                Some(outcome) => place_in(endings, self.runner.rules.fates(&run.state, outcome)),
                None => place_in(graph, run),
            };
            Transition { to: to as u32, flow, chance }
        };
        let edges = outcomes.into_iter().map(edge).collect();
        Budget::hold_states(graph.len()).map(|()| edges)
    }

    /// Gives up as soon as the states already found would overspend, at the cost so far of each.
    fn look_ahead(&self, expanded: usize, found: usize) -> Result<(), GaveUp> {
        let most = self.budget.most_outcomes;
        let overspends = expanded > 1000 && self.budget.outcomes / expanded * found > most;
        if overspends { Err(GaveUp::TooLarge(TooLarge::Outcomes(most))) } else { Ok(()) }
    }

    /// If sampled fights hardly ever meet the same state twice, there are far too many. This is
    /// Chao's lower bound on the number of species, from those seen once and twice.
    fn refuse_the_hopeless(&self) -> Result<(), GaveUp> {
        const FIGHTS: u64 = 400;
        let mut seen = OrderedMap::<S::State, (u64, usize)>::default();
        for fight in 1..=FIGHTS {
            self.runner.play(SeededDice::new(0, fight), &mut Silent, |state, _| {
                let (last, fights) = seen.entry(state.clone()).or_default();
                *fights += usize::from(std::mem::replace(last, fight) != fight);
            })?;
            Budget::hold_states(seen.len())?;
        }
        let [once, twice] =
            [1, 2].map(|times| seen.values().filter(|(_, fights)| *fights == times).count());
        let unseen = once * once.saturating_sub(1) / (2 * (twice + 1));
        if seen.len() + unseen > 2 * MOST_STATES {
            Err(GaveUp::TooLarge(TooLarge::States))
        } else {
            Ok(())
        }
    }
}

/// A key that is new is added.
fn place_in<K: Eq + Hash, V: Default>(map: &mut OrderedMap<K, V>, key: K) -> usize {
    let entry = map.entry(key);
    let place = entry.index();
    entry.or_default();
    place
}
