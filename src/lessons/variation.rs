//! A step with new numbers: for one who has seen its answer, and for each pupil's worksheet.

use serde_json::Value;

use super::SliderGoal;
use super::exercise::{Exercise, SetStep, Sources};
use super::question::{GivenFacts, NumberQuestion};
use super::staging::odds;
use crate::actor::Side;
use crate::engine::{Dice, Purpose, SeededDice, Unit, Watch};
use crate::form::{Problem, Range};
use crate::games::Owner;
use crate::lab::{Experiment, Slider};
use crate::store::{Assignment, Goal, LessonStep, Words};
use crate::tune::{Axis, TunableField};

const CHANGE: Purpose = Purpose::new("variation");
/// A step for which so many tries find no other numbers stays as it is.
const TRIES: usize = 12;

/// The step, with its own numbers in the place of each `{name}`.
fn with_numbers(step: &LessonStep, variation: u64) -> Result<LessonStep, Problem> {
    fn fill(value: &mut Value, numbers: &[(String, String)], point: &str) {
        match value {
            Value::String(text) => numbers
                .iter()
                .for_each(|(name, number)| *text = text.replace(name, &number.replace('.', point))),
            Value::Array(items) => items.iter_mut().for_each(|it| fill(it, numbers, point)),
            Value::Object(fields) => fields
                .iter_mut()
                .for_each(|(key, it)| fill(it, numbers, if key == "ru" { "," } else { point })),
            _ => {}
        }
    }
    let chosen = |(name, all): &(String, Vec<f64>)| {
        (format!("{{{name}}}"), all[(variation % all.len() as u64) as usize].to_string())
    };
    let mut value = serde_json::json!(step);
    fill(&mut value, &Vec::from_iter(step.numbers.iter().map(chosen)), ".");
    serde_json::from_value(value).map_err(|error| Problem::misfit(&error))
}

/// Variation 0 is the step as it was written.
pub fn set_step(
    step: &LessonStep,
    variation: u64,
    sources: Sources<'_>,
    watch: &Watch,
) -> Result<SetStep, Problem> {
    let LessonStep { say, task, then, hint, numbers } = with_numbers(step, variation)?;
    let mut set = SetStep { say, then, hint, ..Exercise::of(&task, sources, watch)?.into() };
    let dice = |attempt: usize| SeededDice::new(variation, attempt as u64);
    match &mut set.exercise {
        _ if variation == 0 => {}
        Exercise::Choose(choice) => choice.shuffle(dice(0)),
        _ if !numbers.is_empty() => {}
        written => {
            let altered = |attempt| {
                Alteration {
                    task: &task,
                    say: &set.say,
                    sources,
                    watch,
                    dice: dice(attempt),
                    attempt,
                }
                .of(written)
            };
            if let Some(exercise) =
                (0..TRIES).take_while(|_| watch.go_on().is_ok()).find_map(altered)
            {
                // What is said afterwards speaks of the old answer.
                set = SetStep { exercise, then: Words::default(), is_altered: true, ..set };
            }
        }
    }
    Ok(set)
}

/// One try at changing a step that has no numbers of its own.
struct Alteration<'a> {
    task: &'a Assignment,
    say: &'a Words,
    sources: Sources<'a>,
    watch: &'a Watch,
    dice: SeededDice,
    attempt: usize,
}

