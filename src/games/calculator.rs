//! A formula of some ruleset, without that ruleset's types.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::engine::{Formula, Inputs, Picture, Recorder, Step, Unit, without_overshoot};
use crate::form::{Form, Problem, Shape, record};
use crate::message::{Id, Source};

/// From the settings and the inputs.
type Erased<T> = Box<dyn Fn(&Value, &Value) -> Result<T, Problem> + Send + Sync>;

pub struct Calculator {
    pub name: Id,
    pub source: Source,
    pub unit: Unit,
    pub inputs: Arc<Shape>,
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
    pub(super) fn of<S: DeserializeOwned + 'static>(formula: Formula<S>) -> Calculator {
        let Formula { name, source, unit, inputs, work, draw } = formula;
        let work = erased(move |settings, inputs| {
            let (value, steps) = Recorder::working(|t| work(settings, inputs, t));
            Ok((if unit == Unit::Chance { without_overshoot(value?) } else { value? }, steps))
        });
        let draw = draw.map(|draw| erased(move |settings, inputs| draw(settings, inputs)));
        Calculator { inputs: record(name.clone(), inputs).into(), name, source, unit, work, draw }
    }

    /// `settings` must be those of the formula's own game.
    pub fn work(&self, settings: &Form, inputs: &Form) -> Result<(f64, Vec<Step>), Problem> {
        inputs.problems().into_iter().try_for_each(Err)?;
        (self.work)(&settings.value, &inputs.value)
    }

    pub fn picture(&self, settings: &Form, inputs: &Form) -> Option<Picture> {
        self.work(settings, inputs).ok()?;
        self.draw.as_ref()?(&settings.value, &inputs.value).ok()
    }
}
