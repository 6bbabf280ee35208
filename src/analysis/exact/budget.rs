//! How much work exact odds may take.

use crate::analysis::{Stopped, Watch};
use crate::engine::{Message, msg};

pub const MOST_STATES: usize = 300_000;
/// Runs of the rule code.
const MOST_OUTCOMES: usize = 30_000_000;
/// Without a shortcut, sampling soon becomes the better way.
pub const MOST_JOINT_OUTCOMES: usize = 3_000_000;
/// Multiplications of one chance by another.
const MOST_PRODUCTS: usize = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    States,
    Outcomes(usize),
    Products,
    Stopped,
}

impl From<Stopped> for Refusal {
    fn from(_: Stopped) -> Refusal {
        Refusal::Stopped
    }
}

impl Refusal {
    pub fn reason(self) -> Message {
        match self {
            Refusal::States => msg!("exact-states", thousands = MOST_STATES / 1000),
            Refusal::Outcomes(most) => msg!("exact-outcomes", millions = most / 1_000_000),
            Refusal::Products => msg!("exact-products", millions = MOST_PRODUCTS / 1_000_000),
            Refusal::Stopped => msg!("exact-stopped"),
        }
    }
}

pub struct Budget<'a> {
    pub watch: &'a Watch,
    pub outcomes: usize,
    pub most_outcomes: usize,
    products: usize,
}

impl<'a> Budget<'a> {
    pub fn new(watch: &'a Watch) -> Self {
        Budget { watch, outcomes: 0, most_outcomes: MOST_OUTCOMES, products: 0 }
    }

    #[inline]
    pub fn spend_outcome(&mut self) -> Result<(), Refusal> {
        self.outcomes += 1;
        self.watch.go_on()?;
        if self.outcomes > self.most_outcomes {
            Err(Refusal::Outcomes(self.most_outcomes))
        } else {
            Ok(())
        }
    }

    pub fn spend_products(&mut self, count: usize) -> Result<(), Refusal> {
        self.products = self.products.saturating_add(count);
        self.watch.go_on()?;
        if self.products > MOST_PRODUCTS { Err(Refusal::Products) } else { Ok(()) }
    }

    pub fn hold_states(count: usize) -> Result<(), Refusal> {
        if count > MOST_STATES { Err(Refusal::States) } else { Ok(()) }
    }
}
