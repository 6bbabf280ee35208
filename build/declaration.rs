//! One entry of a file in `assets/formulas`.

use serde::Deserialize;

use crate::kinds::{Gives, Input, Unit};

#[derive(Debug, Deserialize)]
pub enum Source {
    Published,
    Reading,
    House,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declaration {
    pub name: String,
    pub source: Source,
    pub gives: Gives,
    #[serde(default)]
    pub unit: Option<Unit>,
    /// The result stops at these, which may name inputs.
    #[serde(default)]
    pub least: Option<String>,
    #[serde(default)]
    pub most: Option<String>,
    pub inputs: Vec<Input<String>>,
    /// Names that the working leaves out where they add 0 or multiply by 1.
    #[serde(default)]
    pub quiet: Vec<String>,
    pub is: String,
}

impl Declaration {
    /// The Rust of its `Declared`.
    pub fn as_rust(&self, set: &str, number: usize) -> String {
        let Declaration { name, source, gives, unit, least, most, inputs, quiet, is } = self;
        let text = Vec::from_iter(is.split_whitespace()).join(" ");
        let inputs = String::from_iter(inputs.iter().map(|input| format!("Input::{input:?}, ")));
        let unit = unit.map_or("None".into(), |unit| format!("Some(Unit::{unit:?})"));
        format!(
            "Declared {{ number: {number}, set: {set:?}, name: {name:?}, source: Source::{source:?}, \
             gives: Gives::{gives:?}, unit: {unit}, least: {least:?}, most: {most:?}, inputs: &[{inputs}], \
             quiet: &{quiet:?}, text: {text:?}, words: None }},\n"
        )
    }
}
