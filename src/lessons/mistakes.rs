//! What a wrong answer suggests that the learner did.

use super::question::{GivenFacts, NumberQuestion};
use crate::engine::{Step, Unit};
use crate::lab::Experiment;
use crate::message::Id;

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// At this step of the working.
    Unrounded(usize),
    RoundedOtherwise(usize),
    /// It is the result of this earlier step.
    StoppedAt(usize),
    /// It is what the formula gives without this input.
    LeftOut(Id),
    /// The chance that it does not happen.
    Opposite,
    DecimalPoint,
    /// Every sum of some dice was taken to be as likely as any other.
    EquallyLikely,
    /// The number that is compared with was counted on the wrong side.
    Boundary,
    /// Nothing fits, but this step is a place to start.
    Unknown(Option<usize>),
}

/// The number before it was rounded, if rounding changed it.
fn unrounded(step: &Step) -> Option<f64> {
    let (exact, result) = (step.working.as_ref()?.exact(), step.result.number()?);
    (result.fract() == 0.0 && exact.fract().abs() > 1e-6 && (exact - result).abs() < 1.0)
        .then_some(exact)
}

/// Each input that is given, with the result that the formula has without it.
fn without_each(experiment: &Experiment) -> impl Iterator<Item = (Id, f64)> {
    experiment.inputs.shape.fields().iter().filter(|it| !it.required).filter_map(|field| {
        let mut other = experiment.clone();
        let given =
            std::mem::replace(&mut other.inputs.value[field.key.as_str()], field.default.clone());
        (given != field.default).then(|| Some((field.key.clone(), other.value()?)))?
    })
}

impl NumberQuestion {
    /// `typed` is wrong.
    pub fn mistake(&self, typed: f64) -> Mistake {
        let is_chance = self.unit == Unit::Chance;
        // As near as a figure is that was worked to three digits.
        let is = |other: f64| {
            (typed - other).abs()
                <= if is_chance { 0.005 } else { (0.004 * other.abs()).min(0.051) + 1e-9 }
        };
        let (steps, off) = (&self.working, (typed - self.answer).abs());
        // The learner has been shown the earlier steps of a fight's calculation.
        let own = if let GivenFacts::Calculation(_, known) = self.given { known } else { 0 };
        let rounded =
            Vec::from_iter((own..steps.len()).filter(|&it| unrounded(&steps[it]).is_some()));
        let earlier = (0..steps.len().saturating_sub(1)).rev();

        let mut fitting = Vec::from_iter(
            rounded
                .iter()
                .filter(|&&it| it + 1 == steps.len() && unrounded(&steps[it]).is_some_and(is))
                .map(|&it| Mistake::Unrounded(it)),
        );
        match &self.given {
            GivenFacts::Formula(experiment) => fitting.extend(
                without_each(experiment)
                    .filter(|(_, it)| is(*it))
                    .map(|(key, _)| Mistake::LeftOut(key)),
            ),
            GivenFacts::Dice(dice) => {
                fitting.extend(
                    dice.with_boundary_mistaken().filter(|it| is(*it)).map(|_| Mistake::Boundary),
                );
                let share = dice.passing().map(|it| it.len() as f64 / dice.looked_at.len() as f64);
                fitting.extend(share.filter(|it| is(*it)).map(|_| Mistake::EquallyLikely));
            }
            GivenFacts::Calculation(..) | GivenFacts::Matchup { .. } => {}
        }
        fitting.extend(
            earlier.filter(|&it| steps[it].result.number().is_some_and(is)).map(Mistake::StoppedAt),
        );
        fitting.extend((is_chance && is(1.0 - self.answer)).then_some(Mistake::Opposite));
        let is_shifted =
            |scale: f64| self.answer != 0.0 && (typed / (self.answer * scale) - 1.0).abs() < 0.01;
        fitting.extend(
            [0.01, 0.1, 10.0, 100.0].into_iter().any(is_shifted).then_some(Mistake::DecimalPoint),
        );
        // Each rounding moves the result a little, and later steps may multiply that.
        if let Some(&first) = rounded.first().filter(|_| !is_chance) {
            match typed.fract() == 0.0 {
                false if off <= (rounded.len() as f64).max(0.03 * self.answer.abs()) => {
                    fitting.push(Mistake::Unrounded(first))
                }
                true if off <= rounded.len() as f64 => {
                    fitting.push(Mistake::RoundedOtherwise(first))
                }
                _ => {}
            }
        }
        // A step that gives 0 or all but 1 hardly matters to those after it.
        let is_a_start = |result: f64| {
            self.compare(result).is_ne() && result != 0.0 && (result - 1.0).abs() > 1e-3
        };
        let start = (own..steps.len().saturating_sub(1))
            .find(|&it| steps[it].result.number().is_some_and(is_a_start));
        fitting.into_iter().next().unwrap_or(Mistake::Unknown(start))
    }
}
