//! One field of a record: its key, its default, and how it is shown.

use serde_json::Value;

use super::Shape;
use crate::engine::Mark;

#[derive(Clone, Debug)]
pub struct Field {
    pub key: &'static str,
    pub shape: Shape,
    /// What a new item starts with, and what a file means by leaving the field out.
    /// Saved files omit it, so once released it must not change.
    pub default: Value,
    pub required: bool,
    /// Whether a file gives it even at its default.
    pub always_written: bool,
    /// The heading under which the editor folds it.
    pub group: Option<&'static str>,
    /// The sibling field that is its upper bound, and that stands in for it when it is unset.
    pub ceiling: Option<&'static str>,
    pub mark: Option<Mark>,
}

/// An optional field, blank by default.
pub fn field(key: &'static str, shape: Shape) -> Field {
    let default = shape.blank();
    Field {
        key,
        shape,
        default,
        required: false,
        always_written: false,
        group: None,
        ceiling: None,
        mark: None,
    }
}

impl Field {
    pub fn or(mut self, default: impl Into<Value>) -> Field {
        let default = default.into();
        self.default = match (&self.shape, default.as_f64()) {
            (Shape::Number(range), Some(number)) => range.value(number),
            _ => default,
        };
        self
    }

    /// A file must give this field. A new item starts with `initial`.
    pub fn required(self, initial: impl Into<Value>) -> Field {
        Field { required: true, ..self.or(initial) }
    }

    pub fn group(self, group: &'static str) -> Field {
        Field { group: Some(group), ..self }
    }

    pub fn up_to(self, sibling: &'static str) -> Field {
        Field { ceiling: Some(sibling), ..self }
    }

    /// Has it written even at its default, and so its own fields too. It may still be left out.
    pub fn written_in_full(mut self) -> Field {
        if let Shape::Record(record) = &mut self.shape {
            record.fields = record.fields.drain(..).map(Field::written_in_full).collect();
        }
        Field { always_written: true, ..self }
    }

    pub fn marked(self, mark: Mark) -> Field {
        Field { mark: Some(mark), ..self }
    }
}
