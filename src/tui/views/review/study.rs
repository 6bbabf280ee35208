//! What the Review view works out in the background.

use crate::analysis::{Review, RoundEnd};
use crate::engine::NoAnswer;
use crate::games::Fight;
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
    pub review: Review,
    pub chances: Chances,
}

pub fn study(fights: Vec<Fight>, job: &Job<Vec<LineStudy>>) -> Result<(), NoAnswer> {
    let (mut simulators, mut studies) = (Vec::new(), Vec::new());
    for fight in fights {
        let simulator = fight.matchup.simulator(&job.watch)?;
        let ends = simulator.round_ends(&fight.script, fight.reached, &job.watch)?;
        let review = simulator.review(&fight.script, fight.reached, &job.watch)?;
        studies.push(LineStudy { fight, ends, review, chances: Chances::default() });
        simulators.push(simulator);
    }
    job.post(studies.clone());
    // A rough chart comes first.
    for is_last in [false, true] {
        for (simulator, study) in simulators.iter().zip(&mut studies) {
            let fights = (2 * MOST_ROUNDS / (study.ends.len() as u64 + 1).pow(2)).min(MOST_FIGHTS);
            let fights = if is_last { fights } else { (fights / 30).max(10) };
            study.chances = Chances::of(simulator, &study.ends, fights, is_last, &job.watch)?;
        }
        job.post(studies.clone());
    }
    Ok(())
}
