//! A formula with its inputs.

use std::sync::Arc;

use serde_json::{Value, json};

use super::page::LabPage;
use crate::engine::{Picture, Step};
use crate::form::{Form, Path, Problem, Shape};
use crate::formula::{Declared, Fighters, Formulas};
use crate::games::{Calculator, Game, Rules};
use crate::message::{Arg, Message, msg};
use crate::notation;

#[derive(Clone)]
pub struct Experiment {
    pub page: Arc<LabPage>,
    /// The ruleset that the formula comes from.
    pub origin: Arc<Game>,
    pub formula: Arc<Calculator>,
    pub inputs: Form,
    /// Of any ruleset that has the formula.
    pub rules: Rules,
    /// The attacker and the target, for a formula of the user's own that reads them.
    pub fighters: Option<Arc<[Form; 2]>>,
}

impl Experiment {
    /// Each of `given` is `name=value`, or `rules.name=value`.
    /// The formula may be of one of the user's `own` games.
    pub fn new(name: &str, given: &[String], own: &[Arc<Game>]) -> Result<Experiment, Problem> {
        let (origin, formula) =
            Calculator::named(name, own).map_err(|problem| Problem::at("formula", problem))?;
        let page = LabPage::all_with(own).into_iter().rfind(|page| page.formula == name);
        let page = page.ok_or_else(|| Problem::at("formula", msg!("problem-no-page", name)))?;
        let (mut inputs, mut rules) = (Form::blank(&formula.inputs), Rules::default_for(&origin));
        for (index, assignment) in given.iter().enumerate() {
            let malformed = || Problem::at("", msg!("usage-input", found = assignment));
            let done =
                assignment.split_once('=').ok_or_else(malformed).and_then(|(key, value)| match key
                    .trim()
                    .strip_prefix("rules.")
                {
                    Some(key) => notation::assign(&mut rules.form, &Path::parse(key), value),
                    None => notation::assign(&mut inputs, &Path(vec![key.trim().into()]), value),
                });
            done.map_err(|problem| Problem::at(&format!("given.{index}"), problem.describe()))?;
        }
        rules.problems().into_iter().try_for_each(|it| Err(Problem::at("given", it.describe())))?;
        Ok(Experiment { page, origin, formula, inputs, rules, fighters: None })
    }

    pub fn example(page: &LabPage) -> Experiment {
        Experiment::new(&page.formula, &page.example, page.own_game.as_slice())
            .expect("the lab's examples are valid")
    }

    /// The page of a step's own formula, if that has one to itself.
    pub fn of_single_formula(step: &Step, own: &[Arc<Game>]) -> Option<Experiment> {
        let working = step.working.as_ref()?;
        let is_its_own = |page: &Arc<LabPage>| {
            page.formula.contains('.') && page.declared() == [working.formula]
        };
        let id = LabPage::all_with(own).into_iter().find(is_its_own)?.formula.as_str().into();
        Experiment::of_step(&Message { id, args: working.operands().collect() }, own)
    }

    /// The formula that a step of a calculation names, with the step's own numbers.
    pub fn of_step(named: &Message, own: &[Arc<Game>]) -> Option<Experiment> {
        let mut experiment = Experiment::new(&named.id, &[], own).ok()?;
        for (key, arg) in &named.args {
            let field = experiment.inputs.shape.fields().iter().find(|field| field.key == *key)?;
            experiment.inputs.value[key.as_str()] = input(arg, &field.shape);
        }
        Some(experiment)
    }

    fn calculator(&self) -> &Calculator {
        self.rules.game.formula(&self.formula.name).unwrap_or(&self.formula)
    }

    pub fn formulas(&self) -> Formulas {
        let fighters =
            self.fighters.as_deref().map(|[attacker, target]| Fighters::facing(attacker, target));
        self.rules.formulas(fighters.unwrap_or_default())
    }

    /// The formulas that head the page: those of its own that the working uses, and any of the
    /// user's.
    pub fn headed_by(&self) -> Vec<&'static Declared> {
        let (listed, steps) =
            (self.page.declared(), self.work().map(|(_, steps)| steps).unwrap_or_default());
        let workings = steps.iter().filter_map(|step| step.working.as_ref());
        let mut used = Vec::new();
        for formula in
            workings.flat_map(|it| it.aside.iter().map(|aside| aside.formula).chain([it.formula]))
        {
            if !used.contains(&formula)
                && (listed.contains(&formula) || formula.is_own_in(&self.rules.form))
            {
                used.push(formula);
            }
        }
        if used.is_empty() { listed } else { used }
    }

    pub fn work(&self) -> Result<(f64, Vec<Step>), Problem> {
        self.calculator().work(&self.rules.form, &self.formulas(), &self.inputs)
    }

    pub fn value(&self) -> Option<f64> {
        self.work().ok().map(|(value, _)| value)
    }

    pub fn picture(&self) -> Option<Picture> {
        self.calculator().picture(&self.rules.form, &self.formulas(), &self.inputs)
    }

    /// The setting that the origin leaves open, and the experiment under each of its readings.
    pub fn readings(&self) -> Option<(Path, Vec<Experiment>)> {
        let (key, values) = self.page.readings.as_ref()?;
        let (path, mut readings) = (Path::parse(key), vec![self.clone(); 2]);
        for (reading, value) in readings.iter_mut().zip(values) {
            notation::assign(&mut reading.rules.form, &path, value).ok()?;
        }
        Some((path, readings))
    }
}

fn input(arg: &Arg, shape: &Shape) -> Value {
    match (arg, shape.when_set()) {
        (Arg::List(items), Shape::List { item, .. }) => {
            items.iter().map(|it| input(it, item)).collect()
        }
        (Arg::List(items), _) => items.first().map_or(Value::Null, |only| input(only, shape)),
        (_, Shape::Number(range)) => arg.number().map_or(Value::Null, |it| range.value(it)),
        (Arg::Flag(flag), _) => json!(flag),
        (Arg::Text(text), _) => json!(text),
        (Arg::Term(variant), _) => json!(variant),
        _ => Value::Null,
    }
}
