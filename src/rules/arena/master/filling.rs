//! Fills the table, from the least health up.

use std::sync::PoisonError;

use super::axis::Reading;
use super::grid::Scale;
use super::memory::{Place, Unfinished};
use super::whole_round::{WIN, WholeRound};
use crate::actor::{BySide, Side};
use crate::engine::{NoAnswer, Watch, equilibrium_from};
use crate::rules::arena::Arena;
use crate::rules::arena::solution::Solution;

/// No value is worked out more often than this in a row, nor any block swept more often.
const MOST_TURNS: usize = 30;

/// How far a value may be from its equilibrium's. Near a sure result, small differences count most.
fn slack(scale: &Scale, value: f64) -> f64 {
    let at_even_odds = if scale.energy.0.iter().all(|axis| axis.len() == 1) { 1e-6 } else { 5e-4 };
    at_even_odds * (1.0 - (value / WIN).powi(2)).max(1e-3)
}

impl Arena {
    pub fn has_table(&self) -> bool {
        self.worked_out.master.table.get().is_some()
    }

    pub(super) fn table(&self, watch: &Watch) -> Result<&[f64], NoAnswer> {
        let (memory, scale) = (&self.worked_out.master, self.scale(watch)?);
        loop {
            if let Some(table) = memory.table.get() {
                return Ok(table);
            }
            watch.go_on()?;
            let mut work = memory.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
            if work.blocks == scale.blocks() {
                memory.table.get_or_init(|| std::mem::take(&mut *work).values);
            } else if !self.has_table() {
                self.add_to_table(scale, &mut work, watch)?;
            }
        }
    }

    /// If it is stopped, it can be called again, and the table comes out the same.
    fn add_to_table(
        &self,
        scale: &Scale,
        work: &mut Unfinished,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        let size = scale.block_size();
        if work.places.len() < size {
            let exchange = self.exchange(scale.round_start(work.places.len()), watch)?;
            work.places.push(Place { exchange, shortlists: BySide([vec![0], vec![0]]) });
            work.values.resize(scale.blocks() * size, 0.0);
            return Ok(());
        }
        let shortlists = Vec::from_iter(work.places.iter().map(|place| place.shortlists.clone()));
        let filled = fill_block(scale, work, watch);
        match filled {
            Ok(()) => work.blocks += 1,
            Err(_) => {
                work.places.iter_mut().zip(shortlists).for_each(|(it, old)| it.shortlists = old)
            }
        }
        filled
    }
}

fn fill_block(scale: &Scale, work: &mut Unfinished, watch: &Watch) -> Result<(), NoAnswer> {
    let (block, size) = (scale.block(work.blocks), scale.block_size());
    if scale.rounds.is_some() && block.rounds == 0 {
        return Ok(());
    }
    // Once a round more or less makes no difference, the values repeat.
    let (first, layer) = (work.blocks * size, scale.by_rounds_and_energy(1, BySide::default()));
    if first % layer == 0 && block.rounds >= 2 {
        let (earlier, later) = work.values[first - 2 * layer..first].split_at(layer);
        work.is_steady = earlier.iter().zip(later).all(|(a, b)| (a - b).abs() < 1e-7);
    }
    if work.is_steady {
        work.values.copy_within(first - layer..first - layer + size, first);
        return Ok(());
    }
    // The first guess is a neighbor's value, moved as the two before them differ.
    let [by_a, by_b] = Side::BOTH.map(|side| scale.by_health(side, block.health[side].min(1)));
    for index in first..first + size {
        let value = |back: usize| if back == 0 { 0.0 } else { work.values[index - back] };
        let corner = if by_a == 0 || by_b == 0 { 0.0 } else { value(by_a + by_b) };
        work.values[index] = (value(by_a) + value(by_b) - corner).clamp(-WIN, WIN);
    }
    // A round that does no damage may lead to a later place of the same block.
    let looks_ahead = scale.has_balance || scale.energy_rises;
    for _ in 0..MOST_TURNS {
        let mut is_settled = true;
        for place in 0..size {
            let before = work.values[first + place];
            settle(scale, work, place, watch)?;
            let after = work.values[first + place];
            is_settled &= (after - before).abs() < 10.0 * slack(scale, after);
        }
        if is_settled || !looks_ahead {
            break;
        }
    }
    Ok(())
}

/// A round may leave things much as they were, so a value can rest on itself. Newton's method
/// finds the one that agrees with its own round.
fn settle(
    scale: &Scale,
    work: &mut Unfinished,
    place: usize,
    watch: &Watch,
) -> Result<(), NoAnswer> {
    let block = scale.block(work.blocks);
    let (now, index) = (scale.situation(block, place), work.blocks * scale.block_size() + place);
    let energy = place - place % scale.stances().pow(2);
    let part = scale.by_rounds_and_energy(block.rounds, BySide::default()) + energy;
    let (Place { exchange, shortlists }, values) = (&mut work.places[place], &mut work.values);
    let (mut low, mut high) = (-WIN, WIN);
    for _ in 0..MOST_TURNS {
        let (guess, slack) = (values[index], slack(scale, values[index]));
        let game = WholeRound::new(scale, values, &*exchange, &now, Reading::Curved);
        let found = equilibrium_from(&game, Side::A, shortlists.clone(), slack, watch)?;
        *shortlists = BySide::from_fn(|side| found.mixes[side].iter().map(|it| it.0).collect());
        let reliance = game.reliance(&Solution::found_for(&game, &found).mixes, &now, part);
        let step = (found.value - guess) / (1.0 - reliance);
        *(if step > 0.0 { &mut low } else { &mut high }) = guess;
        let is_within = (low..=high).contains(&(guess + step));
        values[index] = if is_within { guess + step } else { (low + high) / 2.0 };
        // The step would be exact if the mixes stayed as they are, and they move in step with it.
        if (step * reliance).powi(2) < slack / 10.0 && (is_within || high - low < slack) {
            break;
        }
    }
    exchange.arsenals.0.iter_mut().for_each(|arsenal| arsenal.forget_if_large());
    Ok(())
}
