//! The best mixed strategies of a zero-sum game.
//!
//! A good mix uses few of the choices. So the linear program is given only a shortlist, which grows
//! by each side's best replies until neither has a better one (the double oracle method).

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::{Stopped, Watch};
use crate::actor::{BySide, Side};

pub trait ZeroSum {
    /// At least one.
    fn choices(&self, side: Side) -> usize;

    /// What `side` wins, and the other loses.
    fn payoff(&self, side: Side, own: usize, other: usize) -> f64;
}

/// Choices, each with its chance.
pub type Mix = Vec<(usize, f64)>;

#[derive(Clone, Debug)]
pub struct Equilibrium {
    pub mixes: BySide<Mix>,
    /// To side A.
    pub value: f64,
    /// What the two sides together would gain by their best replies.
    pub exploitability: f64,
}

/// Of the payoffs' own size. Anything less is the floats' error.
const NOTHING: f64 = 1e-12;

/// `first` is the side that the work starts from. Where a game has several equilibria, it may decide
/// which is found.
pub fn equilibrium(
    game: &impl ZeroSum,
    first: Side,
    watch: &Watch,
) -> Result<Equilibrium, Stopped> {
    equilibrium_from(game, first, shortlists(game, first, watch)?, 0.0, watch)
}

/// Starts from a guess at the choices that each side's mix uses, of which there is at least one.
/// It stops once the mixes can be exploited by less than `slack`.
pub fn equilibrium_from(
    game: &impl ZeroSum,
    first: Side,
    mut lists: BySide<Vec<usize>>,
    slack: f64,
    watch: &Watch,
) -> Result<Equilibrium, Stopped> {
    let mut mixes = BySide::from_fn(|side| vec![(lists[side][0], 1.0)]);
    loop {
        watch.go_on()?;
        // Should the library give up, the last mixes stand, and their exploitability says so.
        let solved = solve(game, first, &lists).map(|found| mixes = found).is_some();
        let worths = BySide::from_fn(|side| worths(game, side, &mixes[side.other()]));
        let earned = BySide::from_fn(|side| {
            mixes[side].iter().map(|&(choice, chance)| worths[side][choice] * chance).sum::<f64>()
        });
        let size = worths.0.iter().flatten().fold(0.0, |size, worth| worth.abs().max(size));
        let (mut exploitability, mut grew) = (0.0, false);
        for side in Side::BOTH {
            let (worths, earned) = (&worths[side], earned[side]);
            exploitability += (worths[best(worths)] - earned).max(0.0);
            let is_better = |choice: &usize| worths[*choice] > earned + NOTHING * size;
            let mut better = Vec::from_iter((0..worths.len()).filter(is_better));
            better.retain(|choice| !lists[side].contains(choice));
            better.sort_by(|&a, &b| worths[b].total_cmp(&worths[a]));
            grew |= !better.is_empty();
            lists[side].extend(better.into_iter().take(4));
        }
        if !(solved && grew) || exploitability < slack {
            return Ok(Equilibrium { mixes, value: earned[Side::A] + 0.0, exploitability });
        }
    }
}

/// What each of a side's choices earns against a mix.
fn worths(game: &impl ZeroSum, side: Side, against: &Mix) -> Vec<f64> {
    let worth =
        |own| against.iter().map(|&(other, chance)| game.payoff(side, own, other) * chance).sum();
    (0..game.choices(side)).map(worth).collect()
}

/// The first of the highest.
fn best(worths: &[f64]) -> usize {
    (1..worths.len()).fold(0, |best, next| if worths[next] > worths[best] { next } else { best })
}

/// The sides take turns to answer all that the other has done so far (fictitious play). Their later
/// answers are a good guess at what the mixes use, and a guess costs far less than a program.
fn shortlists(
    game: &impl ZeroSum,
    first: Side,
    watch: &Watch,
) -> Result<BySide<Vec<usize>>, Stopped> {
    const TURNS: usize = 120;
    let mut sums = BySide::from_fn(|side| vec![0.0; game.choices(side)]);
    let mut lists = BySide::<Vec<usize>>::default();
    for turn in 0..TURNS {
        watch.go_on()?;
        for side in [first, first.other()] {
            let answer = best(&sums[side]);
            for (reply, sum) in sums[side.other()].iter_mut().enumerate() {
                *sum += game.payoff(side.other(), reply, answer);
            }
            if turn >= TURNS / 6 && !lists[side].contains(&answer) {
                lists[side].push(answer);
            }
        }
    }
    Ok(lists)
}

