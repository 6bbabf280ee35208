//! What a formula takes and gives. The build script reads these types too, so they import nothing
//! from the rest of the crate.

use serde::Deserialize;

/// No whole result may be further from 0, so that a round's sums cannot overflow.
pub const LARGEST: f64 = 1e8;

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
#[derive(Clone, Debug, Deserialize)]
pub enum Input<Text = &'static str> {
    Whole(Text, f64, f64, f64),
    Real(Text, f64, f64, f64),
    /// A fraction from 0 to 1, and a usual value.
    Share(Text, f64),
    Flag(Text),
}

impl<Text: AsRef<str>> Input<Text> {
    pub fn name(&self) -> &str {
        match self {
            Input::Whole(name, ..)
            | Input::Real(name, ..)
            | Input::Share(name, _)
            | Input::Flag(name) => name.as_ref(),
        }
    }
}
