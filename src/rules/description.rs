//! What the built-in rulesets' descriptions share.

use crate::engine::{Labelled, Pool, Purpose};
use crate::form::{Field, Problem, field, whole};
use crate::message::{Id, Message, Source, msg};

/// A kind of pool: its name, and the id of its label.
pub struct PoolKind(&'static str, &'static str);

pub const HEALTH: PoolKind = PoolKind("health", "gauge-health");
pub const ENERGY: PoolKind = PoolKind("energy", "gauge-energy");

impl PoolKind {
    pub fn labelled(&self) -> Labelled {
        Labelled { name: self.0.into(), label: msg!(self.1) }
    }

    #[inline]
    pub fn at(&self, now: i32, max: i32) -> Pool {
        Pool { name: Id::new_static(self.0), now, max }
    }
}

/// With their labels from the catalogs.
pub fn purposes(all: &[&Purpose]) -> Vec<Labelled> {
    let label = |name: &Id| msg!(format!("purpose-{name}"));
    all.iter().map(|it| Labelled { name: it.name.clone(), label: label(&it.name) }).collect()
}

pub const MOST_ROUNDS: i32 = 1000;

pub fn round_limit_field() -> Field {
    field("round_limit", whole(1, MOST_ROUNDS)).sourced(Source::House)
}

/// Items that are referred to by name must each have their own.
pub fn repeated_names<'a>(list: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<Problem> {
    let names: Vec<_> = names.into_iter().collect();
    let repeats = names.iter().enumerate().filter(|(index, name)| names[..*index].contains(name));
    let problem =
        |index: usize, message: Message| Problem::at(&format!("{list}.{index}.name"), message);
    repeats.map(|(index, name)| problem(index, msg!("problem-name-taken", name = *name))).collect()
}