/// With payoffs moved into 1–2, the other side's mix is the largest weights that hold each of
/// `first`'s choices to 1, and `first`'s own mix is those constraints' dual values.
fn solve(game: &impl ZeroSum, first: Side, lists: &BySide<Vec<usize>>) -> Option<BySide<Mix>> {
    let (rows, columns) = (&lists[first], &lists[first.other()]);
    let row = |&own: &usize| columns.iter().map(move |&other| game.payoff(first, own, other));
    let payoffs = Vec::from_iter(rows.iter().flat_map(row));
    let low = payoffs.iter().copied().fold(f64::MAX, f64::min);
    let span = payoffs.iter().map(|payoff| payoff - low).fold(f64::MIN_POSITIVE, f64::max);

    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let weights =
        Vec::from_iter(columns.iter().map(|_| problem.add_var(1.0, (0.0, f64::INFINITY))));
    for row in payoffs.chunks(columns.len()) {
        let terms = weights.iter().zip(row).map(|(&it, payoff)| (it, 1.0 + (payoff - low) / span));
        problem.add_constraint(terms, ComparisonOp::Le, 1.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;

    let mut mixes = BySide::<Mix>::default();
    mixes[first] = mix(rows, solution.duals()?.iter().copied())?;
    mixes[first.other()] = mix(columns, weights.iter().map(|&it| solution.var_value(it)))?;
    Some(mixes)
}

fn mix(choices: &[usize], weights: impl Iterator<Item = f64>) -> Option<Mix> {
    let mut mix = Vec::from_iter(choices.iter().copied().zip(weights));
    mix.retain(|&(_, weight)| weight > NOTHING);
    mix.sort_by_key(|&(choice, _)| choice);
    let total: f64 = mix.iter().map(|(_, weight)| weight).sum();
    mix.iter_mut().for_each(|(_, weight)| *weight /= total);
    (!mix.is_empty()).then_some(mix)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Matrix<'a>(&'a [&'a [f64]]);

    impl ZeroSum for Matrix<'_> {
        fn choices(&self, side: Side) -> usize {
            if side == Side::A { self.0.len() } else { self.0[0].len() }
        }

        fn payoff(&self, side: Side, own: usize, other: usize) -> f64 {
            if side == Side::A { self.0[own][other] } else { -self.0[other][own] }
        }
    }

    #[track_caller]
    fn check(matrix: &[&[f64]], value: f64, expected: [&[f64]; 2]) {
        for first in Side::BOTH {
            let found = equilibrium(&Matrix(matrix), first, &Watch::default()).unwrap();
            assert!(
                (found.value - value).abs() < 1e-12 && found.exploitability < 1e-12,
                "{found:?}"
            );
            for (mix, expected) in found.mixes.0.iter().zip(expected) {
                assert!(mix.iter().all(|&(at, it)| (it - expected[at]).abs() < 1e-12), "{found:?}");
            }
        }
    }

    #[test]
    fn textbook_games_have_their_answers() {
        check(&[&[7.0]], 7.0, [&[1.0], &[1.0]]);
        // A saddle point.
        check(&[&[4.0, 2.0], &[1.0, 0.0]], 2.0, [&[1.0, 0.0], &[0.0, 1.0]]);
        // Odd or even: each side shows one finger in 7 games of 12.
        let fingers = [7.0 / 12.0, 5.0 / 12.0];
        check(&[&[-2.0, 3.0], &[3.0, -4.0]], 1.0 / 12.0, [&fingers, &fingers]);
        // Rock, paper, scissors, where a win by rock counts double.
        let hands = [0.25, 0.5, 0.25];
        check(&[&[0.0, -1.0, 2.0], &[1.0, 0.0, -1.0], &[-2.0, 1.0, 0.0]], 0.0, [&hands, &hands]);
    }
}
