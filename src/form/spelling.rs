//! A path in whatever letter case it was typed.

use super::{Form, Path, Shape};

impl Form {
    /// The path as the shape spells it. A part that names nothing stays as it is.
    pub fn spelt(&self, typed: &Path) -> Path {
        typed.0.iter().fold(Path::default(), |path, part| {
            let keys = match self.node(&path).map(|node| node.content().shape) {
                Ok(Shape::Map { keys, .. }) => Vec::from_iter(keys),
                Ok(shape) => shape.fields().iter().map(|field| &field.key).collect(),
                Err(_) => Vec::new(),
            };
            let key = keys.into_iter().find(|key| key.eq_ignore_ascii_case(part));
            path.join(key.map_or(part.as_str(), |key| key.as_str()))
        })
    }
}
