//! Whose field a path such as `a.health`, `b2.health` or `all.extra.level` names.

use serde::Deserialize;

use super::{FormKey, Matchup};
use crate::actor::{Actor, Side, Targeting};
use crate::form::{EXTRA, Path, Problem, Shape, choice};
use crate::message::{Message, list, msg};
use crate::notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// Every member of a side.
    Team(Side),
    Member(Actor),
    AllFighters,
    Rules,
}

impl Owner {
    pub const ALL: [Owner; 4] =
        [Owner::Team(Side::A), Owner::Team(Side::B), Owner::AllFighters, Owner::Rules];

    pub fn key(self) -> String {
        match self {
            Owner::Team(side) => side.key().into(),
            Owner::Member(Actor { side, member }) => {
                format!("{}{}", side.key(), usize::from(member) + 1)
            }
            Owner::AllFighters => "all".into(),
            Owner::Rules => FormKey::Rules.key(),
        }
    }

    pub fn named(key: &str) -> Option<Owner> {
        let member = |side: Side| {
            let number: u8 = key.to_lowercase().strip_prefix(side.key())?.parse().ok()?;
            Some(Owner::Member(side.member(number.checked_sub(1)?)))
        };
        let whole = Owner::ALL.into_iter().find(|it| it.key().eq_ignore_ascii_case(key));
        whole.or_else(|| Side::BOTH.into_iter().find_map(member))
    }

    /// There is at least one.
    pub fn forms(self, matchup: &Matchup) -> Result<Vec<FormKey>, Problem> {
        let is_own = |actor: &Actor| {
            [Owner::Team(actor.side), Owner::Member(*actor), Owner::AllFighters].contains(&self)
        };
        match (self, Vec::from_iter(matchup.actors().filter(is_own).map(FormKey::Fighter))) {
            (Owner::Rules, _) => Ok(vec![FormKey::Rules]),
            (Owner::Member(Actor { side, .. }), none) if none.is_empty() => Err(Problem::at(
                &self.key(),
                msg!("problem-no-member", count = i32::from(matchup.sides[side].size())),
            )),
            (_, forms) => Ok(forms),
        }
    }

    pub fn side(self) -> Option<Side> {
        match self {
            Owner::Team(side) | Owner::Member(Actor { side, .. }) => Some(side),
            Owner::AllFighters | Owner::Rules => None,
        }
    }

    /// The side whose score a change to its fields is judged by.
    pub fn scorer(self) -> Side {
        self.side().unwrap_or(Side::A)
    }

    /// Splits `a.weapons.0.power`. The file's `fighter` may stand in it, or be left out.
    pub fn locate(field: &str) -> Option<(Owner, Path)> {
        let path = Path::parse(field);
        let (first, rest) = path.0.split_first()?;
        let owner = Owner::named(first)?;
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
        let is = |key: &str| path.to_string().eq_ignore_ascii_case(key);
        let refusal = |message| Problem::new(path, message).under(&owner.key());
        match owner {
            Owner::Team(_) | Owner::AllFighters if is("targeting") => {
                let typed = choice::<Targeting>().parse(text).map_err(refusal)?;
                let targeting = Targeting::deserialize(typed).map_err(|it| Problem::misfit(&it))?;
                let sides =
                    Side::BOTH.into_iter().filter(|&side| owner.side().is_none_or(|it| it == side));
                sides.for_each(|side| self.sides[side].targeting = targeting);
            }
            Owner::Team(side) if is("name") && self.sides[side].size() > 1 => {
                self.sides[side].title =
                    Shape::Name.parse(text).map_err(refusal)?.as_str().map(String::from);
            }
            _ => {
                for key in owner.forms(self)? {
                    notation::assign(self.form_mut(key), path, text)
                        .map_err(|it| it.under(&key.key()))?;
                }
            }
        }
        Ok(())
    }

    /// A warning for each extra stat that `before` lacked and no formula reads. It may be misspelt.
    pub fn unread_stats(&self, before: &Matchup) -> Vec<Message> {
        let mut warnings = Vec::new();
        for actor in self.distinct_actors() {
            let (sheet, known) =
                (&self.loadout(actor).sheet, before.loadout(actor).sheet.extra_stats());
            let is_new = |name: &str| known.iter().all(|(other, _)| *other != name);
            let is_read = |name: String| {
                let formulas = self.rules.formulas(self.facing(actor, actor.side.other().first()));
                sheet.derives_from(&name)
                    || [format!("{EXTRA}.{name}"), name]
                        .iter()
                        .any(|it| formulas.reads_of_fighters(it))
            };
            let stats = sheet.extra_stats().into_iter().map(|(name, _)| name);
            warnings.extend(
                stats.filter(|name| is_new(name) && !is_read(name.to_lowercase())).map(|name| {
                    let (path, others) = (
                        format!("{}.{EXTRA}.{name}", actor.key()),
                        list(known.iter().map(|(name, _)| *name)),
                    );
                    msg!("problem-stat-unread", path, has_others = !known.is_empty(), others)
                }),
            );
        }
        warnings
    }
}
