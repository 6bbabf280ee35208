//! The register of rulesets. Above this module, no code needs a ruleset's types.

mod any_simulator;
mod bout;
mod calculator;
mod game;
mod matchup;
mod register;

pub use any_simulator::Duel;
pub use bout::{Bout, Course};
pub use calculator::Calculator;
pub use game::Game;
pub use matchup::{Loadout, Matchup, Part, Rules};
pub use register::GAMES;
