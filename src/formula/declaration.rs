//! A file of `assets/formulas`. The build script reads these types too, so they import nothing
//! from the rest of the crate.

use serde::Deserialize;

/// No whole result may be further from 0, so that a round's sums cannot overflow.
pub const LARGEST: f64 = 1e8;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declaration<Source> {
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
    pub inputs: Vec<Input>,
    /// Names that the working leaves out where they add 0 or multiply by 1.
    #[serde(default)]
    pub quiet: Vec<String>,
    pub is: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gives {
    Number,
    /// A fraction, shown as a percentage.
    Chance,
    /// Any other result is rounded.
    Whole,
    /// Anything but 0 is yes.
    Truth,
}

impl From<Gives> for &'static str {
    fn from(gives: Gives) -> &'static str {
        match gives {
            Gives::Number => "number",
            Gives::Chance => "chance",
            Gives::Whole => "whole",
            Gives::Truth => "truth",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Unit {
    Od,
    Percent,
}

/// A name, then where a plot of it starts, a usual value, and where the plot ends.
#[derive(Debug, Deserialize)]
pub enum Input {
    Whole(String, f64, f64, f64),
    Real(String, f64, f64, f64),
    /// A fraction from 0 to 1, and a usual value.
    Share(String, f64),
    Flag(String),
}

impl Input {
    pub fn name(&self) -> &str {
        match self {
            Input::Whole(name, ..)
            | Input::Real(name, ..)
            | Input::Share(name, _)
            | Input::Flag(name) => name,
        }
    }
}
