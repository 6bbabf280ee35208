//! What a pool of dice is asked, and its falls merged by their answers, for exact odds.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::fast::FixedState;
use indexmap::IndexMap;
use smallvec::SmallVec;

use super::program::Query;
use crate::engine::ChanceTable;
use crate::form::binomial;

/// The highest first.
pub type Faces = SmallVec<[u8; 16]>;

/// For all the pools of one matchup. Past it, every die is visited by itself.
const MOST_MERGES: usize = 1_000_000;

impl Query {
    /// What the die at this place among `count` adds to the answer.
    #[inline]
    fn part(self, figure: i32, (place, count): (usize, usize), face: u8) -> i32 {
        let (place, face) = (place as i32, i32::from(face));
        match self {
            Query::Highest if place < figure => face,
            Query::Lowest if count as i32 - place <= figure => face,
            Query::NthHighest if place + 1 == figure => face,
            Query::CountAtLeast => (face >= figure).into(),
            _ => 0,
        }
    }

    pub fn answer(self, figure: i32, faces: &[u8]) -> i32 {
        faces
            .iter()
            .enumerate()
            .map(|(place, &face)| self.part(figure, (place, faces.len()), face))
            .sum()
    }
}

/// Some dice, and all that they will be asked.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AskedPool {
    pub count: usize,
    pub sides: u8,
    pub queries: SmallVec<[(Query, i32); 2]>,
}

/// One fall for each different set of answers.
pub struct Falls {
    pub table: ChanceTable,
    pub faces: Vec<Faces>,
}

impl AskedPool {
    /// From the top face down, it settles how many of the dice show each.
    fn falls(&self, merges: &mut usize) -> Option<Falls> {
        type Partial = IndexMap<(usize, Vec<i32>), (f64, Faces), FixedState>;
        let mut partial =
            Partial::from_iter([((0, vec![0; self.queries.len()]), (1.0, Faces::new()))]);
        for face in (1..=self.sides).rev() {
            let showing =
                Vec::from_iter((0..=self.count).map(|left| binomial(left, 1.0 / f64::from(face))));
            for ((settled, mut answers), (chance, mut faces)) in std::mem::take(&mut partial) {
                for (place, share) in (settled..).zip(&showing[self.count - settled]) {
                    *merges += 1 + answers.len();
                    (*merges <= MOST_MERGES).then_some(())?;
                    if *share > 0.0 {
                        partial
                            .entry((place, answers.clone()))
                            .or_insert_with(|| (0.0, faces.clone()))
                            .0 += chance * share;
                    }
                    for (answer, (query, figure)) in answers.iter_mut().zip(&self.queries) {
                        *answer += query.part(*figure, (place, self.count), face);
                    }
                    faces.push(face);
                }
            }
        }
        let (chances, faces) = partial.into_values().unzip();
        Some(Falls { table: ChanceTable::new(0, chances), faces })
    }
}

/// Each answer that some dice can give, with its chance. Nothing, if it takes too long to count.
pub fn answers_of_pool(
    count: usize,
    sides: u8,
    query: Query,
    figure: i32,
) -> Option<Vec<(i32, f64)>> {
    let Falls { table, faces } =
        AskedPool { count, sides, queries: [(query, figure)][..].into() }.falls(&mut 0)?;
    Some(
        faces
            .iter()
            .map(|it| query.answer(figure, it))
            .zip(table.chances().iter().copied())
            .collect(),
    )
}

/// An answer never changes, since the rule code is run again for each outcome.
#[derive(Default)]
pub struct KnownFalls(Mutex<Known>);

#[derive(Default)]
struct Known {
    falls: HashMap<AskedPool, Option<Arc<Falls>>, FixedState>,
    merges: usize,
}

impl KnownFalls {
    pub fn of(&self, pool: AskedPool) -> Option<Arc<Falls>> {
        let Known { falls: known, merges } =
            &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *merges > MOST_MERGES {
            return known.get(&pool).cloned().flatten();
        }
        known.entry(pool).or_insert_with_key(|pool| pool.falls(merges).map(Arc::new)).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn merged_falls_have_the_chances_of_counting_every_fall() {
        let queries = [
            (Query::Highest, 2),
            (Query::Lowest, 1),
            (Query::NthHighest, 3),
            (Query::CountAtLeast, 4),
        ];
        let by_hand = |mut dice: Vec<i32>| {
            dice.sort();
            [dice[3] + dice[2], dice[0], dice[1], dice.iter().filter(|&&it| it >= 4).count() as i32]
        };
        let mut expected = BTreeMap::<_, f64>::new();
        for fall in 0..625 {
            *expected
                .entry(by_hand((0..4).map(|die| fall / 5_i32.pow(die) % 5 + 1).collect()))
                .or_default() += 1.0 / 625.0;
        }
        let falls =
            AskedPool { count: 4, sides: 5, queries: queries[..].into() }.falls(&mut 0).unwrap();
        assert_eq!(falls.faces.len(), expected.len());
        for (faces, chance) in falls.faces.iter().zip(falls.table.chances()) {
            assert!(
                (expected[&queries.map(|(query, figure)| query.answer(figure, faces))] - chance)
                    .abs()
                    < 1e-12
            );
        }
    }
}
