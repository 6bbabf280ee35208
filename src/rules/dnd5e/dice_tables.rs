//! The tables of the dice that are in use. Large dice take longer than a frame to add up, and an
//! edit seldom changes them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::engine::{ChanceTable, Stopped, Watch};
use crate::form::DiceSum;

/// By the dice as they are written. It keeps no table alive, so the fighters that exist bound it.
static IN_USE: Mutex<BTreeMap<String, Weak<ChanceTable>>> = Mutex::new(BTreeMap::new());

/// [`ChanceTable::of_dice`], shared with any fighter that already has it.
pub fn table_of(dice: &DiceSum, watch: &Watch) -> Result<Arc<ChanceTable>, Stopped> {
    let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    let written = dice.with_flat(0).to_string();
    if let Some(table) = in_use().get(&written).and_then(Weak::upgrade) {
        return Ok(table);
    }
    let table = Arc::new(ChanceTable::of_dice(dice, watch)?);
    let mut tables = in_use();
    tables.retain(|_, table| table.strong_count() > 0);
    tables.insert(written, Arc::downgrade(&table));
    Ok(table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_shared_while_it_is_in_use_and_no_longer() {
        let (watch, dice) = (&Watch::default(), |text| DiceSum::parse(text).unwrap());
        let table = |text| table_of(&dice(text), watch).unwrap();
        let first = table("7d97-3d89");
        assert!(Arc::ptr_eq(&first, &table("7d97-3d89+5")));
        for text in ["7d97-3d89", "7d97+3d89", "-3d89+7d97"] {
            let fresh = ChanceTable::of_dice(&dice(text), watch).unwrap();
            assert_eq!(
                (table(text).lowest(), table(text).chances()),
                (fresh.lowest(), fresh.chances())
            );
        }
        let left = Arc::downgrade(&first);
        drop(first);
        assert!(left.upgrade().is_none());
    }
}
