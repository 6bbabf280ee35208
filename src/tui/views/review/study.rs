//! What the Review view works out in the background.

use crate::analysis::{Review, RoundEnd};
use crate::engine::NoAnswer;
use crate::games::Bout;
use crate::tune::Chances;
use crate::workers::Job;

const MOST_FIGHTS: u64 = 10_000;
/// For a whole chart. Each point plays out the rest of the fight, so a long one gets fewer fights.
const MOST_ROUNDS: u64 = 50_000_000;

/// One way that the fight went.
#[derive(Clone)]
pub struct LineStudy {
    pub bout: Bout,
    pub ends: Vec<RoundEnd>,
    pub review: Review,
    pub chances: Chances,
}

pub fn study(bouts: Vec<Bout>, job: &Job<Vec<LineStudy>>) -> Result<(), NoAnswer> {
    let (mut duels, mut studies) = (Vec::new(), Vec::new());
    for bout in bouts {
        let duel = bout.matchup.duel(&job.watch)?;
        let ends = duel.round_ends(&bout.script, bout.reached, &job.watch)?;
        let review = duel.review(&bout.script, bout.reached, &job.watch)?;
        studies.push(LineStudy { bout, ends, review, chances: Chances::default() });
        duels.push(duel);
    }
    job.post(studies.clone());
    // A rough chart comes first.
    for is_last in [false, true] {
        for (duel, study) in duels.iter().zip(&mut studies) {
            let fights = (2 * MOST_ROUNDS / (study.ends.len() as u64 + 1).pow(2)).min(MOST_FIGHTS);
            let fights = if is_last { fights } else { (fights / 30).max(10) };
            study.chances = Chances::of(duel, &study.ends, fights, is_last, &job.watch)?;
        }
        job.post(studies.clone());
    }
    Ok(())
}
