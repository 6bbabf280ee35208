//! The loadout's own shape: its kinds of damage, its defaults and its checks.

use serde_json::Value;

use crate::form::{Form, Shape};
use crate::games::{Game, Loadout};
use crate::message::{Message, list, msg};

use crate::store::{DecodedFile, Error, Format};

/// Reads text as the editor would for this field.
pub fn parse(key: &str, typed: &str) -> Result<Value, Message> {
    let field = Game::dnd5e().sheet.fields().iter().find(|field| field.key == key);
    field.ok_or_else(|| msg!("problem-misfit", cause = key))?.shape.parse(typed)
}

pub fn kind(word: &str) -> Result<Value, Message> {
    let kinds = parse("resistances", word)?;
    kinds.get(0).cloned().ok_or_else(|| msg!("import-missing", key = "damage_type"))
}

/// Goes through the text of a file, so that the result has passed every check that a file does.
pub fn loadout(fields: &Value) -> Result<Loadout, Message> {
    let game = Game::dnd5e();
    let sheet = Form { shape: game.sheet.clone(), value: filled(&game.sheet, fields) };
    let read = |text| Loadout::read(&DecodedFile { name: String::new(), text });
    Loadout { game: game.clone(), sheet, notices: Vec::new() }.to_text().and_then(read).map_err(
        |error| match error {
            Error::Plain(message) => message,
            Error::InFile(_, faults) => {
                msg!("import-refused", faults = list(faults.into_iter().map(|fault| fault.message)))
            }
        },
    )
}

/// Gives every field that is left out its default.
fn filled(shape: &Shape, value: &Value) -> Value {
    match (shape, value) {
        (Shape::Record(record), _) => {
            let fields = record.fields.iter().map(|field| match &value[field.key.as_str()] {
                Value::Null => (field.key.as_str(), field.default.clone()),
                given => (field.key.as_str(), filled(&field.shape, given)),
            });
            fields.collect()
        }
        (Shape::Optional(inner), Value::Object(_)) => filled(inner, value),
        (Shape::List { item, .. }, Value::Array(items)) => {
            items.iter().map(|value| filled(item, value)).collect()
        }
        _ => value.clone(),
    }
}
