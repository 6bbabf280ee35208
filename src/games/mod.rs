//! The register of rulesets. Above this module, no code needs a ruleset's types.

mod bout;
mod calculator;
mod duel;
mod game;
mod matchup;

use std::sync::LazyLock;

pub use bout::{Bout, Course};
pub use calculator::Calculator;
pub use duel::Duel;
pub use game::Game;
pub use matchup::{Loadout, Matchup, Part, Rules};

use crate::rules::arena::Arena;
use crate::rules::d12::D12;
use crate::rules::dnd5e::Dnd5e;
use crate::rules::fallout::{Classic, Fallout3, Modern, NewVegas};
use crate::rules::layers::Layers;

/// A ruleset, its default settings, and the two built-in loadouts that it opens with.
macro_rules! register {
    ($ruleset:ty, $settings:literal, $a:literal, $b:literal) => {
        Game::of::<$ruleset>(include_str!(concat!("../../assets/rules/", $settings)), [$a, $b])
    };
}

/// The first is the default.
pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    vec![
        register!(Arena, "arena.ron", "knight", "duelist"),
        register!(Layers, "layers.ron", "swordsman", "pyromancer"),
        register!(D12, "d12.ron", "young-wolf", "veteran-wolf"),
        register!(Classic, "fallout_classic.ron", "sharpshooter", "paladin"),
        register!(Modern<Fallout3>, "fallout3.ron", "wanderer", "outcast"),
        register!(Modern<NewVegas>, "new_vegas.ron", "courier", "ranger"),
        register!(Dnd5e, "dnd5e.ron", "brute", "champion"),
    ]
});
