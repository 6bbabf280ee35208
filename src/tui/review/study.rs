//! What the Review view works out in the background.

use crate::analysis::{Review, RoundEnd, Stopped};
use crate::games::Bout;
use crate::tui::work::Job;
use crate::tune::Chances;

/// A rough chart comes first. Exact odds are tried for the second.
const FIGHTS: [u64; 2] = [300, 10_000];

/// One way that the fight went.
#[derive(Clone)]
pub struct Study {
    pub bout: Bout,
    pub ends: Vec<RoundEnd>,
    pub review: Review,
    pub chances: Chances,
}

pub fn study(bouts: Vec<Bout>, job: &Job<Vec<Study>>) -> Result<(), Stopped> {
    let (mut duels, mut studies) = (Vec::new(), Vec::new());
    for bout in bouts {
        let Ok(duel) = bout.matchup.duel() else { continue };
        let ends = duel.round_ends(&bout.script, bout.reached);
        let review = duel.review(&bout.script, bout.reached, &job.watch)?;
        studies.push(Study { bout, ends, review, chances: Chances::default() });
        duels.push(duel);
    }
    for fights in FIGHTS {
        for (duel, study) in duels.iter().zip(&mut studies) {
            study.chances = Chances::of(duel, &study.ends, fights, fights > FIGHTS[0], &job.watch)?;
        }
        job.post(studies.clone());
    }
    Ok(())
}
