//! A formula's value, with all that it takes to explain it.

use super::declared::{ALL, Declared};
use super::failure::Failure;
use super::in_force::Formulas;
use super::working::Working;

/// What a compiled formula gives. It costs nothing beyond its value until it is asked to explain.
#[derive(Clone, Copy)]
pub struct Worked<'a, Value, const INPUTS: usize> {
    pub value: Value,
    number: usize,
    inputs: [f64; INPUTS],
    formulas: &'a Formulas,
}

impl<'a, Value, const INPUTS: usize> Worked<'a, Value, INPUTS> {
    #[inline(always)]
    pub fn new(value: Value, number: usize, inputs: [f64; INPUTS], formulas: &'a Formulas) -> Self {
        Worked { value, number, inputs, formulas }
    }

    #[inline]
    pub fn is_own(&self) -> bool {
        self.formulas.is_own(self.number)
    }

    pub fn working(&self) -> Working {
        Working::new(&ALL[self.number], self.inputs.into(), self.formulas.clone())
    }
}

impl Formulas {
    /// Works out a formula that is chosen at run time.
    pub fn work(&self, formula: &'static Declared, inputs: Vec<f64>) -> Result<Working, Failure> {
        self.outcome(formula, &inputs)?;
        Ok(Working::new(formula, inputs, self.clone()))
    }
}
