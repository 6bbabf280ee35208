//! The built-in games, and the users' own that are in use.

use std::collections::BTreeMap;
use std::ops::Index;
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

/// A built-in game, which is made when it is first needed.
pub struct Registered {
    pub name: &'static str,
    pub tag: &'static str,
    game: LazyLock<Arc<Game>>,
}

/// Its names, its ruleset or else its file, and the two built-in loadouts that it opens with.
macro_rules! register {
    ($name:literal, $tag:literal, $ruleset:expr, $first_pair:expr) => {
        Registered {
            name: $name,
            tag: $tag,
            game: LazyLock::new(|| {
                with_defaults(
                    Game::new($ruleset, $first_pair),
                    include_str!(concat!("../../assets/rules/", $name, ".ron")),
                )
            }),
        }
    };
    ($name:literal, $tag:literal, $first_pair:expr) => {
        Registered {
            name: $name,
            tag: $tag,
            game: LazyLock::new(|| {
                example(include_str!(concat!("../../assets/games/", $name, ".ron")), $first_pair)
            }),
        }
    };
}

pub struct Register([Registered; 10]);

/// The first is the default.
pub static GAMES: Register = Register([
    register!("arena", "Arena", ArenaRules, ["knight", "duelist"]),
    register!("layers", "Layers", LayersRules, ["swordsman", "pyromancer"]),
    register!("d12", "D12", D12Rules, ["young-wolf", "veteran-wolf"]),
    register!("fallout_classic", "FalloutClassic", ClassicRules, ["sharpshooter", "paladin"]),
    register!("fallout3", "Fallout3", Fallout3, ["wanderer", "outcast"]),
    register!("new_vegas", "NewVegas", NewVegas, ["courier", "ranger"]),
    register!("dnd5e", "Dnd5e", Dnd5eRules, ["brute", "champion"]),
    register!("alley", "Alley", ["cutthroat", "watchman"]),
    register!("high_low", "HighLow", ["fencer", "bruiser"]),
    register!("dice_pool", "DicePool", ["raider", "warden"]),
]);

impl Registered {
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }
}

impl Register {
    /// It makes no game.
    pub fn entries(&self) -> &[Registered] {
        &self.0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<Game>> + Clone {
        self.0.iter().map(Registered::game)
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl Index<usize> for Register {
    type Output = Arc<Game>;

    fn index(&self, place: usize) -> &Arc<Game> {
        self.0[place].game()
    }
}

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
        let is_it = |entry: &&Registered| {
            [entry.name, entry.tag].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        GAMES.entries().iter().find(is_it).map(Registered::game)
    }

    /// The one that files call so, among these and the built-in ones.
    pub fn tagged<'a>(tag: &str, own: &'a [Arc<Game>]) -> Option<&'a Arc<Game>> {
        let built_in = || GAMES.entries().iter().find(|it| it.tag == tag).map(Registered::game);
        own.iter().find(|it| it.tag == tag).or_else(built_in)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_is_registered_under_its_own_names() {
        for entry in GAMES.entries() {
            assert_eq!((entry.name, entry.tag), (&*entry.game().name, &*entry.game().tag));
        }
    }
}
