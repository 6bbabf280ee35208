//! The fields that every Fallout's fighters have.

use crate::actor::Actor;
use crate::form::{Field, Problem, field, optional, whole};
use crate::message::msg;

/// One of the S.P.E.C.I.A.L. stats.
pub fn special(key: &'static str) -> Field {
    field(key, whole(1, 10)).or(5).group("stats")
}

/// Its ceiling is derived from the stats, so each ruleset checks it.
pub fn start_health_field() -> Field {
    field("start_health", optional(whole(1, 10_000))).group("stats")
}

pub fn start_health_problem(start: Option<i32>, most: i32) -> Option<Problem> {
    let found = start.filter(|&start| start > most)?;
    Some(Problem::at("start_health", msg!("problem-above-hit-points", found, most)))
}

/// Checks it again, against the hit points that the formula in force gives.
pub fn start_health_fits(actor: Actor, start: Option<i32>, most: i32) -> Result<(), Problem> {
    start_health_problem(start, most).map_or(Ok(()), |problem| Err(problem.under(&actor.key())))
}
