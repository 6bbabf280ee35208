//! The built-in games, and the users' own that are in use.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use super::{Calculator, Game};
use crate::form::{Field, Problem, Shape, field, record, variant, whole};
use crate::formula::FORMULAS;
use crate::message::Message;
use crate::notation::{self, Fault};
use crate::rules::arena::ArenaRules;
use crate::rules::d12::D12Rules;
use crate::rules::dnd5e::{self, Dnd5eRules};
use crate::rules::fallout::{ClassicRules, Fallout3, NewVegas};
use crate::rules::layers::LayersRules;

/// A ruleset, its default settings, and the two built-in loadouts that it opens with.
macro_rules! register {
    ($ruleset:expr, $settings:literal, $a:literal, $b:literal) => {
        with_defaults(
            Game::new($ruleset, [$a, $b]),
            include_str!(concat!("../../assets/rules/", $settings)),
        )
    };
}

/// The first is the default.
pub static GAMES: LazyLock<Vec<Arc<Game>>> = LazyLock::new(|| {
    vec![
        register!(ArenaRules, "arena.ron", "knight", "duelist"),
        register!(LayersRules, "layers.ron", "swordsman", "pyromancer"),
        register!(D12Rules, "d12.ron", "young-wolf", "veteran-wolf"),
        register!(ClassicRules, "fallout_classic.ron", "sharpshooter", "paladin"),
        register!(Fallout3, "fallout3.ron", "wanderer", "outcast"),
        register!(NewVegas, "new_vegas.ron", "courier", "ranger"),
        register!(Dnd5eRules, "dnd5e.ron", "brute", "champion"),
        example(include_str!("../../assets/games/alley.ron"), ["cutthroat", "watchman"]),
        example(include_str!("../../assets/games/high_low.ron"), ["fencer", "bruiser"]),
        example(include_str!("../../assets/games/dice_pool.ron"), ["raider", "warden"]),
    ]
});

fn example(text: &str, first_pair: [&str; 2]) -> Arc<Game> {
    // A checkout on Windows may have changed the ends of its lines.
    Game::compiled(&text.replace("\r\n", "\n"), Some(first_pair))
        .expect("the example games are valid")
        .into()
}

/// `defaults` is a rules file that gives every setting but the formulas.
fn with_defaults(game: Game, defaults: &str) -> Arc<Game> {
    let demanded = game
        .settings
        .fields()
        .iter()
        .map(|it| Field { required: it.key != FORMULAS, ..it.clone() });
    let mut settings = record("Settings", Vec::from_iter(demanded));
    let rules = Shape::Choice(vec![variant(game.tag.clone(), settings.clone())]);
    let file = record("Rules", [field("version", whole(1, 1)), field("rules", rules)]);
    let defaults = notation::read(defaults, &file).expect("the built-in settings are valid");
    settings.default_to(&defaults["rules"][game.tag.as_str()]);
    Arc::new(Game { settings: settings.into(), ..game })
}

impl Game {
    pub fn named(name: &str) -> Option<&'static Arc<Game>> {
        GAMES
            .iter()
            .find(|game| [&game.name, &game.tag].iter().any(|it| it.eq_ignore_ascii_case(name)))
    }

    /// The same text gives the same game for as long as that is in use, so that fighters which were
    /// read at different times can meet.
    pub fn from_text(text: &str) -> Result<Arc<Game>, Vec<Fault>> {
        static IN_USE: Mutex<BTreeMap<String, Weak<Game>>> = Mutex::new(BTreeMap::new());
        let is_it = |game: &&Arc<Game>| game.file.as_ref().is_some_and(|file| *file.text == *text);
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) =
            GAMES.iter().find(is_it).cloned().or_else(|| in_use.get(text)?.upgrade())
        {
            return Ok(known);
        }
        let game = Arc::new(Game::compiled(text, None)?);
        in_use.retain(|_, game| game.strong_count() > 0);
        in_use.insert(text.into(), Arc::downgrade(&game));
        Ok(game)
    }

    /// The built-in games, and then these, which take the place of any of their name.
    pub fn all_with(own: &[Arc<Game>]) -> impl Iterator<Item = &Arc<Game>> {
        GAMES.iter().filter(|game| own.iter().all(|it| it.tag != game.tag)).chain(own)
    }

    /// The ruleset that monsters are imported into, and rated by.
    pub fn dnd5e() -> &'static Arc<Game> {
        Game::named(dnd5e::NAME).expect("it is registered")
    }
}

impl Calculator {
    /// Each formula once, with the last ruleset that has it: the one it was borrowed from.
    pub fn all() -> Vec<(Arc<Game>, Arc<Calculator>)> {
        let mut all: Vec<(Arc<Game>, Arc<Calculator>)> = Vec::new();
        for game in GAMES.iter() {
            for formula in &game.formulas {
                all.retain(|(_, known)| known.name != formula.name);
                all.push((game.clone(), formula.clone()));
            }
        }
        all
    }

    /// `own` are games beside the built-in ones.
    pub fn named(name: &str, own: &[Arc<Game>]) -> Result<(Arc<Game>, Arc<Calculator>), Message> {
        let singles = |game: &Arc<Game>| {
            Vec::from_iter(game.single_formulas().iter().map(|it| (game.clone(), it.clone())))
        };
        // The many single formulas are offered only to one who has named a ruleset.
        let all = if name.contains('.') {
            Game::all_with(own).flat_map(singles).collect()
        } else {
            Calculator::all()
        };
        let known = Vec::from_iter(all.iter().map(|(_, formula)| formula.name.clone()));
        all.into_iter()
            .find(|(_, it)| it.name == name)
            .ok_or_else(|| Problem::unknown_name(name, &known))
    }
}
