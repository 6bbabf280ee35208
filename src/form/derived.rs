//! Stats of the user's own, and the numbers of a fighter that are derived from them.
//!
//! A form that has them keeps every derived number up to date, so nothing else need know.

use serde_json::Value;

use super::{
    Field, Form, KeyKind, Path, Problem, Range, Shape, TextFault, field, read_formula, real,
};
use crate::expression::{Name, Scope, arithmetic, is_a_name};
use crate::message::{Message, list, msg};

pub const EXTRA: &str = "extra";
pub const DERIVED: &str = "derived";

/// The last two fields of a loadout.
pub fn derived_fields() -> [Field; 2] {
    let named = |keys, value| Shape::Named { keys, value: Box::new(value), max: 64 };
    [
        // A 5e attack has an `extra` too, with words of its own.
        Field {
            label: Some(msg!("extra-stats")),
            help: Some(msg!("extra-stats-help")),
            ..field(EXTRA, named(KeyKind::Stat, real(-1e6, 1e6, 1.0)))
        },
        field(DERIVED, named(KeyKind::Path, Shape::Formula)),
    ]
}

impl KeyKind {
    /// `taken` are the keys that are there already.
    pub fn admit<'a>(
        self,
        key: &str,
        mut taken: impl Iterator<Item = &'a str>,
    ) -> Result<(), Message> {
        let plain = |key: &str| Path::parse(&key.to_lowercase());
        Shape::Name.admit_text(key)?;
        if self == KeyKind::Stat && !is_a_name(key) {
            return Err(msg!("problem-stat-name", found = key));
        }
        match taken.find(|other| plain(other) == plain(key)) {
            Some(_) => Err(msg!("problem-repeated", key)),
            None => Ok(()),
        }
    }
}

/// A stat may be written with its `extra.`.
fn stat_named(name: &Name) -> &str {
    name.text.strip_prefix(EXTRA).and_then(|rest| rest.strip_prefix('.')).unwrap_or(&name.text)
}

/// Names that have been replaced by their numbers.
struct Known;

impl Scope<f64> for Known {
    fn number(&self, number: &f64) -> f64 {
        *number
    }
}

impl Form {
    fn entries(&self, key: &str) -> impl Iterator<Item = (&str, &Value)> {
        let pairs = self.value.get(key).and_then(Value::as_array).into_iter().flatten();
        pairs.filter_map(|pair| Some((pair[0].as_str()?, &pair[1])))
    }

    pub fn extra_stats(&self) -> Vec<(&str, f64)> {
        self.entries(EXTRA).filter_map(|(name, value)| Some((name, value.as_f64()?))).collect()
    }

    /// The field that a key of `derived` names.
    pub fn derived_path(&self, key: &str) -> Path {
        let mut path = Path::parse(key);
        if path.0.first().is_some_and(|first| first.eq_ignore_ascii_case("fighter")) {
            path.0.remove(0);
        }
        // Spelling a path inside `derived` would come back here.
        let is_inside = path.0.first().is_some_and(|first| first.eq_ignore_ascii_case(DERIVED));
        if is_inside { path } else { self.spelt(&path) }
    }

    /// The formula that a number follows.
    pub fn derivation(&self, path: &Path) -> Option<&str> {
        self.node(&self.derivation_entry(path)?).ok()?.value.as_str()
    }

    /// The entry of `derived` for a number, or else that for its shorthand.
    pub fn derivation_entry(&self, path: &Path) -> Option<Path> {
        let covers = |derived: &Path| {
            derived == path
                || (derived.parent() == path.parent()
                    && self.node(derived).is_ok_and(|it| it.is_shorthand))
        };
        let all =
            Vec::from_iter(self.entries(DERIVED).map(|(key, _)| (self.derived_path(key), key)));
        let own = all.iter().find(|(derived, _)| derived == path);
        let (_, key) = own.or_else(|| all.iter().find(|(derived, _)| covers(derived)))?;
        Some(Path::parse(DERIVED).join(key))
    }

    /// Whether any derived number reads this stat, whose name is in lower case.
    pub fn derives_from(&self, stat: &str) -> bool {
        let formulas =
            self.entries(DERIVED).filter_map(|(_, text)| read_formula(text.as_str()?).ok());
        formulas
            .into_iter()
            .any(|formula| formula.names().iter().any(|name| stat_named(name) == stat))
    }

    /// The numbers that a formula could be given to.
    pub fn derivable(&self) -> Vec<Path> {
        let paths = self.nodes().into_iter().map(|node| node.path);
        paths
            .filter(|path| self.derived_range(path).is_ok() && self.derivation(path).is_none())
            .collect()
    }

