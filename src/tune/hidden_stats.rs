//! A rival's stats, as ranges, from fights that were written down.
//!
//! Each stat is turned while the rest of the sheet stands, and the rule code says how likely the
//! facts then are. Its range is the values that explain them nearly as well as the best does.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::TunableField;
use crate::actor::Side;
use crate::engine::{NoAnswer, Watch};
use crate::form::Path;
use crate::games::{LastArena, Loadout, Matchup, Owner, RecordedFight};
use crate::rules::arena::{Arena, Clue, Dossier};

/// How much less the logarithm of the likelihood is at the ends of a 99% range.
const DROP: f64 = 3.32;
/// Every power within this of the likeliest is tried.
const NEAR: i32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct StatRange {
    pub path: Path,
    /// An end that the facts leave open is missing.
    pub least: Option<i32>,
    pub most: Option<i32>,
    pub on_sheet: f64,
    /// The sheet's own value, if the facts allow it.
    pub proposed: f64,
}

/// The fights, each with the rival's side in it.
pub struct Records<'a> {
    pub fights: Vec<(&'a RecordedFight, Side)>,
    /// It stands in for the rival's sheet in every fight.
    pub rival: &'a Loadout,
}

impl Records<'_> {
    pub fn matchups(&self) -> impl Iterator<Item = Matchup> {
        self.fights.iter().map(|(fight, side)| {
            let mut matchup = fight.matchup.clone();
            matchup.sides[*side] = self.rival.clone().into();
            matchup
        })
    }

    /// Of each fight, what `read` gives with the rival's field turned to `value`.
    fn with<T>(
        &self,
        (field, value): (&TunableField, f64),
        watch: &Watch,
        read: impl Fn(&Arena, &RecordedFight, Side) -> Result<T, NoAnswer>,
    ) -> Result<Vec<T>, NoAnswer> {
        let mut rival = self.rival.clone();
        rival.sheet.set(&field.path, field.stored(value)?)?;
        let turned = Records { fights: self.fights.clone(), rival: &rival };
        let mut last = LastArena::default();
        let read = |(matchup, &(fight, side)): (Matchup, &(&RecordedFight, Side))| {
            watch.go_on()?;
            read(last.of(matchup, watch)?, fight, side)
        };
        turned.matchups().zip(&self.fights).map(read).collect()
    }

    pub fn stat_ranges(&self, watch: &Watch) -> Result<Vec<StatRange>, NoAnswer> {
        let Some((matchup, &(_, side))) = self.matchups().zip(&self.fights).next() else {
            return Ok(Vec::new());
        };
        // A field that the rival lacks, or that follows a formula, is not estimated.
        let field =
            |path: &str| TunableField::at(&matchup, Owner::Team(side), &Path::parse(path)).ok();
        let arrows = (0..self.rival.sheet.names_in("abilities").len())
            .map(|slot| (format!("abilities.{slot}.power"), Clue::ArrowDamage(slot)));
        let others = [
            ("accuracy", Clue::HitsDealt),
            ("evasion", Clue::HitsTaken),
            ("critical", Clue::Criticals),
            ("block_break", Clue::BrokenBlocks),
        ];
        let clues = [("weapons.0.power".to_owned(), Clue::StrikeDamage)].into_iter().chain(arrows);
        let mut ranges = Vec::from_iter(field("health").and_then(|it| self.health(&it)));
        if let Some(od) = field("od") {
            ranges.extend(self.od(&od, watch)?);
        }
        for (path, clue) in clues.chain(others.map(|(path, clue)| (path.to_owned(), clue))) {
            if let Some(field) = field(&path) {
                ranges.extend(self.likely_range(&field, clue, watch)?);
            }
        }
        Ok(ranges)
    }

    /// It takes the rival to have begun each fight unhurt.
    fn health(&self, field: &TunableField) -> Option<StatRange> {
        let bounds = || self.fights.iter().map(|(fight, side)| fight.facts.health_bounds(*side));
        let (least, most) = (bounds().map(|it| it.0).max()?, bounds().filter_map(|it| it.1).min());
        let is_unhurt = self.rival.sheet.value["start_health"].is_null();
        let fits = f64::from(most.unwrap_or(least)) <= field.range.max
            && most.is_none_or(|most| least <= most);
        let middle = (least + most.filter(|_| fits).unwrap_or(least)) / 2;
        (is_unhurt && fits)
            .then(|| StatRange::new(field, Some(least).filter(|&it| it > 1), most, middle))?
    }

    fn od(&self, field: &TunableField, watch: &Watch) -> Result<Option<StatRange>, NoAnswer> {
        let counts = |od: f64| {
            let count = |arena: &Arena, it: &RecordedFight, side| {
                Ok(arena.plans_over_and_under(&it.facts, side)?)
            };
            let each = self.with((field, od), watch, count)?;
            Ok::<_, NoAnswer>([0, 1].map(|kind| each.iter().map(|it| it[kind]).sum::<usize>()))
        };
        let (mut too_little, mut enough) = (-1, field.range.max as i32);
        if counts(enough.into())?[0] > 0 {
            return Ok(None);
        }
        while enough - too_little > 1 {
            let middle = (too_little + enough) / 2;
            *(if counts(middle.into())?[0] > 0 { &mut too_little } else { &mut enough }) = middle;
        }
        // One who leaves room in most plans by the sheet, and not at the least OD, has less.
        let rounds: usize = self.fights.iter().map(|(fight, _)| fight.facts.rounds.len()).sum();
        let is_too_much = rounds >= Dossier::LEAST_ROUNDS
            && 2 * counts(field.start())?[1] > rounds
            && 2 * counts(enough.into())?[1] <= rounds;
        let range = StatRange::new(field, Some(enough).filter(|&it| it > 0), None, enough);
        Ok(range
            .map(|it| if is_too_much { StatRange { proposed: enough.into(), ..it } } else { it }))
    }

    /// Nothing, if no fact bears on it.
    fn likelihood(
        &self,
        at: (&TunableField, f64),
        clue: Clue,
        watch: &Watch,
    ) -> Result<Option<f64>, NoAnswer> {
        let each =
            self.with(at, watch, |arena, it, side| Ok(arena.likelihoods(&it.facts, side, clue)?))?;
        let sums = each
            .into_iter()
            .flatten()
            .reduce(|sums, more| std::array::from_fn(|way| sums[way] + more[way]));
        Ok(sums.and_then(|sums| sums.into_iter().reduce(f64::max)))
    }

    /// Narrows a grid of values to those that the facts allow, until it has every whole number.
    fn likely_range(
        &self,
        field: &TunableField,
        clue: Clue,
        watch: &Watch,
    ) -> Result<Option<StatRange>, NoAnswer> {
        let ends = [field.range.min as i32, field.range.max as i32];
        if self.likelihood((field, field.start()), clue, watch)?.is_none() {
            return Ok(None);
        }
        let mut tried = Tried::default();
        let try_all = |tried: &mut Tried, mut values: Vec<i32>| {
            values.retain(|value| {
                (ends[0]..=ends[1]).contains(value) && !tried.0.contains_key(value)
            });
            // A value at which the rules fail explains nothing.
            let weigh = |value: i32| match self.likelihood((field, value.into()), clue, watch) {
                Err(NoAnswer::Stopped) => Err(NoAnswer::Stopped),
                found => Ok((value, found.ok().flatten().unwrap_or(f64::MIN))),
            };
            tried.0.extend(values.into_par_iter().map(weigh).collect::<Result<Vec<_>, _>>()?);
            Ok::<_, NoAnswer>(())
        };
        let mut around = ends;
        for gaps in [24, 24, 24, 100] {
            let [low, high] = around;
            try_all(&mut tried, (0..=gaps).map(|gap| low + (high - low) * gap / gaps).collect())?;
            around = tried.around(false);
        }
        // A critical fits two narrow peaks, pierced and not, and a grid can step over either.
        if matches!(clue, Clue::StrikeDamage | Clue::ArrowDamage(_)) {
            let near = tried.best() - NEAR..=tried.best() + NEAR;
            try_all(&mut tried, near.chain([field.start() as i32]).collect())?;
        }
        let around = tried.around(field.range.whole);
        let [least, most] = [0, 1].map(|end| Some(around[end]).filter(|&it| it != ends[end]));
        Ok(StatRange::new(field, least, most, tried.best()))
    }
}

