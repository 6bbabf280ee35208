//! Whole results of the rule code, remembered as fights come to them.

use std::sync::atomic::{AtomicI32, Ordering};

use super::Trace;
use crate::formula::Failure;

/// No formula gives this.
const UNKNOWN: i32 = i32::MIN;

/// Nothing is worked out ahead, so a formula fails only on inputs that a fight reaches.
pub struct Memo(Box<[AtomicI32]>);

impl Memo {
    pub fn new(places: usize) -> Memo {
        Memo((0..places).map(|_| AtomicI32::new(UNKNOWN)).collect())
    }

    /// `work` must depend on `place` alone, and roll no dice. It is run again to explain its
    /// result.
    #[inline(always)]
    pub fn recall<T: Trace>(
        &self,
        place: usize,
        t: &mut T,
        work: impl FnOnce(&mut T) -> Result<i32, Failure>,
    ) -> Result<i32, Failure> {
        let slot = &self.0[place];
        match slot.load(Ordering::Relaxed) {
            known if known != UNKNOWN && !t.explains() => Ok(known),
            _ => Memo::fill(slot, || work(t)),
        }
    }

    /// Threads that race here all store the same result.
    #[cold]
    #[inline(never)]
    fn fill(slot: &AtomicI32, work: impl FnOnce() -> Result<i32, Failure>) -> Result<i32, Failure> {
        work().inspect(|&result| slot.store(result, Ordering::Relaxed))
    }
}