    pub fn derived_range(&self, path: &Path) -> Result<Range, Message> {
        match self.shape_at(path).map_err(Problem::describe)?.when_set() {
            Shape::Number(range) if path.0.first().is_some_and(|first| first != EXTRA) => {
                Ok(*range)
            }
            _ => Err(msg!("problem-not-derivable", path = path.to_string())),
        }
    }

    /// What a formula gives with these stats, before it is rounded.
    pub fn work_derived(
        text: &str,
        stats: &[(&str, f64)],
    ) -> Result<Result<f64, Message>, TextFault> {
        let expression = read_formula(text)?.try_map(&mut |written, _| {
            let (name, span) = (stat_named(written), &written.span);
            let stat = stats.iter().find(|(stat, _)| stat.to_lowercase() == name);
            stat.map(|(_, number)| *number).ok_or_else(|| {
                let (count, known) = (stats.len(), list(stats.iter().map(|(stat, _)| *stat)));
                TextFault {
                    span: span.clone(),
                    cause: msg!("problem-no-such-stat", name, count, known),
                }
            })
        })?;
        Ok(expression.value(&Known).map_err(Message::from))
    }

    /// The faults of its text, whatever it comes to.
    pub fn check_derivation(&self, path: &Path, text: &str) -> Result<(), TextFault> {
        self.work_for(path, text).map(drop)
    }

    /// As [`Form::work_derived`], for this field and with this form's stats.
    fn work_for(&self, path: &Path, text: &str) -> Result<Result<f64, Message>, TextFault> {
        if self.derived_range(path).is_ok_and(|range| range.percent) {
            TextFault::of_percent_sign(text)?;
        }
        Form::work_derived(text, &self.extra_stats())
    }

    fn derived_value(&self, path: &Path, text: &str) -> Result<Value, Message> {
        let range = self.derived_range(path)?;
        let worked = self.work_for(path, text).map_err(|fault| fault.describe(text))?;
        worked.and_then(|number| range.admit(range.rounded(number))).map_err(|cause| {
            let stats = self
                .extra_stats()
                .into_iter()
                .map(|(name, number)| msg!("problem-formula-input", name, number));
            msg!("problem-derived", count = stats.len(), stats = list(stats), cause)
        })
    }

    /// Gives each derived number its value. One that has none stays, and is among the problems.
    pub fn derive(&mut self) {
        let worked = |(key, text): (&str, &Value)| {
            let path = self.derived_path(key);
            Some((self.derived_value(&path, text.as_str()?).ok()?, path))
        };
        let mut values = Vec::from_iter(self.entries(DERIVED).filter_map(worked));
        // A field that is named wins over its shorthand.
        values.sort_by_key(|(_, path)| !self.node(path).is_ok_and(|node| node.is_shorthand));
        for (value, path) in values {
            // `derived_value` has found the field.
            let _ = self.write(&path, value);
        }
    }

    pub(super) fn derivation_problems(&self) -> Vec<Problem> {
        let problem = |(key, text): (&str, &Value)| {
            let cause = self.derived_value(&self.derived_path(key), text.as_str()?).err()?;
            Some(Problem::new(&Path(vec![DERIVED.into(), key.into()]), cause))
        };
        self.entries(DERIVED).filter_map(problem).collect()
    }

    /// Keeps each derivation with its item, when a list's items change places or one goes.
    pub(super) fn move_derivations(&mut self, list: &Path, to: impl Fn(&str) -> Option<String>) {
        self.repath_derivations(|path| {
            let mut path = path.clone();
            if path.0.len() > list.0.len() && path.0.starts_with(&list.0) {
                path.0[list.0.len()] = to(&path.0[list.0.len()])?;
            }
            Some(path)
        });
    }

    /// A derivation that is given no path is dropped. One that stays keeps its spelling.
    pub(super) fn repath_derivations(&mut self, to: impl Fn(&Path) -> Option<Path>) {
        let moved = |(key, text): (&str, &Value)| {
            let old = self.derived_path(key);
            let new = to(&old)?;
            Some(Value::from_iter([
                if new == old { key.into() } else { new.to_string().into() },
                text.clone(),
            ]))
        };
        let all = Value::from_iter(self.entries(DERIVED).filter_map(moved));
        if let Some(derived) = self.value.get_mut(DERIVED) {
            *derived = all;
        }
    }
}

impl Range {
    /// As a derived number is stored.
    pub fn rounded(&self, number: f64) -> f64 {
        if self.whole { arithmetic::round(number) } else { Range::tidy(number) }
    }
}
