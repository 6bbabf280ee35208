//! One ruleset, described by shapes in place of types.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{Duel, GAMES, Matchup, Rules};
use crate::engine::{BySide, Formula, Inputs, Mark, Recorder, Ruleset, Step, Unit};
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
            formulas: R::formulas().into_iter().map(Calculator::of).collect(),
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

type Work = dyn Fn(&Value, &Value, &mut Recorder) -> Result<f64, Problem> + Send + Sync;

/// A formula of some ruleset.
pub struct Calculator {
    pub name: &'static str,
    pub mark: Mark,
    pub unit: Unit,
    pub inputs: Shape,
    work: Box<Work>,
}

impl Calculator {
    fn of<S: for<'de> Deserialize<'de> + 'static>(formula: Formula<S>) -> Calculator {
        let Formula { name, mark, unit, inputs, work } = formula;
        let work = move |settings: &Value, inputs: &Value, t: &mut Recorder| {
            let settings = S::deserialize(settings).map_err(|error| Problem::misfit(&error))?;
            work(&settings, &Inputs(inputs), t)
        };
        Calculator { name, mark, unit, inputs: record(name, inputs), work: Box::new(work) }
    }

    /// `rules` must be those of the formula's own game.
    pub fn work(&self, rules: &Rules, inputs: &Form) -> Result<(f64, Vec<Step>), Problem> {
        if let Some(problem) = inputs.problems().into_iter().next() {
            return Err(problem);
        }
        let (value, steps) =
            Recorder::working(|t| (self.work)(&rules.form.value, &inputs.value, t));
        Ok((value?, steps))
    }
}
