//! How many of one fighter it takes to put a party at a wanted risk.

use super::{Evaluator, Method};
use crate::actor::{MOST_MEMBERS, Side};
use crate::analysis::Prospects;
use crate::engine::NoAnswer;
use crate::games::Matchup;

/// What side A fears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Danger {
    /// That any of its members dies.
    Anyone,
    Everyone,
}

impl Danger {
    pub fn chance(self, side: Side, matchup: &Matchup, prospects: &Prospects) -> f64 {
        let count = if self == Danger::Anyone { 1 } else { matchup.sides[side].size().into() };
        prospects.casualties.at_least(count, side)
    }
}

pub struct TriedCount {
    pub matchup: Matchup,
    pub prospects: Prospects,
    pub risk: f64,
}

pub struct Headcount {
    /// With one of that fighter, with two, and so on until the risk is reached or the side is full.
    pub tried: Vec<TriedCount>,
    /// The count whose risk is nearest to the wanted one.
    pub nearest: usize,
    pub is_reached: bool,
}

/// The fighter is side B's last member.
pub fn headcount(
    matchup: &Matchup,
    danger: Danger,
    wanted: f64,
    evaluator: Evaluator<'_>,
) -> Result<Headcount, NoAnswer> {
    // Exact odds would soon be out of reach, and each try of them takes time.
    let evaluator = Evaluator {
        method: if evaluator.method == Method::Exact { Method::Exact } else { Method::Sampled },
        ..evaluator
    };
    let (mut matchup, mut tried) = (matchup.clone(), Vec::new());
    let is_reached = loop {
        let prospects = evaluator.prospects(&matchup)?;
        let (risk, team) = (danger.chance(Side::A, &matchup, &prospects), &matchup.sides[Side::B]);
        tried.push(TriedCount { matchup: matchup.clone(), prospects, risk });
        if risk >= wanted || usize::from(team.size()) == MOST_MEMBERS {
            break risk >= wanted;
        }
        let (size, copy) = (team.size(), team.member(team.size() - 1).clone());
        matchup.sides[Side::B].insert(size, &copy.into())?;
    };
    // The risk grows with the count, so it is the last or the one before.
    let gap = |count: &usize| (tried[count - 1].risk - wanted).abs();
    let last_two = (tried.len().saturating_sub(1).max(1)..=tried.len()).rev();
    let nearest = last_two.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(1);
    Ok(Headcount { tried, nearest, is_reached })
}
