//! What has been worked out for the whole fight, so far.

use std::sync::{Mutex, OnceLock};

use super::exchange::{Exchange, Wounds};
use super::grid::{Precision, Scale};
use crate::actor::BySide;
use crate::rules::arena::solution::Solutions;
use crate::rules::arena::state::Situation;

#[derive(Default)]
pub struct MasterMemory {
    pub(super) wounds: BySide<OnceLock<Wounds>>,
    pub(super) scale: OnceLock<Scale>,
    /// Whoever wants the table adds a block to it in turn, so work that is stopped is not lost.
    pub(super) unfinished: Mutex<Unfinished>,
    pub(super) table: OnceLock<Vec<f64>>,
    pub(super) precision: OnceLock<Precision>,
    pub(super) solutions: Solutions<Situation>,
}

#[derive(Default)]
pub struct Unfinished {
    pub values: Vec<f64>,
    /// How many blocks are filled.
    pub blocks: usize,
    /// Whether more rounds to go no longer change any value.
    pub is_steady: bool,
    /// By place in a block.
    pub places: Vec<Place>,
}

pub struct Place {
    pub exchange: Exchange,
    /// The plans that were last best here, by index. They are a good guess for the next block.
    pub shortlists: BySide<Vec<usize>>,
}
