//! RON text to values and back, guided by a [`Shape`].

mod document;
mod fault;
mod names;
mod outline;
mod read;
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

/// Takes a value as it is typed in the editor, or as it is written in a file.
pub fn assign(form: &mut Form, path: &Path, text: &str) -> Result<(), Problem> {
    let path = &form.spelt(path);
    let shape = form.shape_at(path)?;
    let written =
        text.trim_start().starts_with(['[', '(', '{', '"']) || text.trim_end().ends_with(')');
    let as_written = || {
        let first = |faults: Vec<Fault>| faults.into_iter().next().map(|fault| fault.message);
        read(text, shape).map_err(|faults| first(faults).unwrap_or_else(|| shape.refuse(text)))
    };
    // Dice have brackets of their own.
    let written = written && (!matches!(shape.when_set(), Shape::Dice) || text.contains('"'));
    let value = match (written, shape.is_typeable()) {
        (true, true) => as_written().or_else(|error| shape.parse(text).map_err(|_| error)),
        (true, false) => as_written(),
        (false, _) => shape.parse(text),
    };
    form.set(path, value.map_err(|message| Problem::new(path, message))?)
}
