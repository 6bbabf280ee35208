//! A rule offered on its own, for `calc`.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Mark, Recorder};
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
