//! RON text to values and back, guided by a [`Shape`].

mod outline;
mod read;
mod tokens;
mod write;

use std::ops::Range;

use serde_json::Value;

use self::outline::Outline;
use self::tokens::{Kind, Token};
pub use self::write::{write, write_compact};
use crate::engine::{Message, msg};
use crate::form::{Form, Path, Problem, Shape};

/// Something wrong with a text, and the bytes at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub span: Option<Range<usize>>,
    pub message: Message,
}

impl Fault {
    /// Before three digits, a comma may also group thousands.
    pub fn comma_in(found: &str) -> Message {
        let (meant, whole) = (found.replace(',', "."), found.replace(',', ""));
        match found.split_once(',') {
            Some((before, after)) if after.len() == 3 && before != "0" => {
                msg!("syntax-any-comma", found, whole, meant)
            }
            _ => msg!("syntax-decimal-comma", found, meant),
        }
    }
}

/// A text, and where each of its fields stands.
pub struct Document<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    outline: Outline,
}

impl<'a> Document<'a> {
    pub fn scan(text: &'a str) -> Result<Document<'a>, Fault> {
        let tokens = tokens::scan(text);
        if tokens.iter().all(|token| token.kind == Kind::Comment) {
            return Err(Fault { span: None, message: msg!("syntax-empty") });
        }
        let outline = Outline::of(text, &tokens)?;
        Ok(Document { text, tokens, outline })
    }

    pub fn has_comments(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Comment)
    }

    /// The first token of a field's value.
    pub fn peek(&self, path: &str) -> Option<&'a str> {
        self.text.get(self.outline.find(&Path::parse(path))?.value.clone())
    }

    /// Places a problem at its field, or else at the nearest field around it.
    pub fn locate(&self, problem: Problem) -> Fault {
        let around = std::iter::successors(Some(problem.path.clone()), Path::parent);
        let place = around.filter_map(|path| self.outline.find(&path)).next();
        Fault { span: place.map(|place| place.value.clone()), message: problem.describe() }
    }

    /// Reads the whole text, and reports every fault that does not stop the reading.
    pub fn read(&self, shape: &Shape) -> Result<Value, Vec<Fault>> {
        read::read(self, shape)
    }
}

/// Reads a text whose faults need no place.
pub fn read(text: &str, shape: &Shape) -> Result<Value, Vec<Fault>> {
    Document::scan(text).map_err(|fault| vec![fault])?.read(shape)
}

/// Takes a value as it is typed in the editor, or as it is written in a file.
pub fn assign(form: &mut Form, path: &Path, text: &str) -> Result<(), Problem> {
    let shape = form.shape_at(path)?;
    let written =
        text.trim_start().starts_with(['[', '(', '{', '"']) || text.trim_end().ends_with(')');
    let as_written = || {
        let first = |faults: Vec<Fault>| faults.into_iter().next().map(|fault| fault.message);
        read(text, shape).map_err(|faults| first(faults).unwrap_or_else(|| shape.refuse(text)))
    };
    let value = match (written, shape.is_typeable()) {
        (true, true) => as_written().or_else(|error| shape.parse(text).map_err(|_| error)),
        (true, false) => as_written(),
        (false, _) => shape.parse(text),
    };
    form.set(path, value.map_err(|message| Problem::new(path, message))?)
}
