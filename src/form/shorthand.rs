//! `all`: one field that stands for every field of its record. No value stores it.

use serde_json::Value;

use super::{Record, Shape, field};

impl Shape {
    /// Gives `all` to a record whose fields are all alike.
    pub fn with_shorthand(mut self) -> Shape {
        if let Shape::Record(record) = &mut self {
            record.shorthand =
                record.fields.first().map(|it| field("all", it.shape.clone()).into());
        }
        self
    }
}

impl Record {
    fn values<'v>(&self, record: &'v Value) -> impl Iterator<Item = &'v Value> {
        self.fields.iter().map(|field| &record[field.key.as_str()])
    }

    /// What every field holds, or null if they differ.
    pub(super) fn common_value<'v>(&self, record: &'v Value) -> &'v Value {
        let first = self.values(record).next();
        first.filter(|&first| self.values(record).all(|it| it == first)).unwrap_or(&Value::Null)
    }

    pub(super) fn mean(&self, record: &Value) -> Option<f64> {
        let sum: Option<f64> = self.values(record).map(Value::as_f64).sum();
        Some(sum? / self.fields.len() as f64)
    }
}
