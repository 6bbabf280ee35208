//! Declaring a field: its default, and how it is shown.

use serde_json::Value;

use super::{Field, Shape};
use crate::message::{Id, Source};

/// An optional field, blank by default.
pub fn field(key: impl Into<Id>, shape: Shape) -> Field {
    let default = shape.blank();
    Field {
        key: key.into(),
        shape,
        default,
        required: false,
        always_written: false,
        group: None,
        is_niche: false,
        is_gear: false,
        needs_list: None,
        ceiling: None,
        source: None,
        other_reading: None,
        label: None,
        help: None,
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

    pub fn group(self, group: &str) -> Field {
        Field { group: Some(group.into()), ..self }
    }

    pub fn niche(self) -> Field {
        Field { is_niche: true, ..self }
    }

    pub fn gear(self) -> Field {
        Field { is_gear: true, ..self }
    }

    pub fn needing(self, list: &str) -> Field {
        Field { needs_list: Some(list.into()), ..self }
    }

    pub fn up_to(self, sibling: &str) -> Field {
        Field { ceiling: Some(sibling.into()), ..self }
    }

    /// Has it written even at its default, and so its own fields too. It may still be left out.
    pub fn written_in_full(mut self) -> Field {
        // Built-in formulas are the ruleset itself, and no setting of it.
        if self.shape.fields().iter().any(|field| matches!(field.shape, Shape::Formula)) {
            return self;
        }
        if let Shape::Record(record) = &mut self.shape {
            record.fields = record.fields.drain(..).map(Field::written_in_full).collect();
        }
        Field { always_written: true, ..self }
    }

    pub fn sourced(self, source: Source) -> Field {
        Field { source: Some(source), ..self }
    }
}
