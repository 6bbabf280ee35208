//! The register of rulesets. Above this module, no code needs a ruleset's types.

mod any_simulator;
mod calculator;
mod fight;
mod fitting;
mod from_text;
mod game;
mod loadout;
mod log;
mod matchup;
mod owner;
mod recorded;
mod register;
mod team;

pub use any_simulator::AnySimulator;
pub use calculator::Calculator;
pub use fight::{Fight, RoundResults};
pub use from_text::LONGEST_GAME;
pub use game::Game;
pub use loadout::Loadout;
pub use log::FightLog;
pub use matchup::{FormKey, Holding, Matchup, Part, Rules};
pub use owner::Owner;
pub use recorded::{LastArena, RecordedFight};
pub use register::GAMES;
pub use team::{Team, check_rulesets};
