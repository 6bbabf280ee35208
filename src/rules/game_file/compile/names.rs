//! The names that a game declares, and what each stands for.

use indexmap::IndexMap;

use crate::expression::{Expression, is_a_name, parse_in_game};
use crate::form::{Path, Problem};
use crate::message::{Message, msg};
use crate::rules::game_file::limits::LONGEST_NAME;
use crate::rules::game_file::program::{Quantity, Words};
use crate::rules::game_file::written;

/// Expressions and loadouts have these words of their own.
const RESERVED: [&str; 13] = [
    "target",
    "rules",
    "planned",
    "name",
    "notes",
    "extra",
    "derived",
    "tactic",
    "targeting",
    "fighter",
    "ally",
    "round_limit",
    "formulas",
];

/// Whether it could be the name of something new, beside those that are `taken`.
pub fn admit(name: &str, is_taken: bool) -> Result<(), Message> {
    let is_word = is_a_name(name) && matches!(parse_in_game(name), Ok(Expression::Name(_)));
    if !is_word || !name.starts_with(char::is_alphabetic) || name.chars().count() > LONGEST_NAME {
        Err(msg!("problem-game-name", name, longest = LONGEST_NAME))
    } else if RESERVED.contains(&name) {
        Err(msg!("problem-game-reserved", name))
    } else if is_taken {
        Err(msg!("problem-game-name-taken", name))
    } else {
        Ok(())
    }
}

/// Without a label, `max_hp` is shown as "max hp".
pub fn label_of(name: &str, label: Option<&String>) -> Message {
    Message::literal(&label.cloned().unwrap_or_else(|| name.replace('_', " ")))
}

impl written::Words {
    /// As expressions spell it.
    pub fn key(&self) -> String {
        self.name.trim().to_lowercase()
    }

    pub fn compiled(&self) -> Words {
        let help = (!self.help.is_empty()).then(|| Message::literal(&self.help));
        Words { name: self.key().into(), label: label_of(&self.name, self.label.as_ref()), help }
    }
}

/// The names of one section, in order. Faults go to `problems`.
pub fn section<'a>(
    key: &str,
    all: impl Iterator<Item = &'a written::Words>,
    problems: &mut Vec<Problem>,
) -> Vec<String> {
    let mut names = Vec::new();
    for (index, name) in all.map(written::Words::key).enumerate() {
        let fault = admit(&name, names.contains(&name)).err();
        problems.extend(fault.map(|it| Problem::at(&format!("{key}.{index}.name"), it)));
        names.push(name);
    }
    names
}

/// Every number that a fighter has, by its name.
pub fn quantities(game: &written::Game, problems: &mut Vec<Problem>) -> IndexMap<String, Quantity> {
    let mut all = IndexMap::new();
    let mut add = |key: &str, index: usize, name: String, quantity| {
        let fault = admit(&name, all.contains_key(&name)).err();
        problems
            .extend(fault.map(|it| Problem::new(&Path::parse(key).join(index).join("name"), it)));
        all.entry(name).or_insert(quantity);
    };
    game.stats
        .iter()
        .enumerate()
        .for_each(|(at, it)| add("stats", at, it.words.key(), Quantity::Stat(at)));
    game.figures
        .iter()
        .enumerate()
        .for_each(|(at, it)| add("figures", at, it.words.key(), Quantity::Figure(at)));
    game.pools
        .iter()
        .enumerate()
        .for_each(|(at, it)| add("pools", at, it.words.key(), Quantity::Pool(at)));
    game.effects
        .iter()
        .enumerate()
        .for_each(|(at, it)| add("effects", at, it.words.key(), Quantity::Stacks(at)));

    // A game's own names win over these.
    let maxima = game
        .pools
        .iter()
        .enumerate()
        .map(|(at, it)| (format!("max_{}", it.words.key()), Quantity::PoolMax(at)));
    let turns = game
        .effects
        .iter()
        .enumerate()
        .map(|(at, it)| (format!("{}.turns", it.words.key()), Quantity::TurnsLeft(at)));
    let plans = game
        .actions
        .iter()
        .enumerate()
        .map(|(at, it)| (format!("planned.{}", it.words.key()), Quantity::Planned(at)));
    let counts = [
        ("round", Quantity::Round),
        ("allies", Quantity::Allies),
        ("opponents", Quantity::Opponents),
    ];
    for (name, quantity) in
        maxima.chain(turns).chain(plans).chain(counts.map(|(name, it)| (name.into(), it)))
    {
        all.entry(name).or_insert(quantity);
    }
    all
}
