//! A formula of some ruleset, without that ruleset's types.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{GAMES, Game, Rules};
use crate::engine::{Formula, Illustration, Inputs, Mark, Message, Picture, Recorder, Step, Unit};
use crate::form::{Form, Problem, Shape, record};

/// From the settings and the inputs.
type Erased<T> = Box<dyn Fn(&Value, &Value) -> Result<T, Problem> + Send + Sync>;

pub struct Calculator {
    pub name: &'static str,
    pub mark: Mark,
    pub unit: Unit,
    pub inputs: Shape,
    work: Erased<(f64, Vec<Step>)>,
    draw: Option<Erased<Picture>>,
}

fn erased<S: DeserializeOwned, T>(
    work: impl Fn(&S, &Inputs<'_>) -> Result<T, Problem> + Send + Sync + 'static,
) -> Erased<T> {
    Box::new(move |settings, inputs| {
        work(&S::deserialize(settings).map_err(|error| Problem::misfit(&error))?, &Inputs(inputs))
    })
}

impl Calculator {
    pub(super) fn of<S: DeserializeOwned + 'static>(
        formula: Formula<S>,
        all: &[Illustration<S>],
    ) -> Calculator {
        let Formula { name, mark, unit, inputs, work } = formula;
        let work = erased(move |settings, inputs| {
            let (value, steps) = Recorder::working(|t| work(settings, inputs, t));
            Ok((value?, steps))
        });
        let draw = all.iter().find(|(drawn, _)| *drawn == name).map(|&(_, draw)| erased(draw));
        Calculator { name, mark, unit, inputs: record(name, inputs), work, draw }
    }

    /// Each formula once, with the last ruleset that has it: the one it was borrowed from.
    pub fn all() -> Vec<(&'static Game, &'static Calculator)> {
        let mut all: Vec<(&Game, &Calculator)> = Vec::new();
        for game in GAMES.iter() {
            for formula in &game.formulas {
                all.retain(|(_, known)| known.name != formula.name);
                all.push((game, formula));
            }
        }
        all
    }

    pub fn named(name: &str) -> Result<(&'static Game, &'static Calculator), Message> {
        let all = Calculator::all();
        let known = Vec::from_iter(all.iter().map(|(_, formula)| formula.name));
        all.into_iter()
            .find(|(_, it)| it.name == name)
            .ok_or_else(|| Problem::unknown_name(name, &known))
    }

    /// `rules` must be those of the formula's own game.
    pub fn work(&self, rules: &Rules, inputs: &Form) -> Result<(f64, Vec<Step>), Problem> {
        inputs.problems().into_iter().try_for_each(Err)?;
        (self.work)(&rules.form.value, &inputs.value)
    }

    pub fn picture(&self, rules: &Rules, inputs: &Form) -> Option<Picture> {
        self.work(rules, inputs).ok()?;
        self.draw.as_ref()?(&rules.form.value, &inputs.value).ok()
    }
}
