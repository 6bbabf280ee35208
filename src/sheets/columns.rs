//! Which field a header means.

use std::collections::HashMap;

use crate::form::{DERIVED, Form, KeyKind, Path, Shape};
use crate::text::{Lang, Voice};

const NEAREST: usize = 4;

/// Without letter case, spaces and punctuation.
pub fn plain(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Those of a fighter that one plain cell can fill.
pub fn fillable_fields(like: &Form) -> Vec<Path> {
    let nodes = like
        .nodes()
        .into_iter()
        .filter(|it| it.shape.is_typeable() || matches!(it.shape, Shape::Choice(_)));
    nodes.map(|it| it.path).filter(|it| !it.is_in_bag() && it.0[0] != DERIVED).collect()
}

/// A field's path as the shape spells it, and its shape. It may lie in an item that is not there yet.
fn walk<'a>(shape: &'a Shape, parts: &[String], path: Path) -> Option<(Path, &'a Shape)> {
    let Some((part, rest)) = parts.split_first() else { return Some((path, shape)) };
    match shape {
        Shape::Record(record) => {
            let mut fields = record.fields.iter().chain(record.shorthand.as_deref());
            let field = fields.find(|it| plain(&it.key) == plain(part))?;
            walk(&field.shape, rest, path.join(&field.key))
        }
        Shape::List { item, max, .. } => {
            walk(item, rest, path.join(part.parse::<usize>().ok().filter(|it| it < max)?))
        }
        Shape::Map { keys, value } => {
            walk(value, rest, path.join(keys.iter().find(|it| plain(it) == plain(part))?))
        }
        Shape::Named { keys: KeyKind::Stat, value, .. } => walk(value, rest, path.join(part)),
        _ => None,
    }
}

/// The fields of a fighter, by every name that a header may give them.
pub struct FieldNames<'a> {
    like: &'a Form,
    by_name: HashMap<String, Vec<Path>>,
}

impl<'a> FieldNames<'a> {
    pub fn of(like: &'a Form) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for path in fillable_fields(like) {
            let Ok(node) = like.node(&path) else { continue };
            let labels = [Lang::En, Lang::Ru]
                .map(Voice::new)
                .into_iter()
                .flat_map(|voice| [voice.label(&node), voice.field_in(like, &path)]);
            let names = labels.chain([path.last().into(), path.to_string()]).map(|it| plain(&it));
            for name in names.filter(|it| !it.chars().all(|c| c.is_ascii_digit())) {
                let paths = by_name.entry(name).or_default();
                paths.extend((!paths.contains(&path)).then(|| path.clone()));
            }
        }
        FieldNames { like, by_name }
    }

    /// By its path, or by a label that only it has. A fighter's own field wins over an item's.
    pub fn field(&self, header: &str) -> Option<(Path, &'a Shape)> {
        let typed = Path::parse(header);
        let parts = match &typed.0[..] {
            [first, rest @ ..]
                if !rest.is_empty() && ["fighter", "a"].contains(&&*first.to_lowercase()) =>
            {
                rest
            }
            [] => return None,
            all => all,
        };
        let in_form = |path: Path| Some((path.clone(), self.like.shape_at(&path).ok()?));
        let by_label = || match &self.by_name.get(&plain(header))?[..] {
            [only] => in_form(only.clone()),
            several => in_form(several.iter().find(|it| it.0.len() == 1)?.clone()),
        };
        walk(&self.like.shape, parts, Path::default())
            .or_else(|| in_form(self.like.spelt(&Path(parts.into()))))
            .or_else(by_label)
    }

    pub fn nearest(&self, header: &str) -> Vec<Path> {
        let header = String::from_iter(plain(header).chars().take(60));
        let mut scored = Vec::from_iter(self.by_name.iter().flat_map(|(name, paths)| {
            let likeness =
                strsim::jaro_winkler(&header, name) + strsim::sorensen_dice(&header, name);
            paths.iter().map(move |path| (-(likeness * 1e6) as i64, path.to_string(), path))
        }));
        scored.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        let paths =
            indexmap::IndexSet::<&Path>::from_iter(scored.into_iter().map(|(.., path)| path));
        paths.into_iter().take(NEAREST).cloned().collect()
    }

    /// The numbers inside a field that holds many, those that stand for several first.
    pub fn inside(&self, outer: &Path) -> Vec<Path> {
        let mut nodes = self.like.nodes();
        nodes.retain(|it| {
            it.path.0.starts_with(&outer.0) && matches!(it.shape, Shape::Number(_) | Shape::Dice)
        });
        nodes.sort_by_key(|it| !it.is_shorthand);
        nodes.into_iter().take(NEAREST).map(|it| it.path).collect()
    }
}
