//! Whose field a path such as `a.health` or `all.extra.level` names.

use super::{Matchup, Part};
use crate::actor::Side;
use crate::form::{EXTRA, Path, Problem};
use crate::message::{Message, msg};
use crate::notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    One(Part),
    AllFighters,
}

impl Owner {
    pub const ALL: [Owner; 4] = [
        Owner::One(Part::Fighter(Side::A)),
        Owner::One(Part::Fighter(Side::B)),
        Owner::AllFighters,
        Owner::One(Part::Rules),
    ];

    pub fn key(self) -> &'static str {
        if let Owner::One(part) = self { part.key() } else { "all" }
    }

    /// There is at least one.
    pub fn parts(self) -> Vec<Part> {
        if let Owner::One(part) = self { vec![part] } else { Side::BOTH.map(Part::Fighter).into() }
    }

    /// The side whose score a change to its fields is judged by.
    pub fn scorer(self) -> Side {
        if let Owner::One(Part::Fighter(side)) = self { side } else { Side::A }
    }

    /// Splits `a.weapons.0.power`. The file's `fighter` may stand in it, or be left out.
    pub fn locate(field: &str) -> Option<(Owner, Path)> {
        let path = Path::parse(field);
        let (first, rest) = path.0.split_first()?;
        let owner = Owner::ALL.into_iter().find(|it| it.key().eq_ignore_ascii_case(first))?;
        let rest = match rest {
            [first, rest @ ..] if first.eq_ignore_ascii_case("fighter") => rest,
            _ => rest,
        };
        (!rest.is_empty()).then(|| (owner, Path(rest.to_vec())))
    }

    /// Splits `a.weapons.0.power=30`.
    pub fn locate_change(change: &str) -> Result<(Owner, Path, &str), Message> {
        let malformed = || msg!("usage-set", found = change);
        let (field, value) = change.split_once('=').ok_or_else(malformed)?;
        let (owner, path) = Owner::locate(field).ok_or_else(malformed)?;
        Ok((owner, path, value))
    }
}

impl Matchup {
    /// Takes a value as it is typed. The result is checked only when it is made ready to fight.
    pub fn assign(&mut self, owner: Owner, path: &Path, text: &str) -> Result<(), Problem> {
        owner.parts().into_iter().try_for_each(|part| {
            notation::assign(self.form_mut(part), path, text).map_err(|it| it.under(part.key()))
        })
    }

    /// An extra stat that `before` lacked, that no formula reads, and that is nearly the name of
    /// another. Setting it would change nothing, and say nothing.
    pub fn misspelt_stat(&self, before: &Matchup) -> Option<Problem> {
        let formulas = self.rules.formulas(self.fighters(Side::A));
        let names = |matchup: &'_ Matchup, side: Side| {
            Vec::from_iter(
                matchup.sides[side].sheet.extra_stats().iter().map(|(name, _)| name.to_string()),
            )
        };
        Side::BOTH.into_iter().find_map(|side| {
            let (sheet, known) = (&self.sides[side].sheet, names(before, side));
            let is_read = |name: &str| {
                let name = name.to_lowercase();
                sheet.derives_from(&name)
                    || [format!("{EXTRA}.{name}"), name]
                        .iter()
                        .any(|it| formulas.reads_of_fighters(it))
            };
            let mut added = names(self, side)
                .into_iter()
                .filter(|name| !known.contains(name) && !is_read(name));
            let known = Vec::from_iter(known.iter().map(String::as_str));
            let found = added.find(|name| Problem::probably_meant(name, &known).is_some())?;
            Some(Problem::at(EXTRA, Problem::unknown_name(&found, &known)).under(side.key()))
        })
    }
}
