//! What the Tune view asks in the background, and what comes back.

use std::collections::HashSet;

use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::{NoAnswer, Stopped, Watch};
use crate::games::{Loadout, Matchup, Part};
use crate::store::{Contents, Library};
use crate::text::{Voice, tr};
use crate::tune::{
    Axis, Balance, Evaluator, Method, Roster, SEED, StatWeight, Sweep, TunableField, balance,
    roster, sweep, weights,
};

pub const FIGHTS: u64 = 10_000;
/// One step moves the odds so little that it takes more fights to see.
const FIGHTS_TO_WEIGH: u64 = 30_000;

#[derive(Clone, PartialEq)]
pub enum ToolQuery {
    Sweep(Box<Axis>, Option<Box<Axis>>),
    Weights(Part, u32),
    Balance(TunableField, f64),
    Roster,
}

pub enum ToolResult {
    Sweep(Box<Sweep>),
    Weights(Odds, Vec<StatWeight>),
    Balance(Box<Balance>),
    /// With the fighters, by rank.
    Roster(Roster, Vec<Loadout>),
}

impl ToolResult {
    pub fn rows(&self) -> usize {
        match self {
            ToolResult::Weights(_, weights) => weights.len(),
            ToolResult::Roster(_, fighters) => fighters.len(),
            ToolResult::Sweep(_) | ToolResult::Balance(_) => 0,
        }
    }
}

impl ToolQuery {
    pub fn title(&self, voice: &Voice, matchup: &Matchup) -> String {
        match self {
            ToolQuery::Sweep(..) => tr!(voice, "tune-sweep", side = Side::A),
            ToolQuery::Weights(part, steps) => {
                tr!(voice, "tune-weights", owner = voice.part(*part), steps = *steps)
            }
            ToolQuery::Balance(_, target) => {
                tr!(voice, "tune-balance", side = Side::A, target = voice.percent(*target))
            }
            ToolQuery::Roster => tr!(voice, "roster-title", game = &matchup.game().name),
        }
    }

    pub fn answer(
        self,
        matchup: &Matchup,
        library: &Library,
        watch: &Watch,
    ) -> Result<ToolResult, NoAnswer> {
        let evaluator = Evaluator { method: Method::Best, seed: SEED, fights: FIGHTS, watch };
        let finer = Evaluator { fights: FIGHTS_TO_WEIGH, ..evaluator };
        match self {
            ToolQuery::Sweep(across, down) => {
                sweep(matchup, *across, down.map(|down| *down), evaluator)
                    .map(|it| ToolResult::Sweep(it.into()))
            }
            ToolQuery::Weights(part, steps) => weights(matchup, part, steps, finer)
                .map(|(odds, all)| ToolResult::Weights(odds, all)),
            ToolQuery::Balance(tunable, target) => {
                balance(matchup, tunable, target, finer).map(|it| ToolResult::Balance(it.into()))
            }
            ToolQuery::Roster => {
                let fighters = entrants(matchup, library, watch)?;
                let ranked = |roster: &Roster| {
                    roster.ranking.iter().map(|&index| fighters[index].clone()).collect()
                };
                roster(&Vec::from_iter(&fighters), &matchup.rules, evaluator)
                    .map(|it| ToolResult::Roster(it.clone(), ranked(&it)))
            }
        }
    }
}

/// The two as they stand, then the saved, then the built-in. The first of a name takes its place.
fn entrants(matchup: &Matchup, library: &Library, watch: &Watch) -> Result<Vec<Loadout>, Stopped> {
    let mut fighters = matchup.sides.0.to_vec();
    fighters.dedup();
    let mut names: HashSet<String> = fighters.iter().map(|it| it.name().into()).collect();
    for listed in library.saved(watch).chain(Library::built_ins()) {
        if let Ok(Contents::Loadout(loadout)) = listed.contents
            && loadout.game == *matchup.game()
            && names.insert(loadout.name().into())
        {
            fighters.push(loadout);
        }
    }
    watch.go_on().map(|()| fighters)
}
