//! What the Review view works out in the background.

use std::sync::Arc;

use crate::actor::BySide;
use crate::analysis::{Luck, RoundEnd};
use crate::engine::{Critique, NoAnswer};
use crate::games::{AnySimulator, Fight};
use crate::message::Message;
use crate::tune::Chances;
use crate::workers::Job;

const MOST_FIGHTS: u64 = 10_000;
/// For a whole chart. Each point plays out the rest of the fight, so a long one gets fewer fights.
const MOST_ROUNDS: u64 = 50_000_000;

/// One way that the fight went.
#[derive(Clone)]
pub struct LineStudy {
    pub fight: Fight,
    pub ends: Vec<RoundEnd>,
    /// By round.
    pub luck: Vec<BySide<Luck>>,
    /// It comes later, if the ruleset has one. A formula may fail on the way to it.
    pub critique: Option<Result<BySide<Critique>, Message>>,
    pub chances: Chances,
}

impl LineStudy {
    pub fn critique(&self) -> Option<&BySide<Critique>> {
        self.critique.as_ref()?.as_ref().ok()
    }
}

/// `readied` plays the first fight. It is used again because it remembers what the coach has found.
/// Until it `has_table`, the critique takes longer than the chart, and so comes after it.
pub fn study(
    fights: Vec<Fight>,
    readied: Arc<dyn AnySimulator>,
    has_table: bool,
    job: &Job<Vec<LineStudy>>,
) -> Result<(), NoAnswer> {
    let (mut simulators, mut studies) = (Vec::new(), Vec::<LineStudy>::new());
    for fight in fights {
        let is_same = studies.first().is_none_or(|first| first.fight.matchup == fight.matchup);
        let simulator =
            if is_same { readied.clone() } else { fight.matchup.simulator(&job.watch)? };
        let ends = simulator.round_ends(&fight.script, fight.reached, &job.watch)?;
        let luck = simulator.luck(&fight.script, fight.reached, &job.watch)?;
        studies.push(LineStudy { fight, ends, luck, critique: None, chances: Chances::default() });
        simulators.push(simulator);
    }
    job.post(studies.clone());
    if has_table {
        criticize(&simulators, &mut studies, job)?;
    }
    // A rough chart comes first.
    for is_last in [false, true] {
        for (simulator, study) in simulators.iter().zip(&mut studies) {
            let fights = (2 * MOST_ROUNDS / (study.ends.len() as u64 + 1).pow(2)).min(MOST_FIGHTS);
            let fights = if is_last { fights } else { (fights / 30).max(10) };
            study.chances = Chances::of(simulator, &study.ends, fights, is_last, &job.watch)?;
        }
        job.post(studies.clone());
    }
    if has_table { Ok(()) } else { criticize(&simulators, &mut studies, job) }
}

fn criticize(
    simulators: &[Arc<dyn AnySimulator>],
    studies: &mut [LineStudy],
    job: &Job<Vec<LineStudy>>,
) -> Result<(), NoAnswer> {
    for (simulator, study) in simulators.iter().zip(&mut *studies) {
        let Fight { script, reached, .. } = &study.fight;
        study.critique = match simulator.critique_of(script, *reached, &job.watch) {
            Ok(critique) => critique.map(Ok),
            Err(NoAnswer::Failed(reason)) => Some(Err(*reason)),
            Err(stopped) => return Err(stopped),
        };
    }
    job.post(studies.to_vec());
    Ok(())
}
