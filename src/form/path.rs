//! The address of a field: `weapons.0.power`. Enum variants are not part of it.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(pub Vec<String>);

impl Path {
    /// Takes `weapons[0].power` as well.
    pub fn parse(text: &str) -> Path {
        let parts = text.split(['.', '[', ']']).map(str::trim).filter(|part| !part.is_empty());
        Path(parts.map(String::from).collect())
    }

    pub fn join(&self, part: impl ToString) -> Path {
        let mut path = self.clone();
        path.0.push(part.to_string());
        path
    }

    pub fn parent(&self) -> Option<Path> {
        self.0.split_last().map(|(_, parent)| Path(parent.to_vec()))
    }

    pub fn last(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}
