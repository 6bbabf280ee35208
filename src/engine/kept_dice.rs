//! The exact chances of dice that are rolled again, or of which only some count.

use super::{Stopped, Watch};
use crate::form::{DiceTerm, Keep, binomial};

/// The chances of a sum after one more term, each from its lowest value up.
pub fn with_term(chances: &[f64], term: &DiceTerm, watch: &Watch) -> Result<Vec<f64>, Stopped> {
    let mut own = term.face_chances();
    // Keeping the lowest is keeping the highest, on a die that is numbered backwards.
    let is_backwards = matches!(term.keep, Some(Keep::Lowest(_)));
    if is_backwards {
        own.reverse();
    }
    own = sum_of_highest(&own, term.count, term.kept(), watch)?;
    if is_backwards != term.is_subtracted {
        own.reverse();
    }
    let mut next = vec![0.0; chances.len() + own.len() - 1];
    for (sum, &chance) in chances.iter().enumerate() {
        watch.go_on()?;
        add_scaled(&mut next[sum..], &own, chance);
    }
    Ok(next)
}

/// Faces count from 0. From the top face down, it settles how many of the dice show each.
fn sum_of_highest(
    faces: &[f64],
    count: usize,
    kept: usize,
    watch: &Watch,
) -> Result<Vec<f64>, Stopped> {
    let top = faces.len() - 1;
    // By how many kept dice are settled, the chances of their sum.
    let mut sums = Vec::from_iter((0..=kept).map(|settled| vec![0.0; settled * top + 1]));
    sums[0][0] = 1.0;
    for face in (0..=top).rev() {
        let chance = faces[face] / faces[..=face].iter().sum::<f64>();
        for settled in (0..kept).rev() {
            watch.go_on()?;
            let (before, after) = sums.split_at_mut(settled + 1);
            let (from, open) = (&mut before[settled], kept - settled);
            let showing = binomial(count - settled, chance);
            // Every settled die is above this face.
            let least = settled * face;
            for (more, to) in (1..).zip(after) {
                let share = if more < open { showing[more] } else { showing[open..].iter().sum() };
                add_scaled(&mut to[least + more * face..], &from[least..], share);
            }
            from.iter_mut().for_each(|cell| *cell *= showing[0]);
        }
    }
    Ok(sums.swap_remove(kept))
}

fn add_scaled(to: &mut [f64], from: &[f64], scale: f64) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from * scale);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::ChanceTable;
    use super::*;
    use crate::form::DiceSum;

    /// Compares with every way in which `count` dice can fall, each equally likely.
    #[track_caller]
    fn check(dice: &DiceSum, count: u32, sides: i32, total: impl Fn(&mut [i32]) -> i32) {
        let (falls, mut expected) = (sides.pow(count), BTreeMap::<i32, f64>::new());
        for fall in 0..falls {
            let mut faces = Vec::from_iter((0..count).map(|die| fall / sides.pow(die) % sides + 1));
            *expected.entry(total(&mut faces)).or_default() += 1.0 / f64::from(falls);
        }
        let table = ChanceTable::of_dice(dice, &Watch::default()).unwrap();
        assert_eq!(table.chances().len(), expected.len());
        for (&value, chance) in &expected {
            assert!((table.chance_of(|it| it == value) - chance).abs() < 1e-12, "{dice}: {value}");
        }
        let mean: f64 = expected.iter().map(|(&value, chance)| f64::from(value) * chance).sum();
        assert!((dice.mean() - mean).abs() < 1e-9, "{dice}");
    }

    fn best(faces: &mut [i32], kept: usize) -> i32 {
        faces.sort();
        faces.iter().rev().take(kept).sum()
    }

    #[test]
    fn the_chances_are_those_of_counting_every_fall() {
        let dice = |text| DiceSum::parse(text).unwrap();
        let again = |first, second, up_to| if first <= up_to { second } else { first };
        check(&dice("4d6kh3"), 4, 6, |it| best(it, 3));
        check(&dice("5d4kl2"), 5, 4, |it| best(it, 5) - best(it, 3));
        check(&dice("d4-3d4kh1"), 4, 4, |it| it[0] - best(&mut it[1..], 1));
        check(&dice("2d6ro<=2"), 4, 6, |it| again(it[0], it[1], 2) + again(it[2], it[3], 2));
        check(&dice("2d5ro1kl1"), 4, 5, |it| again(it[0], it[1], 1).min(again(it[2], it[3], 1)));
        check(&dice("3d1kh2"), 3, 1, |_| 2);
        check(&dice("3d4kh2").doubled(), 6, 4, |it| best(&mut it[..3], 2) + best(&mut it[3..], 2));
    }
}
