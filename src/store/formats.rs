//! The kinds of file, and how each is laid out.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::file_kind::telling_field;
use super::named_games::{FindGame, games_of};
use super::{DecodedFile, Error, TextEncoding, read_file, write_file};
use crate::form::{
    DERIVED, EXTRA, Field, Form, Problem, Shape, derived_fields, field, real, record, variant,
    whole,
};
use crate::games::{GAMES, Game, Loadout, Rules};
use crate::message::msg;
use crate::notation::{self, ScannedText};

pub const VERSION: i32 = 1;

pub trait Format: Sized {
    /// The field that only this kind of file has.
    const TELLING_FIELD: &'static str;
    const MOST_MEBIBYTES: u32 = 1;

    /// For the built-in games.
    fn shape() -> &'static Shape;

    /// For the user's `own` games too.
    fn shape_with(_own: &[Arc<Game>]) -> Shape {
        Self::shape().clone()
    }

    /// For a text that names none of the user's own games. It need not know the games that it does
    /// not name, each of which takes time to make.
    fn shape_of_text(_text: &ScannedText<'_>) -> &'static Shape {
        Self::shape()
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<Self, Vec<Problem>>;
    fn to_file(&self) -> Value;

    /// Those that it plays by.
    fn games(&self) -> Vec<&Arc<Game>> {
        Vec::new()
    }

    fn own_games(&self) -> Vec<Arc<Game>> {
        self.games().into_iter().filter(|it| it.own_text().is_some()).cloned().collect()
    }

    /// It knows only the built-in games, and any that the file carries.
    fn read(source: &DecodedFile) -> Result<Self, Error> {
        Self::read_with(source, &|_| Ok(None))
    }

    fn read_with(source: &DecodedFile, find: FindGame<'_>) -> Result<Self, Error> {
        let in_file = |faults| Error::InFile(source.clone(), faults);
        let document = ScannedText::scan(&source.text).map_err(|fault| in_file(vec![fault]))?;
        let locate = |problems: Vec<Problem>| {
            in_file(problems.into_iter().map(|it| document.locate(it)).collect())
        };
        document.refuse_newer_than(VERSION).map_err(|fault| in_file(vec![fault]))?;
        if let Some(kind) = telling_field(&document).filter(|&kind| kind != Self::TELLING_FIELD) {
            let message = msg!("problem-other-format", found = kind, wanted = Self::TELLING_FIELD);
            return Err(locate(vec![Problem::at("", message)]));
        }
        let own = games_of(source, &document, find)?;
        let shape = if own.is_empty() {
            Cow::Borrowed(Self::shape_of_text(&document))
        } else {
            shape_for::<Self>(&own)
        };
        let file = document.read(&shape).map_err(in_file)?;
        Self::from_file(&file, &own).map_err(locate)
    }

    fn load(path: &Path) -> Result<Self, Error> {
        Self::read(&read_file(path, Self::MOST_MEBIBYTES, TextEncoding::UTF_8)?)
    }

    fn to_text(&self) -> Result<String, Error> {
        let text = notation::write(&self.to_file(), &shape_for::<Self>(&self.own_games()));
        text.map_err(|error| msg!("problem-misfit", cause = error.to_string()).into())
    }

    fn save(&self, path: &Path) -> Result<(), Error> {
        write_file(path, &self.to_text()?)
    }
}

fn shape_for<F: Format>(own: &[Arc<Game>]) -> Cow<'static, Shape> {
    if own.is_empty() { Cow::Borrowed(F::shape()) } else { Cow::Owned(F::shape_with(own)) }
}

pub(super) fn typed<T: for<'de> Deserialize<'de>>(value: &Value) -> Result<T, Vec<Problem>> {
    T::deserialize(value).map_err(|error| vec![Problem::misfit(&error)])
}

pub fn version_field() -> Field {
    field("version", whole(1, VERSION)).required(VERSION)
}

/// A field whose variant names the ruleset.
pub fn by_ruleset(
    key: &'static str,
    own: &[Arc<Game>],
    fields: impl Fn(&Game) -> Vec<Field>,
) -> Field {
    let variants = Game::all_with(own)
        .map(|game| variant(game.tag.clone(), record(game.tag.clone(), fields(game))));
    field(key, Shape::Choice(variants.collect())).required(Value::Null)
}

/// Takes apart the value of a [`by_ruleset`] field.
pub fn ruleset_of<'a>(
    value: &'a Value,
    own: &'a [Arc<Game>],
) -> Result<(&'a Arc<Game>, &'a Value), Vec<Problem>> {
    let found = value
        .as_object()
        .into_iter()
        .flatten()
        .find_map(|(tag, it)| Some((Game::tagged(tag, own)?, it)));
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

/// The user's own game may have gained or lost stats since its fighter was saved.
fn fighter_shape(game: &Game) -> Shape {
    let mut shape = record(game.tag.clone(), game.fighter_fields());
    if let (Shape::Record(record), Some(_)) = (&mut shape, game.own_text()) {
        record.unlisted = Some(real(-1e6, 1e6, 1.0).into());
        record.fields.iter_mut().for_each(|field| field.default = Value::Null);
    }
    shape
}

fn loadout_shape<'a>(games: impl IntoIterator<Item = &'a Arc<Game>>) -> Shape {
    let ([name, notes], [extra, derived]) = (Game::title_fields(), derived_fields());
    let fighters = games.into_iter().map(|game| variant(game.tag.clone(), fighter_shape(game)));
    let fighter = field("fighter", Shape::Choice(fighters.collect())).required(Value::Null);
    record("Loadout", [version_field(), name, notes, extra, derived, fighter])
}

