//! Everyone against everyone.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Evaluator;
use crate::actor::{BySide, Side};
use crate::analysis::Estimate;
use crate::engine::NoAnswer;
use crate::games::{Loadout, Matchup, Rules};
use crate::message::msg;

const MOST_FIGHTERS: usize = 500;

/// In the order of rank, the strongest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    /// Each fighter's place in the list that was given.
    pub ranking: Vec<usize>,
    /// The row's score against the column. Nobody fights themselves.
    pub scores: Vec<Vec<Option<Estimate>>>,
    pub means: Vec<Estimate>,
    /// How many pairs were sampled, and how many there are.
    pub sampled: usize,
    pub pairs: usize,
}

pub fn roster(
    fighters: &[&Loadout],
    rules: &Rules,
    evaluator: Evaluator<'_>,
) -> Result<Roster, NoAnswer> {
    let count = fighters.len();
    if !(2..=MOST_FIGHTERS).contains(&count) {
        return Err(msg!("error-roster-size", count, most = MOST_FIGHTERS).into());
    }
    let pairs = Vec::from_iter((0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))));
    let score = |pair: [usize; 2], side| -> Result<Estimate, NoAnswer> {
        let sides = BySide(pair.map(|index| fighters[index].clone()));
        Ok(evaluator.measure(&Matchup::new(sides, Some(rules.clone()))?)?.odds.score(side))
    };
    let done = AtomicUsize::new(0);
    let play = |&(a, b): &(usize, usize)| -> Result<Estimate, NoAnswer> {
        let mut result = score([a, b], Side::A)?;
        // A changed setting may favor a side, and so may a sample's dice. Each fighter then takes both.
        if !rules.is_default() || result.margin > 0.0 {
            let back = score([b, a], Side::B)?;
            result = Estimate {
                value: result.value.midpoint(back.value),
                margin: result.margin.midpoint(back.margin),
            };
        }
        evaluator.watch.progress(done.fetch_add(1, Ordering::Relaxed) + 1, pairs.len());
        Ok(result)
    };
    let results: Vec<Estimate> = pairs.par_iter().map(play).collect::<Result<_, _>>()?;

    let mut scores = vec![vec![None; count]; count];
    for (&(a, b), &score) in pairs.iter().zip(&results) {
        (scores[a][b], scores[b][a]) =
            (Some(score), Some(Estimate { value: 1.0 - score.value, ..score }));
    }
    // The pairs share their dice, so their errors are taken to add up in full.
    let mean = |index: usize| {
        let of = |part: fn(&Estimate) -> f64| {
            scores[index].iter().flatten().map(part).sum::<f64>() / (count - 1) as f64
        };
        Estimate { value: of(|score| score.value), margin: of(|score| score.margin) }
    };
    let means = Vec::from_iter((0..count).map(mean));
    let mut ranking = Vec::from_iter(0..count);
    ranking.sort_by(|&a, &b| means[b].value.total_cmp(&means[a].value));
    Ok(Roster {
        scores: ranking.iter().map(|&a| ranking.iter().map(|&b| scores[a][b]).collect()).collect(),
        means: ranking.iter().map(|&index| means[index]).collect(),
        ranking,
        sampled: results.iter().filter(|score| score.margin > 0.0).count(),
        pairs: pairs.len(),
    })
}
