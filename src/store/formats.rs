//! The kinds of file, and how each is laid out.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::file_kind::telling_field;
use super::{DecodedFile, Error, TextEncoding, read_file, write_file};
use crate::form::{
    DERIVED, EXTRA, Field, Form, Problem, Shape, derived_fields, field, record, variant, whole,
};
use crate::games::{GAMES, Game, Loadout, Rules};
use crate::message::msg;
use crate::notation::{self, ScannedText};

pub const VERSION: i32 = 1;

pub trait Format: Sized {
    /// The field that only this kind of file has.
    const TELLING_FIELD: &'static str;
    const MOST_MEBIBYTES: u32 = 1;

    fn shape() -> &'static Shape;
    fn from_file(file: &Value) -> Result<Self, Vec<Problem>>;
    fn to_file(&self) -> Value;

    fn read(source: &DecodedFile) -> Result<Self, Error> {
        let read = || {
            let document = ScannedText::scan(&source.text).map_err(|fault| vec![fault])?;
            let locate = |problems: Vec<Problem>| -> Vec<_> {
                problems.into_iter().map(|problem| document.locate(problem)).collect()
            };
            // First of all, because a newer file may be wrong in every other way too.
            let version = document.peek("version").and_then(|version| version.parse::<f64>().ok());
            if let Some(found) = version.filter(|&version| version > f64::from(VERSION)) {
                let message = msg!("problem-newer-version", found, known = VERSION);
                return Err(locate(vec![Problem::at("version", message)]));
            }
            if let Some(kind) = telling_field(&document).filter(|&kind| kind != Self::TELLING_FIELD)
            {
                let message =
                    msg!("problem-other-format", found = kind, wanted = Self::TELLING_FIELD);
                return Err(locate(vec![Problem::at("", message)]));
            }
            Self::from_file(&document.read(Self::shape())?).map_err(locate)
        };
        read().map_err(|faults| Error::InFile(source.clone(), faults))
    }

    fn load(path: &Path) -> Result<Self, Error> {
        Self::load_in(path, TextEncoding::UTF_8)
    }

    fn load_in(path: &Path, encoding: TextEncoding) -> Result<Self, Error> {
        Self::read(&read_file(path, Self::MOST_MEBIBYTES, encoding)?)
    }

    fn to_text(&self) -> Result<String, Error> {
        let text = notation::write(&self.to_file(), Self::shape());
        text.map_err(|error| msg!("problem-misfit", cause = error.to_string()).into())
    }

    fn save(&self, path: &Path) -> Result<(), Error> {
        write_file(path, &self.to_text()?)
    }
}

pub(super) fn typed<T: for<'de> Deserialize<'de>>(value: &Value) -> Result<T, Vec<Problem>> {
    T::deserialize(value).map_err(|error| vec![Problem::misfit(&error)])
}

pub fn version_field() -> Field {
    field("version", whole(1, VERSION)).required(VERSION)
}

/// A field whose variant names the ruleset.
pub fn by_ruleset(key: &'static str, fields: impl Fn(&Game) -> Vec<Field>) -> Field {
    let variants =
        GAMES.iter().map(|game| variant(game.tag.clone(), record(game.tag.clone(), fields(game))));
    field(key, Shape::Choice(variants.collect())).required(Value::Null)
}

/// Takes apart the value of a [`by_ruleset`] field.
pub fn ruleset_of(value: &Value) -> Result<(&'static Arc<Game>, &Value), Vec<Problem>> {
    let found = GAMES.iter().find_map(|game| Some((game, value.get(game.tag.as_str())?)));
    found.ok_or_else(|| vec![Problem::at("", msg!("problem-misfit", cause = value.to_string()))])
}

fn unless<T>(problems: Vec<Problem>, key: &str, value: T) -> Result<T, Vec<Problem>> {
    if problems.is_empty() {
        return Ok(value);
    }
    // A loadout's derivations stand beside its `fighter`.
    let is_beside =
        |problem: &Problem| problem.path.0.first().is_some_and(|first| first == DERIVED);
    Err(problems.into_iter().map(|it| if is_beside(&it) { it } else { it.under(key) }).collect())
}

impl Format for Loadout {
    const TELLING_FIELD: &'static str = "fighter";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let [name, notes] = Game::title_fields();
            let fighter = by_ruleset("fighter", |game| game.fighter_fields().into());
            let [extra, derived] = derived_fields();
            record("Loadout", [version_field(), name, notes, extra, derived, fighter])
        });
        &SHAPE
    }

    fn from_file(file: &Value) -> Result<Loadout, Vec<Problem>> {
        let (game, fighter) = ruleset_of(&file["fighter"])?;
        let value = |key: &str| fighter.get(key).unwrap_or(&file[key]).clone();
        let value = game
            .sheet
            .fields()
            .iter()
            .map(|field| (field.key.as_str(), value(&field.key)))
            .collect();
        let loadout = Loadout::from_value(game, value);
        unless(loadout.problems(), "fighter", loadout)
    }

    fn to_file(&self) -> Value {
        let mut fighter: Map<_, _> = self.sheet.value.as_object().cloned().unwrap_or_default();
        let [name, notes, extra, derived] =
            ["name", "notes", EXTRA, DERIVED].map(|key| fighter.shift_remove(key));
        json!({
            "version": VERSION, "name": name, "notes": notes, EXTRA: extra, DERIVED: derived,
            "fighter": {self.game.tag.as_str(): fighter},
        })
    }
}

impl Format for Rules {
    const TELLING_FIELD: &'static str = "rules";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            record(
                "Rules",
                [version_field(), by_ruleset("rules", |game| game.settings.fields().into())],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value) -> Result<Rules, Vec<Problem>> {
        let (game, settings) = ruleset_of(&file["rules"])?;
        let rules = Rules {
            game: game.clone(),
            form: Form { shape: game.settings.clone(), value: settings.clone() },
        };
        unless(rules.problems(), "rules", rules)
    }

    fn to_file(&self) -> Value {
        json!({"version": VERSION, "rules": {self.game.tag.as_str(): self.form.value}})
    }
}
