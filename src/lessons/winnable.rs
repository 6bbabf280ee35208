//! Whether a lesson's fight can be won.

use crate::actor::Side;
use crate::engine::Watch;
use crate::form::Path;
use crate::games::Matchup;
use crate::tune::{SEED, Sampler};

/// For each tactic.
pub const TRIES: u64 = 1000;

/// Side A is tried as it is, and then under each tactic that its ruleset has. A person may still
/// find a way where none of them does, so a no is only a warning.
pub fn is_ever_won(matchup: &Matchup, watch: &Watch) -> bool {
    let (sheet, path) = (&matchup.sides[Side::A].first().sheet, Path::parse("tactic"));
    let tactics = sheet.node(&path).map(|node| sheet.options(node.shape)).unwrap_or_default();
    let under = |tactic| {
        let mut changed = matchup.clone();
        changed.sides[Side::A].sheet_mut(0).set(&path, tactic).ok().map(|()| changed)
    };
    let wins = |matchup: Matchup| {
        let odds = matchup
            .simulator(watch)
            .and_then(|it| Sampler::at_start(it).sample(SEED, TRIES, watch));
        odds.is_ok_and(|odds| odds.wins[Side::A] > 0.0)
    };
    [matchup.clone()].into_iter().chain(tactics.into_iter().filter_map(under)).any(wins)
}
