//! Dice that visit every outcome: the rule code is run once for each way its rolls can fall.

use std::ops::ControlFlow;

use super::{ChanceTable, Check, Dice, RollKey};

/// One roll on the way to the present outcome.
#[derive(Clone, Copy)]
struct Fork {
    taken: usize,
    /// Once the branch has been taken: its chance, and the branch to take next, if any is left.
    known: Option<(f64, Option<usize>)>,
}

#[derive(Default)]
pub struct EveryOutcome {
    trail: Vec<Fork>,
    depth: usize,
    chance: f64,
}

impl EveryOutcome {
    /// Gives `visit` each result of `play`, with its chance.
    pub fn visit<T, Stop>(
        &mut self,
        mut play: impl FnMut(&mut EveryOutcome) -> T,
        mut visit: impl FnMut(T, f64) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        self.trail.clear();
        loop {
            (self.depth, self.chance) = (0, 1.0);
            let result = play(self);
            visit(result, self.chance)?;
            loop {
                match self.trail.pop() {
                    None => return ControlFlow::Continue(()),
                    Some(Fork { known: Some((_, Some(taken))), .. }) => {
                        self.trail.push(Fork { taken, known: None });
                        break;
                    }
                    Some(_) => {}
                }
            }
        }
    }

    /// As [`EveryOutcome::visit`], until `play` fails.
    fn try_visit<T, E>(
        play: impl FnMut(&mut EveryOutcome) -> Result<T, E>,
        mut visit: impl FnMut(T, f64),
    ) -> Result<(), E> {
        let visited = EveryOutcome::default().visit(play, |result, chance| {
            result
                .map(|it| visit(it, chance))
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        visited.break_value().map_or(Ok(()), Err)
    }

    /// Each result of `play`, with its chance.
    pub fn all<T, E>(
        play: impl FnMut(&mut EveryOutcome) -> Result<T, E>,
    ) -> Result<Vec<(T, f64)>, E> {
        let mut all = Vec::new();
        EveryOutcome::try_visit(play, |result, chance| all.push((result, chance))).map(|()| all)
    }

    /// The mean result of `play`.
    pub fn mean<E>(play: impl FnMut(&mut EveryOutcome) -> Result<f64, E>) -> Result<f64, E> {
        let mut mean = 0.0;
        EveryOutcome::try_visit(play, |result, chance| mean += result * chance).map(|()| mean)
    }

    /// Takes this run's branch of `0..count`. `branch` gives its chance, and where the next begins.
    #[inline]
    fn fork(&mut self, count: usize, branch: impl FnOnce(usize) -> (f64, usize)) -> usize {
        if self.depth == self.trail.len() {
            self.trail.push(Fork { taken: 0, known: None });
        }
        let fork = &mut self.trail[self.depth];
        let (chance, _) = *fork.known.get_or_insert_with(|| {
            let (chance, next) = branch(fork.taken);
            (chance, (next < count).then_some(next))
        });
        self.depth += 1;
        self.chance *= chance;
        fork.taken
    }
}

impl Dice for EveryOutcome {
    const VISIT_ALL: bool = true;

    #[inline]
    fn check(&mut self, _: RollKey<'_>, chance: f64) -> Check {
        let passed = match chance {
            ..=0.0 => false,
            1.0.. => true,
            _ => {
                self.fork(2, |branch| (if branch == 0 { chance } else { 1.0 - chance }, branch + 1))
                    == 0
            }
        };
        Check { passed, roll: if passed { 0.0 } else { 1.0 } }
    }

    #[inline]
    fn pick(&mut self, _: RollKey<'_>, count: usize) -> usize {
        self.fork(count, |branch| (1.0 / count as f64, branch + 1))
    }

    #[inline]
    fn draw(&mut self, _: RollKey<'_>, table: &ChanceTable) -> i32 {
        let chances = table.chances();
        table.lowest() + self.fork(chances.len(), |branch| (chances[branch], branch + 1)) as i32
    }

    #[inline]
    fn banded<Band: PartialEq>(
        &mut self,
        _: RollKey<'_>,
        table: &ChanceTable,
        band: impl Fn(i32) -> Band,
    ) -> i32 {
        let (chances, value) = (table.chances(), |index| table.lowest() + index as i32);
        value(self.fork(chances.len(), |first| {
            let own = band(value(first));
            let end = (first + 1..chances.len()).find(|&index| band(value(index)) != own);
            let end = end.unwrap_or(chances.len());
            (chances[first..end].iter().sum(), end)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::actor::Side;
    use crate::engine::Purpose;

    #[test]
    fn the_mean_of_dependent_rolls_is_exact() {
        let purpose = Purpose::new("any");
        let (key, d20, dice) = (
            purpose.by(Side::A.first(), 0),
            ChanceTable::sum_of(1, 1, 20),
            ChanceTable::sum_of(2, 1, 6),
        );
        let mean = EveryOutcome::mean(|every| {
            let hits =
                every.banded(key, &d20, |face| face >= 15) >= 15 && !every.check(key, 0.25).passed;
            let damage = || f64::from(every.draw(key, &dice)) + every.pick(key, 3) as f64;
            Ok::<_, ()>(hits.then(damage).unwrap_or_default())
        });
        assert!((mean.unwrap() - 0.3 * 0.75 * (7.0 + 1.0)).abs() < 1e-12);
    }
}
