//! Moving a formula's sliders until its result meets a goal.

use crate::engine::{Stopped, Unit, Watch};
use crate::form::Problem;
use crate::lab::{Experiment, Slider};
use crate::message::msg;
use crate::store::Goal;

/// The search for a solution stops after this many settings.
const MOST_TRIES: usize = 8000;
const LONGEST_WALK: usize = 500;

#[derive(Clone)]
pub struct SliderGoal {
    pub experiment: Experiment,
    change: Vec<String>,
    /// A chance is a fraction here.
    pub goal: Goal,
    /// Whether one step of some slider must be enough to miss it.
    pub barely: bool,
}

impl SliderGoal {
    pub fn new(
        experiment: Experiment,
        change: &[String],
        goal: Goal,
        barely: bool,
    ) -> Result<SliderGoal, Problem> {
        let known =
            Vec::from_iter(experiment.sliders().iter().map(|slider| slider.key.to_string()));
        if let Some(key) = change.iter().find(|key| !known.contains(key)) {
            return Err(Problem::at("change", Problem::unknown_name(key, &known)));
        }
        let scale = if experiment.formula.unit == Unit::Chance { 100.0 } else { 1.0 };
        let goal = match goal {
            Goal::AtLeast(least) => Goal::AtLeast(least / scale),
            Goal::AtMost(most) => Goal::AtMost(most / scale),
        };
        let goal = SliderGoal { experiment, change: change.into(), goal, barely };
        if goal.is_solved() {
            Err(Problem::at("goal", msg!("problem-already-met")))
        } else {
            Ok(goal)
        }
    }

    pub fn sliders(&self) -> Vec<Slider> {
        let sliders = self.experiment.sliders().into_iter();
        sliders.filter(|slider| self.change.iter().any(|key| key == slider.key)).collect()
    }

    fn is_met_by(&self, experiment: &Experiment) -> bool {
        experiment.value().is_some_and(|value| match self.goal {
            Goal::AtLeast(least) => value >= least - 1e-9,
            Goal::AtMost(most) => value <= most + 1e-9,
        })
    }

    pub fn is_met(&self) -> bool {
        self.is_met_by(&self.experiment)
    }

    pub fn is_solved(&self) -> bool {
        let misses_nearby = |slider: &Slider| {
            let nearby = [-1, 1].map(|steps| self.experiment.with(slider, slider.nudged(steps)));
            nearby.iter().any(|it| it.value().is_some() && !self.is_met_by(it))
        };
        self.is_met() && (!self.barely || self.sliders().iter().any(misses_nearby))
    }

    /// Looks over a grid for a setting that meets the goal, and from there for the edge.
    pub fn solution(&self, watch: &Watch) -> Result<Option<SliderGoal>, Stopped> {
        let solution = self.search(|| watch.go_on().is_ok());
        watch.go_on().map(|()| solution)
    }

    fn search(&self, may_go_on: impl Fn() -> bool) -> Option<SliderGoal> {
        let sliders = self.sliders();
        let most = ((MOST_TRIES as f64).powf(1.0 / sliders.len() as f64) as usize).max(2);
        let count = |slider: &Slider| slider.stops.len().min(most);
        let setting = |mut number: usize| {
            let experiment = sliders.iter().fold(self.experiment.clone(), |experiment, slider| {
                let stop =
                    number % count(slider) * (slider.stops.len() - 1) / (count(slider) - 1).max(1);
                number /= count(slider);
                experiment.with(slider, slider.stops[stop].1.clone())
            });
            SliderGoal { experiment, ..self.clone() }
        };
        let settings = sliders.iter().map(count).fold(1, usize::saturating_mul).min(MOST_TRIES);
        let met =
            (0..settings).take_while(|_| may_go_on()).map(setting).find(SliderGoal::is_met)?;
        let along = |(index, steps): (usize, i32)| {
            let next = move |goal: &SliderGoal| {
                let slider = goal.sliders().swap_remove(index);
                Some(SliderGoal {
                    experiment: goal.experiment.with(&slider, slider.nudged(steps)),
                    ..goal.clone()
                })
            };
            std::iter::successors(Some(met.clone()), next)
                .take(LONGEST_WALK)
                .take_while(|_| may_go_on())
                .find(SliderGoal::is_solved)
        };
        (0..sliders.len()).flat_map(|index| [(index, -1), (index, 1)]).find_map(along)
    }
}
