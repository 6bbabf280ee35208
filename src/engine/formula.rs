//! A rule offered on its own, for `calc`.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Arg, Mark, Message, Recorder};
use crate::form::{Field, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    /// A fraction from 0 to 1.
    Chance,
}

pub struct Formula<Settings> {
    pub name: &'static str,
    pub mark: Mark,
    pub unit: Unit,
    pub inputs: Vec<Field>,
    /// Calls the rule code, and holds no arithmetic of its own.
    pub work: fn(&Settings, &Inputs<'_>, &mut Recorder) -> Result<f64, Problem>,
}

/// A formula's inputs, already checked against its fields.
pub struct Inputs<'a>(pub &'a Value);

impl Inputs<'_> {
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        T::deserialize(&self.0[name]).map_err(|error| Problem::misfit(&error).under(name))
    }
}

/// A formula's name, and what draws it.
pub type Illustration<Settings> =
    (&'static str, fn(&Settings, &Inputs<'_>) -> Result<Picture, Problem>);

/// What a formula does with its present inputs, where that says more than a plot.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Bars {
        bars: Vec<Bar>,
        /// A line across the bars.
        limit: Option<f64>,
    },
    /// Chances by value, and the value that is in hand.
    Distributions(Vec<(Message, Vec<(f64, f64)>)>, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: Arg,
    pub span: [f64; 2],
    pub figure: Arg,
    /// A bar that is not lit is there for comparison.
    pub lit: bool,
}

impl Bar {
    pub fn new(label: impl Into<Arg>, length: f64, lit: bool) -> Bar {
        Bar { label: label.into(), span: [0.0, length], figure: length.into(), lit }
    }
}
