//! What the Odds view shows, worked out from ever more fights.

use crate::actor::{BySide, Side};
use crate::analysis::{ExampleFight, KillTime, Position, Prospects, Survey};
use crate::engine::NoAnswer;
use crate::games::AnySimulator;
use crate::report::odds_page;
use crate::tui::effects::Effects;
use crate::tui::flows::reports::ask_report;
use crate::tune::{SEED, Sampler, survey};
use crate::workers::Job;

const FIGHTS: [u64; 4] = [200, 2000, 8000, 20_000];

pub struct OddsReport {
    pub prospects: Prospects,
    pub survey: Survey,
    pub kill_times: BySide<Option<KillTime>>,
    /// Side A's typical win, its typical loss, and the closest fight.
    pub examples: [Option<ExampleFight>; 3],
}

pub fn work_out(simulator: &dyn AnySimulator, job: &Job<OddsReport>) -> Result<(), NoAnswer> {
    let (mut all, mut exact) = (Survey::default(), None);
    for total in FIGHTS {
        let seeds = all.fights.len() as u64 + 1..total + 1;
        all = all.merged(survey(simulator, seeds, &job.watch)?);
        if total == FIGHTS[1] {
            exact = simulator.exact_prospects(&Position::default(), &job.watch)?.ok();
        }
        let examples = [all.typical_win(Side::A), all.typical_win(Side::B), all.closest()];
        job.post(OddsReport {
            prospects: exact.clone().unwrap_or_else(|| all.prospects()),
            survey: all.clone(),
            kill_times: BySide::from_fn(|side| all.median_kill_time(side)),
            examples,
        });
    }
    Ok(())
}

impl OddsReport {
    /// The view's own fights are those of the first seeds, which no command samples. So a page has
    /// as many of the usual ones.
    pub fn ask_for_page(&self) -> Effects {
        let (shown, fights) = (self.prospects.clone(), self.prospects.odds.fights);
        ask_report(move |spelling, watch| {
            let sampler = Sampler::at_start(spelling.matchup.simulator(watch)?);
            let prospects = fights.map_or(Ok(shown), |it| sampler.prospects(SEED, it, watch))?;
            let command = spelling.of_pair("odds", Vec::new(), fights);
            Ok(spelling.pages(&command, |voice| odds_page(&spelling.matchup, &prospects, voice)))
        })
    }
}
