//! A path in whatever letter case it was typed.

use super::{Form, KeyKind, Path, Shape};

impl Form {
    /// The path as the shape spells it. A part that names nothing stays as it is.
    pub fn spelt(&self, typed: &Path) -> Path {
        let mut path = Path::default();
        for (index, part) in typed.0.iter().enumerate() {
            let node = self.node(&path).map(|node| node.content());
            let keys = match node.as_ref().map(|node| (node.shape, node)) {
                // The rest of the path is one key.
                Ok((Shape::Named { keys: KeyKind::Path, .. }, node)) => {
                    let (rest, mut keys) =
                        (Path(typed.0[index..].into()), node.children().into_iter());
                    let meant = self.derived_path(&rest.to_string());
                    let known = keys.find(|key| self.derived_path(key.path.last()) == meant);
                    return known.map_or_else(|| path.join(meant), |known| known.path);
                }
                Ok((Shape::Map { keys, .. }, _)) => {
                    Vec::from_iter(keys.iter().map(|key| key.to_string()))
                }
                Ok((_, node)) => {
                    node.children().iter().map(|it| it.path.last().to_owned()).collect()
                }
                Err(_) => Vec::new(),
            };
            let key = keys.iter().find(|key| key.to_lowercase() == part.to_lowercase());
            path = path.join(key.unwrap_or(part));
        }
        path
    }
}
