//! A formula that is being typed: the names that it may use, its faults, and its curve.

use serde_json::json;

use super::slider::stops;
use crate::actor::Side;
use crate::form::{Form, Path, TextFault};
use crate::formula::{Declared, FORMULAS, Input, check_text};
use crate::games::Matchup;
use crate::message::Message;

const POINTS: f64 = 60.0;

/// The value at each stop along one input, or why there is none.
pub type Curve = Vec<(f64, Result<f64, Message>)>;

pub enum Draft {
    /// One of the rules' formulas. It is plotted with side A as the attacker.
    Rule(&'static Declared, Matchup),
    /// A fighter's number, to be derived from the extra stats of this loadout.
    Derived(Path, Form),
}

/// Something that a draft's curve can run along.
pub struct DraftInput {
    pub name: String,
    /// What it is held at while the curve runs along another.
    pub usual: f64,
    pub span: (f64, f64),
    is_whole: bool,
}

impl Draft {
    pub fn inputs(&self) -> Vec<DraftInput> {
        match self {
            Draft::Rule(formula, _) => {
                Vec::from_iter(formula.inputs.iter().map(|input| DraftInput {
                    name: input.name().into(),
                    usual: input.usual(),
                    span: input.span().unwrap_or((0.0, 1.0)),
                    is_whole: matches!(input, Input::Whole(..) | Input::Flag(_)),
                }))
            }
            Draft::Derived(_, sheet) => {
                Vec::from_iter(sheet.extra_stats().into_iter().map(|(name, usual)| DraftInput {
                    name: name.into(),
                    usual,
                    span: ((2.0 * usual).min(0.0), (2.0 * usual).max(10.0)),
                    is_whole: usual.fract() == 0.0,
                }))
            }
        }
    }

    pub fn names(&self) -> Vec<String> {
        match self {
            Draft::Rule(formula, matchup) => {
                formula.names(&matchup.rules.form, matchup.fighters(Side::A))
            }
            Draft::Derived(..) => self.inputs().into_iter().map(|input| input.name).collect(),
        }
    }

    pub fn check(&self, text: &str) -> Result<(), TextFault> {
        match self {
            Draft::Rule(formula, matchup) => Side::BOTH.into_iter().try_for_each(|side| {
                check_text(formula, text, &matchup.rules.form, Some(matchup.fighters(side)))
            }),
            Draft::Derived(path, sheet) => sheet.check_derivation(path, text),
        }
    }

    /// What the text gives at each set of inputs, as a fight would take it.
    fn values(&self, text: &str, at: Vec<Vec<f64>>) -> Vec<Result<f64, Message>> {
        match self {
            Draft::Rule(formula, matchup) => {
                let mut rules = matchup.rules.clone();
                rules.form.value[FORMULAS][formula.name] = json!(text);
                let formulas = rules.formulas(matchup.fighters(Side::A));
                at.into_iter().map(|inputs| Ok(formulas.work(formula, inputs)?.value())).collect()
            }
            Draft::Derived(path, sheet) => {
                let value = |inputs: Vec<f64>| {
                    let names = sheet.extra_stats().into_iter().map(|(name, _)| name);
                    let worked = Form::work_derived(text, &Vec::from_iter(names.zip(inputs)));
                    Ok(sheet.derived_range(path)?.rounded(worked.map_err(|fault| fault.cause)??))
                };
                at.into_iter().map(value).collect()
            }
        }
    }

    pub fn usual_value(&self, text: &str) -> Result<f64, Message> {
        self.values(text, vec![self.inputs().iter().map(|input| input.usual).collect()]).remove(0)
    }

    pub fn curve(&self, text: &str, along: usize) -> Curve {
        let inputs = self.inputs();
        let Some(&DraftInput { span: (low, high), is_whole, .. }) = inputs.get(along) else {
            return Vec::new();
        };
        let stride = if is_whole { ((high - low) / POINTS).ceil() } else { (high - low) / POINTS };
        let stops = Vec::from_iter(stops(low, high, stride));
        let with = |stop: &f64| {
            inputs
                .iter()
                .enumerate()
                .map(|(place, it)| if place == along { *stop } else { it.usual })
                .collect()
        };
        let values = self.values(text, stops.iter().map(with).collect());
        stops.into_iter().zip(values).collect()
    }
}
