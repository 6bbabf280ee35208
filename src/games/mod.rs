//! The register of rulesets. Above this module, no code needs a ruleset's types.

mod duel;
mod game;
mod matchup;

use std::sync::LazyLock;

pub use duel::Duel;
pub use game::{Calculator, Game};
pub use matchup::{Loadout, Matchup, Part, Rules};

use crate::rules::arena::Arena;

/// A ruleset, its default settings, and the two built-in loadouts that it opens with.
macro_rules! register {
    ($ruleset:ty, $settings:literal, $a:literal, $b:literal) => {
        Game::of::<$ruleset>(include_str!(concat!("../../assets/rules/", $settings)), [$a, $b])
    };
}

/// The first is the default.
pub static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| vec![register!(Arena, "arena.ron", "knight", "duelist")]);
