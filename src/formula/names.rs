//! What the names in a formula stand for: its inputs, the rules' constants and the fighters'
//! numbers.

use std::cell::OnceCell;

use indexmap::IndexMap;

use super::kinds::Input;
use crate::expression::{Expression, Name, Scope};
use crate::form::{EXTRA, Form, Problem, Shape, TextFault};
use crate::message::{Id, Message, msg};

const RULES: &str = "rules";
const ROLES: [&str; 2] = ["attacker", "target"];

/// Every number of a form, by its path in lower case. A flag is 1 or 0, and so is each option of a
/// choice: `weapons.0.kind.slash`.
#[derive(Debug, Default)]
pub(super) struct Numbers(IndexMap<String, f64>);

impl Numbers {
    pub fn of(form: &Form) -> Numbers {
        let mut numbers = IndexMap::new();
        for node in form.nodes() {
            let path = node.path.to_string().to_lowercase();
            let number = node.value.as_f64().or(node.value.as_bool().map(f64::from));
            if let Some(number) = number.or_else(|| form.ceiling(&node)) {
                numbers.insert(path, number);
            } else if let Shape::Choice(options) = node.shape.when_set() {
                let chosen = node.shape.variant_of(node.value).map(|(variant, _)| &variant.name);
                for option in options {
                    let path = format!("{path}.{}", option.name.to_lowercase());
                    numbers.insert(path, (chosen == Some(&option.name)).into());
                }
            }
        }
        Numbers(numbers)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// An extra stat needs no `extra.`, unless a field has its name.
    fn number(&self, path: &str) -> Option<f64> {
        self.0.get(path).or_else(|| self.0.get(&format!("{EXTRA}.{path}"))).copied()
    }

    fn list(&self, path: &str) -> Option<Vec<f64>> {
        let items = Vec::from_iter((0..).map_while(|nth| self.number(&format!("{path}.{nth}"))));
        (!items.is_empty()).then_some(items)
    }
}

/// The loadouts that a formula calls `attacker` and `target`, as far as there are any.
#[derive(Clone, Copy, Default)]
pub struct Fighters<'a>(pub [Option<&'a Form>; 2]);

impl<'a> Fighters<'a> {
    pub fn facing(attacker: &'a Form, target: &'a Form) -> Fighters<'a> {
        Fighters([Some(attacker), Some(target)])
    }
}

/// Where a name's number comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Slot {
    Input(usize),
    Constant(Id, f64),
    OfFighter(Id, f64),
    List(Id, Vec<f64>),
}

/// A formula's inputs, in the order of its declaration.
pub(super) struct Given<'a>(pub &'a [f64]);

impl Scope<Slot> for Given<'_> {
    #[inline]
    fn number(&self, slot: &Slot) -> f64 {
        match slot {
            Slot::Input(place) => self.0[*place],
            Slot::Constant(_, number) | Slot::OfFighter(_, number) => *number,
            Slot::List(..) => f64::NAN,
        }
    }

    fn list<'a>(&'a self, slot: &'a Slot) -> Option<&'a [f64]> {
        if let Slot::List(_, list) = slot { Some(list) } else { None }
    }
}

/// All that a ruleset's formulas can read, but for their inputs.
pub(super) struct Readable<'a> {
    constants: &'a Numbers,
    fighters: Fighters<'a>,
    numbers: [OnceCell<Numbers>; 2],
    /// Whether the fighters are yet to be chosen, so that any name of theirs may turn out right.
    pub trusts_fighters: bool,
}

impl<'a> Readable<'a> {
    pub fn new(constants: &'a Numbers, fighters: Fighters<'a>) -> Readable<'a> {
        Readable { constants, fighters, numbers: Default::default(), trusts_fighters: false }
    }

    pub fn resolve(
        &self,
        expression: &Expression,
        inputs: &[Input],
    ) -> Result<Expression<Slot>, TextFault> {
        expression.try_map(&mut |Name { text, span }, may_be_list| {
            let found = self.slot(text, may_be_list, inputs);
            found.map_err(|cause| TextFault { span: span.clone(), cause })
        })
    }

    fn fighter(&self, role: usize) -> Option<(&Form, &Numbers)> {
        let sheet = self.fighters.0[role]?;
        Some((sheet, self.numbers[role].get_or_init(|| Numbers::of(sheet))))
    }

    fn slot(&self, name: &str, may_be_list: bool, inputs: &[Input]) -> Result<Slot, Message> {
        if let Some(place) = inputs.iter().position(|input| input.name() == name) {
            return Ok(Slot::Input(place));
        }
        let (owner, path) = name.split_once('.').unwrap_or(("", name));
        let look_up = |numbers: &Numbers, slot: fn(Id, f64) -> Slot| match (
            numbers.number(path),
            numbers.list(path),
        ) {
            (Some(number), _) => Ok(slot(name.into(), number)),
            (_, Some(list)) if may_be_list => Ok(Slot::List(name.into(), list)),
            (_, Some(_)) => Err(msg!("problem-formula-list", name)),
            _ => Err(Problem::unknown_name(path, &Vec::from_iter(numbers.paths()))),
        };
        if owner == RULES {
            return look_up(self.constants, Slot::Constant);
        }
        let Some(role) = ROLES.iter().position(|role| *role == owner) else {
            return Err(self.unknown(name, inputs));
        };
        match self.fighter(role) {
            Some((sheet, numbers)) => look_up(numbers, Slot::OfFighter).map_err(|cause| {
                let fighter = sheet.value["name"].as_str().unwrap_or_default();
                msg!("problem-formula-no-stat", fighter, cause, path, plain = !path.contains('.'))
            }),
            None if self.trusts_fighters => Ok(Slot::OfFighter(name.into(), 0.0)),
            None => Err(msg!("problem-formula-no-fighter", name)),
        }
    }

    fn unknown(&self, name: &str, inputs: &[Input]) -> Message {
        let inputs = Vec::from_iter(inputs.iter().map(Input::name));
        let has_it = |numbers: &Numbers| numbers.number(name).is_some();
        let meant = if has_it(self.constants) {
            Some(format!("{RULES}.{name}"))
        } else if self.fighter(0).is_some_and(|(_, numbers)| has_it(numbers)) {
            Some(format!("{}.{name}", ROLES[0]))
        } else {
            Problem::probably_meant(name, &inputs).map(String::from)
        };
        msg!(
            "problem-formula-unknown-name",
            name,
            inputs = inputs.join(", "),
            is_near = meant.is_some(),
            meant = meant.unwrap_or_default()
        )
    }

    /// Every name that can follow the inputs.
    pub fn names(&self) -> Vec<String> {
        let owners = (0..ROLES.len()).filter_map(|role| Some((ROLES[role], self.fighter(role)?.1)));
        let owners = owners.chain([(RULES, self.constants)]);
        let short = |numbers: &'_ Numbers, path: &'_ str| {
            let stat = path.strip_prefix(EXTRA).and_then(|rest| rest.strip_prefix('.'));
            stat.filter(|stat| !numbers.0.contains_key(*stat)).unwrap_or(path).to_owned()
        };
        let of = |(owner, numbers): (&str, &Numbers)| {
            Vec::from_iter(numbers.paths().map(|path| format!("{owner}.{}", short(numbers, path))))
        };
        owners.flat_map(of).collect()
    }
}