impl Alteration<'_> {
    fn pick(&mut self, slot: usize, count: usize) -> usize {
        self.dice.pick(CHANGE.by(Side::A.first(), slot), count)
    }

    /// From −most to most, but never 0.
    fn shift(&mut self, slot: usize, most: i32) -> i32 {
        let drawn = self.pick(slot, 2 * most as usize) as i32 - most;
        drawn + i32::from(drawn >= 0)
    }

    /// Nothing, unless the old answer would be wrong.
    fn of(mut self, written: &Exercise) -> Option<Exercise> {
        match written {
            Exercise::Reach(goal) => self.goal(goal).map(|it| Exercise::Reach(it.into())),
            Exercise::Guess(old) => Some(self.question(old)?)
                .filter(|new| new.compare(old.answer).is_ne())
                .map(|it| Exercise::Guess(it.into())),
            _ => None,
        }
    }

    fn asked(&self, task: &Assignment) -> Option<NumberQuestion> {
        let Exercise::Guess(question) = Exercise::of(task, self.sources, self.watch).ok()? else {
            return None;
        };
        Some(*question)
    }

    fn question(&mut self, old: &NumberQuestion) -> Option<NumberQuestion> {
        let mut task = self.task.clone();
        match (&old.given, &mut task) {
            (GivenFacts::Formula(experiment), Assignment::Predict { within, .. }) => {
                let new = NumberQuestion::of_formula(self.inputs(experiment)?).ok()?;
                return Some(NumberQuestion {
                    within: within.map_or(new.within, |_| old.within),
                    ..new
                });
            }
            (GivenFacts::Matchup { matchup, .. }, _) => {
                let fields = TunableField::all(matchup, Owner::Team(Side::A));
                let life = fields
                    .iter()
                    .find(|it| ["health", "hit_points", "endurance"].contains(&it.path.last()))
                    .or(fields.first())?;
                // Lopsided odds take a large change to move, so later tries go further.
                let steps = f64::from(self.shift(0, 5 + 2 * self.attempt as i32))
                    * Axis::usual_stride(life, 12);
                let new = odds(
                    life.turned(matchup, life.moved(life.start(), steps)).ok()?,
                    true,
                    self.watch,
                )
                .ok()?;
                return Some(NumberQuestion { within: old.within, ..new });
            }
            (_, Assignment::Follow { fight, .. }) => fight.seed = self.pick(0, 1 << 20) as u64,
            (_, Assignment::Dice { is, .. }) => *is = self.with_another_number(is)?,
            _ => return None,
        }
        self.asked(&task)
            .filter(|new| !matches!(&new.given, GivenFacts::Dice(it) if it.spread.len() == 1))
    }

    /// Up to two inputs move by round steps: those that the text does not quote, if there are any.
    fn inputs(&mut self, experiment: &Experiment) -> Option<Experiment> {
        let is_given = |slider: &Slider| {
            let field = experiment.inputs.shape.fields().iter().find(|it| it.key == slider.key);
            slider.is_numeric()
                && field.is_some_and(|it| {
                    it.required || experiment.inputs.value[it.key.as_str()] != it.default
                })
        };
        let is_quoted = |slider: &Slider| {
            [&self.say.en, &self.say.ru]
                .iter()
                .flat_map(|it| it.split(|c: char| !c.is_ascii_digit()))
                .any(|it| it == slider.place.abs().to_string())
        };
        let (quoted, free): (Vec<_>, Vec<_>) =
            experiment.sliders().into_iter().filter(is_given).partition(is_quoted);
        let numeric = Vec::from_iter(experiment.sliders().into_iter().filter(Slider::is_numeric));
        let sliders = [free, quoted, numeric].into_iter().find(|it| !it.is_empty())?;
        let mut moved = experiment.clone();
        for slot in [0, 2] {
            let slider = &sliders[self.pick(slot, sliders.len())];
            let stride = [50, 20, 10, 5, 2]
                .into_iter()
                .find(|&it| slider.steps_from_zero() >= f64::from(10 * it))
                .unwrap_or(1);
            let value = slider.nudged(stride * self.shift(slot + 1, 5));
            let span = slider.stops[0].0..=slider.stops[slider.stops.len() - 1].0;
            if value.as_f64().is_none_or(|it| span.contains(&it)) {
                moved = moved.with(slider, value);
            }
        }
        Some(moved)
    }

    /// The last plain number changes, or else the count or the sides of the last dice.
    fn with_another_number(&mut self, text: &str) -> Option<String> {
        let find =
            |pattern| regex_lite::Regex::new(pattern).ok()?.captures_iter(text).last()?.get(1);
        let found = find(r"(?:^|[^\w.])(\d+)(?:[^\w.]|$)")
            .or_else(|| find(r"(\d+)[dD]\d"))
            .or_else(|| find(r"[dD](\d+)"))?;
        let number = found.as_str().parse::<i32>().ok()?.saturating_add(self.shift(0, 4));
        Some(format!("{}{number}{}", &text[..found.start()], &text[found.end()..]))
    }

    /// It moves in its second digit, and must stay within reach, but not of the old answer.
    fn goal(&mut self, old: &SliderGoal) -> Option<SliderGoal> {
        let (Goal::AtLeast(figure) | Goal::AtMost(figure)) = old.goal;
        let is_whole = figure.fract() == 0.0 && old.experiment.formula.unit != Unit::Chance;
        let grain = 10_f64.powf(figure.abs().max(1e-9).log10().floor() - 1.0).max(is_whole.into());
        let moved =
            Range::tidy(figure + grain * f64::from(self.shift(0, 9 + 4 * self.attempt as i32)));
        let mut new = old.clone();
        new.goal = if let Goal::AtLeast(_) = old.goal {
            Goal::AtLeast(moved)
        } else {
            Goal::AtMost(moved)
        };
        let mut old_answer = old.solution(self.watch).ok()??;
        old_answer.goal = new.goal;
        let is_fit = moved * figure >= 0.0 && !new.is_solved() && !old_answer.is_solved();
        (is_fit && new.solution(self.watch).ok()?.is_some()).then_some(new)
    }
}
