//! Reads or moves one field of a JSON object, and names the field if it is wrong.

use serde_json::{Value, json};

use crate::message::{Message, msg};

// Reading a list or a text takes time by the square of its length.
pub const MOST_ITEMS: usize = 200;
const LONGEST_TEXT: usize = 20_000;

pub fn required<T>(found: Option<T>, key: &str) -> Result<T, Message> {
    found.ok_or_else(|| msg!("import-missing", key))
}

/// A number in quotes is a number too.
pub fn whole(object: &Value, key: &str) -> Result<Option<i32>, Message> {
    let number = match &object[key] {
        Value::Null => return Ok(None),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    };
    let number = number.filter(|number| number.fract() == 0.0);
    number.map(|number| Some(number as i32)).ok_or_else(|| msg!("import-not-whole", key))
}

pub fn needed_whole(object: &Value, key: &str) -> Result<i32, Message> {
    required(whole(object, key)?, key)
}

pub fn text<'a>(object: &'a Value, key: &str) -> Result<Option<&'a str>, Message> {
    match &object[key] {
        Value::Null => Ok(None),
        Value::String(text) if text.chars().count() > LONGEST_TEXT => {
            Err(msg!("import-long-text", key, most = LONGEST_TEXT))
        }
        Value::String(text) => Ok(Some(text.trim())),
        _ => Err(msg!("import-not-text", key)),
    }
}

pub fn name(object: &Value) -> Result<&str, Message> {
    required(text(object, "name")?, "name")
}

/// A list that is left out is empty.
pub fn items<'a>(object: &'a Value, key: &str) -> Result<&'a [Value], Message> {
    match &object[key] {
        Value::Null => Ok(&[]),
        Value::Array(items) if items.len() > MOST_ITEMS => {
            Err(msg!("import-long-list", key, most = MOST_ITEMS))
        }
        Value::Array(items) => Ok(items),
        _ => Err(msg!("import-not-list", key)),
    }
}

/// None, unless it is an object.
pub fn keys(object: &Value) -> Result<impl Iterator<Item = &String>, Message> {
    let fields = object.as_object();
    if fields.is_some_and(|fields| fields.len() > MOST_ITEMS) {
        return Err(msg!("import-many-fields", most = MOST_ITEMS));
    }
    Ok(fields.into_iter().flat_map(|fields| fields.keys()))
}

/// What a `choose` object chooses from.
pub fn options(choice: &Value) -> Result<&[Value], Message> {
    if choice["from"].is_array() {
        items(choice, "from")
    } else {
        items(&choice["from"], "options")
    }
}

/// What a reference to a spell, a condition or a kind of damage calls it.
pub fn label(reference: &Value) -> Option<&str> {
    [reference, &reference["name"], &reference["index"]].into_iter().find_map(Value::as_str)
}

/// Leads a fault with the name of the action or trait that has it.
pub fn within(name: &str) -> impl Fn(Message) -> Message {
    move |problem| msg!("problem-in-field", path = name, problem)
}

pub fn take(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
}

/// Leaves a field that is not a list as it is, for its reader to refuse.
pub fn push(monster: &mut Value, key: &str, item: Value) {
    match &mut monster[key] {
        Value::Array(items) => items.push(item),
        empty @ Value::Null => *empty = json!([item]),
        _ => {}
    }
}
