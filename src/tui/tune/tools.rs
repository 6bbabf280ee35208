//! What the Tune view asks in the background, and what comes back.

use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::NoAnswer;
use crate::games::{Loadout, Matchup, Part};
use crate::message::Message;
use crate::store::Library;
use crate::text::{Voice, tr};
use crate::tui::work::Job;
use crate::tune::{
    Axis, Balance, Evaluator, Method, Roster, SEED, StatWeight, Sweep, TunableField, balance,
    roster, sweep, weights,
};

pub const FIGHTS: u64 = 10_000;
/// One step moves the odds so little that it takes more fights to see.
const FIGHTS_TO_WEIGH: u64 = 30_000;

#[derive(Clone, PartialEq)]
pub enum Ask {
    Sweep(Box<Axis>, Option<Box<Axis>>),
    Weights(Part, u32),
    Balance(TunableField, f64),
    Roster,
}

pub enum Found {
    Sweep(Box<Sweep>),
    Weights(Odds, Vec<StatWeight>),
    Balance(Box<Balance>),
    /// With the fighters, by rank.
    Roster(Roster, Vec<Loadout>),
}

impl Found {
    pub fn rows(&self) -> usize {
        match self {
            Found::Weights(_, weights) => weights.len(),
            Found::Roster(_, fighters) => fighters.len(),
            Found::Sweep(_) | Found::Balance(_) => 0,
        }
    }
}

impl Ask {
    pub fn title(&self, voice: &Voice, matchup: &Matchup) -> String {
        match self {
            Ask::Sweep(..) => tr!(voice, "tune-sweep", side = Side::A),
            Ask::Weights(part, steps) => {
                tr!(voice, "tune-weights", owner = voice.part(*part), steps = *steps)
            }
            Ask::Balance(_, target) => {
                tr!(voice, "tune-balance", side = Side::A, target = voice.percent(*target))
            }
            Ask::Roster => tr!(voice, "roster-title", game = &matchup.game().name),
        }
    }

    pub fn answer(self, matchup: &Matchup, library: &Library, job: &Job<Result<Found, Message>>) {
        let evaluator =
            Evaluator { method: Method::Best, seed: SEED, fights: FIGHTS, watch: &job.watch };
        let finer = Evaluator { fights: FIGHTS_TO_WEIGH, ..evaluator };
        let found = match self {
            Ask::Sweep(across, down) => sweep(matchup, *across, down.map(|down| *down), evaluator)
                .map(|it| Found::Sweep(it.into())),
            Ask::Weights(part, steps) => {
                weights(matchup, part, steps, finer).map(|(odds, all)| Found::Weights(odds, all))
            }
            Ask::Balance(tunable, target) => {
                balance(matchup, tunable, target, finer).map(|it| Found::Balance(it.into()))
            }
            Ask::Roster => {
                let fighters = entrants(matchup, library);
                let ranked = |roster: &Roster| {
                    roster.ranking.iter().map(|&index| fighters[index].clone()).collect()
                };
                roster(&Vec::from_iter(&fighters), &matchup.rules, evaluator)
                    .map(|it| Found::Roster(it.clone(), ranked(&it)))
            }
        };
        match found {
            Ok(found) => job.post(Ok(found)),
            Err(NoAnswer::Failed(reason)) => job.post(Err(*reason)),
            Err(NoAnswer::Stopped) => {}
        }
    }
}

/// The two as they stand, then the saved, then the built-in. The first of a name takes its place.
fn entrants(matchup: &Matchup, library: &Library) -> Vec<Loadout> {
    let mut fighters = matchup.sides.0.to_vec();
    fighters.dedup();
    for listed in library.list() {
        let loadout = listed.contents.as_ref().ok().and_then(|contents| contents.loadout());
        let is_new = |it: &&Loadout| {
            it.game == *matchup.game() && fighters.iter().all(|known| known.name() != it.name())
        };
        fighters.extend(loadout.filter(is_new).cloned());
    }
    fighters
}
