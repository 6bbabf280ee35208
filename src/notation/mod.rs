//! RON text to values and back, guided by a [`Shape`].

mod document;
mod fault;
mod names;
mod outline;
mod read;
mod read_state;
mod tokens;
mod write;

pub use self::document::ScannedText;
pub use self::fault::Fault;
pub use self::write::{write, write_compact};
use serde_json::Value;

use crate::form::{Form, Path, Problem, Shape};

/// Reads a text whose faults need no place.
pub fn read(text: &str, shape: &Shape) -> Result<Value, Vec<Fault>> {
    ScannedText::scan(text).map_err(|fault| vec![fault])?.read(shape)
}

/// Takes a value as it is typed in the editor, or as it is written in a file. No value at all
/// removes an entry that the user named, and the name of an item in the bag swaps it in.
pub fn assign(form: &mut Form, path: &Path, text: &str) -> Result<(), Problem> {
    let path = &form.spelt(path);
    let is_named =
        |parent: Path| form.node(&parent).is_ok_and(|it| matches!(it.shape, Shape::Named { .. }));
    if text.trim().is_empty() && path.parent().is_some_and(is_named) {
        return form.remove(path);
    }
    if let Some(item) = form.bagged_as(path, text) {
        return form.exchange(path, &item);
    }
    let shape = form.shape_at(path)?;
    let written =
        text.trim_start().starts_with(['[', '(', '{', '"']) || text.trim_end().ends_with(')');
    let as_written = || {
        let first = |faults: Vec<Fault>| faults.into_iter().next().map(|fault| fault.message);
        read(text, shape).map_err(|faults| first(faults).unwrap_or_else(|| shape.refuse(text)))
    };
    // Dice and formulas have brackets of their own.
    let has_brackets = matches!(shape.when_set(), Shape::Dice | Shape::Formula);
    let written = written && (!has_brackets || text.contains('"'));
    let value = match (written, shape.is_typeable()) {
        (true, true) => as_written().or_else(|error| shape.parse(text).map_err(|_| error)),
        (true, false) => as_written(),
        (false, _) => shape.parse(text),
    };
    form.set(path, value.map_err(|message| Problem::new(path, message))?)
}
