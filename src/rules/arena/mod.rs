//! `arena`: OD, energy and five zones.

mod adaptive;
mod advice;
mod attack_table;
mod board;
mod breakpoints;
mod chance_table;
mod combatant;
mod costs;
mod critique;
mod deck;
mod duel;
mod energy;
mod fighter;
mod formulas;
mod habits;
mod master;
mod melee;
mod memory;
mod outlook;
mod payoff;
mod plan;
mod plan_game;
mod planned;
mod real_fight;
mod round;
mod round_game;
mod sampling_tables;
mod scouting;
mod settings;
mod simulator;
mod solution;
mod solver;
mod state;
mod strike;
mod tactic;
mod weighted;
mod whole_round;
mod working;

#[cfg(test)]
mod tests;

pub use advice::{Advice, Horizon, PlanVerdict, SampledWorth};
pub use board::Board;
pub use breakpoints::{Breakpoints, RoomForMove};
pub use master::Precision;
pub use melee::Melee;
pub use plan::{MOVES, Move, Order};
pub use real_fight::{AbilityUse, Audit, Clue, Deeds, Fact, RealFight};
pub use scouting::{Certainty, Dossier, Observations, Tendency};
pub use simulator::Arena;

use self::combatant::Combatant;
use self::fighter::Fighter;

use self::settings::Settings;

use self::strike::{ARMOR_PIERCE, BLOCK_BREAK, CRITICAL, HIT};

use super::layers;
use crate::actor::{Actor, BySide, Side};
use crate::engine::{Description, Entrants, NoAnswer, Ruleset, Watch, Wrapper};
use crate::form::Problem;
use crate::message::{Message, msg};

use crate::rules::description::{ENERGY, HEALTH, purposes};

pub struct ArenaRules;

impl Ruleset for ArenaRules {
    type Fighter = Fighter;
    type Settings = Settings;

    fn trial_tactics(&self) -> Vec<(Message, &'static str)> {
        let for_the_head = "Priority([Strike(Head), Block(Head), Strike(Torso), Block(Torso)])";
        vec![(msg!("even-for-the-head"), for_the_head), (msg!("term-Solver"), "Solver")]
    }

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "arena".into(),
            tag: "Arena".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: Order::fields(),
            pools: vec![HEALTH.labelled(), ENERGY.labelled()],
            purposes: purposes(&[
                &HIT,
                &BLOCK_BREAK,
                &CRITICAL,
                &ARMOR_PIERCE,
                &layers::check::FUMBLE,
                &layers::damage::SWING,
            ]),
            formula_sets: &["arena", "blow", "pierce"],
            formulas: formulas::formulas()
                .into_iter()
                .chain(layers::formulas::formulas())
                .collect(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn settings_problems(&self, settings: &Settings) -> Vec<Problem> {
        settings.problems()
    }

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, targeting }: Entrants<Settings, Fighter>,
        watch: &Watch,
    ) -> Result<W, NoAnswer> {
        let duel = |cast: BySide<Actor>| {
            watch.go_on()?;
            let ready = |side: Side| {
                Combatant::new(&settings[(cast[side], cast[side.other()])], &fighters[cast[side]])
            };
            Ok::<_, NoAnswer>(Arena::new(BySide::try_from_fn(ready)?))
        };
        if settings.is_duel() {
            return Ok(W::wrap(duel(BySide::from_fn(Side::first))?));
        }
        Ok(W::wrap(Melee::new(settings.try_map_duels(duel)?, targeting)))
    }
}
