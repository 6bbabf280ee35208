//! Questions on one formula.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::page::LabPage;
use super::{Experiment, Slider};
use crate::actor::Side;
use crate::engine::{Dice, Purpose, SeededDice, Step};
use crate::message::Arg;

const SLIDER: Purpose = Purpose::new("drill_slider");
const STOP: Purpose = Purpose::new("drill_stop");
/// So many questions are looked through for one that can be worked on paper.
const TRIES: usize = 40;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::VariantNames,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub page: Arc<LabPage>,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// In questions. With 0 it has no end.
    pub length: u32,
}

/// The results on either side of a question that cannot be worked on paper, to estimate it from.
#[derive(Clone, Debug)]
pub struct Neighbors {
    pub slider: Slider,
    /// The slider's place, and the result there.
    pub points: [(f64, f64); 2],
}

impl Drill {
    pub const USUAL_LENGTH: u32 = 10;
    pub const LONGEST: u32 = 1000;

    /// The page's example, with the plotted input and a few others moved.
    pub fn question(&self, number: u64) -> (Experiment, Option<Neighbors>) {
        let dice = &mut SeededDice::new(self.seed, number);
        match self.difficulty {
            Difficulty::Normal => (self.moved(0..3, false, dice), None),
            Difficulty::Hard => (self.moved(0..7, false, dice), None),
            Difficulty::Easy => {
                let mut tries = (0..TRIES).map(|it| self.moved(2 * it..2 * it + 2, true, dice));
                let first = tries.next().unwrap_or_else(|| Experiment::example(&self.page));
                let on_paper =
                    [first.clone()].into_iter().chain(tries).find(can_be_worked_on_paper);
                on_paper.map_or_else(|| (first.clone(), neighbors(&first)), |it| (it, None))
            }
        }
    }

    fn moved(
        &self,
        slots: std::ops::Range<usize>,
        keeps_round: bool,
        dice: &mut SeededDice,
    ) -> Experiment {
        let mut experiment = Experiment::example(&self.page);
        for slot in slots.clone() {
            let sliders = experiment.sliders();
            let at = match slot == slots.start {
                true => experiment.plotted(),
                false => dice.pick(SLIDER.by(Side::A.first(), slot), sliders.len()),
            };
            let stops = if keeps_round {
                round_stops(&sliders[at])
            } else {
                Vec::from_iter(&sliders[at].stops)
            };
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
}

fn is_multiple(number: f64, of: f64) -> bool {
    (number / of - (number / of).round()).abs() < 1e-7
}

/// The roundest, of which there are still several.
fn round_stops(slider: &Slider) -> Vec<&(f64, serde_json::Value)> {
    let of = |grain: f64| {
        Vec::from_iter(slider.stops.iter().filter(|(place, _)| is_multiple(*place, grain)))
    };
    [100.0, 10.0, 5.0, 1.0, 0.5, 0.1]
        .into_iter()
        .map(of)
        .find(|stops| stops.len() >= 6)
        .unwrap_or_else(|| Vec::from_iter(&slider.stops))
}

/// It needs no table and no calculator, and no step has more than two decimals.
fn can_be_worked_on_paper(experiment: &Experiment) -> bool {
    let is_short = |step: &Step| {
        let grain = if matches!(step.result, Arg::Chance(_)) { 1e-4 } else { 0.01 };
        let before_rounding = step.working.as_ref().map(|it| it.exact());
        step.result.number().into_iter().chain(before_rounding).all(|it| is_multiple(it, grain))
    };
    let needs_calculator = |step: &Step| {
        step.working.as_ref().is_some_and(|it| {
            ["exp(", "ln(", "sqrt("].iter().any(|name| it.formula.text.contains(name))
        })
    };
    let is_plain = |(_, steps): (f64, Vec<Step>)| {
        steps.iter().all(is_short) && !steps.last().is_some_and(needs_calculator)
    };
    experiment.page.leeway.is_none() && experiment.work().is_ok_and(is_plain)
}

fn neighbors(experiment: &Experiment) -> Option<Neighbors> {
    let slider =
        experiment.sliders().into_iter().nth(experiment.plotted()).filter(Slider::is_numeric)?;
    let at = |(place, value): &&(f64, serde_json::Value)| {
        Some((*place, experiment.with(&slider, value.clone()).value()?))
    };
    let mut others = Vec::from_iter(
        round_stops(&slider).iter().filter(|(place, _)| *place != slider.place).filter_map(at),
    );
    // At an end of the slider, both lie on one side.
    others.sort_by(|a, b| (a.0 - slider.place).abs().total_cmp(&(b.0 - slider.place).abs()));
    let mut points = *others.first_chunk::<2>()?;
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    Some(Neighbors { slider, points })
}

impl Neighbors {
    /// What a straight line through them gives.
    pub fn estimate(&self) -> f64 {
        let [(from, low), (to, high)] = self.points;
        low + (high - low) * (self.slider.place - from) / (to - from)
    }
}
