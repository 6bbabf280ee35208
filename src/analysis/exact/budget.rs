//! How much work exact odds may take.

use crate::engine::{NoAnswer, Watch};
use crate::message::{Message, msg};

pub const MOST_STATES: usize = 300_000;
/// Runs of the rule code.
const MOST_OUTCOMES: usize = 30_000_000;
/// Without a shortcut, sampling soon becomes the better way.
pub const MOST_JOINT_OUTCOMES: usize = 3_000_000;
/// Multiplications of one chance by another.
const MOST_PRODUCTS: usize = 2_000_000_000;

/// Which limit exact odds would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    States,
    Outcomes(usize),
    Products,
}

pub enum GaveUp {
    TooLarge(TooLarge),
    NoAnswer(NoAnswer),
}

impl<E: Into<NoAnswer>> From<E> for GaveUp {
    fn from(error: E) -> GaveUp {
        GaveUp::NoAnswer(error.into())
    }
}

impl TooLarge {
    pub fn reason(self) -> Message {
        match self {
            TooLarge::States => msg!("exact-states", thousands = MOST_STATES / 1000),
            TooLarge::Outcomes(most) => msg!("exact-outcomes", millions = most as f64 / 1e6),
            TooLarge::Products => msg!("exact-products", millions = MOST_PRODUCTS / 1_000_000),
        }
    }
}

pub struct Budget<'a> {
    watch: &'a Watch,
    pub outcomes: usize,
    pub most_outcomes: usize,
    products: usize,
}

impl<'a> Budget<'a> {
    pub fn new(watch: &'a Watch) -> Self {
        Budget { watch, outcomes: 0, most_outcomes: MOST_OUTCOMES, products: 0 }
    }

    #[inline]
    pub fn spend_outcome(&mut self) -> Result<(), GaveUp> {
        self.outcomes += 1;
        self.watch.go_on()?;
        if self.outcomes > self.most_outcomes {
            Err(GaveUp::TooLarge(TooLarge::Outcomes(self.most_outcomes)))
        } else {
            Ok(())
        }
    }

    pub fn spend_products(&mut self, count: usize) -> Result<(), GaveUp> {
        self.products = self.products.saturating_add(count);
        self.watch.go_on()?;
        if self.products > MOST_PRODUCTS {
            Err(GaveUp::TooLarge(TooLarge::Products))
        } else {
            Ok(())
        }
    }

    pub fn hold_states(count: usize) -> Result<(), GaveUp> {
        if count > MOST_STATES { Err(GaveUp::TooLarge(TooLarge::States)) } else { Ok(()) }
    }
}
