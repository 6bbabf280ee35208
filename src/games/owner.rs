//! Whose field a path such as `a.health` or `all.extra.level` names.

use super::{Matchup, Part};
use crate::actor::Side;
use crate::form::{EXTRA, Path, Problem};
use crate::message::{Message, list, msg};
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

    /// A warning for each extra stat that `before` lacked and no formula reads. It may be misspelt.
    pub fn unread_stats(&self, before: &Matchup) -> Vec<Message> {
        let mut warnings = Vec::new();
        for side in Side::BOTH {
            let (sheet, known) = (&self.sides[side].sheet, before.sides[side].sheet.extra_stats());
            let is_new = |name: &str| known.iter().all(|(other, _)| *other != name);
            let is_read = |name: String| {
                let formulas = self.rules.formulas(self.fighters(side));
                sheet.derives_from(&name)
                    || [format!("{EXTRA}.{name}"), name]
                        .iter()
                        .any(|it| formulas.reads_of_fighters(it))
            };
            let stats = sheet.extra_stats().into_iter().map(|(name, _)| name);
            warnings.extend(
                stats.filter(|name| is_new(name) && !is_read(name.to_lowercase())).map(|name| {
                    let (path, others) = (
                        format!("{}.{EXTRA}.{name}", side.key()),
                        list(known.iter().map(|(name, _)| *name)),
                    );
                    msg!("problem-stat-unread", path, has_others = !known.is_empty(), others)
                }),
            );
        }
        warnings
    }
}
