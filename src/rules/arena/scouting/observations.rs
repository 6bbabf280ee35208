//! A rival's plans, each with the choices that were open to it.

use std::sync::Arc;

use foldhash::HashMap;

use crate::actor::Side;
use crate::engine::{NoAnswer, Watch};
use crate::rules::arena::Arena;
use crate::rules::arena::habits::Cue;
use crate::rules::arena::plan::{MOVES, Move, Plan};
use crate::rules::arena::plan_game::frequencies;
use crate::rules::arena::planned::PlannedRound;
use crate::rules::arena::weighted::Weights;

/// A rival's moves go by [`Move::index`], with its abilities as the latest sheet lists them. This
/// stands for any ability that it no longer has.
pub const OTHER_ABILITY: usize = MOVES;

pub struct Observations {
    pub(super) abilities: Vec<Arc<str>>,
    pub(super) rounds: Vec<Observed>,
}

pub struct Observed {
    pub plan: Plan,
    /// For each of that round's moves, its place among the rival's.
    pub places: [usize; MOVES],
    /// The moves that each cue bears on.
    pub cued: [Plan; Cue::ALL.len()],
    /// For each part of the plan, with a bit for each of its moves: what could have been added.
    pub rooms: Vec<Plan>,
    /// The chance of each move, for a fighter with no habits and the same OD.
    pub by_chance: [f64; MOVES],
}

impl Observations {
    /// Of the fighter on this side, as it now is.
    pub fn of(arena: &Arena, side: Side) -> Observations {
        let abilities = arena.abilities(side).map(|(_, name)| name.clone()).collect();
        Observations { abilities, rounds: Vec::new() }
    }

    pub fn add(
        &mut self,
        arena: &Arena,
        rounds: &[PlannedRound],
        side: Side,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        let who = &arena.sides[side];
        let mut places = std::array::from_fn(|index| index);
        for (action, name) in arena.abilities(side) {
            let slot = self.abilities.iter().position(|known| known == name);
            places[action.index()] = slot.map_or(OTHER_ABILITY, |slot| Move::Ability(slot).index());
        }
        let mut by_energy = HashMap::default();
        for round in rounds {
            watch.go_on()?;
            let (plan, energy) = (round.plans[side], round.state.energy[side]);
            let costs = who.costs_at(energy)?;
            // Its own moves were open to it, even if the sheet cannot afford them.
            let room = |part: usize| {
                let taken = plan.actions().zip(0..).filter(|(_, bit)| part >> bit & 1 == 1);
                let taken = Plan::from_iter(taken.map(|(action, _)| action));
                Plan(who.room_in(taken, costs).0 | plan.0 & !taken.0)
            };
            let by_chance = *by_energy
                .entry(energy)
                .or_insert_with(|| frequencies(&Weights::EVEN.plans(who, costs)));
            self.rounds.push(Observed {
                plan,
                places,
                cued: Cue::ALL.map(|cue| cue.moves(&round.state.memory.aftermath, side)),
                rooms: (0..1 << plan.len()).map(room).collect(),
                by_chance,
            });
        }
        Ok(())
    }
}

impl Observed {
    /// The moves that it could have added, and did not.
    pub fn passed_over(&self) -> Plan {
        self.rooms.last().copied().unwrap_or_default()
    }

    /// Whether any of these moves is the rival's move at this place.
    pub fn has(&self, moves: Plan, place: usize) -> bool {
        moves.indices().any(|index| self.places[index] == place)
    }
}
