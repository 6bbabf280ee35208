//! Scouting a rival, from replays and from fights that were written down.

use serde_json::json;

use super::hidden_stats::{Records, StatRange};
use crate::actor::Side;
use crate::analysis::whole_rounds;
use crate::engine::{NoAnswer, Watch};
use crate::form::{Path, Shape};
use crate::games::{Fight, Loadout, Matchup, RecordedFight};
use crate::rules::arena::{Dossier, Observations};

/// One fight of the rival's.
#[derive(Clone, Debug, PartialEq)]
pub enum Sighting {
    Played(Fight),
    Recorded(RecordedFight),
}

pub struct Scouted {
    pub replays: usize,
    pub records: usize,
    pub dossier: Dossier,
    pub stats: Vec<StatRange>,
    /// How many facts the rules do not allow, even with the proposed stats.
    pub unexplained: usize,
    /// With the proposed stats and the fitted habits.
    pub rival: Loadout,
}

impl Sighting {
    /// Whether it is the other fight, or the beginning of it.
    pub fn is_part_of(&self, other: &Sighting) -> bool {
        match (self, other) {
            (Sighting::Recorded(own), Sighting::Recorded(other)) => own.facts == other.facts,
            (Sighting::Played(own), Sighting::Played(other)) => {
                let is_given = |(key, order)| other.script.orders.get(key) == Some(order);
                own.script.seed == other.script.seed
                    && own.reached <= other.reached
                    && own.script.orders.iter().all(is_given)
                    && own.matchup == other.matchup
            }
            _ => false,
        }
    }

    pub fn matchup(&self) -> &Matchup {
        let (Sighting::Played(Fight { matchup, .. })
        | Sighting::Recorded(RecordedFight { matchup, .. })) = self;
        matchup
    }
}

/// Each sighting comes with the rival's side in it. Its sheet is that on `side` of `latest`.
pub fn scout(
    sightings: &[(Sighting, Side)],
    (latest, side): (&Matchup, Side),
    watch: &Watch,
) -> Result<Scouted, NoAnswer> {
    // A fight that was given twice would pass for a habit.
    let mut distinct = Vec::<&(Sighting, Side)>::new();
    for next in sightings {
        let is_in = |part: &(Sighting, Side), whole: &(Sighting, Side)| {
            part.1 == whole.1 && part.0.is_part_of(&whole.0)
        };
        if !distinct.iter().any(|known| is_in(next, known)) {
            distinct.retain(|known| !is_in(known, next));
            distinct.push(next);
        }
    }
    let sightings = distinct;
    let mut observations = Observations::of(&*latest.arena(watch)?, side);
    let mut rival = latest.sides[side].first().clone();
    let fights = Vec::from_iter(sightings.iter().filter_map(|(sighting, side)| match sighting {
        Sighting::Recorded(fight) => Some((fight, *side)),
        Sighting::Played(_) => None,
    }));
    let stats = Records { fights: fights.clone(), rival: &rival }.stat_ranges(watch)?;
    for stat in &stats {
        if let Shape::Number(range) = rival.sheet.shape_at(&stat.path)? {
            rival.sheet.set(&stat.path, range.value(stat.proposed))?;
        }
    }

    // What the rival could afford follows from its stats, so those come first.
    let (records, mut unexplained) = (Records { fights, rival: &rival }, 0);
    for (matchup, &(fight, side)) in records.matchups().zip(&records.fights) {
        let arena = matchup.arena(watch)?;
        let audit = arena.audit(&fight.facts)?;
        unexplained += audit.flags().count();
        observations.add(&arena, &audit.planned(), side, watch)?;
    }
    for (sighting, side) in &sightings {
        if let Sighting::Played(Fight { matchup, script, reached }) = sighting {
            let arena = matchup.arena(watch)?;
            let moments = whole_rounds(&*arena, script, *reached, watch)?;
            observations.add(&arena, &arena.planned_rounds(&moments, watch)?, *side, watch)?;
        }
    }
    let (dossier, records) = (observations.dossier(watch)?, records.fights.len());
    rival.sheet.set(&Path::parse("tactic"), json!({"Habits": dossier.habits}))?;
    Ok(Scouted { replays: sightings.len() - records, records, dossier, stats, unexplained, rival })
}
