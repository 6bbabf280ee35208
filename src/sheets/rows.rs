//! One row into a fighter.

use std::collections::BTreeMap;

use serde_json::json;

use super::cells::{NOTHING, typed};
use super::grid::Cell;
use crate::form::{DERIVED, Form, Path, Problem, Shape};
use crate::games::Loadout;
use crate::message::{Message, msg};
use crate::notation::assign;
use crate::store::{DecodedFile, Error, Format};

/// A cell, and the field that its column fills.
#[derive(Clone, Copy)]
pub struct Filling<'a> {
    pub path: &'a Path,
    pub shape: &'a Shape,
    pub cell: &'a Cell,
}

impl Filling<'_> {
    fn is_nothing(&self) -> bool {
        matches!(self.cell, Cell::Text(text) if text == NOTHING)
    }

    /// The fighter's list that it lies in, and the item's place there.
    fn item(&self) -> Option<(&str, usize)> {
        Some((&self.path.0[0], self.path.0.get(1)?.parse().ok()?))
    }

    fn text(&self) -> Result<String, Problem> {
        typed(self.shape, self.cell).map_err(|it| Problem::new(self.path, it))
    }

    fn fill(&self, form: &mut Form) -> Result<(), Problem> {
        if let Some((list, place)) = self.item() {
            let list = Path::parse(list);
            while let node = form.node(&list)?
                && let Shape::List { item, .. } = node.shape
                && node.children().len() <= place
            {
                form.add(&list, item.blank())?;
            }
        }
        if !self.is_nothing() {
            return assign(form, self.path, &self.text()?);
        }
        let path = &form.spelt(self.path);
        match form.node(path).map(|node| (node.field.is_some(), node.shape)) {
            Ok((
                true,
                shape @ (Shape::Optional(_) | Shape::Text(_) | Shape::List { min: 0, .. }),
            )) => form.set(path, shape.blank()),
            Ok((true, shape)) => Err(Problem::new(path, shape.refuse(NOTHING))),
            Ok((false, _)) => form.remove(path),
            Err(_) => Ok(()),
        }
    }
}

/// For each list, the first item whose cells all say that there is none. It ends the list.
fn list_ends<'a>(fillings: &'a [Filling<'_>]) -> Result<BTreeMap<&'a str, usize>, Problem> {
    let mut is_absent = BTreeMap::new();
    for (item, filling) in fillings.iter().filter_map(|it| Some((it.item()?, it))) {
        *is_absent.entry(item).or_insert(true) &= filling.is_nothing();
    }
    let mut ends = BTreeMap::new();
    for ((list, place), is_absent) in is_absent {
        if is_absent {
            ends.entry(list).or_insert(place);
        } else if ends.contains_key(list) {
            return Err(Problem::at(&format!("{list}.{place}"), msg!("error-sheet-gap")));
        }
    }
    Ok(ends)
}

fn filled(like: &Form, fillings: &[Filling<'_>]) -> Result<Form, Problem> {
    let (mut form, ends) = (like.clone(), list_ends(fillings)?);
    form.value["notes"] = json!("");
    for (&list, &end) in &ends {
        for place in (end..form.node(&Path::parse(list))?.children().len()).rev() {
            form.remove(&Path::parse(list).join(place))?;
        }
    }
    let is_kept = |it: &&Filling<'_>| {
        it.item().is_none_or(|(list, place)| ends.get(list).is_none_or(|&end| place < end))
    };
    let mut kept = Vec::from_iter(fillings.iter().filter(is_kept));
    // A field is filled before its parts, and `all` before the zones that are named.
    kept.sort_by_key(|it| (it.path.0.len(), it.path.last() != "all"));
    let (derivations, others): (Vec<&Filling<'_>>, Vec<_>) =
        kept.into_iter().partition(|it| it.path.0[0] == DERIVED);

    // The formulas are set aside meanwhile, and must then agree with the cells.
    let formulas = std::mem::replace(&mut form.value[DERIVED], json!([]));
    others.iter().try_for_each(|it| it.fill(&mut form))?;
    let given = form.clone();
    form.value[DERIVED] = formulas;
    derivations.iter().try_for_each(|it| it.fill(&mut form))?;
    form.derive();
    for Filling { path, .. } in others {
        if form.derivation(path).is_some() && form.node(path)?.value != given.node(path)?.value {
            form.refuse_if_derived(path)?;
        }
    }
    Ok(form)
}

/// `like` gives all that the row does not, but for its notes.
pub fn fighter(like: &Loadout, fillings: &[Filling<'_>]) -> Result<Loadout, Message> {
    let loadout = Loadout::from_value(
        &like.game,
        filled(&like.sheet, fillings).map_err(Problem::describe)?.value,
    );
    loadout.problems().into_iter().next().map_or(Ok(()), |it| Err(it.describe()))?;
    // A new item may lack a field that a file must have, such as its name.
    let read_back = loadout.to_text().and_then(|text| {
        Loadout::read_with(&DecodedFile { name: String::new(), text }, &|tag| {
            Ok((like.game.tag == tag).then(|| like.game.clone()))
        })
    });
    match read_back {
        Ok(_) => Ok(loadout),
        Err(Error::Plain(reason)) => Err(reason),
        Err(Error::InFile(_, faults)) => {
            faults.into_iter().next().map_or(Ok(loadout), |it| Err(it.message))
        }
    }
}