impl Format for Loadout {
    const TELLING_FIELD: &'static str = "fighter";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Loadout::shape_with(&[]));
        &SHAPE
    }

    fn shape_with(own: &[Arc<Game>]) -> Shape {
        loadout_shape(Game::all_with(own))
    }

    fn shape_of_text(text: &ScannedText<'_>) -> &'static Shape {
        static SHAPES: LazyLock<Vec<OnceLock<Shape>>> =
            LazyLock::new(|| GAMES.entries().iter().map(|_| OnceLock::new()).collect());
        let named = GAMES
            .entries()
            .iter()
            .zip(&*SHAPES)
            .find(|(it, _)| text.peek("fighter") == Some(it.tag));
        named.map_or_else(Loadout::shape, |(it, shape)| {
            shape.get_or_init(|| loadout_shape([it.game()]))
        })
    }

    fn games(&self) -> Vec<&Arc<Game>> {
        vec![&self.game]
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<Loadout, Vec<Problem>> {
        let (game, fighter) = ruleset_of(&file["fighter"], own)?;
        let is_own = |key: &str| game.fighter_fields().iter().any(|it| it.key == key);
        let value = |key: &str| if is_own(key) { &fighter[key] } else { &file[key] }.clone();
        let mut value = Map::from_iter(
            game.sheet.fields().iter().map(|field| (field.key.to_string(), value(&field.key))),
        );
        let loadout = match fighter.as_object().filter(|_| game.own_text().is_some()) {
            Some(given) => {
                for (key, number) in given {
                    value.entry(key).or_insert_with(|| number.clone());
                }
                Loadout::fitted(game, &value.into())
            }
            None => Loadout::from_value(game, value.into()),
        };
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
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Rules::shape_with(&[]));
        &SHAPE
    }

    fn shape_with(own: &[Arc<Game>]) -> Shape {
        record(
            "Rules",
            [version_field(), by_ruleset("rules", own, |game| game.settings.fields().into())],
        )
    }

    fn games(&self) -> Vec<&Arc<Game>> {
        vec![&self.game]
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<Rules, Vec<Problem>> {
        let (game, settings) = ruleset_of(&file["rules"], own)?;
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
