//! The formulas in force for one fighter: the built-in ones, and any that the rules replace.

use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;

use super::declared::{ALL, Declared};
use super::failure::Failure;
use super::kinds::{Gives, Input, LARGEST, Unit};
use super::names::{Fighters, Given, Numbers, Readable, Slot};
use crate::expression::{Expression, arithmetic, parse};
use crate::form::{Form, Problem, TextFault, read_formula};
use crate::message::{Message, list, msg};

/// The key of the formulas among a ruleset's settings.
pub const FORMULAS: &str = "formulas";

/// Settings hold one, and their compiled formulas consult it. The default one has nothing changed
/// and cannot explain.
#[derive(Clone, Debug, Default)]
pub struct Formulas {
    /// All that compiled code looks at while no formula is changed.
    is_changed: bool,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    settings: Option<Form>,
    constants: OnceLock<Numbers>,
    /// How many formulas a game file has added to the built-in ones.
    added: usize,
    /// By the formula's number. One that lacks a fighter to read fails only if it is used.
    own: Vec<Option<Result<Resolved, Failure>>>,
    built_in: OnceLock<Vec<OnceLock<Result<Resolved, Failure>>>>,
}

/// A formula with all its names found.
#[derive(Debug)]
pub(super) struct Resolved {
    pub expression: Expression<Slot>,
    limits: [Option<Expression<Slot>>; 2],
}

/// What a formula came to.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// As the expression gave it.
    pub raw: f64,
    /// Whole, if it must be.
    pub rounded: f64,
    /// Within the formula's limits.
    pub value: f64,
}

/// Whether `text` could be this formula under these settings. Without `fighters`, any name of
/// theirs passes.
pub fn check_text(
    formula: &Declared,
    text: &str,
    settings: &Form,
    fighters: Option<Fighters<'_>>,
) -> Result<(), TextFault> {
    if formula.unit == Some(Unit::Percent) {
        TextFault::of_percent_sign(text)?;
    }
    let constants = Numbers::of(settings);
    let mut readable = Readable::new(&constants, fighters.unwrap_or_default());
    readable.trusts_fighters = fighters.is_none();
    readable.resolve(&read_formula(text)?, formula.inputs).map(drop)
}

impl Declared {
    /// Its text in these settings, unless that is the built-in text.
    pub fn changed_text<'a>(&self, settings: &'a Form) -> Option<&'a str> {
        let text = settings.value[FORMULAS][self.name].as_str()?;
        (text != self.text).then_some(text)
    }

    /// Whether the settings make it another formula, and do not only spell it another way.
    pub fn is_own_in(&self, settings: &Form) -> bool {
        self.changed_text(settings).is_some_and(|it| parse(it) != parse(self.text))
    }

    /// Every name that its text may use.
    pub fn names(&self, settings: &Form, fighters: Fighters<'_>) -> Vec<String> {
        let inputs = self.inputs.iter().map(|input| input.name().to_owned());
        inputs.chain(Readable::new(&Numbers::of(settings), fighters).names()).collect()
    }

    /// The built-in formula's value, for one that reads no constant.
    pub fn built_in_value(&self, inputs: &[f64]) -> Result<f64, Failure> {
        Formulas::default().value(self, inputs)
    }

    fn resolve(&self, text: &str, readable: &Readable<'_>) -> Result<Resolved, Failure> {
        let resolve = |text| readable.resolve(&read_formula(text)?, self.inputs);
        let limit = |text: Option<&'static str>| text.map(resolve).transpose();
        let resolved = || {
            Ok(Resolved {
                expression: resolve(text)?,
                limits: [limit(self.least)?, limit(self.most)?],
            })
        };
        resolved().map_err(|fault: TextFault| {
            msg!("problem-formula-unusable", name = self.name, cause = fault.describe(text)).into()
        })
    }

    /// For a formula of the user's own, the other numbers that it reads are as good as inputs.
    #[cold]
    fn failure(&self, inputs: &[f64], read: Vec<&Slot>, cause: Message) -> Failure {
        let mut given = Vec::from_iter(self.inputs.iter().map(Input::name).zip(inputs));
        for slot in read {
            if let Slot::Constant(name, number) | Slot::OfFighter(name, number) = slot
                && !given.contains(&(name, number))
            {
                given.push((name, number));
            }
        }
        let given =
            given.into_iter().map(|(name, &number)| msg!("problem-formula-input", name, number));
        msg!(Failure::ID, name = self.name, inputs = list(given), cause).into()
    }
}

