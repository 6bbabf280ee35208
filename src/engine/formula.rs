//! A rule offered on its own, for `calc`.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Recorder;
use crate::form::{Field, Problem};
use crate::message::{Arg, Id, Message, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    /// A fraction from 0 to 1.
    Chance,
}

type Work<Settings> =
    dyn Fn(&Settings, &Inputs<'_>, &mut Recorder) -> Result<f64, Problem> + Send + Sync;
type Draw<Settings> = dyn Fn(&Settings, &Inputs<'_>) -> Result<Picture, Problem> + Send + Sync;

pub struct Formula<Settings> {
    pub name: Id,
    pub source: Source,
    pub unit: Unit,
    pub inputs: Vec<Field>,
    pub work: Arc<Work<Settings>>,
    pub draw: Option<Arc<Draw<Settings>>>,
}

impl<Settings> Formula<Settings> {
    /// `work` calls the rule code, and holds no arithmetic of its own.
    pub fn new(
        name: &str,
        source: Source,
        unit: Unit,
        inputs: Vec<Field>,
        work: impl Fn(&Settings, &Inputs<'_>, &mut Recorder) -> Result<f64, Problem>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Formula { name: name.into(), source, unit, inputs, work: Arc::new(work), draw: None }
    }

    pub fn drawn_by(
        self,
        draw: impl Fn(&Settings, &Inputs<'_>) -> Result<Picture, Problem> + Send + Sync + 'static,
    ) -> Self {
        Formula { draw: Some(Arc::new(draw)), ..self }
    }
}

/// A formula's inputs, already checked against its fields.
pub struct Inputs<'a>(pub &'a Value);

impl Inputs<'_> {
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        T::deserialize(&self.0[name]).map_err(|error| Problem::misfit(&error).under(name))
    }
}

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
