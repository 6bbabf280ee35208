//! A formula of some ruleset, without that ruleset's types.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::engine::{Formula, Inputs, Picture, Recorder, Step, Unit, without_overshoot};
use crate::form::{Field, Form, Problem, Shape, field, flag, real, record, whole};
use crate::formula::{Declared, Formulas, Gives, Input, LARGEST};
use crate::message::{Id, Source, msg};

/// From the settings, their formulas, and the inputs.
type Erased<T> = Box<dyn Fn(&Form, &Formulas, &Value) -> Result<T, Problem> + Send + Sync>;

pub struct Calculator {
    pub name: Id,
    pub source: Source,
    pub unit: Unit,
    pub inputs: Arc<Shape>,
    /// If it is one declared formula, and no more.
    pub declared: Option<&'static Declared>,
    work: Erased<(f64, Vec<Step>)>,
    draw: Option<Erased<Picture>>,
}

fn erased<S: DeserializeOwned + AsMut<Formulas>, T>(
    work: impl Fn(&S, &Inputs<'_>) -> Result<T, Problem> + Send + Sync + 'static,
) -> Erased<T> {
    Box::new(move |settings, formulas, inputs| work(&formulas.settings(settings)?, &Inputs(inputs)))
}

/// It takes any figure that a fight could give it.
fn input_field(formula: &Declared, input: &Input) -> Field {
    const FAR: i32 = LARGEST as i32;
    let any = |step| real((-FAR).into(), FAR.into(), step);
    let field = match *input {
        Input::Whole(name, _, usual, _) => field(name, whole(-FAR, FAR)).or(usual),
        Input::Real(name, low, usual, high) => {
            let step = 10_f64.powf(((high - low) / 20.0).log10().floor());
            field(name, any(step)).or(usual)
        }
        Input::Share(name, usual) => field(name, any(0.01)).or(usual),
        Input::Flag(name) => field(name, flag()),
    };
    Field { label: Some(formula.word_for(input)), ..field }
}

impl Calculator {
    pub(super) fn of<S: DeserializeOwned + AsMut<Formulas> + 'static>(
        formula: Formula<S>,
    ) -> Calculator {
        let Formula { name, source, unit, inputs, work, draw } = formula;
        let work = erased(move |settings, inputs| {
            let (value, steps) = Recorder::working(|t| work(settings, inputs, t));
            Ok((if unit == Unit::Chance { without_overshoot(value?) } else { value? }, steps))
        });
        let draw = draw.map(|draw| erased(move |settings, inputs| draw(settings, inputs)));
        let inputs = record(name.clone(), inputs).into();
        Calculator { name, source, unit, inputs, declared: None, work, draw }
    }

    pub(super) fn of_declared(ruleset: &str, formula: &'static Declared) -> Calculator {
        let name = Id::from(format!("{ruleset}.{}", formula.name));
        let work: Erased<_> = Box::new(move |_, formulas, given| {
            let number = |value: &Value| value.as_f64().unwrap_or((*value == true).into());
            let inputs = formula.inputs.iter().map(|input| number(&given[input.name()]));
            let working = formulas.work(formula, inputs.collect())?;
            let rule = msg!("step-formula", title = formula.title());
            Ok((working.value(), vec![Step::of_formula(working, rule, None)]))
        });
        Calculator {
            inputs: record(
                name.clone(),
                Vec::from_iter(formula.inputs.iter().map(|it| input_field(formula, it))),
            )
            .into(),
            name,
            source: formula.source,
            unit: if formula.gives == Gives::Chance { Unit::Chance } else { Unit::Number },
            declared: Some(formula),
            work,
            draw: None,
        }
    }

    /// `settings` and `formulas` must be those of the formula's own game.
    pub fn work(
        &self,
        settings: &Form,
        formulas: &Formulas,
        inputs: &Form,
    ) -> Result<(f64, Vec<Step>), Problem> {
        inputs.problems().into_iter().try_for_each(Err)?;
        (self.work)(settings, formulas, &inputs.value)
    }

    pub fn picture(&self, settings: &Form, formulas: &Formulas, inputs: &Form) -> Option<Picture> {
        self.work(settings, formulas, inputs).ok()?;
        self.draw.as_ref()?(settings, formulas, &inputs.value).ok()
    }
}
