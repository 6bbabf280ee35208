//! Endless questions on one formula.

use super::Experiment;
use super::page::LabPage;
use crate::actor::Side;
use crate::engine::{Dice, Purpose, SeededDice};

const SLIDER: Purpose = Purpose::new("drill_slider");
const STOP: Purpose = Purpose::new("drill_stop");

/// More would make for a long sum, and teach no more.
const MOVED: usize = 3;

/// The page's example, with the plotted input and a few others moved.
pub fn drill(page: &LabPage, seed: u64, number: u64) -> Experiment {
    let (mut experiment, mut dice) = (Experiment::example(page), SeededDice::new(seed, number));
    for slot in 0..MOVED {
        let sliders = experiment.sliders();
        let at = if slot == 0 {
            experiment.plotted()
        } else {
            dice.pick(SLIDER.by(Side::A.first(), slot), sliders.len())
        };
        let stops = &sliders[at].stops;
        let moved = experiment.with(
            &sliders[at],
            stops[dice.pick(STOP.by(Side::A.first(), slot), stops.len())].1.clone(),
        );
        if moved.work().is_ok() {
            experiment = moved;
        }
    }
    experiment
}
