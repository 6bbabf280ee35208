//! A fight that was played elsewhere and written down. It holds facts, and no dice.

mod audit;
mod clues;
mod facts;

pub use audit::Audit;
pub use clues::Clue;
pub use facts::{AbilityUse, Deeds, Fact, RealFight};