/// The logarithm of the likelihood, by value.
#[derive(Default)]
struct Tried(BTreeMap<i32, f64>);

impl Tried {
    /// The least of the likeliest.
    fn best(&self) -> i32 {
        self.0.iter().rev().max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(&value, _)| value)
    }

    /// The truth may lie anywhere short of the nearest values that are ruled out.
    fn around(&self, is_whole: bool) -> [i32; 2] {
        let least = self.0.values().fold(f64::MIN, |most, &it| most.max(it)) - DROP;
        let allowed = || self.0.iter().filter(|(_, it)| **it >= least).map(|(&value, _)| value);
        let (first, last, short) =
            (allowed().min().unwrap_or(0), allowed().max().unwrap_or(0), i32::from(is_whole));
        [
            self.0.range(..first).next_back().map_or(first, |(value, _)| value + short),
            self.0.range(last + 1..).next().map_or(last, |(value, _)| value - short),
        ]
    }
}

impl StatRange {
    /// Nothing, if both ends are open.
    fn new(
        field: &TunableField,
        least: Option<i32>,
        most: Option<i32>,
        best: i32,
    ) -> Option<StatRange> {
        let on_sheet = field.start();
        let allowed =
            on_sheet.max(least.map_or(f64::MIN, f64::from)).min(most.map_or(f64::MAX, f64::from));
        // With an open end, the likeliest value is often that end, which no real fighter has.
        let proposed =
            if allowed == on_sheet || least.and(most).is_none() { allowed } else { best.into() };
        least.or(most).map(|_| StatRange {
            path: field.path.clone(),
            least,
            most,
            on_sheet,
            proposed,
        })
    }
}
