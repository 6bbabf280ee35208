//! Which fights count as rehearsals, and their grades.

use std::path::Path;

use super::state::Session;
use crate::actor::Side;
use crate::analysis::whole_rounds;
use crate::engine::{NoAnswer, Watch};
use crate::games::{Fight, LastArena};
use crate::message::msg;
use crate::store::{Error, Format, Grade, Replay};

/// The side that a person planned for in every round, against a tactic and with fair dice.
fn rehearser(Fight { matchup, script, reached }: &Fight) -> Option<Side> {
    let side = script.orders.keys().next()?.1.side;
    let planned_all =
        (1..reached.round).all(|round| script.orders.contains_key(&(round, side.first())));
    let is_alone = script.orders.keys().all(|(_, actor)| actor.side == side);
    (matchup.is_arena_duel() && planned_all && is_alone && script.forced.is_empty()).then_some(side)
}

impl Session {
    /// A what-if is none, since its player has seen the dice.
    pub fn has_finished_rehearsal(&self) -> bool {
        self.playback.outcome.is_some() && !self.is_what_if() && rehearser(&self.fight()).is_some()
    }
}

#[derive(Default)]
pub struct Grader {
    readied: LastArena,
}

impl Grader {
    /// The grade that is kept beside a rehearsal's replay. It is worked out if there is none.
    pub fn grade(&mut self, replay: &Path, watch: &Watch) -> Result<Grade, Error> {
        let path = Grade::path_beside(replay);
        if let Ok(grade) = Grade::load(&path) {
            return Ok(grade);
        }
        let grade = self.work_out(&Replay::load(replay)?.fight, watch)?;
        // If it cannot be kept, it is only worked out again.
        let _ = grade.save(&path);
        Ok(grade)
    }

    fn work_out(&mut self, fight: &Fight, watch: &Watch) -> Result<Grade, NoAnswer> {
        let Fight { matchup, script, reached } = fight;
        let side = rehearser(fight).ok_or(msg!("rehearsal-not-one"))?;
        let arena = self.readied.of(matchup.clone(), watch)?;
        let moments = whole_rounds(arena, script, *reached, watch)?;
        let outcome = moments.last().and_then(|last| last.after.outcome);
        let outcome = outcome.ok_or(msg!("rehearsal-not-one"))?;
        let (rounds, rival) =
            (arena.planned_rounds(&moments, watch)?, &matchup.sides[side.other()]);
        let misplay: f64 =
            arena.criticize(&rounds, watch)?[side].choices.iter().map(|it| it.1).sum();
        Ok(Grade {
            fighter: matchup.sides[side].name(),
            rival: rival.name(),
            tactic: arena.tactic_name(side.other()).into(),
            score: outcome.winner().map_or(0.5, |winner| f64::from(winner == side)),
            rounds: rounds.len() as u32,
            missed: arena.missed_against_tactic(&rounds, side, watch)? / rounds.len() as f64,
            misplay: misplay / rounds.len() as f64,
        })
    }
}