impl Formulas {
    /// `formulas` are those of the ruleset whose `settings` these are.
    pub fn new(formulas: &[&Declared], settings: &Form, fighters: Fighters<'_>) -> Formulas {
        let added = formulas.iter().filter(|it| it.words.is_some()).count();
        let mut shared = Shared { settings: Some(settings.clone()), added, ..Shared::default() };
        for formula in formulas.iter().filter(|formula| formula.is_own_in(settings)) {
            let constants = shared.constants.get_or_init(|| Numbers::of(settings));
            let text = formula.changed_text(settings).unwrap_or_default();
            shared.own.resize_with(ALL.len() + added, || None);
            shared.own[formula.number] =
                Some(formula.resolve(text, &Readable::new(constants, fighters)));
        }
        Formulas { is_changed: !shared.own.is_empty(), shared: Arc::new(shared) }
    }

    /// A ruleset's own type of settings, under these formulas.
    pub fn settings<S: DeserializeOwned + AsMut<Formulas>>(
        &self,
        settings: &Form,
    ) -> Result<S, Problem> {
        let mut typed: S = settings.typed()?;
        *typed.as_mut() = self.clone();
        Ok(typed)
    }

    /// Whether any formula is the user's own.
    #[inline]
    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    #[inline]
    pub fn is_own(&self, number: usize) -> bool {
        self.is_changed && matches!(self.shared.own.get(number), Some(Some(_)))
    }

    /// Whether a formula reads this number of either fighter for itself.
    pub fn reads_of_fighters(&self, path: &str) -> bool {
        let own = self.shared.own.iter().flatten().flatten();
        own.flat_map(|it| it.expression.names()).any(|slot| {
            matches!(slot, Slot::OfFighter(name, _) if name.split_once('.').is_some_and(|it| it.1 == path))
        })
    }

    /// For compiled code, which has worked out the `built_in` value. That stands unless the formula
    /// is the user's own, or another of theirs has given it inputs that it cannot take.
    #[inline(always)]
    pub fn settle<const N: usize>(
        &self,
        number: usize,
        inputs: [f64; N],
        built_in: f64,
        is_sound: impl FnOnce() -> bool,
    ) -> Result<f64, Failure> {
        if !self.is_changed || (!self.is_own(number) && built_in.abs() <= LARGEST && is_sound()) {
            return Ok(built_in);
        }
        self.interpret(number, inputs)
    }

    /// Out of line and by value, so that the built-in formulas keep their inputs in registers.
    #[cold]
    #[inline(never)]
    fn interpret<const N: usize>(&self, number: usize, inputs: [f64; N]) -> Result<f64, Failure> {
        self.value(&ALL[number], &inputs)
    }

    /// Of a formula that is chosen at run time.
    pub fn value(&self, formula: &Declared, inputs: &[f64]) -> Result<f64, Failure> {
        Ok(self.outcome(formula, inputs)?.value)
    }

    pub(super) fn resolved(&self, formula: &Declared) -> Result<&Resolved, Failure> {
        let Shared { settings, constants, added, own, built_in } = &*self.shared;
        let built_in = || {
            let all =
                built_in.get_or_init(|| (0..ALL.len() + added).map(|_| OnceLock::new()).collect());
            all[formula.number].get_or_init(|| {
                let constants = constants
                    .get_or_init(|| settings.as_ref().map(Numbers::of).unwrap_or_default());
                formula.resolve(formula.text, &Readable::new(constants, Fighters::default()))
            })
        };
        Ok(own.get(formula.number).and_then(Option::as_ref).unwrap_or_else(built_in).as_ref()?)
    }

    pub(super) fn outcome(&self, formula: &Declared, inputs: &[f64]) -> Result<Outcome, Failure> {
        let Resolved { expression, limits: [least, most] } = self.resolved(formula)?;
        let failure = |cause| {
            let read = if self.is_own(formula.number) { expression.names() } else { Vec::new() };
            formula.failure(inputs, read, cause)
        };
        let value_of = |expression: &Expression<Slot>| {
            expression.value(&Given(inputs)).map_err(|cause| failure(cause.into()))
        };
        let raw = value_of(expression)?;
        let rounded = match formula.gives {
            Gives::Number | Gives::Chance => raw,
            Gives::Whole => arithmetic::round(raw),
            Gives::Truth => (raw != 0.0).into(),
        };
        let mut value = rounded;
        if let Some(least) = least {
            value = arithmetic::max(value, value_of(least)?);
        }
        if let Some(most) = most {
            value = arithmetic::min(value, value_of(most)?);
        }
        if formula.gives == Gives::Whole && value.abs() > LARGEST {
            return Err(failure(msg!("problem-formula-too-large", largest = LARGEST)));
        }
        Ok(Outcome { raw, rounded, value })
    }
}
