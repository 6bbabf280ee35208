//! A ledger: the state counts the kinds of blow that each side has taken, in place of its life.
//!
//! Damage only adds up, so the order of the blows does not matter, and the chance of still
//! standing follows from the counts. That leaves thousands of states where there were millions.

use super::budget::{Budget, GaveUp};
use super::probe::{Damages, OrderedMap};

use super::work::{ExactOdds, NEGLIGIBLE};
use crate::actor::{BySide, Side};
use crate::analysis::runner::RunState;
use crate::engine::{Flow, Simulator};

/// One way for a round to go, apart from the amounts of its damage.
#[derive(Clone)]
struct RoundPath<State> {
    end: RunState<State>,
    /// The kinds of blow that each side takes.
    blows: BySide<Vec<usize>>,
    chance: f64,
}

struct LedgerPage {
    /// The chance of each total of damage that leaves the fighter standing.
    totals: Vec<f64>,
    standing: f64,
}

/// What one side can have taken.
struct Ledger {
    life: usize,
    kinds: Vec<Damages>,
    /// By the kinds taken, in order of kind.
    pages: OrderedMap<Vec<usize>, LedgerPage>,
    turns: OrderedMap<(usize, usize), usize>,
}

impl Ledger {
    fn new(life: i32) -> Ledger {
        let totals = Vec::from_iter((life > 0).then_some(1.0));
        let first = LedgerPage { standing: totals.len() as f64, totals };
        Ledger {
            life: life as usize,
            kinds: Vec::new(),
            pages: OrderedMap::from_iter([(Vec::new(), first)]),
            turns: OrderedMap::default(),
        }
    }

    fn kind_of(&mut self, damages: Damages) -> usize {
        self.kinds.iter().position(|known| *known == damages).unwrap_or_else(|| {
            self.kinds.push(damages);
            self.kinds.len() - 1
        })
    }

    /// The page that one more blow leads to.
    fn turn(&mut self, page: usize, kind: usize, budget: &mut Budget<'_>) -> Result<usize, GaveUp> {
        if let Some(&known) = self.turns.get(&(page, kind)) {
            return Ok(known);
        }
        let mut taken = self.pages.keys()[page].clone();
        taken.insert(taken.partition_point(|&other| other < kind), kind);
        let next = match self.pages.get_index_of(&taken) {
            Some(known) => known,
            None => {
                let (before, damages) = (&self.pages[page].totals, &self.kinds[kind]);
                let deepest = damages.iter().map(|(damage, _)| *damage).max().unwrap_or(0);
                let width = (before.len() + deepest).min(self.life);
                // The page is kept, so its memory is charged for too.
                budget.spend_products(before.len() * damages.len() + 200 * width)?;
                let mut totals = vec![0.0; width];
                for &(damage, chance) in damages {
                    let pairs = totals[damage.min(width)..].iter_mut().zip(before);
                    pairs.for_each(|(after, before)| *after += chance * before);
                }
                self.pages
                    .insert_full(taken, LedgerPage { standing: totals.iter().sum(), totals })
                    .0
            }
        };
        self.turns.insert((page, kind), next);
        Ok(next)
    }
}

impl<S: Simulator> ExactOdds<'_, S> {
    pub(super) fn ledger(
        &mut self,
        mut start: RunState<S::State>,
        chance: f64,
    ) -> Result<(), GaveUp> {
        let mut ledgers = self.blank(&mut start).map(Ledger::new);
        let mut paths = OrderedMap::default();
        let (mut states, mut undecided) =
            (OrderedMap::from_iter([((start, BySide([0; 2])), chance)]), chance);
        for round in self.rounds() {
            Budget::hold_states(states.len())?;
            undecided = 0.0;
            for ((run, pages), reached) in std::mem::take(&mut states) {
                if !paths.contains_key(&run) {
                    paths.insert(run.clone(), self.paths(run.clone(), &mut ledgers)?);
                }
                // A round can be taken up after one has already fallen, and still counts the fall.
                let is_first = round == self.runner.fight.round;
                let stood = BySide::from_fn(|side| {
                    if is_first { 1.0 } else { ledgers[side].pages[pages[side]].standing }
                });
                for RoundPath { end, blows, chance } in &paths[&run] {
                    self.budget.spend_outcome()?;
                    let after = BySide::try_from_fn(|side| {
                        blows[side].iter().try_fold(pages[side], |page, &kind| {
                            ledgers[side].turn(page, kind, &mut self.budget)
                        })
                    })?;
                    let stands = BySide::from_fn(|side| ledgers[side].pages[after[side]].standing);
                    let falls = BySide::from_fn(|side| (stood[side] - stands[side]).max(0.0));
                    let chance = reached * chance;
                    for side in Side::BOTH {
                        self.add_fall(
                            Some(side.other()),
                            None,
                            round,
                            chance * stands[side] * falls[side.other()],
                        );
                    }
                    self.add_fall(None, None, round, chance * falls[Side::A] * falls[Side::B]);
                    let goes_on = chance * stands[Side::A] * stands[Side::B];
                    if goes_on > NEGLIGIBLE / 1000.0 {
                        undecided += goes_on;
                        *states.entry((end.clone(), after)).or_default() += chance;
                    } else {
                        self.odds.has_unfinished |= goes_on > 0.0;
                    }
                }
            }
            if undecided < NEGLIGIBLE {
                self.odds.has_unfinished |= undecided > 0.0;
                return Ok(());
            }
        }
        self.reach_limit(undecided);
        Ok(())
    }

    fn paths(
        &mut self,
        from: RunState<S::State>,
        ledgers: &mut BySide<Ledger>,
    ) -> Result<Vec<RoundPath<S::State>>, GaveUp> {
        let (mut whole, mut begun) =
            (Vec::new(), vec![RoundPath { end: from, blows: BySide::default(), chance: 1.0 }]);
        while let Some(so_far) = begun.pop() {
            let step = self.step_damages(&so_far.end, None)?;
            for ((end, flow), mut damages) in step.damages {
                let chance: f64 = damages.iter().map(|(_, chance)| chance).sum();
                let mut path = RoundPath { end, chance: so_far.chance * chance, ..so_far.clone() };
                if let Some(target) =
                    step.target.filter(|_| damages.iter().any(|(damage, _)| *damage > 0))
                {
                    damages.iter_mut().for_each(|(_, share)| *share /= chance);
                    path.blows[target].push(ledgers[target].kind_of(damages));
                }
                if flow == Flow::Continue {
                    begun.push(path);
                } else {
                    whole.push(path);
                }
            }
        }
        Ok(whole)
    }
}
