//! Plays a game that a file describes. `compile` finds the file's names, and the rest runs it.

mod acting;
mod changes;
mod choosing;
mod compile;
mod dice_pool;
mod exchange;
mod limits;
mod orders;
mod panel;
mod plans;
mod play;
mod program;
mod reading;
mod ready;
mod script;
mod simulator;
mod solver;
mod spans;
mod state;
mod turns;
mod unreachable;
mod upkeep;
mod working;
mod written;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

pub use self::compile::admit_game_name;
use self::compile::{SOLVER, compile};
pub use self::dice_pool::answers_of_pool;
pub use self::limits::MOST_POOLS;
use self::program::{Program, Stat};
pub use self::program::{Query, tag_of};
use self::ready::{Ready, Settings};
pub use self::written::{VERSION, shape};
use super::description::purposes;
use super::round_limit_field;
use super::turns::COIN;
use crate::engine::{Description, Entrants, Labelled, NoAnswer, Ruleset, Watch, Wrapper};
use crate::form::{Field, Problem, Shape, Variant, field, variant};
use crate::formula::Declared;
use crate::message::{Message, Source, msg};

#[derive(Clone)]
pub struct FileRules(Arc<Program>);

impl FileRules {
    /// `file` has been read by [`shape`]. Each of its rules gets the `source`.
    pub fn of(file: &Value, source: Source) -> Result<FileRules, Vec<Problem>> {
        let game =
            written::Game::deserialize(file).map_err(|error| vec![Problem::misfit(&error)])?;
        Ok(FileRules(compile(&game, source)?.into()))
    }

    pub fn about(&self) -> &Message {
        &self.0.about
    }

    /// Actions that can never be taken.
    pub fn unreachable(&self) -> Vec<Problem> {
        self.0.unreachable()
    }

    fn tactic_field(&self) -> Field {
        let own = self.0.tactics.iter().map(|it| Variant {
            label: Some(it.words.label.clone()),
            about: it.words.help.clone().map(Into::into),
            ..variant(it.words.name.clone(), None)
        });
        let solver = self.0.has_secret_plans().then(|| variant(SOLVER, None));
        field("tactic", Shape::Choice(own.chain(solver).collect())).written_in_full()
    }
}

impl Ruleset for FileRules {
    type Fighter = Value;
    type Settings = Settings;

    fn describe(&self) -> Description<Settings> {
        let (program, number) =
            (&self.0, |stat: &Stat| stat.words.field(Shape::Number(stat.range)).or(stat.default));
        // The designer may change a default, and a saved fighter must not change with it.
        let stats = program.stats.iter().map(|stat| number(stat).written_in_full());
        let constants = program.constants.iter().map(|it| number(it).sourced(program.source));
        let round_limit = round_limit_field().or(program.round_limit).sourced(program.source);
        let own = program.purposes.iter().cloned().map(|(name, label)| Labelled { name, label });
        Description {
            name: program.name.clone(),
            tag: tag_of(&program.name),
            fighter: stats.chain([self.tactic_field()]).collect(),
            settings: [round_limit].into_iter().chain(constants).collect(),
            order: program.order_fields(),
            pools: program
                .pools
                .iter()
                .map(|it| Labelled { name: it.words.name.clone(), label: it.words.label.clone() })
                .collect(),
            purposes: own.chain(purposes(&[&COIN])).collect(),
            formula_sets: &[],
            formulas: Vec::new(),
        }
    }

    fn own_formulas(&self) -> &[&'static Declared] {
        &self.0.formulas
    }

    /// A stat that the game has dropped waits among the extra ones, where only `derived` can read it.
    fn unplayed(&self, fighter: &Value) -> Vec<Message> {
        let pairs = |key: &str| fighter[key].as_array().into_iter().flatten();
        let is_read = |name: &str| {
            pairs("derived").any(|pair| {
                pair[1]
                    .as_str()
                    .is_some_and(|text| text.to_lowercase().contains(&name.to_lowercase()))
            })
        };
        pairs("extra")
            .filter_map(|pair| pair[0].as_str())
            .filter(|name| !is_read(name))
            .map(|name| msg!("game-unplayed-stat", name))
            .collect()
    }

    fn simulator<W: Wrapper>(
        &self,
        entrants: Entrants<Settings, Value>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        Ready::new(&self.0, entrants).map(W::wrap)
    }
}
