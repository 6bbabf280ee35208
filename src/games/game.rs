//! One ruleset, described by shapes in place of types.

use std::fmt;
use std::sync::Arc;

use super::{Calculator, Duel, GAMES, Matchup};
use crate::engine::{BySide, Ruleset};
use crate::form::{Field, Form, Problem, Shape, field, name, record, variant, whole};
use crate::notation;

pub struct Game {
    pub name: &'static str,
    pub tag: &'static str,
    /// The built-in loadouts that the sandbox opens with.
    pub first_pair: BySide<&'static str>,
    /// A loadout's name and notes, then its fighter's fields.
    pub sheet: Shape,
    /// Every field has its default.
    pub settings: Shape,
    pub order: Shape,
    pub formulas: Vec<Calculator>,
    pub(super) fighter_problems: fn(&Form) -> Vec<Problem>,
    pub(super) settings_problems: fn(&Form) -> Vec<Problem>,
    pub(super) duel: fn(&Matchup) -> Result<Arc<dyn Duel>, Problem>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Game {
    pub fn named(name: &str) -> Option<&'static Game> {
        GAMES.iter().find(|game| game.name == name || game.tag == name)
    }

    pub fn of_ruleset<R: Ruleset>() -> &'static Game {
        Game::named(R::NAME).expect("every ruleset is registered")
    }

    pub fn formula(&self, name: &str) -> Option<&Calculator> {
        self.formulas.iter().find(|formula| formula.name == name)
    }

    /// The fields that every loadout has, whatever its ruleset.
    pub fn title_fields() -> [Field; 2] {
        [field("name", name()).required(""), field("notes", Shape::Text(20_000))]
    }

    pub(super) fn of<R: Ruleset>(defaults: &str, first_pair: [&'static str; 2]) -> Game {
        Game {
            name: R::NAME,
            tag: R::TAG,
            first_pair: BySide(first_pair),
            sheet: record(R::TAG, [Game::title_fields().into(), R::fighter_fields()].concat()),
            settings: settings_with_defaults::<R>(defaults),
            order: record("Order", R::order_fields()),
            formulas: R::formulas()
                .into_iter()
                .map(|it| Calculator::of(it, &R::illustrations()))
                .collect(),
            fighter_problems: |form| {
                form.typed().map_or_else(|p| vec![p], |f| R::fighter_problems(&f))
            },
            settings_problems: |form| {
                form.typed().map_or_else(|p| vec![p], |s| R::settings_problems(&s))
            },
            duel: |matchup| {
                let fighters = BySide::try_from_fn(|side| matchup.sides[side].sheet.typed())?;
                Ok(Arc::new(R::new(matchup.rules.form.typed()?, fighters)))
            },
        }
    }
}

fn settings_with_defaults<R: Ruleset>(defaults: &str) -> Shape {
    let demanded = R::settings_fields().into_iter().map(|field| Field { required: true, ..field });
    let mut settings = record("Settings", Vec::from_iter(demanded));
    let rules = Shape::Choice(vec![variant(R::TAG, settings.clone())]);
    let file = record("Rules", [field("version", whole(1, 1)), field("rules", rules)]);
    let defaults = notation::read(defaults, &file).expect("the built-in settings are valid");
    settings.default_to(&defaults["rules"][R::TAG]);
    settings
}
